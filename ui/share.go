//go:build cgo

package ui

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"path/filepath"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/scree2d/scree/internal/film"
	"github.com/scree2d/scree/internal/lab"
	"github.com/scree2d/scree/physics"
)

// shareDialog saves the stage as a PNG, or a stretch of the timeline as a GIF.
type shareDialog struct {
	session *film.Session
	// tab is the one whose game the session has.
	tab     *Tab
	status  film.Status
	choices shareChoices
	// previewed is what the last preview was asked for.
	previewed preview
	// typing says that the last frame ended in a field or a slider, which Enter and Escape leave first.
	typing bool
}

type preview struct {
	order film.Order
	tick  int
	room  image.Point
}

func (d *shareDialog) open() bool { return d.session != nil }
func (d *shareDialog) busy() bool { return d.open() && d.session.Busy() }

// Sharing returns the work behind the dialog for a film or a picture, or nil while that is closed.
func (u *UI) Sharing() *film.Session { return u.sharing.session }

func (d *shareDialog) begin(u *UI, moving bool) {
	if d.open() {
		return
	}
	u.helpOpen = false
	u.focusPanel("")
	*d = shareDialog{session: film.Open(u.Current.Runner), tab: u.Current, choices: d.choices.renewed(moving)}
}

func (d *shareDialog) end() {
	d.session.Close()
	d.session, d.status = nil, film.Status{}
	imgui.CloseCurrentPopup()
}

// order returns what the choices ask for, framed as the stage is.
func (d *shareDialog) order(v *view) film.Order {
	// The panels can leave the stage no room at all.
	seen, zoom, follows := v.tab.shared(v.ui.stage.Grow(1).Size(), d.choices.moving)
	order := film.Order{
		Palette: v.palette, Seen: seen, Grain: float64(v.scale) / zoom, Follows: follows,
		ScaleBar: v.ui.labOpen || v.frame.Numbers.Stated,
	}
	d.choices.fill(&order, v.frame.Time, int(math.Round(float64(v.frame.Stats.Steps)/v.frame.Config.StepRate/physics.StepTime)))
	return order
}

func (d *shareDialog) draw(v *view) {
	const name = "##share"
	if !d.open() || v.ui.files.open() {
		return
	}
	if !imgui.IsPopupOpenStr(name) {
		imgui.OpenPopupStr(name)
	}
	viewport := imgui.MainViewport()
	imgui.SetNextWindowViewport(viewport.ID())
	imgui.SetNextWindowPosV(toImGui(workArea().Center()), imgui.CondAlways, imgui.NewVec2(0.5, 0.5))
	v.holdWithin(workArea(), 560)
	imgui.PushStyleVarVec2(imgui.StyleVarWindowPadding, v.vec(24, 18))
	imgui.PushStyleVarFloat(imgui.StyleVarWindowRounding, v.units(10))
	shown := imgui.BeginPopupModalV(name, nil, scrolling&^imgui.WindowFlagsNoFocusOnAppearing)
	imgui.PopStyleVarV(2)
	if !shown {
		return
	}
	defer imgui.EndPopup()
	if d.status = d.session.Status(); d.status.Saved != "" {
		v.ui.Tell(fmt.Sprintf("Wrote %s, %s", d.status.Saved, fileSize(d.status.Bytes)))
		d.end()
		return
	}
	if v.tab != d.tab { // a dropped file has opened the other game
		d.end()
		return
	}
	order := d.order(v)
	imgui.BeginDisabledV(d.status.Saving)
	d.choices.heading(v)
	imgui.EndDisabled()
	d.picture(v, order)
	imgui.BeginDisabledV(d.status.Saving)
	d.choices.draw(v, order, v.frame.Time)
	imgui.EndDisabled()
	d.foot(v, order)
	d.typing = imgui.IsAnyItemActive()
}

