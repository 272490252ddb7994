package draw

import (
	"image"

	"github.com/scree2d/scree/physics/geom"
)

// View says how a List is shown.
type View struct {
	// Stage is the part of the framebuffer to draw in, in pixels from its top left.
	Stage image.Rectangle
	// Center is the place in the world that is in the middle of the stage.
	Center geom.Vec
	// Unit is the length of a world unit in pixels, and Point that of a point.
	Unit, Point float64
	// Blend is the moment to show: 0 is before the last step, 1 after it.
	Blend float64
	// Plain leaves out the shapes' outlines, and with them their smooth edges. It also lets a Speck do.
	Plain bool
}
