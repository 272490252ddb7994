package physics

import (
	"iter"

	"github.com/scree2d/scree/physics/internal/engine"
)

// QueryPoint yields, oldest first, the bodies on a layer of mask whose real shape holds a point.
//
// Queries see every change at once, without a step. While nothing changes the world, any number of
// goroutines may query it.
func (w *World) QueryPoint(point Vec, mask uint32) iter.Seq[Body] {
	return func(yield func(Body) bool) {
		w.query(Rect{Min: point, Max: point}, mask, func(body Body) bool {
			local := body.Pose().Local(point)
			for _, piece := range body.info().Form.Pieces {
				if piece.Contains(local) {
					return yield(body)
				}
			}
			return true
		})
	}
}

// QueryRect yields, oldest first, the bodies on a layer of mask whose Bounds touch an area.
func (w *World) QueryRect(area Rect, mask uint32) iter.Seq[Body] {
	return func(yield func(Body) bool) {
		w.query(area, mask, func(body Body) bool { return !body.Bounds().Intersects(area) || yield(body) })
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
