package engine

import (
	"slices"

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
	for i := 0; i < len(w.pairs); i++ {
		if pair := &w.pairs[i]; w.touchesNow(pair) && !yield(w.contact(pair)) {
			return
		}
	}
}

// ContactsOf appends a body's contacts to list, with the body as A.
func (w *World) ContactsOf(list []Contact, id int32) []Contact {
	var room [32]int32
	for p := w.Bodies[id].firstPart; p != none; p = w.parts[p].next {
		near := w.search.Touching(room[:0], w.search.Box(p).Grow(2*boxSlack))
		slices.Sort(near)
		for _, other := range near {
			index, found := findPair(w.pairs, w.search.Key(p, other))
			if !found || !w.touchesNow(&w.pairs[index]) {
				continue
			}
			contact := w.contact(&w.pairs[index])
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
	return pair.Touching != 0 && (w.marks[pair.A]|w.marks[pair.B])&(goneMark|placedMark) == 0
}

// contact carries a pair's contact from the anchors to where the bodies are now.
func (w *World) contact(pair *kernel.Pair) Contact {
	idA, idB := w.parts[pair.A].body, w.parts[pair.B].body
	a, b, normal := &w.Bodies[idA], &w.Bodies[idB], widened(pair.Normal)
	motionA, motionB := a.actual(), b.actual()
	contact := Contact{
		A: w.Entry(idA), B: w.Entry(idB), Manifold: geom.Manifold{Normal: normal},
		Force: float64(pair.Force+pair.Force2) / float64(w.materials[idA].InvMass+w.materials[idB].InvMass),
	}
	for i, point := range [...]struct{ gap, arm float32 }{{pair.Gap, pair.ArmA}, {pair.Gap2, pair.ArmA2}} {
		offset := pointOnA(pair, point.arm)
		moveA := motionA.move.Add(offset.Perp().Scale(motionA.turn))
		gap := float64(point.gap) + normal.Dot(moveA.Sub(w.surfaceMove(&w.parts[pair.B], motionB, a.anchor.Add(offset))))
		if i == 0 || gap < releaseGap {
			contact.Manifold.Points[i] = geom.ManifoldPoint{Position: a.Center.Add(offset).Sub(normal.Scale(gap / 2)), Gap: gap}
			contact.Manifold.Count++
		}
	}
	return contact
}

// Near appends to ids, oldest first, the bodies on a layer of mask that may reach into an area. It
// changes nothing, so many may run at once.
func (w *World) Near(ids []int32, area geom.Rect, mask uint32) []int32 {
	ids = w.search.Touching(ids, area.Grow(boxSlack))
	for i, p := range ids {
		ids[i] = w.parts[p].body
	}
	ids = slices.DeleteFunc(ids, func(id int32) bool { return w.nodes[id].layer&mask == 0 })
	slices.SortFunc(ids, func(a, b int32) int { return int(w.Bodies[a].Serial - w.Bodies[b].Serial) })
	return slices.Compact(ids)
}

// BodyOf returns the body that a part belongs to.
func (w *World) BodyOf(part int32) Entry { return w.Entry(w.parts[part].body) }
