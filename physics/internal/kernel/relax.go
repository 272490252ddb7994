package kernel

// Conclude notes what the substeps did to each contact, keeps its forces in its pair, and sets the batches up for
// Relax: a gap becomes the negated speed at which its point is to part, and an impulse what may be taken back.
func (s Set) Conclude(c *Contacts, pairs []Pair, b *Bodies, step *Substep) {
	switch {
	case s.wide:
		concludeWide(c.Batch, c.Turn, c.End, pairs, b.Linear, b.Angular, step, len(c.Turn) > 0)
	case s.pipelined:
		concludePipelined(c.Batch, c.Turn, c.End, pairs, b.Linear, b.Angular, step, len(c.Turn) > 0)
	case s.vector:
		concludeVector(c.Batch, c.Turn, c.End, pairs, b.Linear, b.Angular, step, len(c.Turn) > 0)
	default:
		conclude(c.Batch, c.Turn, c.End, pairs, b.Linear, b.Angular, step, len(c.Turn) > 0)
	}
}

//scree:kernel
//scree:wide
//scree:pipelined
func conclude(batches []Batch, turns []TurnBatch, ends []EndBatch, pairs []Pair,
	linear []Linear, angular []Angular, step *Substep, turning bool,
) {
	for i := range batches {
		c, end := &batches[i], &ends[i]
		for l := range Width {
			a, b, normal := &linear[c.A[l]], &linear[c.B[l]], c.normal(l)
			opened := normal.dot(a.Shift.sub(b.Shift))
			gap, gap2, impulse2 := c.Gap[l]+opened, float32(Far), float32(0)
			if turning {
				t, turnA, turnB := &turns[i], angular[c.A[l]].Turn, angular[c.B[l]].Turn
				gap += t.first(l, turnA, turnB)
				gap2, impulse2 = t.Gap2[l]+opened+t.second(l, turnA, turnB), t.Impulse2[l]
			}
			least, total := lesser(gap, gap2), c.Total[l]+mul(step.Repeat, c.Impulse[l]+impulse2)

			// A point that pushed has arrived, even if another contact has since parted the two. One
			// that is about to strike has not, however close it is: it may yet miss.
			arrived := float32(-Far)
			if total > 0 {
				arrived = step.Touch + greater(least, 0)
			} else if end.Impact[l] < step.Creep {
				arrived = step.Touch
			}
			var outcome int32
			if least < arrived || end.Hidden[l] > 0 {
				outcome = Met
			}
			end.Opening[l] = opened - greater(least, 0) + lesser(end.Hidden[l], step.Lift)
			var speed, speed2 float32
			if gap < arrived {
				speed = end.Impact[l]
			}
			if turning && gap2 < arrived {
				speed2 = end.Impact2[l]
			}
			var restitution float32
			if total > 0 && greater(speed, speed2) > step.BounceSpeed {
				restitution = end.Restitution[l]
			}

			// A bounce leaves no force behind.
			rate := step.Rate
			if restitution > 0 && c.Resting[l] == 0 {
				rate = 0
			}
			if !shortcut(end.Pair[l] == 0) { // an empty lane
				pairs[end.Pair[l]].keep(mul(c.Impulse[l], rate), mul(impulse2, rate), flushed(mul(c.Tangent[l], rate)), step)
			}
			if total > 0 && greater(speed, speed2) > greater(step.BounceSpeed, step.Creep) {
				outcome |= Struck
			}
			if total == 0 && least-end.Hidden[l] > step.Release {
				outcome |= Parted
			}
			end.Speed[l], end.Outcome[l] = greater(speed, speed2), outcome

			// Whatever pushed the two apart faster than they are to bounce is taken back.
			if gap < arrived && gap2 < arrived {
				total = mul(total, 0.5)
			}
			c.Impulse[l], c.Tangent[l] = takeBack(total, gap, arrived), 0
			c.Gap[l] = parting(gap, arrived, mul(restitution, speed))
			if turning {
				t := &turns[i]
				t.Impulse2[l] = takeBack(total, gap2, arrived)
				t.Gap2[l] = parting(gap2, arrived, mul(restitution, speed2))
				c.Total[l] = c.Impulse[l] + t.Impulse2[l]
			} else {
				c.Total[l] = c.Impulse[l]
			}
		}
	}
}

func takeBack(total, gap, arrived float32) float32 {
	if gap < arrived {
		return total
	}
	return 0
}

func parting(gap, arrived, bounce float32) float32 {
	if gap < arrived {
		return -bounce
	}
	return Far
}

// Relax brings the contacts one pass closer to the speeds that Conclude set: their restitution, or none.
func (s Set) Relax(c *Contacts, b *Bodies) {
	switch {
	case s.wide:
		relaxWide(c.Batch, c.Turn, b.Linear, b.Angular, len(c.Turn) > 0)
	case s.pipelined:
		relaxPipelined(c.Batch, c.Turn, b.Linear, b.Angular, len(c.Turn) > 0)
	case s.vector:
		relaxVector(c.Batch, c.Turn, b.Linear, b.Angular, len(c.Turn) > 0)
	default:
		relax(c.Batch, c.Turn, b.Linear, b.Angular, len(c.Turn) > 0)
	}
}

//scree:kernel
//scree:wide
//scree:pipelined
func relax(batches []Batch, turns []TurnBatch, linear []Linear, angular []Angular, turning bool) {
	for i := range batches {
		c := &batches[i]
		for l := range Width {
			a, b, normal := &linear[c.A[l]], &linear[c.B[l]], c.normal(l)
			relative := a.Velocity.sub(b.Velocity)
			speed, slip := normal.dot(relative), normal.cross(relative)

			// Friction acts on what the impulses exceed their start by, which Total holds.
			var change, tangent float32
			if turning {
				t, spinA, spinB := &turns[i], &angular[c.A[l]], &angular[c.B[l]]
				first, second := t.solveBlock(l, c.Impulse[l], t.Impulse2[l],
					speed+t.first(l, spinA.Spin, spinB.Spin)+c.Gap[l], speed+t.second(l, spinA.Spin, spinB.Spin)+t.Gap2[l])
				change1, change2 := first-c.Impulse[l], second-t.Impulse2[l]
				t.applyNormal(l, spinA, spinB, change1, change2)
				c.Impulse[l], t.Impulse2[l], change = first, second, change1+change2

				limit := mul(c.Friction[l], greater(first+second-c.Total[l], 0))
				tangent = clamp(c.Tangent[l]-mul(t.TangentMass[l], slip+t.slip(l, spinA.Spin, spinB.Spin)), -limit, limit)
				t.applyTangent(l, spinA, spinB, tangent-c.Tangent[l])
			} else {
				impulse := greater(c.Impulse[l]-(speed+c.Gap[l]), 0)
				c.Impulse[l], change = impulse, impulse-c.Impulse[l]

				limit := mul(c.Friction[l], greater(impulse-c.Total[l], 0))
				tangent = clamp(c.Tangent[l]-slip, -limit, limit)
			}
			c.apply(l, a, b, Vec{change, tangent - c.Tangent[l]}.turn(normal))
			c.Tangent[l] = tangent
		}
	}
}
