package solver

import (
	"slices"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/body"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/slot"
)

// lifting is the scratch memory for the depenetration of jointed bodies.
type lifting struct {
	// These two are by body of the system.
	lifts      []body.Motion
	liftPoints []liftPoint
	// jointedIndex is by slot, and 0 for a body outside the system.
	jointedIndex []int32
	// jointedLanes has the places of the contacts with a body of the system. A heap may have few.
	jointedLanes []int32
}

// liftPoint is a body's deepest overlap.
type liftPoint struct {
	depth  float32
	normal geom.Vec
	arm    float64
}

// beginLifting comes before the passes of depenetration, and finds the jointed bodies' contacts.
func (b *batches) beginLifting() {
	if b.system == nil {
		return
	}
	b.jointedIndex, b.liftPoints = slot.Resized(b.jointedIndex, len(b.Linear)), slot.Resized(b.liftPoints, len(b.jointed))
	clear(b.jointedIndex)
	clear(b.liftPoints)
	for i := range b.jointed {
		b.jointedIndex[b.jointed[i].slot] = int32(i + 1)
	}
	b.jointedLanes = b.jointedLanes[:0]
	for i := range b.contacts.Turn {
		batch := &b.contacts.Batch[i]
		for l := range kernel.Width {
			if b.jointedIndex[batch.A[l]]|b.jointedIndex[batch.B[l]] != 0 {
				b.jointedLanes = append(b.jointedLanes, int32(i*kernel.Width+l))
				b.noteOverlap(batch, &b.contacts.End[i], l)
			}
		}
	}
}

func (b *batches) noteOverlap(batch *kernel.Batch, end *kernel.EndBatch, lane int) {
	for side, at := range [...]int32{batch.A[lane], batch.B[lane]} {
		if k, depth := b.jointedAt(at), end.Hidden[lane]; k >= 0 && depth > b.liftPoints[k].depth {
			pair := &b.r.contacts.Pairs[end.Pair[lane]]
			armA, armB := liftArms(pair)
			b.liftPoints[k] = liftPoint{depth, pair.Normal.Wide(), [...]float64{armA, armB}[side]}
		}
	}
}

// liftJointed follows a pass of depenetration, which moves bodies one by one, and shares each one's move with its
// mechanism. It reports whether there may be another: a lever makes much of a small move, and the rows hold only for those.
func (b *batches) liftJointed() (more bool) {
	if b.system == nil {
		return true
	}
	bodies := b.r.bodies.Bodies
	b.lifts = b.lifts[:0]
	for i := range b.jointed {
		from := &b.system.Bodies[i]
		before := kernel.Narrow(from.Center.Sub(bodies[from.ID].Cached.Center))
		b.lifts = append(b.lifts, body.Motion{Move: b.Linear[b.jointed[i].slot].Shift.Wide().Sub(before.Wide())})
	}
	if !slices.ContainsFunc(b.lifts, func(lift body.Motion) bool { return lift != body.Motion{} }) {
		return true
	}
	b.liftAtContacts()
	b.system.Allow(b.lifts)
	b.creditTurns()
	more = true
	for i, lift := range b.lifts {
		j, to := &b.jointed[i], &b.system.Bodies[i]
		to.Center, to.Angle = to.Center.Add(lift.Move), to.Angle+lift.Turn
		j.lifted += bodies[to.ID].Travel(lift)
		more = more && j.lifted < float64(b.step.Lift)
	}
	b.copyJointed()
	return more
}

// liftArms returns the arms of a contact's overlap: of its deepest point, or between two by their depths.
func liftArms(pair *kernel.Pair) (armA, armB float64) {
	along := 0.0
	if pair.Gap < 0 && pair.Gap2 < 0 {
		along = float64(float64(pair.ArmA2-pair.ArmA) * float64(pair.Gap2/(pair.Gap+pair.Gap2)))
	}
	return float64(pair.ArmA) + along, float64(pair.ArmB) + along
}

// jointedAt returns the index of a slot's body in the system, or -1.
func (b *batches) jointedAt(at int32) int { return int(b.jointedIndex[at]) - 1 }

// liftAtContacts has each lift act at its body's deepest overlap. At the centre, a lever could turn that deeper still.
func (b *batches) liftAtContacts() {
	for k, at := range b.liftPoints {
		// The point is to move as far as the centre would have.
		mass, lift := b.r.bodies.Masses[b.system.Bodies[k].ID], &b.lifts[k]
		turning := float64(at.arm * float64(mass.InvInertia/mass.InvMass))
		asked := at.normal.Dot(lift.Move)
		given := asked / (1 + float64(at.arm*turning))
		lift.Move, lift.Turn = lift.Move.Add(at.normal.Scale(given-asked)), float64(given*turning)
	}
}

// creditTurns takes what the lifts' turns have opened off what the contacts still ask for. The kernel sees only shifts.
func (b *batches) creditTurns() {
	turn := func(at int32) float64 {
		if k := b.jointedAt(at); k >= 0 {
			return b.lifts[k].Turn
		}
		return 0
	}
	for _, place := range b.jointedLanes {
		batch, end, l := &b.contacts.Batch[place/kernel.Width], &b.contacts.End[place/kernel.Width], place%kernel.Width
		if turnA, turnB := turn(batch.A[l]), turn(batch.B[l]); turnA != 0 || turnB != 0 {
			armA, armB := liftArms(&b.r.contacts.Pairs[end.Pair[l]])
			end.Opening[l] -= float32(float64(armA*turnA) - float64(armB*turnB))
		}
	}
}
