package physics_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/scree2d/scree/physics"
)

// Ragdolls and meshes are solved in batches, and other mechanisms exactly. These tests lie on both sides
// of each choice.

// limb joins two bodies as a ragdoll's are.
func (r *rig) limb(a, b physics.Body, at physics.Vec, limit, brake float64) physics.Joint {
	hinge := physics.Hinge(a, b, at)
	hinge.Limit, hinge.Motor = &physics.Limit{Lower: -limit, Upper: limit}, &physics.Motor{MaxForce: brake}
	return r.join(hinge)
}

// tail adds limbs 20 long in a row from a point, the last of which has a density. Unless carrier is nil,
// the first is joined to it.
func (r *rig) tail(carrier *physics.Body, from, way physics.Vec, count int, density, brake float64) (limbs []physics.Body, joints []physics.Joint) {
	for i := range count {
		d := def{Shape: physics.Box(20, 6), Position: from.Add(way.Scale(20*float64(i) + 10)), Angle: math.Atan2(way.Y, way.X), Mask: new(uint32(0))}
		if i == count-1 {
			d.Density = density
		}
		limbs = append(limbs, r.add(d))
		if carrier != nil {
			joints = append(joints, r.limb(limbs[i], *carrier, from.Add(way.Scale(20*float64(i))), 0.8, brake))
		}
		carrier = &limbs[i]
	}
	return limbs, joints
}

func widestGap(joints []physics.Joint) (gap float64) {
	for _, joint := range joints {
		gap = max(gap, jointGap(joint))
	}
	return gap
}

func TestHangingLimbsBearTheirWeight(t *testing.T) {
	for _, count := range []int{2, 16, 17} {
		for _, density := range []float64{1, 15, 17} {
			t.Run(fmt.Sprint(count, " limbs, density ", density), func(t *testing.T) {
				r := newRig(t, turning)
				limbs, joints := r.tail(&ground, v(0, 0), v(0, 1), count, density, 1000)
				r.run(240)
				weight := 120 * gravity * (float64(count-1) + density)
				r.nearVec("the top joint's force", joints[0].Force(), v(0, -weight), 0.01*weight)
				r.atMost("the widest gap", widestGap(joints), 0.25)
				r.atMost("the top speed", fastest(limbs), 1)
			})
		}
	}
}

func TestALimbIsHeldByItsBrakeOrElseByItsLimit(t *testing.T) {
	const torque = 120 * gravity * 10
	for share, want := range map[float64]float64{1.1: 0, 0.5: 0.8} {
		r := newRig(t, turning)
		limbs, joints := r.tail(&ground, v(0, 0), v(1, 0), 1, 1, share*torque)
		r.run(120)
		r.near(fmt.Sprint("the angle with a brake of ", share), limbs[0].Angle(), want, 0.01)
		r.near("the torque", joints[0].Torque(), -torque*math.Cos(want), 0.02*torque)
	}
}

func TestLimbsRideOnATurningWall(t *testing.T) {
	r := newRig(t, turning, weightless)
	wheel := r.add(def{Shape: ball, Type: physics.Kinematic, Position: v(1e6, 0), Velocity: v(30, 0), Spin: 3})
	limbs, joints := r.tail(&wheel, v(1e6+50, 0), v(1, 0), 3, 1, 3e4)
	for _, limb := range limbs {
		r.must(limb.SetVelocity(v(30, 3*(limb.Center().X-1e6))))
		r.must(limb.SetSpin(3))
	}
	r.run(600)
	r.atMost("the widest gap", widestGap(joints), 0.25)
	r.near("the tip's spin", limbs[2].Spin(), 3, 0.03)
	r.near("the pull on the wheel", joints[0].Force().Len(), 120*9*(60+80+100), 0.03*120*9*240)
}

