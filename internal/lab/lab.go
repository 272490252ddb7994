// Package lab runs a game, and lets the player stop it, go back in it, look inside it and measure
// it. It is written once, for any games.Game.
package lab

import (
	"time"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/internal/draw"
	"github.com/scree2d/scree/internal/editor"
	"github.com/scree2d/scree/physics"
)

// Lab wraps a game. Like the game, it has no clock: see Runner.
type Lab struct {
	game     games.Game
	controls Controls
	timeline timeline
	ghost    ghost
	// echo holds the steps of an abandoned future whose moves are yet to be made again.
	echo      []step
	history   history
	inspector inspector
	numbers   numbers
	survey    survey
	aim       aim
	// editor is nil for a game that has no design.
	editor *editor.Editor
	// end is the tick at which the game stops, or 0.
	end int
	// hushed says that the waiting sounds come from a replay.
	hushed bool
}

// Frame is a game's frame and the lab's figures.
type Frame struct {
	games.Frame
	Controls Controls
	Config   physics.Config
	Stats    physics.Stats
	Time     Span
	// Echoing says that the player's earlier moves are being made again.
	Echoing bool
	// CanUndo and CanRedo say that there is something to undo or to redo.
	CanUndo, CanRedo bool
	// Finding is what the inspector says of the pair that it shows, if any.
	Finding *Finding
	// Happened is the tick in which the inspected mark was made, if the timeline reaches it, or else 0.
	Happened int
	// Search is what a whole pair search costs now. It is only counted while an overlay shows it.
	Search  Search
	Numbers Numbers
	// Build is filled in while one of the editor's tools is chosen.
	Build editor.Figures
	// DrawTime is how long the frame took to build.
	DrawTime time.Duration

	wholeSearch int

	obeyed uint64
	from   time.Time
	length time.Duration
}

// Blend returns the moment of the last step to show at a time: see draw.View.
func (f *Frame) Blend(now time.Time) float64 {
	if f.length == 0 {
		return 1
	}
	return min(max(float64(now.Sub(f.from))/float64(f.length), 0), 1)
}

// New starts to record a game.
func New(game games.Game) *Lab {
	l := &Lab{game: game}
	l.reset()
	return l
}

func (l *Lab) reset() {
	*l = Lab{game: l.game, controls: Controls{Speed: 1}}
	l.timeline.start(l.game)
	l.editor = l.newEditor()
}

// Begin forgets all that has happened, and starts to record the game anew, paused. Unless end is 0,
// the game stops at that tick, and playing on from there plays it again.
func (l *Lab) Begin(end int) {
	l.reset()
	l.controls.Paused, l.end = true, end
}

func (l *Lab) ended() bool { return l.end > 0 && l.timeline.now >= l.end }

// Do obeys one of the lab's commands, and hands any other to the game.
func (l *Lab) Do(command games.Command) { l.obey(command, func() bool { return true }) }

// obey is Do, but asks goOn before each of the steps that a command takes.
func (l *Lab) obey(command games.Command, goOn func() bool) {
	measuring := l.controls.Instrument != NoInstrument
	l.controls = l.controls.with(command)
	l.aim.follow(command)
	switch command.Action {
	case TogglePause:
		if !l.controls.Paused && l.ended() {
			l.seek(0, goOn)
		}
	case Pause, SetSpeed, ToggleOverlay:
	case Inspect:
		l.edit(games.Command{Action: games.Leave}) // the pointer is the inspector's now
	case Step:
		l.step(int(command.Value), goOn)
	case Seek:
		l.seek(int(command.Value), goOn)
	case Undo:
		l.travel(&l.history.past, &l.history.future)
	case Redo:
		l.travel(&l.history.future, &l.history.past)
	case Reset:
		l.ghost = ghost{}
		l.numbers.clear()
	case Dismiss:
		if !l.controls.Inspecting && !measuring && l.editor != nil && l.editor.Dismiss() {
			break
		}
		if !l.controls.Inspecting && !measuring {
			l.numbers.clear()
		}
		l.controls.Inspecting = l.inspector.dismiss()
	case ShowAxis:
		l.inspector.shownAxis = int(command.Value)
	default:
		if l.measure(command) {
			break
		}
		if !l.controls.Inspecting || !l.inspector.do(command, l.game.World()) {
			l.edit(command)
		}
		if l.controls.Inspecting && command.Action == games.Release { // it has told the game where the pointer is
			l.edit(games.Command{Action: games.Leave})
		}
	}
	if !l.controls.Inspecting {
		l.inspector.forget()
	}
}

