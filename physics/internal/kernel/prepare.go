package kernel

// Prepare fills in batches whose bodies, pairs and materials are set, and warm starts them.
func (s Set) Prepare(c *Contacts, pairs []Pair, b *Bodies, step *Substep) {
	switch {
	case s.wide:
		prepareWide(c.Batch, c.Turn, c.End, pairs, b.Linear, b.Angular, b.Before, step, len(c.Turn) > 0)
	case s.pipelined:
		preparePipelined(c.Batch, c.Turn, c.End, pairs, b.Linear, b.Angular, b.Before, step, len(c.Turn) > 0)
	case s.vector:
		prepareVector(c.Batch, c.Turn, c.End, pairs, b.Linear, b.Angular, b.Before, step, len(c.Turn) > 0)
	default:
		prepare(c.Batch, c.Turn, c.End, pairs, b.Linear, b.Angular, b.Before, step, len(c.Turn) > 0)
	}
}

// conditioning is the least independence of two points for which they are solved as one block.
const conditioning = 1e-3

//scree:kernel
//scree:wide
//scree:pipelined
func prepare(batches []Batch, turns []TurnBatch, ends []EndBatch, pairs []Pair,
	linear []Linear, angular []Angular, before []Before, step *Substep, turning bool,
) {
	for i := range batches {
		c, end := &batches[i], &ends[i]
		for l := range Width {
			a, b := &angular[c.A[l]], &angular[c.B[l]]
			mass := 1 / (a.InvMass + b.InvMass)
			c.ShareA[l], c.ShareB[l] = mul(a.InvMass, mass), mul(b.InvMass, mass)

			pair := &pairs[end.Pair[l]]
			normal := pair.Normal
			c.NormalX[l], c.NormalY[l] = normal.X, normal.Y
			force := pair.Force + pair.Force2
			var resting float32
			if lesser(pair.Load, force) > 0 {
				resting = 1
			}
			impulse, tangent := mul(force, step.Kick), mul(pair.Tangent, step.Kick)
			c.Resting[l], c.Impulse[l], c.Tangent[l], c.Total[l] = resting, impulse, tangent, 0
			c.Ceiling[l] = mul(mul(headroom, pair.Mean), step.Time)
			c.apply(l, &linear[c.A[l]], &linear[c.B[l]], Vec{impulse, tangent}.turn(normal))

			wasA, wasB := &before[c.A[l]], &before[c.B[l]]
			// Gravity closes the gap to a wall, but not that between two falling bodies.
			var fall float32
			if b.InvMass == 0 {
				fall = mul(mul(-2, wasA.Weight), normal.dot(step.Gravity))
			}
			closing := normal.dot(wasB.Velocity.sub(wasA.Velocity))
			if turning {
				t := &turns[i]
				t.weigh(l, pair, mul(a.InvInertia, mass), mul(b.InvInertia, mass))
				c.Impulse[l], t.Impulse2[l] = mul(pair.Force, step.Kick), mul(pair.Force2, step.Kick)
				t.applyNormal(l, a, b, c.Impulse[l], t.Impulse2[l])
				t.applyTangent(l, a, b, tangent)
				end.Impact2[l] = impact(closing-t.second(l, wasA.Spin, wasB.Spin), fall, pair.Gap2)
				closing -= t.first(l, wasA.Spin, wasB.Spin)
			}
			end.Impact[l] = impact(closing, fall, pair.Gap)

			gap := pair.Gap
			if turning {
				force /= turns[i].Mass[l]
			}
			if rest := explained(force, step); gap < rest-step.Embedding {
				gap = rest
				if turning {
					turns[i].Gap2[l] = greater(pair.Gap2, rest)
				}
			}
			c.Gap[l], end.Hidden[l] = gap, gap-pair.Gap
		}
	}
}

// impact returns the speed at which a gap closes in the end. fall is twice its acceleration.
func impact(closing, fall, gap float32) float32 {
	if closing > 0 && gap < Far {
		return sqrt(greater(mul(closing, closing)+mul(fall, greater(gap, 0)), 0))
	}
	return 0
}

// weigh works out how the contact's points answer impulses.
func (t *TurnBatch) weigh(l int, pair *Pair, inertiaA, inertiaB float32) {
	armA, armB := pair.ArmA, pair.ArmB
	armA2, armB2 := pair.ArmA2, pair.ArmB+(pair.ArmA2-pair.ArmA)
	t.ArmA[l], t.ArmB[l], t.ArmA2[l], t.ArmB2[l], t.Gap2[l] = armA, armB, armA2, armB2, pair.Gap2
	t.InertiaA[l], t.InertiaB[l], t.LeverA[l], t.LeverB[l] = inertiaA, inertiaB, pair.LeverA, pair.LeverB

	inertia := Vec{inertiaA, inertiaB}
	own := 1 + inertia.dot(Vec{mul(armA, armA), mul(armB, armB)})
	own2 := 1 + inertia.dot(Vec{mul(armA2, armA2), mul(armB2, armB2)})
	coupling := 1 + inertia.dot(Vec{mul(armA, armA2), mul(armB, armB2)})
	determinant := mul(own, own2) - mul(coupling, coupling)
	var inverse float32
	if determinant > mul(conditioning, mul(own, own2)) && pair.Gap2 < Far {
		inverse = 1 / determinant
	}
	t.Coupling[l], t.Mass[l], t.Mass2[l] = coupling, 1/own, 1/own2
	t.Inverse1[l], t.Inverse2[l] = mul(-coupling, inverse), mul(own, inverse)
	t.TangentMass[l] = 1 / (1 + inertia.dot(Vec{mul(pair.LeverA, pair.LeverA), mul(pair.LeverB, pair.LeverB)}))
}
