package sandbox

import (
	"math"
	"slices"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/physics"
)

// Tool is what the pointer does. It travels as the Value of the Point, Press and Release commands.
type Tool uint8

// The tools.
const (
	Pour Tool = iota
	Grab
	Shoot
	Erase
)

// Tools describes each Tool.
var Tools = [...]struct{ Name, Hint string }{
	Pour:  {"Pour", "Click to drop a shape, hold to pour, and drag a board through the heap."},
	Grab:  {"Grab", "Drag a shape. Let go on the move to throw it."},
	Shoot: {"Shoot", "Drag from where the shot starts towards its target. A longer drag is faster."},
	Erase: {"Erase", "Drag over shapes to erase them. Click a board or a wall to remove it."},
}

const eraserRadius = 22 // points on the screen

// hand is the pointer and what it is doing.
type hand struct {
	tool          Tool
	present, down bool
	at, pressedAt physics.Vec
	grain         float64
	heldTicks     int
	// owed is the fraction of a shape that pouring has yet to drop.
	owed float64
	// grip holds the body that is grabbed.
	grip physics.Joint
	// trouble says why the last thing that was asked for could not be done.
	trouble string
}

// handle obeys the pointer and the boards' keys.
func (s *Sandbox) handle(command games.Command) {
	h := &s.hand
	switch command.Action {
	case games.Point, games.Press:
		if tool := Tool(command.Value); tool != h.tool && int(tool) < len(Tools) {
			s.letGo()
			*h = hand{tool: tool}
			s.boards.Do(games.Command{Action: games.Leave})
		}
		from := h.at
		h.present, h.at, h.grain = true, command.At, command.Grain
		// Boards answer only to the first two tools, and keep out of the way of a pour.
		if h.tool <= Grab && !h.down && s.boards.Do(command) {
			return
		}
		if command.Action == games.Press {
			s.press()
		} else if h.down && h.tool == Erase {
			s.rub(from)
		}
		return
	case games.Release:
		if h.down {
			h.at, h.down = command.At, false
			s.release()
		}
	case games.Leave:
		h.present = false
	case games.LetGo:
		s.letGo()
		s.run.LetGo()
	}
	s.boards.Do(command)
}

func (s *Sandbox) letGo() {
	s.hand.down = false
	s.world.RemoveJoint(s.hand.grip)
}

func (s *Sandbox) press() {
	h := &s.hand
	h.down, h.pressedAt, h.heldTicks, h.owed, h.trouble = true, h.at, 0, 0, ""
	switch h.tool {
	case Pour:
		s.mayFade = true
		if s.load == Open {
			s.pour(1, h.at, 0)
		}
	case Grab:
		const strength = 60000 // the most acceleration that a hand gives
		if body, found := games.BodyAt(s.world, h.at, 8*h.grain); found && body.Type() == physics.Dynamic {
			h.grip, _ = s.world.AddJoint(physics.Drag(body, h.at, strength*body.Mass())) // what is too heavy for a joint stays
		}
	case Erase:
		if body, found := games.BodyAt(s.world, h.at, 4*h.grain); found {
			s.erase(body)
		}
		s.rub(h.at)
	}
}

// rub erases the free shapes along the pointer's way from a point.
func (s *Sandbox) rub(from physics.Vec) {
	h := &s.hand
	radius := eraserRadius * h.grain
	near := slices.Collect(s.world.QueryRect(physics.Rect{Min: from, Max: from}.Union(physics.Rect{Min: h.at, Max: h.at}).Grow(radius), physics.AllLayers))
	s.erase(slices.DeleteFunc(near, func(body physics.Body) bool {
		return body.Type() != physics.Dynamic || games.DistanceToSegment(body.Center(), from, h.at) >= radius
	})...)
}

func (s *Sandbox) release() {
	h := &s.hand
	switch h.tool {
	case Grab:
		if thrown, _ := h.grip.Bodies(); thrown.Err() == nil {
			s.watch(thrown)
		}
		s.letGo()
	case Shoot:
		if s.free(bullet.Shape, h.pressedAt) {
			s.shoot(h.pressedAt, h.shotStride().Scale(1/physics.StepTime))
		} else {
			h.trouble = "A shot needs free room to start from."
		}
	}
}

// shotStride returns how far the shot that is being aimed would fly in a step.
func (h *hand) shotStride() physics.Vec {
	way := h.at.Sub(h.pressedAt)
	return way.Unit().Scale(min(way.Len()/h.grain/4, 2*shotStride))
}

// work does what a held button does in each step.
func (s *Sandbox) work() {
	const (
		clickTicks = 15 // a shorter press drops just one shape
		mostAStep  = 10
	)
	h := &s.hand
	if !h.down {
		return
	}
	h.heldTicks++
	switch {
	case h.tool == Pour && h.heldTicks > clickTicks && s.load == Open:
		h.owed += min(1+float64(h.heldTicks-clickTicks)/90, mostAStep)
		count := math.Floor(h.owed)
		h.owed -= count
		s.pour(int(count), h.at, 180)
	case h.tool == Grab && h.grip.SetTarget(h.at) != nil:
		s.letGo()
	case h.tool == Erase:
		s.rub(h.at)
	}
}
