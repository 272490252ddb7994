package kernel

// Solve corrects each contact's impulses once, and applies the corrections. A backward pass follows a
// forward one in the same substep.
func (s Set) Solve(c *Contacts, b *Bodies, step *Substep, backward bool) {
	switch turning, symmetric, sheds := len(c.Turn) > 0, len(c.Bias) > 0, step.Shed > 0; {
	case s.wide:
		solveWide(c.Batch, c.Turn, c.Bias, b.Linear, b.Angular, step, turning, symmetric, sheds, backward)
	case s.pipelined:
		solvePipelined(c.Batch, c.Turn, c.Bias, b.Linear, b.Angular, step, turning, symmetric, sheds, backward)
	case s.vector:
		solveVector(c.Batch, c.Turn, c.Bias, b.Linear, b.Angular, step, turning, symmetric, sheds, backward)
	default:
		solve(c.Batch, c.Turn, c.Bias, b.Linear, b.Angular, step, turning, symmetric, sheds, backward)
	}
}

//scree:kernel
//scree:wide
//scree:pipelined
func solve(batches []Batch, turns []TurnBatch, biases []BiasBatch, linear []Linear, angular []Angular, step *Substep,
	turning, symmetric, sheds, backward bool,
) {
	for i := range batches {
		c := &batches[i]
		for l := range Width {
			a, b, normal := &linear[c.A[l]], &linear[c.B[l]], c.normal(l)
			relative := a.Velocity.sub(b.Velocity)
			speed, slip := normal.dot(relative), normal.cross(relative)
			opened := normal.dot(a.Shift.sub(b.Shift))

			resting := c.Resting[l]
			gain, kept, tangentGain := 1+mul(step.Overshoot, resting), 1-mul(step.Leak, resting), 1-mul(undershoot, resting)

			// The backward pass is the forward one's mirror image also within a contact: friction comes first.
			var impulse, change, tangent float32
			if turning {
				t, spinA, spinB := &turns[i], &angular[c.A[l]], &angular[c.B[l]]
				old, old2 := c.Impulse[l], t.Impulse2[l]
				gap, gap2 := c.Gap[l]+opened+t.first(l, spinA.Turn, spinB.Turn), t.Gap2[l]+opened+t.second(l, spinA.Turn, spinB.Turn)
				allowed, allowed2 := bias(gap, old, step), bias(gap2, old2, step)
				if backward {
					allowed, allowed2 = biases[i].Bias[l], biases[i].Bias2[l]
					tangent = t.rub(l, c, spinA, spinB, slip, tangentGain, old+old2)
				} else if symmetric {
					biases[i].Bias[l], biases[i].Bias2[l] = allowed, allowed2
				}
				excess, excess2 := speed+t.first(l, spinA.Spin, spinB.Spin)+allowed, speed+t.second(l, spinA.Spin, spinB.Spin)+allowed2
				if shortcut(old+old2 == 0 && c.Tangent[l] == 0 && excess > 0 && excess2 > 0) {
					continue
				}
				if sheds && !backward {
					kept = mul(kept, unshed(old+old2, mul(old, excess)+mul(old2, excess2), lesser(gap, gap2), c.Ceiling[l], step))
				}
				first, second := t.solveBlock(l, mul(old, kept), mul(old2, kept), mul(gain, excess), mul(gain, excess2))
				t.applyNormal(l, spinA, spinB, first-old, second-old2)
				c.Impulse[l], t.Impulse2[l], impulse, change = first, second, first+second, (first-old)+(second-old2)
				if !backward {
					tangent = t.rub(l, c, spinA, spinB, slip, tangentGain, impulse)
				}
			} else {
				old, gap := c.Impulse[l], c.Gap[l]+opened
				allowed := bias(gap, old, step)
				if backward {
					allowed = biases[i].Bias[l]
				} else if symmetric {
					biases[i].Bias[l] = allowed
				}
				excess := speed + allowed
				if shortcut(old == 0 && c.Tangent[l] == 0 && excess > 0) {
					continue
				}
				if sheds && !backward {
					kept = mul(kept, unshed(old, mul(old, excess), gap, c.Ceiling[l], step))
				}
				impulse = greater(mul(old, kept)-mul(gain, excess), 0)
				c.Impulse[l], change = impulse, impulse-old

				limit := mul(c.Friction[l], impulse)
				tangent = clamp(c.Tangent[l]-mul(tangentGain, slip), -limit, limit)
			}
			c.apply(l, a, b, Vec{change, tangent - c.Tangent[l]}.turn(normal))
			c.Tangent[l] = tangent
			if backward {
				impulse = change
			}
			c.Total[l] += impulse
		}
	}
}

// rub returns a contact's next tangent impulse under a normal one, and applies the change to the spins.
func (t *TurnBatch) rub(l int, c *Batch, a, b *Angular, slip, gain, impulse float32) float32 {
	limit := mul(c.Friction[l], impulse)
	tangent := clamp(c.Tangent[l]-mul(mul(gain, t.TangentMass[l]), slip+t.slip(l, a.Spin, b.Spin)), -limit, limit)
	t.applyTangent(l, a, b, tangent-c.Tangent[l])
	return tangent
}

// Advance moves the bodies in the batches of slots from lo up to hi through one substep. It then gives
// each the change of velocity that it had in that substep again. That is the next substep's gravity and
// warm start, without a pass over the contacts.
func (s Set) Advance(b *Bodies, lo, hi int, step *Substep, turning bool) {
	count := make([]struct{}, hi-lo)
	linear, angular, before := b.Linear[lo*Width:hi*Width], b.Angular[lo*Width:hi*Width], b.Before[lo*Width:hi*Width]
	switch {
	case s.wide:
		advanceWide(count, linear, angular, before, step, turning)
	case s.vector:
		advanceVector(count, linear, angular, before, step, turning)
	default:
		advance(count, linear, angular, before, step, turning)
	}
}

//scree:kernel
//scree:wide
func advance(count []struct{}, linear []Linear, angular []Angular, before []Before, step *Substep, turning bool) {
	for i := range count {
		for l := range Width {
			body, was := &linear[i*Width+l], &before[i*Width+l]
			body.Shift = body.Shift.add(body.Velocity.scale(step.Time))
			body.Velocity, was.Velocity = body.Velocity.add(body.Velocity.sub(was.Velocity).scale(step.Repeat)), body.Velocity
			if turning {
				turn := &angular[i*Width+l]
				turn.Turn += mul(turn.Spin, step.Time)
				turn.Spin, was.Spin = turn.Spin+mul(turn.Spin-was.Spin, step.Repeat), turn.Spin
			}
		}
	}
}
