//go:build cgo

package app

import (
	"time"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/games/sandbox"
	"github.com/scree2d/scree/internal/lab"
	"github.com/scree2d/scree/ui"
)

// autosave carries the sandbox over a quit or a crash, to the next launch.
type autosave struct {
	sandbox *sandbox.Sandbox
	memory  *memory

	// keptEdits is the count of edits when the scene was last kept, at keptAt.
	keptEdits int
	keptAt    time.Time
	// settling says that the scene was kept just after an edit, and is due once more.
	settling, touched bool
	// resumed says that the last scene has just been opened. That is no edit: written again, it
	// would undo what another copy of the app has kept since.
	resumed bool
}

// resume opens the last launch's scene, if there is one.
func (a *autosave) resume() error {
	last := a.memory.scene.Load()
	if a.resumed = last != nil; !a.resumed {
		return nil
	}
	return a.sandbox.Open(last)
}

// keep has a copy written every few seconds, if the player has changed the scene in the sandbox's tab.
func (a *autosave) keep(tab *ui.Tab, now time.Time) {
	figures := games.Figures[sandbox.Figures](&tab.Frame.Frame)
	if a.resumed {
		a.keptEdits, a.resumed = figures.Edits, false
	}
	every := 5*time.Second + time.Duration(figures.Shapes)*time.Millisecond // a large scene takes a while to write
	edited := figures.Edits != a.keptEdits
	a.touched = a.touched || edited
	if (edited || a.settling) && now.Sub(a.keptAt) >= every {
		a.keptEdits, a.keptAt, a.settling = figures.Edits, now, edited
		tab.Runner.Call(func(*lab.Lab) { a.keepCopy() })
	}
}

// keepLast is for when the runner has stopped.
func (a *autosave) keepLast() {
	if a.touched {
		a.keepCopy()
	}
}

func (a *autosave) keepCopy() { a.memory.scene.Save(a.sandbox.Scene()) }
