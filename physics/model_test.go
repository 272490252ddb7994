package physics_test

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/sat"
)

// Two worlds get the same random calls. One of them also gets calls with bad values, makes detours
// that a snapshot takes back, and has other settings for speed. None of that may show.
func TestModel(t *testing.T) {
	seeds := uint64(40)
	if testing.Short() {
		seeds = 6
	}
	for seed := range seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			plain, troubled := newCaller(t, seed), newCaller(t, seed)
			trouble := rand.New(rand.NewPCG(seed, 1))
			for call := range 500 {
				switch trouble.IntN(25) {
				case 0:
					troubled.detour(trouble)
				case 1:
					troubled.retune(trouble)
				case 2, 3, 4:
					troubled.badCall(trouble)
				}
				name := plain.call()
				troubled.call()
				if want, got := plain.describe(), troubled.describe(); !slices.Equal(got, want) {
					i := 0
					for i < min(len(got), len(want))-1 && got[i] == want[i] {
						i++
					}
					t.Fatalf("after call %d, %s:\n got %s\nwant %s", call, name, got[i], want[i])
				}
			}
		})
	}
}

// caller makes random calls on a world, and keeps its own account of what should be in it.
type caller struct {
	*testing.T
	world  *physics.World
	random *rand.Rand
	// wild allows values near the limits.
	wild bool
	account
}

// account holds every handle ever given out. A body's Data is its index.
type account struct {
	bodies   []physics.Body
	removed  map[physics.Body]bool
	joints   []physics.Joint
	touching map[[2]uint64]bool
}

func newCaller(t *testing.T, seed uint64) *caller {
	c := &caller{T: t, random: rand.New(rand.NewPCG(seed, 0)), wild: seed%4 == 3}
	c.removed, c.touching = map[physics.Body]bool{}, map[[2]uint64]bool{}
	var err error
	c.world, err = physics.NewWorld(c.config(physics.DefaultConfig()))
	c.must(err)
	c.add(physics.BodyDef{Shape: physics.Chain(physics.V(-90, -90), physics.V(-70, 70), physics.V(70, 70), physics.V(90, -90)), Type: physics.Static})
	return c
}

func (c *caller) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c *caller) oneIn(n int) bool { return c.random.IntN(n) == 0 }

// number is mostly about the usual size, and in a wild run sometimes anything up to most.
func (c *caller) number(usual, most float64) float64 {
	if c.wild && c.oneIn(12) {
		usual = usual * math.Pow(most/usual, c.random.Float64())
	}
	return usual * (2*c.random.Float64() - 1)
}

func (c *caller) positive(usual, most float64) float64 { return math.Abs(c.number(usual, most)) }

func (c *caller) vec(usual, most float64) physics.Vec {
	return physics.V(c.number(usual, most), c.number(usual, most))
}

func (c *caller) place() physics.Vec { return c.vec(60, 1e9) }

func (c *caller) pose() physics.Pose {
	return physics.Pose{Position: c.place(), Angle: c.number(4, 1e9)}
}

func (c *caller) config(config physics.Config) physics.Config {
	config.Rule = physics.StandardRule(min(3, c.random.IntN(7)))
	config.Turning, config.Sleep, config.Gravity = !c.oneIn(3), c.oneIn(2), c.vec(300, 1e7).Add(physics.V(0, 600))
	config.Restitution, config.Friction, config.BounceSpeed = c.random.Float64(), c.positive(1, 1000), c.positive(100, 1e6)
	config.StepRate = [...]float64{60, 60, 30, 240}[c.random.IntN(4)]
	return config
}

func (c *caller) shape() physics.Shape {
	size := 1 + c.positive(14, 1e6)
	switch c.random.IntN(7) {
	case 0:
		return physics.Circle(size)
	case 1:
		return physics.Capsule(c.vec(10, 1e4), c.vec(10, 1e4), size/2)
	case 2:
		return physics.RegularPolygon(3+c.random.IntN(12), size)
	case 3:
		return physics.Polygon(physics.V(0, 0), physics.V(size, 2*size), physics.V(0, size), physics.V(-size, 2*size))
	case 4:
		return physics.Compound(physics.Box(size, 3).Rotate(c.number(3, 3)), physics.Circle(4).Translate(c.vec(12, 1e3)))
	case 5:
		return physics.RoundedPolygon(2, physics.V(0, 0), physics.V(size, 0), physics.V(0, 9))
	}
	return physics.Box(size, 1+c.positive(25, 1e6))
}

