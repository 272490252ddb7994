package physics_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/scree2d/scree/physics"
)

var ground physics.Body

// period returns the mean time between a value's rises through zero, and its last peak.
func (r *rig) period(steps int, value func() float64) (period, peak float64) {
	var rises []float64
	for step, last := 0, value(); step < steps; step++ {
		r.Step()
		now := value()
		if last < 0 && now >= 0 {
			rises = append(rises, (float64(step)+last/(last-now))/r.Config().StepRate)
		}
		if last = now; step+1 >= steps*3/4 {
			peak = max(peak, now)
		}
	}
	return (rises[len(rises)-1] - rises[0]) / float64(len(rises)-1), peak
}

func TestAPendulumKeepsTimeAndSwingsOn(t *testing.T) {
	const length, swing = 200, 0.2
	start := v(0, length).Rotate(swing)
	for name, hang := range map[string]func(physics.Body) physics.JointDef{
		"hinge": func(bob physics.Body) physics.JointDef { return physics.Hinge(bob, ground, v(0, 0)) },
		"rod":   func(bob physics.Body) physics.JointDef { return physics.Rod(bob, ground, start, v(0, 0)) },
		"rope":  func(bob physics.Body) physics.JointDef { return physics.Rope(bob, ground, start, v(0, 0)) },
	} {
		r := newRig(t, turning, sleeping)
		bob := r.put(physics.Circle(4), start.X, start.Y)
		r.join(hang(bob))
		period, peak := r.period(1800, func() float64 { return bob.Position().X })
		want := 2 * math.Pi * math.Sqrt(length/float64(gravity)) * (1 + swing*swing/16)
		r.near(name+": period", period, want, 0.001*want)
		r.near(name+": share of the swing left after 22 s", peak/-start.X, 1, 0.01)
	}
}

func TestAChainCarriesAHundredLinksWeight(t *testing.T) {
	for name, direction := range map[string]physics.Vec{"hanging": v(0, 1), "dropped from level": v(1, 0)} {
		r := newRig(t, turning)
		var joints []physics.Joint
		last := ground
		for i := range 50 {
			link := r.add(def{Shape: physics.Box(16, 4), Position: direction.Scale(16*float64(i) + 8), Angle: direction.Y * math.Pi / 2})
			joints, last = append(joints, r.join(physics.Hinge(link, last, direction.Scale(16*float64(i))))), link
		}
		load := r.add(def{Shape: crate, Position: direction.Scale(808), Density: 25})
		joints = append(joints, r.join(physics.Hinge(load, last, direction.Scale(800))))
		worst := 0.0
		for range 600 {
			r.Step()
			stretch := 0.0
			for _, joint := range joints {
				stretch += joint.Offset()
			}
			worst = max(worst, stretch)
		}
		t.Logf("%s: stretched by at most %.2f%%", name, worst/8)
		r.near(name+": stretch", worst/800, 0, 0.02)
		if direction.Y == 1 {
			r.nearVec("force at the top", joints[0].Force(), v(0, -150*64*gravity), 64*gravity)
		}
	}
}

func TestASpringHasItsFrequencyAndDamping(t *testing.T) {
	for _, ratio := range []float64{0, 0.02} {
		r := newRig(t, weightless)
		a, b := r.put(crate, 0, 0), r.add(def{Shape: crate, Position: v(100, 0), Density: 3})
		spring := physics.Spring(a, b, a.Center(), b.Center(), 2, ratio)
		spring.Length = 80
		joint := r.join(spring)
		period, peak := r.period(240, func() float64 { return joint.Offset() - 80 })
		r.near("period", period, 0.5, 0.002)
		r.near("swing after 3 s", peak, 20*math.Exp(-ratio*4*math.Pi*3), 0.5)
		linear, _ := momentum([]physics.Body{a, b})
		r.nearVec("momentum", linear, v(0, 0), 5)
	}
}

func TestARopeOnlyPulls(t *testing.T) {
	r := newRig(t)
	body := r.put(crate, 0, -50)
	rope := physics.Rope(body, ground, body.Center(), v(0, 0))
	rope.Length = 120
	r.join(rope)
	r.run(30)
	r.near("height while slack", body.Position().Y, 62.5, 0.3)
	r.run(90)
	r.near("height when taut", body.Position().Y, 120, 0.1)
}

