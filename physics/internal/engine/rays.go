package engine

import (
	"math"
	"math/bits"
	"sync/atomic"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/form"
	"github.com/scree2d/scree/physics/internal/kernel"
)

// target is what a cast needs of a part, in one cache line. One that casts pass has no layer.
type target struct {
	piece  *form.Piece
	serial uint64
	body   int32
	layer  uint32
	// frame holds only while the frames are ready.
	frame frame
	// extent is a little more than any point of the body is from the frame's origin.
	extent float64
}

func (t *target) entry() Entry { return Entry{t.body, t.serial} }

// frame is where a body's shape has its origin, and which way it faces.
type frame struct{ origin, facing geom.Vec }

// frames says whether the targets have their frames and the search its discs, which they get when many
// rays are cast between two steps. A ray's result is the same without them.
type frames struct {
	begun, ready atomic.Bool
	// rays counts up to many, and expected is set if it got there before the last step.
	rays     atomic.Int64
	expected bool
}

// manyRays is how many rays lose as much time without the frames as it takes to work them out.
func (w *World) manyRays() int64 { return int64(len(w.targets)/16 + 1) }

func (w *World) expireFrames() {
	f := &w.frames
	f.begun.Store(false)
	f.ready.Store(false)
	f.expected = f.rays.Swap(0) >= w.manyRays()
}

// framesReady counts a ray. The one goroutine whose ray makes it worth while fills the frames in.
func (w *World) framesReady() bool {
	f, many := &w.frames, w.manyRays()
	if !w.Stepping && f.rays.Load() < many && (f.rays.Add(1) >= many || f.expected) && !f.begun.Swap(true) {
		for p := range w.targets {
			if target := &w.targets[p]; target.piece != nil {
				target.frame = w.frameOf(target.body)
			}
		}
		w.search.DrawDiscs(w.leeway, func(p int32) (geom.Vec, float64) { return w.targets[p].frame.origin, w.targets[p].extent })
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

// CastRay is the first hit of Cast for a point: its Time is above 1 if there is none. Games cast
// thousands of these, so it neither sorts nor keeps the other hits.
func (w *World) CastRay(first *CastHit, from, path geom.Vec, mask uint32) {
	var room [64]int32
	first.Time = math.Inf(1)
	stretches, ready := w.stretches(path), w.framesReady()
	way := path.Scale(1 / stretches)
	for stretch := 0.0; stretch < stretches && first.Time*stretches >= stretch; stretch++ {
		parts := w.onLayers(w.search.Crossed(room[:], from.Add(way.Scale(stretch)), way, w.leeway, ready), mask)
		for ; len(parts) > 0; parts = parts[min(len(parts), rayBatch):] {
			w.tryRay(first, parts[:min(len(parts), rayBatch)], from, path, ready)
		}
	}
	first.Point = from.Add(path.Scale(first.Time))
}

// onLayers keeps the parts that are on a layer of mask. Read in this short loop, their targets come
// from memory all at once.
func (w *World) onLayers(parts []int32, mask uint32) []int32 {
	kept := 0
	for _, p := range parts {
		parts[kept] = p
		kept += kernel.Bit(w.targets[p].layer&mask != 0)
	}
	return parts[:kept]
}

const rayBatch = 8

// tryRay puts the first hit on a few parts in first, if it is sooner. No branch waits for a part's
// result until all are in, so the processor works on several at once.
func (w *World) tryRay(first *CastHit, parts []int32, from, path geom.Vec, ready bool) {
	// No time is negative, so they compare as their bits do.
	var times [rayBatch]uint64
	var normals [rayBatch]geom.Vec
	soonest, ties := math.Float64bits(first.Time), uint(0)
	for i, p := range parts {
		target := &w.targets[p]
		at := &target.frame
		if !ready {
			at = new(w.frameOf(target.body))
		}
		time, normal := w.rayAt(target.piece, at, from, path)
		times[i], normals[i] = math.Float64bits(time), normal.Turn(at.facing)
		soonest = min(soonest, times[i])
	}
	for i, time := range times[:len(parts)] {
		ties |= uint(kernel.Bit(time == soonest)) << i
	}
	for time := math.Float64frombits(soonest); ties != 0 && time <= 1; ties &= ties - 1 {
		i := bits.TrailingZeros(ties)
		if target := &w.targets[parts[i]]; time < first.Time || target.serial < first.Body.Serial {
			first.Body, first.Normal, first.Time = target.entry(), normals[i], time
		}
	}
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
