package lab

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/games/sandbox"
	"github.com/scree2d/scree/internal/quantity"
	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/scene"
)

// hanging has a crate of 2 kg on a floor, a bob of 3 kg on a rod of 1 m, and a stone that falls.
const hanging = `{"version": 2, "scale": {"metre": 100}, "world": {"gravity": [0, 981], "turning": true, "sleep": false},
	"shapes": {"floor": {"box": [4000, 40]}, "crate": {"box": [40, 40]}, "ball": {"circle": 15}},
	"bodies": [
		{"shape": "floor", "type": "static", "position": [0, 20]},
		{"shape": "crate", "name": "crate", "position": [0, -20], "mass": 2},
		{"shape": "ball", "name": "bob", "position": [200, -100], "mass": 3},
		{"shape": "ball", "name": "stone", "position": [-300, -2000], "mass": 1}],
	"joints": [{"kind": "rod", "a": "bob", "anchor_b": [200, -200]}]}`

func labOf(t *testing.T, text string) *Lab {
	t.Helper()
	opened, err := scene.Read(strings.NewReader(text), "test")
	must(t, err)
	box := newSandbox(t)
	must(t, box.Open(opened))
	return New(box)
}

// stroke presses at the first place, and lets go at the last.
func (l *Lab) stroke(places ...physics.Vec) {
	l.Do(games.Command{Action: games.Press, At: places[0], Grain: 1})
	for _, at := range places {
		l.Do(games.Command{Action: games.Point, At: at, Grain: 1})
	}
	l.Do(games.Command{Action: games.Release, At: places[len(places)-1], Grain: 1})
}

func TestAClickReadsABodyOrAJoint(t *testing.T) {
	l := labOf(t, hanging)
	l.run(150) // the crate has settled into the floor
	l.do(Use, float64(Reader))
	for _, want := range []struct {
		at     physics.Vec
		labels []string
	}{
		{physics.V(0, -20), []string{"weight 19.62 N", "support 19.62 N"}},
		{physics.V(200, -100), []string{"crate", "weight 29.43 N", "joint 29.43 N"}},
		{physics.V(202, -160), []string{"crate", "bob", "joint 29.43 N"}},
	} {
		l.stroke(want.at)
		for _, label := range want.labels {
			if f := l.frame(); !f.labelled(label) {
				t.Errorf("a click at %v shows no %q among %v", want.at, label, f.Labels)
			}
		}
	}
	f := l.frame()
	if length := quantity.Length.Value(f.Numbers.Subjects[2].Now, f.Numbers.Units); math.Abs(length-1) > 1e-4 || f.Stats.Bodies != 4 {
		t.Errorf("the rod is %v m long, and the clicks left %d bodies", length, f.Stats.Bodies)
	}
	if l.do(Dismiss, 0); l.controls.Instrument != NoInstrument || len(l.frame().Numbers.Subjects) != 3 {
		t.Error("the first Escape should only put the instrument down")
	}
	if l.do(Dismiss, 0); l.frame().Numbers.Any() {
		t.Error("the second Escape left the subjects")
	}
}

func TestShortArrowsLoseTheirLabelsOnlyInACrowd(t *testing.T) {
	for count, want := range map[int]int{4: 4, 5: 2} {
		forces := []quantity.Force{{Kind: quantity.Weight, Vec: physics.V(0, 100)}, {Kind: quantity.Support, Vec: physics.V(0, -26)}}
		forces = append(forces, slices.Repeat([]quantity.Force{{Kind: quantity.Friction, Vec: physics.V(24, 0)}}, count-2)...)
		f := labOf(t, hanging).frame()
		if drawArrows(f, forces, physics.Vec{}); len(f.Labels) != want {
			t.Errorf("%d arrows have %d labels", count, len(f.Labels))
		}
	}
}

func TestABodyChosenLateHasTheSameGraphAndLeavesTheGameAlone(t *testing.T) {
	early, late := New(newSandbox(t)), New(newSandbox(t))
	early.do(ReadNext, 0)
	for _, l := range []*Lab{early, late} {
		l.run(30)
		l.do(sandbox.Fire, 0)
		l.run(45)
		l.do(Seek, 50)
	}
	late.do(ReadNext, 0)
	early.run(60)
	late.run(60)
	a, b := early.frame().Numbers.Subjects[0].Readings, late.frame().Numbers.Subjects[0].Readings
	if len(a) != 111 || !slices.Equal(a, b) {
		t.Errorf("%d and %d readings, which differ", len(a), len(b))
	}
}

func TestLookingBackLeavesAShiftAsItWas(t *testing.T) {
	plain, read := New(newDepot(t)), New(newDepot(t))
	plain.run(200)
	read.run(200)
	read.do(ReadNext, 0)
	if subjects := read.frame().Numbers.Subjects; len(subjects) != 1 || len(subjects[0].Readings) < 2 {
		t.Fatal("no parcel has a past")
	}
	plain.run(200)
	read.run(200)
	if !reflect.DeepEqual(posesOf(plain), posesOf(read)) {
		t.Error("the shift went another way")
	}
}

func posesOf(l *Lab) (poses []physics.Pose) {
	for body := range l.game.World().Bodies() {
		poses = append(poses, body.Pose())
	}
	return poses
}

