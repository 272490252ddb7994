// Package event turns what happened between pieces into events between bodies, in the order of time.
package event

import (
	"cmp"
	"slices"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/body"
	"github.com/scree2d/scree/physics/internal/contact"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/shape"
	"github.com/scree2d/scree/physics/internal/slot"
)

// Kind is what happened between two bodies.
type Kind uint8

// The kinds of event.
const (
	Begin = Kind(contact.Begin)
	End   = Kind(contact.End)
	Hit   = Kind(contact.Hit)
	Break = Hit + 1
	// void is an event that was taken back.
	void = Break + 1
)

// Event is a touch that began or ended, an impact, or a joint that broke.
type Event struct {
	A, B, Joint slot.Entry
	Point       geom.Vec
	Normal      kernel.Vec
	Impulse     float64
	Speed       float32
	// Time is the share of its step that had gone by.
	Time  float32
	Parts [2]int32
	Kind  Kind
	// Step is the lowest byte of its step's number.
	Step uint8
}

// Contents is all that a Log remembers.
type Contents struct {
	Events []Event
	// Touching counts the pairs of pieces that touch, and touches those between two parties of which one
	// has several.
	Touching int
	touches  map[parties]int32
	// departed has what the events may still need of bodies that were removed, by their keys.
	departed map[uint64]Departed `wire:"-"`
	// former has the shapes that bodies had until they were changed.
	former map[moment]*shape.Shape `wire:"-"`
	// retiled has the cells whose sensors were replaced since the last step.
	retiled map[party]bool
}

// party is what an event is told of: a body, or one of its parts that reports apart from it.
type party struct {
	key uint64
	// part is slot.None for the body.
	part int32
}

// parties has the older first.
type parties [2]party

// Copy returns a copy in another's memory.
func (c *Contents) Copy(old Contents) Contents {
	d := *c
	d.Events, d.touches, d.departed = slot.Copy(old.Events, c.Events), slot.CopyMap(old.touches, c.touches), slot.CopyMap(old.departed, c.departed)
	d.former, d.retiled = slot.CopyMap(old.former, c.former), slot.CopyMap(old.retiled, c.retiled)
	return d
}

// Log is a world's events.
type Log struct {
	Contents
	queue []queued
	// told has the index of those of this step's events that a later one may make void.
	told    map[topic]int
	anyVoid bool
}

// queued has the first keys of its notice at hand, for the sort.
type queued struct {
	time   float64
	key    uint64
	order  int
	notice *contact.Notice
}

// topic is what an event is about.
type topic struct {
	parties parties
	sensor  bool
	kind    Kind
}

// New returns an empty log.
func New() *Log {
	return &Log{told: map[topic]int{}, Contents: Contents{
		touches: map[parties]int32{}, departed: map[uint64]Departed{}, former: map[moment]*shape.Shape{}, retiled: map[party]bool{},
	}}
}

// Take queues some notices, which must stay as they are until Publish.
func (l *Log) Take(notices []contact.Notice) {
	for i := range notices {
		l.queue = append(l.queue, queued{notices[i].Time, notices[i].Keys[0], len(l.queue), &notices[i]})
	}
}

// Publish makes the events of a step that has ended.
func (l *Log) Publish(bodies *body.Store, step uint64) {
	slices.SortFunc(l.queue, func(x, y queued) int {
		switch {
		case x.time < y.time || x.time == y.time && x.key < y.key:
			return -1
		case x.time != y.time || x.key != y.key:
			return 1
		}
		return cmp.Or(cmp.Compare(x.notice.Keys[1], y.notice.Keys[1]), x.order-y.order)
	})
	first := len(l.Events)
	l.Events = slices.Grow(l.Events, len(l.queue))
	for _, each := range l.queue {
		if n := each.notice; l.count(n) && !l.merge(n) {
			l.tell(n, bodies, step)
		}
	}
	if l.anyVoid {
		l.Events = l.Events[:first+len(slices.DeleteFunc(l.Events[first:], func(e Event) bool { return e.Kind == void }))]
	}
	clear(l.told)
	clear(l.retiled)
	l.queue, l.anyVoid = l.queue[:0], false
}

func partiesOf(n *contact.Notice) parties {
	both := parties{{n.A.Key(), slot.None}, {n.B.Key(), slot.None}}
	for i, apart := range n.Apart {
		if apart {
			both[i].part = n.Parts[i]
		}
	}
	if both[0].key > both[1].key {
		return parties{both[1], both[0]}
	}
	return both
}

// count keeps account of the touches, and reports whether the notice is news of the two parties too.
func (l *Log) count(n *contact.Notice) bool {
	if n.Change == contact.Hit {
		return true
	}
	change := int32(2*kernel.Bit(n.Change == contact.Begin) - 1)
	if l.Touching += int(change); !n.Compound {
		return true
	}
	key := partiesOf(n)
	count := l.touches[key] + change
	if l.touches[key] = count; count == 0 {
		delete(l.touches, key)
	}
	return count == max(change, 0)
}

// merge keeps pieces and slices from showing in events. Within a step, a touch that ends and begins again has
// gone on, and of two bodies' hits only the fastest is told, with the impulse of all. It reports whether the
// notice is not to be told.
func (l *Log) merge(n *contact.Notice) bool {
	kind := Kind(n.Change)
	if !n.Compound && !n.Recurring && !n.Sensor && (kind != Begin || len(l.told) == 0) {
		return false
	}
	about := topic{partiesOf(n), n.Sensor, kind}
	if kind == Begin {
		about.kind = End
	}
	index, found := l.told[about]
	if found && kind == Begin && (l.retiled[about.parties[0]] || l.retiled[about.parties[1]]) {
		delete(l.told, about)
		return false
	}
	if found && kind == Hit {
		if n.Impulse += l.Events[index].Impulse; n.Speed <= l.Events[index].Speed {
			l.Events[index].Impulse = n.Impulse
			return true
		}
	}
	if found {
		l.Events[index].Kind, l.anyVoid = void, true
		delete(l.told, about)
	}
	if kind != Begin {
		l.told[about] = len(l.Events)
	}
	return found && kind == Begin
}

func (l *Log) tell(n *contact.Notice, bodies *body.Store, step uint64) {
	l.Events = slot.Extend(l.Events)
	event := &l.Events[len(l.Events)-1]
	*event = Event{Kind: Kind(n.Change), A: n.A, B: n.B, Parts: n.Parts, Impulse: n.Impulse, Step: uint8(step)}
	if event.Kind != End {
		event.Time = float32(max(0, min(n.Time/bodies.Step, 1)))
		a := &bodies.Bodies[n.A.Slot]
		event.Point, event.Normal, event.Speed = a.Center.Add(n.Offset.Wide().Rotate(a.Angle-n.Angle)), n.Normal, n.Speed
	}
}
