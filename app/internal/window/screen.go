//go:build cgo

package window

import (
	"image"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

func (w *Window) place() image.Rectangle {
	return image.Rectangle{Max: image.Pt(w.native.GetSize())}.Add(image.Pt(w.native.GetPos()))
}

// screen returns the screen under the window's middle, or nil.
func (w *Window) screen() (*glfw.Monitor, *glfw.VidMode) {
	place := w.place()
	middle := place.Min.Add(place.Size().Div(2))
	for _, monitor := range glfw.GetMonitors() {
		if mode := monitor.GetVideoMode(); mode != nil && middle.In(image.Rect(0, 0, mode.Width, mode.Height).Add(image.Pt(monitor.GetPos()))) {
			return monitor, mode
		}
	}
	return nil, nil
}

// SetFullScreen fills the screen under the window, or goes back to where the window was.
func (w *Window) SetFullScreen(full bool) {
	if full == !w.windowed.Empty() {
		return
	}
	if !full {
		w.native.SetMonitor(nil, w.windowed.Min.X, w.windowed.Min.Y, w.windowed.Dx(), w.windowed.Dy(), 0)
		w.windowed = image.Rectangle{}
	} else if monitor, mode := w.screen(); monitor != nil {
		w.windowed = w.place()
		w.native.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	}
}

// Refresh returns how many frames a second the screen under the window shows.
func (w *Window) Refresh() float64 {
	if time.Since(w.refreshAsked) > time.Second { // asking takes several trips to the display server
		w.refresh, w.refreshAsked = w.askRefresh(), time.Now()
	}
	return w.refresh
}

func (w *Window) askRefresh() float64 {
	rate := 60
	if _, mode := w.screen(); mode != nil && mode.RefreshRate > 0 {
		rate = mode.RefreshRate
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
