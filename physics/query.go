package physics

import (
	"iter"
	"math"

	"github.com/scree2d/scree/physics/internal/engine"
)

// QueryPoint yields, oldest first, the bodies on a layer of mask whose real shape holds a point.
//
// Queries see every change at once, without a step. While nothing changes the world, any number of
// goroutines may query it.
func (w *World) QueryPoint(point Vec, mask uint32) iter.Seq[Body] {
	return func(yield func(Body) bool) {
		w.query(Rect{Min: point, Max: point}, mask, func(body Body) bool {
			return !body.info().Form.Holds(body.Pose().Local(point)) || yield(body)
		})
	}
}

// QueryRect yields, oldest first, the bodies on a layer of mask whose Bounds touch an area. Where the
// real shapes count, a body of several pieces has a box for each.
func (w *World) QueryRect(area Rect, mask uint32) iter.Seq[Body] {
	return func(yield func(Body) bool) {
		w.query(area, mask, func(body Body) bool {
			form, pose := body.info().Form, body.Pose()
			touches := body.Bounds().Intersects(area)
			if touches && len(form.Pieces) > 1 && !w.engine.Settings.Boxes {
				touches = false
				for _, piece := range form.Pieces {
					touches = touches || piece.Place(pose).Bounds().Intersects(area)
				}
			}
			return !touches || yield(body)
		})
	}
}

// QueryShape yields, oldest first, the bodies on a layer of mask whose real shape overlaps a shape
// in a pose. A bad shape or pose overlaps nothing.
func (w *World) QueryShape(shape Shape, pose Pose, mask uint32) iter.Seq[Body] {
	return func(yield func(Body) bool) {
		if probe := (engine.Probe{Form: shape.form, Pose: pose}); shape.Err() == nil && checkPose(pose) == nil {
			w.query(probe.Bounds(), mask, func(body Body) bool { return !w.engine.Overlaps(body.entry.Slot, &probe) || yield(body) })
		}
	}
}

// CastHit is where a ray or a moving shape first meets a body.
type CastHit struct {
	_ struct{}

	Body Body
	// Point is on the body, and Normal points out of it.
	Point, Normal Vec
	// Time is the share of the way, from 0 to 1, that was gone until then.
	Time float64
}

// CastRay returns the first body on a layer of mask that the line from one point to another meets.
// It passes sensors, any body that it starts inside, such as the one that shoots it, and the line of
// a chain that it starts on. A body's edge counts, so no ray slips through the seam between two tiles.
func (w *World) CastRay(from, to Vec, mask uint32) (first CastHit, found bool) {
	if path := to.Sub(from); castable(Pose{Position: from}, path) {
		var hit engine.CastHit
		if w.engine.CastRay(&hit, from, path, mask); hit.Time <= 1 {
			return w.castHit(&hit), true
		}
	}
	return CastHit{}, false
}

// CastRayAll is CastRay for every body along the line, nearest first.
func (w *World) CastRayAll(from, to Vec, mask uint32) iter.Seq[CastHit] {
	return func(yield func(CastHit) bool) {
		w.cast(engine.Probe{Pose: Pose{Position: from}}, to.Sub(from), mask, yield)
	}
}

// CastShape returns the first body on a layer of mask that a shape meets when it moves from a pose
// by motion, without turning. It passes sensors, and any body that it starts deep inside. One that
// it starts out touching is met, at time 0, only by moving into it, and it slides over a floor's
// seams as a resting body does: past any face that it cuts by less than a quarter of a pixel.
func (w *World) CastShape(shape Shape, pose Pose, motion Vec, mask uint32) (first CastHit, found bool) {
	for hit := range w.CastShapeAll(shape, pose, motion, mask) {
		return hit, true
	}
	return CastHit{}, false
}

// CastShapeAll is CastShape for every body along the way, nearest first.
func (w *World) CastShapeAll(shape Shape, pose Pose, motion Vec, mask uint32) iter.Seq[CastHit] {
	return func(yield func(CastHit) bool) {
		if shape.Err() == nil {
			w.cast(engine.Probe{Form: shape.form, Pose: pose}, motion, mask, yield)
		}
	}
}

func castable(pose Pose, path Vec) bool {
	return pose.Position.Dot(pose.Position)+path.Dot(path)+math.Abs(pose.Angle) < 1e30
}

func (w *World) castHit(hit *engine.CastHit) CastHit {
	return CastHit{Body: Body{w, hit.Body}, Point: hit.Point, Normal: hit.Normal, Time: hit.Time}
}

func (w *World) cast(probe engine.Probe, path Vec, mask uint32, yield func(CastHit) bool) {
	if castable(probe.Pose, path) {
		w.engine.Cast(probe, path, mask, func(hit engine.CastHit) bool { return !w.engine.Holds(hit.Body) || yield(w.castHit(&hit)) })
	}
}

// query lists the candidates before it visits any, so that a visit may change the world.
func (w *World) query(area Rect, mask uint32, visit func(Body) bool) {
	if !(area.Min.X <= area.Max.X && area.Min.Y <= area.Max.Y) {
		return
	}
	var slots [128]int32
	var room [len(slots)]engine.Entry
	entries := room[:0]
	for _, slot := range w.engine.Near(slots[:0], area, mask) {
		entries = append(entries, w.engine.Entry(slot))
	}
	for _, entry := range entries {
		if body := (Body{w, entry}); !body.gone() && !visit(body) {
			return
		}
	}
}
