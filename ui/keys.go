//go:build cgo

package ui

import (
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/games/sandbox"
	"github.com/scree2d/scree/internal/lab"
	"github.com/scree2d/scree/physics"
)

// The window's own actions.
const (
	showHelp      games.Action = "help"
	showLab       games.Action = "lab"
	showBuild     games.Action = "build"
	showTab       games.Action = "tab" // Value is its index
	mute          games.Action = "mute"
	nextPanel     games.Action = "panels" // Value is 1 for the next, -1 for the one before
	showCrosshair games.Action = "crosshair"
	resizeText    games.Action = "size" // Value is 1 for larger, -1 for smaller
	fullScreen    games.Action = "full screen"
	fitView       games.Action = "fit"
	zoomView      games.Action = "zoom" // Value is in notches of the wheel
	panView       games.Action = "pan"  // from a key, At is the way to look
	openScene     games.Action = "open"
	saveScene     games.Action = "save" // Value is 1 to ask for a file in any case
	shareFilm     games.Action = "share a film"
	sharePicture  games.Action = "share a picture"
	present       games.Action = "present"
	enlargePlot   games.Action = "plot"
	comparePlot   games.Action = "compare"
	nextAxis      games.Action = "y axis" // Value is 1 for the next, -1 for the one before
)

// The pointer's inputs that the window keeps for itself.
const (
	shiftDrag games.Input = "Shift+drag"
	otherDrag games.Input = "Right drag"
)

var windowBindings = []games.Binding{
	games.Key(shiftDrag, panView, "Move the view"),
	games.Key(otherDrag, panView, "Move the view"),
	panKey("Shift+Left", -1, 0), panKey("Shift+Right", 1, 0), panKey("Shift+Up", 0, -1), panKey("Shift+Down", 0, 1),
	{Input: "Plus", Help: "Zoom in or out", Down: games.Command{Action: zoomView, Value: 2}, Repeats: true},
	{Input: "Minus", Help: "Zoom in or out", Down: games.Command{Action: zoomView, Value: -2}, Repeats: true},
	games.Key("Home", fitView, "Fit the view; again, to show the whole scene"),
	games.Key("S", mute, "Sound on or off"),
	{Input: "Ctrl+1", Help: "Sandbox, depot", Down: games.Command{Action: showTab}},
	{Input: "Ctrl+2", Help: "Sandbox, depot", Down: games.Command{Action: showTab, Value: 1}},
	games.Key("Ctrl+O", openScene, "Open a scene or a level"),
	games.Key("Ctrl+S", saveScene, "Save the box, or the level"),
	{Input: "Ctrl+Shift+S", Help: "Save the box under another name", Down: games.Command{Action: saveScene, Value: 1}},
	games.Key("Ctrl+E", shareFilm, "Share a film or a picture"),
	games.Key("Ctrl+Shift+E", sharePicture, "Share a film or a picture"),
	games.Key("F1", showHelp, "This help"),
	games.Key("F2", showLab, "Open or close the lab"),
	games.Key("F3", enlargePlot, "Fill the window with the plot"),
	games.Key("F4", comparePlot, "Compare the rules on this box"),
	{Input: "Y", Help: "What the plot's y axis shows", Down: games.Command{Action: nextAxis, Value: 1}},
	{Input: "Shift+Y", Help: "What the plot's y axis shows", Down: games.Command{Action: nextAxis, Value: -1}},
	games.Key("F5", present, "Presenter's view: fold the panels away"),
	{Input: "F6", Help: "Keyboard to each panel, and back", Down: games.Command{Action: nextPanel, Value: 1}},
	{Input: "Shift+F6", Help: "Keyboard to each panel, and back", Down: games.Command{Action: nextPanel, Value: -1}},
	games.Key("F7", showBuild, "Build: open or close the tool bar, or the level editor"),
	games.Key("P", showCrosshair, "A crosshair for the mouse: the arrows move it, Enter is its button, Q and E its wheel"),
	{Input: "Ctrl+Plus", Help: "Larger or smaller text and panels", Down: games.Command{Action: resizeText, Value: 1}},
	{Input: "Ctrl+Minus", Help: "Larger or smaller text and panels", Down: games.Command{Action: resizeText, Value: -1}},
	games.Key("F11", fullScreen, "Full screen"),
}

func panKey(input games.Input, x, y float64) games.Binding {
	return games.Binding{Input: input, Help: "Move the view", Down: games.Command{Action: panView, At: physics.V(x, y)}, Repeats: true}
}

var labBindings = lab.Bindings()

