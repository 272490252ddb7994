package draw

import (
	"math"

	"github.com/scree2d/scree/physics/geom"
)

// Speck is a square that stands in for a kind of shape too small to make out. Without a graphics
// card, it is drawn in a fraction of the time.
type Speck struct {
	// Side gives the square the mesh's area.
	Side float64
	// reach is the furthest that a corner of any instance lies from its origin.
	reach float64
}

// Speck returns the kind's stand-in.
func (k Kind) Speck() Speck {
	var area, reach float64
	fill := &k.Mesh.Fill
	corner := func(i int) geom.Vec {
		v := fill.Vertices[fill.Indices[i]]
		return geom.V(float64(v.X), float64(v.Y))
	}
	for i := 0; i < len(fill.Indices); i += 3 {
		a, b, c := corner(i), corner(i+1), corner(i+2)
		area, reach = area+math.Abs(b.Sub(a).Cross(c.Sub(a)))/2, max(reach, a.Len(), b.Len(), c.Len())
	}
	var scale float32
	for i := range k.Instances {
		if instance := &k.Instances[i]; instance.ScaleX > scale || instance.ScaleY > scale {
			scale = max(instance.ScaleX, instance.ScaleY)
		}
	}
	return Speck{math.Sqrt(area), reach * float64(scale)}
}

// Serves reports whether a view is plain, and far enough off for the speck to do.
func (s Speck) Serves(view View) bool {
	const longestReach = 3.5 // pixels
	return view.Plain && s.reach*view.Unit <= longestReach
}
