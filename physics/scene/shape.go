package scene

import (
	"cmp"
	"errors"

	"github.com/scree2d/scree/physics"
)

// partJSON is one outline: exactly one of polygon, box, circle and capsule.
type partJSON struct {
	Polygon []point   `json:"polygon,omitzero"`
	Box     *point    `json:"box,omitzero"`
	Circle  *float64  `json:"circle,omitzero"`
	Capsule *[2]point `json:"capsule,omitzero"`
	Radius  *float64  `json:"radius,omitzero"`
	Center  *point    `json:"center,omitzero"`

	shape physics.Shape
}

// compoundJSON is a shape of several outlines.
type compoundJSON struct {
	Parts []partJSON `json:"parts"`

	shape physics.Shape
}

// Check builds the shape, so that the reader can say where a bad one is.
func (p *partJSON) Check() error {
	kinds := 0
	for _, present := range [...]bool{p.Polygon != nil, p.Box != nil, p.Circle != nil, p.Capsule != nil} {
		if present {
			kinds++
		}
	}
	switch {
	case kinds != 1:
		return errors.New(`a shape needs exactly one of "polygon", "box", "circle", "capsule" and "parts"`)
	case p.Radius == nil && p.Capsule != nil:
		return errors.New(`a capsule needs a "radius"`)
	case p.Radius != nil && p.Capsule == nil && p.Polygon == nil:
		return errors.New(`only a capsule or a polygon takes a "radius"`)
	case p.Center != nil && p.Box == nil && p.Circle == nil:
		return errors.New(`only a box or a circle takes a "center"`)
	case p.Box != nil:
		p.shape = physics.Box(p.Box[0], p.Box[1])
	case p.Circle != nil:
		p.shape = physics.Circle(*p.Circle)
	case p.Capsule != nil:
		p.shape = physics.Capsule(p.Capsule[0].vec(), p.Capsule[1].vec(), *p.Radius)
	default:
		corners := make([]physics.Vec, len(p.Polygon))
		for i, corner := range p.Polygon {
			corners[i] = corner.vec()
		}
		p.shape = physics.RoundedPolygon(*cmp.Or(p.Radius, new(0.0)), corners...)
	}
	if p.Center != nil {
		p.shape = p.shape.Translate(p.Center.vec())
	}
	return p.shape.Err()
}

// Check joins the parts.
func (c *compoundJSON) Check() error {
	shapes := make([]physics.Shape, len(c.Parts))
	for i := range c.Parts {
		shapes[i] = c.Parts[i].shape
	}
	c.shape = physics.Compound(shapes...)
	return c.shape.Err()
}

func partsOf(shape physics.Shape) []partJSON {
	outlines := shape.Outlines()
	parts := make([]partJSON, len(outlines))
	for i, outline := range outlines {
		part, corners := &parts[i], make([]point, len(outline.Corners))
		for j, corner := range outline.Corners {
			corners[j] = pointOf(corner)
		}
		switch len(corners) {
		case 1:
			part.Circle = &outline.Radius
			if corners[0] != (point{}) {
				part.Center = &corners[0]
			}
		case 2:
			part.Capsule, part.Radius = (*[2]point)(corners), &outline.Radius
		default:
			part.Polygon = corners
			if outline.Radius > 0 {
				part.Radius = &outline.Radius
			}
		}
	}
	return parts
}
