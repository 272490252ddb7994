//go:build cgo

package app

import (
	"fmt"
	"path/filepath"
	"sync"
	"time"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/games/depot"
	"github.com/scree2d/scree/games/sandbox"
	"github.com/scree2d/scree/internal/lab"
	"github.com/scree2d/scree/physics/scene"
	"github.com/scree2d/scree/ui"
)

// scenes opens and saves the sandbox's scenes. Once the window is open, it touches the sandbox only
// on the runner's goroutine, and files only on others.
type scenes struct {
	sandbox *sandbox.Sandbox
	seed    uint64
	memory  *memory
	ui      *ui.UI
	tab     *ui.Tab

	// loading delivers the file that is being read, if one is.
	loading chan *scene.Scene
	saving  sync.WaitGroup
	// keptEdits is the count of edits when the scene was last kept, at keptAt.
	keptEdits int
	keptAt    time.Time
	// settling says that the scene was kept just after an edit, and is due once more.
	settling, touched bool
	// resumed says that the last scene has just been opened. That is no edit: written again, it
	// would undo what another copy of the app has kept since.
	resumed bool
}

// openFirst opens the scene that was asked for or else, unless a seed was, the last launch's.
func (s *scenes) openFirst(options windowOptions) error {
	if options.Scene != "" {
		opened, err := loadScene(options.Scene)
		if err != nil {
			return err
		}
		return s.sandbox.Open(opened)
	}
	if options.Seed != nil {
		return nil
	}
	last := s.memory.scene.Load()
	if last == nil {
		return nil
	}
	if !options.Depot {
		s.memory.tidings = append(s.memory.tidings, "This is the box as you left it. N starts a new one.")
	}
	s.resumed = true
	return s.sandbox.Open(last)
}

// loadScene reads a file for the sandbox, which would drop a level's rules.
func loadScene(path string) (*scene.Scene, error) {
	opened, err := scene.Load(path, depot.Section)
	if err == nil && opened.Sections != nil {
		return nil, fmt.Errorf("%s is %w", path, errLevel)
	}
	return opened, err
}

// Open reads a scene file, and then puts it in the sandbox.
func (s *scenes) Open(path string) {
	loaded := make(chan *scene.Scene, 1)
	s.loading = loaded
	go func() {
		defer close(loaded)
		opened, err := loadScene(path)
		if s.ui.Warn(err); err == nil {
			s.ui.Tell("Opened " + filepath.Base(path))
			loaded <- opened
		}
	}()
}

// OpenExhibit puts a built-in scene in the sandbox.
func (s *scenes) OpenExhibit(exhibit sandbox.Exhibit) {
	s.replace(func() error { return s.sandbox.Open(exhibit.Scene()) })
}

// Renew goes back to the first heap.
func (s *scenes) Renew() { s.replace(func() error { return s.sandbox.Renew(s.seed) }) }

func (s *scenes) replace(change func() error) {
	s.tab.FitView()
	s.tab.Runner.Call(func(l *lab.Lab) { s.ui.Warn(l.Replace(change)) })
}

// Save writes the sandbox to a scene file.
func (s *scenes) Save(path string) {
	s.tab.Runner.Call(func(*lab.Lab) {
		saved := s.sandbox.Scene()
		s.saving.Go(func() {
			err := saved.Save(path)
			if s.memory.warn(err); err == nil {
				s.ui.Tell("Saved " + path)
			}
		})
	})
}

// keep opens a file that has been read. And every few seconds, if the player has changed the
// scene, it keeps a copy for the next launch.
func (s *scenes) keep(now time.Time) {
	select {
	case opened := <-s.loading:
		if s.loading = nil; opened != nil {
			s.replace(func() error { return s.sandbox.Open(opened) })
		}
	default:
	}
	figures := games.Figures[sandbox.Figures](&s.tab.Frame.Frame)
	edits := figures.Edits
	if s.resumed {
		s.keptEdits, s.resumed = edits, false
	}
	every := 5*time.Second + time.Duration(figures.Shapes)*time.Millisecond // a large scene takes a while to write
	edited := edits != s.keptEdits
	s.touched = s.touched || edited
	if (edited || s.settling) && now.Sub(s.keptAt) >= every {
		s.keptEdits, s.keptAt, s.settling = edits, now, edited
		s.tab.Runner.Call(func(*lab.Lab) { s.keepCopy() })
	}
}

// keepLast finishes the saving, once the window has closed and the runner has stopped.
func (s *scenes) keepLast() {
	s.memory.windowClosed()
	s.saving.Wait()
	if s.touched {
		s.keepCopy()
	}
}

func (s *scenes) keepCopy() { s.memory.scene.Save(s.sandbox.Scene()) }
