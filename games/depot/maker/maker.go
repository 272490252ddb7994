// Package maker is the depot's level editor. Its scenery is a design, which the editor's own tools change. The hatch,
// the carts and all else that a level's rules place in the room are fittings, which it edits as the editor's guest.
//
// The level is sound after every change, and so can be kept as a level file at any moment: a change that would spoil
// it is refused.
package maker

import (
	"time"
	"unsafe"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/games/depot"
	"github.com/scree2d/scree/internal/design"
	"github.com/scree2d/scree/internal/editor"
	"github.com/scree2d/scree/physics"
)

// Maker is a game in which no time passes.
type Maker struct {
	now  *version
	keep func(*depot.Level)
	// tried is the outcome of the last change that was looked at.
	tried attempt

	// The rest is no part of the game's state.
	hand   hand
	sketch *depot.Sketch
	// spell is how long the sketch is worked on for each frame.
	spell time.Duration
	crate crateView
}

// version is the level between two changes. It never changes.
type version struct {
	draft
	level *depot.Level
	run   design.Run
}

// Size implements games.State.
func (v *version) Size() int {
	const perBody = 2048 // in the run's world, the level and its text
	return int(unsafe.Sizeof(*v)) + v.draft.Size() + perBody*len(v.scenery.Bodies)
}

type attempt struct {
	command  games.Command
	from, to *version
	err      error
}

// Figures is what the level editor's panel shows, beside the editor's own figures.
type Figures struct {
	Level *depot.Level
	Audit depot.Audit
}

// New returns a maker with a level open. After each change it hands the level to keep, on the game's goroutine.
func New(level *depot.Level, keep func(*depot.Level)) (*Maker, error) {
	m := &Maker{keep: keep, spell: 10 * time.Millisecond}
	m.hand = hand{maker: m, kind: depot.Belt, solving: true}
	return m, m.Open(level)
}

// Open begins to edit a level, whose changes are kept under its Name. After an error the maker is as it was.
func (m *Maker) Open(level *depot.Level) error {
	opened, err := draftOf(level).build(level.Name())
	if err == nil {
		m.now = opened
		m.hand.forget()
	}
	return err
}

// Level returns the level as it is now.
func (m *Maker) Level() *depot.Level { return m.now.level }

// The actions of commands that change the rules.
const (
	revise games.Action = "revise level" // Detail is a revision
	solve  games.Action = "solve level"  // Detail is a solution
)

// revision is a whole draft. One that continues is undone together with the one before it.
type revision struct {
	draft
	continues bool
}

type solution struct{ *depot.Run }

func (solution) Size() int { return 0 }

// Solve returns the command that makes a run the solution of the level, if it was made in that level.
func Solve(run *depot.Run) games.Command { return games.Command{Action: solve, Detail: &solution{run}} }

// outcome returns the version that a command leads to, which is the present one if it changes nothing.
func (m *Maker) outcome(command games.Command) (*version, error) {
	if m.tried.command == command && m.tried.from == m.now {
		return m.tried.to, m.tried.err
	}
	next := m.now.clone()
	switch detail := command.Detail.(type) {
	case *revision:
		next = detail.clone()
	case *solution:
		if detail.Level.Name() != m.now.level.Name() || detail.Level.IsPuzzle() != next.IsPuzzle() {
			return m.now, nil
		}
		next.solve(detail.Run)
	case *design.Change:
		run, err := design.Start(next.scenery)
		if err == nil {
			err = detail.Apply(&run)
		}
		if err != nil {
			return m.now, err
		}
		next.scenery = run.Design()
		next.trim.follow(m.now.scenery, &next.scenery)
	default:
		return m.now, nil
	}
	built, err := next.build(m.now.level.Name())
	if err != nil || built.sameAs(m.now) {
		built = m.now
	}
	m.tried = attempt{command, m.now, built, err}
	return built, err
}

// Do obeys the commands that change the level.
func (m *Maker) Do(command games.Command) {
	next, err := m.outcome(command)
	if err != nil {
		m.hand.refuse(err)
	}
	m.become(next)
}

func (m *Maker) become(next *version) {
	if next != m.now {
		m.now = next
		m.keep(next.level)
	}
}

// Edits reports whether a command begins a change, which the lab can then undo.
func (m *Maker) Edits(command games.Command) bool {
	next, _ := m.outcome(command)
	revised, is := command.Detail.(*revision)
	return next != m.now && (!is || !revised.continues)
}

// Tick does nothing.
func (*Maker) Tick() {}

// World returns the scenery's.
func (m *Maker) World() *physics.World { return m.now.run.World() }

// Run returns the scenery, for the editor.
func (m *Maker) Run() *design.Run { return &m.now.run }

// Save returns the present version.
func (m *Maker) Save() games.State { return m.now }

// Restore goes back to a version.
func (m *Maker) Restore(saved games.State) error {
	earlier, ok := saved.(*version)
	if !ok {
		return games.ErrForeignState
	}
	m.become(earlier)
	m.hand.interrupt()
	return nil
}

// Tools returns the tool bar's tools.
func (*Maker) Tools() []editor.Tool { return Tools() }

// Guest returns what edits the fittings beside an editor, and hands its changes to change.
func (m *Maker) Guest(e *editor.Editor, change func(games.Command)) editor.Guest {
	m.hand.editor, m.hand.change = e, change
	e.Set(editor.OfSettings, "Fixed", editor.Value{Number: 1}, false) // there is no floor for a free shape to fall on
	return &m.hand
}

// Draw adds the level, as the gesture that is under way would leave it.
func (m *Maker) Draw(f *games.Frame) {
	shown := m.hand.shown()
	if m.sketch == nil || m.sketch.Level != shown || m.sketch.Solving != m.hand.solving {
		m.sketch = depot.NewSketch(shown, m.hand.solving)
	}
	m.sketch.Work(m.spell)
	// The joints' marks take their size from the area.
	if f.Area = depot.Room(); shown.IsPuzzle() {
		f.Area = f.Area.Union(depot.Tray())
	}
	if m.sketch.Draw(f); shown.IsPuzzle() {
		m.crate.draw(f, shown.Crate)
	}
	*games.Figures[Figures](f) = Figures{m.now.level, m.sketch.Audit}
}
