package maker

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/games/depot"
	"github.com/scree2d/scree/internal/design"
	"github.com/scree2d/scree/internal/draw"
	"github.com/scree2d/scree/internal/editor"
	"github.com/scree2d/scree/physics"
)

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s differs from what is wanted:\n%s", what, diff)
	}
}

func TestAPuzzleIsMadeWithTheToolsAndUndoneStepByStep(t *testing.T) {
	d := newPuzzle(t)
	texts := []string{textOf(d.Level())}
	for _, step := range []func(){
		func() { d.write("Title", `50% "off"`) },
		func() { d.set("Parcels", 6) },
		func() { d.tool("Box"); d.drag(400, 400, 440, 640) },
		func() { d.tool("Board"); d.drag(700, 200, 900, 200) },
		func() { d.tool("Hatch"); d.drag(100, 50, 160, 60) },
		func() { d.tool("Tube"); d.drag(900, 300, 800, 400) },
		func() { d.tool("Cart"); d.drag(800, 600, 900, 600) },
		func() { d.set("Takes", 0b1000) },
		func() { d.tool("Machine"); d.set("Place", float64(depot.Belt)); d.drag(300, 300, 100, 300) },
		func() { d.tool("Keep clear"); d.drag(600, 500, 500, 450) },
		func() { d.tool("Select"); d.click(slot(2).Center().X, slot(2).Center().Y) },
		func() { d.set("Count", 3) },
	} {
		if step(); slices.Contains(texts, textOf(d.Level())) || d.kept != d.Level() {
			t.Fatalf("step %d changed nothing, or was not kept: %s", len(texts), d.frame.Hint)
		}
		texts = append(texts, textOf(d.Level()))
	}

	level := must(depot.ReadLevel(strings.NewReader(textOf(d.kept)), "file"))
	bodies := level.Scenery().Bodies
	if level.Title() != `50% "off"` || level.Count() != 6 || len(bodies) != 2 || bodies[0].Type != physics.Static || bodies[1].Type != physics.Static {
		t.Errorf("got %s", textOf(level))
	}
	same(t, "the hatch", *level.Hatch, depot.Hatch{X: 130, Spread: 30})
	same(t, "the tube", *level.Tube, depot.Placing{Position: depot.Point{900, 300}, Angle: 2.3562})
	same(t, "the cart", level.Carts[1], depot.Cart{Stops: []float64{850}, Stay: 4, Width: 100, Takes: depot.Kinds()[3:4]})
	same(t, "the machines", level.Fixtures, []depot.Fixture{{
		Part: depot.Part{Kind: depot.Belt, Length: 200, Speed: 160}, Place: depot.Place{Position: depot.Point{200, 300}, Flipped: true},
	}})
	same(t, "the areas", level.KeepOut, []depot.Area{{{500, 450}, {600, 500}}})
	same(t, "the new part", level.Crate[2], depot.Stock{Part: usualPart(depot.Fan), Name: "fan", Count: 3})

	for _, text := range slices.Backward(texts[:len(texts)-1]) {
		d.keys("Ctrl+Z")
		same(t, "the level after an undo", textOf(d.kept), text)
	}
	if d.frame.CanUndo {
		t.Error("there is more to undo than was done")
	}
	for _, text := range texts[1:] {
		d.keys("Ctrl+Y")
		same(t, "the level after a redo", textOf(d.kept), text)
	}
}

