//go:build cgo

package ui

import (
	"image"
	"image/color"
	"math"

	"github.com/AllenDang/cimgui-go/imgui"
	"golang.org/x/image/vector"

	"github.com/scree2d/scree/internal/draw"
)

// stone is a regular polygon of the logo. Its place is in the logo's widths from the middle of its base.
type stone struct {
	x, y, radius, turn float32
	sides, hue         int
}

// stones make a small heap, in the order in which they land.
var stones = [...]stone{
	{-0.02, -0.150, 0.173, 0, 6, 2},
	{-0.345, -0.130, 0.184, 0.5, 4, 0},
	{0.320, -0.148, 0.160, 0.5, 8, 3},
	{-0.170, -0.400, 0.165, 0.25, 3, 1},
	{0.150, -0.435, 0.170, 0.68, 4, 4},
	{-0.030, -0.660, 0.125, 0.25, 5, 6},
}

func (s stone) corner(index int) imgui.Vec2 {
	sin, cos := math.Sincos(2 * math.Pi * float64(float32(index)+s.turn) / float64(s.sides))
	return imgui.NewVec2(s.x+s.radius*float32(cos), s.y+s.radius*float32(sin))
}

// logo paints the heap, with each stone lifted by some of its widths.
func (v *view) logo(list *imgui.DrawList, base imgui.Vec2, width float32, lift func(stone int) float32, opacity float64) {
	for i, stone := range stones {
		for corner := range stone.sides {
			list.PathLineTo(base.Add(stone.corner(corner).Sub(imgui.NewVec2(0, lift(i))).Mul(width)))
		}
		list.PathFillConvex(uint32(v.palette.Hues[stone.hue].Fade(opacity)))
	}
}

// Icon returns the logo as a square picture, size pixels wide.
func Icon(size int) image.Image {
	icon := image.NewNRGBA(image.Rect(0, 0, size, size))
	for _, stone := range stones {
		outline := vector.NewRasterizer(size, size)
		for corner := range stone.sides + 1 {
			at := stone.corner(corner).Add(imgui.NewVec2(0.5, 0.9)).Mul(float32(size))
			if corner == 0 {
				outline.MoveTo(at.X, at.Y)
			}
			outline.LineTo(at.X, at.Y)
		}
		hue := draw.Dark.Hues[stone.hue]
		outline.Draw(icon, icon.Rect, image.NewUniform(color.NRGBA{uint8(hue), uint8(hue >> 8), uint8(hue >> 16), 0xff}), image.Point{})
	}
	return icon
}
