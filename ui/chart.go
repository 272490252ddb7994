//go:build cgo

package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/cimgui-go/implot"

	"github.com/scree2d/scree/internal/draw"
	"github.com/scree2d/scree/internal/lab"
)

// series is what the chart shows of one setting.
type series struct {
	name   string
	color  draw.Color
	marker implot.Marker
	// line is the measured curve, with the game's own steps as dots beside it, or else those steps.
	// rings are the opened scene's.
	line, dots, rings []lab.Point
}

func (s series) points() []lab.Point { return slices.Concat(s.line, s.dots, s.rings) }

func (p *plot) series(v *view) (all []series) {
	hues := [...]int{1, 0, 2, 3, 4, 5, 6}
	for i, setting := range p.shown(v) {
		s := series{
			name: setting.String(), color: v.palette.Hues[hues[i%len(hues)]], marker: implot.Marker(i % int(implot.MarkerCross)),
			line: p.curves.Measured(setting), dots: p.curves.Points(setting), rings: p.sceneCurves.Points(setting),
		}
		if len(s.line) == 0 {
			s.line, s.dots = s.dots, nil
		}
		all = append(all, s)
	}
	return all
}

// chart draws the legend and the plot itself, with a band up to the 95th percentile if spread is set.
func (p *plot) chart(v *view, width float32, spread bool) {
	imgui.PushFont(v.regular, smallText)
	defer imgui.PopFont()
	imgui.BeginGroup()
	defer imgui.EndGroup()
	all := p.series(v)
	v.legend(all, width, p.scene != 0)
	corner, size := imgui.CursorScreenPos(), imgui.NewVec2(width, max(imgui.ContentRegionAvail().Y, v.units(84)))
	if v.stop("points", corner, size) {
		p.picked++
	}
	focused := v.ui.focus != "" && imgui.IsItemFocused()
	imgui.SetCursorScreenPos(corner)
	if !beginPlot("step time", size, implot.FlagsNoLegend) {
		return
	}
	defer implot.EndPlot()
	v.setUpAxes(all, size)

	budget := lab.Budget
	implot.SetNextLineStyleV(rgba(v.palette.Faint), v.scale)
	implot.PlotInfLinesdoublePtrV("##budget", &budget, 1, implot.InfLinesFlagsHorizontal, 0, 8)
	caption := imgui.NewVec2(implot.GetPlotPos().X+v.units(8), implot.PlotToPixelsdouble(1, budget).Y+v.units(2))
	words := "budget: 16.7 ms"
	if imgui.CalcTextSize(words).X+v.units(8) > implot.GetPlotSize().X {
		words = "budget"
	}
	implot.GetPlotDrawList().AddTextVec2(caption, uint32(v.palette.Faint), words)

	var spots []spot
	for _, s := range all {
		v.curve(s, spread)
		for _, point := range s.points() {
			spots = append(spots, spot{s.name, point})
		}
	}
	switch {
	case len(spots) == 0:
	case focused:
		v.ring(spots[p.picked%len(spots)], "\nSpace goes to the next point.")
	case implot.IsPlotHovered():
		miss := func(s spot) float64 { return fromImGui(pixelOf(s.Point).Sub(imgui.MousePos())).Len() }
		if nearest := slices.MinFunc(spots, func(a, b spot) int { return cmp.Compare(miss(a), miss(b)) }); miss(nearest) < float64(v.units(30)) {
			v.ring(nearest, "")
		}
	}
}

// beginPlot begins a plot that can be neither moved nor zoomed, and is no stop for the keyboard.
func beginPlot(name string, size imgui.Vec2, flags implot.Flags) bool {
	imgui.PushItemFlag(imgui.ItemFlagsNoNav, true)
	defer imgui.PopItemFlag()
	return implot.BeginPlotV(name, size, flags|implot.FlagsNoTitle|implot.FlagsNoMenus|implot.FlagsNoBoxSelect|implot.FlagsNoMouseText)
}

