//go:build cgo

package ui

import (
	"math"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"
)

// stones make the logo, a small heap. They come in the order in which they land, and their places
// are in the logo's widths from the middle of its base.
var stones = [...]struct {
	x, y, radius, turn float32
	sides, hue         int
}{
	{-0.02, -0.150, 0.173, 0, 6, 2},
	{-0.345, -0.130, 0.184, 0.5, 4, 0},
	{0.320, -0.148, 0.160, 0.5, 8, 3},
	{-0.170, -0.400, 0.165, 0.25, 3, 1},
	{0.150, -0.435, 0.170, 0.68, 4, 4},
	{-0.030, -0.660, 0.125, 0.25, 5, 6},
}

// logo paints the heap, with each stone lifted by some of its widths.
func (v *View) logo(list *imgui.DrawList, base imgui.Vec2, width float32, lift func(stone int) float32, opacity float64) {
	for i, stone := range stones {
		for corner := range stone.sides {
			sin, cos := math.Sincos(2 * math.Pi * float64(float32(corner)+stone.turn) / float64(stone.sides))
			list.PathLineTo(base.Add(imgui.NewVec2(stone.x+stone.radius*float32(cos), stone.y-lift(i)+stone.radius*float32(sin)).Mul(width)))
		}
		list.PathFillConvex(uint32(v.palette.Hues[stone.hue].Fade(opacity)))
	}
}

// intro is the logo's short film.
type intro struct {
	playing bool
	began   time.Time
}

// PlayIntro starts the logo's film. Any input ends it.
func (u *UI) PlayIntro() { u.intro = intro{playing: true} }

// IntroPlaying reports whether the film is still on.
func (u *UI) IntroPlaying() bool { return u.intro.playing }

// draw reports whether the film has taken this frame's input.
func (n *intro) draw(u *UI, now time.Time) bool {
	const (
		length, fade  = 1.8, 0.3 // seconds
		stagger, fall = 0.1, 0.38
	)
	if !n.playing {
		return false
	}
	if n.began.IsZero() {
		n.began = now
	}
	age := now.Sub(n.began).Seconds()
	for key := imgui.KeyNamedKeyBEGIN; key < imgui.KeyNamedKeyEND; key++ { // the mouse's buttons and wheel are keys too
		if imgui.IsKeyPressedBoolV(key, false) {
			age = length
		}
	}
	if n.playing = age < length; !n.playing {
		imgui.CurrentIO().ClearInputMouse()
		return true
	}
	v, viewport := u.newView(), imgui.MainViewport()
	list, opacity := imgui.ForegroundDrawListViewportPtrV(viewport), (length-age)/fade
	list.AddRectFilled(viewport.Pos(), viewport.Pos().Add(viewport.Size()), uint32(v.palette.Backdrop.Fade(opacity)))
	base := viewport.Pos().Add(viewport.Size().Div(2)).Add(v.vec(0, 30))
	v.logo(list, base, v.units(200), func(stone int) float32 {
		t := (age - stagger*float64(stone)) / fall // it lands at 1, and hops once
		if t < 1 {
			return float32(4 * (1 - max(t, 0)*max(t, 0)))
		}
		return float32(max(1.4*(t-1)*(1.4-t), 0))
	}, opacity)
	v.plate(list, base.Add(v.vec(0, 52)), "Scree", v.bold, 64, v.palette.Text.Fade(min((age-0.6)/fade, opacity)), 0)
	return true
}
