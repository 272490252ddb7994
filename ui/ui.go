//go:build cgo

// Package ui draws the panels and plots with Dear ImGui, and turns input into commands.
//
// Everything here is for the main goroutine, between ImGui's NewFrame and Render, unless it says
// otherwise. Lengths are given in points, and go through theme.units on their way to ImGui.
//
// The package is part of the program, not of the library: it is not offered to other modules, and
// may change with any release.
package ui

import (
	"image"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/internal/draw"
	"github.com/scree2d/scree/internal/lab"
	"github.com/scree2d/scree/physics"
)

// Settings are the user's choices that last from launch to launch.
type Settings struct {
	Muted      bool `json:"muted"`
	Light      bool `json:"light"`
	LinearAxes bool `json:"linear_axes"`
	LimitOff   bool `json:"limit_off"`
	// Size scales the whole interface, in percent.
	Size int `json:"size"`
	// Layout is where the panels are, in Dear ImGui's own words.
	Layout string `json:"layout"`
	// Folder is where a file was last opened or saved.
	Folder string `json:"folder"`
	// Recent has the paths of the last files, the latest first. It is replaced, never changed.
	Recent []string `json:"recent,omitzero"`
}

// Panel is a game's part of the interface.
type Panel interface {
	// side fills the side bar.
	side(*view)
	// summary returns the side bar's main figures as one line, for when it is folded away.
	summary(*view) string
	// title returns the name of what is open.
	title(*lab.Frame) string
	// hint returns the line above the play area.
	hint(*view) string
	// over draws whatever lies over the play area.
	over(*view)
}

// Tab is one game in the window.
type Tab struct {
	Name     string
	Runner   *lab.Runner
	Bindings []games.Binding
	Panel    Panel
	// Frame is the runner's latest. The caller keeps it up to date.
	Frame *lab.Frame

	camera draw.Camera
	// gameCamera keeps the camera while the inspector has a pair in view.
	gameCamera *draw.Camera
	// whole says that the view fits the frame's Whole, and not its Area.
	whole bool
}

// UI is the whole interface.
type UI struct {
	Settings Settings
	// Current is the tab that is shown.
	Current *Tab
	// FullScreen is what the user has asked for.
	FullScreen bool
	// Pictures has an OpenGL texture for each scene of the gallery. The caller keeps them in the theme's colours.
	Pictures []uint32
	// Preview is an OpenGL texture, which the caller keeps filled with the picture of Sharing.
	Preview uint32

	tabs   []*Tab
	scenes Scenes
	theme  theme
	// focus is the panel that has the keyboard, or "" if the game has.
	focus string
	// engaged says that the last frame ended in a menu or a slider, which Escape leaves first.
	engaged bool
	// held are the keys whose release the game is waiting for.
	held      []games.Binding
	pointer   pointer
	crosshair crosshair
	intro     intro
	files     fileDialog
	sharing   shareDialog

	// replaced is what the File menu lists of Scenes.Replaced, and menuWidth the width of the open menu.
	replaced  []time.Time
	menuWidth float32

	labOpen, helpOpen bool
	// presenting says that the docked panels are folded away.
	presenting  bool
	layoutStale bool
	// fronting are the panels that are yet to come to the front of their tabs.
	fronting []string
	// fittingSize is the largest Settings.Size that the window has room for.
	fittingSize int
	notices     notices
	// stage is the play area, in ImGui's coordinates.
	stage physics.Rect
	// stageNode is the node of the layout that was the stage in the last frame.
	stageNode imgui.ID
	shownAxis int
	// places is Status.Places.
	places  map[string]physics.Vec
	capture *capture
}

// New sets up fonts and layout. It needs ImGui's context, but no frame.
func New(settings Settings, tabs []*Tab, scenes Scenes) *UI {
	u := &UI{Settings: settings, tabs: tabs, scenes: scenes, Current: tabs[0], layoutStale: settings.Layout == ""}
	u.Settings.Size = min(max(settings.Size, smallestSize), largestSize)
	u.sharing.choices = usualShare
	u.theme.loadFonts()
	u.notices.incoming = make(chan notice, mostNotices)
	imgui.LoadIniSettingsFromMemory(withNewPanels(settings.Layout))
	io := imgui.CurrentIO()
	io.SetConfigWindowsMoveFromTitleBarOnly(true)
	io.SetConfigViewportsNoDecoration(false)
	io.SetConfigDragClickToInputText(true)
	io.SetConfigInputTextCursorBlink(false)                // an idle window draws no frames
	imgui.CurrentContext().SetConfigNavWindowingKeyNext(0) // F6 does what Ctrl+Tab would
	imgui.CurrentContext().SetConfigNavWindowingKeyPrev(0)
	return u
}

