//go:build cgo

package ui

import (
	"cmp"
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/games/sandbox"
	"github.com/scree2d/scree/internal/bench"
	"github.com/scree2d/scree/internal/lab"
	"github.com/scree2d/scree/physics"
)

// Scenes opens and saves the sandbox's scenes. Its methods return at once, and tell the user how
// things went.
type Scenes interface {
	Open(path string)
	Save(path string)
	OpenExhibit(sandbox.Exhibit)
	Renew()
}

func (v *View) labPanel() {
	panel, inSandbox := v.ui.sandbox()
	const inspectTip = "Pauses, and explains a “through!” mark, a contact or any two bodies, axis by axis."
	if v.button(button{label: "Inspect a pair", key: "I", width: share(1), chosen: v.Controls.Inspecting, tip: inspectTip}) {
		if v.Controls.Inspecting {
			v.send(lab.Inspect, 0)
		} else {
			v.send(lab.Inspect, 1)
		}
	}
	if inSandbox {
		panel.hands(v)
	}
	v.overlays()
	v.grid()
	if inSandbox {
		v.Heading("World")
		v.slider("Gravity", "Downwards, in units a second squared.", "%.0f", v.Config.Gravity.Y, -1000, 3000, games.SetGravity)
		v.slider("Friction", "Coulomb's coefficient. With 0 a heap runs like water.", "%.2f", v.Config.Friction, 0, 1.5, games.SetFriction)
		v.slider("Bounce", "The share of its speed that a shape keeps in a hit.", "%.2f", v.Config.Restitution, 0, 1, games.SetBounce)
		v.Heading("Scenes")
		v.menu("Gallery, open and save", share(1), func() { panel.sceneMenu(v) })
	}
}

func (p *SandboxPanel) hands(v *View) {
	v.Heading("Hands")
	columns, placed := v.columns(3, 70), 0
	width := share(columns)
	next := func() {
		if placed++; placed%columns > 0 {
			imgui.SameLine()
		}
	}
	for i, tool := range sandbox.Tools {
		if v.button(button{label: tool.Name, tip: tool.Hint, width: width, chosen: sandbox.Tool(i) == p.tool && !v.Controls.Inspecting}) {
			p.tool = sandbox.Tool(i)
			v.send(lab.Inspect, 0)
			v.Send(games.Command{Action: games.Point, Value: float64(i), Grain: 1})
			v.send(games.Leave, 0)
		}
		next()
	}
	v.menu("Kinds", width, func() {
		chosen := games.Figures[sandbox.Figures](v.Frame).Kinds
		for i, kind := range bench.Kinds() {
			if v.checkbox(kind.Name, "", "", chosen&(1<<i) != 0, 0) {
				v.send(sandbox.SetKinds, float64(chosen^1<<i))
			}
		}
	})
	next()
	if v.button(button{label: "Undo", width: width, stopped: !v.lab.CanUndo, tip: "Back to just before your last change (" + keyName("Ctrl+Z") + ")"}) {
		v.send(lab.Undo, 0)
	}
	next()
	if v.button(button{label: "Redo", width: width, stopped: !v.lab.CanRedo, tip: keyName("Ctrl+Shift+Z")}) {
		v.send(lab.Redo, 0)
	}
}

func (v *View) overlays() {
	v.Heading("Overlays")
	half, columns := share(2), v.columns(2, 106)
	for i, overlay := range lab.Overlays {
		if i%columns == 1 {
			secondColumn(half - v.units(6))
		}
		if v.checkbox(overlay.Name, "", overlay.Help, v.Controls.Overlays&overlay.Overlay != 0, 0) {
			v.send(lab.ToggleOverlay, float64(overlay.Overlay))
		}
	}
}

func (v *View) grid() {
	v.Heading("Grid")
	v.searchCost() // above the slider, whose tooltip would hide it
	imgui.BeginDisabledV(v.Config.BroadPhase != physics.Grid)
	const tip = "Small cells put a shape in many; large ones put many shapes in each. Either way the result is the same."
	size, format := cmp.Or(v.Config.CellSize, v.lab.Stats.CellSize), "%.0f"
	if size == 0 {
		format = "no grid"
	}
	v.slider("Cell size", tip, format, size, 8, 400, games.SetCellSize)
	if imgui.IsItemActivated() && v.Controls.Overlays&lab.Cells == 0 {
		v.send(lab.ToggleOverlay, float64(lab.Cells))
	}
	if v.checkbox("Automatic", "", "Lets the engine choose the cell size.", v.Config.CellSize == 0, 0) {
		if v.Config.CellSize == 0 {
			v.send(games.SetCellSize, v.lab.Stats.CellSize)
		} else {
			v.send(games.SetCellSize, 0)
		}
	}
	imgui.EndDisabled()
}

