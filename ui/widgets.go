//go:build cgo

package ui

import (
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/internal/draw"
)

// All text here is shown as it is: nothing in it is taken for a format. A control's label must be
// the program's own, since ImGui reads "##" in it.

var english = message.NewPrinter(language.English)

// grouped writes a count with commas.
func grouped(count int) string { return english.Sprintf("%d", count) }

func (v *View) text(text string, font *imgui.Font, size float32, color draw.Color) {
	imgui.PushFont(font, size)
	imgui.PushStyleColorU32(imgui.ColText, uint32(color))
	imgui.TextUnformatted(text)
	imgui.PopStyleColor()
	imgui.PopFont()
}

func (v *View) wrapped(text string, size float32, color draw.Color) {
	imgui.PushTextWrapPos()
	v.text(text, v.regular, size, color)
	imgui.PopTextWrapPos()
}

func (v *View) measure(text string, font *imgui.Font, size float32) imgui.Vec2 {
	imgui.PushFont(font, size)
	defer imgui.PopFont()
	return imgui.CalcTextSize(text)
}

// paint puts text on a draw list, with its top left at a place.
func (v *View) paint(list *imgui.DrawList, at imgui.Vec2, text string, font *imgui.Font, size float32, color draw.Color) {
	imgui.PushFont(font, size)
	list.AddTextVec2(at, uint32(color), text)
	imgui.PopFont()
}

func (v *View) space(points float32) { imgui.Dummy(v.vec(0, points)) }

// alignRight puts the next thing, of the given width, at the end of the last line.
func alignRight(width float32) {
	imgui.SameLine()
	imgui.SetCursorPosX(imgui.CursorPosX() + max(imgui.ContentRegionAvail().X-width, 0))
}

// share returns the width of one of several things that fill a line.
func share(count int) float32 {
	return (imgui.ContentRegionAvail().X - float32(count-1)*imgui.CurrentStyle().ItemSpacing().X) / float32(count)
}

// columns returns how many things of a least width, in points, fit in a line: from one up to most.
func (v *View) columns(most int, width float32) int {
	for most > 1 && share(most) < v.units(width) {
		most--
	}
	return most
}

// Heading begins a part of a panel.
func (v *View) Heading(text string) {
	v.space(3)
	v.text(strings.ToUpper(text), v.bold, smallText-1, v.palette.Faint)
}

// Big shows a headline.
func (v *View) Big(text string, color draw.Color) { v.text(text, v.bold, bigText, color) }

// Note shows a faint paragraph.
func (v *View) Note(text string) { v.wrapped(text, smallText+1, v.palette.Faint) }

// Figure shows a name on the left and its value on the right.
func (v *View) Figure(name, value, tip string) { v.figure(name, value, tip, v.palette.Text) }

func (v *View) figure(name, value, tip string, color draw.Color) {
	imgui.BeginGroup()
	v.text(name, v.regular, bodyText, v.palette.Faint)
	alignRight(v.measure(value, v.bold, bodyText).X)
	v.text(value, v.bold, bodyText, color)
	imgui.EndGroup()
	v.Tip(tip)
}

// Tip gives the last thing a tooltip. After a click it waits for the pointer to move, since it
// would hide what the click did.
func (v *View) Tip(text string) {
	in := &v.ui.input
	if imgui.IsMouseDown(imgui.MouseButtonLeft) {
		in.clickedAt = imgui.MousePos()
	}
	if text == "" || in.clickedAt == imgui.MousePos() && !in.inPanels || !imgui.IsItemHoveredV(imgui.HoveredFlagsForTooltip|imgui.HoveredFlagsAllowWhenDisabled) {
		return
	}
	v.tooltip(text)
}

func (v *View) tooltip(text string) {
	imgui.SetNextWindowViewport(imgui.WindowViewport().ID())
	if imgui.BeginTooltip() {
		imgui.PushTextWrapPosV(v.units(280))
		v.text(text, v.regular, smallText+1, v.palette.Text)
		imgui.PopTextWrapPos()
		imgui.EndTooltip()
	}
}

// keyCap paints a key's name in a small frame that ends at right and is centred on middle.
func (v *View) keyCap(key string, right, middle float32, color draw.Color) {
	if key == "" {
		return
	}
	size, list := v.measure(key, v.regular, smallText-1), imgui.WindowDrawList()
	half := imgui.NewVec2(max(size.X/2+v.units(4), v.units(9)), v.units(9))
	center := imgui.NewVec2(right-half.X, middle)
	list.AddRectV(center.Sub(half), center.Add(half), uint32(color.Fade(0.45)), v.units(4), 0, 1)
	v.paint(list, center.Sub(size.Div(2)), key, v.regular, smallText-1, color)
}

