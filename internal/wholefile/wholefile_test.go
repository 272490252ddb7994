package wholefile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func text(content string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return err
	}
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %.20q (%v), want %q", path, got, err, want)
	}
}

func TestAFailedWriteLeavesTheOldFileAndNoOther(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "heap.json")
	if err := Write(path, text("old")); err != nil {
		t.Fatal(err)
	}
	stopped := errors.New("stopped")
	err := Write(path, func(w io.Writer) error {
		err := text(strings.Repeat("new", 1e5))(w)
		wantContent(t, path, "old")
		return errors.Join(err, stopped)
	})
	if !errors.Is(err, stopped) {
		t.Errorf("got %v, want the writer's error", err)
	}
	wantContent(t, path, "old")
	if files, _ := os.ReadDir(folder); len(files) != 1 {
		t.Errorf("folder holds %v, want one file", files)
	}
}

func TestABadPathIsReportedBeforeTheWork(t *testing.T) {
	folder := t.TempDir()
	for _, path := range []string{folder, filepath.Join(folder, "missing", "heap.json")} {
		err := Write(path, func(io.Writer) error { t.Error("write was called"); return nil })
		if err == nil || !strings.HasPrefix(err.Error(), "cannot write "+path+": ") || strings.Contains(err.Error(), ".tmp") {
			t.Errorf("got %v, want an error that names %s", err, path)
		}
	}
}

func TestLinksAndPermissionsSurvive(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need privileges")
	}
	path, link := filepath.Join(t.TempDir(), "heap.json"), filepath.Join(t.TempDir(), "link")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Chmod(path, 0o662), os.Symlink(path, link), Write(link, text("new"))); err != nil {
		t.Fatal(err)
	}
	wantContent(t, path, "new")
	if info, err := os.Stat(path); err != nil || info.Mode() != fs.FileMode(0o662) {
		t.Errorf("got %v (%v), want mode 0662", info, err)
	}
}
