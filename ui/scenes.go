//go:build cgo

package ui

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/games/sandbox"
)

// Scenes opens and saves the sandbox's scenes. Its methods return at once, and tell the user how
// things went.
type Scenes interface {
	Open(path string)
	Save(path string)
	OpenExhibit(sandbox.Exhibit)
	Renew()
}

func (p *SandboxPanel) sceneMenu(v *view) {
	if imgui.MenuItemBoolV("New box", "N", false, true) {
		p.Scenes.Renew()
	}
	if imgui.MenuItemBoolV("Open…", keyName("Ctrl+O"), false, true) {
		p.ask(v.ui, openScene)
	}
	if imgui.MenuItemBoolV("Save…", keyName("Ctrl+S"), false, true) {
		p.ask(v.ui, saveScene)
	}
	v.heading("Gallery")
	for _, exhibit := range sandbox.Gallery() {
		if imgui.MenuItemBool(exhibit.Title) {
			p.Scenes.OpenExhibit(exhibit)
		}
		v.tip(exhibit.Hint)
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
