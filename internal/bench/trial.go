package bench

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/sat"
	"github.com/scree2d/scree/physics/scene"
)

// Result is how fast a scene ran, and how well its dynamic bodies ended.
type Result struct {
	// Mean and Worst are of all steps, and Settled is the mean of the last 60.
	Mean, Worst, Settled time.Duration
	// Bodies counts the dynamic ones, and Escaped those that ended outside the box round the walls.
	Bodies, Escaped int
	// DeepestOverlap and OverlapP99 are over all pairs that touch.
	DeepestOverlap, OverlapP99 float64
	MeanSpeed, FurthestMoved   float64
}

// reach is the widest gap at which two shapes count as touching.
const reach = 0.25

// Try runs one of this package's scenes for at least one step, and calls stepped after each.
func Try(ctx context.Context, s *scene.Scene, steps int, stepped func()) (Result, error) {
	world, bodies, err := s.NewWorld()
	if err != nil {
		return Result{}, err
	}
	var result Result
	left, last := steps, min(steps, 60)
	err = Run(ctx, world, steps, func(step Step) {
		result.Mean, result.Worst = result.Mean+step.Took, max(result.Worst, step.Took)
		if left--; left < last {
			result.Settled += step.Took
		}
		stepped()
	})
	if err != nil {
		return Result{}, err
	}
	result.Mean, result.Settled = result.Mean/time.Duration(steps), result.Settled/time.Duration(last)
	result.judge(s, bodies)
	return result, nil
}

// placed is a convex piece of a body where it ended.
type placed struct {
	body   physics.Body
	piece  geom.Convex
	bounds geom.Rect
}

// judge looks only at where the bodies are, and takes no contact from the engine that it judges.
func (r *Result) judge(start *scene.Scene, bodies []physics.Body) {
	walls := geom.Rect{}.Grow(math.Inf(-1))
	for _, body := range bodies {
		if body.Type() != physics.Dynamic {
			walls = walls.Union(body.Bounds())
		}
	}
	rule, _ := start.Config.Rule.(physics.StandardRule)
	var pieces []placed
	for i, body := range bodies {
		if body.Type() == physics.Dynamic {
			r.Bodies++
			if !walls.Contains(body.Position()) {
				r.Escaped++
				continue
			}
			r.MeanSpeed += body.Velocity().Len()
			r.FurthestMoved = max(r.FurthestMoved, body.Position().Sub(start.Bodies[i].Position).Len())
		}
		shape, pose := body.Shape(), body.Pose()
		if rule.Boxes() {
			size := body.Bounds().Size()
			shape, pose = physics.Box(size.X, size.Y), physics.Pose{Position: body.Bounds().Center()}
		}
		for _, piece := range shape.Pieces() {
			piece = piece.Place(pose)
			pieces = append(pieces, placed{body, piece, piece.Bounds().Grow(reach / 2)})
		}
	}
	r.MeanSpeed /= float64(max(1, r.Bodies-r.Escaped))
	depths := overlaps(pieces)
	r.DeepestOverlap, r.OverlapP99 = percentile(depths, 100), percentile(depths, 99)
}

// overlaps returns the depths, rising, of all touching pairs with a dynamic body in them.
func overlaps(pieces []placed) []float64 {
	slices.SortFunc(pieces, func(a, b placed) int { return cmp.Compare(a.bounds.Min.X, b.bounds.Min.X) })
	var depths []float64
	for i, a := range pieces {
		for j := i + 1; j < len(pieces) && pieces[j].bounds.Min.X <= a.bounds.Max.X; j++ {
			b := &pieces[j]
			if !a.bounds.Intersects(b.bounds) || a.body == b.body || a.body.Type() != physics.Dynamic && b.body.Type() != physics.Dynamic {
				continue
			}
			widest := slices.MaxFunc(sat.Axes(a.piece, geom.Vec{}, b.piece), func(x, y sat.Axis) int { return cmp.Compare(x.Gap, y.Gap) })
			if widest.Gap < reach {
				depths = append(depths, max(0, -widest.Gap))
			}
		}
	}
	slices.Sort(depths)
	return depths
}
