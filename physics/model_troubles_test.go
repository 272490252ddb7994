package physics_test

import (
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/scree2d/scree/physics"
)

// What only one of TestModel's two worlds goes through.

// detour makes calls that the twin does not, and takes them back.
func (c *caller) detour(random *rand.Rand) {
	snapshot, before := &c.snapshots[random.IntN(2)], *c
	c.must(c.world.SnapshotInto(snapshot))
	c.random, c.account = random, account{slices.Clone(c.bodies), maps.Clone(c.removed), slices.Clone(c.joints), maps.Clone(c.touching), c.mixer, c.forgotten}
	// Setting or dropping a callback touches every body, which would hide a change that a snapshot misses.
	filtered := c.oneIn(3)
	if filtered {
		c.must(c.world.SetContactFilter(func(contact physics.Contact) bool { return contact.Manifold.Normal.X < 0.5 }))
	}
	for range 12 {
		c.call()
	}
	for range c.world.PairTests() {
	}
	for range c.world.GridCells() {
	}
	if filtered || c.mixers != before.mixers {
		c.must(errors.Join(c.world.SetContactFilter(nil), c.world.SetMixer(before.mixer)))
	}
	c.must(c.world.Restore(snapshot))
	for _, later := range c.bodies[len(before.bodies):] {
		if later.Err() == nil {
			c.Fatal("a body from after the snapshot is still there")
		}
	}
	*c = before
}

// emigrate goes on in a clone of the world, or in one that is read from its bytes.
func (c *caller) emigrate(byBytes bool) {
	next, err := c.world.Clone()
	if c.must(err); byBytes {
		next, err = physics.NewWorld(physics.DefaultConfig())
		c.must(err)
		c.must(errors.Join(next.SetMixer(c.mixer), next.UnmarshalBinary(c.bytes())))
	}
	for i, old := range c.bodies {
		body, found := next.Body(old.Key())
		if found == c.removed[old] {
			c.Fatalf("body %d is found: %v", i, found)
		}
		if found {
			c.bodies[i] = body
		}
		if byBytes {
			_, c.forgotten = body.SetData(i), old.Key()
		}
	}
	for i, old := range c.joints {
		if joint, found := next.Joint(old.Key()); found {
			c.joints[i] = joint
		}
	}
	c.world = next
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
	*[...]*float64{&def.Position.X, &def.Angle, &def.Velocity.Y, &def.Spin, &def.Density, &def.Damping, &def.SurfaceSpeed, &def.OneWay.X, &def.Mass, &def.Inertia, &def.GroundFriction, &def.RollingResistance}[random.IntN(12)] = bad
	_, addErr := w.Add(def)
	_, jointErr := w.AddJoint(physics.Hinge(body, physics.Body{}, vec))
	errs := []error{
		addErr, jointErr, w.SetConfig(config), body.SetDef(def), body.SetShape(physics.Circle(bad)), body.SetType(9),
		body.SetPose(physics.Pose{Angle: bad}), body.MoveTo(physics.Pose{Position: vec}), body.SetVelocity(vec), body.SetSpin(bad),
		body.ApplyImpulse(vec, physics.Vec{}), body.ApplyForce(physics.Vec{}, vec), body.ApplyTorque(bad),
		body.SetJoinedPose(physics.Pose{Position: vec}), body.SetTile(-1, 0, 0), body.SetTile(0, 0, 9), body.SetPartData(-1, nil),
		body.SetShape(physics.Assemble(physics.Part{Shape: physics.Circle(1), Friction: &bad})), body.SetShape(physics.Tiles(physics.TileGrid{Columns: 1, Rows: 1, CellSize: vec})),
		body.SetDef(physics.BodyDef{Shape: physics.Circle(1), Sensor: true, Region: &physics.Region{Flow: vec}}), body.SetDef(physics.BodyDef{Shape: physics.Circle(1), CenterOfMass: &vec}),
		body.SetShape(physics.PolygonWithHoles([]physics.Vec{{X: -9}, {X: 9}, {Y: 9}}, []physics.Vec{{Y: 1}, {X: 1, Y: 1}, vec})),
		w.Explode(vec, 1, 1, 1), w.Explode(physics.Vec{}, bad, 1, 1), w.Explode(physics.Vec{}, 1, bad, 1), w.SnapshotInto(nil), w.UnmarshalBinary(c.bytes()),
		w.Restore(nil), w.Restore(new(physics.Snapshot)), w.SetLoads([]physics.Load{{A: body, B: c.bodies[0], Force: vec}}),
	}
	for _, joint := range c.joints {
		errs = append(errs, joint.SetTarget(vec), joint.SetMotor(physics.Motor{Speed: bad}), joint.SetDef(physics.JointDef{}))
		errs = append(errs, badJointCalls(joint, bad)...)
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
