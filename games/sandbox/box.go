package sandbox

import (
	"errors"
	"slices"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/games/internal/board"
	"github.com/scree2d/scree/physics"
)

const (
	startWidth, startHeight = 1000.0, 520.0
	// wallDepth is far more than is drawn, so that without the sweep a falling shape still lands.
	wallDepth = 120
	growth    = 1.2
	// largestBox is a diagonal with room for over two million shapes.
	largestBox = 50000
	// crowded is the share of the box that shapes may cover before it grows.
	crowded = 0.54
)

var startBox = rect(-startWidth/2, -startHeight, startWidth/2, 0)

func rect(left, top, right, bottom float64) physics.Rect {
	return physics.Rect{Min: physics.V(left, top), Max: physics.V(right, bottom)}
}

// box is the room that the shapes are in.
type box struct {
	// inside is the room now, and first what it was before it grew.
	inside, first physics.Rect
	// grows is false in a scene that brings walls of its own. Of that, view is the part to show.
	grows bool
	view  physics.Rect
	walls [3]physics.Body
}

// capacity returns the area that shapes may cover before the box grows.
func (b box) capacity() float64 { return crowded * b.inside.Size().X * b.inside.Size().Y }

// furnish builds the first box, its boards, the bump and a small heap.
func (s *Sandbox) furnish() error {
	s.box.grows, s.box.first = true, startBox
	s.resize(startBox)
	bump := physics.Polygon(physics.V(-90, 0), physics.V(-22, -52), physics.V(22, -52), physics.V(90, 0))
	_, err := s.world.Add(physics.BodyDef{Shape: bump, Type: physics.Static, Position: physics.V(150, 0), Data: &look{games.NewMesh(bump, false), wallTone}})
	err = errors.Join(err,
		s.addBoard(board.Def(physics.Pose{Position: physics.V(-310, -380), Angle: 0.5}, 240, 12)),
		s.addBoard(board.Def(physics.Pose{Position: physics.V(-30, -210), Angle: -0.5}, 240, 12)),
		s.addBoard(board.Def(physics.Pose{Position: physics.V(320, -230)}, 190, 4)),
	)
	const rows, middle, foot = 9, -210.0, 230.0
	for row := range rows {
		reach := foot * (1 - float64(row)/rows)
		for x := middle - reach; x < middle+reach; {
			k := s.nextKind()
			bounds := k.shape.Bounds()
			s.drop(k, physics.V(x-bounds.Min.X, -rowPitch*float64(row)-bounds.Max.Y), physics.Vec{})
			x += bounds.Size().X + 0.5
		}
	}
	return err
}

func (s *Sandbox) addBoard(def physics.BodyDef) error {
	body, err := s.world.Add(def)
	if err == nil {
		s.boards.Add(body, 0)
	}
	return err
}

// wallDefs returns the floor, the left wall and the right wall round a room.
func wallDefs(inside physics.Rect) (defs [3]physics.BodyDef) {
	outside := inside.Grow(wallDepth)
	for i, wall := range [3]physics.Rect{
		rect(outside.Min.X, inside.Max.Y, outside.Max.X, outside.Max.Y),
		rect(outside.Min.X, inside.Min.Y, inside.Min.X, inside.Max.Y),
		rect(inside.Max.X, inside.Min.Y, outside.Max.X, inside.Max.Y),
	} {
		defs[i] = physics.BodyDef{Shape: physics.Box(wall.Size().X, wall.Size().Y), Type: physics.Static, Position: wall.Center()}
	}
	return defs
}

// resize moves the walls. If the world refuses the new ones, the old ones stay.
func (s *Sandbox) resize(inside physics.Rect) bool {
	var walls [3]physics.Body
	for i, def := range wallDefs(inside) {
		var err error
		if walls[i], err = s.world.Add(def); err != nil {
			s.removeWalls(walls)
			return false
		}
	}
	s.removeWalls(s.box.walls)
	s.box.inside, s.box.walls, s.boards.Reach = inside, walls, inside
	return true
}

func (s *Sandbox) removeWalls(walls [3]physics.Body) {
	for _, wall := range walls {
		s.world.Remove(wall)
	}
}

// grow widens and heightens the box about the middle of its floor, and reports whether it could.
func (s *Sandbox) grow() bool {
	inside := s.box.inside
	more := inside.Size().Scale(growth - 1)
	inside.Min, inside.Max = inside.Min.Sub(physics.V(more.X/2, more.Y)), inside.Max.Add(physics.V(more.X/2, 0))
	return s.box.grows && inside.Size().Len() < largestBox && s.resize(inside)
}

// patrol removes the shapes that have left the box, and grows the box if it is filling.
func (s *Sandbox) patrol() {
	const (
		every     = 10 // ticks
		brim      = 30 // units below the top
		brimful   = 6  // shapes at rest there
		restSpeed = 20
	)
	if s.ticks%every != 0 {
		return
	}
	inside := s.box.inside
	limits := inside.Grow(wallDepth)
	if !s.box.grows { // things may swing or fly far out of a scene, and come back
		limits = limits.Grow(inside.Size().Len())
	}
	if s.world.Config().Gravity.Y > 0 { // what flies out of the top comes back
		limits.Min.Y -= 100 * inside.Size().Y
	}
	var gone []physics.Body
	atBrim := 0
	for body := range s.world.Bodies() {
		at := body.Center()
		if inside.Contains(at) && at.Y > inside.Min.Y+brim || body.Type() != physics.Dynamic {
			continue
		}
		if !limits.Contains(at) {
			gone = append(gone, body)
		} else if at.Y < inside.Min.Y+brim && body.Velocity().Len() < restSpeed {
			atBrim++
		}
	}
	for _, body := range gone {
		s.remove(body)
	}
	s.escaped += len(gone)
	if s.area > s.box.capacity() || atBrim >= brimful && s.area > s.box.capacity()/4 {
		s.grow()
	}
}

// empty removes every shape, and lets the box shrink back as far as its furniture allows.
func (s *Sandbox) empty() {
	needed := s.box.first
	for _, body := range slices.Collect(s.world.Bodies()) {
		if body.Type() == physics.Dynamic {
			s.remove(body)
		} else if !slices.Contains(s.box.walls[:], body) {
			needed = needed.Union(physics.Rect{Min: body.Position(), Max: body.Position()})
		}
	}
	s.escaped, s.area, s.fading, s.marks = 0, 0, nil, nil
	if s.box.grows {
		needed.Max.Y = s.box.inside.Max.Y
		s.resize(needed)
	}
}
