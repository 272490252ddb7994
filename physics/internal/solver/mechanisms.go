package solver

import (
	"math"
	"math/bits"
	"slices"

	"github.com/scree2d/scree/physics/internal/body"
	"github.com/scree2d/scree/physics/internal/island"
	"github.com/scree2d/scree/physics/internal/joint"
	"github.com/scree2d/scree/physics/internal/slot"
	"github.com/scree2d/scree/physics/internal/tolerance"
)

// A mechanism is the bodies that joints alone hold together. Its joints are solved exactly, or in batches
// as contacts are, which is many times faster and gives a little under load.

// method says where a mechanism is solved in batches.
type method uint8

const (
	never method = iota
	// inLargeIslands is for a few like bodies.
	inLargeIslands
	// amongLikeBodies is for a ragdoll, also in a small island if that has nothing much heavier or lighter.
	amongLikeBodies
	// always is for a mesh, which is too tangled to be solved exactly.
	always
)

// mostHinges is the most on one body that leaves every hinge one of 64 colours.
const mostHinges = 32

// firstProbe is how many of a mechanism's joints are first looked at, to see whether it is a mesh.
const firstProbe = 1024

// assignment is a joint's method, and its colour within its mechanism.
type assignment struct {
	basis
	method method
	colour uint8
}

// basis is what an assignment was worked out from.
type basis struct {
	revision uint64
	// yield and turning are the sums of the bodies' inverse masses and inertias, and lightest is the greater part of yield.
	yield, turning, lightest float32
	// ends has the dynamic bodies, and slot.None for any other.
	ends   [2]int32
	grade  joint.Grade
	angled bool
}

// mechanisms is an island's joints, divided by how they are solved.
type mechanisms struct {
	exact, batched []int32
	// load is the greatest of a batched joint, as an acceleration, and meshLoad of one in a mesh.
	load, meshLoad float64

	found, members []int32
	// taken has the colours in use on each body of the mechanism that is being assigned.
	taken map[int32]uint64
}

func (r *runner) dynamic(id int32) bool {
	return id != joint.Ground && r.bodies.Bodies[id].Kind == body.Dynamic
}

func (r *runner) basisOf(j *joint.Joint) basis {
	b := basis{revision: r.JointRevision, ends: [2]int32{slot.None, slot.None}, angled: j.Angled()}
	for k, id := range j.Ends() {
		if id == joint.Ground {
			continue
		}
		if mass := r.bodies.Masses[id]; mass.InvMass > 0 {
			b.ends[k], b.yield, b.turning = id, b.yield+mass.InvMass, b.turning+mass.InvInertia
			b.lightest = max(b.lightest, mass.InvMass)
		}
	}
	b.grade = j.Grade(b.turning)
	return b
}

// beginJoints begins the step for an island's joints, and finds their greatest loads. It reports whether it had to
// assign any anew.
func (r *runner) beginJoints(i *island.Island) (assigned bool) {
	m, joints := &r.mechanisms, r.contacts.Joints.Joints
	m.load, m.meshLoad = 0, 0
	for k, id := range i.Joints {
		r.contacts.Joints.Ahead(i.Joints, k, joint.WithSettings)
		j, given := &joints[id], &r.assignments[id]
		if j.Begin(); given.basis != r.basisOf(j) {
			r.assign(id)
			assigned = true
		}
		if given.method != never {
			strain := j.Strain(float64(given.yield), float64(given.turning))
			if m.load = max(m.load, strain); given.method == always {
				m.meshLoad = max(m.meshLoad, strain)
			}
		}
	}
	return assigned
}