func TestASubjectOutlastsARewindToBeforeItWasMade(t *testing.T) {
	l := labOf(t, hanging)
	l.run(10)
	l.stroke(physics.V(-200, -500))
	l.run(10)
	world := l.game.World()
	bodies := slices.Collect(world.Bodies())
	l.choose(bodyThing(world, bodies[4]))
	if l.do(Seek, 5); l.frame().Numbers.Subjects[0].Now != nil {
		t.Error("it is read before it was poured")
	}
	if l.do(Seek, 15); l.frame().Numbers.Subjects[0].Now == nil {
		t.Error("it is lost")
	}
	l.do(Seek, 5)
	if l.stroke(physics.V(500, -500)); l.frame().Numbers.Any() {
		t.Error("a body of another future has taken its place")
	}
}

func TestSubjectsOutlastAReturnToTheStart(t *testing.T) {
	l := labOf(t, hanging)
	l.do(Use, float64(Reader))
	l.stroke(physics.V(202, -160))
	l.Read("stone")
	l.run(30)
	l.do(games.ToStart, 0)
	l.run(30)
	l.Read("bob")
	check := func(when string, stoneFalls int) {
		t.Helper()
		subjects := l.frame().Numbers.Subjects
		if len(subjects) != 3 || slices.ContainsFunc(subjects, func(s Subject) bool { return s.Now == nil }) {
			t.Fatalf("%s, not all three subjects are there", when)
		}
		if speed := subjects[1].Now.Velocity.Y; math.Abs(speed-981*quantity.Seconds(stoneFalls)) > 0.1 {
			t.Errorf("%s, the stone falls at %v", when, speed)
		}
	}
	check("in the second run", 30)
	for _, s := range l.frame().Numbers.Subjects {
		if len(s.Readings) != 61 {
			t.Errorf("%s has %d readings of the two runs", s.Name, len(s.Readings))
		}
	}
	l.do(Seek, 10)
	check("back in the first run", 10)
	l.do(Seek, 50)
	check("in the second run, played again", 20)
	l.do(games.ToStart, 0)
	check("at a start in a new future", 0)

	box := l.game.(*sandbox.Sandbox)
	must(t, l.Replace(func() error { return box.Open(box.Scene()) }))
	if left := l.frame().Numbers.Subjects; len(left) != 0 {
		t.Errorf("%d subjects went over to another scene", len(left))
	}
}

func TestTheGraphFollowsANewFutureAndOldFramesStayAsTheyWere(t *testing.T) {
	l := labOf(t, hanging)
	l.Read("stone")
	l.run(60)
	old := l.frame().Numbers.Subjects[0].Readings
	kept := slices.Clone(old)
	l.do(Seek, 30)
	l.do(games.SetGravity, 0)
	l.run(15)
	curves, _ := l.frame().Numbers.Curves()
	if speeds := curves[0].Values; len(speeds) != 46 || math.Abs(speeds[45]-9.81/2) > 1e-3 || !reflect.DeepEqual(old, kept) {
		t.Errorf("the speeds are %v", speeds)
	}
	l.run(longestTicks + 100)
	if f := l.frame(); f.Numbers.Subjects[0].Readings[0].Tick != f.Time.First || f.Time.First == 0 {
		t.Error("the readings don't begin where the timeline does")
	}
}

func TestNoMoreSubjectsThanHues(t *testing.T) {
	l := New(newSandbox(t))
	for range MostSubjects + 3 {
		l.do(ReadNext, 0)
	}
	hues := map[int]bool{}
	for _, s := range l.frame().Numbers.Subjects {
		hues[s.Hue] = s.Hue < MostSubjects
	}
	if len(hues) != MostSubjects {
		t.Errorf("the hues are %v", hues)
	}
	for range MostSubjects + 1 {
		l.do(Drop, 0)
	}
	if l.frame().Numbers.Any() {
		t.Error("a subject is left")
	}
}

func TestRulerAndProtractorJumpToCorners(t *testing.T) {
	l := labOf(t, hanging)
	l.do(Use, float64(Ruler))
	l.stroke(physics.V(203, -197), physics.V(196, -104))
	l.do(Use, float64(Protractor))
	l.stroke(physics.V(-22, 1), physics.V(23, -42))
	if f := l.frame(); !f.labelled("1.000 m") || !f.labelled("45.00°") {
		t.Errorf("they read %v", f.Labels)
	}
	l.stroke(l.numbers.protractor.points[2], physics.V(-20, -300))
	l.stroke(physics.V(20, -40), physics.V(-120, -100))
	l.do(TogglePixels, 0)
	if f := l.frame(); !f.labelled("100.0 px") || !f.labelled("0.7854 rad") {
		t.Errorf("they read %v", f.Labels)
	}
}

func TestAGameWithAnEndStopsThereAndPlaysAgain(t *testing.T) {
	l := labOf(t, hanging)
	l.Begin(10)
	l.do(TogglePause, 0)
	if l.run(20); l.timeline.now != 10 || !l.controls.Paused {
		t.Fatalf("it is at %d", l.timeline.now)
	}
	if l.do(TogglePause, 0); l.timeline.now != 0 || l.controls.Paused {
		t.Errorf("it plays on from %d", l.timeline.now)
	}
}

func TestTheDepotHasItsParcelsKilogramAndNoScaleBar(t *testing.T) {
	numbers := New(newDepot(t)).frame().Numbers
	if scale := numbers.Units.Scale; scale.Kilogram != 150 || math.Abs(scale.Metre-91.74) > 0.01 || numbers.Stated {
		t.Errorf("the scale is %+v, and stated is %v", scale, numbers.Stated)
	}
}