func TestATumblingRagdollKeepsItsMomentumAndGainsNoEnergy(t *testing.T) {
	for seed := range uint64(40) {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			r, random := newRig(t, turning, weightless), rand.New(rand.NewPCG(seed, 1))
			trunk := r.part(physics.Circle(10), v(0, 0), between(random, 0.2, 5))
			bodies, joints := []physics.Body{trunk}, []physics.Joint{}
			for arm := range 4 {
				way := v(1, 0).Rotate(1.5 * float64(arm))
				limbs, more := r.tail(&trunk, way.Scale(10), way, 1+random.IntN(4), between(random, 1, 3), math.Pow(10, between(random, 0, 4.5)))
				bodies, joints = append(bodies, limbs...), append(joints, more...)
			}
			spin := between(random, 2, 12)
			for _, body := range bodies {
				r.must(body.SetVelocity(body.Center().Perp().Scale(spin)))
				r.must(body.SetSpin(spin))
			}
			r.must(bodies[len(bodies)-1].SetSpin(spin + 20))
			energy := kineticEnergy(bodies...)
			r.wantMomentumKept(bodies, 240)
			r.atMost("the energy", kineticEnergy(bodies...), 1.01*energy)
			r.atMost("the widest gap", widestGap(joints), 0.5)
		})
	}
}

func TestAThrownRagdollFliesOnItsParabola(t *testing.T) {
	r := newRig(t, turning)
	limbs, _ := r.tail(nil, v(-30, 0), v(1, 0), 3, 1, 1000)
	r.must(limbs[0].SetSpin(5))
	r.run(120)
	centre := limbs[0].Center().Add(limbs[1].Center()).Add(limbs[2].Center()).Scale(1.0 / 3)
	r.nearVec("the centre after 2 s", centre, v(0, 2*gravity), 0.02)
}

// mesh hangs a square of knots by its top row, and returns that row's joints first.
func (r *rig) mesh(side int, weld bool) (knots []physics.Body, joints []physics.Joint) {
	join := physics.Hinge
	if weld {
		join = physics.Weld
	}
	for i := range side * side {
		at, above := v(32*float64(i%side), 32*float64(i/side)), ground
		if knots = append(knots, r.part(physics.Circle(13), at, 1)); i >= side {
			above = knots[i-side]
		}
		joints = append(joints, r.join(join(knots[i], above, at.Sub(v(0, 16)))))
	}
	for i, knot := range knots {
		if i%side > 0 {
			joints = append(joints, r.join(join(knot, knots[i-1], knot.Center().Sub(v(16, 0)))))
		}
	}
	return knots, joints
}

func TestAMeshOfAnySizeBearsItsWeight(t *testing.T) {
	for _, side := range []int{8, 14, 30} {
		for _, weld := range []bool{false, true} {
			t.Run(fmt.Sprint("side ", side, ", welded ", weld), func(t *testing.T) {
				r := newRig(t, turning)
				knots, joints := r.mesh(side, weld)
				r.run(240)
				var borne physics.Vec
				for _, joint := range joints[:side] {
					borne = borne.Add(joint.Force())
				}
				weight := float64(len(knots)) * knots[0].Mass() * gravity
				r.nearVec("the top row's force", borne, v(0, -weight), 0.02*weight)
				r.atMost("the widest gap", widestGap(joints), 0.25)
				r.atMost("the top speed", fastest(knots), 2)
			})
		}
	}
}

func TestARagdollThatIsGivenAMotorObeysIt(t *testing.T) {
	// The weaker brake is a ragdoll's, and the stronger one is solved exactly.
	for _, torque := range []float64{2.1e5, 2.3e5, 1e8} {
		r := newRig(t, turning, sleeping, pulled(v(0, 30)))
		limbs, joints := r.tail(&ground, v(0, 0), v(0, 1), 3, 1, torque)
		r.run(30)
		r.must(joints[1].SetMotor(physics.Motor{Speed: 1, MaxForce: torque}))
		r.run(30)
		r.must(joints[1].SetMotor(physics.Motor{MaxForce: torque}))
		driven := joints[1].Angle()
		r.near("the angle that it was driven to", driven, 0.45, 0.051) // a weak motor is slow to start
		r.run(240)
		r.near(fmt.Sprint("the angle that a torque of ", torque, " holds"), joints[1].Angle(), driven+0.025, 0.03) // and to stop
		if !limbs[2].Asleep() {
			t.Errorf("with a torque of %g it is still awake", torque)
		}
	}
}

