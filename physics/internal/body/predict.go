package body

import (
	"math"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/tolerance"
)

// Grain is the fewest bodies that are worth a thread.
const Grain = 512

// Predict moves every active body through the step as if it met nothing, and gives those that are
// restless boxes round their paths.
func (s *Store) Predict() {
	s.InStep = s.Active.List(s.InStep)
	s.Pool.Run(len(s.InStep), Grain, s.predictJob)
}

func (s *Store) predictBodies(shard, lo, hi int) {
	for _, id := range s.InStep[lo:hi] {
		body := &s.Bodies[id]
		if s.Flags[id] |= InStep; !body.Turns {
			body.Spin = 0
		}
		if body.Kind == Dynamic {
			s.begin(id)
		} else if def := &s.Defs[id]; def.hasTarget {
			body.Velocity, body.Spin = s.Velocity(id, s.Step)
			// Whole turns are added now, so that the pose before the step is close to the one after.
			body.Angle = def.target.Angle - float64(body.Spin*s.Step)
		}
		if body.Start = body.State; s.Foresee(id, s.Step) {
			s.fitBoxes(shard, id)
		}
		if body.Kind == Dynamic {
			if s.Fly(id, s.Step); !body.driven {
				s.Flags[id] |= undriven
			}
			if !body.Supported && body.Effort.Tier == 0 {
				s.Flags[id] |= Loose
			}
		} else {
			body.Center, body.Angle = body.Center.Add(body.Predicted.Move), body.Angle+body.Predicted.Turn
		}
	}
}

// begin readies a dynamic body for its step, and adds up the time for which it has hardly moved.
func (s *Store) begin(id int32) {
	body, weightless, afloat := &s.Bodies[id], s.Rules.Gravity == geom.Vec{}, false
	if body.driven {
		def := &s.Defs[id]
		def.unsteady, def.lastPush = def.pushes() != def.lastPush && def.lastPush != push{}, def.pushes()
		// Buoyancy can cancel gravity, but for its rounding.
		body.driven, weightless, afloat = def.drives(), Taxicab(s.drivenPull(id).Linear) <= 1e-6*s.Tol.Creep, def.afloat
		if s.damp(id); def.NoSleep {
			body.CalmTime = 0
			return
		}
	}
	// What nothing holds is calm only if nothing moves it at all, or it would fall asleep at the top of its
	// path. Without weight there is no friction, and a slow drift goes on for ever.
	limit := 0.0
	if afloat || body.Supported && !weightless {
		limit = s.Tol.Creep
	} else if weightless {
		limit = s.Tol.Creep / 1000
	}
	body.CalmTime += float32(s.Step)
	if !s.Rules.Sleep || body.Travel(Motion{body.Center.Sub(body.Start.Center), body.Angle - body.Start.Angle}) >= limit*s.Step {
		body.CalmTime = 0
	}
}

// Calm reports whether a body may sleep.
func (b *Body) Calm() bool { return b.CalmTime >= tolerance.SleepTime }

// Foresee predicts a body's motion for a time from its state. If it is restless, its pose is cached
// anew, and its contacts are then stale.
func (s *Store) Foresee(id int32, time float64) (restless bool) {
	body, still := &s.Bodies[id], 0.0
	motion := Motion{body.Velocity.Scale(time), float64(body.Spin * time)}
	if body.Kind == Dynamic {
		pull, _ := s.Pull(id)
		half := float64(time * time / 2)
		motion.Turn, still = motion.Turn+float64(pull.Angular*half), s.Tol.Stillness
		// A body that was held up will be again. If not, so short a fall is within the margin.
		if fall := pull.Linear.Scale(half); !body.Supported || 2*Taxicab(fall) > s.Tol.Margin {
			motion.Move = motion.Move.Add(fall)
		}
	}
	moving := body.Travel(motion)*s.Step > still*time
	if body.Predicted = motion; !moving && !body.Moving && !body.Disturbed && body.Travel(body.Drift()) <= still {
		return false
	}
	body.Moving, body.Disturbed = moving, false
	s.Flags[id] |= Stale
	s.cache(id)
	return true
}

// Swept returns the motion that a body's contacts are to allow for.
func (s *Store) Swept(body *Body) Motion {
	if body.Moving && s.Rules.Sweep {
		return body.Predicted
	}
	return Motion{}
}

