package character_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/character"
	"github.com/scree2d/scree/physics/sat"
)

var v = physics.V

// stage is a world with a character that is 16 wide and 32 high, with its origin between its feet.
type stage struct {
	*testing.T
	*character.Mover
	world    *physics.World
	body     physics.Body
	velocity physics.Vec
	// airborne counts the steps that ended without ground.
	airborne int
	// before is called before each move.
	before func()
}

// eachFigure runs a test for a box and for a capsule.
func eachFigure(t *testing.T, test func(s *stage)) {
	for name, shape := range map[string]physics.Shape{
		"box": physics.Box(16, 32).Translate(v(0, -16)), "capsule": physics.Capsule(v(0, -24), v(0, -8), 8),
	} {
		t.Run(name, func(t *testing.T) { test(newStage(t, physics.DefaultConfig(), shape)) })
	}
}

func newStage(t *testing.T, config physics.Config, shape physics.Shape) *stage {
	world, err := physics.NewWorld(config)
	if err != nil {
		t.Fatal(err)
	}
	s := &stage{T: t, world: world, before: func() {}}
	s.body = s.add(physics.BodyDef{Shape: shape, Type: physics.Kinematic})
	if s.Mover, err = character.New(world, s.body); err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *stage) add(def physics.BodyDef) physics.Body {
	s.Helper()
	body, err := s.world.Add(def)
	s.must(err)
	return body
}

func (s *stage) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func block(left, top, right, bottom float64) physics.BodyDef {
	return physics.BodyDef{Shape: physics.Box(right-left, bottom-top), Type: physics.Static, Position: v(left+right, top+bottom).Scale(0.5)}
}

func (s *stage) floor() { s.add(block(-1000, 0, 1000, 40)) }

// ramp adds a slope that rises to the right from (x, 0).
func (s *stage) ramp(x, degrees float64) {
	top := v(x+300, -300*math.Tan(degrees*math.Pi/180))
	s.add(physics.BodyDef{Shape: physics.Polygon(v(x, 0), top, v(top.X, 0)), Type: physics.Static})
}

func (s *stage) run(speed float64, steps int) {
	s.Helper()
	config := s.world.Config()
	for range steps {
		s.before()
		var err error
		s.velocity, err = s.Move(v(speed, s.velocity.Y+config.Gravity.Y/config.StepRate))
		s.must(err)
		s.world.Step()
		if _, ok := s.Ground(); !ok {
			s.airborne++
		}
	}
}

func (s *stage) wantAt(x, y, within float64) {
	s.Helper()
	if got := s.body.Position(); got.Sub(v(x, y)).Len() > within {
		s.Errorf("it is at %v, want (%v, %v) within %v", got, x, y, within)
	}
}

func (s *stage) wantGrounded() {
	s.Helper()
	if s.airborne > 0 {
		s.Errorf("it was off the ground for %d steps", s.airborne)
	}
}

func TestNoSnagOnTiles(t *testing.T) {
	for _, width := range []float64{1, 64} {
		eachFigure(t, func(s *stage) {
			s.StepHeight = 0 // so that stepping can hide no snag
			for x := -64.0; x < 320; x += width {
				s.add(block(x, 0, x+width, 64))
				s.add(block(256, -x-64-width, 320, -x-64))
			}
			s.run(120, 60)
			s.wantAt(120, 0, 0.02)
			s.run(-37, 60)
			s.wantAt(83, 0, 0.02)
			s.run(600, 30)
			s.wantAt(248, 0, 0.03)
			s.wantGrounded()

			// Pressed against a wall of tiles, it jumps as high as ever, and comes down again.
			s.velocity.Y = -465
			s.run(200, 30)
			s.wantAt(248, -116.25, 0.05)
			s.run(200, 40)
			s.wantAt(248, 0, 0.03)
		})
	}
}

func TestItWalksAGentleSlopeAtFullPaceAndStandsStillOnIt(t *testing.T) {
	eachFigure(t, func(s *stage) {
		s.floor()
		s.ramp(40, 45)
		s.run(120, 90)
		if got := s.body.Position(); got.X < 178 || got.Y > -138 {
			s.Errorf("it got to %v, want 180 across", got)
		}
		at := s.body.Position()
		s.run(0, 120)
		s.wantAt(at.X, at.Y, 0.02)
		if ground, _ := s.Ground(); ground.Normal.Sub(v(-1, -1).Unit()).Len() > 1e-9 {
			s.Errorf("the ground's normal is %v", ground.Normal)
		}
		s.run(-360, 40)
		s.wantAt(at.X-240, 0, 4)
		s.wantGrounded()
	})
}

