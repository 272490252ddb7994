//go:build cgo

package ui

import (
	"testing"

	"github.com/scree2d/scree/internal/lab"
	"github.com/scree2d/scree/physics"
)

func TestAFilmShowsTheWholeSceneWhenTheStageDoes(t *testing.T) {
	tab, stage := Tab{Frame: &lab.Frame{}}, physics.Rect{Max: physics.V(800, 600)}
	tab.Frame.Area, tab.Frame.Whole = stage, stage.Grow(500)
	for presses, want := range []physics.Rect{tab.Frame.Area, tab.Frame.Whole, tab.Frame.Area} {
		tab.moveCamera(stage, 1, 10)
		seen, zoom, follows := tab.shared(stage.Size(), true)
		if want == tab.Frame.Whole {
			want = want.Grow(wholeMargin / zoom)
		}
		if seen != want || follows != (want == tab.Frame.Area) {
			t.Errorf("after Home %d times it shows %v, following: %v; want %v", presses, seen, follows, want)
		}
		tab.fitAgain()
	}
}
