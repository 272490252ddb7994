package lab

import (
	"strings"
	"testing"
	"time"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/physics"
)

func TestCurves(t *testing.T) {
	var curves Curves
	grid := games.Setting{Rule: physics.SAT}
	for ms := range 101 {
		curves.Add(grid, 1000+ms%3, time.Duration(ms)*time.Millisecond)
		curves.Add(games.Setting{Rule: physics.SAT, Sleep: true}, 1000, time.Millisecond)
	}
	curves.put(grid.Twin(), Point{3000, 1, 1})
	curves.put(grid.Twin(), Point{1000, 90, 95})
	curves.Add(grid.Twin(), 2000, 900*time.Millisecond)
	if _, known := curves.Gain(grid, 1000); known {
		t.Error("there is a gain before both were seen at this count")
	}
	curves.Add(grid.Twin(), 1000, 200*time.Millisecond)
	for _, setting := range []games.Setting{grid, grid.Twin()} {
		if gain, _ := curves.Gain(setting, 1001); gain != 4 {
			t.Errorf("%v: the gain is %v, want 4", setting, gain)
		}
	}
	var text strings.Builder
	must(t, curves.WriteCSV(&text, []games.Setting{grid, grid.Twin()}))
	const want = `series,source,shapes,median_ms,p95_ms
"sat, grid",live,1001,50.0000,95.0000
"sat, every pair",measured,1000,90.0000,95.0000
"sat, every pair",live,1000,200.0000,200.0000
"sat, every pair",live,2000,900.0000,900.0000
`
	if text.String() != want {
		t.Errorf("the CSV is\n%s", &text)
	}
}

func TestMeasuringCanBeCancelled(t *testing.T) {
	var curves Curves
	series := []games.Setting{{Rule: physics.SATSweep}, {Rule: physics.SATSweep, Threads: 1, PlainKernels: true}}
	m := Measure(t.Context(), series, 0)
	for ended := false; !ended; time.Sleep(time.Millisecond) {
		var err error
		ended, err = m.Collect(&curves)
		if must(t, err); len(curves.Measured(series[1])) >= 2 {
			m.Cancel()
		}
	}
	points := curves.Measured(series[1])
	if len(points) < 2 || points[0].Shapes != 100 || points[0].Median <= 0 || points[0].P95 < points[0].Median || points[len(points)-1].Shapes > 2000 {
		t.Errorf("the points are %v", points)
	}
}
