//go:build cgo

package gpu

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/scree2d/scree/internal/draw"
)

// Clear fills a framebuffer of the given height with one colour, and a part of it with another.
func Clear(whole, inside draw.Color, part image.Rectangle, height int) {
	gl.ClearColor(whole.Channels())
	gl.Clear(gl.COLOR_BUFFER_BIT)
	gl.Enable(gl.SCISSOR_TEST)
	gl.Scissor(int32(part.Min.X), int32(height-part.Max.Y), int32(part.Dx()), int32(part.Dy()))
	gl.ClearColor(inside.Channels())
	gl.Clear(gl.COLOR_BUFFER_BIT)
	gl.Disable(gl.SCISSOR_TEST)
}

// Picture reads a part of a framebuffer of the given height.
func Picture(part image.Rectangle, height int) *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: part.Size()})
	for y := range part.Dy() { // OpenGL counts rows from the bottom
		row := picture.Pix[y*picture.Stride:][:picture.Stride]
		gl.ReadPixels(int32(part.Min.X), int32(height-1-part.Min.Y-y), int32(part.Dx()), 1, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(row))
		for alpha := 3; alpha < len(row); alpha += 4 {
			row[alpha] = 0xff
		}
	}
	return picture
}