func (c *caller) bodyDef() physics.BodyDef {
	pose := c.pose()
	def := physics.BodyDef{
		Shape: c.shape(), Type: physics.BodyType(max(0, c.random.IntN(8)-5)), Position: pose.Position, Angle: pose.Angle,
		Density: 0.1 + c.positive(3, 1e8), NoTurning: c.oneIn(6), Sensor: c.oneIn(10),
	}
	if def.Type != physics.Static {
		def.Velocity, def.Spin = c.vec(300, 1e7), c.number(5, 1e4)
	}
	if def.Type != physics.Dynamic && c.oneIn(2) {
		def.SurfaceSpeed, def.OneWay = c.number(100, 1e7), c.vec(1, 1e6)
	}
	if c.oneIn(4) {
		def.Restitution, def.Friction, def.GravityScale = new(c.random.Float64()), new(c.positive(1, 1000)), new(c.number(2, 1000))
		def.Damping, def.SpinDamping = c.positive(2, 1e6), c.positive(2, 1e6)
		def.Layer, def.Mask = new(c.random.Uint32N(4)), new(c.random.Uint32N(4))
	}
	return def
}

func (c *caller) jointDef(a, b physics.Body) physics.JointDef {
	at, other, axis := a.Position().Add(c.vec(10, 1e3)), b.Position().Add(c.vec(10, 1e3)), c.vec(1, 1e3)
	def := [...]physics.JointDef{
		physics.Hinge(a, b, at), physics.Slider(a, b, at, axis), physics.Wheel(a, b, axis, c.positive(6, 1000), c.positive(1, 1e3)),
		physics.Spring(a, b, at, other, 0.1+c.positive(6, 900), c.positive(1, 1e3)), physics.Weld(a, b, at),
		physics.Rod(a, b, at, other), physics.Rope(a, b, at, other), physics.Drag(a, at, 1+c.positive(1e6, 1e30)),
	}[c.random.IntN(8)]
	if def.Axis == axis.Rotate(-b.Angle()) || def.Kind == physics.HingeJoint {
		if c.oneIn(2) {
			def.Limit = &physics.Limit{Lower: -c.positive(2, 1e6), Upper: c.positive(2, 1e6)}
		}
		if c.oneIn(2) {
			def.Motor = &physics.Motor{Speed: c.number(5, 1e4), MaxForce: c.positive(1e6, 1e30)}
		}
	}
	if c.oneIn(4) {
		def.BreakForce = c.positive(1e6, 1e30)
	}
	return def
}

func (c *caller) add(def physics.BodyDef) {
	def.Data = len(c.bodies)
	body, err := c.world.Add(def)
	c.must(err)
	c.bodies = append(c.bodies, body)
}

func (c *caller) remove(body physics.Body) {
	c.world.Remove(body)
	c.removed[body] = true
}