func (u *UI) readKeys() {
	io, runner := imgui.CurrentIO(), u.Current.Runner
	u.held = slices.DeleteFunc(u.held, func(binding games.Binding) bool {
		up := !imgui.IsKeyDown(chordOf(binding.Input).key)
		if up {
			runner.Send(binding.Up)
		}
		return up
	})
	if io.WantTextInput() || u.files.open() || u.sharing.open() || u.maker().list.open {
		return
	}
	ctrl, shift := io.KeyCtrl(), io.KeyShift()
	for _, binding := range slices.Concat(windowBindings, u.labKeys(), u.gameBindings()) {
		c := chordOf(binding.Input)
		if !c.pressed(ctrl, shift, binding.Repeats) || u.taken(c) {
			continue
		}
		switch {
		case u.obey(binding.Down):
		case c.pressed(ctrl, shift, false):
			runner.Send(binding.Down)
		default:
			runner.Repeat(binding.Down)
		}
		if binding.Up.Action != "" {
			u.held = append(u.held, binding)
		}
	}
}

// taken reports whether a key has another job just now than the one in the tables.
func (u *UI) taken(c chord) bool {
	switch {
	case u.engaged && c.key == imgui.KeyEscape, u.navigating() && slices.Contains(navigationKeys, c.key):
		return true
	case u.helpOpen && (c.key == imgui.KeyUpArrow || c.key == imgui.KeyDownArrow):
		return true
	}
	return u.crosshair.shown && !c.shift && !c.ctrl && slices.Contains(crosshairKeys, c.key)
}

// obey reports whether a command was the window's.
func (u *UI) obey(command games.Command) bool {
	if b, open := u.building(); u.obeyMaker(command) || open && b.obey(u, command) {
		return true
	}
	switch command.Action {
	case showBuild:
		u.toggleBuild()
	case showHelp:
		u.focusPanel("")
		u.helpOpen = !u.helpOpen
	case showLab:
		u.toggleLab()
	case showTab:
		u.Show(u.tabs[min(int(command.Value), len(u.tabs)-1)])
	case mute:
		u.Settings.Muted = !u.Settings.Muted
	case nextPanel:
		u.focusNextPanel(int(command.Value))
	case showCrosshair:
		u.toggleCrosshair()
	case resizeText:
		u.stepSize(int(command.Value))
	case panView:
		const stride = 40 // points
		u.Current.camera.Pan(command.At.Scale(-float64(u.theme.units(stride))))
	case fullScreen:
		u.FullScreen = !u.FullScreen
	case fitView:
		u.Current.fitAgain()
	case zoomView:
		at := u.stage.Center()
		if u.crosshair.shown {
			at = u.crosshair.place(u.stage)
		}
		u.zoom(at, command.Value)
	case openScene:
		u.askToOpen()
	case saveScene:
		u.save(command.Value != 0)
	case shareFilm, sharePicture:
		u.sharing.begin(u, command.Action == shareFilm)
	case present:
		u.presenting = !u.presenting
	case enlargePlot, comparePlot, nextAxis:
		u.workPlot(command)
	case nextStep:
		if lesson, shown := u.lesson(); shown {
			lesson.enter()
		}
	case sandbox.StartAnew:
		u.scenes.Renew()
	case lab.Dismiss:
		return u.escape()
	case lab.Inspect, lab.Use, lab.ReadNext:
		_, inLesson := u.lesson() // which brings its own controls
		u.labOpen = u.labOpen || !inLesson
		u.shrinkPlot()
		return false
	default:
		return false
	}
	return true
}

// escape puts away the topmost thing of the window's, and reports whether there was one.
func (u *UI) escape() bool {
	_, controls := u.Current.Runner.Expected()
	switch {
	case u.helpOpen:
		u.helpOpen = false
	case u.focus != "":
		u.focusPanel("")
	case u.notices.troubled(u.Current):
		u.notices.dismiss(u.Current)
	case u.leavePlot(), u.leaveMap(), u.leaveTrial():
	case u.Current.Frame.Build.Busy:
		return false
	case u.crosshair.shown && !controls.Inspecting:
		u.toggleCrosshair()
	case u.presenting && !controls.Inspecting:
		u.presenting = false
	default:
		return u.escapeTool()
	}
	return true
}

// Show goes to a tab. The game that is left sees every key and button let go.
func (u *UI) Show(tab *Tab) {
	if tab == u.Current {
		return
	}
	for _, binding := range u.held {
		u.Current.Runner.Send(binding.Up)
	}
	u.held = nil
	u.release()
	u.leave()
	u.Current = tab
}
