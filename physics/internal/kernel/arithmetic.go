package kernel

import "math"

// mul is a product that the compiler may not fuse with a sum, which would change its bits.
func mul(a, b float32) float32 { return float32(a * b) }

// greater and lesser treat NaN and signed zeros as the vector instructions do, unlike max and min.
func greater(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}

func lesser(a, b float32) float32 {
	if a < b {
		return a
	}
	return b
}

func clamp(x, lo, hi float32) float32 { return lesser(greater(x, lo), hi) }

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Negligible is explained in package tolerance.
const Negligible = 1e-12

func flushed(x float32) float32 {
	if float32(math.Abs(float64(x))) > Negligible {
		return x
	}
	return 0
}

// upTo bounds a loop. The plain kernel stops at count; the vector kernel runs on to the second
// argument, over padding that must not change the result.
func upTo(count, _ int32) int32 { return count }

// shortcut guards code that only the plain kernel takes, and that must not change the result.
func shortcut(applies bool) bool { return applies }

// Vec is a point or direction.
type Vec struct{ X, Y float32 }

func (v Vec) add(w Vec) Vec       { return Vec{v.X + w.X, v.Y + w.Y} }
func (v Vec) sub(w Vec) Vec       { return Vec{v.X - w.X, v.Y - w.Y} }
func (v Vec) neg() Vec            { return Vec{-v.X, -v.Y} }
func (v Vec) scale(k float32) Vec { return Vec{float32(v.X * k), float32(v.Y * k)} }
func (v Vec) dot(w Vec) float32   { return float32(v.X*w.X) + float32(v.Y*w.Y) }

// cross is also the part of w along the tangent of the normal v.
func (v Vec) cross(w Vec) float32 { return float32(v.X*w.Y) - float32(v.Y*w.X) }

// turn turns v by the angle of the unit vector by, and unturn turns it back.
func (v Vec) turn(by Vec) Vec {
	return Vec{float32(v.X*by.X) - float32(v.Y*by.Y), float32(v.X*by.Y) + float32(v.Y*by.X)}
}

func (v Vec) unturn(by Vec) Vec { return Vec{by.dot(v), by.cross(v)} }
