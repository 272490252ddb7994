package physics_test

import (
	"fmt"
	"math"

	"github.com/scree2d/scree/physics"
)

// A car: two wheels on springs, each with a motor.
func Example_car() {
	world := worldWithFloor()
	config := world.Config()
	config.Turning = true
	_ = world.SetConfig(config)

	chassis, _ := world.Add(physics.BodyDef{Shape: physics.Box(80, 12), Position: physics.V(-800, -30)})
	var axles []physics.Joint
	for _, x := range []float64{-830, -770} {
		wheel, _ := world.Add(physics.BodyDef{Shape: physics.Circle(12), Position: physics.V(x, -12), Friction: new(9.0)})
		axle := physics.Wheel(wheel, chassis, physics.V(0, 1), 3, 0.7)
		axle.Limit = &physics.Limit{Lower: -6, Upper: 6}
		joint, _ := world.AddJoint(axle)
		axles = append(axles, joint)
	}
	// Each wheel pushes with up to a quarter of the chassis's weight.
	torque := 0.25 * chassis.Mass() * config.Gravity.Y * 12
	drive := func(speed float64) {
		for _, axle := range axles {
			_ = axle.SetMotor(physics.Motor{Speed: speed / 12, MaxForce: torque})
		}
	}

	drive(240)
	steps(world, 180)
	fmt.Printf("it runs at %.0f\n", chassis.Velocity().X)
	drive(0)
	steps(world, 240)
	fmt.Println("it has stopped:", chassis.Asleep())
	// Output:
	// it runs at 240
	// it has stopped: true
}

// A ragdoll: limbs on hinges with limits and a little friction. Its group keeps it from meeting itself.
func Example_ragdoll() {
	world := worldWithFloor()
	config := world.Config()
	config.Turning, config.Friction = true, 0.6
	_ = world.SetConfig(config)

	const group = 1 // the next ragdoll gets 2
	v := physics.V
	limb := func(parent physics.Body, from, to physics.Vec, radius, lower, upper float64) physics.Body {
		body, _ := world.Add(physics.BodyDef{Shape: physics.Capsule(from, to, radius), Group: group})
		if parent != (physics.Body{}) {
			hinge := physics.Hinge(body, parent, from)
			hinge.Limit = &physics.Limit{Lower: lower, Upper: upper}
			hinge.Motor = &physics.Motor{MaxForce: 20 * body.Inertia()} // a brake
			_, _ = world.AddJoint(hinge)
		}
		return body
	}
	torso := limb(physics.Body{}, v(0, -52), v(0, -36), 6, 0, 0)
	head := limb(torso, v(0, -60), v(0, -64), 5, -0.5, 0.5)
	for _, side := range []float64{-2, 2} {
		arm := limb(torso, v(side, -52), v(3*side, -40), 3, -2.5, 1)
		limb(arm, v(3*side, -40), v(4*side, -28), 3, -2, 0)
		thigh := limb(torso, v(side, -32), v(side, -18), 3, -1.5, 0.4)
		limb(thigh, v(side, -18), v(side, -4), 3, 0, 2)
	}

	_ = torso.SetJoinedPose(physics.Pose{Position: v(0, -80), Angle: 1})
	steps(world, 600)
	fmt.Println("its head is on the floor:", head.Center().Y > -15)
	fmt.Println("it sleeps:", torso.Asleep())
	// Output:
	// its head is on the floor: true
	// it sleeps: true
}

// A game seen from above has no gravity, and the floor's friction in its place.
func Example_fromAbove() {
	config := physics.DefaultConfig()
	config.Gravity, config.Restitution = physics.Vec{}, 1
	world, _ := physics.NewWorld(config)
	stone := physics.BodyDef{Shape: physics.Circle(10), GroundFriction: 100}

	stone.Position = physics.V(220, 0)
	lying, _ := world.Add(stone)
	stone.Position, stone.Velocity = physics.V(0, 0), physics.V(300, 0)
	thrown, _ := world.Add(stone)

	// Alone, it would slide 300² / (2 × 100) = 450. After 200 it hands the rest on.
	steps(world, 300)
	fmt.Println(math.Round(thrown.Position().X), math.Round(lying.Position().X-220))
	// Output: 200 250
}

// A wheel of radius 30 drives one of radius 10.
func ExampleGear() {
	config := physics.DefaultConfig()
	config.Turning = true
	world, _ := physics.NewWorld(config)
	large, _ := world.Add(physics.BodyDef{Shape: physics.Circle(30)})
	small, _ := world.Add(physics.BodyDef{Shape: physics.Circle(10), Position: physics.V(40, 0)})

	crank := physics.Hinge(large, physics.Body{}, large.Center())
	crank.Motor = &physics.Motor{Speed: 2, MaxForce: 1e9}
	_, _ = world.AddJoint(crank)
	_, _ = world.AddJoint(physics.Hinge(small, physics.Body{}, small.Center()))
	_, _ = world.AddJoint(physics.Gear(small, large, small.Center(), large.Center(), -3))

	steps(world, 60)
	fmt.Printf("%.2f\n", small.Spin())
	// Output: -6.00
}
