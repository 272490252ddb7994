//go:build cgo

package ui

import (
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/internal/lab"
	"github.com/scree2d/scree/physics"
)

// The windows' names, by which the layout is remembered.
const (
	sideWindow      = "Controls"
	labWindow       = "Lab"
	plotWindow      = "Step time"
	phasesWindow    = "Last seconds"
	inspectorWindow = "Inspector"
	cardWindow      = "##card"
	topWindow       = "##top"
	timelineWindow  = "##timeline"
)

const dockSpace imgui.ID = 0x5c4ee

// dock lays out the docked panels, and takes the room that they leave as the stage.
func (u *UI) dock() {
	viewport := imgui.MainViewport()
	if u.layoutStale || imgui.InternalDockBuilderGetNode(dockSpace).CData == nil {
		u.defaultLayout(viewport.WorkSize())
	}
	// The window is cleared to the panels' colour: painting it again is slow without a graphics card.
	imgui.PushStyleColorU32(imgui.ColWindowBg, 0)
	imgui.DockSpaceOverViewportV(dockSpace, viewport, imgui.DockNodeFlagsPassthruCentralNode|imgui.DockNodeFlagsNoDockingOverCentralNode, &imgui.WindowClass{})
	imgui.PopStyleColor()
	middle := imgui.InternalDockBuilderGetCentralNode(dockSpace)
	if u.layoutStale = middle.CData == nil; u.layoutStale { // a damaged layout
		return
	}
	u.stage = physics.Rect{Min: fromImGui(middle.Pos()), Max: fromImGui(middle.Pos().Add(middle.Size()))}
}

func (u *UI) defaultLayout(size imgui.Vec2) {
	imgui.InternalDockBuilderRemoveNode(dockSpace)
	rest := imgui.InternalDockBuilderAddNodeV(dockSpace, imgui.DockNodeFlags(imgui.DockNodeFlagsDockSpace))
	imgui.InternalDockBuilderSetNodeSize(rest, size)
	split := func(side imgui.Dir, points float32, room *float32, windows ...string) (node imgui.ID) {
		length := min(u.theme.units(points), *room*0.38)
		imgui.InternalDockBuilderSplitNode(rest, side, length / *room, &node, &rest)
		*room -= length
		for _, window := range windows {
			imgui.InternalDockBuilderDockWindow(window, node)
		}
		return node
	}
	side := split(imgui.DirRight, 300, &size.X, sideWindow)
	imgui.InternalDockBuilderGetNode(side).InternalSetLocalFlags(imgui.DockNodeFlags(imgui.DockNodeFlagsNoTabBar))
	split(imgui.DirLeft, 262, &size.X, labWindow)
	split(imgui.DirDown, 236, &size.Y, plotWindow, phasesWindow, inspectorWindow)
	imgui.InternalDockBuilderFinish(dockSpace)
	u.layoutStale = false
}

// panel shows a window that can be docked. If open is not nil, it can be closed.
func (v *View) panel(name string, open *bool, content func()) {
	imgui.SetNextWindowSizeConstraints(v.vec(220, 140), imgui.NewVec2(1e5, 1e5))
	flags := imgui.WindowFlagsNoCollapse | imgui.WindowFlagsNoFocusOnAppearing
	if window := imgui.InternalFindWindowByName(name); window.CData != nil && window.DockIsActive() && window.ViewportId() == imgui.MainViewport().ID() {
		flags |= imgui.WindowFlagsNoBackground
	}
	if imgui.BeginV(name, open, flags) {
		content()
	}
	imgui.End()
}

func (u *UI) panels(v *View) {
	if sandbox, shown := u.sandbox(); shown {
		v.panel(plotWindow, nil, func() { sandbox.plot.draw(v) })
		v.panel(phasesWindow, nil, func() { sandbox.phases.draw(v) })
	}
	// When a window closes, ImGui focuses the newest that is left. A plot's tab would come to the front.
	v.panel(sideWindow, nil, func() { v.tab.Panel.Side(v) })
	if u.LabOpen {
		open := true
		if v.panel(labWindow, &open, v.labPanel); !open {
			u.toggleLab()
		}
	}
	if v.lab.Finding != nil {
		open := true
		if v.tab.gameCamera == nil {
			imgui.SetNextWindowFocus()
		}
		if v.panel(inspectorWindow, &open, v.inspectorPanel); !open {
			v.send(lab.Dismiss, 0)
		}
	}
}

// toggleLab opens the lab, or closes it and takes away all that it has changed about the view.
func (u *UI) toggleLab() {
	if u.LabOpen = !u.LabOpen; u.LabOpen {
		return
	}
	for _, tab := range u.tabs {
		tab.Runner.Send(games.Command{Action: lab.Reset})
	}
}

