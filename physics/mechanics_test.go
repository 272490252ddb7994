package physics_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/scree2d/scree/physics"
)

func TestFreeFlightIsTheExactParabola(t *testing.T) {
	for _, hertz := range []float64{10, 60, 240} {
		r := newRig(t, pulled(v(-300, 400)), stepRate(hertz))
		body := r.throw(crate, v(0, 0), v(50, -70))
		r.run(2 * int(hertz))
		r.nearVec("position", body.Position(), v(100-600, -140+800), 1e-9)
	}
}

func TestCollisionsKeepMomentumAndAddNoEnergy(t *testing.T) {
	for seed := range uint64(6) {
		r, random := newRig(t, weightless, turning, restitution(float64(seed)/5), friction(0.3), stepRate(1000)), rand.New(rand.NewPCG(seed, 2))
		var bodies []physics.Body
		for i := range 49 {
			at := v(float64(i%7-3)*40, float64(i/7-3)*40)
			bodies = append(bodies, r.add(def{
				Shape: allShapes[random.IntN(len(allShapes))], Position: at, Density: between(random, 0.3, 3),
				Velocity: at.Scale(-2).Add(v(between(random, -90, 90), between(random, -90, 90))), Spin: between(random, -3, 3),
			}))
		}
		linear, angular := momentum(bodies)
		energy := kineticEnergy(bodies...)
		if hits := len(r.run(1500, physics.Hit)); hits < 20 {
			t.Fatalf("only %d hits", hits)
		}
		const typical = 49 * 250 * 200 // the sum of the momenta's sizes
		linearAfter, angularAfter := momentum(bodies)
		r.nearVec("momentum", linearAfter, linear, 1e-5*typical)
		// Bodies slide on while a step's impulses act, so this one is only as exact as the step is short.
		r.near("angular momentum", angularAfter, angular, 1e-3*typical*100)
		if after := kineticEnergy(bodies...); after > 1.02*energy {
			t.Errorf("seed %d: energy rose to %.3f of the start", seed, after/energy)
		}
	}
}

func TestUnequalMassesPartAsTheTextbookSays(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		for _, e := range []float64{0, 0.5, 1} {
			r := newRig(t, mode, weightless, restitution(e))
			light, heavy := r.throw(ball, v(-100, 0), v(900, 0)), r.add(def{Shape: ball, Density: 3})
			r.run(20)
			r.near("light's speed", light.Velocity().X, 900*(1-3*e)/4, 0.5)
			r.near("heavy's speed", heavy.Velocity().X, 900*(1+e)/4, 0.5)
		}
	})
}

func TestBilliardBallsPartAtARightAngle(t *testing.T) {
	r := newRig(t, turning, weightless, restitution(1), friction(0))
	cue, object := r.throw(ball, v(-211, 8), v(3000, 0)), r.put(ball, 0, 0)
	r.run(10)
	r.nearVec("object ball's velocity", object.Velocity(), v(math.Sqrt(3)/2, -0.5).Scale(3000*math.Sqrt(3)/2), 5)
	r.near("cosine between the two", cue.Velocity().Unit().Dot(object.Velocity().Unit()), 0, 0.002)
}

func TestABlowTravelsAlongARow(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		for _, gap := range []float64{0, 0.05, 0.5, 3} {
			r := newRig(t, mode, weightless, restitution(1), friction(0))
			row := []physics.Body{r.throw(ball, v(-103, 0), v(600, 0))}
			for i := range 4 {
				row = append(row, r.put(ball, float64(i)*(16+gap), 0))
			}
			r.run(30)
			r.near("speed of all but the last", fastest(row[:4]), 0, 6)
			r.near("speed of the last", row[4].Velocity().X, 600, 6)
		}
	})
}

func TestABouncerKeepsItsShareOfHeight(t *testing.T) {
	for _, e := range []float64{0.5, 0.8, 1} {
		r := newRig(t, turning, restitution(e))
		r.floor()
		body := r.put(ball, 0, -308)
		for len(r.run(1, physics.Hit)) == 0 {
		}
		r.near("height it will reach", body.Velocity().Y*body.Velocity().Y/(2*gravity), 300*e*e, 1)
	}
}

