package sat

import (
	"math"
	"slices"

	"github.com/scree2d/scree/physics/geom"
)

// Source says why an axis is tried.
type Source uint8

const (
	// FaceOfA is the normal of a face of the first shape, the mover.
	FaceOfA Source = iota
	// FaceOfB is the normal of a face of the second shape, the wall.
	FaceOfB
	// Corners is the line between a corner of each shape, which only round shapes need: the two
	// that are nearest now, or the two whose roundings the motion brings together first.
	Corners
	// Path is at right angles to the motion. It shows that a round shape passes by.
	Path
)

// Span is the stretch that a shape covers along an axis: its shadow.
type Span struct{ From, To float64 }

// Axis is what one direction says of two shapes a and b.
type Axis struct {
	_ struct{}

	// Normal has length 1 and points from b's shadow to a's.
	Normal geom.Vec
	Source Source
	// A and B are the shadows, as dot products with Normal, before the motion.
	A, B Span
	// Gap is the distance between the shadows, negative where they overlap.
	Gap float64
	// Entry and Exit are when the shadows start and cease to overlap, where the motion takes from 0
	// to 1. They are -Inf and +Inf if the shadows always overlap, and +Inf and -Inf if they never do.
	Entry, Exit float64
}

// Axes shows the working of Overlap and Sweep: every direction that they try, once each, for a
// shape a that moves by motion and a still shape b.
//
// The shapes overlap if every Gap is negative, and the greatest Gap gives the push. Otherwise a hits
// b at the latest Entry, if that is from 0 to 1 and before the earliest Exit.
func Axes(a geom.Convex, motion geom.Vec, b geom.Convex) []Axis {
	var axes []Axis
	candidates(a, motion, b, func(normal geom.Vec, source Source) {
		if slices.ContainsFunc(axes, func(known Axis) bool { return math.Abs(known.Normal.Cross(normal)) < 1e-12 }) {
			return
		}
		pair := cast(a, b, normal).Facing()
		entry, exit := pair.Times(motion, 0)
		axes = append(axes, Axis{
			Normal: pair.Axis, Source: source, A: Span{pair.FromA, pair.ToA}, B: Span{pair.FromB, pair.ToB},
			Gap: pair.Gap(), Entry: entry, Exit: exit,
		})
	})
	return axes
}

// candidates visits enough axes to part a and b, if any axis does, at the start and up to the first touch.
func candidates(a geom.Convex, motion geom.Vec, b geom.Convex, visit func(geom.Vec, Source)) {
	if a.Len() == 0 || b.Len() == 0 {
		return
	}
	offer := func(axis geom.Vec, source Source) {
		if axis != (geom.Vec{}) {
			visit(axis, source)
		}
	}
	for i := range b.Len() {
		offer(b.Normal(i), FaceOfB)
	}
	for i := range a.Len() {
		offer(a.Normal(i), FaceOfA)
	}
	if a.Radius()+b.Radius() > 0 {
		heading := motion.Unit()
		now, atTouch := cornerAxes(a, heading, b)
		offer(now, Corners)
		offer(atTouch, Corners)
		offer(heading.Perp(), Path)
	}
}

// cornerAxes returns the direction between the nearest corners, and that between the first corners
// to come within both radii of each other as a follows heading: the zero Vec if none do.
func cornerAxes(a geom.Convex, heading geom.Vec, b geom.Convex) (now, atTouch geom.Vec) {
	reach, nearest, soonest := a.Radius()+b.Radius(), math.Inf(1), math.Inf(1)
	for i := range a.Len() {
		corner := a.Corner(i)
		for j := range b.Len() {
			offset := corner.Sub(b.Corner(j))
			if square := offset.Dot(offset); square < nearest {
				nearest, now = square, offset
			}
			if aside := heading.Cross(offset); heading != (geom.Vec{}) && math.Abs(aside) < reach {
				short := math.Sqrt((reach - aside) * (reach + aside))
				if travel := -heading.Dot(offset) - short; travel < soonest {
					soonest, atTouch = travel, geom.V(-short, aside).Turn(heading)
				}
			}
		}
	}
	if nearest == 0 {
		now = geom.V(0, -1) // between circles with one centre, any direction will do
	}
	return now.Unit(), atTouch.Unit()
}