// pass hands a command to the game. In the past, a command that means something starts a new
// future, and leaves the old one as a ghost. If it is a switch, the player's later moves are made
// again too, so that the switch is all that differs.
func (l *Lab) pass(command games.Command) {
	if isPassive(command) && (l.timeline.inPast() || len(l.echo) > 0) {
		return
	}
	if end, rewound := l.rewoundPastEdit(); rewound {
		l.history.remember(end)
		l.history.edited = 0
	}
	if l.timeline.inPast() {
		l.ghost = ghost{first: l.timeline.now, steps: l.timeline.branch()}
		l.echo = l.ghost.steps
		l.keepUpTo(l.timeline.now)
		l.timeline.do(l.game, games.Command{Action: games.Rewound})
	}
	if !isSwitch(command) {
		l.endEcho()
	}
	if game, undoable := l.game.(editable); undoable && game.Edits(command) && !continues(command) {
		l.history.remember(l.game.Save())
		l.history.edited = l.timeline.now + 1
	}
	level := levelOf(l.game)
	if l.timeline.do(l.game, command); levelOf(l.game) != level {
		l.history, l.ghost = history{}, ghost{}
	}
}

// isPassive reports whether a command only says where the pointer is.
func isPassive(command games.Command) bool {
	return command.Action == games.Point || command.Action == games.Leave || command.Action == games.Release
}

func isSwitch(command games.Command) bool {
	_, is := games.Configure(physics.DefaultConfig(), command)
	return is
}

func (l *Lab) endEcho() {
	if len(l.echo) > 0 {
		l.echo = nil
		l.timeline.do(l.game, games.Command{Action: games.LetGo})
	}
}

// Tick advances the game by one step. In the past, that is the step that it made the first time.
func (l *Lab) Tick() {
	if l.ended() {
		l.controls.Paused = true
		return
	}
	if len(l.echo) > 0 && !l.timeline.inPast() {
		for _, command := range l.echo[0].commands {
			if !isSwitch(command) {
				l.timeline.do(l.game, command)
			}
		}
		if len(l.echo) == 1 {
			l.endEcho()
		} else {
			l.echo = l.echo[1:]
		}
	}
	l.timeline.tick(l.game)
	l.record()
	l.ghost.compare(l.timeline.now, l.game.World())
}

func (l *Lab) step(count int, goOn func() bool) {
	if count < 0 {
		l.seek(l.timeline.now+count, goOn)
		return
	}
	l.inspector.forget()
	for ; count > 0 && goOn(); count-- {
		l.Tick()
	}
}

func (l *Lab) seek(tick int, goOn func() bool) {
	l.inspector.forget()
	l.hushed = true
	if l.timeline.seek(l.game, tick, goOn) != nil {
		l.restart()
	}
}

// Draw fills a frame.
func (l *Lab) Draw(f *Frame, palette *draw.Palette) {
	f.Reset(palette)
	l.game.Draw(&f.Frame)
	if l.hushed {
		f.Cues, l.hushed = f.Cues[:0], false
	}
	world := l.game.World()
	f.Controls, f.Config, f.Stats, f.Time = l.controls, world.Config(), world.Stats(), l.timeline.span()
	f.CanUndo, f.CanRedo = len(l.history.past) > 0, len(l.history.future) > 0
	f.Echoing, f.Finding, f.Search, f.Happened = len(l.echo) > 0, nil, Search{}, 0
	f.Front.Unplace()
	f.Back.Unplace()
	l.ghost.draw(&f.Frame, l.timeline.now)
	l.drawEditor(f)
	l.drawOverlays(f, world)
	if f.Front.Full() {
		f.Hint = "There is more to show than can be drawn, so some of it is left out."
	}
	l.drawNumbers(f, world)
	if l.controls.Inspecting {
		l.inspector.draw(f)
	}
	if mark := l.inspector.mark; mark != nil {
		f.Happened = l.timeline.tickOf(mark.From, mark.To)
	}
}
