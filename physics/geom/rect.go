package geom

// Rect is a level box: one whose sides are parallel to the axes.
type Rect struct{ Min, Max Vec }

// Center returns the middle of r.
func (r Rect) Center() Vec { return r.Min.Add(r.Max).Scale(0.5) }

// Size returns the width and height of r.
func (r Rect) Size() Vec { return r.Max.Sub(r.Min) }

// Translate returns r moved by offset.
func (r Rect) Translate(offset Vec) Rect { return Rect{r.Min.Add(offset), r.Max.Add(offset)} }

// Grow returns r with each side moved outwards by margin.
func (r Rect) Grow(margin float64) Rect {
	margin = float64(margin) // a caller's product is not to be fused with the sums
	return Rect{Vec{r.Min.X - margin, r.Min.Y - margin}, Vec{r.Max.X + margin, r.Max.Y + margin}}
}

// Union returns the smallest Rect that holds r and s.
func (r Rect) Union(s Rect) Rect {
	return Rect{
		Vec{min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)},
		Vec{max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y)},
	}
}

// Contains reports whether point is inside r or on its edge.
func (r Rect) Contains(point Vec) bool {
	return r.Min.X <= point.X && point.X <= r.Max.X && r.Min.Y <= point.Y && point.Y <= r.Max.Y
}

// Intersects reports whether r and s share a point, be it only on an edge.
func (r Rect) Intersects(s Rect) bool {
	return r.Min.X <= s.Max.X && s.Min.X <= r.Max.X && r.Min.Y <= s.Max.Y && s.Min.Y <= r.Max.Y
}