func TestAHingesLimitAndMotor(t *testing.T) {
	r := newRig(t, turning, sleeping)
	arm := r.put(physics.Box(100, 4), 50, 0)
	hinge := physics.Hinge(arm, ground, v(0, 0))
	hinge.Limit = &physics.Limit{Lower: -1, Upper: 0.5}
	joint := r.join(hinge)
	r.run(120)
	r.near("angle at rest", joint.Angle(), 0.5, 0.005)
	holding := arm.Mass() * gravity * 50
	r.near("torque of the limit", joint.Torque(), -holding*math.Cos(0.5), 0.01*holding)

	r.must(joint.SetMotor(physics.Motor{Speed: -1, MaxForce: holding / 2}))
	r.run(60)
	r.near("angle with too weak a motor", joint.Angle(), 0.5, 0.005)
	r.must(joint.SetMotor(physics.Motor{Speed: -1, MaxForce: holding * 3}))
	r.run(60)
	r.near("spin", arm.Spin(), -1, 0.005)
	r.run(60)
	r.near("angle at the other limit", joint.Angle(), -1, 0.005)
}

func TestASlidersLimitAndMotor(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		r, axis := newRig(t, mode), v(3, 4).Unit()
		body := r.put(crate, 0, 0)
		slider := physics.Slider(body, ground, v(8, 0), v(3, 4))
		slider.Limit = &physics.Limit{Lower: -40, Upper: 200}
		joint := r.join(slider)
		r.run(30)
		r.nearVec("velocity", body.Velocity(), axis.Scale(0.8*gravity/2), 0.5)
		r.run(60)
		r.nearVec("position at the limit", body.Position(), axis.Scale(200), 0.1)
		r.must(joint.SetMotor(physics.Motor{Speed: -100, MaxForce: 1e7}))
		r.run(60)
		r.near("offset", joint.Offset(), 100, 1)
		r.near("angle", body.Angle(), 0, 0.002)
	})
}

func TestAWeldedBeamStaysStraight(t *testing.T) {
	r := newRig(t, turning)
	last := r.wall(crate, -8, 0)
	for i := range 6 {
		piece := r.put(physics.Box(24, 12), 24*float64(i)+12, 0)
		r.join(physics.Weld(piece, last, v(24*float64(i), 0)))
		last = piece
	}
	r.run(300)
	r.nearVec("tip", last.Position(), v(132, 0), 2)
	r.near("tip's speed", last.Velocity().Len(), 0, 0.1)
}

func TestACarDrivesOnItsSprings(t *testing.T) {
	r := newRig(t, turning, friction(1))
	r.floor()
	chassis := r.put(physics.Box(90, 14), 0, -30)
	var axles []physics.Joint
	for _, x := range []float64{-32, 32} {
		axle := physics.Wheel(r.put(physics.Circle(12), x, -12), chassis, v(0, 1), 2, 0.7)
		axle.Motor = &physics.Motor{Speed: 15, MaxForce: 4e6}
		axles = append(axles, r.join(axle))
	}
	r.run(300)
	r.nearVec("velocity", chassis.Velocity(), v(180, 0), 1)
	for _, axle := range axles {
		r.near("spring's travel", axle.Offset(), -gravity/(2*16*math.Pi*math.Pi), 0.1)
	}
}

func TestADragJointFollowsAsFarAsItsForceAllows(t *testing.T) {
	r := newRig(t, turning, sleeping)
	r.floor()
	light, heavy := r.put(crate, 0, -8), r.add(def{Shape: crate, Position: v(100, -8), Density: 10})
	r.run(60)
	for _, body := range []physics.Body{light, heavy} {
		r.must(r.join(physics.Drag(body, body.Center(), 5*256*gravity)).SetTarget(body.Center().Add(v(0, -200))))
	}
	r.run(120)
	r.nearVec("light", light.Position(), v(0, -207), 0.5)
	r.nearVec("heavy", heavy.Position(), v(100, -8), 0.1)
}

func TestAJointBreaksAboveItsForce(t *testing.T) {
	for share, want := range map[float64]int{0.9: 1, 1.3: 0} {
		r := newRig(t, turning)
		body := r.put(crate, 0, 50)
		rod := physics.Rod(body, ground, body.Center(), v(0, 0))
		rod.BreakForce = share * 256 * gravity
		joint := r.join(rod)
		events := r.run(60, physics.Break)
		if len(events) != want || errors.Is(joint.Err(), physics.ErrRemoved) != (want == 1) || (body.Position().Y > 51) != (want == 1) {
			t.Errorf("at %v of the weight: %d events, and the body is at %v", share, len(events), body.Position())
		}
		if want == 1 && (events[0].Joint != joint || events[0].A != body || events[0].B != ground) {
			t.Errorf("the event is %+v", events[0])
		}
	}
}

func TestABreakingJointTakesNoMoreThanItsForce(t *testing.T) {
	for _, join := range []func(a, b physics.Body, point physics.Vec) physics.JointDef{physics.Weld, physics.Hinge} {
		r := newRig(t, turning, weightless)
		pane, stone := r.put(crate, 0, 0), r.throw(crate, v(-40, 0), v(1000, 0))
		mount := join(pane, ground, pane.Center())
		mount.BreakForce = 256 * 6000
		r.join(mount)
		if events := r.run(10, physics.Break); len(events) != 1 {
			t.Errorf("%d joints broke", len(events))
		}
		linear, _ := momentum([]physics.Body{pane, stone})
		r.nearVec("momentum that is left", linear, v(256*1000-mount.BreakForce*physics.StepTime, 0), 256)
	}
}

