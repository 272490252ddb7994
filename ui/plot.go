//go:build cgo

package ui

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/cimgui-go/implot"
	"golang.org/x/text/number"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/internal/draw"
	"github.com/scree2d/scree/internal/lab"
	"github.com/scree2d/scree/physics"
)

// plot shows step time against the count of shapes.
type plot struct {
	curves lab.Curves
	// extras are shown beside the current setting and its twin.
	extras      []games.Setting
	measurement *lab.Measurement
}

// shown returns the plot's series. The grid's comes first, so that flipping it keeps the colours.
func (p *plot) shown(v *View) []games.Setting {
	current := games.SettingOf(v.Config)
	series := []games.Setting{current, current.Twin()}
	if current.BroadPhase != physics.Grid {
		slices.Reverse(series)
	}
	for _, extra := range p.extras {
		if !slices.Contains(series, extra) {
			series = append(series, extra)
		}
	}
	return series
}

func (p *plot) draw(v *View) {
	width := v.units(104)
	p.chart(v, imgui.NewVec2(imgui.ContentRegionAvail().X-width-v.units(6), -1), v.ui.LabOpen)
	imgui.SameLine()
	imgui.BeginGroup()
	v.menu("Series", width, func() { p.seriesMenu(v) })
	if v.ui.LabOpen {
		p.instruments(v, width)
	}
	v.space(0)
	if v.checkbox("Log axes", "", "On logarithmic axes, a curve twice as steep grows with the square.", !v.ui.Settings.LinearAxes, 0) {
		v.ui.Settings.LinearAxes = !v.ui.Settings.LinearAxes
	}
	imgui.EndGroup()
}

// seriesMenu offers each neighbour of the current setting, and every setting that has a curve.
func (p *plot) seriesMenu(v *View) {
	current := games.SettingOf(v.Config)
	var offers []games.Setting
	offer := func(change func(*physics.Config)) {
		config := v.Config
		change(&config)
		offers = append(offers, games.SettingOf(config))
	}
	for _, choice := range rules {
		offer(func(c *physics.Config) { c.Rule = choice.rule })
	}
	offer(func(c *physics.Config) { c.Turning = !c.Turning })
	offer(func(c *physics.Config) { c.Sleep = !c.Sleep })
	if v.ui.LabOpen {
		offer(func(c *physics.Config) { c.Threads = 1 })
		offer(func(c *physics.Config) { c.PlainKernels = true })
	}
	listed := []games.Setting{current, current.Twin()}
	for _, setting := range slices.Concat(offers, p.curves.Settings(), p.extras) {
		if slices.Contains(listed, setting) {
			continue
		}
		listed = append(listed, setting)
		at := slices.Index(p.extras, setting)
		label := setting.String()
		if !slices.Contains(p.curves.Settings(), setting) {
			label += "  (no figures yet)"
		}
		if clicked := v.checkbox(label+"###"+setting.String(), "", "", at >= 0, 0); clicked && at >= 0 {
			p.extras = slices.Delete(p.extras, at, at+1)
		} else if clicked {
			p.extras = append(p.extras, setting)
		}
	}
	imgui.Separator()
	if imgui.MenuItemBool("Clear the plot") {
		p.curves = lab.Curves{}
	}
}

func (p *plot) instruments(v *View, width float32) {
	if p.measurement == nil {
		const tip = "Fills in the shown curves, from 100 shapes up to the budget, on heaps of its own. It takes 15 s at the most."
		if v.button(button{label: "Measure", width: width, chosen: true, tip: tip}) {
			p.measurement = lab.Measure(context.Background(), p.shown(v), v.Config.CellSize)
		}
	} else {
		if v.button(button{label: "Cancel", width: width}) {
			p.measurement.Cancel()
		}
		imgui.ProgressBarV(float32(p.measurement.Progress()), imgui.NewVec2(width, v.units(6)), " ")
	}
	v.menu("Export", width, func() {
		if imgui.MenuItemBool("Figures, as CSV…") {
			p.exportCSV(v)
		}
		if imgui.MenuItemBool("Picture, as PNG…") {
			p.exportPNG(v)
		}
	})
}

func (p *plot) collect(u *UI) (measuring bool) {
	if p.measurement == nil {
		return false
	}
	ended, err := p.measurement.Collect(&p.curves)
	if ended {
		p.measurement = nil
		u.Warn(err)
	}
	return !ended
}

const stillPlot = implot.FlagsNoTitle | implot.FlagsNoMenus | implot.FlagsNoBoxSelect | implot.FlagsNoMouseText

