package engine

import (
	"slices"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/kernel"
)

// EventKind is what happened between two bodies.
type EventKind uint8

// The kinds of event.
const (
	Begin EventKind = iota
	End
	Hit
	Break
	// void is an event that was taken back.
	void
)

// Event is a touch that began or ended, or a blow.
type Event struct {
	A, B   Entry
	Point  geom.Vec
	Normal kernel.Vec
	Speed  float32
	Kind   EventKind
	// Joint is the serial of one that broke.
	Joint uint64
}

func (w *World) beginTouch(pair *kernel.Pair, speed float32) {
	pair.Touching = true
	w.touching++
	if w.countTouch(pair, 1) == 1 {
		w.tell(Begin, pair, speed)
	}
}

func (w *World) endTouch(pair *kernel.Pair) {
	pair.Touching = false
	w.touching--
	if w.countTouch(pair, -1) == 0 {
		w.tell(End, pair, 0)
	}
}

// countTouch changes, and returns, at how many pairs of parts two bodies touch.
func (w *World) countTouch(pair *kernel.Pair, change int32) int32 {
	if (w.marks[pair.A]|w.marks[pair.B])&compoundMark == 0 {
		return max(change, 0)
	}
	key := unordered(w.owners[pair.A], w.owners[pair.B])
	count := w.touches[key] + change
	if w.touches[key] = count; count == 0 {
		delete(w.touches, key)
	}
	return count
}

func (w *World) tell(kind EventKind, pair *kernel.Pair, speed float32) {
	a, b := w.owners[pair.A], w.owners[pair.B]
	if w.mergeEvent(kind, pair, speed) {
		return
	}
	w.Events = appendZero(w.Events)
	event := &w.Events[len(w.Events)-1]
	*event = Event{Kind: kind, A: w.Entry(a), B: w.Entry(b)}
	if kind != End {
		arm := pair.ArmA
		if pair.Gap2-pair.Gap < w.kernelLengths.Slack {
			arm = (pair.ArmA + pair.ArmA2) / 2
		}
		event.Point, event.Normal, event.Speed = w.Bodies[a].Center.Add(pointOnA(pair, arm)), pair.Normal, speed
	}
	if w.marks[pair.A]&sensorMark != 0 {
		event.A, event.B, event.Normal = event.B, event.A, narrowed(widened(event.Normal).Neg())
	}
}

// topic is what an event is about.
type topic struct {
	bodies [2]uint64
	sensor bool
	kind   EventKind
}

// mergeEvent keeps the parts of a body from showing in its events. Within a step, a touch that ends
// at one part and begins at another has gone on, and of two bodies' hits only the fastest counts. It
// reports whether the event is not to be told.
func (w *World) mergeEvent(kind EventKind, pair *kernel.Pair, speed float32) bool {
	marks := w.marks[pair.A] | w.marks[pair.B]
	if marks&(compoundMark|goneMark) == 0 && (kind != Begin || len(w.told) == 0) {
		return false
	}
	a, b := w.Bodies[w.owners[pair.A]].Serial, w.Bodies[w.owners[pair.B]].Serial
	about := topic{[2]uint64{min(a, b), max(a, b)}, marks&sensorMark != 0, kind}
	if kind == Begin {
		about.kind = End
	}
	index, found := w.told[about]
	if found && kind == Hit && speed <= w.Events[index].Speed {
		return true
	}
	if found {
		w.Events[index].Kind = void
		delete(w.told, about)
	}
	if kind != Begin {
		w.told[about] = len(w.Events)
	}
	w.anyVoid = w.anyVoid || found
	return found && kind == Begin
}

// closeEvents ends a step's events.
func (w *World) closeEvents() {
	if w.anyVoid {
		w.Events = slices.DeleteFunc(w.Events, func(e Event) bool { return e.Kind == void })
	}
	clear(w.told)
	w.anyVoid = false
}
