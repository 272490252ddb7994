package geom

// Manifold is where two shapes a and b touch, or will touch when they close the gap between them.
type Manifold struct {
	// Normal has length 1 and points from b to a.
	Normal Vec
	// Count is how many of Points are in use: 1, or 2 where two faces lie against each other.
	Count  int
	Points [2]ManifoldPoint
}

// ManifoldPoint is one place of a Manifold.
type ManifoldPoint struct {
	// Position is halfway between the two surfaces.
	Position Vec
	// Gap is the distance between the surfaces along the normal, negative where they overlap.
	Gap float64
}

// Gap returns the smallest gap of the manifold's points.
func (m Manifold) Gap() float64 {
	if m.Count > 1 {
		return min(m.Points[0].Gap, m.Points[1].Gap)
	}
	return m.Points[0].Gap
}
