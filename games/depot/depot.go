// Package depot is the parcel game: the player places boards and machinery so that falling parcels reach a
// cart, and sees what becomes of a fast one without the sweep.
//
// The package is part of the program, not of the library: it is not offered to other modules, and
// may change with any release.
package depot

import (
	"maps"
	"slices"
	"unsafe"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/scene"
)

// Progress is what is kept between launches. Its map is replaced, never changed, so it may be shared.
type Progress struct {
	// Best is the best score in each level, by the level's id.
	Best map[string]int `json:"best"`
}

// Merge takes in the scores of other that are better.
func (p *Progress) Merge(other Progress) {
	best := map[string]int{}
	maps.Copy(best, p.Best)
	for level, score := range other.Best {
		best[level] = max(best[level], score)
	}
	p.Best = best
}

// Options is how a game begins.
type Options struct {
	// Seed is that of the first shift. Each next one's is one more.
	Seed     uint64
	Progress Progress
	Layouts  Layouts
	Puzzles  Puzzles
	// Level is a user's own, to begin with and to list after the built-in ones. It may be nil.
	Level *Level
}

// Game is the depot.
type Game struct {
	levels   []*Level
	progress Progress
	// layouts are those of this launch, which take the place of the earlier ones.
	layouts, earlierLayouts Layouts
	// arranged and earlierArranged are the same for puzzles, and fewest is their part of the progress.
	arranged, earlierArranged map[string][]Placement
	fewest                    map[string]int
	shift                     shift
	attempt                   attempt
	preview                   preview
	chart                     chart
	cues                      games.Cues
	// trouble is the last thing that the engine refused, to be shown in place of the hint.
	trouble error
}

// New returns a game that waits on its first start card.
func New(options Options) (*Game, error) {
	levels, err := builtIn()
	if err != nil {
		return nil, err
	}
	g := &Game{levels: levels, progress: options.Progress, earlierLayouts: options.Layouts, earlierArranged: options.Puzzles.Layouts, fewest: options.Puzzles.Fewest}
	g.shift.seed = options.Seed
	if options.Level != nil {
		return g, g.Open(options.Level)
	}
	return g, g.begin(levels[0], levels[0].scene.Config)
}

// Open goes to the start card of a user's level, and lists it in place of the last such one. After
// an error the game is as it was.
func (g *Game) Open(level *Level) error {
	err := g.begin(level, level.scene.Config)
	if err == nil {
		g.levels = append(slices.DeleteFunc(slices.Clone(g.levels), (*Level).dropped), level)
	}
	return err
}

// Do obeys a command.
func (g *Game) Do(command games.Command) {
	s := &g.shift
	if command.Action == games.LetGo {
		s.haste = 0
	}
	switch list, lists := command.Detail.(*ownList); {
	case lists:
		g.listOwn(list)
		return
	case command.Action == ToggleMap:
		g.Do(games.Command{Action: games.LetGo})
		g.chart = chart{open: !g.chart.open, chosen: slices.Index(g.levels, s.level)}
		return
	case g.chart.open && g.doOnMap(command):
		return
	case command.Action == Start && s.won():
		command.Action = NextLevel
	case s.level.IsPuzzle() && g.doInPuzzle(command):
		return
	}
	before := s.boardPoses()
	if s.boards.Do(command) {
		// Whoever takes hold of a board takes over from the solution.
		s.solving = !g.keepLayout(before) && s.solving
		return
	}
	switch command.Action {
	case Start:
		switch s.phase {
		case Ready:
			g.note(s.start(s.seed))
		case Over:
			g.note(s.start(s.seed + 1))
		}
	case Again:
		g.note(s.start(s.seed))
	case Finish:
		g.finish()
	case NextLevel:
		g.open((slices.Index(g.levels, s.level) + 1) % len(g.levels))
	case PickLevel:
		g.open(int(command.Value))
	case Fire:
		if s.phase == Ready && s.level.Tube != nil {
			g.note(s.start(s.seed))
		}
		g.note(s.sendExtra())
	case ResetBoards:
		s.solving = false
		for i, spec := range s.level.Boards {
			s.sendBoard(i, spec.pose())
		}
		g.keepLayout(nil)
	case Solve:
		s.solving = !s.solving && len(s.level.Solution) > 0
		s.helped = s.helped || s.solving && s.phase == Running
	case hurry:
		s.haste = int(command.Value)
	case games.Rewound:
		s.helped, s.haste = true, 0
	default:
		if !s.level.locks(s.world.Config(), command) && games.Switch(s.world, command) && !s.level.allows(s.world.Config()) {
			s.helped = true
		}
	}
}

// locks reports whether a command would change what the level has locked.
func (l *Level) locks(config physics.Config, command games.Command) bool {
	next, _ := games.Configure(config, command)
	was, is := games.RuleOf(config), games.RuleOf(next)
	return l.LockRule && was.Boxes() != is.Boxes() || l.LockSweep && was.Sweeps() != is.Sweeps()
}

// config returns the level's settings, with the player's choice of what makes it no easier.
func (l *Level) config(chosen physics.Config) physics.Config {
	config := l.scene.Config
	if !l.IsPuzzle() { // there a wall that an express can jump would be a short cut
		config.Rule = games.RuleOf(config).WithSweep(chosen.Rule.Sweeps())
	}
	config.BroadPhase, config.CellSize = chosen.BroadPhase, chosen.CellSize
	return config
}

// allows reports whether a shift under these settings may set a record.
func (l *Level) allows(config physics.Config) bool { return l.config(config) == config }

