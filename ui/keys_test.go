//go:build cgo

package ui

import (
	"slices"
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/games/depot"
	"github.com/scree2d/scree/games/sandbox"
)

func TestEachInputIsKnownAndBoundOnce(t *testing.T) {
	pointer := []games.Input{games.Button, games.Scroll, shiftDrag, otherDrag}
	for game, own := range map[string][]games.Binding{"sandbox": sandbox.Bindings(), "depot": depot.Bindings()} {
		bound := map[games.Input]bool{}
		for _, binding := range slices.Concat(windowBindings, labBindings, own) {
			known := chordOf(binding.Input).key != imgui.KeyNone || slices.Contains(pointer, binding.Input)
			if !known || bound[binding.Input] || binding.Help == "" || binding.Down.Action == "" {
				t.Errorf("%s: %+v is unknown, bound twice or incomplete", game, binding)
			}
			bound[binding.Input] = true
		}
	}
}