func TestFittingsAreDraggedAndResized(t *testing.T) {
	d := newPuzzle(t)
	d.drag(240, 50, 400, 300)
	d.drag(448, 50, 488, 50)
	same(t, "the hatch", *d.Level().Hatch, depot.Hatch{X: 400, Spread: 50})
	d.drag(400, 50, 2000, 50)
	same(t, "the hatch at the wall", *d.Level().Hatch, depot.Hatch{X: 960})

	d.drag(640, 580, 540, 100)
	d.drag(628, 573, 648, 573)
	d.set("Stops", 2)
	d.drag(d.Level().Carts[0].Stops[1], depot.CartY, 100, 500)
	same(t, "the cart", d.Level().Carts[0], depot.Cart{Stops: []float64{540, 100}, Stay: 15, Width: 200})

	d.tool("Machine")
	d.drag(200, 300, 400, 300)
	d.tool("Select")
	d.click(300, 300)
	d.drag(400, 300, 400, 500)
	belt := d.Level().Fixtures[0]
	if belt.Position != (depot.Point{300, 400}) || math.Abs(belt.Angle-math.Pi/4) > 1e-4 || belt.Length != 283 {
		t.Errorf("with one end dragged down, the belt is %+v", belt)
	}

	before := d.Level()
	d.do(games.Command{Action: games.Press, At: physics.V(300, 400), Grain: 1})
	d.do(games.Command{Action: games.Point, At: physics.V(500, 200), Grain: 1})
	if d.sketch.Level.Fixtures[0].Position != (depot.Point{500, 200}) {
		t.Error("the belt is not shown where it is being dragged")
	}
	d.keys("Escape")
	if d.do(games.Command{Action: games.Release, At: physics.V(500, 200), Grain: 1}); d.Level() != before {
		t.Error("Escape did not give up the drag")
	}
}

func TestAWallIsPickedBeforeAnEdgeAndTakesItsMortarAlong(t *testing.T) {
	blank := must(Blank(true))
	scenery, joint := blank.Scenery(), physics.Box(40, 2)
	scenery.AddBodies(
		design.Body{BodyDef: physics.BodyDef{Shape: physics.Box(40, 200), Type: physics.Static, Position: physics.V(500, 200)}},
		design.Body{BodyDef: physics.BodyDef{Shape: physics.Compound(joint.Translate(physics.V(500, 120)), joint.Translate(physics.V(500, 200))), Type: physics.Static, Mask: new(uint32(0))}},
	)
	d := newDesk(t, must(depot.NewLevel(scenery, blank.Rules)))
	d.click(400, 120)
	same(t, "the selection beside the wall", d.frame.Build.Heading, "reach")
	d.drag(500, 120, 600, 150)
	bodies := d.Level().Scenery().Bodies
	same(t, "the places of wall and mortar", []physics.Vec{bodies[0].Position, bodies[1].Position}, []physics.Vec{{X: 600, Y: 230}, {X: 100, Y: 30}})
	d.set("Height", 50)
	same(t, "the count of bodies once the wall is lower", len(d.Level().Scenery().Bodies), 1)
	d.keys("Ctrl+Z", "Delete")
	same(t, "the count of bodies once it is deleted", len(d.Level().Scenery().Bodies), 0)
}

func TestKeysReachAndChangeEverything(t *testing.T) {
	d := newPuzzle(t)
	d.tool("Circle")
	d.drag(400, 300, 430, 300)
	d.tool("Select")
	d.keys("Escape")
	round := []string{"hatch", "cart", "board in the crate", "belt in the crate", "reach", "circle"}
	for _, want := range slices.Concat(round, round) {
		d.keys("Tab")
		same(t, "the selection", d.frame.Build.Heading, want)
	}
	for _, want := range slices.Backward(slices.Concat(round[3:], round[:5])) {
		d.keys("Shift+Tab")
		same(t, "the selection on the way back", d.frame.Build.Heading, want)
	}
	d.keys("Escape", "Tab", "Right", "Right", "Right")
	same(t, "the hatch's place", d.Level().Hatch.X, 246)
	d.keys("Ctrl+Z")
	same(t, "its place after one undo", d.Level().Hatch.X, 240)
	d.refuses("can't be done to the hatch", func() { d.keys("E") })
	d.keys("Tab", "Ctrl+D")
	same(t, "the count of carts", len(d.Level().Carts), 2)
	d.keys("Delete")
	same(t, "the counts of carts and bodies", [2]int{len(d.Level().Carts), len(d.Level().Scenery().Bodies)}, [2]int{1, 1})
}