func (u *UI) topBar() {
	v := u.newView()
	imgui.PushStyleVarVec2(imgui.StyleVarWindowPadding, v.vec(14, 8))
	imgui.PushStyleVarFloat(imgui.StyleVarWindowBorderSize, 0)
	shown := imgui.InternalBeginViewportSideBar(topWindow, imgui.MainViewport(), imgui.DirUp, v.units(44), floating|imgui.WindowFlagsNoScrollWithMouse|imgui.WindowFlagsNoBackground)
	imgui.PopStyleVarV(2)
	defer imgui.End()
	if !shown {
		return
	}
	list, corner, end := imgui.WindowDrawList(), imgui.CursorScreenPos(), imgui.WindowPos().Add(imgui.WindowSize())
	list.AddRectFilled(imgui.NewVec2(imgui.WindowPos().X, end.Y-v.units(1)), end, uint32(v.palette.Control))
	v.logo(list, corner.Add(v.vec(17, 25)), v.units(34), func(int) float32 { return 0 }, 1)
	v.paint(list, corner.Add(v.vec(42, 3)), "Scree", v.bold, 21, v.palette.Text)
	imgui.Dummy(v.vec(112, 0))

	imgui.PushStyleColorU32(imgui.ColButton, 0)
	for i, tab := range u.tabs {
		imgui.SameLine()
		if v.button(button{label: tab.Name, chosen: tab == u.Current, width: v.units(92), tip: keyName(games.Input(fmt.Sprint("Ctrl+", i+1)))}) {
			u.choose(tab)
		}
	}
	sandbox, hasScenes := u.sandbox()
	hasScenes = hasScenes && u.LabOpen
	width, count := v.units(66), float32(4)
	if hasScenes {
		count++
	}
	alignRight(count*(width+v.units(6)) - v.units(6))
	if hasScenes {
		v.menu("Scene", width, func() { sandbox.sceneMenu(v) })
		imgui.SameLine()
	}
	v.menu("View", width, v.viewMenu)
	imgui.SameLine()
	sound := "Sound###sound"
	if u.Settings.Muted {
		sound = "Muted###sound"
	}
	if v.button(button{label: sound, width: width, tip: "Sound on or off (S)"}) {
		u.Settings.Muted = !u.Settings.Muted
	}
	imgui.SameLine()
	if v.button(button{label: "Help", width: width, chosen: u.helpOpen, tip: "Keys and mouse (F1)"}) {
		u.helpOpen = !u.helpOpen
	}
	imgui.PopStyleColor()
	imgui.SameLine()
	if v.button(button{label: "Lab", width: width, chosen: u.LabOpen, tip: "Rewind, inspect a collision, draw shapes, measure (F2)"}) {
		u.toggleLab()
	}
}

// menu shows a button that opens a menu.
func (v *View) menu(label string, width float32, content func()) {
	if v.button(button{label: label, width: width}) {
		imgui.OpenPopupStr(label)
	}
	if imgui.WindowPos() == imgui.MainViewport().Pos() { // in the top bar there is room below
		imgui.SetNextWindowPos(imgui.NewVec2(imgui.ItemRectMin().X, imgui.ItemRectMax().Y+v.units(4)))
	}
	imgui.SetNextWindowViewport(imgui.WindowViewport().ID())
	imgui.PushStyleVarVec2(imgui.StyleVarItemSpacing, v.vec(8, 8))
	if imgui.BeginPopup(label) {
		content()
		if imgui.IsKeyPressedBool(imgui.KeyEscape) {
			imgui.CloseCurrentPopup()
		}
		imgui.EndPopup()
	}
	imgui.PopStyleVar()
}

func (v *View) viewMenu() {
	u := v.ui
	if imgui.MenuItemBoolV("Fit the view", "Home", false, true) {
		v.tab.camera.Fit()
	}
	imgui.MenuItemBoolPtr("Full screen", "F11", &u.FullScreen)
	imgui.MenuItemBoolPtr("Light theme", "", &u.Settings.Light)
	if imgui.BeginMenu("Size of text and panels") {
		for _, size := range []int{smallestSize, 100, 125, 150, 200, largestSize} {
			if imgui.MenuItemBoolV(fmt.Sprint(size, "%"), "", size == u.Settings.Size, true) {
				u.Settings.Size = size
			}
		}
		imgui.EndMenu()
	}
	if imgui.MenuItemBool("Reset the layout") {
		u.layoutStale = true
	}
}