// legend names the series in as many lines as a width takes. ImPlot's own would be cut off.
func (v *view) legend(all []series, width float32, inScene bool) {
	names := make([]string, len(all))
	for i, s := range all {
		names[i] = s.name
	}
	swatch, gap := v.units(15), v.units(14)
	if imgui.CalcTextSize(strings.Join(names, "")).X+float32(len(names))*(swatch+gap) > width {
		names = differences(names)
	}
	if inScene {
		names = append(names, "this scene")
	}
	imgui.PushStyleVarY(imgui.StyleVarItemSpacing, v.units(2))
	defer imgui.PopStyleVar()
	right, list := imgui.CursorScreenPos().X+width, imgui.WindowDrawList()
	imgui.PushTextWrapPosV(imgui.CursorPosX() + width)
	defer imgui.PopTextWrapPos()
	for i, name := range names {
		if i > 0 && imgui.ItemRectMax().X+gap+swatch+imgui.CalcTextSize(name).X <= right {
			imgui.SameLineV(0, gap)
		}
		if middle := imgui.CursorScreenPos().Add(v.vec(5, smallText/2+1)); i < len(all) {
			list.AddRectFilled(middle.Sub(v.vec(5, 5)), middle.Add(v.vec(5, 5)), uint32(all[i].color))
		} else {
			list.AddCircleV(middle, v.units(4), uint32(v.palette.Text), 0, v.units(1.5))
		}
		imgui.Dummy(imgui.NewVec2(swatch, 0))
		imgui.SameLineV(0, 0)
		imgui.TextUnformatted(name)
	}
	v.space(2)
}

// differences leaves out of the settings' names the parts that they all share.
func differences(names []string) (short []string) {
	for _, name := range names {
		own := slices.DeleteFunc(strings.Split(name, ", "), func(part string) bool {
			return !slices.ContainsFunc(names, func(other string) bool { return !slices.Contains(strings.Split(other, ", "), part) })
		})
		short = append(short, strings.Join(own, ", "))
	}
	return short
}

func pixelOf(point lab.Point) imgui.Vec2 {
	return implot.PlotToPixelsdouble(float64(point.Shapes), point.Median)
}

func (v *view) curve(s series, spread bool) {
	implot.PushPlotClipRect()
	for _, point := range s.dots {
		implot.GetPlotDrawList().AddCircleFilled(pixelOf(point), 2*v.scale, uint32(s.color.Fade(0.5)))
	}
	for _, point := range s.rings {
		implot.GetPlotDrawList().AddCircleV(pixelOf(point), v.units(4), uint32(s.color), 0, v.units(1.5))
	}
	implot.PopPlotClipRect()
	if len(s.line) == 0 {
		return
	}
	var counts, medians, tops []float64
	for _, point := range s.line {
		counts, medians, tops = append(counts, float64(point.Shapes)), append(medians, point.Median), append(tops, point.P95)
	}
	implot.SetNextLineStyleV(rgba(s.color), -1)
	implot.SetNextMarkerStyleV(s.marker, -1, rgba(s.color), 1, rgba(s.color))
	implot.PlotLinedoublePtrdoublePtr(s.name, &counts[0], &medians[0], int32(len(counts)))
	if spread {
		implot.SetNextFillStyleV(rgba(s.color), 0.2)
		implot.PlotShadeddoublePtrdoublePtrdoublePtr("##"+s.name, &counts[0], &medians[0], &tops[0], int32(len(counts)))
	}
}

// spot is a point of a series.
type spot struct {
	series string
	lab.Point
}

// ring rings a point, and shows its values.
func (v *view) ring(s spot, footer string) {
	implot.GetPlotDrawList().AddCircleV(pixelOf(s.Point), v.units(6), uint32(v.palette.Text), 0, v.units(1.5))
	v.tooltip(fmt.Sprintf("%s\n%s shapes\nmedian %.3f ms\n95th percentile %.3f ms%s", s.series, grouped(s.Shapes), s.Median, s.P95, footer))
}
