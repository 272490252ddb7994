//go:build cgo

package ui

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"
)

// fileRequest asks the user for a file. Its name's extension is that of the files that are listed.
type fileRequest struct {
	title, verb, name string
	saving            bool
	done              func(path string)
}

// fileDialog is a small file chooser, since neither GLFW nor Dear ImGui has one.
type fileDialog struct {
	request *fileRequest
	fresh   bool
	folder  string
	// entries are the folders, each ending in a separator, and then the files.
	entries []string
	typed   string
	trouble string
	// replacing is the file that the user has been warned of.
	replacing string
}

func (d *fileDialog) open() bool { return d.request != nil }

func (d *fileDialog) ask(u *UI, request fileRequest) {
	*d = fileDialog{request: &request, fresh: true}
	if request.saving {
		d.typed = request.name
	}
	home, _ := os.UserHomeDir() // without one, the working directory will do
	for _, folder := range []string{u.Settings.Folder, home, "."} {
		if folder != "" && d.enter(folder) {
			break
		}
	}
}

// enter lists a folder, and reports whether it could.
func (d *fileDialog) enter(folder string) bool {
	folder, err := filepath.Abs(folder)
	var listing []os.DirEntry
	if err == nil {
		listing, err = os.ReadDir(folder)
	}
	if err != nil {
		d.trouble = err.Error()
		return false
	}
	folders, files := []string{".." + separator}, []string(nil)
	for _, entry := range listing {
		name := entry.Name()
		switch {
		case strings.HasPrefix(name, "."):
		case entry.IsDir() || entry.Type()&os.ModeSymlink != 0 && isFolder(filepath.Join(folder, name)):
			folders = append(folders, name+separator)
		case d.lists(name):
			files = append(files, name)
		}
	}
	d.folder, d.entries, d.trouble, d.replacing = folder, slices.Concat(folders, files), "", ""
	return true
}

// lists reports whether a file has the request's extension.
func (d *fileDialog) lists(name string) bool {
	return strings.EqualFold(filepath.Ext(name), filepath.Ext(d.request.name))
}

const separator = string(filepath.Separator)

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (d *fileDialog) draw(v *View) {
	const name = "##files"
	if !d.open() {
		return
	}
	if d.fresh {
		imgui.OpenPopupStr(name)
	}
	viewport := imgui.MainViewport()
	imgui.SetNextWindowViewport(viewport.ID())
	imgui.SetNextWindowPosV(viewport.WorkCenter(), imgui.CondAlways, imgui.NewVec2(0.5, 0.5))
	imgui.SetNextWindowSize(imgui.NewVec2(min(v.units(560), viewport.WorkSize().X), min(v.units(460), viewport.WorkSize().Y)))
	imgui.PushStyleVarVec2(imgui.StyleVarWindowPadding, v.vec(24, 20))
	imgui.PushStyleVarFloat(imgui.StyleVarWindowRounding, v.units(10))
	shown := imgui.BeginPopupModalV(name, nil, floating&^imgui.WindowFlagsNoFocusOnAppearing)
	imgui.PopStyleVarV(2)
	if !shown {
		d.request = nil
		return
	}
	defer imgui.EndPopup()
	v.text(d.request.title, v.bold, bodyText+5, v.palette.Text)
	v.Note(d.folder)
	accepted := d.listing(v)

	imgui.SetNextItemWidth(share(1))
	if d.fresh {
		imgui.SetKeyboardFocusHere()
	}
	entered := imgui.InputTextWithHint("##name", "A name, or a whole path", &d.typed, imgui.InputTextFlagsEnterReturnsTrue|imgui.InputTextFlagsAutoSelectAll, nil)
	d.fresh = entered // Enter takes the focus away, and the dialog may stay
	v.wrapped(cmp.Or(d.trouble, " "), smallText+1, v.palette.Alarm)
	half := share(2)
	cancelled := v.button(button{label: "Cancel", key: "Esc", width: half}) || imgui.IsKeyPressedBool(imgui.KeyEscape)
	imgui.SameLine()
	accepted = v.button(button{label: d.request.verb, key: "Enter", width: half, chosen: true}) || accepted || entered
	if cancelled || accepted && d.accept(v.ui) {
		d.request = nil
		imgui.CloseCurrentPopup()
	}
}

// listing shows the folder's entries, and reports a double click on a file.
func (d *fileDialog) listing(v *View) (accepted bool) {
	imgui.PushStyleColorU32(imgui.ColChildBg, uint32(v.palette.Backdrop))
	shown := imgui.BeginChildStrV("entries", imgui.NewVec2(0, -v.units(94)), imgui.ChildFlagsAlwaysUseWindowPadding, 0)
	imgui.PopStyleColor()
	defer imgui.EndChild()
	for i := 0; shown && i < len(d.entries); i++ {
		entry, corner := d.entries[i], imgui.CursorScreenPos()
		color, isFolder := v.palette.Text, strings.HasSuffix(entry, separator)
		if isFolder {
			color = v.palette.Accent
		}
		imgui.PushIDInt(int32(i))
		clicked := imgui.SelectableBoolV("", entry == d.typed, imgui.SelectableFlagsAllowDoubleClick|imgui.SelectableFlagsNoAutoClosePopups, imgui.Vec2{})
		imgui.PopID()
		imgui.WindowDrawList().AddTextVec2(corner, uint32(color), entry)
		double := imgui.IsMouseDoubleClicked(imgui.MouseButtonLeft)
		if clicked && !isFolder {
			d.typed, accepted = entry, double
		} else if clicked && !double { // the second click of a double one would land in the new folder
			d.enter(filepath.Join(d.folder, entry))
		}
	}
	return accepted
}

// accept acts on what is typed, and reports whether the dialog is done.
func (d *fileDialog) accept(u *UI) bool {
	path := strings.TrimSpace(d.typed)
	if rest, fromHome := strings.CutPrefix(path, "~"+separator); fromHome {
		home, _ := os.UserHomeDir()
		path = filepath.Join(home, rest)
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(d.folder, path)
	}
	if isFolder(path) {
		d.typed = ""
		d.enter(path)
		return false
	}
	_, err := os.Stat(path)
	if !d.lists(path) && (d.request.saving || err != nil) {
		path += filepath.Ext(d.request.name)
		_, err = os.Stat(path)
	}
	switch {
	case !d.request.saving && err != nil, d.request.saving && !isFolder(filepath.Dir(path)):
		d.trouble = "There is no such file or folder."
		return false
	case d.request.saving && err == nil && d.replacing != path:
		d.replacing, d.trouble = path, "That file exists. Press "+d.request.verb+" again to replace it."
		return false
	}
	u.Settings.Folder = filepath.Dir(path)
	d.request.done(path)
	return true
}
