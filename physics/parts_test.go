package physics_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/scree2d/scree/physics"
)

type part = physics.Part

func bothGeometries(t *testing.T, test func(t *testing.T, mode setting)) {
	t.Helper()
	for _, each := range []physics.StandardRule{physics.SATSweep, physics.AABBSweep} {
		t.Run(each.String(), func(t *testing.T) { test(t, rule(each)) })
	}
}

func (r *rig) refused(err error, want string) {
	r.t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		r.t.Errorf("the error is %v, want %q", err, want)
	}
}

func TestPartsWeighByTheirOwnDensities(t *testing.T) {
	r, cube := newRig(t, turning, weightless), physics.Box(10, 10)
	shape := physics.Assemble(part{Shape: cube}, part{Shape: cube.Translate(v(40, 0)), Density: 6}, part{Shape: physics.Circle(90), Sensor: true})
	hammer := r.add(def{Shape: shape, Density: 2})
	r.near("the mass", hammer.Mass(), 800, 1e-9)
	r.nearVec("the centre", hammer.Center(), v(30, 0), 1e-9)
	r.near("the inertia", hammer.Inertia(), 800*200.0/12+200*30*30+600*10*10, 1e-6)

	d := hammer.Def()
	d.Density = 6
	r.must(hammer.SetDef(d))
	r.nearVec("the centre at an even density", hammer.Center(), v(20, 0), 1e-9)
	r.nearVec("the origin", hammer.Position(), v(0, 0), 0)
	moved := physics.Compound(shape.Translate(v(5, 0)), ball).Parts()
	if len(moved) != 4 || moved[1].Density != 6 || !moved[2].Sensor || moved[1].Shape.Centroid() != v(45, 0) {
		t.Errorf("moved and joined, its parts are %+v", moved)
	}
}

func TestEachPartHasItsOwnSurfaceAndFilter(t *testing.T) {
	bothGeometries(t, func(t *testing.T, mode setting) {
		r, slab := newRig(t, mode, friction(0.5)), physics.Box(400, 20)
		floor := r.wall(physics.Assemble(
			part{Shape: slab}, part{Shape: slab.Translate(v(500, 0)), Friction: new(0.0)},
			part{Shape: slab.Translate(v(1000, 0)), Restitution: new(0.5)}, part{Shape: slab.Translate(v(1500, 0)), Layer: new(uint32(2))},
		), 0, 10)
		braked, sliding := r.throw(crate, v(0, -8), v(100, 0)), r.throw(crate, v(500, -8), v(100, 0))
		bouncing, ghost := r.throw(ball, v(1000, -9), v(0, 400)), r.add(def{Shape: crate, Position: v(1500, -8), Mask: new(uint32(1))})
		if hits := r.run(1, physics.Hit); len(hits) != 1 || hits[0].A != bouncing || hits[0].PartB != 2 {
			t.Errorf("the hits are %+v, want the ball's on part 2", hits)
		}
		r.near("the rebound", bouncing.Velocity().Y, -190, 6)
		r.run(20)
		r.near("the speed on the body's friction", braked.Velocity().X, 0, 0.1)
		r.near("the speed on ice", sliding.Velocity().X, 100, 0.1)
		r.near("the fall through another layer", ghost.Velocity().Y, gravity*21.0/60, 1e-6)
		if c := slices.Collect(floor.Contacts()); len(c) != 2 || c[0].PartA != 0 || c[1].PartA != 1 || c[1].PartB != 0 {
			t.Errorf("the contacts are %+v", c)
		}
		ray, _ := r.CastRay(v(1400, -50), v(1400, 50), physics.AllLayers)
		swept, _ := r.CastShape(ball, physics.Pose{Position: v(900, -50)}, v(0, 100), physics.AllLayers)
		if _, onLayer1 := r.CastRay(v(1400, -50), v(1400, 50), 1); ray.Part != 3 || swept.Part != 2 || onLayer1 {
			t.Errorf("the casts met parts %d and %d, and on layer 1 anything: %v", ray.Part, swept.Part, onLayer1)
		}
		if len(slices.Collect(r.QueryPoint(v(1400, 5), 1))) != 0 || len(slices.Collect(r.QueryPoint(v(1400, 5), 2))) != 1 {
			t.Error("a query does not go by the part's layer")
		}
	})
}