func TestAChangeThatWouldSpoilTheLevelIsRefused(t *testing.T) {
	d := newPuzzle(t)
	d.refuses("some kind of parcel", func() { d.set("Kinds", 0) })
	d.refuses(`a parcel is "sofa"`, func() { d.write("List", "crate, sofa") })
	d.refuses("may have 300", func() { d.write("Caption", strings.Repeat("é", 292)) })
	d.refuses("must be a number", func() { d.set("Interval", math.NaN()) })
	d.refuses("hatch or a tube", func() { d.keys("Tab", "Delete") })
	d.refuses("needs a cart", func() { d.keys("Tab", "Delete") })
	d.refuses("has that name", func() { d.keys("Tab"); d.write("Name", "belt") })
	d.refuses("Put boards in its crate", func() { d.tool("By hand"); d.click(300, 300) })
	d.refuses("too small", func() { d.tool("Keep clear"); d.click(300, 300) })
	d.refuses("cannot have a spout", func() {
		d.lab.Editor().Paste(`{"version": 1, "shapes": {"s": {"circle": 9}}, "bodies": [{"shape": "s", "type": "static", "sensor": true}],
			"design": {"bodies": [{"body": 0, "spout": {"shapes": ["s"], "rate": 1}}]}}`)
		d.do(games.Command{Action: games.Leave})
	})
	if d.frame.CanUndo || d.kept != nil {
		t.Error("a refusal can be undone, or was kept")
	}
	d.write("Caption", strings.Repeat("é", 291))
	d.set("Bounding boxes", 1)
	d.refuses("seesaw must turn", func() { d.tool("Machine"); d.set("Place", float64(depot.Seesaw)); d.click(300, 300) })
	d.tool("Cart")
	for x := range depot.MostCarts - 1 {
		d.click(100*float64(x), 600)
	}
	d.refuses("at most 4 carts", func() { d.click(900, 600) })
	same(t, "the count of carts", len(d.Level().Carts), depot.MostCarts)
}

func TestTheAuditNamesWhatKeepsALevelFromBeingWon(t *testing.T) {
	for words, spoil := range map[string]func(*desk){
		"":                       func(*desk) {},
		"No cart takes a letter": func(d *desk) { d.click(640, 580); d.set("Takes", 0b110111) },
		"room for 7 of the 8":    func(d *desk) { d.click(640, 580); d.set("Capacity", 8); d.set("Capacity", 7) },
		"blocks the hatch":       func(d *desk) { d.tool("Box"); d.drag(200, 40, 300, 100) },
		"blocks the tube":        func(d *desk) { d.tool("Tube"); d.click(60, 200); d.tool("Box"); d.drag(20, 150, 100, 250) },
		"never fires":            func(d *desk) { d.tool("Tube"); d.click(60, 200); d.set("Express every", 9) },
		"nothing to solve":       func(d *desk) { d.drag(640, 580, 240, 580) },
	} {
		d := newPuzzle(t)
		spoil(d)
		if faults := d.audit().Faults; len(faults) != min(len(words), 1) || !strings.Contains(strings.Join(faults, ""), words) {
			t.Errorf("the faults are %q, want %q", faults, words)
		}
	}
}

func TestEveryBuiltInLevelIsAStartThatPlaysAlike(t *testing.T) {
	for _, original := range must(depot.BuiltIn()) {
		d := newDesk(t, original)
		d.write("Title", "Mine")
		copied, rules := must(depot.ReadLevel(strings.NewReader(textOf(d.kept)), "file")), original.Rules
		if rules.Chapter = ""; !reflect.DeepEqual(copied.Rules, rules) || copied.Config() != original.Config() {
			t.Errorf("the copy of %s has other rules: %s", original.ID(), textOf(copied))
		}
		var parts []depot.Placement
		if original.IsPuzzle() {
			parts = original.Solutions[0]
		}
		if !reflect.DeepEqual(must(copied.Play(parts, 1)), must(original.Play(parts, 1))) {
			t.Errorf("the copy of %s plays differently", original.ID())
		}
		if a := d.audit(); len(a.Faults) > 0 || !a.Solved || a.Least < max(original.Stars[2], a.Parcels*min(original.Par, 1)) {
			t.Errorf("the audit of %s is %+v", original.ID(), a)
		}
	}
}

