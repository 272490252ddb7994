package engine

import (
	"math"
	"slices"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/narrow"
)

// guardWalls is the last word on walls: whatever struck or squeezed a body, the middle of each of
// its parts ends the step on the side of every wall where it began. Only positions change.
func (w *World) guardWalls() {
	s := &w.sweeping
	suspect := func(index int32) {
		if pair := &w.pairs[index]; w.marks[pair.B]&wallMark != 0 && !w.keptClear(&w.parts[pair.A], &w.parts[pair.B]) {
			s.suspects = append(s.suspects, w.owners[pair.A])
		}
	}
	for _, index := range w.stale.single {
		suspect(index)
	}
	// A body that lay still has kept its contacts, but a crowd may have begun to press it in.
	for i := range w.first.walls {
		link := &w.first.walls[i].link
		if body := &w.Bodies[link.a]; !body.moving && taxicab(body.actual().move) > w.stillness {
			suspect(link.pair)
		}
	}
	slices.Sort(s.suspects)
	for _, id := range slices.Compact(s.suspects) {
		body := &w.Bodies[id]
		// Between a moving wall and a still one, the still one wins. The body slides along the
		// first still walls that it meets, and stops dead at the last.
		moved := w.guardBody(body, true, true)
		for pass := 0; pass < 3 && w.guardBody(body, false, pass < 2); pass++ {
			moved = true
		}
		if moved {
			w.coverPath(body)
		}
	}
}

// keptClear is the quick test: whether a part's middle began and ended well in front of one face.
func (w *World) keptClear(part, wall *part) bool {
	body, wallBody := &w.Bodies[part.body], &w.Bodies[wall.body]
	if w.Settings.Boxes {
		room := float64(part.core / 2)
		return !swept(geom.Rect{}, body.anchor.Add(part.bounds.Center()), body.actual().move, room).Intersects(w.pathBox(wall))
	}
	from, to := body.anchor, body.Center
	if part.compound {
		from, to = from.Add(w.middle(part, body.facing)), to.Add(w.middle(part, body.facingNow()))
	}
	from, to = from.Sub(wallBody.anchor).Turn(conjugate(wallBody.facing)), to.Sub(wallBody.Center).Turn(conjugate(w.sweeping.facingOf(wallBody)))
	clearance := wall.piece.Polygon.Radius + float64(part.core/2)
	for _, face := range wall.piece.Polygon.Faces {
		if from.Sub(face.Corner).Dot(face.Normal) > clearance && to.Sub(face.Corner).Dot(face.Normal) > clearance {
			return true
		}
	}
	return false
}

// facingOf remembers the last few directions, since thousands of pairs ask for those of a few walls.
func (s *sweeping) facingOf(wall *Body) geom.Vec {
	known := &s.facings[wall.Serial%uint64(len(s.facings))]
	if known.angle != wall.Angle || known.facing == (geom.Vec{}) {
		known.angle, known.facing = wall.Angle, geom.Direction(wall.Angle)
	}
	return known.facing
}

// blocks reports whether a wall stops a part.
func (w *World) blocks(p, wall int32) bool {
	key := w.search.Key(p, wall)
	index, found := findPair(w.pairs[:w.sweeping.sorted], key)
	return w.meets(p, wall) && (w.marks[p]|w.marks[wall])&sensorMark == 0 && (!found || !w.pairs[index].Vetoed) &&
		!slices.Contains(w.sweeping.vetoed, key)
}

// onItsWayThrough reports whether a part began the step inside a one-way wall that does not hold it.
// The examiner has the wall in place.
func (w *World) onItsWayThrough(p, wall int32) bool {
	if index, found := findPair(w.pairs[:w.sweeping.sorted], w.search.Key(p, wall)); found && w.pairs[index].Colour != 0 {
		return false
	}
	e, part := &w.threads[0].examiner, &w.parts[p]
	facing := w.Bodies[part.body].facing
	e.other = w.polygon(part, facing, w.middle(part, facing).Neg(), e.other.Faces)
	return narrow.Separate(&e.other, &e.b, geom.Vec{}).Gap < -w.graze
}

// guardBody moves a body back out of the first moving, or still, wall that one of its middles
// entered, and reports whether there was one.
func (w *World) guardBody(body *Body, moving, slide bool) bool {
	s, e := &w.sweeping, &w.threads[0].examiner
	firstTime, correction := math.Inf(1), geom.Vec{}
	endFacing := body.facingNow()
	for p := body.firstPart; p != none; p = w.parts[p].next {
		part := &w.parts[p]
		from, to := body.anchor.Add(w.middle(part, body.facing)), body.Center.Add(w.middle(part, endFacing))
		s.near = w.search.InPlay(s.near, w.pathBox(part), func(other int32) bool { return w.marks[other]&wallMark != 0 })
		for _, other := range s.near {
			wall := &w.parts[other]
			wallBody := &w.Bodies[wall.body]
			if wallBody.moving != moving || !w.blocks(p, other) {
				continue
			}
			// The path as the wall sees it, from its anchor.
			wallMotion := wallBody.actual()
			if w.Settings.Boxes {
				wallMotion = motion{move: w.surfaceMove(wall, wallMotion, from)}
			}
			end := to.Sub(wallBody.anchor).Sub(wallMotion.move).Rotate(-wallMotion.turn)
			path := end.Sub(from.Sub(wallBody.anchor))

			e.partB, e.a = wall, narrow.OfPoint(geom.Vec{}, 0, e.a.Faces)
			e.b = w.polygon(wall, wallBody.facing, wallBody.anchor.Sub(from), e.b.Faces)
			time, back := e.entry(path, float64(part.core)/2, slide)
			if time < firstTime && (!wall.oneWay || !w.onItsWayThrough(p, other)) {
				firstTime, correction = time, back.Rotate(wallMotion.turn)
			}
		}
	}
	body.Center = body.Center.Add(correction)
	return firstTime <= 1
}

// entry returns when the point a, on its path, comes closer to b than clearance or than it began,
// and the move that takes the path's end back. The time is infinite if it does not.
func (e *examiner) entry(path geom.Vec, clearance float64, slide bool) (time float64, back geom.Vec) {
	tolerance := float64(e.touch / 100)
	probe := func(shift geom.Vec) narrow.Plane { return narrow.Distance(&e.a, &e.b, shift) }
	start := probe(geom.Vec{})
	clearance = min(clearance, start.Gap)
	crossing := narrow.Approach(probe, path, narrow.Crossing{Plane: start}, clearance-tolerance)
	if start.Gap <= 0 || !crossing.Hit || e.world.passes(e.partB, crossing.Normal) {
		return math.Inf(1), geom.Vec{}
	}
	if slide {
		return crossing.Time, crossing.Normal.Scale(clearance - crossing.Gap - crossing.Normal.Dot(path))
	}
	return crossing.Time, path.Scale(crossing.Time - 1).Add(crossing.Normal.Scale(tolerance))
}
