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

// Near returns, oldest first and in the memory of ids, the bodies on a layer of mask that may reach into an area.
func (w *World) Near(ids []int32, area geom.Rect, mask uint32) []int32 {
	ids = w.search.Touching(ids, area.Grow(w.leeway))
	for i, p := range ids {
		ids[i] = w.owners[p]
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

// seenFrom returns where a probe is, and where it faces, in a frame's coordinates.
func (p *Probe) seenFrom(at frame) (position, facing geom.Vec) {
	back := conjugate(at.facing)
	return p.Pose.Position.Sub(at.origin).Turn(back), geom.Direction(p.Pose.Angle).Turn(back)
}

// Overlaps reports whether a body's real shape shares more than a boundary with a probe's.
func (w *World) Overlaps(id int32, probe *Probe) bool {
	var room [16]narrow.Face
	position, turn := probe.seenFrom(w.frameOf(id))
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
	stretches := w.stretches(path)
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
			if int(met.ID) >= len(w.parts) || w.targets[met.ID].layer&mask == 0 {
				continue
			}
			if hit := w.castAt(&w.targets[met.ID], &probe, path); hit.Time <= 1 {
				hits = keepFirst(hits, given, hit)
			}
		}
		if !giveBefore(stretch / stretches) {
			return
		}
	}
	giveBefore(math.Inf(1))
}

// stretches returns in how many parts a path is best searched.
func (w *World) stretches(path geom.Vec) float64 {
	const most = 256
	if cell := w.search.CellSize(); cell > 0 && taxicab(path) > 4*cell {
		return min(math.Ceil(taxicab(path)/(4*cell)), most)
	}
	return 1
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

// castAt casts a probe at one part. The time is negative if a shape starts inside.
func (w *World) castAt(target *target, probe *Probe, path geom.Vec) CastHit {
	at := w.frameOf(target.body)
	if probe.Form == nil {
		time, normal := w.rayAt(target.piece, &at, probe.Pose.Position, path)
		return CastHit{target.entry(), probe.Pose.Position.Add(path.Scale(time)), normal.Turn(at.facing), time}
	}
	position, turn := probe.seenFrom(at)
	local := path.Turn(conjugate(at.facing))
	first := w.castAtPiece(target.piece, probe, position, turn, local)
	if w.Settings.Boxes {
		// The one part stands for all pieces.
		for i, pieces := 1, target.piece.Whole.Pieces; i < len(pieces); i++ {
			first = first.Sooner(w.castAtPiece(&pieces[i], probe, position, turn, local))
		}
	}
	return CastHit{target.entry(), first.Point.Turn(at.facing).Add(at.origin), first.Normal.Turn(at.facing), first.Time}
}

func (w *World) castAtPiece(piece *form.Piece, probe *Probe, position, turn, path geom.Vec) narrow.Impact {
	var room [16]narrow.Face
	first := narrow.Impact{Time: math.Inf(1)}
	for i := range probe.Form.Pieces {
		own := &probe.Form.Pieces[i]
		placed := own.Polygon.Placed(turn, position, room[:])
		if !narrow.Skims(&placed, &piece.Polygon, path, min(w.graze, own.Core/4)) {
			first = first.Sooner(narrow.Cast(&placed, &piece.Polygon, path, w.margin))
		}
	}
	// To lie across one line of a chain is not to be inside the chain.
	if first.Time < 0 && piece.IsLine() {
		first.Time = math.Inf(1)
	}
	return first
}
