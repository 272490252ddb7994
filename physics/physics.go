// Package physics simulates rigid bodies in two dimensions.
//
// A [World] owns its bodies, and advances in fixed steps of 1/60 s. Lengths are units (think pixels;
// a typical body is 16 wide), times are seconds, and angles are radians from +x towards +y, with y
// pointing down.
//
// The same calls give the same bits on every processor, with any number of threads, and with either
// pair search. A World is for one goroutine at a time; worlds share nothing. A bad value gets an
// error that names it, and changes nothing.
//
// Packages sat and aabb have the collision tests as plain functions that need no World, and package
// scene reads and writes worlds as files.
package physics

import "github.com/scree2d/scree/physics/geom"

// The values of package geom.
type (
	Vec           = geom.Vec
	Pose          = geom.Pose
	Rect          = geom.Rect
	Convex        = geom.Convex
	Manifold      = geom.Manifold
	ManifoldPoint = geom.ManifoldPoint
)

// V is short for Vec{X: x, Y: y}.
func V(x, y float64) Vec { return Vec{X: x, Y: y} }

// StepTime is the length of a step in seconds, at the default [Config.StepRate].
const StepTime = 1.0 / 60

// AllLayers is the mask that leaves nothing out.
const AllLayers uint32 = 1<<32 - 1
