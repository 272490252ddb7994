package physics_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/scree2d/scree/physics"
)

func TestNothingPassesAThinWallAtAnySpeed(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		random := rand.New(rand.NewPCG(3, 3))
		walls := []physics.Shape{physics.Box(2e7, 0.5), physics.Segment(v(-1e7, 0), v(1e7, 0))}
		for range 400 {
			r, speed := newRig(t, mode, weightless, restitution(random.Float64())), math.Pow(10, between(random, 3, 7))
			r.wall(walls[random.IntN(2)], 0, 0)
			body := r.add(def{
				Shape: allShapes[random.IntN(len(allShapes))], Position: v(0, between(random, -60, -20)), Angle: between(random, 0, 7),
				Velocity: v(0, speed).Rotate(between(random, -1.2, 1.2)), Spin: between(random, -60, 60),
			})
			if r.run(12); body.Center().Y > 0 {
				t.Fatalf("at speed %.0f, %+v got through", speed, body.Def())
			}
		}
	})
}

func TestNothingLeavesAClosedRoomOfThinWalls(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		for seed := range uint64(12) {
			r, random := newRig(t, mode, restitution(0.6)), rand.New(rand.NewPCG(seed, 4))
			r.wall(physics.Chain(v(-150, -150), v(150, -150), v(150, 150), v(-150, 150), v(-150, -150)), 0, 0)
			var bodies []physics.Body
			for i := range 49 {
				bodies = append(bodies, r.add(def{
					Shape: allShapes[random.IntN(len(allShapes))], Position: v(float64(i%7-3)*38, float64(i/7-3)*38),
					Density: math.Pow(10, between(random, -1, 1.5)), Velocity: v(between(random, 0, 9000), 0).Rotate(between(random, 0, 7)),
				}))
			}
			r.run(90)
			for _, body := range bodies {
				if at := body.Center(); max(math.Abs(at.X), math.Abs(at.Y)) > 150 {
					t.Errorf("seed %d: body %d is at %.0f", seed, body.ID(), at)
				}
			}
		}
	})
}

func TestFastBodiesMeetBetweenTwoSteps(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		for _, shape := range []physics.Shape{physics.Box(6, 6), physics.Circle(3)} {
			r := newRig(t, mode, weightless, restitution(1), friction(0))
			a, b := r.throw(shape, v(-777, 0), v(9000, 0)), r.throw(shape, v(400, 0), v(-5000, 0))
			r.run(10)
			r.nearVec("a's velocity", a.Velocity(), v(-5000, 0), 10)
			r.nearVec("b's velocity", b.Velocity(), v(9000, 0), 10)

			r = newRig(t, mode, weightless)
			r.throw(shape, v(-530, 0), v(6000, 0))
			r.throw(shape, v(0, -531), v(0, 6000))
			r.near("hits where two paths cross", float64(len(r.run(10, physics.Begin))), 1, 0)

			r = newRig(t, mode, weightless)
			r.throw(shape, v(-530, 0), v(6000, 0))
			r.throw(shape, v(0, -560), v(0, 6000))
			r.near("hits where one has already passed", float64(len(r.run(10, physics.Begin))), 0, 0)
		}
	})
}

func TestAStruckBodyDoesNotPassTheNext(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		r := newRig(t, mode, weightless)
		row := []physics.Body{r.add(def{Shape: crate, Position: v(-20, 0), Velocity: v(12000, 0), Density: 20})}
		for i := range 5 {
			row = append(row, r.put(physics.Box(4, 16), 12*float64(i), 0))
		}
		r.wall(physics.Box(1, 400), 120, 0)
		for range 10 {
			r.Step()
			for i, body := range row[1:] {
				if body.Position().X < row[i].Position().X || body.Position().X > 120 {
					t.Fatalf("body %d is at %.1f, and the one before it at %.1f", i+1, body.Position(), row[i].Position())
				}
			}
		}
	})
}

