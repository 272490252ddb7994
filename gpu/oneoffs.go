//go:build cgo

package gpu

import (
	"slices"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"github.com/scree2d/scree/internal/draw"
)

// oneOffBuffer holds shapes that are not alike, all in one batch. The batch changes only when the
// meshes do: from frame to frame, only the instances are sent.
type oneOffBuffer struct {
	meshes             []*draw.Mesh
	parts              [2]geometry
	instances, texture uint32

	vertices []ownedVertex
	indices  []uint32
}

// ownedVertex is a vertex and the number of its instance.
type ownedVertex struct {
	draw.Vertex
	owner int32
}

func (b *oneOffBuffer) create() {
	for p := range b.parts {
		var v ownedVertex
		b.parts[p].create(unsafe.Sizeof(v))
		gl.EnableVertexAttribArray(3)
		gl.VertexAttribIPointerWithOffset(3, 1, gl.INT, int32(unsafe.Sizeof(v)), unsafe.Offsetof(v.owner))
	}
	b.instances = newBuffer(gl.TEXTURE_BUFFER)
	gl.GenTextures(1, &b.texture)
}

func (b *oneOffBuffer) upload(meshes []*draw.Mesh, instances []draw.Instance) {
	if !slices.Equal(b.meshes, meshes) {
		b.meshes = append(b.meshes[:0], meshes...)
		b.batch(fill)
		b.batch(outline)
	}
	send(b.instances, instances, gl.STREAM_DRAW)
	gl.BindTexture(gl.TEXTURE_BUFFER, b.texture)
	gl.TexBuffer(gl.TEXTURE_BUFFER, gl.RGB32UI, b.instances)
}

func (b *oneOffBuffer) batch(p part) {
	b.vertices, b.indices = b.vertices[:0], b.indices[:0]
	for owner, mesh := range b.meshes {
		triangles, first := p.of(mesh), uint32(len(b.vertices))
		for _, vertex := range triangles.Vertices {
			b.vertices = append(b.vertices, ownedVertex{vertex, int32(owner)})
		}
		for _, index := range triangles.Indices {
			b.indices = append(b.indices, first+index)
		}
	}
	sendGeometry(&b.parts[p], b.vertices, b.indices, gl.STATIC_DRAW)
}

func (b *oneOffBuffer) draw(p part) (calls int) {
	gl.BindTexture(gl.TEXTURE_BUFFER, b.texture)
	return b.parts[p].draw()
}
