//go:build cgo

package ui

import (
	"math"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/cimgui-go/implot"
	"golang.org/x/text/number"

	"github.com/scree2d/scree/internal/lab"
)

// span returns the counts and the step times that the axes must reach. A heap's first few shapes are
// left out, but not a scene's, which may never have more.
func span(all []series) (fewest, most, fastest, slowest float64) {
	fewest, most, fastest, slowest = 50, 1, 0.1, lab.Budget
	for _, s := range all {
		for _, ring := range s.rings {
			for fewest > 0.9*float64(ring.Shapes) {
				fewest /= 10
			}
		}
	}
	for _, s := range all {
		for _, point := range s.points() {
			most, slowest = max(most, float64(point.Shapes)), max(slowest, point.Median)
			if float64(point.Shapes) >= fewest {
				fastest = min(fastest, point.Median)
			}
		}
	}
	return fewest, most, fastest, slowest
}

func (v *view) setUpAxes(all []series, size imgui.Vec2) {
	fewest, most, fastest, slowest := span(all)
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
	bottom, top := math.Exp2(math.Floor(math.Log2(max(0.7*fastest, 0.0001)))), max(110, math.Exp2(math.Ceil(math.Log2(2*slowest))))
	right := 1.3 * math.Pow(10, math.Ceil(2*math.Log10(max(most/1.2, 3000)))/2)
	implot.SetupAxesLimitsV(fewest, right, bottom, top, implot.CondAlways)
	room := fromImGui(size.Sub(v.vec(64, 44))).Scale(1 / float64(v.scale)) // the axes' own words take the rest
	labelAxis(implot.AxisX1, logTicks(fewest, right, room.X/58, true))
	labelAxis(implot.AxisY1, logTicks(bottom, top, room.Y/smallText, false))
}

// logTicks returns round values for a logarithmic axis that has room for so many labels: powers of
// ten and, if threes is set and they all fit, the threes between them.
func logTicks(low, high, labels float64, threes bool) (ticks []float64) {
	gap := math.Pow(high/low, 1/max(labels, 1)) // the least ratio of two neighbours
	for power := int(math.Floor(math.Log10(low))); math.Pow10(power) <= high; power++ {
		for _, digit := range [...]float64{1, 3} {
			value := digit * math.Pow10(power)
			if value >= low && value <= high && (digit == 1 || threes && gap <= 3) && (len(ticks) == 0 || value >= gap*ticks[len(ticks)-1]) {
				ticks = append(ticks, value)
			}
		}
	}
	return ticks
}

func labelAxis(axis implot.AxisEnum, ticks []float64) {
	labels := make([]string, len(ticks))
	for i, value := range ticks {
		labels[i] = english.Sprint(number.Decimal(value, number.MaxFractionDigits(4)))
	}
	implot.SetupAxisTicksdoublePtrV(axis, &ticks[0], int32(len(ticks)), labels, false)
}
