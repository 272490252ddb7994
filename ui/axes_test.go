//go:build cgo

package ui

import (
	"slices"
	"testing"
)

func TestAnAxisHasAsManyLabelsAsFit(t *testing.T) {
	for labels, want := range map[float64][]float64{
		12:  {100, 300, 1000, 3000, 10000, 30000},
		4:   {100, 1000, 10000},
		2:   {100, 10000},
		0.5: {100},
		-1:  {100},
	} {
		if got := logTicks(50, 41000, labels, true); !slices.Equal(got, want) {
			t.Errorf("with room for %v labels: %v, want %v", labels, got, want)
		}
	}
}
