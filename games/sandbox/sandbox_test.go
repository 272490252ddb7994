package sandbox

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/internal/bench"
	"github.com/scree2d/scree/internal/design"
	"github.com/scree2d/scree/internal/draw"
	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/sat"
	"github.com/scree2d/scree/physics/scene"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newSandbox(t *testing.T, actions ...games.Action) *Sandbox {
	t.Helper()
	s, err := New(1)
	must(t, err)
	for _, action := range actions {
		s.do(action, 0)
	}
	return s
}

func (s *Sandbox) do(action games.Action, value float64) {
	s.Do(games.Command{Action: action, Value: value})
}

func (s *Sandbox) use(tool Tool, action games.Action, x, y float64) {
	s.Do(games.Command{Action: action, At: physics.V(x, y), Grain: 1, Value: float64(tool)})
}

func (s *Sandbox) play(ticks int) {
	for range ticks {
		s.Tick()
	}
}

func (s *Sandbox) frame() *games.Frame {
	f := &games.Frame{}
	f.Reset(&draw.Dark)
	s.Draw(f)
	return f
}

func (s *Sandbox) loose() []physics.Body {
	return slices.DeleteFunc(slices.Collect(s.world.Bodies()), func(b physics.Body) bool { return b.Type() != physics.Dynamic })
}

// deepest returns the deepest overlap of any of some bodies with any other body.
func (s *Sandbox) deepest(bodies []physics.Body) (depth float64) {
	for _, a := range bodies {
		for b := range s.world.QueryRect(a.Bounds(), physics.AllLayers) {
			for _, ours := range a.Shape().Pieces() {
				for _, theirs := range b.Shape().Pieces() {
					if push, overlap := sat.Overlap(ours.Place(a.Pose()), theirs.Place(b.Pose())); overlap && meet(a, b) {
						depth = max(depth, push.Depth)
					}
				}
			}
		}
	}
	return depth
}

// meet reports whether two bodies collide.
func meet(a, b physics.Body) bool {
	for joint := range a.Joints() {
		if first, second := joint.Bodies(); (first == b || second == b) && !joint.Def().Collide {
			return false
		}
	}
	_, mask := b.Filter()
	return a != b && !b.Sensor() && mask != 0 && (a.Group() == 0 || a.Group() != b.Group())
}

func TestTheSeedFixesTheShapes(t *testing.T) {
	play := func(seed uint64) string {
		s, err := New(seed)
		must(t, err)
		s.use(Pour, games.Press, 0, -450)
		s.play(60)
		var text strings.Builder
		must(t, s.Scene().Write(&text))
		return text.String()
	}
	if first := play(7); first != play(7) || first == play(8) {
		t.Error("the same seed must give the same box, and another seed another")
	}
}

func TestPouring(t *testing.T) {
	long(t)
	s := newSandbox(t, Empty)
	s.use(Pour, games.Press, 250, -450)
	s.play(8)
	s.use(Pour, games.Release, 250, -450)
	if s.play(60); s.shapes != 1 {
		t.Fatalf("a click dropped %d shapes", s.shapes)
	}

	s.use(Pour, games.Press, 100, -480)
	var perSecond [5]int
	for tick := range 60 * len(perSecond) {
		before := s.shapes
		s.work()
		if depth := s.deepest(s.loose()[before:]); depth > 0 {
			t.Fatalf("a poured shape appeared %v deep in another", depth)
		}
		s.world.Step()
		perSecond[tick/60] += s.shapes - before
	}
	if perSecond[1] < 60 || perSecond[4] < 2*perSecond[1] {
		t.Errorf("a held press poured %v shapes a second", perSecond)
	}
	s.use(Pour, games.Release, 100, -480)
	s.play(300)
	heap := s.loose()[0].Bounds()
	for _, body := range s.loose() {
		heap = heap.Union(body.Bounds())
	}
	if heap.Size().X < 1.5*heap.Size().Y {
		t.Errorf("the heap is a tower: %v", heap.Size())
	}
}

func TestPouringDeepInTheHeapGrowsTheBox(t *testing.T) {
	long(t)
	s := newSandbox(t)
	s.do(AddShapes, 1000)
	s.use(Pour, games.Press, 0, -30)
	if s.play(420); s.shapes < 1800 || s.box.inside == startBox || s.escaped > 0 {
		t.Errorf("%d shapes are in %v, and %d escaped", s.shapes, s.box.inside, s.escaped)
	}
}

