//go:build cgo

package window

import (
	"image"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// Refresh returns how many frames a second the screen under the window shows.
func (w *Window) Refresh() float64 {
	rate := 60
	middle := image.Pt(w.native.GetPos()).Add(image.Pt(w.native.GetSize()).Div(2))
	for _, monitor := range glfw.GetMonitors() {
		mode, corner := monitor.GetVideoMode(), image.Pt(monitor.GetPos())
		if mode != nil && mode.RefreshRate > 0 && middle.In(image.Rect(0, 0, mode.Width, mode.Height).Add(corner)) {
			rate = mode.RefreshRate
		}
	}
	if (rate+1)%6 == 0 { // Windows reports 59.94 as 59, and 143.86 as 143
		rate++
	}
	return float64(rate)
}

// Show puts the finished frame on the screen.
func (w *Window) Show() { w.native.SwapBuffers() }

// Rest waits for the next frame's turn where the driver ignores vertical sync. It allows a little
// more than the screen's rate, so that it never gets in the way of a driver that doesn't.
func (w *Window) Rest(refresh float64) {
	period := time.Duration(0.997 / refresh * float64(time.Second))
	w.deadline = w.deadline.Add(period)
	if late := time.Now().Add(-period); w.deadline.Before(late) {
		w.deadline = late
	}
	time.Sleep(time.Until(w.deadline))
}