// open goes to a level's start card.
func (g *Game) open(index int) {
	if index >= 0 && index < len(g.levels) {
		level, chosen := g.levels[index], g.World().Config()
		if g.shift.level.IsPuzzle() { // its sweep was not the player's choice
			chosen.Rule = level.Config().Rule
		}
		g.note(g.begin(level, level.config(chosen)))
	}
}

func (g *Game) begin(level *Level, config physics.Config) error {
	seed := g.shift.seed
	if g.shift.phase != Ready {
		seed++
	}
	parts := g.savedParts(level)
	s, err := newShift(level, setup{g.layout(level), parts}, config, seed, &g.cues)
	if err == nil {
		g.shift, g.attempt, g.chart = s, attempt{bench: newBench(level, parts)}, chart{}
	}
	return err
}

func (g *Game) note(err error) {
	if err != nil {
		g.trouble = err
	}
}

// Tick advances the game by one step, or by more while the player hurries it.
func (g *Game) Tick() {
	s := &g.shift
	if g.chart.open {
		return
	}
	if s.level.IsPuzzle() {
		g.work(func() bool { g.attempt.steer(); return true }, false)
	}
	before := s.boardPoses()
	for range 1 + s.haste {
		g.step()
	}
	if s.boards.Steered() && !s.solving {
		g.keepLayout(before)
	}
}

// step takes one step, and keeps the record of a shift that it ends.
func (g *Game) step() {
	s := &g.shift
	running := s.phase == Running
	if g.note(s.tick()); !running || s.phase != Over || s.helped {
		return
	}
	if s.tally.Delivered > g.progress.Best[s.level.id] {
		g.progress.Merge(Progress{map[string]int{s.level.id: s.tally.Delivered}})
		s.record = true
	}
	if fewest, known := g.fewest[s.level.id]; s.level.IsPuzzle() && s.won() && (!known || s.parts < fewest) {
		kept := Puzzles{Fewest: g.fewest}
		kept.Merge(Puzzles{Fewest: map[string]int{s.level.id: s.parts}})
		g.fewest, s.record = kept.Fewest, true
	}
}

// finish plays the shift to its end in silence, and starts it first if it is waiting.
func (g *Game) finish() {
	s := &g.shift
	if s.phase == Ready {
		g.Do(games.Command{Action: Start})
	}
	if s.phase != Running {
		return
	}
	g.Do(games.Command{Action: games.LetGo})
	for left := ticks(s.level.Seconds) + leadIn + 2*s.level.overtime(); s.phase == Running && left > 0; left-- {
		g.step()
	}
	g.cues, s.effects = games.Cues{}, nil
	g.cues.Play(bell, 0.8)
}

// LevelID returns the id of the open level.
func (g *Game) LevelID() string { return g.shift.level.id }

// Scale returns the kilogram that the parcels' weights are given in, and states no metre.
func (*Game) Scale() scene.Scale { return scene.Scale{Kilogram: kilogram} }

// World returns the world of the present shift.
func (g *Game) World() *physics.World { return g.shift.world }

// state leaves out the progress, which rewinding does not take back.
type state struct {
	levels   []*Level
	layouts  Layouts
	arranged map[string][]Placement
	attempt  attempt
	chart    chart
	shift    shift
	snapshot *physics.Snapshot
}

func (s *state) Size() int {
	return s.snapshot.Size() + int(unsafe.Sizeof(*s)) + len(s.shift.parcels)*int(unsafe.Sizeof(parcel{})) +
		len(s.shift.load)*int(unsafe.Sizeof(loaded{})) + len(s.shift.trail)*int(unsafe.Sizeof(stride{}))
}

// Save returns the present moment.
func (g *Game) Save() games.State {
	return &state{g.levels, g.layouts, g.arranged, g.attempt, g.chart, g.shift.clone(), g.World().Snapshot()}
}

// Restore goes back to a moment, which may be in another shift or level.
func (g *Game) Restore(saved games.State) error {
	moment, ok := saved.(*state)
	if !ok {
		return games.ErrForeignState
	}
	if err := moment.shift.world.Restore(moment.snapshot); err != nil {
		return err
	}
	g.levels, g.layouts, g.shift = moment.levels, moment.layouts, moment.shift.clone()
	g.arranged, g.attempt, g.chart = moment.arranged, moment.attempt, moment.chart
	return nil
}

// Draw adds the picture, the figures and the new sounds to a frame.
func (g *Game) Draw(f *games.Frame) {
	f.Area, f.Hint = room, g.hint()
	switch {
	case g.chart.open:
		g.drawMap(f)
	case g.shift.level.IsPuzzle():
		g.drawPuzzle(f)
	default:
		g.shift.draw(f)
	}
	g.fill(games.Figures[Figures](f))
	g.cues.Deliver(f)
}

func (g *Game) hint() string {
	s := &g.shift
	switch {
	case g.trouble != nil:
		return g.trouble.Error()
	case g.chart.open:
		return shortened(g.levels[g.chart.chosen].Description(), 110)
	case s.level.IsPuzzle():
		return g.puzzleHint()
	case s.phase == Over:
		return ""
	case s.solving:
		return "This is one solution. Move a board, or press H, to take over."
	case !s.world.Config().Rule.Sweeps():
		return "The sweep is off: an express moves 45 units a step, and a board is only 10 thick."
	case s.level.Tube != nil && s.sent > s.level.ExpressEvery && s.sent <= s.level.ExpressEvery+4:
		return "The sweep is what lets a thin board stop an express. Press W and then F to see one without it."
	case s.tally.streak >= 6:
		return "It runs by itself? Hold X to hurry."
	}
	return "Drag a board to move it, and a knob to turn it."
}