func TestANewLevelGetsATitleOfItsOwn(t *testing.T) {
	var own []*depot.Level
	for _, want := range [...]string{"Classic (copy)", "Classic (copy) 2", "Classic (copy) 3"} {
		own = append(own, Retitled(builtIn("classic"), " (copy)", own))
		same(t, "the title", own[len(own)-1].Title(), want)
	}
	d := newPuzzle(t)
	d.write("Caption", strings.Repeat("é", 291))
	same(t, "a title with no room after it", Retitled(d.Level(), " (copy)", nil).Title(), "My puzzle")
}

func TestALevelWithBoardsIsChangedAndMadeAPuzzle(t *testing.T) {
	d := newDesk(t, builtIn("classic"))
	d.set("Parcels", 12)
	same(t, "the stars for a quarter of the parcels", d.Level().Stars, [3]int{7, 10, 11})
	d.set("Two stars", 5)
	same(t, "the stars after one was lowered", d.Level().Stars, [3]int{5, 5, 11})
	d.refuses("Make it a puzzle", func() { d.tool("Machine"); d.click(300, 200) })
	d.tool("By hand")
	d.drag(800, 150, 900, 150)
	d.set("Surface", 2)
	if level := d.Level(); len(level.Boards) != 4 || len(level.Solution[0].Boards) != 4 {
		t.Fatalf("got %s", textOf(level))
	}
	d.keys("Escape")
	d.push("Make it a puzzle")
	level := d.Level()
	if len(level.Crate) != 2 || level.Crate[0].Count != 3 || level.Crate[1].Name != "felt" || len(level.Solutions[0]) != 4 || d.audit().Least < 11 {
		t.Errorf("got %+v for %s", d.audit(), textOf(level))
	}
}

// try plays a shift of a trial with parts dragged from the first entry of the crate, and returns the best run.
func try(trial *depot.Trial, places ...physics.Vec) *depot.Run {
	trial.Do(games.Command{Action: depot.Arrange})
	trial.Do(games.Command{Action: depot.ResetBoards})
	for _, at := range places {
		trial.Do(games.Command{Action: games.Press, At: physics.V(50, 690)})
		trial.Do(games.Command{Action: games.Point, At: at})
		trial.Do(games.Command{Action: games.Release, At: at})
	}
	trial.Do(games.Command{Action: depot.Finish})
	return trial.Best()
}

func TestTheBestRunBecomesTheSolution(t *testing.T) {
	d := newPuzzle(t)
	d.drag(640, 580, 440, 580)
	d.keys("Escape", "Tab", "Tab", "Tab", "Delete", "Tab", "Tab", "Tab")
	d.set("Count", 3)
	good, spare := physics.V(280, 440), physics.V(800, 200)
	trial := must(depot.NewTrial(d.Level()))
	if try(trial, spare) != nil {
		t.Error("a run that delivers nothing is the best")
	}
	for _, run := range []struct {
		places []physics.Vec
		parts  int
	}{{[]physics.Vec{good, spare}, 2}, {[]physics.Vec{good, spare, {X: 800, Y: 300}}, 2}, {[]physics.Vec{good}, 1}} {
		d.do(Solve(try(trial, run.places...)))
		if a := d.audit(); a.Parts != run.parts || d.Level().Par != run.parts || a.Least != 8 {
			t.Fatalf("after a run with %d parts, the par is %d and the audit %+v", len(run.places), d.Level().Par, a)
		}
	}
	if result := must(d.kept.Play(d.kept.Solutions[0], 7)); result.Stars != 3 {
		t.Errorf("the kept solution earns %d stars", result.Stars)
	}
	best := trial.Best()
	if err := trial.Try(d.Level()); err != nil || try(trial, good.Add(physics.V(2, 0))) != nil {
		t.Errorf("a run that only equals the solution takes its place, or %v", err)
	}

	d.write("Name", "conveyor")
	same(t, "the solution's part", d.Level().Solutions[0][0].Part, "conveyor")
	d.drag(440, 580, 840, 580)
	same(t, "what the solution delivers to a cart that has moved", d.audit().Most, 0)
	d.tool("Keep clear")
	if d.drag(200, 400, 300, 500); d.audit().Solved {
		t.Error("the solution is left in an area to keep clear")
	}
	other := newDesk(t, d.Level())
	if err := other.Open(d.Level().Named("another")); err != nil {
		t.Fatal(err)
	}
	if other.do(Solve(best)); other.kept != nil {
		t.Error("a run in one level was stored in another")
	}
}