func TestAddedShapesOverlapNothingAndFitTheBox(t *testing.T) {
	long(t)
	s := newSandbox(t)
	for _, count := range []int{1000, 1000, 10000} {
		s.play(20)
		before := s.shapes
		s.do(AddShapes, float64(count))
		added, view := s.loose()[before:], s.frame().Area
		if len(added) != count || s.shapes != before+count || s.deepest(added) > 0 {
			t.Fatalf("%d of %d were added, up to %v deep in others", len(added), count, s.deepest(added))
		}
		if i := slices.IndexFunc(added, func(b physics.Body) bool { return view.Union(b.Bounds()) != view }); i >= 0 {
			t.Fatalf("a shape at %v is out of the view %v", added[i].Position(), view)
		}
	}
	if s.do(Empty, 0); s.shapes != 0 || len(s.loose()) != 0 || len(s.boards.Boards) != 3 || s.box.inside != startBox {
		t.Errorf("emptying left %d shapes, %d boards and the box %v", len(s.loose()), len(s.boards.Boards), s.box.inside)
	}
}

func TestAShotPassesTheShelfOnlyWithoutTheSweep(t *testing.T) {
	for _, rule := range []physics.StandardRule{physics.AABB, physics.AABBSweep, physics.SAT, physics.SATSweep} {
		s := newSandbox(t)
		s.do(games.SetRule, float64(rule))
		for shot := range 4 {
			s.do(Fire, 0)
			body := s.loose()[s.shapes-1]
			s.play(6)
			passed, marks := body.Position().Y > -230, len(s.frame().Marks)
			if passed == rule.Sweeps() || passed && marks != shot+1 || !passed && marks > 0 {
				t.Errorf("%v, shot %d: passed %v, with %d marks", rule, shot, passed, marks)
			}
			s.play(60)
		}
	}
}

func TestAShotFindsAWayToACoveredShelf(t *testing.T) {
	s := newSandbox(t, games.ToggleSweep)
	for x := 240.0; x < 410; x += 17 {
		s.drop(kinds[0], physics.V(x, -240), physics.Vec{})
	}
	s.play(10)
	s.do(Fire, 0)
	if s.play(6); len(s.marks) == 0 {
		t.Error("nothing went through")
	}
}

func TestShapesThatLeaveAreRemovedAndCounted(t *testing.T) {
	s := newSandbox(t)
	all := s.shapes
	s.do(games.SetGravity, -2000)
	if s.play(240); s.escaped < all/2 || s.shapes+s.escaped != all || len(s.loose()) != s.shapes {
		t.Errorf("of %d shapes, %d are counted in, %d are in, and %d escaped", all, s.shapes, len(s.loose()), s.escaped)
	}
}

func TestBoxRulesDrawRectangles(t *testing.T) {
	s := newSandbox(t)
	s.do(games.SetRule, float64(physics.AABB))
	kinds := s.frame().Shapes.Kinds()
	if len(kinds) != 1 || kinds[0].Mesh != design.UnitSquare || len(kinds[0].Instances) != s.shapes {
		t.Fatalf("%d kinds are drawn", len(kinds))
	}
	for i, body := range s.loose() {
		drawn, bounds := kinds[0].Instances[i], body.Bounds()
		if corner := physics.V(float64(drawn.X+drawn.ScaleX/2), float64(drawn.Y+drawn.ScaleY/2)); corner.Add(s.frame().Origin()).Sub(bounds.Max).Len() > 1e-3 {
			t.Fatalf("%v is drawn as %+v", bounds, drawn)
		}
	}
}

func TestThudsKeepTheirDistance(t *testing.T) {
	s := newSandbox(t)
	s.use(Pour, games.Press, 250, -450)
	thuds, last := 0, math.Inf(-1)
	for tick := range 240 {
		s.Tick()
		for range s.frame().Cues {
			now := float64(tick) * physics.StepTime
			if now-last < 0.12 {
				t.Fatalf("thuds at %v and %v s", last, now)
			}
			thuds, last = thuds+1, now
		}
	}
	if thuds < 10 {
		t.Errorf("only %d thuds", thuds)
	}
}

func TestOnlyPouringMakesTheOldestFade(t *testing.T) {
	s := newSandbox(t)
	s.do(AddShapes, 1000)
	before := s.loose()
	s.do(SetLoad, float64(Overloaded))
	s.do(AddShapes, 1000)
	if s.play(30); s.shapes != len(before) {
		t.Fatalf("an overloaded box went from %d to %d shapes without a pour", len(before), s.shapes)
	}
	s.use(Pour, games.Press, 0, -500)
	s.play(30)
	if gone := len(before) - s.shapes; gone < 10 || !slices.Equal(s.loose(), before[gone:]) {
		t.Fatalf("%d shapes faded, or not the oldest", gone)
	}
	s.do(games.ToggleGrid, 0)
	s.play(fadeTicks)
	left := s.shapes
	if s.play(10); s.shapes != left {
		t.Fatalf("after a switch, %d more faded", left-s.shapes)
	}
	s.do(games.ToggleGrid, 0)
	s.use(Pour, games.Press, 0, -500)
	if s.play(150); s.shapes != alwaysCarried {
		t.Errorf("fading ended at %d shapes", s.shapes)
	}
}