// call makes one random call with sound values, though maybe on a body that is gone or unsuited.
func (c *caller) call() (name string) {
	w, body, other := c.world, c.bodies[c.random.IntN(len(c.bodies))], c.bodies[c.random.IntN(len(c.bodies))]
	var joint physics.Joint
	if len(c.joints) > 0 {
		joint = c.joints[c.random.IntN(len(c.joints))]
	}
	onBody := func(err error) {
		if c.removed[body] != errors.Is(err, physics.ErrRemoved) {
			c.Fatalf("%s on a body that is removed (%v): %v", name, c.removed[body], err)
		}
	}
	calls := []struct {
		name   string
		weight int
		do     func()
	}{
		{"Step", 30, func() { w.Step(); c.takeEvents() }},
		{"Update", 6, func() { w.Update(c.number(0.1, 1e9)); c.takeEvents() }},
		{"UpdateFunc", 2, func() {
			w.UpdateFunc(c.number(0.1, 1e9), func() { onBody(body.ApplyForce(c.vec(1e5, 1e9), body.Center())) })
			c.takeEvents()
		}},
		{"Add", 8, func() { c.add(c.bodyDef()) }},
		{"Remove", 2, func() { c.remove(body) }},
		{"SetConfig", 1, func() { c.must(w.SetConfig(c.config(w.Config()))) }},
		{"SetPose", 2, func() { onBody(body.SetPose(c.pose())) }},
		{"MoveTo", 3, func() { onBody(body.MoveTo(c.pose())) }},
		{"SetVelocity", 2, func() { onBody(body.SetVelocity(c.vec(3000, 1e7))) }},
		{"SetSpin", 1, func() { onBody(body.SetSpin(c.number(30, 1e4))) }},
		{"ApplyImpulse", 1, func() { onBody(body.ApplyImpulse(c.vec(1e5, 1e30), c.place())) }},
		{"ApplyForce", 1, func() { onBody(body.ApplyForce(c.vec(1e6, 1e30), c.place())) }},
		{"ApplyTorque", 1, func() { onBody(body.ApplyTorque(c.number(1e7, 1e30))) }},
		{"SetType", 1, func() { onBody(body.SetType(physics.BodyType(c.random.IntN(3)))) }},
		{"SetShape", 1, func() { onBody(body.SetShape(c.shape())) }},
		{"SetFilter", 1, func() { onBody(body.SetFilter(c.random.Uint32N(4), c.random.Uint32N(4))) }},
		{"SetData", 1, func() { onBody(body.SetData(body.Data())) }},
		{"SetDef", 1, func() { def := c.bodyDef(); def.Data = body.Data(); onBody(body.SetDef(def)) }},
		{"AddJoint", 3, func() {
			if c.oneIn(4) {
				other = physics.Body{}
			}
			if added, err := w.AddJoint(c.jointDef(body, other)); err == nil {
				c.joints = append(c.joints, added)
			}
		}},
		{"RemoveJoint", 1, func() { w.RemoveJoint(joint) }},
		// These fit only some kinds of joint.
		{"Joint.SetDef", 1, func() { _ = joint.SetDef(c.jointDef(body, other)) }},
		{"SetMotor", 1, func() { _ = joint.SetMotor(physics.Motor{Speed: c.number(5, 1e4), MaxForce: c.positive(1e6, 1e30)}) }},
		{"SetTarget", 1, func() { _ = joint.SetTarget(c.place()) }},
		{"SetLoads", 1, func() { _ = w.SetLoads(slices.Collect(w.Loads())) }}, // a wild load may be past the limit
		{"queries", 4, c.query},
	}
	total := 0
	for _, each := range calls {
		total += each.weight
	}
	for pick := c.random.IntN(total); ; calls = calls[1:] {
		if pick -= calls[0].weight; pick < 0 {
			name = calls[0].name
			calls[0].do()
			return name
		}
	}
}

// takeEvents checks that begins and ends come by turns, and removes some bodies in the loop.
func (c *caller) takeEvents() {
	for event := range c.world.Events() {
		pair := [2]uint64{min(event.A.ID(), event.B.ID()), max(event.A.ID(), event.B.ID())}
		if event.Kind == physics.Begin || event.Kind == physics.End {
			if c.touching[pair] != (event.Kind == physics.End) {
				c.Fatalf("%v of %v and %v comes out of turn", event.Kind, event.A.Data(), event.B.Data())
			}
			c.touching[pair] = event.Kind == physics.Begin
		}
		if event.Kind == physics.Break && event.Joint.Err() == nil {
			c.Fatal("a broken joint is still there")
		}
		if c.oneIn(150) && event.A != c.bodies[0] {
			c.remove(event.A)
		}
	}
}