func TestBatchedJointsChangeNoBitWithHowTheWorkIsDone(t *testing.T) {
	trace := func(ways ...setting) string {
		r := newRig(t, append(ways, turning)...)
		knots, _ := r.mesh(36, false)
		r.must(knots[len(knots)-1].SetVelocity(v(3000, 0)))
		for i := range 40 {
			r.tail(&ground, v(-100*float64(i+1), 0), v(1, 0), 1+i%4, 2, 5000)
		}
		return r.trace(20)
	}
	want := trace()
	for _, name := range []string{"plain kernels", "8 threads"} {
		if got := trace(waysToWork[name]); got != want {
			t.Errorf("%s gives %s, want %s", name, got, want)
		}
	}
}

func TestAClothOfRodsHardlyStretches(t *testing.T) {
	const side, mesh = 12, 10
	r := newRig(t, turning)
	var knots []physics.Body
	for i := range side * side {
		column, row := i%side, i/side
		knot := r.add(def{Shape: physics.Circle(2), Position: v(float64(mesh*column), float64(mesh*row)), Velocity: v(float64(8*row), 0), Group: 1})
		if knots = append(knots, knot); column > 0 {
			r.join(physics.Rod(knot, knots[i-1], knot.Center(), knots[i-1].Center()))
		}
		if row > 0 {
			r.join(physics.Rod(knot, knots[i-side], knot.Center(), knots[i-side].Center()))
		} else if column%5 == 0 {
			r.join(physics.Hinge(knot, ground, knot.Center()))
		}
	}
	l := r.audit(45)
	r.wantNoGain(l)
	r.atMost("the widest gap in a joint", l.gap, 0.01*mesh)
}

// A large island's batches last from step to step.
func TestAHingeOfALargeMeshTakesUpALimit(t *testing.T) {
	r := newRig(t, turning)
	_, joints := r.mesh(36, false)
	r.run(5)
	corner := joints[36*36-1]
	limited := corner.Def()
	limited.Limit = &physics.Limit{Lower: 0.1, Upper: 0.2}
	r.must(corner.SetDef(limited))
	r.run(30)
	r.near("the angle", corner.Angle(), 0.15, 0.06)
}

// A clone works its joints' methods out afresh, and the world that it was made of has to come to the same.
func TestAnEditedMechanismGoesOnAsItsClone(t *testing.T) {
	heavier := func(r *rig, limb physics.Body) {
		d := limb.Def()
		d.Density = 100
		r.must(limb.SetDef(d))
	}
	for name, edit := range map[string]func(*rig, []physics.Body, []physics.Joint){
		"a motor": func(r *rig, _ []physics.Body, joints []physics.Joint) {
			r.must(joints[3].SetMotor(physics.Motor{Speed: 2, MaxForce: 1e5}))
		},
		"a heavy end": func(r *rig, limbs []physics.Body, _ []physics.Joint) { heavier(r, limbs[3]) },
		"a motor on a limb that is switched off": func(r *rig, limbs []physics.Body, joints []physics.Joint) {
			r.must(limbs[3].SetEnabled(false))
			r.run(1)
			r.must(joints[3].SetMotor(physics.Motor{Speed: 2, MaxForce: 1e5}))
		},
		"a heavy end that is switched on again": func(r *rig, limbs []physics.Body, _ []physics.Joint) {
			heavier(r, limbs[3])
			r.must(limbs[2].SetEnabled(false))
			r.run(1)
			r.must(limbs[2].SetEnabled(true))
		},
	} {
		for _, brake := range []float64{0, 5000} {
			r := newRig(t, turning)
			limbs, joints := r.tail(&ground, v(0, 0), v(1, 0), 4, 1, brake)
			r.run(30)
			edit(r, limbs, joints)
			clone, err := r.Clone()
			r.must(err)
			for range 60 {
				r.Step()
				clone.Step()
			}
			if twin, _ := clone.Body(limbs[1].Key()); twin.Pose() != limbs[1].Pose() {
				t.Errorf("with a brake of %v, after %s a limb is at %v, and in a clone at %v", brake, name, limbs[1].Pose(), twin.Pose())
			}
		}
	}
}
