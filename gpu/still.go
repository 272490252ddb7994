//go:build cgo

package gpu

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/scree2d/scree/internal/draw"
)

// still is a copy of the stage as it was last drawn. While a long step runs, showing that again
// keeps the panels quick even where drawing the picture is slow.
type still struct {
	framebuffer, pixels uint32
	size                image.Point
	// view is what the copy shows of the uploaded picture, or the zero View if it shows another.
	view draw.View
}

// keep copies the stage out of a framebuffer of the given height.
func (s *still) keep(view draw.View, height int) {
	if s.framebuffer == 0 {
		gl.GenFramebuffers(1, &s.framebuffer)
		gl.GenRenderbuffers(1, &s.pixels)
	}
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, s.framebuffer)
	if size := image.Pt(view.Stage.Max.X, height); size != s.size {
		s.size = size
		gl.BindRenderbuffer(gl.RENDERBUFFER, s.pixels)
		gl.RenderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, int32(size.X), int32(size.Y))
		gl.FramebufferRenderbuffer(gl.DRAW_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, s.pixels)
	}
	s.view = view
	s.blit()
}

// show reports whether the copy is of this view, and if so puts it back.
func (s *still) show(view draw.View, height int) bool {
	if view != s.view || height != s.size.Y {
		return false
	}
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, s.framebuffer)
	s.blit()
	return true
}

func (s *still) blit() {
	stage := s.view.Stage
	left, right, bottom, top := int32(stage.Min.X), int32(stage.Max.X), int32(s.size.Y-stage.Max.Y), int32(s.size.Y-stage.Min.Y)
	gl.BlitFramebuffer(left, bottom, right, top, left, bottom, right, top, gl.COLOR_BUFFER_BIT, gl.NEAREST)
	gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
}
