//go:build cgo

package app

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/scree2d/scree/app/internal/store"
	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/games/depot"
	"github.com/scree2d/scree/games/sandbox"
	"github.com/scree2d/scree/physics"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wake starts a memory and its scenes, as a launch does. Its warnings are complete once it is closed.
func wake(t *testing.T, folder string, options windowOptions) (m *memory, s *scenes, warnings *error) {
	t.Helper()
	box, err := sandbox.New(1)
	must(t, err)
	m, warnings = recall(store.Folder(folder), nil), new(error)
	s = &scenes{sandbox: box, memory: m}
	must(t, s.openFirst(options))
	m.report(func(err error) { *warnings = errors.Join(*warnings, err) }, func(string) {})
	return m, s, warnings
}

// The files in testdata/remembered-1 were written by Scree, in version 1 of each format.
func TestFilesOfVersion1StillOpen(t *testing.T) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS(filepath.Join("testdata", "remembered-1"))))
	m, s, warnings := wake(t, folder, windowOptions{})
	must(t, errors.Join(m.close(), *warnings))
	settings, record := m.settings.value, m.records.value.Of(games.Setting{Rule: physics.SATSweep})
	if !settings.Muted || !settings.Launched || settings.Size != 100 || !strings.Contains(settings.Layout, "[Docking]") ||
		record != 114 || m.progress.value.Best["classic"] == 0 || len(s.sandbox.Scene().Bodies) != 10 {
		t.Errorf("got %+v, %v, %v and %d bodies", settings, m.records.value, m.progress.value, len(s.sandbox.Scene().Bodies))
	}
}

func TestTwoCopiesKeepEachOthersBests(t *testing.T) {
	folder, grid, turning := t.TempDir(), games.Setting{}, games.Setting{Turning: true}
	first, _, _ := wake(t, folder, windowOptions{})
	second, _, _ := wake(t, folder, windowOptions{})
	first.records.keep(first, sandbox.Records{{Setting: grid, Shapes: 900}})
	first.progress.keep(first, depot.Progress{Best: map[string]int{"a": 30, "b": 5}})
	must(t, first.close())
	second.records.keep(second, sandbox.Records{{Setting: grid, Shapes: 200}, {Setting: turning, Shapes: 70}})
	second.progress.keep(second, depot.Progress{Best: map[string]int{"b": 9}})
	must(t, second.close())

	m := recall(store.Folder(folder), nil)
	if best := m.progress.value.Best; m.records.value.Of(grid) != 900 || m.records.value.Of(turning) != 70 || best["a"] != 30 || best["b"] != 9 {
		t.Errorf("what is left is %v and %v", m.records.value, best)
	}
}

func TestANewerFileIsNeverWrittenOver(t *testing.T) {
	const newer = `{"version": 99}`
	folder, names := t.TempDir(), []string{"settings.json", lastScene}
	m, s, warnings := wake(t, folder, windowOptions{Seed: new(uint64(1))})
	for _, name := range names { // a newer Scree writes them while this one runs
		must(t, os.WriteFile(filepath.Join(folder, name), []byte(newer), 0o600))
	}
	m.settings.keep(m, settings{Launched: true})
	s.keepCopy()
	if err := m.close(); err == nil {
		t.Error("the last write reports nothing")
	}
	for _, name := range names {
		kept, _ := filepath.Glob(filepath.Join(folder, name+".kept-*"))
		if len(kept) != 1 {
			t.Fatalf("%s is kept as %v", name, kept)
		}
		if text, _ := os.ReadFile(kept[0]); string(text) != newer || !strings.Contains((*warnings).Error(), kept[0]) {
			t.Errorf("%s holds %q, and the user was told: %v", kept[0], text, *warnings)
		}
	}
}

func TestAFolderThatCannotBeWrittenIsReported(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "scree")
	m, _, warnings := wake(t, folder, windowOptions{})
	must(t, os.Symlink("nowhere", folder)) // unlike permissions, this stops root too
	m.settings.keep(m, settings{Launched: true})
	if err := m.close(); err == nil || *warnings == nil || !strings.Contains(err.Error(), folder) {
		t.Errorf("closing gave %v, and the warnings are %v", err, *warnings)
	}
}
