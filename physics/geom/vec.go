// Package geom holds the plain values that the physics packages share: vectors, poses,
// rectangles, convex shapes and the places where two shapes touch.
//
// x points right and y down. Angles are radians from +x towards +y. Every function gives the
// same bits on every processor.
package geom

import "math"

// Vec is a point or a direction.
type Vec struct{ X, Y float64 }

// V is short for Vec{x, y}.
func V(x, y float64) Vec { return Vec{x, y} }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Neg returns -v.
func (v Vec) Neg() Vec { return Vec{-v.X, -v.Y} }

// Scale returns v times k.
func (v Vec) Scale(k float64) Vec {
	// Here and below, the conversions keep the compiler from fusing a product with a sum, which
	// would change the bits on some processors.
	return Vec{float64(v.X * k), float64(v.Y * k)}
}

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float64 { return float64(v.X*w.X) + float64(v.Y*w.Y) }

// Cross returns the cross product: positive when w lies at a greater angle than v.
func (v Vec) Cross(w Vec) float64 { return float64(v.X*w.Y) - float64(v.Y*w.X) }

// Perp returns v turned by a quarter turn, from +x towards +y.
func (v Vec) Perp() Vec { return Vec{-v.Y, v.X} }

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Unit returns v scaled to length 1, or the zero Vec if v has no length.
func (v Vec) Unit() Vec {
	length := v.Len()
	if length == 0 {
		return Vec{}
	}
	return Vec{v.X / length, v.Y / length}
}

// Lerp returns the point that is the share t of the way from v to w.
func (v Vec) Lerp(w Vec, t float64) Vec { return v.Add(w.Sub(v).Scale(t)) }

// Rotate returns v turned about the origin.
func (v Vec) Rotate(angle float64) Vec { return v.Turn(Direction(angle)) }

// Turn returns v turned about the origin by the angle of the unit vector by. It is Rotate for
// callers that turn many points by one angle: see Direction.
func (v Vec) Turn(by Vec) Vec {
	return Vec{float64(v.X*by.X) - float64(v.Y*by.Y), float64(v.X*by.Y) + float64(v.Y*by.X)}
}

// Finite reports whether v has neither a NaN nor an infinity in it.
func (v Vec) Finite() bool {
	return math.Abs(v.X) <= math.MaxFloat64 && math.Abs(v.Y) <= math.MaxFloat64
}

// Pose is where a shape's origin is, and how far the shape is turned about that origin.
type Pose struct {
	Position Vec
	Angle    float64
}

// Apply takes a point from the shape's own coordinates to the world's.
func (p Pose) Apply(local Vec) Vec { return local.Rotate(p.Angle).Add(p.Position) }

// Local takes a point from the world's coordinates to the shape's own.
func (p Pose) Local(world Vec) Vec { return world.Sub(p.Position).Rotate(-p.Angle) }
