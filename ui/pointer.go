//go:build cgo

package ui

import (
	"math"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/physics"
)

// readPointer pans and zooms the view, and tells the game what the pointer does. A drag that began
// on the stage goes on over the panels, and always ends with a release.
func (u *UI) readPointer(v *View) {
	io, in, camera := imgui.CurrentIO(), &u.input, &v.tab.camera
	last, known := in.mouse, imgui.IsMousePosValid()
	if known {
		in.mouse = fromImGui(imgui.MousePos())
	}
	onStage := known && u.stage.Contains(in.mouse) && !io.WantCaptureMouse() && !u.intro.playing

	if in.panning = in.panning && imgui.IsMouseDown(in.panButton); in.panning {
		camera.Pan(in.mouse.Sub(last))
		imgui.SetMouseCursor(imgui.MouseCursorResizeAll)
		return
	}
	if !onStage && !in.pressed {
		u.leave()
		return
	}
	u.point(v)
	if !imgui.IsMouseDown(imgui.MouseButtonLeft) {
		u.release()
	}
	if onStage && !in.pressed {
		u.press(v, io.KeyShift())
	}
	if notches := float64(io.MouseWheel()); notches != 0 && v.Frame.Cursor != games.Arrow && !io.KeyCtrl() {
		u.sendPointer(v.tab.binding(games.Scroll).Down.Action, notches)
	} else if notches != 0 {
		u.zoom(in.mouse, notches)
	}
	switch v.Frame.Cursor {
	case games.Move:
		imgui.SetMouseCursor(imgui.MouseCursorResizeAll)
	case games.Turn:
		imgui.SetMouseCursor(imgui.MouseCursorHand)
	}
}

// point tells the game where the pointer is in the world, which also changes when the view does.
func (u *UI) point(v *View) {
	camera := &v.tab.camera
	pointer := games.Command{Action: games.Point, At: camera.ToWorld(u.input.mouse), Grain: float64(v.scale) / camera.Zoom}
	if sandbox, shown := u.sandbox(); shown {
		pointer.Value = float64(sandbox.tool)
	}
	if !u.input.over || pointer != u.input.pointer {
		u.input.over, u.input.pointer = true, pointer
		v.Send(pointer)
	}
}

func (u *UI) press(v *View, shift bool) {
	for _, button := range [...]imgui.MouseButton{imgui.MouseButtonLeft, imgui.MouseButtonRight, imgui.MouseButtonMiddle} {
		if !imgui.IsMouseClickedBool(button) {
			continue
		}
		u.focusPanel("")
		input := games.Button
		if button != imgui.MouseButtonLeft {
			input = otherDrag
		} else if shift {
			input = shiftDrag
		}
		if action := v.tab.binding(input).Down.Action; action == panView {
			u.input.panning, u.input.panButton = true, button
		} else {
			u.input.pressed = true
			u.sendPointer(action, u.input.pointer.Value)
		}
		return
	}
}

func (u *UI) release() {
	if u.input.pressed {
		u.input.pressed = false
		u.sendPointer(u.Current.binding(games.Button).Up.Action, u.input.pointer.Value)
	}
}

func (u *UI) leave() {
	if u.input.over {
		u.input.over = false
		u.sendPointer(games.Leave, 0)
	}
}

func (u *UI) sendPointer(action games.Action, value float64) {
	command := u.input.pointer
	command.Action, command.Value = action, value
	u.Current.Runner.Send(command)
}

// zoom takes any fraction of a notch, which is what a trackpad gives.
func (u *UI) zoom(at physics.Vec, notches float64) {
	const perNotch = 1.15
	u.Current.camera.ZoomAt(at, math.Pow(perNotch, notches))
}

// binding returns the row for one of the pointer's inputs.
func (t *Tab) binding(input games.Input) games.Binding {
	for _, table := range [...][]games.Binding{windowBindings, t.Bindings} {
		for _, binding := range table {
			if binding.Input == input {
				return binding
			}
		}
	}
	return games.Binding{}
}
