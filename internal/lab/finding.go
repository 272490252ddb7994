package lab

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/sat"
)

// verdict is what becomes of a pair.
type verdict uint8

const (
	apart       verdict = iota // they don't touch, now or within the step
	overlapping                // they overlap now
	hitting                    // they are apart now, and meet within the step
)

// Finding is the working of the separating axis test on a pair. All of it comes from package sat.
type Finding struct {
	Pair
	// Axes come by rising angle.
	Axes    []sat.Axis
	verdict verdict
	// Winner is the index of the axis that decides.
	Winner int
	// Entry is the latest of the axes' entries, and Exit the earliest of their exits.
	Entry, Exit float64
	Sentence    string
}

// examine works a pair out.
func examine(pair Pair) *Finding {
	f := &Finding{Pair: pair, Axes: sat.Axes(pair.A, pair.Motion, pair.B), Entry: math.Inf(-1), Exit: math.Inf(1)}
	slices.SortStableFunc(f.Axes, func(a, b sat.Axis) int { return cmp.Compare(slant(a.Normal), slant(b.Normal)) })
	latest := 0
	for i, axis := range f.Axes {
		if axis.Gap > f.Axes[f.Winner].Gap {
			f.Winner = i
		}
		if axis.Entry > f.Entry {
			f.Entry, latest = axis.Entry, i
		}
		f.Exit = min(f.Exit, axis.Exit)
	}
	if _, overlap := sat.Overlap(pair.A, pair.B); overlap {
		f.verdict = overlapping
	} else if _, hit := sat.Sweep(pair.A, pair.Motion, pair.B); hit && pair.Moving() {
		f.verdict, f.Winner = hitting, latest
	} else if pair.Moving() && f.Entry > 0 {
		f.Winner = latest
	}
	f.Sentence = f.explain()
	if pair.Swing > stillStride/10 {
		f.Sentence += fmt.Sprintf(" Of the arrow, %.1f units towards B come from turning.", pair.Swing)
	} else if pair.Swing < -stillStride/10 {
		f.Sentence += fmt.Sprintf(" Of the arrow, %.1f units away from B come from turning.", -pair.Swing)
	}
	return f
}

// slant returns the angle of a line, from 0 to π.
func slant(direction physics.Vec) float64 {
	return math.Mod(math.Atan2(direction.Y, direction.X)+math.Pi+1e-9, math.Pi)
}

// sinksPastTheMiddle reports whether a test after the whole motion would push A on through B.
func (f *Finding) sinksPastTheMiddle() bool {
	push, overlap := sat.Overlap(f.A.Translate(f.Motion), f.B)
	return overlap && push.Normal.Dot(f.Axes[f.Winner].Normal) < -0.5
}

func (f *Finding) explain() string {
	number, gap := f.Winner+1, f.Axes[f.Winner].Gap
	switch {
	case f.verdict == overlapping:
		return fmt.Sprintf("The shadows overlap on every axis, so the shapes do; axis %d has the least overlap, and a push of %.2f along it parts them.", number, -gap)
	case f.verdict == hitting && f.Exit < 1:
		return fmt.Sprintf("A touches B at %.2f of the step and is out again at %.2f, so a test before or after the step sees nothing: only the sweep finds this hit.", f.Entry, f.Exit)
	case f.verdict == hitting && f.sinksPastTheMiddle():
		return fmt.Sprintf("A touches B at %.2f of the step, and ends it so deep that the shortest way out is the far side: only the sweep stops it in time.", f.Entry)
	case f.verdict == hitting:
		return fmt.Sprintf("A first touches B at %.2f of the step, when the gap on axis %d is the last to close.", f.Entry, number)
	case !f.Moving():
		return fmt.Sprintf("The shapes are apart: axis %d shows a gap of %.2f between their shadows, and one gap is proof enough.", number, gap)
	case math.IsInf(f.Entry, 1):
		return fmt.Sprintf("A misses B: it moves at right angles to axis %d, so the gap there never closes.", number)
	case f.Exit <= 0:
		return "A is moving away from B: one of the gaps only grows."
	case f.Entry >= f.Exit:
		return fmt.Sprintf("A misses B: one gap opens at %.2f of the step, before the one on axis %d closes at %.2f.", f.Exit, number, f.Entry)
	}
	return fmt.Sprintf("A doesn't reach B in this step: the gap on axis %d needs %.2f steps to close.", number, f.Entry)
}