func TestASteepSlopeStopsItAndIsNoGround(t *testing.T) {
	eachFigure(t, func(s *stage) {
		s.floor()
		s.ramp(40, 55)
		s.run(200, 120)
		s.wantAt(34, 0, 3)
		s.wantGrounded()
		if s.velocity.X != 0 {
			s.Errorf("its velocity is %v against the slope", s.velocity)
		}
		s.must(s.body.SetPose(physics.Pose{Position: v(140, -170)}))
		if s.run(0, 20); s.airborne != 20 {
			s.Errorf("it found ground on the slope in %d steps", 20-s.airborne)
		}
		s.run(0, 60)
		s.wantAt(34, 0, 3)
	})
}

func TestItStandsWedgedBetweenSteepSlopes(t *testing.T) {
	eachFigure(t, func(s *stage) {
		s.add(physics.BodyDef{Shape: physics.Chain(v(-60, -60), v(0, 60), v(60, -60)), Type: physics.Static})
		s.run(0, 60)
		if _, ok := s.Ground(); !ok || s.velocity.Y != 0 {
			s.Errorf("ground %v, velocity %v", ok, s.velocity)
		}
	})
}

func TestSteps(t *testing.T) {
	for _, speed := range []float64{20, 120, 400} {
		eachFigure(t, func(s *stage) {
			s.floor()
			for i := 1.0; i <= 4; i++ {
				s.add(block(20*i, -7.5*i, 120, 0))
			}
			s.add(block(120, -39, 200, 0)) // one too high
			s.run(speed, int(200*60/speed))
			s.wantAt(112, -30, 0.05)
			s.run(-min(speed, 120), int(120*60/min(speed, 120)))
			s.wantAt(-8, 0, 0.5)
			s.wantGrounded()
		})
	}
}

func TestALedgeAndACeiling(t *testing.T) {
	eachFigure(t, func(s *stage) {
		s.add(block(-50, 0, 20, 40))
		s.add(block(-50, -60, 20, -50))
		s.velocity.Y = -600
		s.run(0, 2)
		if s.wantAt(0, -18, 0.02); s.velocity.Y != 0 {
			s.Errorf("its velocity is %v under the ceiling", s.velocity)
		}
		s.run(0, 30)
		s.run(120, 40)
		if _, ok := s.Ground(); ok || s.body.Position().Y < 50 {
			s.Errorf("past the ledge it is at %v", s.body.Position())
		}
	})
}

func TestItRidesAPlatform(t *testing.T) {
	for _, oneWay := range []physics.Vec{{}, v(0, -1)} {
		eachFigure(t, func(s *stage) {
			def := block(-40, 0, 40, 8)
			def.Type, def.OneWay = physics.Kinematic, oneWay
			platform, angle := s.add(def), 0.0
			s.before = func() {
				angle += 0.08
				s.must(platform.MoveTo(physics.Pose{Position: v(100*math.Sin(angle), 104-100*math.Cos(angle))}))
			}
			for range 200 {
				s.run(0, 1)
				s.wantAt(platform.Position().X, platform.Position().Y-4, 0.02)
			}
			s.wantGrounded()
		})
	}
}

func TestARisingPlatformCatchesItAndAWallShovesIt(t *testing.T) {
	eachFigure(t, func(s *stage) {
		lift := block(-400, 100, 400, 102)
		lift.Type, lift.Velocity, lift.OneWay = physics.Kinematic, v(0, -600), v(0, -1)
		platform := s.add(lift)
		s.run(0, 30)
		s.wantAt(0, platform.Bounds().Min.Y, 0.02)

		blade := block(-52, -2000, -50, 0)
		blade.Type, blade.Velocity = physics.Kinematic, v(900, 0)
		wall := s.add(blade)
		s.run(0, 20)
		s.wantAt(wall.Bounds().Max.X+8, platform.Bounds().Min.Y, 0.03)
	})
}

func TestAConveyorCarriesIt(t *testing.T) {
	eachFigure(t, func(s *stage) {
		belt := block(-200, 0, 200, 10)
		belt.SurfaceSpeed = 60
		s.add(belt)
		s.run(0, 60)
		s.wantAt(60, 0, 0.02)
	})
}

func TestOneWayPlatforms(t *testing.T) {
	eachFigure(t, func(s *stage) {
		s.floor()
		for _, shelf := range []physics.BodyDef{block(30, -20, 200, -16), block(30, -60, 200, -56)} {
			shelf.OneWay = v(0, -1)
			s.add(shelf)
		}
		s.run(120, 30) // into the end of the lower one
		s.wantAt(60, 0, 0.02)
		s.velocity.Y = -400
		s.run(0, 90)
		s.wantAt(60, -60, 0.02)
		s.DropThrough = true
		s.run(0, 5)
		s.DropThrough = false
		s.run(0, 60)
		s.wantAt(60, -20, 0.02)
	})
}

