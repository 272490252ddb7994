package lab

import (
	"testing"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/games/depot"
	"github.com/scree2d/scree/games/sandbox"
)

func TestUndoStaysInItsLevel(t *testing.T) {
	level, err := depot.LoadLevel("../../games/depot/testdata/version2.json")
	must(t, err)
	game, err := depot.New(depot.Options{Level: level})
	must(t, err)
	l := New(game)
	l.do(depot.TakePart, 0)
	if len(l.history.past) != 1 {
		t.Fatalf("a part made %d steps to undo", len(l.history.past))
	}
	l.do(depot.PickLevel, 0)
	if l.do(Undo, 0); game.LevelID() != "classic" {
		t.Errorf("the undo led to %s", game.LevelID())
	}
}

func TestRewindingLosesNoEdit(t *testing.T) {
	for name, then := range map[string]func(*Lab, *sandbox.Sandbox){
		"undo":     func(l *Lab, _ *sandbox.Sandbox) { l.do(Undo, 0); l.do(Redo, 0) },
		"a switch": func(l *Lab, _ *sandbox.Sandbox) { l.do(games.ToggleSleep, 0); l.do(Undo, 0) },
		"an edit":  func(l *Lab, _ *sandbox.Sandbox) { l.do(sandbox.Empty, 0); l.do(Undo, 0); l.do(Undo, 0) },
		"a scene": func(l *Lab, box *sandbox.Sandbox) {
			must(t, l.Replace(func() error { return box.Open(sandbox.Gallery()[0].Scene()) }))
			l.do(Undo, 0)
			l.do(Undo, 0)
		},
	} {
		box := newSandbox(t)
		l := New(box)
		l.run(5)
		l.do(sandbox.AddShapes, 100)
		l.run(5)
		want := fingerprint(box)
		l.do(Seek, 5)
		if then(l, box); fingerprint(box) != want {
			t.Errorf("after a rewind and %s, the last edit can't be had back", name)
		}
	}
}

func TestARewindThatKeepsTheLastEditIsNoStepToUndo(t *testing.T) {
	l := New(newSandbox(t))
	l.run(5)
	l.do(sandbox.AddShapes, 100)
	l.run(5)
	l.do(Seek, 6)
	if l.do(sandbox.Empty, 0); len(l.history.past) != 2 {
		t.Errorf("two edits made %d steps to undo", len(l.history.past))
	}
}

func TestAGhostStaysInItsLevel(t *testing.T) {
	l := New(newDepot(t))
	l.run(200)
	l.do(Seek, 100)
	l.do(depot.PickLevel, 1)
	if l.run(20); l.frame().labelled("first time") {
		t.Error("the last level's parcels haunt this one")
	}
}
