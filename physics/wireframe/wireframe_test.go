package wireframe_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/wireframe"
)

var v = physics.V

func worldOf(t *testing.T, config physics.Config, defs ...physics.BodyDef) (*physics.World, []physics.Body) {
	t.Helper()
	world, err := physics.NewWorld(config)
	bodies := make([]physics.Body, len(defs))
	for i := 0; i < len(defs) && err == nil; i++ {
		bodies[i], err = world.Add(defs[i])
	}
	if err != nil {
		t.Fatal(err)
	}
	return world, bodies
}

func lengths(world *physics.World) map[wireframe.Kind]float64 {
	sums := map[wireframe.Kind]float64{}
	for line := range wireframe.Lines(world) {
		sums[line.Kind] += line.To.Sub(line.From).Len()
	}
	return sums
}

func TestOutlinesHaveTheirShapesLengthAndPlace(t *testing.T) {
	for shape, want := range map[physics.Shape]float64{
		physics.Box(10, 20):                                                   60,
		physics.Circle(10):                                                    20*math.Pi + 10,
		physics.Capsule(v(0, 0), v(30, 0), 9):                                 18*math.Pi + 60,
		physics.RoundedPolygon(9, v(0, 0), v(0, 30), v(40, 0)):                18*math.Pi + 120,
		physics.Polygon(v(0, 0), v(1, 0), v(1, 4), v(3, 4), v(3, 5), v(0, 5)): 16,
		physics.Chain(v(0, 0), v(3, 4), v(13, 4)):                             15,
	} {
		world, bodies := worldOf(t, physics.DefaultConfig(), physics.BodyDef{Shape: shape, Type: physics.Static, Position: v(500, 70), Angle: 1})
		if got := lengths(world)[wireframe.Static]; math.Abs(got-want) > 0.02*want {
			t.Errorf("%v: length %v, want %v", shape.Outlines(), got, want)
		}
		for line := range wireframe.Lines(world) {
			if !bodies[0].Bounds().Grow(1e-6).Contains(line.To) {
				t.Errorf("%v: %+v is off the body", shape.Outlines(), line)
			}
		}
	}
}

func TestKinds(t *testing.T) {
	crate := physics.Box(10, 10)
	world, bodies := worldOf(t, physics.DefaultConfig(),
		physics.BodyDef{Shape: crate, Type: physics.Static},
		physics.BodyDef{Shape: crate, Position: v(0, -10)},
		physics.BodyDef{Shape: crate, Type: physics.Kinematic, Position: v(50, 0)},
		physics.BodyDef{Shape: crate, Type: physics.Static, Position: v(100, 0), Sensor: true},
		physics.BodyDef{Shape: crate, Position: v(200, 30)},
	)
	if _, err := world.AddJoint(physics.Rod(bodies[4], physics.Body{}, v(200, 30), v(200, 0))); err != nil {
		t.Fatal(err)
	}
	world.Step()
	want := map[wireframe.Kind]float64{
		wireframe.Static: 40, wireframe.Dynamic: 80, wireframe.Kinematic: 40, wireframe.Sensor: 40, wireframe.Contact: 12, wireframe.Joint: 30 + 2*24,
	}
	got := lengths(world)
	for kind := range wireframe.Joint + 1 {
		if math.Abs(got[kind]-want[kind]) > 0.1 || kind.Color().A != 0xff {
			t.Errorf("kind %d has lines %v long, want %v", kind, got[kind], want[kind])
		}
	}
	for range 300 {
		world.Step()
	}
	if lengths(world)[wireframe.Asleep] < 39 {
		t.Error("the resting crate is not drawn asleep")
	}

	// Going on after a break would panic.
	for stop := range 32 {
		for range wireframe.Lines(world) {
			if stop--; stop < 0 {
				break
			}
		}
	}
}

func TestTheBoxRulesShowBoxes(t *testing.T) {
	config := physics.DefaultConfig()
	config.Rule = physics.AABB
	world, _ := worldOf(t, config, physics.BodyDef{Shape: physics.Circle(10)})
	if got := lengths(world)[wireframe.Dynamic]; got != 80 {
		t.Errorf("length %v, want 80", got)
	}
}

// A picture of a world, as SVG.
func ExampleLines() {
	world, _ := physics.NewWorld(physics.DefaultConfig())
	_, _ = world.Add(physics.BodyDef{Shape: physics.Polygon(v(0, 0), v(40, 30), v(0, 30))})

	for line := range wireframe.Lines(world) {
		c := line.Kind.Color()
		fmt.Printf("<path d='M%v,%v L%v,%v' stroke='#%02x%02x%02x'/>\n", line.From.X, line.From.Y, line.To.X, line.To.Y, c.R, c.G, c.B)
	}
	// Output:
	// <path d='M0,0 L40,30' stroke='#e8a63c'/>
	// <path d='M40,30 L0,30' stroke='#e8a63c'/>
	// <path d='M0,30 L0,0' stroke='#e8a63c'/>
}