// query holds the queries to a look at every body.
func (c *caller) query() {
	point, mask, motion := c.vec(70, 70), 1+c.random.Uint32N(3), c.vec(150, 150)
	area, probe := physics.Rect{Min: point, Max: point.Add(physics.V(30, 20))}, physics.Circle(9)
	probed := probe.Pieces()[0].Translate(point)
	var inRect, atPoint, inShape []physics.Body
	for body := range c.world.Bodies() {
		if layer, _ := body.Filter(); layer&mask == 0 {
			continue
		}
		anyPiece := func(test func(physics.Convex) bool) bool {
			return slices.ContainsFunc(body.Shape().Pieces(), func(piece physics.Convex) bool { return test(piece.Place(body.Pose())) })
		}
		boxed := c.world.Config().Rule.(physics.StandardRule).Boxes() && body.Bounds().Intersects(area)
		if boxed || anyPiece(func(piece physics.Convex) bool { return piece.Bounds().Intersects(area) }) {
			inRect = append(inRect, body)
		}
		if anyPiece(func(piece physics.Convex) bool { return piece.Contains(point) }) {
			atPoint = append(atPoint, body)
		}
		if anyPiece(func(piece physics.Convex) bool { _, overlaps := sat.Overlap(probed, piece); return overlaps }) {
			inShape = append(inShape, body)
		}
	}
	same := func(name string, found iter.Seq[physics.Body], want []physics.Body) {
		if got := slices.Collect(found); !slices.Equal(got, want) {
			c.Fatalf("%s at %v under %v found %d bodies, want %d", name, point, c.world.Config().Rule, len(got), len(want))
		}
	}
	same("QueryRect", c.world.QueryRect(area, mask), inRect)
	same("QueryPoint", c.world.QueryPoint(point, mask), atPoint)
	same("QueryShape", c.world.QueryShape(probe, physics.Pose{Position: point}, mask), inShape)

	firstOf := func(all []physics.CastHit, first physics.CastHit, found bool) {
		if found != (len(all) > 0) || found && (first.Time != all[0].Time || !first.Point.Finite() || !(first.Time >= 0 && first.Time <= 1)) {
			c.Fatalf("a cast from %v met %+v first, of %+v", point, first, all)
		}
	}
	hit, found := c.world.CastRay(point, point.Add(motion), mask)
	firstOf(slices.Collect(c.world.CastRayAll(point, point.Add(motion), mask)), hit, found)
	hit, found = c.world.CastShape(probe, physics.Pose{Position: point}, motion, mask)
	firstOf(slices.Collect(c.world.CastShapeAll(probe, physics.Pose{Position: point}, motion, mask)), hit, found)
}

// detour makes calls that the twin does not, and takes them back.
func (c *caller) detour(random *rand.Rand) {
	snapshot, before := c.world.Snapshot(), *c
	c.random, c.account = random, account{slices.Clone(c.bodies), maps.Clone(c.removed), slices.Clone(c.joints), maps.Clone(c.touching)}
	c.must(c.world.SetContactFilter(func(contact physics.Contact) bool { return contact.Manifold.Normal.X < 0.5 }))
	for range 12 {
		c.call()
	}
	for range c.world.PairTests() {
	}
	for range c.world.GridCells() {
	}
	c.must(errors.Join(c.world.SetContactFilter(nil), c.world.Restore(snapshot)))
	for _, later := range c.bodies[len(before.bodies):] {
		if later.Err() == nil {
			c.Fatal("a body from after the snapshot is still there")
		}
	}
	*c = before
}

func (c *caller) retune(random *rand.Rand) {
	config := c.world.Config()
	config.BroadPhase, config.CellSize = physics.BroadPhase(random.IntN(2)), [...]float64{0, 3, 17, 500}[random.IntN(4)]
	config.Threads, config.PlainKernels = random.IntN(4), random.IntN(2) == 0
	c.must(c.world.SetConfig(config))
}