// button is a button's looks.
type button struct {
	label, key, tip string
	// width is in ImGui's units, or 0 to fit the label.
	width           float32
	chosen, stopped bool
}

func (v *View) button(b button) (pressed bool) {
	keyColor := v.palette.Faint
	if b.chosen {
		keyColor = v.palette.Backdrop
		imgui.PushStyleColorU32(imgui.ColText, uint32(v.palette.Backdrop))
		imgui.PushStyleColorU32(imgui.ColButton, uint32(v.palette.Accent))
		imgui.PushStyleColorU32(imgui.ColButtonHovered, uint32(v.palette.Accent.Mix(v.palette.Text, 0.2)))
		imgui.PushStyleColorU32(imgui.ColButtonActive, uint32(v.palette.Accent))
		imgui.PushFont(v.bold, 0)
		defer imgui.PopFont()
		defer imgui.PopStyleColorV(4)
	}
	if b.key != "" {
		imgui.PushStyleVarX(imgui.StyleVarButtonTextAlign, 0)
		defer imgui.PopStyleVar()
		if b.width == 0 {
			b.width = v.measure(b.label, v.bold, bodyText).X + v.measure(b.key, v.regular, smallText).X + v.units(36)
		}
	}
	imgui.BeginDisabledV(b.stopped)
	pressed = imgui.ButtonV(b.label, imgui.NewVec2(b.width, 0))
	imgui.EndDisabled()
	v.keyCap(b.key, imgui.ItemRectMax().X-v.units(5), (imgui.ItemRectMin().Y+imgui.ItemRectMax().Y)/2, keyColor)
	v.Tip(b.tip)
	return pressed
}

// Button shows a button that fills the line, with the name of its key, and reports a press.
func (v *View) Button(label, key, tip string) bool {
	return v.button(button{label: label, key: key, tip: tip, width: share(1)})
}

// MainButton is Button for what the player most likely wants next.
func (v *View) MainButton(label, key string) bool {
	return v.button(button{label: label, key: key, width: share(1), chosen: true})
}

// checkbox reports a click. If it has a key, that ends width from its start.
func (v *View) checkbox(label, key, tip string, on bool, width float32) bool {
	imgui.PushStyleVarVec2(imgui.StyleVarFramePadding, v.vec(2, 2))
	clicked := imgui.Checkbox(label, &on)
	imgui.PopStyleVar()
	v.keyCap(key, imgui.ItemRectMin().X+width-v.units(5), (imgui.ItemRectMin().Y+imgui.ItemRectMax().Y)/2, v.palette.Faint)
	v.Tip(tip)
	return clicked
}

// secondColumn continues the last line in the right half of the panel.
func secondColumn(width float32) {
	style := imgui.CurrentStyle()
	imgui.SameLineV(style.WindowPadding().X+width+style.ItemSpacing().X, 0)
}

// SweepSwitch shows the checkbox of the sweep.
func (v *View) SweepSwitch() { v.sweepSwitch(share(1)) }

func (v *View) sweepSwitch(width float32) {
	const tip = "On, a fast shape is tested along its whole path. Off, only where each step leaves it, so it can jump a thin wall."
	if v.checkbox("Sweep", "W", tip, v.Config.Rule.Sweeps(), width) {
		v.send(games.ToggleSweep, 0)
	}
}

// slider shows a name and a slider, and sends an action when it is moved.
func (v *View) slider(name, tip, format string, value, least, most float64, action games.Action) {
	imgui.AlignTextToFramePadding()
	v.text(name, v.regular, bodyText, v.palette.Faint)
	imgui.SameLineV(v.units(86), 0)
	imgui.SetNextItemWidth(share(1))
	shown := float32(value)
	if imgui.SliderFloatV("##"+name, &shown, float32(least), float32(most), format, imgui.SliderFlagsAlwaysClamp) {
		v.send(action, float64(shown))
	}
	v.Tip(tip)
}

// floating is for a window that the user can neither move nor dock.
const floating = imgui.WindowFlagsNoDecoration | imgui.WindowFlagsNoMove | imgui.WindowFlagsNoDocking |
	imgui.WindowFlagsNoSavedSettings | imgui.WindowFlagsNoFocusOnAppearing

// plate paints text on a rounded plate, centred on a place.
func (v *View) plate(list *imgui.DrawList, center imgui.Vec2, text string, font *imgui.Font, size float32, color, plate draw.Color) {
	half := v.measure(text, font, size).Div(2)
	if plate != 0 {
		reach := half.Add(v.vec(8, 4))
		list.AddRectFilledV(center.Sub(reach), center.Add(reach), uint32(plate), v.units(6), 0)
	}
	v.paint(list, center.Sub(half), text, font, size, color)
}
