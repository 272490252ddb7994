package engine

import (
	"math"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/broad"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/narrow"
)

var noContact = kernel.Contact{Gap: kernel.Far, Gap2: kernel.Far}

// examiner makes the contacts that the kernel can't: with walls, round shapes, many corners or a
// wild spin, and under the user's rule. It works about A's anchor.
type examiner struct {
	*lengths
	world        *World
	partA, partB *part
	bodyA, bodyB *Body
	centerB      geom.Vec
	a, b, other  narrow.Polygon
	// reach is the widest gap that gets a contact.
	reach float64
	// Under the user's rule, the two shapes in the world.
	custom           Collider
	convexA, convexB geom.Convex
	// neighbours is the pairs that have the same A.
	neighbours []kernel.Pair
}

// examine returns the contact of two parts for the given motions. Their key is at, or belongs at,
// pairs[index].
func (e *examiner) examine(key broad.Key, pairs []kernel.Pair, index int, motionA, motionB motion) kernel.Contact {
	w := e.world
	idA, idB := key.IDs()
	e.choose(idA, idB)
	wallTurn := 0.0
	if e.partB.wall {
		wallTurn, motionB = motionB.turn, motion{move: w.surfaceMove(e.partB, motionB, e.bodyA.anchor)}
	}
	swing := e.bodyA.swing(motionA.turn) + e.bodyB.swing(motionB.turn) + e.bodyA.arc(wallTurn)
	e.reach = e.margin + swing + taxicab(motionA.move) + taxicab(motionB.move)
	if !e.place(e.bodyA.facing, e.bodyB.facing) {
		return noContact
	}

	path := motionA.move.Sub(motionB.move)
	spinning := swing > e.margin && max(math.Abs(motionA.turn), math.Abs(motionB.turn)) > straightTurn
	var crossing narrow.Crossing
	var found bool
	if spinning {
		crossing, found = e.firstTouch(path, motionA.turn, motionB.turn)
	} else {
		crossing, found = e.plane(path)
	}
	if found && e.custom == nil && (e.partB.wall || e.partB.compound) {
		e.neighbours = withSameA(pairs, index, idA)
		crossing, found = e.exposed(crossing, path)
	}
	normal := crossing.Normal
	reach := e.margin + swing + max(0, -normal.Dot(motionA.move)) + max(0, normal.Dot(motionB.move))
	if !found || crossing.Gap >= reach {
		return noContact
	}

	if e.partB.oneWay {
		// A body that is on its way through is not lifted onto the wall.
		held := index < len(pairs) && keyOf(&pairs[index]) == key && pairs[index].Colour != 0
		if w.passes(e.partB, normal) || !held && crossing.Gap < -e.graze {
			return noContact
		}
	}

	manifold := e.manifold(crossing, path)
	if manifold.Count == 0 {
		return noContact
	}
	if manifold.Count == 2 && wallTurn != 0 && !w.turning() {
		putSoonerFirst(&manifold, wallTurn)
	}
	contact := e.contact(manifold, path.Scale(crossing.Time))
	if spinning {
		straighten(&contact, crossing, path, motionA.turn, motionB.turn)
	} else if float64(contact.Gap2) >= reach {
		contact.Gap2 = kernel.Far
	}
	return contact
}

// putSoonerFirst is for bodies that don't turn. Only their first point is solved, so it is the one
// that a turning wall reaches first.
func putSoonerFirst(manifold *geom.Manifold, wallTurn float64) {
	first, second := &manifold.Points[0], &manifold.Points[1]
	if second.Gap-first.Gap < float64(wallTurn*second.Position.Sub(first.Position).Cross(manifold.Normal)) {
		*first, *second = *second, *first
	}
}

// straighten widens the gaps of bodies that turn far. The solver moves the points in straight lines,
// which are to arrive at the true time.
func straighten(contact *kernel.Contact, crossing narrow.Crossing, path geom.Vec, turnA, turnB float64) {
	back := func(armA, armB float32) float32 {
		return float32(crossing.Time * max(0, float64(float64(armB)*turnB)-float64(float64(armA)*turnA)))
	}
	contact.Gap = max(contact.Gap+back(contact.ArmA, contact.ArmB), min(0, float32(crossing.Gap+float64(crossing.Normal.Dot(path)*crossing.Time))))
	contact.Gap2 += back(contact.ArmA2, contact.ArmB+contact.ArmA2-contact.ArmA)
}

