// Package island groups the bodies that contacts and joints hold together. An island is solved, sleeps
// and wakes as one, and nothing outside it has any say in how.
package island

import (
	"slices"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/body"
	"github.com/scree2d/scree/physics/internal/contact"
	"github.com/scree2d/scree/physics/internal/joint"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/slot"
	"github.com/scree2d/scree/physics/internal/tolerance"
)

// Island is some dynamic bodies, with their contacts and joints. The lists are in no set order.
type Island struct {
	Bodies, Contacts, Joints []int32
	// Gone is set on one that fell asleep, or became part of another.
	Gone bool
	// Tries counts how often its step was begun again, and Slices is the fewest that it is then cut into.
	Tries, Slices int
	Outcome
}

// Outcome is what the solver leaves of an island's step, beside its bodies' states.
type Outcome struct {
	Solved bool
	// Saved is its pairs as the step found them, if it can afford another try.
	Saved   []contact.Saved
	Notices []contact.Notice
	// Trail has all its bodies' places at each time that the step was cut at.
	Trail []Waypoint
	// Strays lists the bodies that may have left their predicted paths.
	Strays []int32
	// Veer is the furthest that a body did so within one slice, and Hasty whether the joints had too few substeps.
	Veer  float64
	Hasty bool
}

// Waypoint is where a body is at a time of the step.
type Waypoint struct {
	Time, Angle float64
	Center      geom.Vec
}

// Work returns about how many contacts the island costs as much as.
func (i *Island) Work() int {
	return len(i.Bodies) + len(i.Contacts) + tolerance.JointWork/2*len(i.Joints)
}

// Small reports whether the island can afford any slices, impacts or second tries.
func (i *Island) Small() bool { return tolerance.SliceWork*i.Work() <= tolerance.ImpactWork }

// An island's lists.
const (
	bodyList = iota
	contactList
	jointList
	lists
)

// member is a body's place among the islands.
type member struct{ island, index int32 }

// Set is the islands that are awake. It holds nothing that can't be worked out again: a sleeping
// island is whatever its contacts and joints still hold together.
type Set struct {
	List []Island
	// Revision changes whenever List is built anew.
	Revision uint64

	bodies   *body.Store
	joints   *joint.Store
	contacts *contact.Graph
	// stale is set when List is out of date for another reason than the contacts.
	stale   bool
	members []member
	forest  slot.Forest
	// The islands' lists are cut from these.
	sorted, merged, found, woken []int32
	counts                       [][lists]int32
	ends                         []ends
}

// ends is a found contact's two bodies, or twice the first if the other is a wall. An array would be
// put together in memory, and reading that back stalls the processor.
type ends struct{ a, b int32 }

// NewSet returns the islands of a graph.
func NewSet(contacts *contact.Graph) *Set {
	return &Set{bodies: contacts.Bodies, joints: contacts.Joints, contacts: contacts}
}

// Invalidate has the islands found afresh.
func (s *Set) Invalidate() { s.stale = true }

// Of returns the index of a dynamic body's island, or slot.None if it flies alone or sleeps.
func (s *Set) Of(id int32) int32 {
	if !s.bodies.Active.Has(id) {
		return slot.None
	}
	return s.members[id].island
}

// Index returns a body's place in its island's list.
func (s *Set) Index(id int32) int32 { return s.members[id].index }

// Update finds the islands, unless nothing has changed, and puts those to sleep that are calm.
func (s *Set) Update() {
	for len(s.members) < len(s.bodies.Bodies) {
		s.members, s.forest = append(s.members, member{island: slot.None}), append(s.forest, 0)
	}
	if s.stale || s.contacts.Changed {
		s.stale, s.contacts.Changed = false, false
		s.build()
	}
	for i := range s.List {
		s.List[i].Outcome = Outcome{}
	}
	if s.merged = s.merged[:0]; s.bodies.Rules.Sleep {
		s.sleepCalm()
	}
}

// carrier returns a joint's first dynamic body, or slot.None if it has none or one that is switched off.
func (s *Set) carrier(j *joint.Joint) int32 {
	if s.bodies.Off(j.A) || s.bodies.Off(j.B) {
		return slot.None
	}
	for _, id := range j.Ends() {
		if s.dynamic(id) {
			return id
		}
	}
	return slot.None
}

func (s *Set) dynamic(id int32) bool {
	return id != joint.Ground && s.bodies.Masses[id].InvMass > 0
}

