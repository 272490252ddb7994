package sandbox

import (
	"slices"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/physics"
)

const (
	// shotStride is how far a fired shape flies in a step.
	shotStride = 45
	trailTicks = 12
	markTicks  = 360
	mostMarks  = 6
	mostShots  = 64
)

var bullet = newKind(physics.RegularPolygon(8, 7), 6, true)

// shot is a fast shape that is watched, in case it goes through something.
type shot struct {
	body physics.Body
	// trail is where it has been, latest first.
	trail [trailTicks]physics.Vec
}

type mark struct {
	games.Mark
	since int
}

// fireAtShelf fires at the thinnest board, from above and along a lane that is clear if any is.
func (s *Sandbox) fireAtShelf() {
	target, halfLength := physics.Pose{Position: s.box.inside.Center()}, s.box.inside.Size().X/8
	thinnest := 0.0
	for _, board := range s.boards.Boards {
		if size := board.Body.Shape().Bounds().Size(); thinnest == 0 || size.Y < thinnest {
			target, halfLength, thinnest = board.Body.Pose(), size.X/2, size.Y
		}
	}
	down := physics.V(0, 1).Rotate(target.Angle)
	if down.Y < 0 {
		down = down.Neg()
	}
	var bestStart physics.Vec
	bestRun := -1.0
	for range 12 {
		aim := target.Apply(physics.V((s.chance()-0.5)*1.4*halfLength, 0))
		// The last two places before and behind the shelf lie half a stride from it.
		for run := 0.5; run < 5 && s.free(bullet.shape, aim.Sub(down.Scale(12))); run++ {
			start := aim.Sub(down.Scale(run * shotStride))
			if !s.free(bullet.shape, start) || !s.free(bullet.shape, start.Add(down.Scale(10))) {
				break
			}
			if run > bestRun {
				bestStart, bestRun = start, run
			}
		}
	}
	for lift := 0.5; bestRun < 0; lift++ { // the shelf is buried: fire from above the heap
		if bestStart = target.Position.Sub(physics.V(0, lift*shotStride)); s.free(bullet.shape, bestStart) || lift > 1000 {
			break
		}
	}
	s.shoot(bestStart, down.Scale(shotStride/physics.StepTime))
}

func (s *Sandbox) shoot(from, velocity physics.Vec) {
	if body, added := s.drop(bullet, from, velocity); added {
		s.watch(body)
	}
}

func (s *Sandbox) watch(body physics.Body) {
	watched := shot{body: body}
	for i := range watched.trail {
		watched.trail[i] = body.Center()
	}
	s.shots = append(s.shots, watched)
}

// followShots marks each place where a shot went through a board, and forgets those that are spent.
func (s *Sandbox) followShots() {
	for i := range s.shots {
		shot := &s.shots[i]
		if shot.body.Err() != nil {
			continue
		}
		copy(shot.trail[1:], shot.trail[:])
		shot.trail[0] = shot.body.Center()
		if crossing, crossed := s.boards.Crossed(shot.body); crossed {
			s.marks = append(s.marks, mark{crossing, s.ticks})
		}
	}
	s.shots = slices.DeleteFunc(s.shots, func(shot shot) bool {
		return shot.body.Err() != nil || shot.trail[0].Sub(shot.trail[trailTicks-1]).Len() < shotStride/4
	})
	for len(s.marks) > mostMarks || len(s.marks) > 0 && s.ticks-s.marks[0].since > markTicks {
		s.marks = s.marks[1:]
	}
}