func TestHands(t *testing.T) {
	s := newSandbox(t, Empty)
	s.do(games.SetGravity, 0)
	click := func(tool Tool, x, y float64) {
		s.use(tool, games.Press, x, y)
		s.use(tool, games.Release, x, y)
	}
	drag := func(tool Tool, x, y, toX, toY float64) {
		s.use(tool, games.Press, x, y)
		s.use(tool, games.Point, toX, toY)
		s.play(2)
		s.use(tool, games.Release, toX, toY)
	}

	s.do(SetKinds, 1<<2)
	if click(Pour, 100, -450); s.loose()[0].Shape() != bench.Kinds()[2].Shape {
		t.Error("pouring ignores the chosen kind")
	}
	if drag(Grab, 100, -450, 140, -450); s.loose()[0].Velocity().X < 300 {
		t.Errorf("a throw has the velocity %v", s.loose()[0].Velocity())
	}
	at := s.loose()[0].Position()
	if click(Erase, at.X, at.Y); s.shapes != 0 {
		t.Error("erasing left the shape")
	}
	if drag(Shoot, 0, -450, 180, -450); s.shapes != 1 || s.loose()[0].Velocity() != physics.V(45*60, 0) {
		t.Errorf("shooting made %d shapes", s.shapes)
	}
	if click(Erase, 320, -230); len(s.boards.Boards) != 2 {
		t.Error("erasing left the board")
	}
}

func TestErasingFollowsAPointerThatJumps(t *testing.T) {
	s := newSandbox(t, Empty)
	s.do(games.SetGravity, 0)
	beside, beyond := physics.V(0, -450-eraserRadius-2), physics.V(200+eraserRadius+2, -450)
	for _, at := range []physics.Vec{{X: -100, Y: -450}, {X: 100, Y: -450 - eraserRadius + 2}, beside, beyond} {
		s.use(Pour, games.Press, at.X, at.Y)
		s.use(Pour, games.Release, at.X, at.Y)
	}
	s.use(Erase, games.Press, -200, -450)
	s.use(Erase, games.Point, 200, -450)
	if left := s.loose(); len(left) != 2 || left[0].Position().Sub(beside).Len() > 1 || left[1].Position().Sub(beyond).Len() > 1 {
		t.Errorf("%d shapes are left, want the two that are out of the eraser's reach", len(left))
	}
}

func reopen(t *testing.T, saved *scene.Scene) *Sandbox {
	t.Helper()
	var file bytes.Buffer
	must(t, saved.Write(&file))
	read, err := scene.Read(&file, "saved")
	must(t, err)
	s := newSandbox(t)
	must(t, s.Open(read))
	return s
}

// staysPut runs a sandbox for a while, and fails if a shape moves by 2.
func staysPut(t *testing.T, s *Sandbox) {
	t.Helper()
	bodies, farthest := s.loose(), 0.0
	var starts []physics.Vec
	for _, body := range bodies {
		starts = append(starts, body.Position())
	}
	for range 120 {
		s.Tick()
		for i, body := range bodies {
			farthest = max(farthest, body.Position().Sub(starts[i]).Len())
		}
	}
	if t.Logf("of %d shapes, the farthest moved %.3f", len(bodies), farthest); farthest >= 2 {
		t.Error("the heap did not stay put")
	}
}

func TestAGrabIsNotSaved(t *testing.T) {
	s := newSandbox(t)
	at := s.loose()[0].Center()
	if s.use(Grab, games.Press, at.X, at.Y); s.hand.grip.Err() != nil || len(s.Scene().Joints) > 0 {
		t.Errorf("the grip is %v, and %d joints are saved", s.hand.grip.Err(), len(s.Scene().Joints))
	}
	if s.do(games.LetGo, 0); s.hand.grip.Err() == nil {
		t.Error("the hand did not let go")
	}
}

func TestASceneRunsAtItsOwnStepRate(t *testing.T) {
	for _, rate := range []float64{25, 240} {
		opened := Gallery()[0].Scene()
		opened.Config.StepRate = rate
		s := reopen(t, opened)
		if s.play(60); float64(s.world.Stats().Steps) != rate {
			t.Errorf("a second at %v took %d steps", rate, s.world.Stats().Steps)
		}
	}
}

