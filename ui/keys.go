//go:build cgo

package ui

import (
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/games/sandbox"
	"github.com/scree2d/scree/internal/lab"
	"github.com/scree2d/scree/physics"
)

// The window's own actions.
const (
	showHelp   games.Action = "help"
	showLab    games.Action = "lab"
	showTab    games.Action = "tab" // Value is its index
	mute       games.Action = "mute"
	nextPanel  games.Action = "panels"
	fullScreen games.Action = "full screen"
	fitView    games.Action = "fit"
	zoomView   games.Action = "zoom" // Value is in notches of the wheel
	panView    games.Action = "pan"
	openScene  games.Action = "open"
	saveScene  games.Action = "save"
)

// The pointer's inputs that the window keeps for itself.
const (
	shiftDrag games.Input = "Shift+drag"
	otherDrag games.Input = "Right drag"
)

var windowBindings = []games.Binding{
	games.Key(shiftDrag, panView, "Move the view"),
	games.Key(otherDrag, panView, "Move the view"),
	{Input: "Plus", Help: "Zoom in or out", Down: games.Command{Action: zoomView, Value: 2}, Repeats: true},
	{Input: "Minus", Help: "Zoom in or out", Down: games.Command{Action: zoomView, Value: -2}, Repeats: true},
	games.Key("Home", fitView, "Fit the view"),
	games.Key("S", mute, "Sound on or off"),
	{Input: "Ctrl+1", Help: "Sandbox, depot", Down: games.Command{Action: showTab}},
	{Input: "Ctrl+2", Help: "Sandbox, depot", Down: games.Command{Action: showTab, Value: 1}},
	games.Key("Ctrl+O", openScene, "Open a scene"),
	games.Key("Ctrl+S", saveScene, "Save the sandbox as a scene"),
	games.Key("F1", showHelp, "This help"),
	games.Key("F2", showLab, "Open or close the lab"),
	games.Key("F6", nextPanel, "Keyboard to each panel, and back"),
	games.Key("F11", fullScreen, "Full screen"),
}

var labBindings = lab.Bindings()

// input is what the user is in the middle of.
type input struct {
	// inPanels says that Tab, the arrows, Space and Enter are ImGui's. panel is the one that F6 chose.
	inPanels bool
	panel    string
	// held are the keys whose release the game is waiting for.
	held []games.Binding

	pressed, panning bool
	panButton        imgui.MouseButton
	// over says that the game knows the pointer to be at pointer.
	over    bool
	pointer games.Command
	mouse   physics.Vec
	// clickedAt is where the button was last down.
	clickedAt imgui.Vec2
}

var namedKeys = map[string]imgui.Key{
	"Tab": imgui.KeyTab, "Space": imgui.KeySpace, "Enter": imgui.KeyEnter, "Escape": imgui.KeyEscape,
	"Backspace": imgui.KeyBackspace, "Home": imgui.KeyHome, "Comma": imgui.KeyComma, "Period": imgui.KeyPeriod,
	"Plus": imgui.KeyEqual, "Minus": imgui.KeyMinus,
	"Left": imgui.KeyLeftArrow, "Right": imgui.KeyRightArrow, "Up": imgui.KeyUpArrow, "Down": imgui.KeyDownArrow,
}

var navigationKeys = []imgui.Key{
	imgui.KeyTab, imgui.KeySpace, imgui.KeyEnter, imgui.KeyHome,
	imgui.KeyLeftArrow, imgui.KeyRightArrow, imgui.KeyUpArrow, imgui.KeyDownArrow,
}

// chord is a key and its modifiers. On macOS, ImGui reports Cmd as Ctrl.
type chord struct {
	key         imgui.Key
	ctrl, shift bool
}

// chordOf returns a chord whose key is imgui.KeyNone for the pointer's inputs.
func chordOf(input games.Input) (c chord) {
	name := string(input)
	name, c.ctrl = strings.CutPrefix(name, "Ctrl+")
	name, c.shift = strings.CutPrefix(name, "Shift+")
	number, err := strconv.Atoi(strings.TrimPrefix(name, "F"))
	switch {
	case err == nil && name[0] == 'F':
		c.key = imgui.KeyF1 + imgui.Key(number-1)
	case err == nil:
		c.key = imgui.Key0 + imgui.Key(number)
	case len(name) == 1 && name >= "A" && name <= "Z":
		c.key = imgui.KeyA + imgui.Key(name[0]-'A')
	default:
		c.key = namedKeys[name]
	}
	return c
}

// keyName returns an input as it is printed on this system's keyboards.
func keyName(input games.Input) string {
	if runtime.GOOS == "darwin" {
		return strings.Replace(string(input), "Ctrl", "Cmd", 1)
	}
	return string(input)
}