// Palette returns the colours of the chosen theme.
func (u *UI) Palette() *draw.Palette {
	if u.Settings.Light {
		return &draw.Light
	}
	return &draw.Dark
}

// Prepare applies the theme, for a window of a size in its own units, of which a point is scale
// long. Call it before ImGui's NewFrame.
func (u *UI) Prepare(size image.Point, scale float64) {
	const leastWidth, leastHeight = 760, 430 // points that the panels need; in a smaller window they shrink
	fitting := max(min(20*size.X/leastWidth, 20*size.Y/leastHeight), 10)
	u.fittingSize = int(float64(5*fitting) / scale)
	wanted := min(float32(scale)*float32(u.Settings.Size)/100, float32(fitting)/20)
	if u.theme.scale != 0 && u.theme.scale != wanted {
		u.layoutStale = true // the panels' widths are for the old size
	}
	u.theme.apply(u.Palette(), wanted)
}

// Output is what the renderer needs from a frame of the interface.
type Output struct {
	// Tab is the tab that was drawn, and View how to show its frame.
	Tab  *Tab
	View draw.View
	// Backdrop is the part of the framebuffer that no panel is docked in.
	Backdrop image.Rectangle
	// Offstage says that the frame must not reach the screen. If Capture is not nil, it wants the
	// pixels of Part once the frame is drawn.
	Offstage bool
	Part     image.Rectangle
	Capture  func(image.Image)
}

// Draw builds one frame of the interface, and sends what the user did to the current tab's runner.
func (u *UI) Draw(now time.Time) Output {
	u.followFocus()
	u.places = map[string]physics.Vec{}
	if !u.intro.draw(u, now) {
		u.readKeys()
	}
	u.topBar()
	u.toolBar()
	v := u.newView()
	u.dock()
	backdrop := pixels(u.stage)
	v.cramped = u.stage.Size().X < float64(v.units(700)) || u.stage.Size().Y < float64(v.units(600))
	covered := u.largePlot(v)
	if !covered {
		u.panels(v)
		u.strips(v)
	}
	output := Output{Tab: v.tab, Backdrop: backdrop, View: u.show(v, now)}
	if v.frame.Finding == nil && !covered {
		v.tab.Panel.over(v)
	}
	v.markFocus()
	u.help(v)
	u.maker().update(v)
	u.sharing.draw(v)
	u.files.draw(v)
	if u.capture != nil {
		u.drawCapture(v, &output)
	} else {
		u.notices.draw(v, now)
	}
	u.shareKeyboard()
	if io := imgui.CurrentIO(); io.WantSaveIniSettings() {
		u.RememberLayout()
		io.SetWantSaveIniSettings(false)
	}
	return output
}

// RememberLayout brings Settings.Layout up to date.
func (u *UI) RememberLayout() {
	if !u.layoutStale {
		u.Settings.Layout = imgui.SaveIniSettingsToMemory()
	}
}

// Busy reports whether the interface changes by itself just now, with no further input.
func (u *UI) Busy() bool {
	return u.intro.playing || u.capture != nil || u.sharing.busy() || u.notices.busy() || anyKey(imgui.IsKeyDown)
}

// LostFocus reports whether the user has just gone to another program.
func (u *UI) LostFocus() bool { return imgui.CurrentIO().AppFocusLost() }

// Covered reports whether the help or a dialog lies over the game.
func (u *UI) Covered() bool { return u.helpOpen || u.files.open() || u.sharing.open() }

// view is what one frame of the panels is drawn from, and with.
type view struct {
	*theme
	ui    *UI
	tab   *Tab
	frame *lab.Frame
	// config and controls are the world's and the lab's switches, with the commands that are still
	// on their way applied.
	config   physics.Config
	controls lab.Controls
	// cramped says that the play area is too small to spare a corner.
	cramped bool
}

func (u *UI) newView() *view {
	v := &view{theme: &u.theme, ui: u, tab: u.Current, frame: u.Current.Frame}
	v.config, v.controls = u.Current.Runner.Expected()
	return v
}

func (v *view) send(action games.Action, value float64) {
	v.tab.Runner.Send(games.Command{Action: action, Value: value})
}

// sandbox returns the sandbox's panel, if that is the one that is shown.
func (u *UI) sandbox() (*SandboxPanel, bool) {
	panel, shown := u.Current.Panel.(*SandboxPanel)
	return panel, shown
}
