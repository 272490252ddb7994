package engine

import (
	"math"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/broad"
	"github.com/scree2d/scree/physics/internal/form"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/narrow"
)

const none = -1

// part is a convex piece of a body or, under the box rules, the box round all of them.
type part struct {
	// bounds is about the body's anchor, at the anchor's angle.
	bounds geom.Rect
	piece  *form.Piece
	// pivot is the body's centre in the piece's coordinates.
	pivot      geom.Vec
	body, next int32
	// core is the radius of a circle that fits in the part.
	core                           float32
	wall, compound, sensor, oneWay bool
}

// mark is what the pass over all pairs needs to know of a part.
type mark uint8

const (
	// staleMark is on a part whose contacts are to be made anew in this step.
	staleMark mark = 1 << iota
	// hullessMark and spinnerMark each keep a part's pairs from the kernel.
	hullessMark
	spinnerMark
	// goneMark is on a part that was removed.
	goneMark
	// placedMark is on a part that was put somewhere since the last step.
	placedMark
	wallMark
	sensorMark
	compoundMark

	lastingMarks = hullessMark | wallMark | sensorMark | compoundMark
)

// A pair's A is its dynamic and simpler part, so that one part's pairs with all the pieces of a
// floor lie side by side in the sorted list.
const (
	simpleRank broad.Rank = iota
	compoundRank
	sensorRank
)

// shapeParts fits a body's parts to its form, its pose and the rule. Parts that stay as many keep
// their pairs.
func (w *World) shapeParts(id int32) {
	body, pieces := &w.Bodies[id], w.Infos[id].Form.Pieces
	want, have := len(pieces), 0
	if w.Settings.Boxes {
		want = 1
	}
	for p := body.firstPart; p != none; p = w.parts[p].next {
		have++
	}
	if have != want {
		w.dropParts(id)
		w.newParts(id, want)
	}

	body.anchor, body.anchorAngle, body.facing = body.Center, body.Angle, geom.Direction(body.Angle)
	body.reach, body.extent, body.core = 0, 0, math.MaxFloat32
	pivot := w.pivot(id)
	body.offCentre = pivot != geom.Vec{}
	for _, piece := range pieces {
		for i := range piece.Len() {
			distance := piece.Corner(i).Sub(pivot).Len()
			body.reach, body.extent = max(body.reach, float32(distance)), max(body.extent, float32(distance+piece.Radius()))
		}
	}
	for i, p := 0, body.firstPart; p != none; i, p = i+1, w.parts[p].next {
		part := &w.parts[p]
		part.piece, part.pivot, part.oneWay = &pieces[i], pivot, part.wall && w.Infos[id].OneWay != geom.Vec{}
		w.targets[p] = target{
			piece: part.piece, serial: body.Serial, body: id, layer: w.Infos[id].Layer * uint32(kernel.Bit(!part.sensor)),
			frame: w.frameOf(id), extent: 1.001 * (float64(body.extent) + pivot.Len()),
		}
		part.bounds, part.core = w.turnedBounds(part, body.facing), float32(part.piece.Core)
		if size := part.bounds.Size(); w.Settings.Boxes {
			part.core = float32(min(size.X, size.Y) / 2)
		}
		body.core = min(body.core, part.core)
		w.giveHull(p)
		w.search.Set(p, part.bounds.Translate(body.anchor).Grow(w.boxMargin+w.boxPadding))
	}
	w.disturb(id)
}

func (w *World) newParts(id int32, count int) {
	body, rank := &w.Bodies[id], simpleRank
	marks, sensor := hullessMark, w.Infos[id].Sensor
	if count > 1 {
		rank, marks = compoundRank, marks|compoundMark
	}
	if body.Kind != Dynamic {
		rank, marks = broad.Wall, marks|wallMark
	}
	if sensor {
		rank, marks = sensorRank, marks|sensorMark
	}
	for range count {
		p, isNew := w.partSlots.take(len(w.parts))
		if isNew {
			w.parts, w.placings = appendZero(w.parts), appendZero(w.placings)
			w.owners, w.marks = appendZero(w.owners), appendZero(w.marks)
			w.targets = appendZero(w.targets)
		}
		w.parts[p] = part{body: id, next: body.firstPart, wall: body.Kind != Dynamic, compound: count > 1, sensor: sensor}
		body.firstPart, w.owners[p], w.marks[p] = p, id, marks
		w.search.Add(p, rank)
	}
}

func (w *World) dropParts(id int32) {
	for p := w.Bodies[id].firstPart; p != none; p = w.parts[p].next {
		w.search.Remove(p)
		w.partSlots.release(p)
		w.marks[p], w.targets[p] = w.marks[p]|goneMark|hullessMark, target{}
	}
	w.Bodies[id].firstPart = none
}