func TestASensorPartReportsOnItsOwn(t *testing.T) {
	bothGeometries(t, func(t *testing.T, mode setting) {
		r, foot := newRig(t, mode), physics.Box(6, 6)
		floor := r.floor()
		walker := r.put(physics.Assemble(
			part{Shape: physics.Box(8, 16).Translate(v(-4, 0))}, part{Shape: physics.Box(8, 16).Translate(v(4, 0))},
			part{Shape: foot.Translate(v(-4, 9)), Sensor: true, Data: "left"}, part{Shape: foot.Translate(v(4, 9)), Sensor: true, Data: "right"},
		), 0, -30)
		told := func(steps int) (story []string) {
			for _, e := range r.run(steps, physics.Begin, physics.End) {
				_, name := e.PartData()
				story = append(story, fmt.Sprint(e.Kind, " ", e.A == floor, " ", name))
			}
			return story
		}
		if got, want := told(40), []string{"begin true left", "begin true right", "begin false <nil>"}; !slices.Equal(got, want) {
			t.Errorf("landing tells %q, want %q", got, want)
		}
		r.near("its height", walker.Position().Y, -8, 0.1)
		if hit, _ := r.CastRay(v(4, 11), v(4, -20), physics.AllLayers); hit.Body != walker || math.Abs(hit.Point.Y) > 0.1 {
			t.Errorf("a ray from within the foot met %+v, want the sole", hit)
		}
		r.must(walker.SetPartData(3, "wooden"))
		r.must(walker.SetVelocity(v(0, -200)))
		if got, want := told(10), []string{"end false <nil>", "end true left", "end true wooden"}; !slices.Equal(got, want) {
			t.Errorf("jumping tells %q, want %q", got, want)
		}
	})
}

func TestSensorsSeeSensorsOnRequest(t *testing.T) {
	for _, sees := range [][2]bool{{false, false}, {true, false}, {false, true}, {true, true}} {
		r := newRig(t, weightless)
		eye := r.add(def{Shape: crate, Sensor: true, SeesSensors: sees[0], Velocity: v(600, 0)})
		zone := r.wall(physics.Assemble(part{Shape: crate, Sensor: true, SeesSensors: sees[1]}), 50, 0)
		events := r.run(20, physics.Begin, physics.End)
		if !sees[0] && !sees[1] {
			if len(events) != 0 {
				t.Errorf("unasked, two sensors tell %+v", events)
			}
			continue
		}
		seer, normal := eye, v(1, 0)
		if sees[1] {
			seer, normal = zone, v(-1, 0)
		}
		if len(events) != 2 || events[0].B != seer || events[1].B != seer || events[0].Normal != normal {
			t.Errorf("with %v they tell %+v", sees, events)
		}
	}
}

func TestSensorsInACrowdStillSeeEachOther(t *testing.T) {
	const count = 12
	for _, fromTheStart := range []bool{true, false} {
		r := newRig(t, weightless)
		for range count {
			r.add(def{Shape: crate, Sensor: true, SeesSensors: fromTheStart})
		}
		begins := len(r.run(1, physics.Begin))
		for body := range r.Bodies() {
			d := body.Def()
			d.SeesSensors = true
			r.must(body.SetDef(d))
		}
		r.near("the number of touches", float64(begins+len(r.run(1, physics.Begin))), count*(count-1)/2, 0)
	}
}

func TestAGroupMeetsOnlyOthers(t *testing.T) {
	r := newRig(t, sleeping)
	r.floor()
	r.add(def{Shape: crate, Position: v(0, -8), Group: 1})
	r.add(def{Shape: crate, Position: v(50, -8), Group: 1})
	own, other := r.add(def{Shape: crate, Position: v(0, -24), Group: 1}), r.add(def{Shape: crate, Position: v(50, -24), Group: 2})
	r.run(60)
	r.near("the height within a group", own.Position().Y, -8, 0.1)
	r.near("the height on another", other.Position().Y, -24, 0.1)
	for body, group := range map[physics.Body]uint32{own: 0, other: 1} {
		d := body.Def()
		d.Group = group
		r.must(body.SetDef(d))
	}
	r.run(60)
	r.near("the height after joining the group", other.Position().Y, -8, 0.1)
	r.near("the overlap after leaving it", overlap(own, slices.Collect(r.Bodies())[1]), 0, 0.6)
}

func TestMassCentreAndInertiaCanBeSet(t *testing.T) {
	r := newRig(t, turning, friction(1))
	r.floor()
	scaled := r.add(def{Shape: crate, Position: v(-200, -100), Mass: 6})
	r.near("the inertia that follows the mass", scaled.Inertia(), 6*16*16/6, 1e-9)
	set := r.add(def{Shape: crate, Position: v(-100, -100), Mass: 2, Inertia: 50, CenterOfMass: new(v(0, 4))})
	r.must(set.ApplyImpulse(v(10, 0), set.Position()))
	r.nearVec("the velocity", set.Velocity(), v(5, 0), 1e-12)
	r.near("the spin", set.Spin(), 10*4/50.0, 1e-12)

	// A crate stands while its centre of mass is above its base, and no further.
	standing, tipping := r.add(def{Shape: crate, Position: v(0, -8), CenterOfMass: new(v(7, 0))}), r.add(def{Shape: crate, Position: v(100, -8), CenterOfMass: new(v(9, -4))})
	r.run(40)
	r.near("the angle of the one", standing.Angle(), 0, 0.01)
	if tipping.Angle() < 0.5 {
		t.Errorf("the other has tipped by %v", tipping.Angle())
	}
}

