package engine

import (
	"cmp"
	"math"
	"slices"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/form"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/solver"
)

// Kind is how a body moves. A wall is a body that is not dynamic.
type Kind uint8

// The kinds of body.
const (
	Dynamic Kind = iota
	Static
	Kinematic
)

// State is where a body is and how it moves. Center is the centre of mass, or a wall's origin.
type State struct {
	Center, Velocity geom.Vec
	Angle, Spin      float64
}

// motion is how far a body moves and turns in a step.
type motion struct {
	move geom.Vec
	turn float64
}

// Body is what every step needs of a body.
type Body struct {
	State
	// Start is the state when the last step began.
	Start State
	// The anchor is the pose for which the body's contacts were made. It follows the body only
	// when that has moved by more than stillness, so a resting heap makes no contacts anew.
	anchor, facing geom.Vec
	anchorAngle    float64
	expected       motion
	// reach is the furthest that a corner is from the centre, and extent that any point is.
	reach, extent float64
	// Serial is never used twice.
	Serial    uint64
	firstPart int32
	// core is the least of its parts'.
	core          float32
	Kind          Kind
	Alive, Asleep bool
	turns         bool
	// moving is whether its contacts were made for a motion, and disturbed that they are out of date.
	moving, disturbed bool
	calmSteps         uint8
}

// Info is what a body was given.
type Info struct {
	Form    *form.Form
	Data    any
	Density float64
	// Friction and Restitution are negative where the world's apply.
	Friction, Restitution float64
	Layer, Mask           uint32
	NoTurning             bool

	// The pose last given is kept, so that it reads back exactly until the body moves.
	position, center geom.Vec
	angle            float64
	target           geom.Pose
	hasTarget        bool
}

// Entry names a body for as long as it lives, and never another.
type Entry struct {
	Slot   int32
	Serial uint64
}

// slots hands out indices. A released one is reused only after the pairs have let go of it.
type slots struct {
	free, released []int32
	used           int
}

func (s *slots) take(length int) (slot int32, isNew bool) {
	s.used++
	if last := len(s.free) - 1; last >= 0 {
		slot, s.free = s.free[last], s.free[:last]
		return slot, false
	}
	return int32(length), true
}

func (s *slots) release(slot int32) { s.used, s.released = s.used-1, append(s.released, slot) }

func (s *slots) recycle() { s.free, s.released = append(s.free, s.released...), s.released[:0] }

// Add makes a body.
func (w *World) Add(kind Kind, info Info, pose geom.Pose, velocity geom.Vec, spin float64) Entry {
	id, isNew := w.bodySlots.take(len(w.Bodies))
	if isNew {
		w.Bodies, w.Infos = appendZero(w.Bodies), appendZero(w.Infos)
		w.nodes, w.materials = appendZero(w.nodes), appendZero(w.materials)
	}
	w.lastSerial++
	w.Bodies[id] = Body{State: State{Velocity: velocity, Spin: spin}, Serial: w.lastSerial, Kind: kind, Alive: true, firstPart: none}
	// Until its load is known, a body gets the most substeps.
	w.Infos[id], w.nodes[id] = info, node{parent: id, tier: uint8(solver.Tiers - 1), dynamic: kind == Dynamic, layer: info.Layer, mask: info.Mask}
	entry := Entry{id, w.lastSerial}
	w.order = append(w.order, entry)
	switch kind {
	case Dynamic:
		w.awake++
	case Kinematic:
		w.kinematics = append(w.kinematics, id)
	}
	w.weigh(id)
	w.place(id, pose)
	w.shapeParts(id)
	w.regroup = true
	return entry
}

// appendZero grows by doubling, which leaves less garbage than append's quarters.
func appendZero[T any](list []T) []T {
	if len(list) == cap(list) {
		list = slices.Grow(list, len(list)+1)
	}
	return list[:len(list)+1]
}

// Remove ends a body. Its touches end in the next step.
func (w *World) Remove(id int32) {
	body := &w.Bodies[id]
	w.dropParts(id)
	switch {
	case body.Kind == Dynamic && !body.Asleep:
		w.awake--
	case body.Kind == Kinematic:
		w.kinematics = slices.DeleteFunc(w.kinematics, func(other int32) bool { return other == id })
	}
	body.Alive, body.Asleep, w.nodes[id].dynamic, w.Infos[id] = false, false, false, Info{}
	w.bodySlots.release(id)
	w.regroup, w.split, w.idle = true, true, false
	if len(w.order) > 2*w.bodySlots.used+16 {
		w.order = slices.DeleteFunc(w.order, func(entry Entry) bool { return !w.Holds(entry) })
	}
}

// Holds reports whether the entry's body lives.
func (w *World) Holds(entry Entry) bool {
	return int(entry.Slot) < len(w.Bodies) && w.Bodies[entry.Slot].Serial == entry.Serial && w.Bodies[entry.Slot].Alive
}

// Entry returns the entry of the body in a slot.
func (w *World) Entry(id int32) Entry { return Entry{id, w.Bodies[id].Serial} }

