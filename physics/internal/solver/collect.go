package solver

import (
	"math"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/body"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/tolerance"
)

// collect takes the substeps' results for the bodies that were pushed. The others get their free flight,
// which is exact.
func (b *batches) collect() {
	for i, met := 0, b.met; i < len(b.contacts.End); i++ {
		batch, end := &b.contacts.Batch[i], &b.contacts.End[i]
		for lane, outcome := range &end.Outcome {
			// Whether a contact acted is a coin toss, so one that did not marks the spare slot.
			mask := -(outcome & kernel.Met)
			met[batch.A[lane]&mask], met[batch.B[lane]&mask] = true, true
		}
	}
	b.pool.Run(len(b.members), body.Grain, b.collectJob)
}

func (b *batches) collectMembers(_, lo, hi int) {
	s := b.r.bodies
	for i := lo; i < hi; i++ {
		id, at := b.members[i], firstSlot+i
		to := &s.Bodies[id]
		if to.Supported = b.met[at]; !to.Supported {
			s.Fly(id, b.length)
		} else {
			linear := &b.Linear[at]
			to.Center, to.Velocity = to.Cached.Center.Add(linear.Shift.Wide()), geom.V(float64(flushed(linear.Velocity.X)), float64(flushed(linear.Velocity.Y)))
			if angular := &b.Angular[at]; to.Turns {
				to.Angle, to.Spin = to.Cached.Angle+float64(angular.Turn), float64(flushed(angular.Spin))
			}
			to.LimitSpeed()
		}
		if b.deviations[at] = 0; to.Travel(to.Drift()) > s.Tol.Margin {
			b.deviations[at] = float32(deviation(to, s.Swept(to)))
		}
	}
}

// deviation returns how far a body is from anywhere that its contacts allowed for.
func deviation(b *body.Body, foreseen body.Motion) float64 {
	actual := b.Drift()
	off := actual.Move
	if along := off.Dot(foreseen.Move); along > 0 {
		off = off.Sub(foreseen.Move.Scale(min(1, along/foreseen.Move.Dot(foreseen.Move))))
	}
	return off.Len() + max(0, b.Swing(actual.Turn)-b.Swing(foreseen.Turn))
}

func (b *batches) deviation(id int32) float64 { return float64(b.deviations[b.r.slots[id]]) }

// flushed returns 0 for what is negligible. Whether a force is 0 is a coin toss, so it does without a branch.
func flushed(x float32) float32 {
	bits := math.Float32bits(x)
	return math.Float32frombits(bits & -uint32(kernel.Bit(bits&math.MaxInt32 > math.Float32bits(tolerance.Negligible))))
}
