//go:build cgo

package ui

import (
	"fmt"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/scree2d/scree/games"
)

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
			u.Show(tab)
		}
	}
	_, hasScenes := u.sandbox()
	hasScenes = hasScenes && u.labOpen
	width, count := v.units(66), float32(4)
	if hasScenes {
		count++
	}
	alignRight(count*(width+v.units(6)) - v.units(6))
	if hasScenes {
		v.menu("Scene", width, v.sceneMenu)
		imgui.SameLine()
	}
	v.menu("View", width, v.viewMenu)
	imgui.SameLine()
	sound := "Sound###sound"
	if u.Settings.Muted {
		sound = "Muted###sound"
	}
	if v.button(button{label: sound, width: width, tip: "Sound on or off (S)"}) {
		u.obey(games.Command{Action: mute})
	}
	imgui.SameLine()
	if v.button(button{label: "Help", width: width, chosen: u.helpOpen, tip: "Keys and mouse (F1)"}) {
		u.obey(games.Command{Action: showHelp})
	}
	imgui.PopStyleColor()
	imgui.SameLine()
	if v.button(button{label: "Lab", width: width, chosen: u.labOpen, tip: "Rewind, inspect a collision, draw shapes, measure (F2)"}) {
		u.toggleLab()
	}
}

func (v *view) viewMenu() {
	u := v.ui
	if imgui.MenuItemBoolV("Fit the view", "Home", false, true) {
		v.tab.camera.Fit()
	}
	imgui.MenuItemBoolPtr("Full screen", "F11", &u.FullScreen)
	imgui.MenuItemBoolPtr("Light theme", "", &u.Settings.Light)
	if imgui.BeginMenu("Size of text and panels") {
		for _, size := range sizes {
			if imgui.MenuItemBoolV(fmt.Sprint(size, "%"), "", size == u.Settings.Size, true) {
				u.Settings.Size = size
			}
		}
		if u.fittingSize < u.Settings.Size {
			v.text(u.sizeLimit(), v.regular, smallText, v.palette.Faint)
		}
		imgui.EndMenu()
	}
	if imgui.MenuItemBool("Reset the layout") {
		u.layoutStale = true
	}
}

var sizes = []int{smallestSize, 100, 125, 150, 175, 200, largestSize}

// stepSize goes to the next larger or smaller of the sizes, from the one that is really shown.
func (u *UI) stepSize(way int) {
	at, listed := slices.BinarySearch(sizes, min(u.Settings.Size, u.fittingSize))
	if listed || way < 0 {
		at += way
	}
	u.Settings.Size = sizes[min(max(at, 0), len(sizes)-1)]
	if u.fittingSize < u.Settings.Size {
		u.Tell(u.sizeLimit())
	}
}

func (u *UI) sizeLimit() string { return fmt.Sprintf("This window has room for %d%%.", u.fittingSize) }
