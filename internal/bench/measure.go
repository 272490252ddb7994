package bench

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/scree2d/scree/physics"
)

// Plan says which curves of step time against the count of shapes to measure.
type Plan struct {
	// Series has the world's settings for each curve. Neighbours that differ only in speed (pair
	// search, threads, kernels) are timed on one heap, which saves settling another.
	Series []physics.Config
	// Counts are the heaps' sizes, rising.
	Counts []int
	// Budget ends a series once its median is longer. With 0, none ends early.
	Budget time.Duration
	// Quick gives the heaps less time to settle, and times fewer steps.
	Quick bool
	Seed  uint64
}

// Timing is one point of a curve.
type Timing struct {
	// Series is an index into the plan's.
	Series, Count int
	// Median and P95 are of the steps' times.
	Median, P95 time.Duration
	// PairsTested and Contacts are means over the steps.
	PairsTested, Contacts int
	// Progress is about how much of the plan is done, from 0 to 1.
	Progress float64
}

// effort is what is spent on one point.
type effort struct {
	settleSteps, mostSteps int
	enough                 time.Duration
}

var (
	thorough = effort{settleSteps: 360, mostSteps: 240, enough: time.Second}
	quick    = effort{settleSteps: 90, mostSteps: 40, enough: 150 * time.Millisecond}
)

// Measure times steps of settled heaps of its own, and reports each point as it has it. It returns
// as soon as ctx ends.
func Measure(ctx context.Context, plan Plan, report func(Timing)) error {
	spend := thorough
	if plan.Quick {
		spend = quick
	}
	// A point's work grows with its count, and a series that has ended has none left.
	ahead := make([]int, len(plan.Series))
	for _, count := range plan.Counts {
		if count < 1 || count > MaxBodies {
			return fmt.Errorf("count is %d, want 1 to %d", count, MaxBodies)
		}
		for series := range ahead {
			ahead[series] += count
		}
	}
	done := 0
	for _, count := range plan.Counts {
		var heap *physics.World
		for series, config := range plan.Series {
			if ahead[series] == 0 {
				continue
			}
			var err error
			if heap == nil || fastest(heap.Config()) != fastest(config) {
				if heap, err = settle(ctx, config, count, plan.Seed, spend); err != nil {
					return err
				}
			}
			timing, err := timeSteps(ctx, heap, config, spend)
			if err != nil {
				return err
			}
			done, ahead[series] = done+count, ahead[series]-count
			if plan.Budget > 0 && timing.Median > plan.Budget {
				ahead[series] = 0
			}
			all := done
			for _, work := range ahead {
				all += work
			}
			timing.Series, timing.Count, timing.Progress = series, count, float64(done)/float64(all)
			report(timing)
		}
	}
	return nil
}

// fastest returns the settings that give the same heap soonest.
func fastest(config physics.Config) physics.Config {
	config.BroadPhase, config.CellSize, config.Threads, config.PlainKernels = physics.Grid, 0, 0, false
	return config
}

func settle(ctx context.Context, config physics.Config, count int, seed uint64, spend effort) (*physics.World, error) {
	b := newBuilder(seed)
	b.Config = fastest(config)
	b.packedHeap(count)
	world, _, err := b.NewWorld()
	if err != nil {
		return nil, err
	}
	return world, Run(ctx, world, spend.settleSteps, func(Step) {})
}

func timeSteps(ctx context.Context, heap *physics.World, config physics.Config, spend effort) (Timing, error) {
	const round = 5
	if err := heap.SetConfig(config); err != nil {
		return Timing{}, err
	}
	// The step after a switch starts afresh, and is not typical.
	if err := Run(ctx, heap, 1, func(Step) {}); err != nil {
		return Timing{}, err
	}
	var times []time.Duration
	var spent time.Duration
	var pairs, contacts int
	for len(times) < spend.mostSteps && spent < spend.enough {
		err := Run(ctx, heap, round, func(step Step) {
			times, spent = append(times, step.Took), spent+step.Took
			pairs, contacts = pairs+step.PairsTested, contacts+step.Contacts
		})
		if err != nil {
			return Timing{}, err
		}
	}
	slices.Sort(times)
	return Timing{
		Median: percentile(times, 50), P95: percentile(times, 95),
		PairsTested: pairs / len(times), Contacts: contacts / len(times),
	}, nil
}

// percentile returns the value that the given percentage of the sorted values lie below.
func percentile[T any](sorted []T, percent int) (value T) {
	if len(sorted) == 0 {
		return value
	}
	return sorted[min(len(sorted)*percent/100, len(sorted)-1)]
}