func (s *Store) cache(id int32) {
	body := &s.Bodies[id]
	turned := body.Angle != body.Cached.Angle
	if body.Cached.Center, body.Cached.Angle = body.Center, body.Angle; turned {
		body.Cached.Facing = geom.Direction(body.Angle)
	}
	motion, high := s.Swept(body), kernel.Narrow(body.Center)
	low := kernel.Narrow(body.Center.Sub(high.Wide()))
	for p := range s.PiecesOf(id) {
		piece, placing := &s.Pieces[p], &s.Placings[p]
		if body.Kind != Dynamic {
			s.placeFrame(p)
		} else {
			placing.High, placing.Low, placing.Turn = high, low, kernel.Narrow(body.Cached.Facing)
			placing.Move, placing.Swing = kernel.Narrow(motion.Move), float32(body.Swing(motion.Turn))
		}
		if turned && piece.Hulled && !s.Rules.Boxes {
			lo, hi := s.Hulls[placing.Hull].Bounds(placing.Turn, placing.Corners)
			piece.Bounds = geom.Rect{Min: lo.Wide(), Max: hi.Wide()}.Grow(float64(placing.Radius))
		} else if turned {
			piece.Bounds = s.TurnedBounds(piece, body.Cached.Facing)
		}
	}
}

// placeFrame tells the kernel where a wall's piece is.
func (s *Store) placeFrame(p int32) {
	piece := &s.Pieces[p]
	body, frame := &s.Bodies[piece.Body], &piece.Shape.Frame
	center, motion := body.Cached.Center.Add(frame.Center.Sub(piece.Pivot).Turn(body.Cached.Facing)), s.Swept(body)
	high := kernel.Narrow(center)
	s.Placings[p] = kernel.Placing{
		High: high, Low: kernel.Narrow(center.Sub(high.Wide())), Turn: kernel.Narrow(frame.Axis.Turn(body.Cached.Facing)), Half: kernel.Narrow(frame.Half),
		Move: kernel.Narrow(motion.Move), Swing: float32(body.Swing(motion.Turn)),
	}
}

// fitBoxes gives each piece a fat box round its path, unless the one that it has is still snug.
func (s *Store) fitBoxes(shard int, id int32) {
	body := &s.Bodies[id]
	motion := s.Swept(body)
	margin := body.Swing(motion.Turn) + s.Tol.BoxMargin
	for p := range s.PiecesOf(id) {
		needed, box := Sweep(s.Pieces[p].Bounds, body.Center, motion.Move, margin), s.Search.Box(p)
		before, after := needed.Min.Sub(box.Min), box.Max.Sub(needed.Max)
		// Which side it leaves by is a coin toss, so they share a branch.
		left := kernel.Bit(before.X < 0) | kernel.Bit(before.Y < 0) | kernel.Bit(after.X < 0) | kernel.Bit(after.Y < 0)
		if left|kernel.Bit(before.X+before.Y+after.X+after.Y >= 6*s.Tol.BoxPadding) != 0 {
			s.Search.Stage(shard, p, needed.Grow(s.Tol.BoxPadding))
			s.Flags[id] |= Reboxed
		}
	}
}

// Sweep returns the box that bounds about a point covers on a move, with a margin.
func Sweep(bounds geom.Rect, from, move geom.Vec, margin float64) geom.Rect {
	// Half the move, and half its size, stretch the right sides without a branch.
	middle := from.Add(move.Scale(0.5))
	half := geom.V(math.Abs(move.X), math.Abs(move.Y)).Scale(0.5).Add(geom.V(margin, margin))
	return geom.Rect{Min: bounds.Min.Add(middle).Sub(half), Max: bounds.Max.Add(middle).Add(half)}
}

// Finish ends the step for the bodies that began it: walls land on their targets, and those that stand
// still leave the step.
func (s *Store) Finish() {
	s.Leeway = 0
	for _, id := range s.InStep {
		body, flags := &s.Bodies[id], s.Flags[id]
		if s.Flags[id] &= Off; flags&undriven != 0 && s.Rules.Sweep {
			continue
		}
		if body.driven {
			if s.damp(id); s.Active.Has(id) {
				s.leaveField(id)
			}
		}
		if body.Kind != Dynamic {
			if def := &s.Defs[id]; def.hasTarget {
				body.State, def.hasTarget = State{Center: def.target.Position, Angle: def.target.Angle}, false
			}
			if !body.Moving {
				s.Deactivate(id)
			}
		}
		if !s.Rules.Sweep {
			s.Leeway = max(s.Leeway, body.Travel(Motion{body.Center.Sub(body.Start.Center), body.Angle - body.Start.Angle}))
		}
	}
	if s.Rules.Sweep && len(s.InStep) > 0 {
		// The sweep gives a new box to any body that went further.
		s.Leeway = s.Tol.BoxSlack
	}
}
