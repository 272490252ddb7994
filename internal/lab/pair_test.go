package lab

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/games/sandbox"
	"github.com/scree2d/scree/internal/bench"
	"github.com/scree2d/scree/internal/draw"
	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/sat"
)

// What the inspector says may differ from what the step does by this much.
const (
	gapTolerance    = 0.01 // units
	normalTolerance = 0.01 // radians
	// A swept body comes to rest within this of the place of its first touch. A graze that would go
	// less deep than this may be let pass.
	touchTolerance = 0.25
)

// duel returns a weightless world in which a random shape flies at a random still one.
func duel(t *testing.T, random *rand.Rand, rule physics.StandardRule, distance, stride float64) (world *physics.World, a, b physics.Body) {
	config := physics.DefaultConfig()
	config.Rule, config.Gravity, config.Restitution = rule, physics.Vec{}, 0
	world, err := physics.NewWorld(config)
	must(t, err)
	shapes := []physics.Shape{physics.Circle(8), physics.Capsule(physics.V(-8, 0), physics.V(8, 0), 4)}
	for _, kind := range bench.Kinds() {
		shapes = append(shapes, kind.Shape)
	}
	turn := func() float64 { return 2 * math.Pi * random.Float64() }
	b, err = world.Add(physics.BodyDef{Shape: shapes[random.IntN(len(shapes))], Type: physics.Static, Angle: turn()})
	must(t, err)
	from := physics.V(distance, 0).Rotate(turn())
	a, err = world.Add(physics.BodyDef{
		Shape: shapes[random.IntN(len(shapes))], Position: from, Angle: turn(),
		Velocity: from.Unit().Rotate(random.Float64() - 0.5).Scale(-stride / physics.StepTime),
	})
	must(t, err)
	return world, a, b
}

func TestTheInspectorAgreesWithTheStepOnOverlaps(t *testing.T) {
	random, overlaps := rand.New(rand.NewPCG(1, 2)), 0
	for i := range 600 {
		rule := physics.StandardRule(i % 4)
		world, a, b := duel(t, random, rule, 14+6*random.Float64(), 0)
		world.Step() // it pushes a deep overlap out only in part
		finding := examine(pairOf(a, b, rule))
		winner := finding.Axes[finding.Winner]
		found := false
		for contact := range a.Contacts() {
			found = true
			if finding.verdict == overlapping &&
				(math.Abs(contact.Manifold.Gap()-winner.Gap) > gapTolerance || contact.Manifold.Normal.Sub(winner.Normal).Len() > normalTolerance) {
				t.Errorf("case %d, %v: the step found %+v, the inspector %+v", i, rule, contact.Manifold, winner)
			}
		}
		if finding.verdict == overlapping {
			overlaps++
		}
		if found != (finding.verdict == overlapping) && math.Abs(winner.Gap) > 0.5 {
			t.Errorf("case %d, %v: a contact: %v, but the gap is %v", i, rule, found, winner.Gap)
		}
	}
	if overlaps < 200 {
		t.Errorf("only %d pairs overlapped", overlaps)
	}
}

func TestTheInspectorAgreesWithTheStepOnSweeps(t *testing.T) {
	random, hits := rand.New(rand.NewPCG(3, 4)), 0
	for i := range 600 {
		rule := []physics.StandardRule{physics.AABBSweep, physics.SATSweep}[i%2]
		world, a, b := duel(t, random, rule, 45, 60)
		finding, start := examine(pairOf(a, b, rule)), a.Position()
		world.Step()
		missed := a.Position().Sub(start.Add(finding.Motion)).Len() < touchTolerance
		if finding.verdict != hitting {
			if !missed {
				t.Errorf("case %d, %v: the step stopped the shape, but: %s", i, rule, finding.Sentence)
			}
			continue
		}
		if graze, _ := sat.Overlap(finding.A.Translate(finding.Motion.Scale((finding.Entry+finding.Exit)/2)), finding.B); graze.Depth < touchTolerance {
			continue
		}
		hits++
		normal := finding.Axes[finding.Winner].Normal
		for event := range world.Events() {
			if event.Kind == physics.Hit && event.Normal.Sub(normal).Len() > normalTolerance {
				t.Errorf("case %d, %v: the step hit along %v, the inspector along %v", i, rule, event.Normal, normal)
			}
		}
		// It may slide on along the face, but goes no further into it.
		if off := a.Position().Sub(start.Add(finding.Motion.Scale(finding.Entry))).Dot(normal); math.Abs(off) > touchTolerance {
			t.Errorf("case %d, %v: the step ended %v off the first touch", i, rule, off)
		}
	}
	if hits < 200 || hits > 550 {
		t.Errorf("%d of the pairs hit", hits)
	}
}