func TestOddScenesStayInViewAndInPlay(t *testing.T) {
	open := func(bodies []design.Body, joints ...design.Joint) *Sandbox {
		d := design.Design{Config: startConfig()}
		d.AddBodies(bodies...)
		d.AddJoints(joints...)
		return reopen(t, d.Scene())
	}
	s := open([]design.Body{fixed(physics.Box(1e9, 40), 0, 100), free(physics.Box(16, 16), 5000, 0)})
	s.do(AddShapes, 1000)
	s.do(Fire, 0)
	if s.play(30); s.frame().Area.Size().X > 3000 || !s.frame().Area.Contains(physics.V(5000, 0)) || s.shapes != 1002 {
		t.Errorf("on a long floor, the view is %v, with %d shapes", s.frame().Area, s.shapes)
	}

	s = open([]design.Body{free(physics.Circle(10), 400, 0)}, design.Joint{A: 1, Def: physics.JointDef{Kind: physics.RodJoint, Length: 400}})
	if s.play(60); s.shapes != 1 || !s.frame().Area.Contains(s.loose()[0].Position()) {
		t.Errorf("a pendulum swung out of the view %v", s.frame().Area)
	}

	s = open(append(wallsRound(startBox), free(physics.Box(1e7, 1e7), 0, -6e6)))
	if s.do(AddShapes, 1000); s.box.inside.Size().Len() > largestBox {
		t.Errorf("a vast shape grew the box to %v", s.box.inside)
	}
}

func long(t *testing.T) {
	if t.Helper(); testing.Short() {
		t.Skip("steps a large heap")
	}
}

func TestASavedHeapOpensAsItWasAndStaysPut(t *testing.T) {
	long(t)
	s := newSandbox(t)
	s.do(AddShapes, 2000)
	s.play(900)
	opened := reopen(t, s.Scene())
	if opened.shapes != s.shapes || len(opened.boards.Boards) != 3 || !opened.box.grows ||
		opened.box.inside.Min.Sub(s.box.inside.Min).Len() > 1e-6 || opened.world.Config() != s.world.Config() {
		t.Fatalf("%d shapes and %d boards opened in %+v", opened.shapes, len(opened.boards.Boards), opened.box)
	}
	if kind := opened.loose()[0].Data().(*design.Look).Mesh; kind != s.loose()[0].Data().(*design.Look).Mesh {
		t.Error("a shape lost its look")
	}
	staysPut(t, opened)
}

func TestAHeapFromTheCommandLineStaysPut(t *testing.T) {
	long(t)
	for _, turning := range []bool{false, true} {
		heap, err := bench.Scene("heap", 1000, 1)
		must(t, err)
		heap.Config.Turning = turning
		world, _, err := heap.NewWorld()
		must(t, err)
		for range 900 {
			world.Step()
		}
		s := reopen(t, scene.Of(world))
		staysPut(t, s)
		if s.do(AddShapes, 1000); s.shapes != 2000 || s.deepest(s.loose()[1000:]) > 0 {
			t.Errorf("adding to a scene without a box left %d shapes", s.shapes)
		}
	}
}

func TestAFullBoxSaysHowToGoOn(t *testing.T) {
	s := newSandbox(t)
	for load, want := range []string{Open: Tools[Pour].Hint, Full: fullHint, Overloaded: fullHint} {
		if s.do(SetLoad, float64(load)); s.frame().Hint != want {
			t.Errorf("under load %d the hint is %q", load, s.frame().Hint)
		}
	}
}

func TestOnlyTheUsualBoxCountsAsNoScene(t *testing.T) {
	s := newSandbox(t)
	usual, seen := s.Scene(), map[int]bool{0: true}
	for _, opened := range []*scene.Scene{Gallery()[0].Scene(), Gallery()[1].Scene(), {Config: startConfig()}} {
		if must(t, s.Open(opened)); seen[s.frame().Scene] {
			t.Errorf("%q has the number %d again", opened.Title, s.frame().Scene)
		}
		seen[s.frame().Scene] = true
	}
	if must(t, s.Open(usual)); s.frame().Scene != 0 {
		t.Errorf("the usual box, opened again, is scene %d", s.frame().Scene)
	}
}

func TestSavingGivesBackAScenesNames(t *testing.T) {
	s := newSandbox(t)
	must(t, s.Open(&scene.Scene{
		Config: startConfig(),
		Bodies: []scene.Body{{BodyDef: physics.BodyDef{Shape: physics.Circle(5)}, Name: "the ball"}},
	}))
	if saved := s.Scene(); saved.Bodies[0].Name != "the ball" {
		t.Errorf("it saved %+v", saved)
	}
}

func TestEachWayToWorkABoardIsAnEdit(t *testing.T) {
	for _, binding := range Bindings() {
		if slices.Contains([]games.Input{games.Button, games.Scroll, "Left", "Q"}, binding.Input) {
			s := newSandbox(t)
			if s.Do(binding.Down); s.revision != 1 {
				t.Errorf("%s made %d edits, so the next launch would not know of it", binding.Input, s.revision)
			}
		}
	}
}