func TestANearMissChangesNothing(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		random := rand.New(rand.NewPCG(5, 5))
		for trial := range 1500 {
			r, heading := newRig(t, mode, weightless, restitution(0.5)), v(1, 0).Rotate(between(random, 0, 7))
			if trial%3 == 0 {
				heading = v(1, 0)
			}
			obstacle := r.add(def{Shape: allShapes[random.IntN(len(allShapes))], Type: physics.BodyType(random.IntN(2)), Angle: float64(trial % 3)})
			shape, clearance := allShapes[random.IntN(len(allShapes))], between(random, 0.1, 1)
			// The mover's path lies just beyond the two shadows across it.
			side := clearance + reach(obstacle.Shape(), obstacle.Angle(), heading.Perp()) + reach(shape, 0, heading.Perp().Neg())
			velocity := heading.Scale(between(random, 200, 6000))
			mover := r.throw(shape, heading.Perp().Scale(side).Sub(heading.Scale(between(random, 40, 140))), velocity)
			if events := r.run(int(200*60/velocity.Len())+1, physics.Begin); len(events) > 0 || mover.Velocity() != velocity {
				t.Errorf("trial %d, %.2f clear: %d events, and the velocity changed by %.3f", trial, clearance, len(events), mover.Velocity().Sub(velocity))
			}
		}
	})
}

func reach(shape physics.Shape, angle float64, direction physics.Vec) float64 {
	furthest := math.Inf(-1)
	for _, piece := range shape.Pieces() {
		_, to := piece.Rotate(angle).Shadow(direction)
		furthest = max(furthest, to)
	}
	return furthest
}

// tiledFloors are floors of many pieces whose top is at y = 0, from x = -100 to 1100.
var tiledFloors = map[string]func(*rig){
	"tiles of 1":  func(r *rig) { r.tiles(1, 1) },
	"tiles of 16": func(r *rig) { r.tiles(16, 2) },
	"tiles of 64": func(r *rig) { r.tiles(64, 1) },
	"chain": func(r *rig) {
		var points []physics.Vec
		for x := -100.0; x <= 1100; x += 24 {
			points = append(points, v(x, 0))
		}
		r.wall(physics.Chain(points...), 0, 0)
	},
	"comb": func(r *rig) {
		corners := []physics.Vec{v(1100, 0), v(-100, 0)}
		for x := -100.0; x < 1100; x += 40 {
			corners = append(corners, v(x, 60), v(x+20, 10))
		}
		r.wall(physics.Polygon(append(corners, v(1100, 60))...), 0, 0)
	},
}

func (r *rig) tiles(width float64, rows int) {
	tile := physics.Box(width, 16).Translate(v(width/2, 8))
	for x := -100.0; x < 1100; x += width {
		for row := range rows {
			r.wall(tile, x, 16*float64(row))
		}
	}
}

func TestAFloorOfPiecesIsSmooth(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		for name, build := range tiledFloors {
			for _, speed := range []float64{4, 60, 250, 3000} {
				for i, shape := range []physics.Shape{crate, ball, physics.Capsule(v(-9, 0), v(9, 0), 8)} {
					r := newRig(t, mode, friction(0))
					build(r)
					body := r.add(def{Shape: shape, Position: v(0, -8), Velocity: v(speed, 0), GravityScale: new(float64(1 + 29*(i%2^1)))})
					r.run(min(200, int(900*60/speed)))
					what := fmt.Sprintf("%s, shape %d at %v: ", name, i, speed)
					r.nearVec(what+"velocity", body.Velocity(), v(speed, 0), 0.5+speed/500)
					r.near(what+"height", body.Position().Y, -8, 0.2)
				}
			}
		}
	})
}

func TestABounceOffAFloorOfPiecesIsAMirrorImage(t *testing.T) {
	for name, build := range tiledFloors {
		for x := 0.0; x < 64; x += 3.7 {
			for _, velocity := range []physics.Vec{v(0, 700), v(500, 900), v(5000, 2500)} {
				for _, shape := range []physics.Shape{ball, crate} {
					r := newRig(t, weightless, restitution(1), friction(0))
					build(r)
					body := r.throw(shape, v(x, -41), velocity)
					r.run(6)
					r.nearVec(name+": velocity", body.Velocity(), v(velocity.X, -velocity.Y), 0.5)
					r.near(name+": way along the floor", body.Position().X, x+velocity.X/10, 0.1)
				}
			}
		}
	}
}

