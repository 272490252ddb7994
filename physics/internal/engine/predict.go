package engine

import (
	"math"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/kernel"
)

// bodyGrain is the fewest bodies that are worth a thread.
const bodyGrain = 512

// predict moves every body as if it met nothing, and prepares those that are restless for the pair
// search and the narrow phase. It reports whether any is.
func (w *World) predict() (restless bool) {
	w.pool.Run(len(w.Bodies), bodyGrain, w.predictJob)
	for i := range w.threads {
		restless, w.threads[i].restless = restless || w.threads[i].restless, false
	}
	w.leeway = w.furthestTravel()
	return restless
}

func (w *World) furthestTravel() (furthest float64) {
	for i := range w.threads {
		furthest, w.threads[i].travel = max(furthest, w.threads[i].travel), 0
	}
	return furthest
}

func (w *World) predictBodies(shard, lo, hi int) {
	restless := false
	for id := lo; id < hi; id++ {
		body := &w.Bodies[id]
		if !body.Alive || body.Asleep || body.Kind == Static && !body.disturbed {
			continue
		}
		if !body.turns {
			body.Spin = 0
		}
		pull, twist := w.Settings.Gravity, 0.0
		if body.driven {
			pull, twist = w.drive(int32(id))
			// Half the damping comes before the flight and half after it. The solver's results have had
			// only the first, and get the other now.
			w.damp(int32(id), w.time*float64(1+kernel.Bit(w.nodes[id].pushed))/2)
		}
		w.noteCalm(body, &w.nodes[id], pull == geom.Vec{})
		body.Start = body.State
		body.expected = motion{body.Velocity.Scale(w.time), float64(body.Spin * w.time)}
		body.Center, body.Angle = body.Center.Add(body.expected.move), body.Angle+body.expected.turn
		tolerance := 0.0
		if body.Kind == Dynamic {
			node := &w.nodes[id]
			gained, spun := pull.Scale(w.time), float64(twist*w.time)
			fall := gained.Scale(w.time / 2)
			body.Center, body.Velocity, tolerance = body.Center.Add(fall), body.Velocity.Add(gained), w.stillness
			body.expected.turn += float64(spun * w.time / 2)
			body.Angle, body.Spin = body.Start.Angle+body.expected.turn, body.Spin+spun
			if body.limitSpeed(); body.driven {
				w.damp(int32(id), w.time/2)
			}
			// A body that was held up will be again. If not, so short a fall is within the margin.
			if !node.pushed || 2*taxicab(fall) > w.margin {
				body.expected.move = body.expected.move.Add(fall)
			}
			node.pushed = false
		}

		moving := body.travel(body.expected) > tolerance
		drift := body.travel(motion{body.Start.Center.Sub(body.anchor), body.Start.Angle - body.anchorAngle})
		if moving || body.moving || body.disturbed || drift > tolerance {
			body.moving, body.disturbed, restless = moving, false, true
			w.moveAnchor(body)
			if !w.Settings.Sweep {
				w.threads[shard].travel = max(w.threads[shard].travel, taxicab(body.expected.move)+body.swing(body.expected.turn))
			}
		}
	}
	w.threads[shard].restless = restless
}

func taxicab(v geom.Vec) float64 { return math.Abs(v.X) + math.Abs(v.Y) }

// travel bounds how far a motion takes any point of the body.
func (b *Body) travel(m motion) float64 { return taxicab(m.move) + b.arc(m.turn) }

// arc bounds how far a turn takes any point of the body.
func (b *Body) arc(turn float64) float64 { return float64(math.Abs(turn) * float64(b.extent)) }

// swing bounds how far a turn moves the body's surface.
func (b *Body) swing(turn float64) float64 {
	if turn = math.Abs(turn); turn < 2 {
		return float64(turn * float64(b.reach))
	}
	return float64(b.reach + b.reach)
}

// foreseen returns the motion that the body's contacts are to allow for.
func (w *World) foreseen(body *Body) motion {
	if body.moving && w.Settings.Sweep {
		return body.expected
	}
	return motion{}
}

// moveAnchor anchors a body where the step begins.
func (w *World) moveAnchor(body *Body) {
	turned := body.Start.Angle != body.anchorAngle
	body.anchor, body.anchorAngle = body.Start.Center, body.Start.Angle
	if turned {
		body.facing = geom.Direction(body.anchorAngle)
	}
	motion := w.foreseen(body)
	swing := body.swing(motion.turn)
	high := narrowed(body.anchor)
	low := narrowed(body.anchor.Sub(widened(high)))

	for p := body.firstPart; p != none; p = w.parts[p].next {
		part, placing, mark := &w.parts[p], &w.placings[p], w.marks[p]&lastingMarks|staleMark
		placing.High, placing.Low, placing.Turn = high, low, narrowed(body.facing)
		placing.Move, placing.Swing = narrowed(motion.move), float32(swing)
		if turned && mark&hullessMark == 0 && !w.Settings.Boxes {
			part.bounds = hullBounds(&w.hulls[placing.Hull], placing)
		} else if turned {
			part.bounds = w.turnedBounds(part, body.facing)
		}
		if swing > w.wildSwing && swing > 4*float64(part.core) && math.Abs(motion.turn) > straightTurn {
			mark |= spinnerMark
		}
		w.marks[p] = mark

		needed := swept(part.bounds, body.anchor, motion.move, swing+w.boxMargin)
		if !w.fits(w.search.Box(p), needed) {
			w.search.Stage(p, needed.Grow(w.boxPadding))
		}
	}
}

func hullBounds(hull *kernel.Hull, placing *kernel.Placing) geom.Rect {
	lo, hi := hull.Bounds(placing.Turn, placing.Corners)
	return geom.Rect{Min: widened(lo), Max: widened(hi)}
}

// swept returns the box that bounds about from covers on a move, with a margin.
func swept(bounds geom.Rect, from, move geom.Vec, margin float64) geom.Rect {
	// Half the move, and half its size, stretch the right sides without a branch.
	middle := from.Add(move.Scale(0.5))
	half := geom.V(math.Abs(move.X), math.Abs(move.Y)).Scale(0.5).Add(geom.V(margin, margin))
	return geom.Rect{Min: bounds.Min.Add(middle).Sub(half), Max: bounds.Max.Add(middle).Add(half)}
}

// fits reports whether box holds needed, without much room to spare.
func (w *World) fits(box, needed geom.Rect) bool {
	before, after := needed.Min.Sub(box.Min), box.Max.Sub(needed.Max)
	return min(before.X, before.Y, after.X, after.Y) >= 0 && before.X+before.Y+after.X+after.Y < 6*w.boxPadding
}