func TestItPushesLightCratesFasterThanHeavyOnes(t *testing.T) {
	for _, test := range []struct{ mass, density, least, most float64 }{{500, 1, 190, 250}, {500, 20, 40, 120}, {0, 1, 0, 0.1}} {
		eachFigure(t, func(s *stage) {
			s.floor()
			s.Mass = test.mass
			crate := s.add(physics.BodyDef{Shape: physics.Box(24, 24), Position: v(30, -12), Density: test.density, Friction: new(0.5)})
			s.run(120, 120)
			gone := crate.Position().X - 30
			if gone < test.least-0.1 || gone > test.most || math.Abs(crate.Position().Y+12) > 0.5 {
				s.Errorf("%+v: the crate is at %v", test, crate.Position())
			}
			s.wantAt(crate.Position().X-20, 0, 2.5)
		})
	}
}

func TestItStandsStillOnACrateWithoutSqueezingIt(t *testing.T) {
	eachFigure(t, func(s *stage) {
		s.add(block(-100, 24, 100, 60))
		crate := s.add(physics.BodyDef{Shape: physics.Box(24, 24), Position: v(0, 12)})
		s.run(0, 200)
		s.wantAt(0, 0, 0.15)
		s.wantGrounded()
		force := 0.0
		for contact := range crate.Contacts() {
			if contact.B != s.body {
				force += contact.Force
			}
		}
		if both := 900 * (crate.Mass() + s.Mass); force > both {
			s.Errorf("the floor bears %v, and both weigh only %v", force, both)
		}
	})
}

func TestItLandsOnACrateWithoutShootingItAway(t *testing.T) {
	for _, height := range []float64{5, 60, 300} {
		for _, aside := range []float64{0, 4, 8, 11} {
			eachFigure(t, func(s *stage) {
				s.turning(0.1)
				s.add(block(-1000, height+24, 1000, height+60))
				crate := s.add(physics.BodyDef{Shape: physics.Box(24, 24), Position: v(aside, height+12)})
				s.run(0, 180)
				if moved := crate.Position().Sub(v(aside, height+12)).Len(); moved > 1 {
					s.Errorf("a landing from %v high and %v aside moved the crate by %v", height, aside, moved)
				}
			})
		}
	}
}

func (s *stage) turning(friction float64) {
	config := s.world.Config()
	config.Turning, config.Friction = true, friction
	s.must(s.world.SetConfig(config))
}

func TestItDrivesNoCrateIntoAWall(t *testing.T) {
	for _, size := range []float64{20, 28, 32} {
		for _, speed := range []float64{150, 200} {
			eachFigure(t, func(s *stage) {
				s.turning(0.6)
				s.floor()
				s.add(block(150, -200, 170, 0))
				crate := s.add(physics.BodyDef{Shape: physics.Box(size, size), Position: v(50, -size/2)})
				s.run(speed, 240)
				if s.wantAt(150-size-8, 0, 1); crate.Bounds().Max.X > 151 {
					s.Errorf("the crate reaches to %v", crate.Bounds().Max.X)
				}
			})
		}
	}
}

func TestItJumpsWithWhatLiesOnItsHead(t *testing.T) {
	for size, want := range map[float64]float64{2: 100, 16: 45} { // by the textbook, 106 and 48
		s := newStage(t, physics.DefaultConfig(), physics.Box(16, 32).Translate(v(0, -16)))
		s.floor()
		s.add(physics.BodyDef{Shape: physics.Box(size, size), Position: v(0, -33-size/2)})
		s.run(0, 30)
		height := 0.0
		s.velocity.Y, s.before = -455, func() { height = max(height, -s.body.Position().Y) }
		if s.run(0, 60); math.Abs(height-want) > 10 {
			t.Errorf("under a box of %v it jumps %v high, want %v", size, height, want)
		}
	}
}

func TestItRidesALiftWithAMotor(t *testing.T) {
	for _, gap := range []float64{0.01, 0.05, 0.2, 2} {
		eachFigure(t, func(s *stage) {
			lift := s.add(physics.BodyDef{Shape: physics.Box(100, 10), Position: v(0, 5+gap)})
			slider := physics.Slider(lift, physics.Body{}, lift.Position(), v(0, 1))
			slider.Motor = &physics.Motor{Speed: -60, MaxForce: 1e9}
			_, err := s.world.AddJoint(slider)
			s.must(err)
			s.run(0, 300)
			s.wantAt(0, -300, 6)
		})
	}
}