func TestPickingAndDragging(t *testing.T) {
	box := newSandbox(t)
	l := New(box)
	pointer := func(action games.Action, at physics.Vec) { l.Do(games.Command{Action: action, At: at, Grain: 0.25}) }
	drag := func(from, way physics.Vec) {
		pointer(games.Press, from)
		pointer(games.Point, from.Add(way))
		pointer(games.Release, from.Add(way))
	}
	says := func(want string) *Finding {
		t.Helper()
		finding := l.frame().Finding
		if finding == nil || !strings.Contains(finding.Sentence, want) {
			t.Fatalf("the inspector says %+v, want %q", finding, want)
		}
		return finding
	}
	l.do(games.ToggleSweep, 0)
	l.run(200)
	l.do(sandbox.Fire, 0)
	l.run(10)
	before := fingerprint(box)

	l.do(Inspect, 1)
	mark := l.frame().Marks[0]
	pointer(games.Press, mark.At)
	finding := says("only the sweep")
	happened := l.frame().Happened
	drag(finding.tip(), physics.V(0, mark.At.Y+3-finding.tip().Y))
	finding = says("the far side")
	drag(finding.tip(), physics.V(0, 5-finding.Motion.Y))
	finding = says("doesn't reach")
	drag(finding.tip(), finding.Motion.Neg())
	says("apart")
	drag(mark.At.Add(physics.V(20, 0)), physics.V(0, mark.From.Position.Y-mark.At.Y))
	says("overlap on every axis")

	l.do(Dismiss, 0)
	for contact := range box.World().Contacts() {
		pointer(games.Press, contact.Manifold.Points[0].Position)
		break
	}
	if finding := says("axis"); math.Abs(finding.Axes[finding.Winner].Gap) > 0.5 {
		t.Errorf("a contact was picked as: %s", finding.Sentence)
	}
	l.do(Dismiss, 0)
	pointer(games.Press, physics.V(150, -20))  // the bump
	pointer(games.Press, physics.V(320, -230)) // the shelf
	says("apart")
	l.do(Dismiss, 0)
	if l.do(Dismiss, 0); l.frame().Controls.Inspecting || fingerprint(box) != before {
		t.Error("the inspector is still on, or has changed the game")
	}

	l.do(Seek, float64(happened-1))
	marksBefore := len(l.frame().Marks)
	if l.do(Step, 1); marksBefore != 0 || len(l.frame().Marks) != 1 {
		t.Errorf("the mark was not made in step %d", happened)
	}
}

func TestAClickInTheInspectorLightsUpNoBoard(t *testing.T) {
	box := newSandbox(t)
	l := New(box)
	clickLightsUp := func() bool {
		for _, action := range []games.Action{games.Point, games.Press, games.Release} {
			l.Do(games.Command{Action: action, At: physics.V(320, -230), Grain: 1})
		}
		var f games.Frame
		f.Reset(&draw.Dark)
		box.Draw(&f)
		return f.Cursor == games.Move
	}
	if !clickLightsUp() {
		t.Fatal("the click misses the shelf")
	}
	if l.do(Inspect, 1); clickLightsUp() {
		t.Error("the shelf offers to be dragged")
	}
}

func TestTheInspectorCountsSpin(t *testing.T) {
	for _, c := range []struct {
		name        string
		shape       physics.Shape
		spin, swing float64
		verdict     verdict
	}{
		{"a plank's end swings down", physics.Box(200, 10), 3, 5, hitting},
		{"its other end does", physics.Box(200, 10), -3, 5, hitting},
		{"it swings too slowly", physics.Box(200, 10), 1.2, 2, apart},
		{"a ball's spin closes no gap", physics.Circle(5), 30, 0, apart},
	} {
		config := physics.DefaultConfig()
		config.Gravity, config.Turning = physics.Vec{}, true
		world, err := physics.NewWorld(config)
		must(t, err)
		floor, err := world.Add(physics.BodyDef{Shape: physics.Box(1000, 20), Type: physics.Static, Position: physics.V(0, 18)})
		must(t, err)
		spinner, err := world.Add(physics.BodyDef{Shape: c.shape, Spin: c.spin})
		must(t, err)
		finding := examine(pairOf(spinner, floor, physics.SATSweep))
		world.Step()
		if struck := math.Abs(spinner.Spin()-c.spin) > 0.01; math.Abs(finding.Swing-c.swing) > 0.01 || finding.verdict != c.verdict || struck != (c.verdict == hitting) {
			t.Errorf("%s: the swing is %v, the step struck: %v, and the inspector says: %s", c.name, finding.Swing, struck, finding.Sentence)
		}
	}
}

func TestTheInspectorFindsTheNearestOfMillionsOfPairsOfPieces(t *testing.T) {
	var as, bs []physics.Convex
	brick := physics.Box(4, 4).Pieces()[0]
	for i := range 4096 {
		as = append(as, brick.Translate(physics.V(5*float64(i), -10-math.Abs(float64(i-3000)))))
		bs = append(bs, brick.Translate(physics.V(5*float64(i), 0)))
	}
	if pair := closest(as, bs, physics.Vec{}); pair.A.Bounds() != as[3000].Bounds() || pair.B.Bounds().Center().Sub(bs[3000].Bounds().Center()).Len() > 10 {
		t.Errorf("it took the pieces at %v and %v", pair.A.Bounds(), pair.B.Bounds())
	}
}