func TestASpikeStaysOnASeam(t *testing.T) {
	r := newRig(t)
	r.tiles(50, 1)
	spike := r.put(physics.Polygon(v(0, 0), v(3, -40), v(-3, -40)), 0, -200)
	r.add(def{Shape: crate, Position: v(0, -400), Density: 20})
	r.run(180)
	r.nearVec("tip", spike.Position(), v(0, 0), 0.3)
}

// Each arm of the valley covers the other's end, and a shot that spins fast has no path to tell where it will land.
func TestASpinningShotStaysInAValleyOfOverlappingWalls(t *testing.T) {
	random := rand.New(rand.NewPCG(12, 3))
	shots := []physics.Shape{physics.Box(10, 10), physics.Capsule(v(-6, 0), v(6, 0), 3), physics.RegularPolygon(6, 7)}
	for try := range 600 {
		r, slope := newRig(t, turning), between(random, 0.1, 0.6)
		for _, side := range []float64{-1, 1} {
			end := v(side*2000, -2000*slope)
			if try%2 == 0 {
				r.wall(physics.Capsule(v(0, 0), end, 2), 0, 0)
			} else {
				r.add(def{Shape: physics.Box(end.Len()+12, 4), Type: physics.Static, Position: end.Scale(0.5), Angle: -side * math.Atan(slope)})
			}
		}
		x, speed := between(random, -60, 0), between(random, 2000, 10000)
		shot := r.add(def{
			Shape: shots[try%3], Position: v(x, x*slope-between(random, 14, 28)), Velocity: v(speed, between(random, 0, 0.4*speed)),
			Angle: between(random, 0, 3), Spin: between(random, 20, 200),
		})
		if r.run(3); shot.Position().Y > -slope*math.Abs(shot.Position().X) {
			t.Fatalf("try %d: it is under the valley, at %.1f", try, shot.Position())
		}
	}
}

func TestATipInACornerDoesNotSink(t *testing.T) {
	r := newRig(t, pulled(v(-600, 700)))
	r.floor()
	r.wall(physics.Box(20, 200), -10, -90)
	tip := r.put(physics.Polygon(v(0, 0), v(10, -30), v(30, -10)), 30, -30)
	r.run(180)
	r.nearVec("tip", tip.Position(), v(0, 0), 0.2)
}

func TestAFaceThatIsHalfBuriedStillStops(t *testing.T) {
	r := newRig(t, pulled(v(0, 600)))
	r.add(def{Shape: physics.Box(220, 10), Type: physics.Static, Position: v(172.02, 120), Angle: -6.925})
	r.add(def{Shape: physics.Box(220, 10), Type: physics.Static, Position: v(61.36, 165.28), Angle: 0.195})
	express := r.throw(physics.Box(26, 26), v(46, 140), v(2646.18, 536.41))
	if r.run(3); express.Velocity().Y > 0 {
		t.Errorf("it went on through the slanted board, at %.0f", express.Velocity())
	}
}

func TestAWedgeHoldsWhatIsShotIntoIt(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		r := newRig(t, mode)
		for _, side := range []float64{-1, 1} {
			r.wall(physics.Polygon(v(0, 0), v(side*50, -400), v(side*90, -400), v(side*90, 0)), 0, 0)
		}
		body := r.throw(ball, v(0, -350), v(0, 4000))
		r.run(120)
		r.near("height", body.Position().Y, -8/math.Sin(math.Atan(0.125)), 3)
		r.near("speed", body.Velocity().Len(), 0, 0.1)
	})
}

func TestACupHoldsWhatItsHullWouldNot(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		for _, kind := range []physics.BodyType{physics.Static, physics.Dynamic} {
			r := newRig(t, mode)
			r.floor()
			r.add(def{Type: kind, Shape: physics.Polygon(v(-30, -50), v(-22, -50), v(-22, -8), v(22, -8), v(22, -50), v(30, -50), v(30, 0), v(-30, 0))})
			body := r.put(ball, 3, -150)
			r.run(120)
			r.nearVec("ball", body.Position(), v(3, -16), 0.6)
		}
	})
}

