package engine

import (
	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/kernel"
)

// Contact is two bodies that touch.
type Contact struct {
	A, B     Entry
	Manifold geom.Manifold
	Force    float64
}

// Contacts yields the pairs of parts that touch.
func (w *World) Contacts(yield func(Contact) bool) {
	for i := 0; i < len(w.pairs); i++ { // the loop may step the world
		if pair := &w.pairs[i]; w.touchesNow(pair) && !yield(w.contact(pair, false)) {
			return
		}
	}
}

// ContactsOf appends a body's contacts to list, with the body as A.
func (w *World) ContactsOf(list []Contact, id int32) []Contact {
	var room [64]int32
	for p := w.Bodies[id].firstPart; p != none; p = w.parts[p].next {
		for _, other := range w.search.Touching(room[:], w.search.Box(p).Grow(2*w.leeway)) {
			index, found := findPair(w.pairs, w.search.Key(p, other))
			if !found || !w.touchesNow(&w.pairs[index]) {
				continue
			}
			contact := w.contact(&w.pairs[index], false)
			if contact.A.Slot != id {
				contact.A, contact.B, contact.Manifold.Normal = contact.B, contact.A, contact.Manifold.Normal.Neg()
			}
			list = append(list, contact)
		}
	}
	return list
}

// touchesNow leaves out the pairs with a part that was removed or put elsewhere since the step.
func (w *World) touchesNow(pair *kernel.Pair) bool {
	return pair.Touching && (w.marks[pair.A]|w.marks[pair.B])&(goneMark|placedMark) == 0
}

// contact carries a pair's contact from the anchors to where the bodies are now, or leaves it there.
func (w *World) contact(pair *kernel.Pair, atAnchors bool) Contact {
	idA, idB := w.parts[pair.A].body, w.parts[pair.B].body
	a, b, normal := &w.Bodies[idA], &w.Bodies[idB], widened(pair.Normal)
	var motionA, motionB motion
	if !atAnchors {
		motionA, motionB = a.actual(), b.actual()
	}
	contact := Contact{
		A: w.Entry(idA), B: w.Entry(idB), Manifold: geom.Manifold{Normal: normal},
	}
	if softness := w.softness(pair); softness > 0 {
		contact.Force = float64(pair.Force+pair.Force2) / softness
	}
	for i, point := range [...]struct{ gap, arm float32 }{{pair.Gap, pair.ArmA}, {pair.Gap2, pair.ArmA2}} {
		offset := pointOnA(pair, point.arm)
		moveA := motionA.move.Add(offset.Perp().Scale(motionA.turn))
		gap := float64(point.gap) + normal.Dot(moveA.Sub(w.surfaceMove(&w.parts[pair.B], motionB, a.anchor.Add(offset))))
		if i == 0 || gap < w.releaseGap {
			contact.Manifold.Points[i] = geom.ManifoldPoint{Position: a.anchor.Add(motionA.move).Add(offset).Sub(normal.Scale(gap / 2)), Gap: gap}
			contact.Manifold.Count++
		}
	}
	return contact
}

// SetFilter sets what may veto contacts, or nil.
func (w *World) SetFilter(filter func(Contact) bool) {
	w.filter = filter
	for _, entry := range w.order {
		if w.Holds(entry) {
			w.disturb(entry.Slot)
		}
	}
	for i := range w.pairs {
		w.pairs[i].Vetoed = false
	}
}

// askFilter puts every contact of a body that is awake before the user's filter.
func (w *World) askFilter() {
	if w.filter == nil {
		return
	}
	for i := range w.pairs {
		pair := &w.pairs[i]
		a, b := &w.Bodies[w.owners[pair.A]], &w.Bodies[w.owners[pair.B]]
		if (w.marks[pair.A]|w.marks[pair.B])&sensorMark != 0 || a.Asleep && (b.Asleep || b.Kind == Static) && w.marks[pair.B]&staleMark == 0 {
			continue
		}
		pair.Vetoed = pair.Gap < kernel.Far && !w.filter(w.contact(pair, true))
		w.settle(pair)
	}
}

// BodyOf returns the body that a part belongs to.
func (w *World) BodyOf(part int32) Entry { return w.Entry(w.parts[part].body) }
