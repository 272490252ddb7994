package engine

import (
	"maps"
	"slices"
	"unsafe"

	"github.com/scree2d/scree/physics/internal/broad"
	"github.com/scree2d/scree/physics/internal/kernel"
)

// Snapshot is a world's state at one moment.
type Snapshot struct {
	state  state
	boxes  broad.Boxes
	events []Event
}

func (s *slots) clone() slots { return slots{slices.Clone(s.free), slices.Clone(s.released), s.used} }

func (s *state) clone() state {
	c := *s
	c.Bodies, c.Infos, c.nodes, c.materials = slices.Clone(s.Bodies), slices.Clone(s.Infos), slices.Clone(s.nodes), slices.Clone(s.materials)
	c.bodySlots, c.order, c.kinematics = s.bodySlots.clone(), slices.Clone(s.order), slices.Clone(s.kinematics)
	c.parts, c.placings, c.marks = slices.Clone(s.parts), slices.Clone(s.placings), slices.Clone(s.marks)
	c.owners, c.partSlots, c.hulls = slices.Clone(s.owners), s.partSlots.clone(), slices.Clip(s.hulls)
	c.targets = slices.Clone(s.targets)
	c.pairs, c.touches = slices.Clone(s.pairs), maps.Clone(s.touches)
	c.joints, c.apart, c.forced = slices.Clone(s.joints), maps.Clone(s.apart), slices.Clone(s.forced)
	return c
}

// Snapshot copies the world's state.
func (w *World) Snapshot() Snapshot {
	return Snapshot{w.clone(), w.search.Clone(), slices.Clone(w.Events)}
}

// Restore takes the world back to a snapshot. Serials go on from where they are.
func (w *World) Restore(s *Snapshot) {
	w.state, w.search.Boxes, w.Events = s.state.clone(), s.boxes.Clone(), slices.Clone(s.events)
	clear(w.hullIndex)
	w.arranged = false
	w.equip()
}

func bytesOf[T any](list []T) int {
	var element T
	return len(list) * int(unsafe.Sizeof(element))
}

// Size returns about how many bytes the snapshot holds on to.
func (s *Snapshot) Size() int {
	c := &s.state
	return bytesOf(c.Bodies) + bytesOf(c.Infos) + bytesOf(c.nodes) + bytesOf(c.materials) + bytesOf(c.order) +
		bytesOf(c.parts) + bytesOf(c.placings) + bytesOf(c.targets) + bytesOf(c.pairs) + bytesOf(c.joints) + bytesOf(s.events) +
		len(c.parts)*2*int(unsafe.Sizeof(kernel.Box{}))
}
