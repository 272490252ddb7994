package physics_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/scree2d/scree/physics"
)

func TestALandingIsReported(t *testing.T) {
	r := newRig(t, restitution(0.5))
	floor, body := r.floor(), r.put(crate, 30, -208)
	events := r.run(43, physics.Begin, physics.Hit, physics.End)
	if len(events) != 3 || events[0].Kind != physics.Begin || events[1].Kind != physics.Hit || events[2].Kind != physics.End {
		t.Fatalf("got %+v, want a begin, a hit and an end", events)
	}
	for _, event := range events[:2] {
		if other, _ := event.Other(floor); event.A != body || event.B != floor || other != body {
			t.Errorf("the bodies are %v and %v", event.A.ID(), event.B.ID())
		}
		r.nearVec("point", event.Point, v(30, 0), 0.1)
		r.nearVec("normal", event.Normal, v(0, -1), 1e-6)
		r.near("speed", event.Speed, 600, 1)
	}
}

func TestUpdateKeepsTheEventsOfAllItsSteps(t *testing.T) {
	r := newRig(t, weightless)
	r.floor()
	for i := range 4 {
		r.throw(crate, v(40*float64(i), -8.25-0.5*float64(i)), v(0, 30))
	}
	r.Update(1)
	r.near("events", float64(len(slices.Collect(r.Events()))), 4, 0)
	r.Update(0)
	r.near("events after no step", float64(len(slices.Collect(r.Events()))), 0, 0)
}

func TestEveryBeginGetsItsOneEnd(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		r, random := newRig(t, mode, sleeping, restitution(0.4)), rand.New(rand.NewPCG(9, 9))
		bodies, _ := r.pour(allShapes, 80, 6, 9)
		r.add(def{Shape: allShapes[3], Type: physics.Static, Position: v(100, -30), Sensor: true})
		open, begun := map[[2]uint64]bool{}, 0
		step := func() {
			for _, event := range r.run(1, physics.Begin, physics.End) {
				pair := [2]uint64{min(event.A.ID(), event.B.ID()), max(event.A.ID(), event.B.ID())}
				if open[pair] == (event.Kind == physics.Begin) {
					t.Fatalf("%v for %v out of turn", event.Kind, pair)
				}
				open[pair], begun = !open[pair], begun+1
			}
		}
		for i := range 400 {
			switch body := bodies[random.IntN(len(bodies))]; {
			case i%100 == 50:
				r.change(rule(physics.StandardRule(i / 100)))
			case i%9 == 0:
				r.Remove(body)
			case i%9 == 1 && body.Err() == nil:
				r.must(body.SetShape(allShapes[random.IntN(len(allShapes))]))
			case i%9 == 2 && body.Err() == nil:
				r.must(body.SetType(physics.BodyType(random.IntN(2))))
			}
			step()
		}
		for _, body := range bodies {
			r.Remove(body)
		}
		step()
		for pair, isOpen := range open {
			if isOpen {
				t.Errorf("%v never ended", pair)
			}
		}
		if begun < 500 || r.Stats().Contacts != 0 {
			t.Errorf("%d events, and %d contacts are left", begun, r.Stats().Contacts)
		}
	})
}

func TestNoSpeedJumpsASensor(t *testing.T) {
	for _, kind := range []physics.BodyType{physics.Dynamic, physics.Kinematic} {
		for _, speed := range []float64{200, 2700, 1e6} {
			r := newRig(t, weightless)
			sensor := r.add(def{Shape: physics.Box(1, 100), Type: physics.Static, Sensor: true})
			body := r.add(def{Shape: ball, Type: kind, Position: v(-111, 0), Velocity: v(speed, 0)})
			r.add(def{Shape: ball, Type: kind, Position: v(-111, 58.2), Velocity: v(speed, 0)})
			events := r.run(60, physics.Begin, physics.End, physics.Hit)
			if len(events) != 2 || events[0].Kind != physics.Begin || events[1].Kind != physics.End || events[0].A != body || events[0].B != sensor {
				t.Errorf("%v at %v: got %+v, want a begin and an end", kind, speed, events)
			}
			r.nearVec("velocity", body.Velocity(), v(speed, 0), 0)
		}
	}
}

func TestASensorSeesABodyThatWasKnockedThroughIt(t *testing.T) {
	r := newRig(t, weightless)
	r.add(def{Shape: physics.Box(1, 100), Type: physics.Static, Position: v(30, 0), Sensor: true, Mask: new(uint32(2))})
	r.add(def{Shape: crate, Layer: new(uint32(2))})
	r.add(def{Shape: crate, Position: v(-17, 0), Velocity: v(9000, 0), Density: 50})
	begins := slices.DeleteFunc(r.run(3, physics.Begin), func(e physics.Event) bool { return !e.B.Sensor() })
	r.near("begins", float64(len(begins)), 1, 0)
}