func (s *Set) build() {
	links, held, joints := s.unite()
	members, counts := s.members, s.counts[:0]
	for _, id := range held {
		root := &members[s.forest.Root(id)]
		if root.island == slot.None {
			root.island, counts = int32(len(counts)), append(counts, [lists]int32{})
		}
		members[id] = member{root.island, counts[root.island][bodyList]}
		counts[root.island][bodyList]++
	}
	for _, ends := range s.ends {
		counts[members[ends.a].island][contactList]++
	}
	for _, id := range joints {
		counts[members[s.carrier(&s.joints.Joints[id])].island][jointList]++
	}

	// Each count becomes the next place in its list.
	sorted, next := slot.Resized(s.sorted, len(s.found)), int32(0)
	cut := func(count *int32) []int32 {
		*count, next = next, next+*count
		return sorted[*count:next:next]
	}
	// The outcomes of islands that are no more would hold on to the solver's old memory.
	clear(s.List[min(len(counts), len(s.List)):])
	s.List, s.counts, s.sorted = slices.Grow(s.List[:0], len(counts)), counts, sorted
	for i := range counts {
		s.List = append(s.List, Island{Bodies: cut(&counts[i][bodyList]), Contacts: cut(&counts[i][contactList]), Joints: cut(&counts[i][jointList])})
	}
	put := func(list int, carrier, id int32) {
		place := &counts[members[carrier].island][list]
		sorted[*place] = id
		*place++
	}
	for _, id := range held {
		put(bodyList, id, id)
	}
	for k, ends := range s.ends {
		put(contactList, ends.a, links[k])
	}
	for _, id := range joints {
		put(jointList, s.carrier(&s.joints.Joints[id]), id)
	}
	s.Revision++
}

// unite joins the active bodies in the forest. It returns the contacts, the bodies that have any contact
// or joint, and the joints.
func (s *Set) unite() (links, held, joints []int32) {
	found := s.found[:0]
	for _, id := range s.bodies.InStep {
		s.forest[id], s.members[id].island = id, slot.None
		if s.contacts.Contacts(id) > 0 || !s.joints.Graph.Isolated(id) && s.dynamic(id) {
			found = append(found, id)
		} else if b := &s.bodies.Bodies[id]; s.bodies.Flags[id]&body.Loose == 0 && (b.Supported || b.Effort.Tier != 0) {
			b.Supported, b.Effort = false, body.Effort{}
		}
	}
	bodies := len(found)
	found = s.appendContacts(found)
	s.joinEnds()
	contacts := len(found)
	for i := 0; i < bodies && s.joints.Roster.Len() > 0; i++ {
		for id := range s.joints.Graph.Edges(found[i]) {
			if j := &s.joints.Joints[id]; s.carrier(j) == found[i] {
				if found = append(found, id); s.dynamic(j.A) && s.dynamic(j.B) {
					s.forest.Join(j.A, j.B)
				}
			}
		}
	}
	s.found = found
	return found[bodies:contacts], found[:bodies], found[contacts:]
}

// appendContacts appends the contacts of active bodies to a list, and puts their ends in s.ends.
func (s *Set) appendContacts(list []int32) []int32 {
	awake, links, active := s.contacts.Awake, s.contacts.Links, &s.bodies.Active
	list = slices.Grow(list, len(awake))
	ids, both, count := list[len(list):cap(list)], slot.Resized(s.ends, len(awake)), 0
	for _, id := range awake {
		// Whether a pair has a contact is a coin toss, so each is written, and only those that have one are counted.
		link := &links[id]
		ids[count], both[count] = id, ends{link.A, link.B + (link.A-link.B)*int32(kernel.Bit(link.Wall))}
		// A wall can be in the step without disturbing what sleeps on it.
		count += kernel.Bit(link.Colour != 0) & kernel.Bit(active.Has(link.A))
	}
	s.ends = both[:count]
	return list[:len(list)+count]
}

func (s *Set) joinEnds() {
	forest := s.forest
	for _, ends := range s.ends {
		// In a heap, most have one grandparent by now.
		if a, b := forest[forest[ends.a]], forest[forest[ends.b]]; a != b {
			forest.Join(a, b)
			forest[ends.a], forest[ends.b] = forest[a], forest[b]
		}
	}
}

// Path returns a body's places in the step, from its start to its end, in the memory of room.
func (s *Set) Path(room []Waypoint, id int32) []Waypoint {
	b := &s.bodies.Bodies[id]
	path := append(room[:0], Waypoint{0, b.Start.Angle, b.Start.Center})
	if at := s.Of(id); at != slot.None {
		island := &s.List[at]
		for i := int(s.Index(id)); i < len(island.Trail); i += len(island.Bodies) {
			path = append(path, island.Trail[i])
		}
	}
	return append(path, Waypoint{s.bodies.Step, b.Angle, b.Center})
}