func TestABodyThatIsOffIsOutOfEverything(t *testing.T) {
	r := newRig(t, turning, sleeping)
	r.floor()
	below, above := r.put(crate, 0, -8), r.put(crate, 0, -24)
	hook, lamp := r.put(ball, 100, -200), r.put(ball, 100, -150)
	r.join(physics.Hinge(hook, physics.Body{}, hook.Position()))
	cord := r.join(physics.Rope(lamp, hook, lamp.Position(), hook.Position()))
	r.run(60)
	place := below.Position()
	r.must(below.SetEnabled(false))
	r.must(hook.SetEnabled(false))
	r.must(below.SetVelocity(v(-300, 0)))
	if ends := r.run(1, physics.End); len(ends) != 2 {
		t.Errorf("%d touches ended, want 2", len(ends))
	}
	r.run(90)
	r.near("the height of what it bore", above.Position().Y, -8, 0.1)
	r.near("the height of what hung on it", lamp.Position().Y, -8, 0.1)
	if below.Position() != place || below.Enabled() || below.Asleep() || cord.Force() != v(0, 0) || r.Stats().Awake != 0 ||
		slices.Contains(slices.Collect(r.QueryPoint(place, physics.AllLayers)), below) {
		t.Errorf("off, it is at %v, with %d awake and a force of %v", below.Position(), r.Stats().Awake, cord.Force())
	}
	r.must(below.SetPose(physics.Pose{Position: v(-100, -8)}))
	r.must(below.SetEnabled(true))
	r.must(hook.SetEnabled(true))
	r.run(1)
	r.near("its speed when it is on again", below.Velocity().X, -300, 2)
	r.run(120)
	if cord.Offset() > 50.5 {
		t.Errorf("the cord of 50 is %v long", cord.Offset())
	}
}

func TestNoSleepKeepsAnIslandAwake(t *testing.T) {
	r := newRig(t, sleeping)
	r.floor()
	below, apart := r.put(crate, 0, -8), r.put(crate, 50, -8)
	r.add(def{Shape: crate, Position: v(0, -24), NoSleep: true})
	if r.run(90); below.Asleep() || !apart.Asleep() {
		t.Errorf("asleep: below it %v, apart %v", below.Asleep(), apart.Asleep())
	}
}

func TestAnAssemblyMovesAsOne(t *testing.T) {
	r := newRig(t, turning, weightless)
	post, stranger := r.wall(crate, -500, 0), r.put(crate, 0, 16)
	links := []physics.Body{r.throw(crate, v(0, 0), v(10, 0)), r.throw(crate, v(20, 0), v(10, 0)), r.throw(crate, v(40, 0), v(10, 0))}
	joints := []physics.Joint{r.join(physics.Hinge(links[0], links[1], v(10, 0))), r.join(physics.Weld(links[2], links[1], v(30, 0)))}
	leash := physics.Rope(links[0], post, v(0, 0), v(-500, 0))
	leash.Length = 5000
	r.join(leash)
	r.must(links[1].SetJoinedPose(physics.Pose{Position: v(300, 300), Angle: math.Pi / 2}))
	r.run(60)
	for i, link := range links {
		r.nearVec("a link's place", link.Position(), v(300, float64(290+20*i)), 1e-6)
		r.near("its angle", link.Angle(), math.Pi/2, 1e-9)
	}
	r.nearVec("the joint's force", joints[0].Force(), v(0, 0), 1e-3)
	if post.Position() != v(-500, 0) || stranger.Position() != v(0, 16) {
		t.Error("a body moved that is not of the assembly")
	}
	r.refused(links[1].SetJoinedPose(physics.Pose{Position: v(1e10, 0)}), "a body that is joined to it: position")
	r.nearVec("the place after a refusal", links[1].Position(), v(300, 310), 1e-6)
}

func TestBadPartsAndMassesAreNamed(t *testing.T) {
	r, sensor := newRig(t), part{Shape: crate, Sensor: true}
	for want, d := range map[string]def{
		"shape has no parts":              {Shape: physics.Assemble()},
		"part 1: shape is missing":        {Shape: physics.Assemble(sensor, part{})},
		"part 0: shape has parts itself":  {Shape: physics.Assemble(part{Shape: physics.Assemble(sensor)})},
		"part 0: density is -1":           {Shape: physics.Assemble(part{Shape: crate, Density: -1})},
		"next to no area":                 {Shape: physics.Assemble(sensor), Mass: 1},
		"mass is -1":                      {Shape: crate, Mass: -1},
		"inertia is 10, want at least 10": {Shape: crate, Inertia: 10},
		"centre of mass is":               {Shape: crate, CenterOfMass: new(v(math.NaN(), 0))},
		"must be a sensor":                {Shape: crate, Region: &physics.Region{}},
		"region's drag is -1":             {Shape: crate, Sensor: true, Region: &physics.Region{Drag: -1}},
	} {
		r.refused(d.Validate(), want)
	}
	r.refused(r.add(def{Shape: crate, Inertia: 11}).SetPartData(0, 1), "use SetData")
	r.refused(r.wall(physics.Assemble(sensor), 0, 0).SetPartData(1, 1), "no part 1")
}
