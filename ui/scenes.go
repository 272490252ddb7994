//go:build cgo

package ui

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/scree2d/scree/games/sandbox"
)

// Scenes opens scenes and levels, and saves the sandbox. Its methods return at once, and tell the
// user how things went.
type Scenes interface {
	Open(path string)
	Save(path string)
	OpenExhibit(sandbox.Exhibit)
	Renew()
}

func (v *view) sceneMenu() {
	u := v.ui
	if imgui.MenuItemBoolV("New box", "N", false, true) {
		u.scenes.Renew()
	}
	if imgui.MenuItemBoolV("Open…", keyName("Ctrl+O"), false, true) {
		u.askToOpen()
	}
	if imgui.MenuItemBoolV("Save…", keyName("Ctrl+S"), false, true) {
		u.askToSave()
	}
	v.heading("Gallery")
	for _, exhibit := range sandbox.Gallery() {
		if imgui.MenuItemBool(exhibit.Title) {
			u.scenes.OpenExhibit(exhibit)
		}
		v.tip(exhibit.Hint)
	}
}

func (u *UI) askToOpen() {
	u.files.ask(u, fileRequest{title: "Open a scene or a level", verb: "Open", name: "scene.json", done: u.scenes.Open})
}

func (u *UI) askToSave() {
	u.Show(u.tabs[0]) // it is the sandbox that is saved
	u.files.ask(u, fileRequest{title: "Save the scene", verb: "Save", name: "scene.json", saving: true, done: u.scenes.Save})
}
