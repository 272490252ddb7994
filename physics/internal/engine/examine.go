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
		// Only the first point will be solved, so it is the one that the wall reaches first.
		first, second := &manifold.Points[0], &manifold.Points[1]
		if second.Gap-first.Gap < float64(wallTurn*second.Position.Sub(first.Position).Cross(normal)) {
			*first, *second = *second, *first
		}
	}
	contact := e.contact(manifold, path.Scale(crossing.Time))
	if spinning {
		// The solver moves the points in straight lines, which are to arrive at the true time.
		back := func(armA, armB float32) float32 {
			return float32(crossing.Time * max(0, float64(float64(armB)*motionB.turn)-float64(float64(armA)*motionA.turn)))
		}
		contact.Gap = max(contact.Gap+back(contact.ArmA, contact.ArmB), min(0, float32(crossing.Gap+float64(normal.Dot(path)*crossing.Time))))
		contact.Gap2 += back(contact.ArmA2, contact.ArmB+contact.ArmA2-contact.ArmA)
	} else if float64(contact.Gap2) >= reach {
		contact.Gap2 = kernel.Far
	}
	return contact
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

// probe returns the widest plane with A moved by shift.
func (e *examiner) probe(shift geom.Vec) narrow.Plane {
	if e.custom == nil {
		return narrow.Separate(&e.a, &e.b, shift)
	}
	if manifold := e.askRule(shift); manifold.Count > 0 {
		return narrow.Plane{Normal: manifold.Normal, Gap: manifold.Gap()}
	}
	return narrow.Plane{Normal: geom.V(0, -1), Gap: kernel.Far}
}

// askRule returns the user's manifold about A's anchor, or an empty one if it makes no sense.
func (e *examiner) askRule(shift geom.Vec) geom.Manifold {
	manifold, found := e.custom.Collide(e.convexA.Translate(shift), e.convexB, e.reach)
	manifold.Normal = manifold.Normal.Unit()
	if !found || manifold.Count < 1 || manifold.Count > 2 || !(manifold.Normal.Len() > 0.5) {
		return geom.Manifold{}
	}
	for i := range manifold.Count {
		point := &manifold.Points[i]
		point.Position = point.Position.Sub(e.bodyA.anchor)
		if !(math.Abs(point.Gap)+taxicab(point.Position) < 1e9) {
			return geom.Manifold{}
		}
	}
	if manifold.Count == 2 && manifold.Points[1].Gap < manifold.Points[0].Gap {
		manifold.Points[0], manifold.Points[1] = manifold.Points[1], manifold.Points[0]
	}
	return manifold
}

// plane picks the plane that is to keep the shapes apart while A moves along path, as the kernel
// does: one that stays clear if there is one, or else the one through which A enters.
func (e *examiner) plane(path geom.Vec) (narrow.Crossing, bool) {
	widest := narrow.Crossing{Plane: e.probe(geom.Vec{})}
	closing := -widest.Normal.Dot(path)
	if widest.Gap-closing >= e.graze || closing < e.graze/4 || widest.Gap < -e.graze {
		return widest, true
	}
	crossing := narrow.Approach(e.probe, path, widest, 0)
	if crossing.Hit && e.a.Radius+e.b.Radius == 0 && e.custom == nil {
		if grazing := narrow.Approach(e.probe, path, crossing, -e.graze); !grazing.Hit {
			return grazing, e.skims(grazing, path)
		}
	}
	if end := crossing.Gap + crossing.Normal.Dot(path); !crossing.Hit && end < e.graze {
		// The path ends so close to the plane that the solver might push. Another may be clear by more.
		if last := e.probe(path); last.Gap > end+float64(e.touch/100) {
			crossing = narrow.Crossing{Plane: narrow.Plane{Normal: last.Normal, Gap: last.Gap - last.Normal.Dot(path)}, Time: 1}
		}
	}
	return crossing, crossing.Hit || crossing.Time == 0 || e.skims(crossing, path)
}

// skims reports whether a plane that the path stays clear of is worth a contact: if A slides along
// it, or is about to land on it. Any other would stop a body that is turned aside for no reason.
func (e *examiner) skims(plane narrow.Crossing, path geom.Vec) bool {
	return plane.Gap >= -e.graze && plane.Gap+plane.Normal.Dot(path) < e.margin
}

// firstTouch is plane for shapes that turn far. It advances by what the gap certainly allows, and
// leaves the shapes turned as they are at the time that it returns.
func (e *examiner) firstTouch(path geom.Vec, turnA, turnB float64) (narrow.Crossing, bool) {
	const most = 64
	spin := float64(math.Abs(turnA)*float64(e.bodyA.reach)) + float64(math.Abs(turnB)*float64(e.bodyB.reach))
	time := 0.0
	for attempt := 0; ; attempt++ {
		plane := e.probe(path.Scale(time))
		closing := -plane.Normal.Dot(path)
		if plane.Gap < e.graze || attempt == most {
			plane.Gap += float64(closing * time)
			return narrow.Crossing{Plane: plane, Time: time, Hit: true}, true
		}
		if closing+spin <= 0 {
			return narrow.Crossing{}, false
		}
		time += plane.Gap / (closing + spin)
		if time > 1 || !e.place(geom.Direction(e.bodyA.anchorAngle+float64(turnA*time)), geom.Direction(e.bodyB.anchorAngle+float64(turnB*time))) {
			return narrow.Crossing{}, false
		}
	}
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
