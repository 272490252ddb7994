package kernel

// Far is the gap of a point that is not there.
const Far = 1e12

// Pair is two pieces whose boxes meet, and the contact between them if there is one. It lasts from
// step to step, and fills one cache line.
//
//	      A               The normal points from B to A, and the tangent is a quarter turn on.
//	 +----o----+          A point's arm is its offset from a centre of mass, crossed with the
//	 |    |    | lever    normal. The lever is that offset crossed with the tangent.
//	 1----+----2
//	----arm----------
//	      B
//
// Forces are divided by the pair's reduced mass, so they are accelerations of the gap.
type Pair struct {
	Normal Vec
	// Gap is the deeper point's. It is Far without a contact, as Gap2 is without a second point.
	Gap, Gap2 float32

	ArmA, ArmA2, ArmB, LeverA float32

	// Force and Force2 act along the normal, and Tangent across it.
	LeverB, Force, Force2, Tangent float32

	A, B int32
	// Load is the force that the contact has borne for two slices running, and Mean its slow mean.
	Load, Mean float32
}

// Take copies another pair's contact and forces. It does not write A and B, which other threads may be reading.
func (p *Pair) Take(from *Pair) {
	p.Normal, p.Gap, p.Gap2 = from.Normal, from.Gap, from.Gap2
	p.ArmA, p.ArmA2, p.ArmB, p.LeverA, p.LeverB = from.ArmA, from.ArmA2, from.ArmB, from.LeverA, from.LeverB
	p.Force, p.Force2, p.Tangent, p.Load, p.Mean = from.Force, from.Force2, from.Tangent, from.Load, from.Mean
}

// Contact is the geometry that a Pair is given anew when one of its pieces has moved.
type Contact struct {
	Normal                    Vec
	Gap, Gap2                 float32
	ArmA, ArmA2, ArmB, LeverA float32
	LeverB                    float32
}

// Renew gives the pair a new contact. The force carries over, shared between the new points so that
// its centre of pressure stays: no point has to be recognised.
func (p *Pair) Renew(c *Contact, slack float32) {
	kept := greater(p.Normal.dot(c.Normal), 0)
	if c.Gap > slack {
		kept = 0
	}
	force := p.Force + p.Force2
	var second float32
	if c.Gap2 <= slack && c.ArmA2 != c.ArmA {
		moment := mul(p.Force, p.ArmA-c.ArmA) + mul(p.Force2, p.ArmA2-c.ArmA)
		second = clamp(moment/(c.ArmA2-c.ArmA), 0, force)
	}
	p.Normal, p.Gap, p.Gap2 = c.Normal, c.Gap, c.Gap2
	p.ArmA, p.ArmA2, p.ArmB, p.LeverA, p.LeverB = c.ArmA, c.ArmA2, c.ArmB, c.LeverA, c.LeverB
	p.Force, p.Force2, p.Tangent = mul(kept, force-second), mul(kept, second), mul(kept, p.Tangent)
}

// keep takes the forces at the end of a slice.
func (p *Pair) keep(force, force2, tangent float32, step *Substep) {
	if step.Trust < 1 {
		force, force2 = p.Force+mul(step.Trust, force-p.Force), p.Force2+mul(step.Trust, force2-p.Force2)
		tangent = p.Tangent + mul(step.Trust, tangent-p.Tangent)
	}
	p.Load, p.Mean = lesser(force+force2, p.Force+p.Force2), flushed(p.Mean+mul(step.Follow, force+force2-p.Mean))
	p.Force, p.Force2, p.Tangent = force, force2, tangent
}
