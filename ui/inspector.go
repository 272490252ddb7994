//go:build cgo

package ui

import (
	"fmt"
	"math"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/scree2d/scree/internal/draw"
	"github.com/scree2d/scree/internal/lab"
	"github.com/scree2d/scree/physics/sat"
)

var sourceNames = map[sat.Source]string{sat.FaceOfA: "face of A", sat.FaceOfB: "face of B", sat.Corners: "corners", sat.Path: "across the path"}

// The bars show this stretch of time, in steps.
const earliest, latest = -0.15, 1.15

// inspectorPanel shows the sentence, and a row for each axis.
func (v *view) inspectorPanel() {
	finding := v.frame.Finding
	narrow := share(1) < v.units(520) // then the bars take the room of the column "from"
	v.sentence(finding.Sentence, narrow)
	if !imgui.BeginTable("axes", 4) {
		return
	}
	for i, points := range []float32{30, 90, 96} {
		flags := imgui.TableColumnFlagsWidthFixed
		if narrow && i == 1 {
			flags |= imgui.TableColumnFlagsDisabled
		}
		imgui.TableSetupColumnV("", flags, v.units(points), 0)
	}
	imgui.TableSetupColumnV("", imgui.TableColumnFlagsWidthStretch, 1, 0)
	for _, title := range []string{"axis", "from", "shadows", ""} {
		imgui.TableNextColumn()
		v.text(title, v.regular, smallText, v.palette.Faint)
	}
	if finding.Moving() {
		v.timeScale(finding)
	}
	hovered := 0
	for i := range finding.Axes {
		if v.axisRow(finding, i) {
			hovered = i + 1
		}
	}
	imgui.EndTable()
	if hovered != v.ui.shownAxis {
		v.ui.shownAxis = hovered
		v.send(lab.ShowAxis, float64(hovered))
	}
}

// sentence shows the result and, for a mark, the way back to just before it was made.
func (v *view) sentence(text string, narrow bool) {
	const runUp = 12 // ticks
	if v.frame.Happened == 0 {
		v.wrapped(text, bodyText, v.palette.Text)
		return
	}
	width := v.units(140)
	if narrow {
		v.wrapped(text, bodyText, v.palette.Text)
	} else {
		v.wrappedIn(share(1)-width-v.units(8), text, bodyText, v.palette.Text)
		alignRight(width)
	}
	if v.button(button{label: "Rewind to before", width: width, tip: "Goes back to a moment before this step. Flip the sweep there, and play on."}) {
		v.send(lab.Inspect, 0)
		v.send(lab.Seek, float64(v.frame.Happened-runUp))
	}
}

// timeAxis returns where a time lies in the table's cell that begins at corner.
func timeAxis(corner imgui.Vec2) func(time float64) float32 {
	width := imgui.ContentRegionAvail().X
	return func(time float64) float32 {
		return corner.X + width*float32((min(max(time, earliest), latest)-earliest)/(latest-earliest))
	}
}

// timeScale heads the bars with the step's ends, the latest entry and the earliest exit.
func (v *view) timeScale(finding *lab.Finding) {
	corner, list := imgui.ItemRectMin(), imgui.WindowDrawList()
	x, bounds := timeAxis(corner), fmt.Sprintf("latest entry %s, earliest exit %s", moment(finding.Entry), moment(finding.Exit))
	middle := corner.Y + v.units(smallText)/2
	v.plate(list, imgui.NewVec2(x(0), middle), "0", v.regular, smallText, v.palette.Faint, 0)
	v.plate(list, imgui.NewVec2(x(1), middle), "1 step", v.regular, smallText, v.palette.Faint, 0)
	if v.measure(bounds, v.bold, smallText).X < x(1)-x(0)-v.units(30) {
		v.plate(list, imgui.NewVec2(x(0.48), middle), bounds, v.bold, smallText, v.palette.Text, 0)
	}
}

func moment(time float64) string {
	if math.IsInf(time, 0) {
		return "never"
	}
	return fmt.Sprintf("%.2f", time)
}

// axisRow shows one axis, and reports whether the pointer is on it.
func (v *view) axisRow(finding *lab.Finding, index int) (hovered bool) {
	axis, font, color := finding.Axes[index], v.regular, v.palette.Faint
	if index == finding.Winner {
		font, color = v.bold, v.palette.Text
	}
	imgui.TableNextColumn()
	imgui.PushFont(font, smallText)
	imgui.SelectableBoolV(fmt.Sprint(index+1), index == finding.Winner, imgui.SelectableFlagsSpanAllColumns, imgui.Vec2{})
	imgui.PopFont()
	hovered = imgui.IsItemHovered()
	imgui.TableNextColumn()
	v.text(sourceNames[axis.Source], font, smallText, color)
	imgui.TableNextColumn()
	if axis.Gap < 0 {
		v.text(fmt.Sprintf("overlap %.2f", -axis.Gap), font, smallText, v.palette.Alarm)
	} else {
		v.text(fmt.Sprintf("gap %.2f", axis.Gap), font, smallText, v.palette.Good)
	}
	imgui.TableNextColumn()
	if !finding.Moving() {
		return hovered
	}
	corner, list := imgui.CursorScreenPos(), imgui.WindowDrawList()
	x, top, bottom := timeAxis(corner), corner.Y, corner.Y+v.units(smallText)
	bar := func(from, to float64, spill float32, color draw.Color) {
		if from <= to {
			list.AddRectFilled(imgui.NewVec2(x(from), top-spill), imgui.NewVec2(max(x(to), x(from)+v.units(1)), bottom+spill), uint32(color))
		}
	}
	bar(0, 1, 0, v.palette.Backdrop)
	bar(axis.Entry, axis.Exit, -v.units(2), v.palette.Hues[lab.ColorOfA].Fade(0.75))
	bar(finding.Entry, finding.Exit, v.units(2), v.palette.Text.Fade(0.2))
	for _, time := range [2]float64{finding.Entry, finding.Exit} {
		if time > earliest && time < latest {
			bar(time, time, v.units(2), v.palette.Text)
		}
	}
	return hovered
}
