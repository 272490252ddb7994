package physics_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/scree2d/scree/physics"
)

type def = physics.BodyDef

const gravity = 900

var (
	v     = physics.V
	crate = physics.Box(16, 16)
	ball  = physics.Circle(8)
)

// rig is a world for a test. It starts without sleep or restitution, on one thread.
type rig struct {
	*physics.World
	t testing.TB
}

type setting func(*physics.Config)

func weightless(c *physics.Config)   { c.Gravity = physics.Vec{} }
func turning(c *physics.Config)      { c.Turning = true }
func sleeping(c *physics.Config)     { c.Sleep = true }
func friction(mu float64) setting    { return func(c *physics.Config) { c.Friction = mu } }
func restitution(e float64) setting  { return func(c *physics.Config) { c.Restitution = e } }
func rule(r physics.Rule) setting    { return func(c *physics.Config) { c.Rule = r } }
func pulled(g physics.Vec) setting   { return func(c *physics.Config) { c.Gravity = g } }
func stepRate(hertz float64) setting { return func(c *physics.Config) { c.StepRate = hertz } }

func newRig(t testing.TB, settings ...setting) *rig {
	t.Helper()
	config := physics.DefaultConfig()
	config.Sleep, config.Restitution, config.Threads = false, 0, 1
	for _, set := range settings {
		set(&config)
	}
	world, err := physics.NewWorld(config)
	if err != nil {
		t.Fatal(err)
	}
	return &rig{world, t}
}

// bothWays runs a test without and with turning.
func bothWays(t *testing.T, test func(t *testing.T, mode setting)) {
	t.Helper()
	for _, on := range []bool{false, true} {
		t.Run(fmt.Sprint("turning=", on), func(t *testing.T) { test(t, func(c *physics.Config) { c.Turning = on }) })
	}
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) change(set setting) {
	r.t.Helper()
	config := r.Config()
	set(&config)
	r.must(r.SetConfig(config))
}

func (r *rig) add(d def) physics.Body {
	r.t.Helper()
	body, err := r.Add(d)
	r.must(err)
	return body
}

func (r *rig) put(shape physics.Shape, x, y float64) physics.Body {
	r.t.Helper()
	return r.add(def{Shape: shape, Position: v(x, y)})
}

func (r *rig) throw(shape physics.Shape, from, velocity physics.Vec) physics.Body {
	r.t.Helper()
	return r.add(def{Shape: shape, Position: from, Velocity: velocity})
}

func (r *rig) wall(shape physics.Shape, x, y float64) physics.Body {
	r.t.Helper()
	return r.add(def{Shape: shape, Type: physics.Static, Position: v(x, y)})
}

// floor adds a long floor whose top is at y = 0.
func (r *rig) floor() physics.Body { return r.wall(physics.Box(8000, 40), 0, 20) }

func (r *rig) join(d physics.JointDef) physics.Joint {
	r.t.Helper()
	joint, err := r.AddJoint(d)
	r.must(err)
	return joint
}

// run steps, and returns the events of the kinds asked for.
func (r *rig) run(steps int, kinds ...physics.EventKind) (events []physics.Event) {
	for range steps {
		r.Step()
		for event := range r.Events() {
			if slices.Contains(kinds, event.Kind) {
				events = append(events, event)
			}
		}
	}
	return events
}

func (r *rig) near(what string, got, want, tolerance float64) {
	r.t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		r.t.Errorf("%s is %.6g, want %.6g ± %.3g", what, got, want, tolerance)
	}
}

func (r *rig) nearVec(what string, got, want physics.Vec, tolerance float64) {
	r.t.Helper()
	if !(got.Sub(want).Len() <= tolerance) {
		r.t.Errorf("%s is %.6g, want %.6g ± %.3g", what, got, want, tolerance)
	}
}

var (
	polygons = []physics.Shape{
		crate, physics.Box(30, 7), physics.RegularPolygon(3, 11), physics.RegularPolygon(6, 9), physics.RegularPolygon(8, 9),
	}
	allShapes = append([]physics.Shape{
		ball, physics.Capsule(v(-7, 0), v(7, 0), 5), physics.RegularPolygon(12, 10),
		physics.Polygon(v(-12, -8), v(-4, -8), v(-4, 2), v(12, 2), v(12, 9), v(-12, 9)),
		physics.Compound(physics.Circle(5).Translate(v(-8, 0)), physics.Box(14, 6).Translate(v(4, 0))),
	}, polygons...)
)

// between returns a random number that is the same on every processor.
func between(random *rand.Rand, lo, hi float64) float64 {
	return lo + float64((hi-lo)*random.Float64())
}

// pour drops shapes into a box, in rows. It returns them and the box's floor and sides.
func (r *rig) pour(shapes []physics.Shape, count, columns int, seed uint64) (bodies, walls []physics.Body) {
	random, width := rand.New(rand.NewPCG(seed, 1)), float64(34*columns)
	side := physics.Box(40, 40000)
	walls = []physics.Body{r.wall(physics.Box(width+80, 40), width/2, 20), r.wall(side, -20, -20000), r.wall(side, width+20, -20000)}
	for i := range count {
		at := v(float64(34*(i%columns)+17), -float64(26*(i/columns)+14))
		bodies = append(bodies, r.throw(shapes[random.IntN(len(shapes))], at, v(between(random, -100, 100), 0)))
	}
	return bodies, walls
}

// deepest returns the deepest overlap, measured apart from the world's own contacts.
func (r *rig) deepest() (depth float64) {
	for a := range r.Bodies() {
		if a.Type() != physics.Dynamic {
			continue
		}
		for b := range r.QueryRect(a.Bounds(), physics.AllLayers) {
			if a != b {
				depth = max(depth, overlap(a, b))
			}
		}
	}
	return depth
}

func overlap(a, b physics.Body) (depth float64) {
	for _, pieceA := range a.Shape().Pieces() {
		for _, pieceB := range b.Shape().Pieces() {
			if manifold, found := physics.SAT.Collide(pieceA.Place(a.Pose()), pieceB.Place(b.Pose()), 0); found {
				depth = max(depth, -manifold.Gap())
			}
		}
	}
	return depth
}

func fastest(bodies []physics.Body) (speed float64) {
	for _, body := range bodies {
		speed = max(speed, body.Velocity().Len())
	}
	return speed
}

func momentum(bodies []physics.Body) (linear physics.Vec, angular float64) {
	for _, body := range bodies {
		own := body.Velocity().Scale(body.Mass())
		linear, angular = linear.Add(own), angular+body.Center().Cross(own)+body.Inertia()*body.Spin()
	}
	return linear, angular
}

func kineticEnergy(bodies ...physics.Body) (energy float64) {
	for _, body := range bodies {
		energy += (body.Mass()*body.Velocity().Dot(body.Velocity()) + body.Inertia()*body.Spin()*body.Spin()) / 2
	}
	return energy
}