// badCall makes calls with a bad number, each of which has to be refused or find nothing.
func (c *caller) badCall(random *rand.Rand) {
	bad := [...]float64{math.NaN(), math.Inf(1), math.Inf(-1), 1e300}[random.IntN(4)]
	w, vec, body := c.world, physics.V(1, bad), c.bodies[random.IntN(len(c.bodies))]
	config, def := w.Config(), body.Def()
	*[...]*float64{&config.Gravity.X, &config.Friction, &config.Restitution, &config.BounceSpeed, &config.CellSize, &config.StepRate, &config.LengthScale}[random.IntN(7)] = bad
	*[...]*float64{&def.Position.X, &def.Angle, &def.Velocity.Y, &def.Spin, &def.Density, &def.Damping, &def.SurfaceSpeed, &def.OneWay.X}[random.IntN(8)] = bad
	_, addErr := w.Add(def)
	_, jointErr := w.AddJoint(physics.Hinge(body, physics.Body{}, vec))
	errs := []error{
		addErr, jointErr, w.SetConfig(config), body.SetDef(def), body.SetShape(physics.Circle(bad)), body.SetType(9),
		body.SetPose(physics.Pose{Angle: bad}), body.MoveTo(physics.Pose{Position: vec}), body.SetVelocity(vec), body.SetSpin(bad),
		body.ApplyImpulse(vec, physics.Vec{}), body.ApplyForce(physics.Vec{}, vec), body.ApplyTorque(bad),
		w.Restore(nil), w.Restore(new(physics.Snapshot)), w.SetLoads([]physics.Load{{A: body, B: c.bodies[0], Force: vec}}),
	}
	for _, joint := range c.joints {
		errs = append(errs, joint.SetTarget(vec), joint.SetMotor(physics.Motor{Speed: bad}), joint.SetDef(physics.JointDef{}))
	}
	if i := slices.Index(errs, nil); i >= 0 {
		c.Fatalf("call %d took %v", i, bad)
	}
	hit, _ := w.CastRay(physics.Vec{}, vec, physics.AllLayers)
	swept, _ := w.CastShape(physics.Circle(1), physics.Pose{}, vec, physics.AllLayers)
	found := slices.Concat(
		slices.Collect(w.QueryPoint(vec, physics.AllLayers)), slices.Collect(w.QueryRect(physics.Rect{Min: vec, Max: vec}, physics.AllLayers)),
		slices.Collect(w.QueryShape(physics.Shape{}, physics.Pose{}, physics.AllLayers)),
	)
	if len(found) > 0 || !hit.Point.Finite() || !swept.Point.Finite() {
		c.Fatalf("queries with %v found %v, %+v and %+v", bad, found, hit, swept)
	}
}

// describe checks the world against the account, and returns all that can be read from it, in
// words that don't depend on IDs.
func (c *caller) describe() (lines []string) {
	say := func(values ...any) {
		line := fmt.Sprintln(values...)
		if strings.Contains(line, "NaN") || strings.Contains(line, "Inf") {
			c.Fatalf("not finite: %s", line)
		}
		lines = append(lines, line)
	}
	alive := slices.DeleteFunc(slices.Clone(c.bodies), func(body physics.Body) bool { return c.removed[body] })
	stats := c.world.Stats()
	if !slices.Equal(slices.Collect(c.world.Bodies()), alive) || stats.Bodies != len(alive) {
		c.Fatalf("the world has other bodies than the %d that it should", len(alive))
	}
	for _, b := range alive {
		say("body", b.Data(), b.Type(), b.Pose(), b.InterpolatedPose(), b.Velocity(), b.Spin(), b.Mass(), b.Inertia(), b.Asleep())
	}
	for j := range c.world.Joints() {
		a, b := j.Bodies()
		if a.Err() != nil || b != (physics.Body{}) && b.Err() != nil {
			c.Fatal("a joint has outlived its body")
		}
		say("joint", j.Kind(), a.Data(), b.Data(), j.Angle(), j.Offset(), j.Force(), j.Torque())
	}
	for contact := range c.world.Contacts() {
		if contact.A.Err() != nil || contact.B.Err() != nil || math.Abs(contact.Manifold.Normal.Len()-1) > 1e-4 || contact.Force < 0 {
			c.Fatalf("unsound contact %+v", contact)
		}
		say("contact", contact.A.Data(), contact.B.Data(), contact.Manifold, contact.Force)
	}
	for event := range c.world.Events() {
		say(event.Kind, event.A.Data(), event.B.Data(), event.Point, event.Normal, event.Speed)
	}
	say("steps", stats.Steps)
	return lines
}