func (e *examiner) choose(a, b int32) {
	w := e.world
	e.partA, e.partB, e.custom = &w.parts[a], &w.parts[b], w.Settings.Custom
	e.bodyA, e.bodyB = &w.Bodies[e.partA.body], &w.Bodies[e.partB.body]
	e.centerB = e.bodyB.anchor.Sub(e.bodyA.anchor)
}

// passes reports whether a wall is one-way, and lets through what meets it along normal.
func (w *World) passes(wall *part, normal geom.Vec) bool {
	return wall.oneWay && normal.Dot(w.Infos[wall.body].OneWay.Unit().Turn(w.Bodies[wall.body].facing)) < oneWayCosine
}

// surfaceMove returns how far a wall's motion moves its surface near a point of the world.
func (w *World) surfaceMove(wall *part, m motion, near geom.Vec) geom.Vec {
	body := &w.Bodies[wall.body]
	offset := near.Sub(body.anchor)
	if m.turn == 0 {
		return m.move
	}
	if !w.Settings.Boxes {
		return m.move.Add(offset.Perp().Scale(m.turn))
	}
	// A box does not turn: its sides move in and out.
	next := w.turnedBounds(wall, geom.Direction(body.anchorAngle+m.turn))
	growth, upper, middle := next.Min.Sub(wall.bounds.Min), next.Max.Sub(wall.bounds.Max), wall.bounds.Center()
	if offset.X > middle.X {
		growth.X = upper.X
	}
	if offset.Y > middle.Y {
		growth.Y = upper.Y
	}
	return m.move.Add(growth)
}

// place turns the two shapes, and reports whether they may be within reach.
func (e *examiner) place(facingA, facingB geom.Vec) bool {
	w := e.world
	if e.custom != nil {
		e.convexA = e.partA.convex().Turn(facingA).Translate(e.bodyA.anchor)
		e.convexB = e.partB.convex().Turn(facingB).Translate(e.bodyB.anchor)
		return true
	}
	// The box of a long slanted wall holds many bodies that are nowhere near it.
	if e.partB.wall && !w.Settings.Boxes && e.partB.piece.Polygon.Beyond(e.centerB.Neg().Turn(conjugate(facingB)), float64(e.bodyA.extent)+e.reach) {
		return false
	}
	e.a, e.b = w.polygon(e.partA, facingA, geom.Vec{}, e.a.Faces), w.polygon(e.partB, facingB, e.centerB, e.b.Faces)
	return true
}

// manifold returns the points as they lie at the time of a crossing, with the gaps of the start.
func (e *examiner) manifold(crossing narrow.Crossing, path geom.Vec) geom.Manifold {
	shift := path.Scale(crossing.Time)
	var manifold geom.Manifold
	if e.custom != nil {
		manifold = e.askRule(shift)
	} else {
		manifold = narrow.Clip(&e.a, &e.b, shift, narrow.Plane{Normal: crossing.Normal, Gap: crossing.Gap + crossing.Normal.Dot(shift)}, e.seamSink)
	}
	for i := range manifold.Points {
		manifold.Points[i].Gap -= manifold.Normal.Dot(shift)
	}
	return manifold
}

// contact turns a manifold that was made with A moved by shift into arms and levers.
func (e *examiner) contact(manifold geom.Manifold, shift geom.Vec) kernel.Contact {
	normal, first := manifold.Normal, manifold.Points[0]
	gripped, gap := first.Position, first.Gap
	contact := kernel.Contact{
		Normal: narrowed(normal), Gap: float32(first.Gap), Gap2: kernel.Far,
		ArmA: float32(first.Position.Sub(shift).Cross(normal)),
	}
	if second := manifold.Points[1]; manifold.Count == 2 {
		if arm := float32(second.Position.Sub(shift).Cross(normal)); arm != contact.ArmA {
			contact.Gap2, contact.ArmA2 = float32(second.Gap), arm
		}
		if second.Gap < e.slack {
			gripped, gap = gripped.Lerp(second.Position, 0.5), float64(0.5*(gap+second.Gap))
		}
	}
	halfGap := float64(0.5 * (gap + normal.Dot(shift)))
	contact.LeverA = float32(gripped.Sub(shift).Dot(normal) + halfGap)
	if !e.partB.wall {
		// The solver sees a wall as a body whose centre is the first point.
		contact.ArmB = float32(first.Position.Sub(e.centerB).Cross(normal))
		contact.LeverB = float32(gripped.Sub(e.centerB).Dot(normal) - halfGap)
	}
	return contact
}