func TestRandomInputLeavesALevelThatOpens(t *testing.T) {
	keys := []games.Input{"Tab", "Tab", "Shift+Tab", "Delete", "Ctrl+D", "Shift+F", "Left", "Down", "E", "Escape", "Enter", "Ctrl+Z", "Ctrl+Y", "Ctrl+A"}
	for seed, start := range []*depot.Level{must(Blank(true)), must(Blank(false)), builtIn("sorting"), must(depot.LoadLevel("../testdata/version2.json"))} {
		d, random, changes := newDesk(t, start), rand.New(rand.NewPCG(uint64(seed), 1)), 0
		place := func() (x, y float64) { return random.Float64()*1100 - 70, random.Float64()*850 - 70 }
		for range 250 {
			before, fields := d.Level(), slices.Concat(d.frame.Build.Options, d.frame.Build.Fields)
			switch choice := random.IntN(10); {
			case choice < 3:
				d.tool(Tools()[random.IntN([]int{1, 8, len(Tools())}[choice])].About().Name)
				x, y := place()
				d.drag(x, y, x+40*random.NormFloat64(), y+40*random.NormFloat64())
			case choice < 6 || len(fields) == 0:
				d.keys(keys[random.IntN(len(keys))])
			default:
				f := fields[random.IntN(len(fields))]
				value := editor.Value{Number: math.Floor(f.Least + min(f.Most-f.Least+1, 700)*random.Float64()), Text: "ball"}
				if f.Kind == editor.Colour {
					value.Number = float64(design.Green)
				}
				d.enter(f.Name, value, choice == 9)
			}
			if d.Level() == before {
				continue
			}
			changes++
			if reread := must(depot.ReadLevel(strings.NewReader(textOf(d.kept)), "file")); !reflect.DeepEqual(reread.Rules, d.Level().Rules) {
				t.Fatalf("seed %d: the kept level is not the open one: %s", seed, textOf(d.kept))
			}
		}
		if changes < 60 {
			t.Errorf("seed %d: only %d inputs changed the level", seed, changes)
		}
	}
}

func TestTheCrateAnswersWhateverTheToolIs(t *testing.T) {
	for _, tool := range Tools() {
		d, name := newPuzzle(t), tool.About().Name
		d.tool(name)
		d.click(slot(2).Center().X, slot(2).Center().Y)
		d.click(slot(0).Center().X, slot(0).Center().Y)
		d.set("Count", 5)
		want := newPuzzle(t)
		want.click(slot(2).Center().X, slot(2).Center().Y)
		want.click(slot(0).Center().X, slot(0).Center().Y)
		want.set("Count", 5)
		if same(t, "the level with the tool "+name, textOf(d.Level()), textOf(want.Level())); len(d.Level().Crate) != 3 {
			t.Errorf("with the tool %s, the crate is %v", name, d.Level().Crate)
		}
	}
}

func TestAJointHasAMark(t *testing.T) {
	d := newPuzzle(t)
	d.tool("Box")
	d.set("Fixed", 0)
	d.drag(400, 400, 500, 450)
	d.tool("Hinge")
	d.click(420, 425)
	d.tool("Select")
	d.click(700, 100)
	if !slices.ContainsFunc(d.frame.Front.Vertices, func(v draw.InkVertex) bool {
		off := physics.V(float64(v.X), float64(v.Y)).Sub(physics.V(420, 425)).Len()
		return off > 2 && off < 8
	}) {
		t.Error("nothing is drawn round the hinge")
	}
}