// Entries yields the bodies that live now, oldest first. The world may change between two.
func (w *World) Entries(yield func(Entry) bool) {
	for i, last := 0, w.lastSerial; i < len(w.order) && w.order[i].Serial <= last; {
		entry := w.order[i]
		if w.Holds(entry) && !yield(entry) {
			return
		}
		if i < len(w.order) && w.order[i] == entry {
			i++
			continue
		}
		i, _ = slices.BinarySearchFunc(w.order, entry.Serial+1, func(e Entry, serial uint64) int { return cmp.Compare(e.Serial, serial) })
	}
}

// weigh works out what follows from a body's Info and the world's settings.
func (w *World) weigh(id int32) {
	body, info, material := &w.Bodies[id], &w.Infos[id], &w.materials[id]
	friction, restitution := info.Friction, info.Restitution
	if friction < 0 {
		friction = w.Settings.Friction
	}
	if restitution < 0 {
		restitution = w.Settings.Restitution
	}
	*material = kernel.Material{Grip: float32(math.Sqrt(friction)), Restitution: float32(restitution)}
	body.turns = body.Kind == Kinematic || body.Kind == Dynamic && w.turning() && !info.NoTurning
	if body.Kind == Dynamic {
		material.InvMass = float32(1 / (info.Density * info.Form.Area))
		if body.turns {
			material.InvInertia = float32(1 / (info.Density * info.Form.Inertia))
		}
	}
	w.nodes[id].invMass = material.InvMass
}

func (w *World) turning() bool { return w.Settings.Turning && !w.Settings.Boxes }

// pivot returns the point that a body turns about, in its own coordinates.
func (w *World) pivot(id int32) geom.Vec {
	if w.Bodies[id].Kind == Dynamic {
		return w.Infos[id].Form.Centroid
	}
	return geom.Vec{}
}

// Pose returns a body's pose in one of its states.
func (w *World) Pose(id int32, in *State) geom.Pose {
	info := &w.Infos[id]
	if in.Center == info.center && in.Angle == info.angle {
		return geom.Pose{Position: info.position, Angle: in.Angle}
	}
	if pivot := w.pivot(id); pivot != (geom.Vec{}) {
		return geom.Pose{Position: in.Center.Sub(pivot.Rotate(in.Angle)), Angle: in.Angle}
	}
	return geom.Pose{Position: in.Center, Angle: in.Angle}
}

func (w *World) place(id int32, pose geom.Pose) {
	body, info := &w.Bodies[id], &w.Infos[id]
	body.Center, body.Angle = pose.Apply(w.pivot(id)), pose.Angle
	body.Start = body.State
	info.position, info.center, info.angle, info.hasTarget = pose.Position, body.Center, pose.Angle, false
}

// SetPose puts a body somewhere without passing the places between.
func (w *World) SetPose(id int32, pose geom.Pose) {
	w.place(id, pose)
	w.shapeParts(id)
	for p := w.Bodies[id].firstPart; p != none; p = w.parts[p].next {
		w.marks[p] |= placedMark
	}
}

// SetVelocity sets how a body moves, in place of any target.
func (w *World) SetVelocity(id int32, velocity geom.Vec, spin float64) {
	w.wake(id)
	w.Bodies[id].Velocity, w.Bodies[id].Spin, w.Infos[id].hasTarget = velocity, spin, false
}

// ApplyImpulse changes a dynamic body's momentum and angular momentum.
func (w *World) ApplyImpulse(id int32, impulse geom.Vec, angular float64) {
	body, info := &w.Bodies[id], &w.Infos[id]
	w.wake(id)
	body.Velocity = body.Velocity.Add(impulse.Scale(1 / (info.Density * info.Form.Area)))
	if body.turns {
		body.Spin += angular / (info.Density * info.Form.Inertia)
	}
	body.limitSpeed()
}

func (s *State) limitSpeed() {
	if squared := s.Velocity.Dot(s.Velocity); squared > MaxSpeed*MaxSpeed {
		s.Velocity = s.Velocity.Scale((MaxSpeed - 1) / math.Sqrt(squared))
	}
	if math.Abs(s.Spin) > MaxSpin {
		s.Spin = math.Copysign(MaxSpin, s.Spin)
	}
}

// MoveTo has a kinematic body travel to a pose in the next step.
func (w *World) MoveTo(id int32, pose geom.Pose) {
	w.Infos[id].target, w.Infos[id].hasTarget, w.idle = pose, true, false
}

func (w *World) aimKinematics(length float64) {
	for _, id := range w.kinematics {
		if body, info := &w.Bodies[id], &w.Infos[id]; info.hasTarget {
			turn := math.Remainder(info.target.Angle-body.Angle, 2*math.Pi)
			body.Velocity, body.Spin = info.target.Position.Sub(body.Center).Scale(1/length), turn/length
			// Whole turns are added now, so that the pose before the step is close to the one after.
			body.Angle = info.target.Angle - turn
		}
	}
}

func (w *World) landKinematics() {
	for _, id := range w.kinematics {
		if body, info := &w.Bodies[id], &w.Infos[id]; info.hasTarget {
			body.State, info.hasTarget = State{Center: info.target.Position, Angle: info.target.Angle}, false
		}
	}
}

// disturb has a body's contacts made anew in the next step.
func (w *World) disturb(id int32) {
	w.Bodies[id].disturbed = true
	w.wake(id)
}
