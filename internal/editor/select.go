package editor

import (
	"cmp"
	"slices"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/internal/design"
	"github.com/scree2d/scree/physics"
)

type selector struct{}

func (selector) About() About {
	return About{
		Name: "Select", Key: "A", Group: Hands, Gesture: Grip,
		Help: "Click a piece, or drag a box round several. Drag to move them, or a handle to resize or turn. Shift adds.",
		Icon: Icon{NewPath(Tinted, 6, 3, 19, 13, 13.5, 14, 16.5, 20, 14, 21.2, 11, 15.2, 6, 19)},
	}
}

// itemAt returns the key of the joint or else the body under a place, or Background. A selected body
// goes before those that lie over it.
func (e *Edit) itemAt(at physics.Vec, grain float64) design.Key {
	bodies := e.BodiesAt(at, slack*grain)
	for _, joint := range slices.Backward(e.Joints) {
		onA, onB := e.Anchors(joint)
		a, _ := e.Body(joint.A)
		// On a small body, a joint leaves room to pick the body.
		within := min(handleReach*grain, max(a.Shape.Bounds().Size().Len()/6, 3*grain))
		switch {
		case joint.Def.Kind == physics.GearJoint: // its ends are the axles
			if onA.Lerp(onB, 0.5).Sub(at).Len() <= within {
				return joint.Key
			}
		case onA.Sub(at).Len() <= within, onB.Sub(at).Len() <= within, len(bodies) == 0 && games.DistanceToSegment(at, onA, onB) <= handleReach*grain:
			return joint.Key
		}
	}
	if len(bodies) == 0 {
		return design.Background
	}
	selected := slices.IndexFunc(bodies, func(b design.Body) bool { return e.Selected(b.Key) && !b.Sensor })
	under := slices.IndexFunc(bodies, func(b design.Body) bool { return !b.Sensor && touches(b, at, grain/100) })
	if selected >= 0 && len(e.Selection) > 1 {
		return bodies[selected].Key
	}
	return bodies[max(under, 0)].Key
}

func (selector) pick(e *Edit, s Stroke) {
	if _, onHandle := handleAt(e.SelectedBodies(), s.From(), s.Grain); onHandle {
		return
	}
	key := e.itemAt(s.From(), s.Grain)
	switch e.gripped = (grip{key, true}); {
	case key == design.Background && s.Shift:
	case key == design.Background:
		e.Select()
	case s.Shift && e.Selected(key):
		e.Selection = slices.DeleteFunc(slices.Clone(e.Selection), func(k design.Key) bool { return k == key })
	case s.Shift:
		e.Select(append(slices.Clip(e.Selection), key)...)
	case !e.Selected(key):
		e.Select(key)
	}
}

// grip is what a press of the selector has taken hold of.
type grip struct {
	// item is the body or the joint that was pressed, or Background.
	item design.Key
	// bare says that the press was on no handle.
	bare bool
}

func (selector) Use(e *Edit, s Stroke) error {
	bodies, key := e.SelectedBodies(), e.gripped.item
	handle, onHandle := handleAt(bodies, s.From(), s.Grain)
	joint, onJoint := e.Joint(key)
	switch {
	case s.Way().Len() <= slack*s.Grain:
		if !s.Shift && e.Selected(key) {
			e.Select(key)
		}
	case onHandle && !e.gripped.bare:
		return handle.drag(e, bodies, s)
	case key == design.Background:
		e.selectIn(s.Area())
	case !e.Selected(key):
	case onJoint && len(bodies) == 0:
		e.dragJoint(joint, s)
	default:
		e.dragBodies(e.withRiders(bodies), key, s)
	}
	return nil
}

// selectIn adds what lies wholly within an area to the selection.
func (e *Edit) selectIn(area physics.Rect) {
	keys := slices.Clone(e.Selection)
	for i := range e.Bodies {
		if body := &e.Bodies[i]; !body.Reserved && mayReach(body, area) && area.Union(body.Bounds()) == area {
			keys = append(keys, body.Key)
		}
	}
	for _, joint := range e.Joints {
		if onA, onB := e.Anchors(joint); area.Contains(onA) && area.Contains(onB) {
			keys = append(keys, joint.Key)
		}
	}
	e.Select(keys...)
	e.marquee = area
}

// dragBodies snaps the centre or corner that is nearest to the press.
func (e *Edit) dragBodies(bodies []design.Body, pressed design.Key, s Stroke) {
	held := s.From()
	if body, is := e.Body(pressed); is {
		held = slices.MinFunc(landmarks(body), func(a, b physics.Vec) int { return cmp.Compare(a.Sub(held).Len(), b.Sub(held).Len()) })
	}
	to, _ := e.snap(held.Add(s.Way()), s, setOf(bodies))
	e.move(bodies, physics.Vec{}, 0, to.Sub(held))
}

// dragJoint moves the end that was pressed, or else the whole joint.
func (e *Edit) dragJoint(joint design.Joint, s Stroke) {
	if joint.Def.Kind == physics.GearJoint {
		return
	}
	onA, onB := e.Anchors(joint)
	end := &onA
	if onB.Sub(s.From()).Len() < onA.Sub(s.From()).Len() {
		end = &onB
	}
	to, _ := e.snap(end.Add(s.Way()), s, map[design.Key]bool{joint.Key: true})
	if way := to.Sub(*end); spans(joint) {
		*end = to
	} else {
		onA, onB = onA.Add(way), onB.Add(way)
	}
	b, _ := e.Body(joint.B)
	e.SetJoints(e.refit(e.Design, joint, onA, onB, joint.Def.Axis.Rotate(b.Angle), false))
}
