// Package shaders holds the renderer's GLSL source.
//
// The package is part of the program, not of the library: it is not offered to other modules, and
// may change with any release.
package shaders

import _ "embed"

var (
	//go:embed view.glsl
	view string
	//go:embed ink.vert
	ink string
	//go:embed shape.glsl
	shape string
	//go:embed kind.vert
	kind string
	//go:embed oneoff.vert
	oneOff string
	//go:embed speck.vert
	speck string
	//go:embed edge.frag
	edge string
)

const version = "#version 410 core\n"

// The whole source of each shader.
var (
	InkVertex    = version + view + ink
	KindVertex   = version + view + shape + kind
	OneOffVertex = version + view + shape + oneOff
	SpeckVertex  = version + view + speck
	Fragment     = version + edge
)
