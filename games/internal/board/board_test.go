package board

import (
	"math"
	"testing"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/physics"
)

// table is a weightless world with one level board, 200 long, about the origin.
type table struct {
	Set
	world *physics.World
	board physics.Body
}

func newTable(t *testing.T, rule physics.StandardRule) *table {
	config := physics.DefaultConfig()
	config.Rule, config.Gravity = rule, physics.Vec{}
	world, err := physics.NewWorld(config)
	if err != nil {
		t.Fatal(err)
	}
	b := &table{Set: Set{Reach: physics.Rect{}.Grow(500)}, world: world}
	b.board = b.add(t, Def(physics.Pose{}, 200, 10))
	b.Add(b.board, 0)
	return b
}

func (b *table) add(t *testing.T, def physics.BodyDef) physics.Body {
	body, err := b.world.Add(def)
	if err != nil {
		t.Fatal(err)
	}
	return body
}

func (b *table) run(ticks int) {
	for range ticks {
		b.Tick()
		b.world.Step()
	}
}

func (b *table) drag(grain float64, path ...physics.Vec) {
	b.Do(games.Command{Action: games.Press, At: path[0], Grain: grain})
	for _, at := range path {
		b.Do(games.Command{Action: games.Point, At: at, Grain: grain})
	}
	b.Do(games.Command{Action: games.Release, At: path[len(path)-1], Grain: grain})
	b.run(30)
}

func TestDragging(t *testing.T) {
	v := physics.V
	for name, c := range map[string]struct {
		grain float64
		path  []physics.Vec
		want  physics.Pose
	}{
		"the middle moves it":             {1, []physics.Vec{v(20, 2), v(120, -48)}, physics.Pose{Position: v(100, -50)}},
		"a miss does nothing":             {1, []physics.Vec{v(20, 30), v(120, -48)}, physics.Pose{}},
		"it stays within reach":           {1, []physics.Vec{v(0, 0), v(9000, 40)}, physics.Pose{Position: v(500, 40)}},
		"a knob turns it":                 {1, []physics.Vec{v(100, 0), v(0, 70)}, physics.Pose{Angle: math.Pi / 2}},
		"a knob is 24 points at any zoom": {4, []physics.Vec{v(148, 0), v(50, -50)}, physics.Pose{Angle: -math.Pi / 4}},
		"a tiny board still moves":        {20, []physics.Vec{v(0, 0), v(50, 0)}, physics.Pose{Position: v(50, 0)}},
		"it turns on past half a turn":    {1, []physics.Vec{v(-100, 0), v(0, -100), v(100, 0), v(0, 100)}, physics.Pose{Angle: 1.5 * math.Pi}},
	} {
		b := newTable(t, physics.SATSweep)
		b.drag(c.grain, c.path...)
		if got := b.board.Pose(); got.Position.Sub(c.want.Position).Len() > 1e-6 || math.Abs(got.Angle-c.want.Angle) > 1e-6 {
			t.Errorf("%s: the pose is %v, want %v", name, got, c.want)
		}
	}
}

func TestWheelTakesFractionsOverABoardOnly(t *testing.T) {
	b := newTable(t, physics.SATSweep)
	for _, y := range []float64{0, 50} {
		b.Do(games.Command{Action: games.Point, At: physics.V(0, y), Grain: 1})
		b.Do(games.Command{Action: games.Wheel, Value: -0.25})
	}
	if b.run(2); math.Abs(b.board.Angle()-notchTurn/4) > 1e-9 {
		t.Errorf("the angle is %v, want %v", b.board.Angle(), notchTurn/4)
	}
}

func TestKeys(t *testing.T) {
	b := newTable(t, physics.SATSweep)
	second := b.add(t, Def(physics.Pose{Position: physics.V(0, 100)}, 200, 10))
	b.Add(second, 0)
	press := func(input games.Input, ticks int) {
		for _, binding := range Bindings() {
			if binding.Input == input {
				b.Do(binding.Down)
				b.run(ticks)
				b.Do(binding.Up)
			}
		}
		b.run(5)
	}
	press("Right", 0)
	press("Tab", 0)
	press("Down", 20)
	press("Q", 20)
	if b.board.Pose() != (physics.Pose{Position: physics.V(1, 0)}) || second.Position().Y < 140 || second.Angle() > -0.2 {
		t.Errorf("the boards are at %v and %v", b.board.Pose(), second.Pose())
	}
}

func TestCrossed(t *testing.T) {
	for _, c := range []struct {
		rule     physics.StandardRule
		x, speed float64
		want     int
	}{{physics.SAT, 0, 45, 1}, {physics.SATSweep, 0, 45, 0}, {physics.SAT, 0, 2, 0}, {physics.SAT, 120, 45, 0}} {
		b := newTable(t, c.rule)
		shot := b.add(t, physics.BodyDef{Shape: physics.Box(10, 10), Position: physics.V(c.x, -67), Velocity: physics.V(0, 60*c.speed)})
		marks := 0
		for range 60 {
			b.run(1)
			if mark, crossed := b.Crossed(shot); crossed && mark.At.Len() < 1e-6 && mark.From.Position.Y < 0 && mark.To.Position.Y > 0 {
				marks++
			} else if crossed {
				t.Errorf("%+v: a wrong mark: %+v", c, mark)
			}
		}
		if marks != c.want {
			t.Errorf("%+v: %d marks", c, marks)
		}
	}
}