func TestOnlyFastImpactsBounce(t *testing.T) {
	for speed, want := range map[float64]float64{55: 0, 65: -26} {
		r := newRig(t, weightless)
		r.add(def{Shape: physics.Box(100, 10), Type: physics.Static, Restitution: new(0.4)})
		body := r.throw(crate, v(0, -30), v(0, speed))
		r.run(60)
		r.near("speed", body.Velocity().Y, want, 0.1)
	}
}

func TestBrakingDistance(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		r := newRig(t, mode, friction(0.8))
		r.floor()
		slab := r.add(def{Shape: physics.Box(40, 8), Position: v(0, -4), Velocity: v(400, 0), Friction: new(0.2)})
		r.run(120)
		r.near("distance", slab.Position().X, 400*400/(2*0.4*gravity), 2)
		r.near("speed", slab.Velocity().Len(), 0, 1e-3)
	})
}

// ramp adds a long slope through the origin that falls towards +x.
func (r *rig) ramp(angle float64) {
	r.add(def{Shape: physics.Box(8000, 40).Translate(v(0, 20)), Type: physics.Static, Angle: angle})
}

func TestASlabHoldsUpToTheAngleOfFriction(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		for _, angle := range []float64{math.Atan(0.5) - 0.02, math.Atan(0.5) + 0.05} {
			r := newRig(t, mode, friction(0.5))
			r.ramp(angle)
			slab := r.add(def{Shape: physics.Box(40, 8).Translate(v(0, -4)), Angle: angle})
			r.run(300)
			acceleration := max(0, gravity*(math.Sin(angle)-0.5*math.Cos(angle)))
			r.near("distance", slab.Position().Len(), acceleration*25/2, 0.1+0.01*acceleration*25/2)
		}
	})
}

func TestADiscRollsDownAtTwoThirds(t *testing.T) {
	r := newRig(t, turning, friction(0.6))
	r.ramp(0.4)
	disc := r.add(def{Shape: ball, Position: v(0, -8).Rotate(0.4)})
	r.run(120)
	speed := 2 * gravity * math.Sin(0.4) * 2 / 3
	r.near("speed", disc.Velocity().Len(), speed, 0.005*speed)
	r.near("spin", disc.Spin(), speed/8, 0.005*speed/8)
}

func TestASkiddingDiscEndsUpRollingAtTwoThirds(t *testing.T) {
	r := newRig(t, turning, friction(0.3))
	r.floor()
	disc := r.throw(ball, v(-2000, -8), v(600, 0))
	r.run(300)
	r.near("speed", disc.Velocity().X, 400, 1)
}

func TestABoxTipsOnceItsWeightFallsOutsideItsFoot(t *testing.T) {
	for lean, want := range map[float64]float64{0.23: 0, 0.27: math.Pi / 2} {
		r := newRig(t, turning, friction(1), pulled(v(lean*gravity, gravity)))
		r.floor()
		box := r.put(physics.Box(10, 40), 0, -20)
		r.run(240)
		r.near("angle", box.Angle(), want, 0.01)
	}
}

func TestABodyTurnsAboutItsCentreOfMass(t *testing.T) {
	r := newRig(t, turning, weightless)
	body := r.add(def{Shape: crate.Translate(v(50, 0)), Spin: math.Pi / 2})
	r.run(60)
	r.nearVec("centre", body.Center(), v(50, 0), 1e-9)
	r.nearVec("origin", body.Position(), v(50, -50), 1e-9)
}

func TestWhatDoesNotTurn(t *testing.T) {
	for name, test := range map[string]struct {
		settings []setting
		optOut   bool
	}{
		"turning off": {}, "opted out": {[]setting{turning}, true}, "box rule": {[]setting{turning, rule(physics.AABBSweep)}, false},
	} {
		r := newRig(t, test.settings...)
		r.floor()
		body := r.add(def{Shape: physics.Box(30, 7), Position: v(0, -50), Angle: 0.5, Spin: 2, NoTurning: test.optOut})
		r.run(90)
		r.near(name+": angle", body.Angle(), 0.5, 0)
		r.near(name+": bottom", body.Bounds().Max.Y, 0, 0.1)
	}
}

func TestTurningIsASwitch(t *testing.T) {
	r := newRig(t)
	r.floor()
	plank := r.add(def{Shape: physics.Box(30, 7), Position: v(0, -20), Angle: 0.5})
	r.run(60)
	r.change(turning)
	r.run(90)
	r.near("angle", plank.Angle(), 0, 0.01)
}