func TestASwungSensorSeesWhatItTurnsThrough(t *testing.T) {
	for _, spin := range []float64{6, 20, 60, 170, -60} {
		for distance, want := range map[float64]int{60: 1, 101: 1, 104: 0} {
			r := newRig(t, weightless)
			sword := r.add(def{Shape: physics.Box(100, 2).Translate(v(50, 0)), Type: physics.Kinematic, Sensor: true, Spin: spin})
			r.put(physics.Circle(3), 0, math.Copysign(distance, spin))
			var begins int
			for math.Abs(sword.Angle()) < 2 {
				begins += len(r.run(1, physics.Begin))
			}
			if begins != want {
				t.Errorf("at a spin of %v, a ball %v away was met %d times", spin, distance, begins)
			}
		}
	}
}

func TestASensorSeesWhatItIsJoinedToOnlyIfAsked(t *testing.T) {
	for collide, want := range map[bool]int{false: 0, true: 1} {
		r := newRig(t, weightless)
		weld := physics.Weld(r.add(def{Shape: ball, Sensor: true}), r.put(crate, 0, 0), v(0, 0))
		weld.Collide = collide
		if r.join(weld); len(r.run(5, physics.Begin)) != want {
			t.Errorf("with Collide %v, want %d begins", collide, want)
		}
	}
}

func TestOneCrossingOfASensorBeginsAndEndsOnce(t *testing.T) {
	var tiles []physics.Shape
	for i := range 6 {
		tiles = append(tiles, crate.Translate(v(float64(16*i-40), -100)))
	}
	for name, build := range map[string]func(r *rig){
		"in a bounce": func(r *rig) {
			r.floor()
			r.add(def{Shape: physics.Box(2, 400), Type: physics.Static, Sensor: true, Position: v(26, 0)})
			r.throw(physics.Circle(4), v(0, -13), v(2000, 1000))
		},
		"over its seams, both ways": func(r *rig) {
			r.add(def{Shape: physics.Compound(tiles...), Type: physics.Static, Sensor: true})
			r.throw(physics.Circle(2), v(80, -96), v(-400, 0))
			r.throw(physics.Circle(2), v(-80, -104), v(1500, 0))
		},
	} {
		r := newRig(t, turning, weightless, restitution(1), friction(0))
		build(r)
		seen := map[physics.Body][]physics.EventKind{}
		for _, event := range r.run(60, physics.Begin, physics.End) {
			if event.B.Sensor() {
				seen[event.A] = append(seen[event.A], event.Kind)
			}
		}
		for body := range r.Bodies() {
			if body.Type() != physics.Static && !slices.Equal(seen[body], []physics.EventKind{physics.Begin, physics.End}) {
				t.Errorf("%s: got %v", name, seen[body])
			}
		}
	}
}

func TestANewTypeDoesNotLeaveASensor(t *testing.T) {
	r := newRig(t, weightless)
	r.add(def{Shape: physics.Box(100, 100), Type: physics.Static, Sensor: true})
	body := r.put(crate, 0, 0)
	r.run(3)
	r.must(body.SetType(physics.Kinematic))
	if events := r.run(3, physics.Begin, physics.End); len(events) > 0 {
		t.Errorf("got %+v", events)
	}
}

func TestALandingOnAChainIsOneHit(t *testing.T) {
	r := newRig(t, turning)
	r.wall(physics.Chain(v(-32, 0), v(-16, 0), v(0, 0), v(16, 0), v(32, 0)), 0, 0)
	r.put(physics.Box(24, 24), 8, -112)
	hits := r.run(60, physics.Hit)
	if len(hits) != 1 {
		t.Fatalf("%d hits", len(hits))
	}
	r.near("speed", hits[0].Speed, math.Sqrt(2*gravity*100), 1)
}

func TestASensorListsWhatRestsInIt(t *testing.T) {
	r := newRig(t, sleeping)
	r.floor()
	sensor := r.add(def{Shape: physics.Box(100, 100), Type: physics.Static, Sensor: true})
	body := r.put(crate, 0, -200)
	r.near("ends", float64(len(r.run(120, physics.End))), 0, 0)
	if contacts := slices.Collect(sensor.Contacts()); len(contacts) != 1 || contacts[0].B != body || !body.Asleep() {
		t.Errorf("the sensor has %+v", contacts)
	}
}

func TestAFilterVetoesSingleContacts(t *testing.T) {
	r := newRig(t)
	r.floor()
	shelf := r.wall(physics.Box(200, 2), 0, -99)
	stays, drops := r.put(crate, -50, -108), r.put(crate, 50, -108)
	trapdoor := false
	r.must(r.SetContactFilter(func(c physics.Contact) bool {
		if c.A.SetVelocity(v(0, 0)) == nil {
			t.Error("the world could be changed from within its step")
		}
		return !trapdoor || c.A != drops || c.B != shelf
	}))
	r.run(60)
	r.near("height before", drops.Position().Y, -108, 0.1)
	trapdoor = true
	r.run(60)
	r.near("height of the one let through", drops.Position().Y, -8, 0.1)
	r.near("height of the other", stays.Position().Y, -108, 0.1)

	r.must(r.SetContactFilter(func(c physics.Contact) bool {
		r.Remove(c.A)
		return true
	}))
	r.Step()
	r.near("bodies left", float64(r.Stats().Bodies), 2, 0)
}