func (v *View) searchCost() {
	const name, tip = "A whole search", "Comparisons of two boxes that it takes to find all pairs from scratch. Grid cells or Pairs tested counts them."
	switch search := v.lab.Search; {
	case !search.Counted:
		v.figure(name, "–", tip, v.palette.Faint)
	case search.Tests == lab.MostCounted:
		v.Figure(name, grouped(search.Tests)+"+ tests", tip)
	default:
		v.Figure(name, grouped(search.Tests)+" tests", tip)
	}
}

func (p *SandboxPanel) sceneMenu(v *View) {
	if imgui.MenuItemBoolV("New box", "N", false, true) {
		p.Scenes.Renew()
	}
	if imgui.MenuItemBoolV("Open…", keyName("Ctrl+O"), false, true) {
		p.ask(v.ui, openScene)
	}
	if imgui.MenuItemBoolV("Save…", keyName("Ctrl+S"), false, true) {
		p.ask(v.ui, saveScene)
	}
	v.Heading("Gallery")
	for _, exhibit := range sandbox.Gallery() {
		if imgui.MenuItemBool(exhibit.Title) {
			p.Scenes.OpenExhibit(exhibit)
		}
		v.Tip(exhibit.Hint)
	}
}

// ask has the user choose a scene file to open or to save.
func (p *SandboxPanel) ask(u *UI, action games.Action) {
	request := fileRequest{title: "Save the scene", verb: "Save", name: "scene.json", saving: true, done: p.Scenes.Save}
	if action == openScene {
		request = fileRequest{title: "Open a scene", verb: "Open", name: "scene.json", done: p.Scenes.Open}
	}
	u.files.ask(u, request)
}

var speeds = [...]struct {
	label string
	share float64
}{{"1×", 1}, {"¼×", 0.25}, {"1/20×", 0.05}}

func (v *View) timeline() {
	span, label := v.lab.Time, "Pause###play"
	if v.Controls.Paused {
		label = "Play###play"
	}
	if v.button(button{label: label, width: v.units(62), chosen: v.Controls.Paused, tip: "Pause or play (Space)"}) {
		v.send(lab.TogglePause, 0)
	}
	imgui.PushItemFlag(imgui.ItemFlagsButtonRepeat, true)
	for _, step := range [...]struct {
		name, tip string
		way       imgui.Dir
		count     float64
	}{{"back", "One step back (Comma)", imgui.DirLeft, -1}, {"on", "One step on (Period)", imgui.DirRight, 1}} {
		imgui.SameLine()
		if pressed := imgui.ArrowButton(step.name, step.way); pressed && imgui.IsItemActive() { // it is held
			v.tab.Runner.Repeat(games.Command{Action: lab.Step, Value: step.count})
		} else if pressed {
			v.send(lab.Step, step.count)
		}
		v.Tip(step.tip)
	}
	imgui.PopItemFlag()

	imgui.SameLine()
	speedWidth := v.units(58)
	imgui.SetNextItemWidth(max(share(1)-speedWidth-v.units(6), v.units(40)))
	now, caption := int32(span.Now), "now"
	if span.Now < span.Last {
		caption = fmt.Sprintf("%.2f s ago", float64(span.Last-span.Now)*physics.StepTime)
	}
	if imgui.SliderIntV("##time", &now, int32(span.First), int32(span.Last), caption, imgui.SliderFlagsNoInput) {
		v.send(lab.Seek, float64(now))
	} else if imgui.IsItemActivated() {
		v.send(lab.Pause, 0)
	}
	v.Tip(fmt.Sprintf("Drag to rewind. It reaches back %.0f s, and holds %d MB of at most %d.",
		float64(span.Last-span.First)*physics.StepTime, span.Size>>20, lab.RewindBudget>>20))

	imgui.SameLine()
	for i, speed := range speeds {
		if speed.share == v.Controls.Speed &&
			v.button(button{label: speed.label + "###speed", width: speedWidth, chosen: i > 0, tip: "Slow motion. Click for the next speed."}) {
			v.send(lab.SetSpeed, speeds[(i+1)%len(speeds)].share)
		}
	}
}