func TestAKinematicBoardPushesAtAnySpeed(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		for _, distance := range []float64{30, 400, 50000} {
			r := newRig(t, mode, weightless, sleeping)
			board := r.add(def{Shape: physics.Box(2, 200), Type: physics.Kinematic})
			body := r.put(crate, 20, 0)
			r.run(60)
			target := physics.Pose{Position: v(distance, 0)}
			r.must(board.MoveTo(target))
			r.near("board's speed before the step", board.Velocity().X, 60*distance, 1e-6)
			r.Step()
			if board.Pose() != target || board.Velocity() != v(0, 0) || body.Position().X < distance+8.5 {
				t.Errorf("moved by %v, the board is at %v and the crate at %v", distance, board.Pose(), body.Position())
			}
		}
	})
}

func TestASwungBoardNeverSwallows(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		random := rand.New(rand.NewPCG(6, 6))
		for range 300 {
			r := newRig(t, mode, weightless)
			board := r.add(def{Shape: physics.Box(600, 4), Type: physics.Kinematic})
			body := r.put(allShapes[random.IntN(len(allShapes))], between(random, 40, 120), between(random, 18, 40))
			r.must(board.MoveTo(physics.Pose{Position: v(between(random, -20, 20), between(random, 0, 30)), Angle: between(random, 0, 1)}))
			r.Step()
			if side, depth := board.Pose().Local(body.Center()).Y, overlap(body, board); side < 0 || depth > 5 {
				t.Fatalf("the body is %.1f from the board, and %.1f deep in it", side, depth)
			}
		}
	})
}

func TestASpinningRodHitsWhatItsEndsNeverTouch(t *testing.T) {
	for _, kind := range []physics.BodyType{physics.Dynamic, physics.Kinematic} {
		r := newRig(t, turning, weightless)
		r.add(def{Shape: physics.Box(200, 4), Type: kind, Spin: 90})
		body := r.put(physics.Box(6, 6), 50, 50)
		r.Step()
		if along := body.Velocity().Dot(v(-1, 1).Unit()); along < 2000 {
			t.Errorf("%v: the body leaves at %.0f", kind, body.Velocity())
		}
	}
}

func TestAPressDoesNotPushThroughTheFloor(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		for _, shape := range allShapes {
			r := newRig(t, mode)
			r.wall(physics.Box(1e5, 2), 0, 1)
			r.add(def{Shape: physics.Box(200, 40), Type: physics.Kinematic, Position: v(0, -50), Velocity: v(0, 25)})
			body := r.put(shape, 0, -12)
			if r.run(66); body.Center().Y > 0 {
				t.Errorf("%v is at %.1f", shape.Outlines(), body.Center())
			}
		}
	})
}

func TestEmbeddedBodiesComeApartWithoutSpeed(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		r := newRig(t, mode, weightless)
		r.wall(physics.Box(300, 300), 0, 0)
		inWall := r.put(crate, 110, 10)
		var crowd []physics.Body
		for i := range 24 {
			crowd = append(crowd, r.put(allShapes[i%3*5%len(allShapes)], 900, 0))
		}
		r.run(240)
		r.nearVec("the one in the wall", inWall.Position(), v(158, 10), 1)
		r.near("deepest overlap", r.deepest(), 0, 0.6)
		r.near("fastest", fastest(append(crowd, inWall)), 0, 10)
	})
}

func TestTheRulesDiffer(t *testing.T) {
	for _, each := range []physics.StandardRule{physics.AABB, physics.AABBSweep, physics.SAT, physics.SATSweep} {
		// Each world starts under another rule: the rule is a switch.
		r := newRig(t, rule(physics.SATSweep-each), friction(1))
		r.wall(physics.Box(100, 10), -500, 0)
		r.wall(physics.Polygon(v(0, -100), v(400, 0), v(0, 0)), 0, 0)
		onRamp := r.put(crate, 308, -140)
		r.Step()
		r.change(rule(each))
		express := r.throw(crate, v(-500, -112), v(0, 2700))
		r.run(120)
		if through := express.Position().Y > 0; through == each.Sweeps() {
			t.Errorf("%v: through is %v", each, through)
		}
		r.near(each.String()+": rest", onRamp.Position().Y, map[bool]float64{true: -108, false: -33}[each.Boxes()], 1.5)
	}
}

