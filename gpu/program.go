//go:build cgo

package gpu

import (
	"fmt"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/scree2d/scree/internal/draw"
	"github.com/scree2d/scree/shaders"
)

// program is a linked pair of shaders and the places of its uniforms.
type program struct {
	id                                            uint32
	center, perUnit, perPoint, blend, shade, side int32
}

func (p *program) link(vertexSource string) error {
	p.id = gl.CreateProgram()
	for stage, source := range map[uint32]string{gl.VERTEX_SHADER: vertexSource, gl.FRAGMENT_SHADER: shaders.Fragment} {
		shader := gl.CreateShader(stage)
		text, free := gl.Strs(source + "\x00")
		gl.ShaderSource(shader, 1, text, nil)
		free()
		gl.CompileShader(shader)
		if err := check(shader, gl.COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog); err != nil {
			return err
		}
		gl.AttachShader(p.id, shader)
		gl.DeleteShader(shader)
	}
	gl.LinkProgram(p.id)
	if err := check(p.id, gl.LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog); err != nil {
		return err
	}
	locate := func(name string) int32 { return gl.GetUniformLocation(p.id, gl.Str(name+"\x00")) }
	p.center, p.perUnit, p.perPoint = locate("center"), locate("perUnit"), locate("perPoint")
	p.blend, p.shade, p.side = locate("blend"), locate("shade"), locate("side")
	return nil
}

// check turns a shader's or a program's failure into an error.
func check(object, status uint32, get func(uint32, uint32, *int32), getLog func(uint32, int32, *int32, *uint8)) error {
	var succeeded, length int32
	if get(object, status, &succeeded); succeeded == gl.TRUE {
		return nil
	}
	log := make([]byte, 2048)
	getLog(object, int32(len(log)), &length, &log[0])
	return fmt.Errorf("the graphics driver refused a shader: %q", log[:length])
}

func (p *program) use(view draw.View, shade float32) {
	x, y := 2/float64(view.Stage.Dx()), -2/float64(view.Stage.Dy())
	gl.UseProgram(p.id)
	gl.Uniform2f(p.center, float32(view.Center.X), float32(view.Center.Y))
	gl.Uniform2f(p.perUnit, float32(x*view.Unit), float32(y*view.Unit))
	gl.Uniform2f(p.perPoint, float32(x*view.Point), float32(y*view.Point))
	gl.Uniform1f(p.blend, float32(view.Blend))
	gl.Uniform1f(p.shade, shade) // OpenGL ignores a uniform that the program lacks
}