// picture shows the preview, in what room the rest of the dialog leaves, and asks for a new one if it is out of date.
func (d *shareDialog) picture(v *view, order film.Order) {
	box := imgui.NewVec2(share(1), min(max(imgui.MainViewport().WorkSize().Y-v.units(350), v.units(36)), v.units(288)))
	corner, density := imgui.CursorScreenPos(), imgui.CurrentIO().DisplayFramebufferScale().X
	imgui.Dummy(box)
	room := image.Pt(int(box.X*density), int(box.Y*density))
	if wanted := (preview{order, d.choices.previewTick(), room}); d.status.Saving {
		d.previewed = preview{}
	} else if wanted != d.previewed && min(order.Size.X, order.Size.Y) >= film.ShortestSide && !imgui.IsWindowAppearing() {
		d.previewed = wanted
		d.session.Preview(order, wanted.tick, room)
	}
	if d.status.Picture == nil || v.ui.Preview == 0 {
		return
	}
	fit := film.Fit(physics.V(float64(d.status.Picture.Rect.Dx()), float64(d.status.Picture.Rect.Dy())), room)
	size := imgui.NewVec2(float32(fit.X), float32(fit.Y)).Div(density)
	corner = corner.Add(imgui.NewVec2(float32(int(box.X-size.X)/2), float32(int(box.Y-size.Y)/2)))
	texture := imgui.NewTextureRefTextureID(imgui.TextureID(v.ui.Preview))
	defer texture.Destroy()
	imgui.WindowDrawList().AddImage(*texture, corner, corner.Add(size))
	imgui.WindowDrawList().AddRect(corner, corner.Add(size), uint32(v.palette.Control))
}

// foot shows how things stand, and the buttons.
func (d *shareDialog) foot(v *view, order film.Order) {
	trouble := order.Check()
	switch {
	case d.status.Saving:
		imgui.ProgressBarV(float32(d.status.Done), imgui.NewVec2(share(1), v.units(smallText+3)), fmt.Sprintf("%s so far", fileSize(d.status.Bytes)))
	case trouble != nil:
		v.wrapped(sentence(trouble), smallText+1, v.palette.Alarm)
	case d.status.Err != nil:
		v.wrapped(sentence(d.status.Err), smallText+1, v.palette.Alarm)
	case order.Moving:
		v.note(fmt.Sprintf("A looping GIF of %s frames and %.1f s.", grouped(order.Frames()), float64(order.Frames()*order.Delay)/100))
	default:
		v.note("A PNG of the stage as it is now.")
	}
	half := share(2)
	cancelled := v.button(button{label: "Cancel", key: "Esc", width: half}) || !d.typing && imgui.IsKeyPressedBoolV(imgui.KeyEscape, false)
	imgui.SameLine()
	ready := trouble == nil && !d.status.Saving
	if imgui.IsWindowAppearing() {
		imgui.SetKeyboardFocusHere()
	}
	accepted := v.button(button{label: "Save…", key: "Enter", width: half, chosen: true, stopped: !ready})
	// While the keyboard's ring is on a control, Enter is that control's.
	accepted = accepted || ready && !d.typing && !imgui.CurrentIO().NavVisible() && enterStruck() && !imgui.IsWindowAppearing()
	switch {
	case cancelled && d.status.Saving:
		d.session.Cancel()
	case cancelled:
		d.end()
	case accepted:
		imgui.CloseCurrentPopup()
		v.ui.files.ask(v.ui, shareRequest(v.tab, v.frame, order.Moving, func(path string) { d.session.Save(order, path) }))
	}
}

// shareRequest asks for a file that is named after what is open.
func shareRequest(tab *Tab, frame *lab.Frame, moving bool, done func(path string)) fileRequest {
	stem := strings.TrimSuffix(tab.Panel.title(frame), "*")
	if extension := filepath.Ext(stem); !strings.Contains(extension, " ") {
		stem = strings.TrimSuffix(stem, extension)
	}
	stem = cmp.Or(strings.Join(strings.FieldsFunc(stem, func(letter rune) bool { return strings.ContainsRune(` /\:*?"<>|,.`, letter) }), " "), "Scree")
	if moving {
		return fileRequest{title: "Save the film", verb: "Save", name: stem + ".gif", saving: true, done: done}
	}
	return fileRequest{title: "Save the picture", verb: "Save", name: stem + ".png", saving: true, done: done}
}

// sentence returns one of the film's errors, which all begin with a plain letter, as a sentence.
func sentence(err error) string {
	text := printable(err.Error(), longestMessage)
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

func fileSize(bytes int) string {
	if bytes < 1e6 {
		return fmt.Sprintf("%d kB", (bytes+999)/1000)
	}
	return fmt.Sprintf("%.1f MB", float64(bytes)/1e6)
}