// inflated is a rule under which every shape is half a unit fatter.
type inflated struct{ physics.StandardRule }

func (r inflated) Collide(a, b physics.Convex, margin float64) (physics.Manifold, bool) {
	manifold, found := r.StandardRule.Collide(a, b, margin+0.5)
	manifold.Points[0].Gap -= 0.5
	manifold.Points[1].Gap -= 0.5
	return manifold, found
}

func TestAUsersRuleDecidesAndIsSwept(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		r := newRig(t, mode, rule(inflated{physics.SATSweep}))
		r.wall(physics.Box(100, 2), 0, 1)
		lower, upper := r.throw(crate, v(0, -112), v(0, 2700)), r.put(crate, 0, -200)
		r.run(120)
		r.nearVec("lower", lower.Position(), v(0, -8.5), 0.1)
		r.nearVec("upper", upper.Position(), v(0, -25), 0.1)
	})
}

type nonsense struct{ physics.StandardRule }

func (nonsense) Collide(_, _ physics.Convex, _ float64) (physics.Manifold, bool) {
	return physics.Manifold{Normal: v(math.NaN(), 0), Count: 1}, true
}

func TestARuleThatTalksNonsenseMakesNoContact(t *testing.T) {
	r := newRig(t, rule(nonsense{physics.SATSweep}))
	r.floor()
	body := r.put(crate, 0, -8)
	r.run(60)
	r.nearVec("position", body.Position(), v(0, 442), 1e-6)
}

func TestMasksLetThrough(t *testing.T) {
	r := newRig(t, weightless)
	for x, layer := range map[float64]uint32{100: 4, 300: 1 << 31} {
		r.add(def{Shape: physics.Box(2, 100), Type: physics.Static, Position: v(x, 0), Layer: &layer})
	}
	body := r.add(def{Shape: crate, Velocity: v(7000, 0), Mask: new(uint32(1 << 31))})
	r.run(10)
	r.near("x", body.Position().X, 291, 0.1)
}

func TestAOneWayPlatformHoldsOnlyFromAbove(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		for speed, want := range map[float64]float64{-700: -112, -3000: -112, -415: -8} {
			r := newRig(t, mode)
			r.floor()
			r.add(def{Shape: physics.Box(200, 8), Type: physics.Static, Position: v(0, -100), OneWay: v(0, -1)})
			body := r.throw(crate, v(0, -8), v(0, speed))
			r.run(480)
			r.nearVec("rest", body.Position(), v(0, want), 0.1)
		}
	})
}

func TestWhatIsNotQuiteThroughAOneWayPlatformFallsBack(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		for _, shape := range []physics.Shape{crate, ball} {
			for depth := 1.0; depth < 16; depth++ {
				r := newRig(t, mode)
				r.add(def{Shape: physics.Box(200, 8), Type: physics.Static, Position: v(0, 4), OneWay: v(0, -1)})
				body := r.put(shape, 0, depth-8)
				r.run(60)
				r.near("height after a second", body.Position().Y, depth-8+gravity/2, 1e-6)
			}
		}
	})
}

func TestWhatSkimsAShelfIsNotStoppedByAPostBelow(t *testing.T) {
	bothWays(t, func(t *testing.T, mode setting) {
		for height, want := range map[float64]physics.Vec{60: v(6000, 0), 20: v(0, 0)} {
			r := newRig(t, mode, weightless, friction(0))
			r.wall(physics.Box(4000, 2), 0, 1)
			r.wall(physics.Box(4, 100), 70, height)
			body := r.throw(ball, v(0, -18), v(6000, 4000))
			r.run(3)
			r.nearVec("velocity", body.Velocity(), want, 1)
		}
	})
}