func TestItWeighsOnASeesaw(t *testing.T) {
	eachFigure(t, func(s *stage) {
		s.turning(0.1)
		plank := s.add(physics.BodyDef{Shape: physics.Box(200, 8), Position: v(-70, 4)})
		_, err := s.world.AddJoint(physics.Hinge(plank, physics.Body{}, plank.Position()))
		s.must(err)
		if s.run(0, 20); math.Abs(plank.Angle()-0.2) > 0.05 { // by the textbook, 0.23 for the box and 0.22 for the capsule
			s.Errorf("the plank has turned by %v", plank.Angle())
		}
	})
}

func TestItPassesSensorsAndOtherLayers(t *testing.T) {
	eachFigure(t, func(s *stage) {
		s.floor()
		sensor, ghost := block(20, -50, 30, 0), block(50, -50, 60, 0)
		sensor.Sensor, ghost.Mask = true, new(uint32(2))
		gate, seen := s.add(sensor), false
		s.add(ghost)
		s.before = func() {
			for event := range s.world.Events() {
				seen = seen || event.Kind == physics.Begin && event.A == s.body && event.B == gate
			}
		}
		s.run(120, 60)
		if s.wantAt(120, 0, 0.02); !seen {
			s.Error("the sensor did not see it")
		}
	})
}

func TestAGameInMetresAtAnotherRate(t *testing.T) {
	const metre = 1.0 / 32
	config := physics.DefaultConfig()
	config.LengthScale, config.StepRate, config.Gravity = metre, 120, v(0, 900*metre)
	s := newStage(t, config, physics.Capsule(v(0, -0.75), v(0, -0.25), 0.25))
	s.add(block(-5, 0, 5, 1))
	s.add(block(1, -0.2, 5, 0))
	s.add(block(3, -2, 5, 0))
	s.run(4, 240)
	s.wantAt(2.75, -0.2, 0.02*metre)
	s.wantGrounded()
}

func TestItNeverEntersAWall(t *testing.T) {
	eachFigure(t, func(s *stage) {
		random := rand.New(rand.NewPCG(1, 0))
		s.add(physics.BodyDef{Shape: physics.Chain(v(-300, -400), v(-300, 100), v(0, 140), v(300, 100), v(300, -400)), Type: physics.Static})
		for range 40 {
			at := v(600*random.Float64()-300, 40+80*random.Float64())
			s.add(physics.BodyDef{Shape: physics.RegularPolygon(3+random.IntN(4), 4+20*random.Float64()), Type: physics.Static, Position: at, Angle: random.Float64()})
		}
		for range 300 {
			if _, ok := s.Ground(); ok && random.IntN(2) == 0 {
				s.velocity.Y = -400
			}
			s.run(400*random.NormFloat64(), 1+random.IntN(20))
			own := s.body.Shape().Pieces()[0].Place(s.body.Pose())
			for body := range s.world.QueryRect(s.body.Bounds(), physics.AllLayers) {
				for _, piece := range body.Shape().Pieces() {
					if push, _ := sat.Overlap(own, piece.Place(body.Pose())); body != s.body && push.Depth > 1e-6 {
						s.Fatalf("at %v it is %v deep in a wall", s.body.Position(), push.Depth)
					}
				}
			}
		}
		if at := s.body.Position(); math.Abs(at.X) > 300 || at.Y > 140 || s.velocity.Y > 1000 {
			s.Errorf("it ended at %v with velocity %v", at, s.velocity)
		}
	})
}

func TestBadValuesAreRefused(t *testing.T) {
	eachFigure(t, func(s *stage) {
		good := *s.Mover
		for want, spoil := range map[string]func(){
			"up is":          func() { s.Up = physics.Vec{} },
			"max slope is 2": func() { s.MaxSlope = 2 },
			"step height is": func() { s.StepHeight = math.NaN() },
			"mass is -1":     func() { s.Mass = -1 },
			"velocity is":    func() { s.velocity.X = math.Inf(1) },
		} {
			*s.Mover, s.velocity = good, physics.Vec{}
			spoil()
			if _, err := s.Move(s.velocity); err == nil || !strings.Contains(err.Error(), want) {
				s.Errorf("got %v, want %q", err, want)
			}
		}
		if _, err := character.New(s.world, s.add(physics.BodyDef{Shape: physics.Circle(1)})); err == nil {
			s.Error("a dynamic body was taken")
		}
		s.world.Remove(s.body)
		if _, err := s.Move(physics.Vec{}); !errors.Is(err, physics.ErrRemoved) {
			s.Errorf("got %v for a removed body", err)
		}
	})
}
