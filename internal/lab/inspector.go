package lab

import (
	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/physics"
)

// reach is how near, in points, the pointer must come to a small thing.
const reach = 12

// inspector lets the player pick a pair out of the game, and then play with a copy of it.
type inspector struct {
	// While picking:
	marks        []games.Mark
	first, hover physics.Body

	finding *Finding
	// mark is where the pair came from, if from a mark.
	mark *games.Mark
	// focus and radius frame the pair. They stay put while it is dragged.
	focus       physics.Vec
	radius      float64
	held, under handle
	pointer     physics.Vec
	shownAxis   int
}

// handle is a part of the pair that can be dragged.
type handle uint8

const (
	noHandle handle = iota
	shapeA
	shapeB
	arrowTip
)

// forget drops what was picked: the game has moved on.
func (n *inspector) forget() { *n = inspector{} }

// dismiss goes back by one stage, and reports whether there was one.
func (n *inspector) dismiss() (stillInspecting bool) {
	picked := n.finding != nil || n.first.Err() == nil
	n.forget()
	return picked
}

// do obeys a command, and reports whether it was the inspector's.
func (n *inspector) do(command games.Command, world *physics.World) bool {
	switch command.Action {
	case games.Point:
		if n.finding == nil {
			n.hover, _ = games.BodyAt(world, command.At, command.Grain*reach/2)
		} else {
			n.drag(command)
		}
	case games.Press:
		if n.finding == nil {
			n.pick(command, world)
		} else {
			n.held, n.pointer = n.handleAt(command), command.At
		}
	case games.Release:
		if n.held != noHandle && n.finding.extent(n.focus) > 1.3*n.radius {
			n.show(n.finding.Pair)
		}
		n.held = noHandle
		return false // the game may be waiting for it
	case games.Wheel:
		n.turn(command.Value)
	default:
		return false
	}
	return true
}

// pick takes a mark, a contact or a body, whichever the pointer is on.
func (n *inspector) pick(pointer games.Command, world *physics.World) {
	rule, near := games.RuleOf(world.Config()), reach*pointer.Grain
	for _, mark := range n.marks {
		if mark.Covers(pointer.At, pointer.Grain) {
			n.show(pairOfMark(mark, rule))
			n.mark = &mark
			return
		}
	}
	body, found := games.BodyAt(world, pointer.At, near/2)
	if n.first.Err() == nil {
		if found && body != n.first {
			n.show(orderedPair(n.first, body, rule))
		}
		n.first = physics.Body{}
		return
	}
	if !found {
		return
	}
	// A contact's dot is small, so that the middle of a small body still picks the body.
	n.first, near = body, min(near/2, body.Center().Sub(pointer.At).Len())
	for contact := range body.Contacts() {
		for _, point := range contact.Manifold.Points[:contact.Manifold.Count] {
			if miss := point.Position.Sub(pointer.At).Len(); miss < near {
				near = miss
				n.show(orderedPair(contact.A, contact.B, rule))
			}
		}
	}
}

// orderedPair makes the lighter, or else the faster, of two bodies the mover.
func orderedPair(a, b physics.Body, rule physics.StandardRule) Pair {
	if b.Type() == physics.Dynamic && (a.Type() != physics.Dynamic || b.Velocity().Len() > a.Velocity().Len()+stillStride/physics.StepTime) {
		a, b = b, a
	}
	return pairOf(a, b, rule)
}

// show opens a pair, and frames the mover's path and the part of B that it comes near.
func (n *inspector) show(pair Pair) {
	*n = inspector{finding: examine(pair), mark: n.mark}
	frame := pair.A.Bounds().Union(pair.A.Bounds().Translate(pair.Motion))
	if whole := frame.Union(pair.B.Bounds()); whole.Size().Len() < 2.5*frame.Size().Len() || pair.B.Bounds().Size().Len() < 3*pair.A.Bounds().Size().Len() {
		frame = whole
	} else {
		winner := widest(n.finding.Axes)
		frame = frame.Union(pair.A.Bounds().Translate(winner.Normal.Scale(-max(winner.Gap, 0) - 2)))
	}
	n.focus, n.radius = frame.Center(), frame.Size().Len()/2
}

func (n *inspector) handleAt(pointer games.Command) handle {
	switch {
	case n.finding.tip().Sub(pointer.At).Len() < reach*pointer.Grain:
		return arrowTip
	case n.finding.A.Contains(pointer.At):
		return shapeA
	case n.finding.B.Contains(pointer.At):
		return shapeB
	}
	return noHandle
}

func (n *inspector) drag(pointer games.Command) {
	pair, moved := n.finding.Pair, pointer.At.Sub(n.pointer)
	n.pointer = pointer.At
	switch n.held {
	case noHandle:
		n.under = n.handleAt(pointer)
		return
	case shapeA:
		pair.A = pair.A.Translate(moved)
	case shapeB:
		pair.B = pair.B.Translate(moved)
	case arrowTip:
		pair.Swing = 0
		if pair.Motion = pointer.At.Sub(pair.A.Bounds().Center()); pair.Motion.Len() < reach*pointer.Grain {
			pair.Motion = physics.Vec{}
		}
	}
	n.finding = examine(pair)
}

// turn turns the shape under the pointer: A about its middle, and B, which may be long, about the focus.
func (n *inspector) turn(notches float64) {
	const notchTurn = 0.05
	if n.finding == nil {
		return
	}
	pair := n.finding.Pair
	shape, pivot := &pair.A, pair.A.Bounds().Center()
	if n.under == shapeB {
		shape, pivot = &pair.B, n.focus
	}
	*shape = shape.Translate(pivot.Neg()).Rotate(-notches * notchTurn).Translate(pivot)
	n.finding = examine(pair)
}
