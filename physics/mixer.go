package physics

import (
	"math"

	"github.com/scree2d/scree/physics/internal/contact"
)

// Mix is two parts that may come to touch, and the friction and restitution that they would have as a pair.
type Mix struct {
	_ struct{}

	// If only one is dynamic, it is A.
	A, B Body
	// PartA and PartB are the indices of the two parts.
	PartA, PartB int
	// Friction and Restitution are what the pair gets without a mixer.
	Friction, Restitution float64
}

// SetMixer sets a function that has the last word on each pair's friction and restitution, or with nil takes it away.
// It can make a cushion that stops even a lively ball, or a bumper that gives back more than it takes. Friction is held
// within 0 to 1,000 and restitution within 0 to 10. A NaN leaves the value as it was.
//
// It is asked once when two pieces come near each other, and again after a call has changed or placed either body. So
// it is to go by which parts they are, and not by how they move. If it comes to answer otherwise, set it again.
// It runs within the step, and may do what a contact filter may.
func (w *World) SetMixer(mix func(Mix) (friction, restitution float64)) error {
	if err := w.writable(); err != nil {
		return err
	}
	w.mix = mix
	w.engine.SetMixer(w.mixer())
	return nil
}

func (w *World) mixer() func(contact.Mix) (friction, restitution float32) {
	mix := w.mix
	if mix == nil {
		return nil
	}
	within := func(value float64, standard float32, most float64) float32 {
		if math.IsNaN(value) {
			return standard
		}
		return float32(max(0, min(value, most)))
	}
	return func(m contact.Mix) (float32, float32) {
		friction, restitution := mix(Mix{
			A: Body{w, m.A}, B: Body{w, m.B}, PartA: int(m.PartA), PartB: int(m.PartB), Friction: float64(m.Friction), Restitution: float64(m.Restitution),
		})
		return within(friction, m.Friction, maxFriction), within(restitution, m.Restitution, maxMixedRestitution)
	}
}