func TestNoMotorDrivesThroughItsLimit(t *testing.T) {
	for _, force := range []float64{1e7, 1e12, 1e30} {
		for _, way := range []float64{-1, 1} {
			r := newRig(t, turning, weightless)
			hinge := physics.Hinge(r.put(physics.Box(100, 4), 50, 0), ground, v(0, 0))
			hinge.Limit, hinge.Motor = &physics.Limit{Lower: -1, Upper: 1}, &physics.Motor{Speed: 3 * way, MaxForce: 50 * force}
			slider := physics.Slider(r.put(crate, 0, 500), ground, v(0, 500), v(1, 0))
			slider.Limit, slider.Motor = &physics.Limit{Lower: -50, Upper: 50}, &physics.Motor{Speed: 200 * way, MaxForce: force}
			arm, piston := r.join(hinge), r.join(slider)
			r.run(300)
			r.near("angle", arm.Angle(), way, 0.002)
			r.near("offset", piston.Offset(), 50*way, 0.05)
		}
	}
}

func TestJointedBodiesCollideOnlyIfAsked(t *testing.T) {
	r := newRig(t, turning)
	floor, body := r.floor(), r.put(crate, 0, -8)
	r.run(10)
	joint := r.join(physics.Slider(body, floor, body.Center(), v(0, 1)))
	if r.run(6); body.Position().Y < -5 {
		t.Errorf("the floor still holds the body, at %v", body.Position())
	}
	r.RemoveJoint(joint)
	r.run(60)
	r.near("height without the joint", body.Position().Y, -8, 0.6)
}

func TestWhatHangsOnAKinematicBodyWakesAndFollows(t *testing.T) {
	r := newRig(t, turning, sleeping)
	crane := r.add(def{Shape: crate, Type: physics.Kinematic})
	load := r.put(crate, 0, 100)
	joint := r.join(physics.Rod(load, crane, load.Center(), crane.Center()))
	if r.run(60); !load.Asleep() {
		t.Fatal("the load is awake")
	}
	r.must(crane.SetVelocity(v(0, -50)))
	r.run(60)
	r.nearVec("load", load.Position(), v(0, 50), 0.1)
	if r.Remove(crane); joint.Err() == nil || len(slices.Collect(r.Joints())) > 0 {
		t.Error("the joint outlived its body")
	}
}

func TestNewtonsCradle(t *testing.T) {
	r := newRig(t, turning, restitution(1), friction(0), func(c *physics.Config) { c.BounceSpeed = 5 })
	var balls []physics.Body
	for i := range 5 {
		pivot, arm := v(32*float64(i), 0), v(0, 200)
		if i == 0 {
			arm = arm.Rotate(0.6)
		}
		balls = append(balls, r.add(def{Shape: physics.Circle(16), Position: pivot.Add(arm)}))
		r.join(physics.Rod(balls[i], ground, balls[i].Center(), pivot))
	}
	// To the far side, back, and to the far side again.
	r.run(273)
	r.near("last ball's swing", balls[4].Position().X-128, 200*math.Sin(0.6), 8)
	r.near("speed of the others", fastest(balls[:4]), 0, 25)
}

func TestBadJointsAreRefused(t *testing.T) {
	r := newRig(t)
	a, b, gone := r.put(crate, 0, 0), r.put(crate, 50, 0), r.put(crate, 99, 0)
	r.Remove(gone)
	with := func(joint physics.JointDef, change func(*physics.JointDef)) physics.JointDef {
		change(&joint)
		return joint
	}
	for want, joint := range map[string]physics.JointDef{
		"two different bodies": physics.Hinge(a, a, v(0, 0)),
		"body B: ":             physics.Hinge(a, gone, v(0, 0)),
		"another world":        physics.Hinge(a, newRig(t).put(crate, 0, 0), v(0, 0)),
		"needs an axis":        physics.Slider(a, b, v(0, 0), v(0, 0)),
		"anchor A is (NaN":     physics.Weld(a, b, v(math.NaN(), 0)),
		"can't have a motor":   with(physics.Weld(a, b, v(0, 0)), func(d *physics.JointDef) { d.Motor = &physics.Motor{} }),
		"upper limit is 1":     with(physics.Hinge(a, b, v(0, 0)), func(d *physics.JointDef) { d.Limit = &physics.Limit{Lower: 2, Upper: 1} }),
	} {
		if _, err := r.AddJoint(joint); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want one with %q", err, want)
		}
	}
}