// convex returns a part's piece about its body's centre, unturned.
func (p *part) convex() geom.Convex { return p.piece.Translate(p.pivot.Neg()) }

// turnedBounds returns a part's bounds about its body's centre, if the body faced a direction.
func (w *World) turnedBounds(part *part, facing geom.Vec) geom.Rect {
	if w.Settings.Boxes {
		return w.Infos[part.body].Form.Bounds(facing).Translate(part.pivot.Turn(facing).Neg())
	}
	return part.convex().Turn(facing).Bounds()
}

// polygon returns a part about its body's centre, facing a direction, in the memory of faces.
func (w *World) polygon(part *part, facing, center geom.Vec, faces []narrow.Face) narrow.Polygon {
	if w.Settings.Boxes {
		return narrow.OfBox(part.bounds.Translate(center), faces)
	}
	return part.piece.Polygon.Placed(facing, center.Sub(part.pivot.Turn(facing)), faces)
}

// giveHull lets the kernel handle a part if it can. Parts of one shape share a hull.
func (w *World) giveHull(p int32) {
	part := &w.parts[p]
	var room [kernel.MaxCorners]narrow.Face
	polygon := w.polygon(part, geom.V(1, 0), geom.Vec{}, room[:])
	w.marks[p] |= hullessMark
	if part.wall || part.sensor || polygon.Radius > 0 || len(polygon.Faces) > kernel.MaxCorners || float64(w.Bodies[part.body].reach) > w.hullReach {
		return
	}
	var hull kernel.Hull
	for i := range kernel.MaxCorners {
		face := polygon.Faces[0]
		if i < len(polygon.Faces) {
			face = polygon.Faces[i]
		}
		hull.Corners[i], hull.Normals[i] = narrowed(face.Corner), narrowed(face.Normal)
	}
	if len(w.hulls) > 2*len(w.parts)+64 {
		w.dropUnusedHulls()
	}
	w.placings[p].Hull, w.placings[p].Corners, w.marks[p] = w.internHull(&hull), int32(len(polygon.Faces)), w.marks[p]&^hullessMark
}

// internHull only ever appends to the hulls, so snapshots can share them.
func (w *World) internHull(hull *kernel.Hull) int32 {
	index, known := w.hullIndex[*hull]
	if !known {
		index = int32(len(w.hulls))
		w.hulls, w.hullIndex[*hull] = append(w.hulls, *hull), index
	}
	return index
}

func (w *World) dropUnusedHulls() {
	old := w.hulls
	w.hulls = nil
	clear(w.hullIndex)
	for p := range w.placings {
		if w.marks[p]&hullessMark == 0 {
			w.placings[p].Hull = w.internHull(&old[w.placings[p].Hull])
		}
	}
}

func narrowed(v geom.Vec) kernel.Vec { return kernel.Vec{X: float32(v.X), Y: float32(v.Y)} }

func widened(v kernel.Vec) geom.Vec { return geom.Vec{X: float64(v.X), Y: float64(v.Y)} }

// meets reports whether two parts may collide now.
func (w *World) meets(a, b int32) bool {
	if w.thinning > 0 {
		inPlay := func(p, other int32) bool {
			return !w.search.Aside(p) || w.marks[p]&(wallMark|sensorMark) == 0 && w.marks[other]&(wallMark|sensorMark) != 0
		}
		return inPlay(a, b) && inPlay(b, a) && w.allowed(a, b)
	}
	return w.allowed(a, b)
}

// allowed reports whether the user lets two parts collide.
func (w *World) allowed(a, b int32) bool {
	bodyA, bodyB := w.owners[a], w.owners[b]
	nodeA, nodeB := &w.nodes[bodyA], &w.nodes[bodyB]
	switch {
	case bodyA == bodyB || nodeA.layer&nodeB.mask == 0 || nodeB.layer&nodeA.mask == 0:
		return false
	case (w.marks[a]|w.marks[b])&sensorMark != 0:
		if w.marks[a]&w.marks[b]&sensorMark != 0 || w.Bodies[bodyA].Kind == Static && w.Bodies[bodyB].Kind == Static {
			return false
		}
	}
	return nodeA.joints == 0 || nodeB.joints == 0 || w.apart[unordered(bodyA, bodyB)] == 0
}

func unordered(a, b int32) [2]int32 { return [2]int32{min(a, b), max(a, b)} }

// meetAnew has a body's pairs found and filtered afresh.
func (w *World) meetAnew(id int32) {
	for p := w.Bodies[id].firstPart; p != none; p = w.parts[p].next {
		w.search.Forget(p)
	}
	w.refilter = true
	w.disturb(id)
}
