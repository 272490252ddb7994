package island

import (
	"slices"

	"github.com/scree2d/scree/physics/internal/body"
	"github.com/scree2d/scree/physics/internal/slot"
)

func (s *Set) sleepCalm() {
	restless := func(id int32) bool { return !s.bodies.Bodies[id].Calm() }
	for i := range s.List {
		if island := &s.List[i]; !slices.ContainsFunc(island.Bodies, restless) {
			for _, id := range island.Bodies {
				s.sleep(id)
			}
			island.Gone = true
		}
	}
	for _, id := range s.bodies.InStep {
		if s.members[id].island == slot.None && !restless(id) {
			s.sleep(id)
		}
	}
}

// sleep stops a body where the step began.
func (s *Set) sleep(id int32) {
	b := &s.bodies.Bodies[id]
	b.State = body.State{Center: b.Start.Center, Angle: b.Start.Angle}
	b.Start, b.Predicted, s.stale = b.State, body.Motion{}, true
	s.bodies.Deactivate(id)
}

// Wake keeps a body from sleeping for a while. If it is asleep, the rest of its island wakes with it, and
// Wake returns them all. The list holds until the next call.
func (s *Set) Wake(id int32) []int32 {
	s.woken = s.woken[:0]
	if s.bodies.Active.Has(id) || s.bodies.Bodies[id].Kind != body.Dynamic {
		s.bodies.Bodies[id].CalmTime = 0
		return nil
	}
	s.rouse(id)
	for i := 0; i < len(s.woken); i++ {
		at := s.woken[i]
		s.contacts.Activate(at)
		for pair := range s.contacts.Of(at) {
			if link := &s.contacts.Links[pair]; link.Colour != 0 {
				s.rouse(link.A + link.B - at)
			}
		}
		for id := range s.joints.Graph.Edges(at) {
			j := &s.joints.Joints[id]
			s.rouse(j.A + j.B - at)
		}
	}
	return s.woken
}

func (s *Set) rouse(id int32) {
	if id != slot.None && s.bodies.Asleep(id) {
		s.bodies.Activate(id)
		s.woken, s.stale = append(s.woken, id), true
	}
}

// WakeRoused wakes the bodies whose contacts have changed.
func (s *Set) WakeRoused() {
	for _, id := range s.contacts.Roused {
		s.Wake(id)
	}
	s.contacts.Roused = s.contacts.Roused[:0]
}

// WakeJointed wakes what hangs on a body.
func (s *Set) WakeJointed(id int32) {
	for at := range s.joints.Graph.Edges(id) {
		if other := s.joints.Joints[at].A + s.joints.Joints[at].B - id; other != slot.None {
			s.Wake(other)
		}
	}
}

// WakeDisturbed wakes what the start of a step has reached: through a contact, or a joint to a moving wall.
func (s *Set) WakeDisturbed() {
	before := len(s.bodies.InStep)
	for i := 0; i < before && s.joints.Roster.Len() > 0; i++ {
		if id := s.bodies.InStep[i]; !s.dynamic(id) && s.bodies.Bodies[id].Kind == body.Kinematic && s.bodies.Bodies[id].Moving {
			s.WakeJointed(id)
		}
	}
	if s.WakeRoused(); len(s.bodies.InStep) > before {
		s.contacts.ListAwake()
	}
}