func (u *UI) readKeys() {
	io, runner := imgui.CurrentIO(), u.Current.Runner
	u.input.held = slices.DeleteFunc(u.input.held, func(binding games.Binding) bool {
		up := !imgui.IsKeyDown(chordOf(binding.Input).key)
		if up {
			runner.Send(binding.Up)
		}
		return up
	})
	if io.WantTextInput() || u.files.open() {
		return
	}
	// In a quick chord, the modifier can be let go in the very frame in which the key goes down.
	ctrl, shift := io.KeyCtrl() || imgui.IsKeyReleased(imgui.ModCtrl), io.KeyShift() || imgui.IsKeyReleased(imgui.ModShift)
	inMenu := imgui.IsPopupOpenStrV("", imgui.PopupFlagsAnyPopup)
	for _, binding := range slices.Concat(windowBindings, labBindings, u.Current.Bindings) {
		c := chordOf(binding.Input)
		// Some layouts type their digits with Shift.
		shiftFits := c.shift == shift || c.key >= imgui.Key0 && c.key <= imgui.Key9 || c.key == imgui.KeyEqual
		if c.key == imgui.KeyNone || c.ctrl != ctrl || !shiftFits || !imgui.IsKeyPressedBoolV(c.key, binding.Repeats) ||
			u.input.inPanels && slices.Contains(navigationKeys, c.key) || inMenu && c.key == imgui.KeyEscape {
			continue
		}
		switch {
		case u.obey(binding.Down):
		case imgui.IsKeyPressedBoolV(c.key, false):
			runner.Send(binding.Down)
		default:
			runner.Repeat(binding.Down)
		}
		if binding.Up.Action != "" {
			u.input.held = append(u.input.held, binding)
		}
	}
}

// obey reports whether a command was the window's.
func (u *UI) obey(command games.Command) bool {
	switch command.Action {
	case showHelp:
		u.helpOpen = !u.helpOpen
	case showLab:
		u.toggleLab()
	case showTab:
		u.choose(u.tabs[min(int(command.Value), len(u.tabs)-1)])
	case mute:
		u.Settings.Muted = !u.Settings.Muted
	case nextPanel:
		u.focusNextPanel()
	case fullScreen:
		u.FullScreen = !u.FullScreen
	case fitView:
		u.Current.camera.Fit()
	case zoomView:
		u.zoom(u.stage.Center(), command.Value)
	case openScene, saveScene:
		u.choose(u.tabs[0])
		if panel, shown := u.sandbox(); shown {
			panel.ask(u, command.Action)
		}
	case sandbox.StartAnew:
		if panel, shown := u.sandbox(); shown {
			panel.Scenes.Renew()
		}
	case lab.Dismiss:
		closes := u.helpOpen || u.input.inPanels
		u.helpOpen = false
		u.focusPanel("")
		return closes
	case lab.Inspect:
		u.LabOpen = true
		return false
	default:
		return false
	}
	return true
}

// choose shows a tab. The game that is left sees every key and button let go.
func (u *UI) choose(tab *Tab) {
	if tab == u.Current {
		return
	}
	for _, binding := range u.input.held {
		u.Current.Runner.Send(binding.Up)
	}
	u.input.held = nil
	u.release()
	u.leave()
	u.Current = tab
}

// ShowSandbox goes to the first tab.
func (u *UI) ShowSandbox() { u.choose(u.tabs[0]) }

// focusNextPanel takes the keyboard through the panels that are on show, and then back to the game.
func (u *UI) focusNextPanel() {
	panels := []string{sideWindow, cardWindow, plotWindow, inspectorWindow, labWindow, timelineWindow, topWindow}
	for _, name := range panels[slices.Index(panels, u.input.panel)+1:] {
		if window := imgui.InternalFindWindowByName(name); window.CData != nil && window.WasActive() {
			u.focusPanel(name)
			return
		}
	}
	u.focusPanel("")
}

// focusPanel gives the keyboard to a panel, or with "" to the game.
func (u *UI) focusPanel(name string) {
	io := imgui.CurrentIO()
	u.input.inPanels, u.input.panel = name != "", name
	io.SetConfigFlags(io.ConfigFlags() &^ imgui.ConfigFlagsNavEnableKeyboard)
	if u.input.inPanels {
		io.SetConfigFlags(io.ConfigFlags() | imgui.ConfigFlagsNavEnableKeyboard)
		imgui.SetWindowFocusStr(name)
		imgui.InternalNavInitWindow(imgui.InternalFindWindowByName(name), true)
	}
	imgui.SetNavCursorVisible(u.input.inPanels)
}