// chart draws the plot itself, with a band up to the 95th percentile if spread is set.
func (p *plot) chart(v *View, size imgui.Vec2, spread bool) {
	imgui.PushFont(v.regular, smallText)
	defer imgui.PopFont()
	if !implot.BeginPlotV("step time", size, stillPlot) {
		return
	}
	defer implot.EndPlot()
	series := p.shown(v)
	curves := make([][]lab.Point, len(series))
	for i, setting := range series {
		curves[i] = slices.Concat(p.curves.Measured(setting), p.curves.Points(setting))
	}
	narrow := size.X > 0 && size.X < v.units(440)
	v.setUpAxes(curves, narrow)
	switch {
	case narrow:
		implot.SetupLegendV(implot.LocationSouthEast, implot.LegendFlagsNoButtons)
	case len(series) > 2:
		implot.SetupLegendV(implot.LocationNorthEast, implot.LegendFlagsOutside|implot.LegendFlagsNoButtons)
	default:
		implot.SetupLegendV(implot.LocationNorthWest, implot.LegendFlagsHorizontal|implot.LegendFlagsNoButtons)
	}

	budget := lab.Budget
	implot.SetNextLineStyleV(rgba(v.palette.Faint), v.scale)
	implot.PlotInfLinesdoublePtrV("##budget", &budget, 1, implot.InfLinesFlagsHorizontal, 0, 8)
	const caption = "budget: 16.7 ms"
	corner := imgui.NewVec2(implot.GetPlotPos().X+v.units(8), implot.PlotToPixelsdouble(1, budget).Y+v.units(2))
	implot.GetPlotDrawList().AddTextVec2(corner, uint32(v.palette.Faint), caption)

	for i, setting := range series {
		hues := [...]int{1, 0, 2, 3, 4, 5, 6}
		color, marker := v.palette.Hues[hues[i%len(hues)]], implot.Marker(i%int(implot.MarkerCross))
		line := curves[i]
		if measured := len(p.curves.Measured(setting)); measured > 0 { // the game's own steps are loose dots beside it
			line = curves[i][:measured]
			for _, point := range curves[i][measured:] {
				implot.PushPlotClipRect()
				implot.GetPlotDrawList().AddCircleFilled(implot.PlotToPixelsdouble(float64(point.Shapes), point.Median), 2*v.scale, uint32(color.Fade(0.5)))
				implot.PopPlotClipRect()
			}
		}
		v.curve(setting.String(), line, color, marker, spread)
	}
	if implot.IsPlotHovered() {
		v.nearestPoint(series, curves)
	}
}

func (v *View) setUpAxes(curves [][]lab.Point, narrow bool) {
	most, slowest, fastest := 1.0, lab.Budget, 0.1
	for _, curve := range curves {
		for _, point := range curve {
			most, slowest = max(most, float64(point.Shapes)), max(slowest, point.Median)
			if point.Shapes >= 50 {
				fastest = min(fastest, point.Median)
			}
		}
	}
	implot.SetupAxesV("shapes", "ms a step", implot.AxisFlagsNoHighlight, implot.AxisFlagsNoHighlight)
	implot.SetupAxisFormatStr(implot.AxisX1, "%.0f")
	implot.SetupAxisFormatStr(implot.AxisY1, "%g")
	if v.ui.Settings.LinearAxes {
		right := 1000 * math.Pow(1.5, math.Ceil(math.Log(max(1.05*most/1000, 1))/math.Log(1.5))) // in jumps, so that it holds still
		implot.SetupAxesLimitsV(0, right, 0, min(1.35*slowest, 3*lab.Budget), implot.CondAlways)
		return
	}
	implot.SetupAxisScalePlotScale(implot.AxisX1, implot.ScaleLog10)
	implot.SetupAxisScalePlotScale(implot.AxisY1, implot.ScaleLog10)
	// The ends move in jumps, so that the plot holds still.
	bottom, top := math.Exp2(math.Floor(math.Log2(max(0.9*fastest, 0.0001)))), max(110, math.Exp2(math.Ceil(math.Log2(2*slowest))))
	right := 1.3 * math.Pow(10, math.Ceil(2*math.Log10(max(most/1.2, 3000)))/2)
	implot.SetupAxesLimitsV(50, right, bottom, top, implot.CondAlways)
	ticks := func(axis implot.AxisEnum, values []float64) {
		labels := make([]string, len(values))
		for i, value := range values {
			labels[i] = english.Sprint(number.Decimal(value, number.MaxFractionDigits(4)))
		}
		implot.SetupAxisTicksdoublePtrV(axis, &values[0], int32(len(values)), labels, false)
	}
	counts := []float64{100, 1000, 10000, 100000}
	if !narrow && len(curves) <= 2 {
		counts = append(counts, 300, 3000, 30000, 300000)
	}
	ticks(implot.AxisX1, counts)
	ticks(implot.AxisY1, []float64{0.0001, 0.001, 0.01, 0.1, 1, 10, 100, 1000, 10000})
}

func (v *View) curve(name string, points []lab.Point, color draw.Color, marker implot.Marker, spread bool) {
	implot.SetNextLineStyleV(rgba(color), -1)
	if len(points) == 0 {
		implot.PlotDummy(name)
		return
	}
	var counts, medians, tops []float64
	for _, point := range points {
		counts, medians, tops = append(counts, float64(point.Shapes)), append(medians, point.Median), append(tops, point.P95)
	}
	implot.SetNextMarkerStyleV(marker, -1, rgba(color), 1, rgba(color))
	implot.PlotLinedoublePtrdoublePtr(name, &counts[0], &medians[0], int32(len(points)))
	if spread {
		implot.SetNextFillStyleV(rgba(color), 0.2)
		implot.PlotShadeddoublePtrdoublePtrdoublePtr("##"+name, &counts[0], &medians[0], &tops[0], int32(len(points)))
	}
}

// nearestPoint rings the point under the pointer, and shows its values.
func (v *View) nearestPoint(series []games.Setting, curves [][]lab.Point) {
	nearest, text := float64(v.units(30)), ""
	var at imgui.Vec2
	for i, curve := range curves {
		for _, point := range curve {
			place := implot.PlotToPixelsdouble(float64(point.Shapes), point.Median)
			if miss := fromImGui(place.Sub(imgui.MousePos())).Len(); miss < nearest {
				nearest, at = miss, place
				text = fmt.Sprintf("%s\n%s shapes\nmedian %.3f ms\n95th percentile %.3f ms", series[i], grouped(point.Shapes), point.Median, point.P95)
			}
		}
	}
	if text != "" {
		implot.GetPlotDrawList().AddCircleV(at, v.units(6), uint32(v.palette.Text), 0, v.units(1.5))
		v.tooltip(text)
	}
}
