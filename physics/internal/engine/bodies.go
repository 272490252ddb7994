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

// Body is what every step needs of a body. It fills three cache lines, and a query reads the first.
type Body struct {
	State
	// Serial is never used twice.
	Serial        uint64
	Kind          Kind
	Alive, Asleep bool
	turns         bool
	// moving is whether its contacts were made for a motion, and disturbed that they are out of date.
	moving, disturbed bool
	// driven is whether anything but the world's gravity acts on it in flight.
	driven bool
	// offCentre is whether its centre is not its shape's origin.
	offCentre bool

	// Start is the state when the last step began.
	Start State
	// The anchor is the pose for which the body's contacts were made. It follows the body only
	// when that has moved by more than stillness, so a resting heap makes no contacts anew.
	anchor, facing geom.Vec
	anchorAngle    float64
	expected       motion
	// reach is the furthest that a corner is from the centre, and extent that any point is. core is
	// the least of its parts'.
	reach, extent, core float32
	firstPart           int32
}

// Info is what a body was given.
type Info struct {
	Form    *form.Form
	Data    any
	Density float64
	// Friction and Restitution are negative where the world's apply.
	Friction, Restitution              float64
	Layer, Mask                        uint32
	NoTurning, Sensor                  bool
	Damping, SpinDamping, GravityScale float64
	// These two are for walls.
	SurfaceSpeed float64
	OneWay       geom.Vec

	kept
}

// kept is what outlasts a new definition.
type kept struct {
	force  geom.Vec
	torque float64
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
	w.Pieces += len(info.Form.Pieces)
	w.Bodies[id] = Body{State: State{Velocity: velocity, Spin: spin}, Serial: w.lastSerial, Kind: kind, Alive: true, firstPart: none}
	// Until its load is known, a body gets the most substeps.
	w.Infos[id], w.nodes[id] = info, node{parent: id, tier: uint8(solver.Tiers - 1)}
	entry := Entry{id, w.lastSerial}
	w.order = append(w.order, entry)
	w.enlist(id)
	w.weigh(id)
	w.place(id, pose)
	w.shapeParts(id)
	return entry
}

// enlist counts a body among those of its kind, and discharge takes it and its parts out.
func (w *World) enlist(id int32) {
	switch w.Bodies[id].Kind {
	case Dynamic:
		w.nodes[id].dynamic = true
		w.awake++
	case Kinematic:
		w.kinematics = append(w.kinematics, id)
	}
	w.regroup = true
}

func (w *World) discharge(id int32) {
	w.wake(id)
	w.dropParts(id)
	switch w.Bodies[id].Kind {
	case Dynamic:
		w.nodes[id].dynamic = false
		w.awake--
	case Kinematic:
		w.kinematics = slices.DeleteFunc(w.kinematics, func(other int32) bool { return other == id })
	}
	w.regroup, w.split = true, true
}

// Redefine changes anything about a body. It keeps the contacts that still apply.
func (w *World) Redefine(id int32, kind Kind, info Info, pose geom.Pose, velocity geom.Vec, spin float64) {
	body, old := &w.Bodies[id], w.Infos[id]
	samePose := pose == w.Pose(id, &body.State)
	stays := samePose && info.Form == old.Form && kind == body.Kind
	if kind != body.Kind || info.Sensor != old.Sensor {
		w.discharge(id)
		body.Kind = kind
		w.enlist(id)
	}
	w.Pieces += len(info.Form.Pieces) - len(old.Form.Pieces)
	info.kept, w.regroup = old.kept, true
	w.Infos[id], body.Velocity, body.Spin = info, velocity, spin
	w.weigh(id)
	if stays {
		w.shapeParts(id)
	} else {
		w.SetPose(id, pose)
	}
	w.Infos[id].hasTarget = old.hasTarget && samePose && kind == Kinematic
	if info.Layer != old.Layer || info.Mask != old.Mask {
		w.meetAnew(id)
	}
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
	w.removeJointsOf(id)
	w.discharge(id)
	w.Pieces -= len(w.Infos[id].Form.Pieces)
	w.Bodies[id].Alive, w.Infos[id] = false, Info{}
	w.bodySlots.release(id)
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
	node := &w.nodes[id]
	node.invMass, node.layer, node.mask = material.InvMass, info.Layer, info.Mask
	body.driven = body.Kind == Dynamic && info.drives()
}

func (w *World) turning() bool { return w.Settings.Turning && !w.Settings.Boxes }

// pivot returns the point that a body turns about, in its own coordinates.
func (w *World) pivot(id int32) geom.Vec {
	if w.Bodies[id].Kind == Dynamic {
		return w.Infos[id].Form.Centroid
	}
	return geom.Vec{}
}

// Present returns a body's state as the user is to see it: within a step, as that began.
func (w *World) Present(body *Body) *State {
	if w.Stepping {
		return &body.Start
	}
	return &body.State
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
	w.wakeJointed(id)
	for p := w.Bodies[id].firstPart; p != none; p = w.parts[p].next {
		w.marks[p] |= placedMark
	}
}

// disturb has a body's contacts made anew in the next step.
func (w *World) disturb(id int32) {
	w.Bodies[id].disturbed = true
	w.wake(id)
}