// divideJoints begins an island's joints, and divides them.
func (r *runner) divideJoints(i *island.Island, massRatio float64) {
	m := &r.mechanisms
	if m.exact, m.batched = m.exact[:0], m.batched[:0]; r.beginJoints(i) {
		// One joint can change the method of those whose loads were already counted.
		r.beginJoints(i)
		r.batches.hinges.stale = true
	}
	least := inLargeIslands
	if i.Small() {
		if least = always; massRatio <= tolerance.BatchedRatio {
			least = amongLikeBodies
		}
	}
	for _, id := range i.Joints {
		if r.assignments[id].method >= least {
			m.batched = append(m.batched, id)
		} else {
			m.exact = append(m.exact, id)
		}
	}
	// An impact is solved for all of an island's joints together.
	if m.load, m.meshLoad = math.Sqrt(m.load), math.Sqrt(m.meshLoad); i.Small() && len(m.exact) > 0 {
		m.exact, m.batched = append(m.exact, m.batched...), m.batched[:0]
	}
}

// assign chooses the method for the mechanism that has a joint, and colours its joints in order of age.
func (r *runner) assign(first int32) {
	m, store := &r.mechanisms, r.contacts.Joints
	if m.taken == nil {
		m.taken = map[int32]uint64{}
	}
	busiest := r.findMechanism(first)
	slices.SortFunc(m.found, store.Roster.Compare)
	chosen := never
	if busiest <= mostHinges {
		chosen = r.choose()
	}
	for _, id := range m.found {
		j := &store.Joints[id]
		colour := bits.TrailingZeros64(^(m.taken[j.A] | m.taken[j.B]))
		for _, end := range j.Ends() {
			if chosen != never && r.dynamic(end) {
				m.taken[end] |= 1 << colour
			}
		}
		r.assignments[id] = assignment{r.basisOf(j), chosen, uint8(colour)}
	}
	for _, id := range m.members {
		delete(m.taken, id)
	}
}

// findMechanism lists a mechanism's bodies and joints, and returns the most joints on one body.
func (r *runner) findMechanism(first int32) (busiest int) {
	m, store := &r.mechanisms, r.contacts.Joints
	m.found, m.members = m.found[:0], m.members[:0]
	reach := func(j *joint.Joint) (carrier int32) {
		for _, end := range j.Ends() {
			if !r.dynamic(end) {
				continue
			}
			carrier = end
			if _, known := m.taken[end]; !known {
				m.taken[end], m.members = 0, append(m.members, end)
			}
		}
		return carrier
	}
	reach(&store.Joints[first])
	for next := 0; next < len(m.members); next++ {
		count := 0
		for id := range store.Graph.Edges(m.members[next]) {
			j := &store.Joints[id]
			if r.bodies.Off(j.A) || r.bodies.Off(j.B) { // it does nothing, and what lies beyond is another island's
				continue
			}
			if count++; reach(j) == m.members[next] {
				m.found = append(m.found, id)
			}
		}
		busiest = max(busiest, count)
	}
	return busiest
}

// choose returns the method for the mechanism that was found.
func (r *runner) choose() method {
	m, store := &r.mechanisms, r.contacts.Joints
	grade, heaviest, lightest := joint.Limb, float32(math.MaxFloat32), float32(0)
	for _, id := range m.found {
		grade = min(grade, r.basisOf(&store.Joints[id]).grade)
	}
	for _, id := range m.members {
		heaviest, lightest = min(heaviest, r.bodies.Masses[id].InvMass), max(lightest, r.bodies.Masses[id].InvMass)
	}
	switch few := len(m.found) <= tolerance.BatchedJoints; {
	case grade == joint.Unbatchable || lightest > tolerance.BatchedRatio*heaviest:
		return never
	case few && grade == joint.Limb:
		return amongLikeBodies
	case few:
		return inLargeIslands
	case len(m.found) <= len(m.members):
		return never
	}
	// The oldest joints of a large mesh are tangled already, and building all of it would take many steps' time.
	for count := 0; count < len(m.found); {
		count = min(max(firstProbe, 4*count), len(m.found))
		if r.joints.Build(store, r.bodies, m.found[:count], r.JointRevision); r.joints.Iterative() {
			return always
		}
	}
	return never
}
