package engine

import (
	"math"
	"slices"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/broad"
	"github.com/scree2d/scree/physics/internal/form"
	"github.com/scree2d/scree/physics/internal/narrow"
)

// Nothing in this file changes the world, so any number of queries may run at once.

// Near appends to ids, oldest first, the bodies on a layer of mask that may reach into an area.
func (w *World) Near(ids []int32, area geom.Rect, mask uint32) []int32 {
	ids = w.search.Touching(ids, area.Grow(w.leeway))
	for i, p := range ids {
		ids[i] = w.parts[p].body
	}
	ids = slices.DeleteFunc(ids, func(id int32) bool { return w.nodes[id].layer&mask == 0 })
	slices.SortFunc(ids, func(a, b int32) int { return int(w.Bodies[a].Serial - w.Bodies[b].Serial) })
	return slices.Compact(ids)
}

// Probe is a shape in a place, or with a nil Form a point.
type Probe struct {
	Form *form.Form
	Pose geom.Pose
}

// Bounds returns the box round the probe.
func (p *Probe) Bounds() geom.Rect {
	if p.Form == nil {
		return geom.Rect{Min: p.Pose.Position, Max: p.Pose.Position}
	}
	return p.Form.Bounds(geom.Direction(p.Pose.Angle)).Translate(p.Pose.Position)
}

func conjugate(facing geom.Vec) geom.Vec { return geom.V(facing.X, -facing.Y) }

// seenFrom returns where a probe is, and where it faces, in the coordinates of a part's piece.
func (w *World) seenFrom(part *part, probe *Probe, facing geom.Vec) (position, turn geom.Vec) {
	position = probe.Pose.Position.Sub(w.Bodies[part.body].Center).Turn(conjugate(facing)).Add(part.pivot)
	return position, geom.Direction(probe.Pose.Angle).Turn(conjugate(facing))
}

// Overlaps reports whether a body's real shape shares more than a boundary with a probe's.
func (w *World) Overlaps(id int32, probe *Probe) bool {
	var room [16]narrow.Face
	body := &w.Bodies[id]
	position, turn := w.seenFrom(&w.parts[body.firstPart], probe, body.facingNow())
	for i := range probe.Form.Pieces {
		placed := probe.Form.Pieces[i].Polygon.Placed(turn, position, room[:])
		for j := range w.Infos[id].Form.Pieces {
			if narrow.Separate(&placed, &w.Infos[id].Form.Pieces[j].Polygon, geom.Vec{}).Gap < 0 {
				return true
			}
		}
	}
	return false
}

// CastHit is where a moving probe first meets a body.
type CastHit struct {
	Body          Entry
	Point, Normal geom.Vec
	Time          float64
}

// Cast yields, nearest first, the bodies on a layer of mask that a probe meets along a path. It
// goes a stretch at a time, so that a long path costs little if the first hit is near.
func (w *World) Cast(probe Probe, path geom.Vec, mask uint32, yield func(CastHit) bool) {
	const mostStretches = 256
	stretches := 1.0
	if cell := w.search.CellSize(); cell > 0 && taxicab(path) > 4*cell {
		stretches = min(math.Ceil(taxicab(path)/(4*cell)), mostStretches)
	}
	var metRoom [24]broad.Meeting
	var hitRoom [8]CastHit
	bounds, hits, given := probe.Bounds().Grow(w.leeway), hitRoom[:0], 0
	// A hit is certain to be the next once every box that the probe meets sooner has been tried.
	giveBefore := func(time float64) bool {
		for ; given < len(hits) && hits[given].Time < time; given++ {
			if hits[given].Time >= 0 && !yield(hits[given]) {
				return false
			}
		}
		return true
	}
	for stretch := 1.0; stretch <= stretches; stretch++ {
		area := swept(bounds, path.Scale((stretch-1)/stretches), path.Scale(1/stretches), 0)
		for _, met := range w.search.Along(metRoom[:0], bounds, path, area) {
			// A body's pieces are all tried before any counts, in case the probe starts inside one.
			if met.Time > 0 && !giveBefore(min(met.Time, stretch/stretches)) {
				return
			}
			// The caller may have changed the world meanwhile.
			if int(met.ID) >= len(w.parts) || w.marks[met.ID]&(goneMark|sensorMark) != 0 || w.parts[met.ID].layer&mask == 0 {
				continue
			}
			if hit, found := w.castAt(&w.parts[met.ID], &probe, path); found {
				hits = keepFirst(hits, given, hit)
			}
		}
		if !giveBefore(stretch / stretches) {
			return
		}
	}
	giveBefore(math.Inf(1))
}

// keepFirst puts a hit in its place among hits[given:], unless its body was hit sooner.
func keepFirst(hits []CastHit, given int, hit CastHit) []CastHit {
	if i := slices.IndexFunc(hits, func(other CastHit) bool { return other.Body == hit.Body }); i >= 0 {
		if i < given || hits[i].Time <= hit.Time {
			return hits
		}
		hits = slices.Delete(hits, i, i+1)
	}
	hits = append(hits, hit)
	for i := len(hits) - 1; i > given; i-- {
		if before := hits[i-1]; before.Time < hit.Time || before.Time == hit.Time && before.Body.Serial < hit.Body.Serial {
			break
		}
		hits[i], hits[i-1] = hits[i-1], hit
	}
	return hits
}

// castAt casts a probe at one part. The time is negative if the probe starts inside.
func (w *World) castAt(part *part, probe *Probe, path geom.Vec) (hit CastHit, found bool) {
	body := &w.Bodies[part.body]
	facing := body.facingNow()
	position, turn := w.seenFrom(part, probe, facing)
	local := path.Turn(conjugate(facing))
	first := w.castAtPiece(&part.piece.Polygon, probe, position, turn, local)
	if w.Settings.Boxes {
		// The one part stands for all pieces.
		for _, piece := range w.Infos[part.body].Form.Pieces[1:] {
			first = first.Sooner(w.castAtPiece(&piece.Polygon, probe, position, turn, local))
		}
	}
	if first.Time > 1 {
		return CastHit{}, false
	}
	return CastHit{w.Entry(part.body), first.Point.Sub(part.pivot).Turn(facing).Add(body.Center), first.Normal.Turn(facing), first.Time}, true
}

func (w *World) castAtPiece(piece *narrow.Polygon, probe *Probe, position, turn, path geom.Vec) narrow.Impact {
	if probe.Form == nil {
		return piece.CastRay(position, path)
	}
	var room [16]narrow.Face
	first := narrow.Impact{Time: math.Inf(1)}
	for i := range probe.Form.Pieces {
		placed := probe.Form.Pieces[i].Polygon.Placed(turn, position, room[:])
		first = first.Sooner(narrow.Cast(&placed, piece, path, w.margin))
	}
	return first
}
