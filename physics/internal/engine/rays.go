package engine

import (
	"math"
	"slices"
	"sync/atomic"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/form"
)

// target is what a cast needs of a part. One that casts pass has no layer.
type target struct {
	piece  *form.Piece
	serial uint64
	body   int32
	layer  uint32
}

func (t *target) entry() Entry { return Entry{t.body, t.serial} }

// frame is where a body's shape has its origin, and which way it faces.
type frame struct{ origin, facing geom.Vec }

// frames keeps each part's frame once many rays have been cast since a step. Packed like this they
// stay in the processor's cache, which the bodies do not. A ray's result is the same without them.
type frames struct {
	byPart []frame
	ready  atomic.Bool
	rays   atomic.Int64
}

// partsPerRay is how many parts' frames can be worked out in the time that one ray loses without.
const partsPerRay = 32

func (f *frames) expire() {
	f.ready.Store(false)
	f.rays.Store(0)
}

// framesReady counts a ray. The one goroutine whose ray makes it worth while fills the frames in.
func (w *World) framesReady() bool {
	f := &w.frames
	if !f.ready.Load() && !w.Stepping && f.rays.Add(1) == int64(len(w.targets)/partsPerRay+1) {
		for p := range w.targets {
			if target := &w.targets[p]; target.piece != nil {
				f.byPart[p] = w.frameOf(target.body)
			}
		}
		f.ready.Store(true)
	}
	return f.ready.Load()
}

func (w *World) frameOf(id int32) frame {
	body := &w.Bodies[id]
	state := w.Present(body)
	f := frame{state.Center, geom.Direction(state.Angle)}
	if body.offCentre {
		f.origin = f.origin.Sub(w.pivot(id).Turn(f.facing))
	}
	return f
}

// CastRay is the first hit of Cast for a point. Games cast thousands of these, so it neither sorts
// nor keeps the other hits.
func (w *World) CastRay(from, path geom.Vec, mask uint32) (CastHit, bool) {
	var room [64]int32
	var near [8]struct {
		target
		frame
	}
	first := CastHit{Time: math.Inf(1)}
	stretches, ready := w.stretches(path), w.framesReady()
	way := path.Scale(1 / stretches)
	for stretch := 0.0; stretch < stretches && first.Time*stretches >= stretch; stretch++ {
		for parts := range slices.Chunk(w.search.Crossed(room[:], from.Add(way.Scale(stretch)), way, w.leeway), len(near)) {
			// Read in a short loop of their own, the parts come from memory all at once.
			for i, p := range parts {
				if near[i].target = w.targets[p]; ready {
					near[i].frame = w.frames.byPart[p]
				} else {
					near[i].frame = w.frameOf(near[i].body)
				}
			}
			for i := range parts {
				part := &near[i]
				if part.layer&mask == 0 {
					continue
				}
				time, normal := w.rayAt(part.piece, &part.frame, from, path)
				if time <= 1 && (time < first.Time || time == first.Time && part.serial < first.Body.Serial) {
					first.Body, first.Normal, first.Time = part.entry(), normal.Turn(part.facing), time
				}
			}
		}
	}
	first.Point = from.Add(path.Scale(first.Time))
	return first, first.Time <= 1
}

// rayAt returns when a ray enters a part, and the normal in the part's coordinates. The time is above
// 1 if it does not, or starts inside the body.
func (w *World) rayAt(piece *form.Piece, at *frame, from, path geom.Vec) (time float64, normal geom.Vec) {
	from, path = from.Sub(at.origin).Turn(conjugate(at.facing)), path.Turn(conjugate(at.facing))
	time, normal = piece.Rim.CastRay(from, path)
	pieces := piece.Whole.Pieces
	if len(pieces) == 1 {
		return time, normal
	}
	for i := 0; i < len(pieces) && w.Settings.Boxes; i++ {
		// The one part stands for all pieces.
		if own, ownNormal := pieces[i].Rim.CastRay(from, path); own < time {
			time, normal = own, ownNormal
		}
	}
	if time <= 1 && piece.Whole.Surrounds(from) {
		time = math.Inf(1)
	}
	return time, normal
}