func TestTheBoxCarriesTheHeapsWeight(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		r := newRig(t, mode, restitution(0.2))
		bodies, _ := r.pour(polygons, 400, 10, 5)
		r.run(480)
		var weight float64
		var carried physics.Vec
		for _, body := range bodies {
			weight += body.Mass() * gravity
		}
		for load := range r.Loads() {
			if load.B.Type() == physics.Static {
				carried = carried.Add(load.Force)
			}
		}
		r.nearVec("force of the box", carried, v(0, -weight), 0.002*weight)
		r.near("deepest overlap", r.deepest(), 0, 0.3)

		before := map[physics.Body]physics.Vec{}
		for _, body := range bodies {
			before[body] = body.Position()
		}
		r.run(300)
		for _, body := range bodies {
			r.nearVec("position 5 s later", body.Position(), before[body], 0.05)
		}
	})
}

func TestAHeapOfEveryShapeComesToRest(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		r := newRig(t, mode, sleeping, friction(0.4), restitution(0.2))
		r.pour(allShapes, 250, 10, 6)
		r.run(900)
		r.near("deepest overlap", r.deepest(), 0, 1)
		r.near("bodies awake", float64(r.Stats().Awake), 0, 0)
	})
}

func TestAColumnStandsAndFeelsItsWeight(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		count := 200
		r := newRig(t, mode, friction(0.6))
		if r.Config().Turning {
			count = 25
		}
		floor := r.floor()
		var column []physics.Body
		for i := range count {
			column = append(column, r.put(crate, 0, -8-16*float64(i)))
		}
		r.run(600)
		r.nearVec("top", column[count-1].Position(), v(0, 8-16*float64(count)), 4)
		r.near("fastest", fastest(column), 0, 0.05)
		force := 0.0
		for contact := range floor.Contacts() {
			force += contact.Force
		}
		r.near("force on the floor", force/(256*gravity), float64(count), 0.01*float64(count))
	})
}

func TestLightCratesCarryAnAnvilAlsoBesideABigHeap(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		for _, drop := range []float64{0, 30} {
			r := newRig(t, mode, friction(0.6))
			if !testing.Short() && drop == 0 {
				r.pour(polygons, 3000, 100, 1)
			}
			r.wall(physics.Box(400, 40), -500, 20)
			for i := range 3 {
				r.put(crate, -500, -8-16*float64(i))
			}
			anvil := r.add(def{Shape: crate, Position: v(-500, -56-drop), Density: 800})
			r.run(200)
			r.nearVec("anvil", anvil.Position(), v(-500, -56), 1)
		}
	})
}

func TestAPyramidStands(t *testing.T) {
	r := newRig(t, turning, friction(0.6))
	r.floor()
	var top physics.Body
	for row := range 30 {
		for i := range 30 - row {
			top = r.put(crate, 8.5*float64(row)+17*float64(i), -8-16*float64(row))
		}
	}
	start := top.Position()
	r.run(300)
	r.nearVec("top", top.Position(), start, 1.5)
}

func TestTrianglesSideBySideDoNotWedge(t *testing.T) {
	r := newRig(t)
	r.floor()
	var row []physics.Body
	for i := range 8 {
		row = append(row, r.throw(physics.RegularPolygon(3, 11), v(19.1*float64(i), -5.5), v(70-20*float64(i), 0)))
	}
	r.run(240)
	r.near("deepest overlap", r.deepest(), 0, 0.1)
	for _, triangle := range row {
		r.near("height", triangle.Position().Y, -5.5, 0.1)
	}
}

func TestABouncyColumnComesToRest(t *testing.T) {
	r := newRig(t, restitution(0.75))
	r.floor()
	var column []physics.Body
	for i := range 15 {
		column = append(column, r.put(crate, 0, -40-30*float64(i)))
	}
	r.run(1200)
	r.near("fastest", fastest(column), 0, 0.1)
}

func TestASlabBouncesFlatOffTwoPosts(t *testing.T) {
	r := newRig(t, turning, weightless, restitution(0.5), friction(0))
	r.wall(physics.Box(4, 40), -15, 20)
	r.wall(physics.Box(4, 40), 15, 20)
	slab := r.throw(physics.Box(40, 8), v(0, -61), v(0, 400))
	r.run(30)
	r.nearVec("velocity", slab.Velocity(), v(0, -200), 4)
	r.near("spin", slab.Spin(), 0, 0.1)
}

