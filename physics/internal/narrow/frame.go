package narrow

import "github.com/scree2d/scree/physics/geom"

// Frame is a rectangle round a shape. It reaches Half.X both ways along Axis, and Half.Y across it.
type Frame struct{ Center, Axis, Half geom.Vec }

// Frame returns the one that lies along the polygon's longest edge.
func (p *Polygon) Frame() Frame {
	axis, longest := geom.V(1, 0), 0.0
	for i := range p.Faces {
		if from, to := p.Edge(i); to.Sub(from).Len() > longest {
			axis, longest = p.Faces[i].Normal.Perp(), to.Sub(from).Len()
		}
	}
	origin, lo, hi := p.Faces[0].Corner, geom.Vec{}, geom.Vec{}
	for _, face := range p.Faces {
		at := face.Corner.Sub(origin).Turn(Conjugate(axis))
		lo, hi = geom.V(min(lo.X, at.X), min(lo.Y, at.Y)), geom.V(max(hi.X, at.X), max(hi.Y, at.Y))
	}
	return Frame{origin.Add(lo.Lerp(hi, 0.5).Turn(axis)), axis, hi.Sub(lo).Scale(0.5).Add(geom.V(p.Radius, p.Radius))}
}
