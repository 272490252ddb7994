//go:build cgo

package ui

import (
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/internal/lab"
	"github.com/scree2d/scree/physics"
)

// The windows' names, by which the layout is remembered.
const (
	sideWindow      = "Controls"
	labWindow       = "Lab"
	plotWindow      = "###Step time" // its title goes in front
	phasesWindow    = "Last seconds"
	inspectorWindow = "Inspector"
	numbersWindow   = "Numbers"
	graphWindow     = "Graph"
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
	u.rehouse()
	// The window is cleared to the panels' colour: painting it again is slow without a graphics card.
	imgui.PushStyleColorU32(imgui.ColWindowBg, 0)
	imgui.DockSpaceOverViewportV(dockSpace, viewport, imgui.DockNodeFlagsPassthruCentralNode|imgui.DockNodeFlagsNoDockingOverCentralNode, &imgui.WindowClass{})
	imgui.PopStyleColor()
	middle := imgui.InternalDockBuilderGetCentralNode(dockSpace)
	if u.layoutStale = middle.CData == nil; u.layoutStale { // a damaged layout
		return
	}
	u.stageNode = middle.ID()
	u.stage = physics.Rect{Min: fromImGui(middle.Pos()), Max: fromImGui(middle.Pos().Add(middle.Size()))}
}

// bay is a side of the stage, with its breadth in points and the panels that are docked there at first.
type bay struct {
	side    imgui.Dir
	breadth float32
	windows []string
}

var bays = [...]bay{
	{imgui.DirRight, 300, []string{sideWindow}},
	{imgui.DirLeft, 262, []string{labWindow, numbersWindow}},
	{imgui.DirDown, 236, []string{plotWindow, phasesWindow, inspectorWindow, graphWindow}},
}

// split docks a bay's panels in a new node that it takes from another of some size, and leaves the rest of that in both.
func (u *UI) split(b bay, from *imgui.ID, size *imgui.Vec2) (node imgui.ID) {
	room := &size.X
	if b.side == imgui.DirDown {
		room = &size.Y
	}
	length := min(u.theme.units(b.breadth), *room*0.38)
	imgui.InternalDockBuilderSplitNode(*from, b.side, length / *room, &node, from)
	*room -= length
	for _, window := range b.windows {
		imgui.InternalDockBuilderDockWindow(window, node)
	}
	return node
}

func (u *UI) defaultLayout(size imgui.Vec2) {
	imgui.InternalDockBuilderRemoveNode(dockSpace)
	rest := imgui.InternalDockBuilderAddNodeV(dockSpace, imgui.DockNodeFlags(imgui.DockNodeFlagsDockSpace))
	imgui.InternalDockBuilderSetNodeSize(rest, size)
	for _, b := range bays {
		if node := u.split(b, &rest, &size); b.windows[0] == sideWindow {
			imgui.InternalDockBuilderGetNode(node).InternalSetLocalFlags(imgui.DockNodeFlags(imgui.DockNodeFlagsNoTabBar))
		}
	}
	imgui.InternalDockBuilderFinish(dockSpace)
	u.layoutStale = false
}

// rehouse docks the closed panels that have lost their node. ImGui drops one when its last open panel is dragged out. It
// gives the others the parent node, and so would later show them on top of the stage.
func (u *UI) rehouse() {
	for _, b := range bays {
		if !slices.ContainsFunc(b.windows, homeless) {
			continue
		}
		// ImGui's own pointer to the central node dangles until the dock space is drawn again.
		middle := imgui.InternalDockBuilderGetNode(u.stageNode)
		if middle.CData == nil || !middle.InternalIsCentralNode() || min(middle.Size().X, middle.Size().Y) <= 0 {
			return
		}
		rest, size := middle.ID(), middle.Size()
		b.windows = slices.DeleteFunc(slices.Clone(b.windows), func(name string) bool { return !homeless(name) })
		u.split(b, &rest, &size)
		imgui.InternalDockBuilderFinish(dockSpace)
	}
}

func homeless(name string) bool {
	var node imgui.ID
	if window := imgui.InternalFindWindowByName(name); window.CData != nil {
		node = window.DockId()
	} else if settings := imgui.InternalFindWindowSettingsByID(imgui.InternalImHashStr(name)); settings.CData != nil {
		node = settings.DockId()
	}
	found := imgui.InternalDockBuilderGetNode(node)
	return found.CData != nil && (found.InternalIsSplitNode() || found.InternalIsCentralNode())
}

// dockedAt returns the node of the main window's layout that a panel is in, if it is in one.
func dockedAt(name string) (node imgui.ID, docked bool) {
	window := imgui.InternalFindWindowByName(name)
	if window.CData == nil { // it has not been shown yet
		return 0, true
	}
	found := imgui.InternalDockBuilderGetNode(window.DockId())
	return window.DockId(), found.CData != nil && imgui.InternalDockNodeGetRootNode(found).ID() == dockSpace
}

// panel shows a window that can be docked. If open is not nil, it can be closed. Otherwise closing
// it, which it offers once it is dragged out, docks it again.
func (v *view) panel(name string, open *bool, content func()) { v.titledPanel("", name, open, content) }

// titledPanel is panel for a name that begins with ###, and so is not shown.
func (v *view) titledPanel(title, name string, open *bool, content func()) {
	_, docked := dockedAt(name)
	if docked && v.ui.presenting && name != inspectorWindow && name != graphWindow {
		return
	}
	flags, stays := imgui.WindowFlagsNoCollapse|imgui.WindowFlagsNoFocusOnAppearing, true
	if docked {
		flags |= imgui.WindowFlagsNoBackground
	} else if open == nil {
		open = &stays
	}
	imgui.SetNextWindowSizeConstraints(v.vec(220, 140), imgui.NewVec2(1e5, 1e5))
	if imgui.BeginV(title+name, open, flags) {
		content()
	}
	imgui.End()
	if !stays {
		v.ui.dockAgain(name)
	}
}

// dockAgain puts a plot beside the other one. A panel with nothing to go beside gets the first layout.
func (u *UI) dockAgain(name string) {
	neighbour := map[string]string{plotWindow: phasesWindow, phasesWindow: plotWindow}[name]
	if node, docked := dockedAt(neighbour); docked && node != 0 {
		imgui.InternalDockBuilderDockWindow(name, node)
		imgui.SetWindowFocusStr(name)
	} else {
		u.layoutStale = true
	}
}

func (u *UI) panels(v *view) {
	u.bringToFront()
	side := v.tab.Panel.side
	bench, building := u.building()
	if building && !u.making() {
		side = bench.side
	}
	if sandbox, shown := u.sandbox(); shown {
		if sandbox.update(v); !building {
			v.titledPanel(sandbox.plot.title(), plotWindow, nil, func() { sandbox.plot.draw(v) })
			v.panel(phasesWindow, nil, func() { sandbox.phases.draw(v) })
		}
	}
	if lesson, shown := u.lesson(); shown {
		lesson.update(v)
	}
	// When a window closes, ImGui focuses the newest that is left. A plot's tab would come to the front.
	v.panel(sideWindow, nil, func() { side(v) })
	if u.labOpen {
		open := true
		if v.panel(labWindow, &open, v.labPanel); !open {
			u.toggleLab()
		}
	}
	v.numbersPanels()
	if v.frame.Finding != nil {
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
	if u.labOpen = !u.labOpen; u.labOpen {
		return
	}
	for _, tab := range u.tabs {
		tab.Runner.Send(games.Command{Action: lab.Reset})
	}
}