func TestTheSameSlideFarFromTheOrigin(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		slide := func(at physics.Vec) physics.Vec {
			r := newRig(t, mode)
			r.wall(physics.Box(900, 40), at.X, at.Y+20)
			r.put(physics.Box(80, 8), at.X+20, at.Y-4)
			body := r.throw(crate, at.Add(v(0, -40)), v(60, 0))
			r.run(120)
			return body.Position().Sub(at)
		}
		newRig(t).nearVec("end of the slide", slide(v(-1e9, 1e9)), slide(v(0, 0)), 0.01)
	})
}

func TestAWorldInMetresIsTheSameAsInPixels(t *testing.T) {
	ends := func(scale float64) (positions []physics.Vec) {
		r := newRig(t, turning, sleeping, restitution(0.3), func(c *physics.Config) {
			c.LengthScale, c.Gravity, c.BounceSpeed = scale, c.Gravity.Scale(scale), c.BounceSpeed*scale
		})
		r.wall(physics.Box(4000*scale, 40*scale), 0, 20*scale)
		for i := range 12 {
			r.put(physics.Box(16*scale, 16*scale), float64(i%3)*scale, -(20+18*float64(i))*scale)
		}
		r.throw(physics.Circle(6*scale), v(-900, -500).Scale(scale), v(400, 0).Scale(scale))
		r.run(400)
		for body := range r.Bodies() {
			positions = append(positions, body.Position().Scale(1/scale))
		}
		return positions
	}
	pixels := ends(1)
	for _, scale := range []float64{1.0 / 32, 64} {
		for i, position := range ends(scale) {
			newRig(t).nearVec("position", position, pixels[i], 0.01)
		}
	}
}

func TestForcesDampingAndGravityScale(t *testing.T) {
	r := newRig(t, turning)
	r.floor()
	pushed := r.add(def{Shape: crate, Position: v(0, -900), GravityScale: new(0.0)})
	damped := r.add(def{Shape: crate, Position: v(0, -500), GravityScale: new(0.0), Velocity: v(100, 0), Spin: 4, Damping: 1, SpinDamping: 2})
	balloon := r.add(def{Shape: ball, Position: v(-500, -900), GravityScale: new(-0.5)})
	towed := r.put(crate, 500, -8)
	// Three frames to every two steps.
	for range 90 {
		r.must(pushed.ApplyForce(v(256*10, 0), pushed.Center()))
		r.must(pushed.ApplyTorque(pushed.Inertia() * 3))
		r.must(towed.ApplyForce(v(256*(0.1*gravity+50), 0), towed.Center()))
		r.Update(1.0 / 90)
	}
	r.nearVec("pushed", pushed.Position(), v(5, -900), 1e-9)
	r.near("pushed's spin", pushed.Spin(), 3, 1e-9)
	r.near("damped speed", damped.Velocity().X, 100/math.E, 0.01)
	r.near("damped spin", damped.Spin(), 4/math.E/math.E, 0.001)
	r.near("balloon's speed", balloon.Velocity().Y, -450, 1e-9)
	r.near("towed speed", towed.Velocity().X, 50, 0.5)

	r.run(30)
	r.near("speed once the force is gone", pushed.Velocity().X, 10, 1e-9)
	r.must(pushed.ApplyImpulse(v(0, 256), pushed.Center().Add(v(2, 0))))
	r.nearVec("velocity after an impulse", pushed.Velocity(), v(10, 1), 1e-9)
	r.near("spin after an impulse", pushed.Spin(), 3+512/pushed.Inertia(), 1e-9)
}

func TestADampedBodyFallsAndCoastsAsTheTextbookSays(t *testing.T) {
	r := newRig(t)
	feather := r.add(def{Shape: crate, Velocity: v(1000, 0), Damping: 10})
	r.run(120)
	r.near("terminal speed", feather.Velocity().Y, gravity/10, 0.2)
	r.nearVec("way", feather.Position(), v(1000/10, 2*gravity/10-gravity/100), 0.5)
}

func TestAConveyorCarries(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		r := newRig(t, mode, sleeping, friction(0.5))
		r.add(def{Shape: physics.Box(4000, 20), Type: physics.Static, Position: v(0, 10), SurfaceSpeed: 80})
		body := r.put(crate, 0, -8)
		r.run(120)
		r.nearVec("velocity", body.Velocity(), v(80, 0), 0.01)
	})
}
