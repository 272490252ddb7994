package solver

import (
	"slices"
	"testing"
)

func TestOnlyTheLastColoursOfOneBatchAreTheTail(t *testing.T) {
	var c colouring
	for _, batches := range []int{3, 1, 1, 2, 1, 1} {
		c.add(batches)
	}
	if want := []run{{0, 3}, {3, 4}, {4, 5}, {5, 7}}; !slices.Equal(c.colours, want) || c.tail != (run{7, 9}) {
		t.Errorf("the colours are %v and the tail is %v, want %v and {7 9}", c.colours, c.tail, want)
	}
	if got, want := slices.Collect(c.ends), []int{2, 3, 4, 6, 7, 8}; !slices.Equal(got, want) {
		t.Errorf("the colours end with %v, want %v", got, want)
	}
}
