package wholefile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/scree2d/scree/internal/child"
)

var long = strings.Repeat("new", 1e5)

// oldFile returns the path of a file that anyone may write, alone in its folder.
func oldFile(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "heap.json")
	if err := errors.Join(Write(path, text("old")), os.Chmod(path, 0o666)); err != nil {
		t.Fatal(err)
	}
	return path
}

func wantFiles(t *testing.T, path string, want int) {
	t.Helper()
	wantContent(t, path, "old")
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != want {
		t.Errorf("the folder holds %v, want %d files", files, want)
	}
}

func TestAKillInMidWrite(t *testing.T) {
	if path, isChild := child.Argument(); isChild {
		t.Fatal(Write(path, func(w io.Writer) error {
			fmt.Println(text(long)(w))
			time.Sleep(time.Minute)
			return nil
		}))
	}
	path := oldFile(t)
	writer := child.Start(t, path)
	if line := writer.Line(); line != "<nil>" || writer.Process.Kill() != nil {
		t.Fatal(line)
	}
	writer.Finish()
	wantFiles(t, path, 2)
	Sweep(filepath.Dir(path))
	wantFiles(t, path, 1)
}

func TestAFullDisk(t *testing.T) {
	if _, isChild := child.Argument(); !isChild {
		child.Run(t, "")
		return
	}
	path := oldFile(t)
	defer child.FillDisk(t, 10)()
	for _, content := range []string{long, long[:20]} { // the second one fails only as it is flushed
		if err := Write(path, text(content)); !errors.Is(err, syscall.EFBIG) || !strings.Contains(err.Error(), path) {
			t.Errorf("got %v", err)
		}
		wantFiles(t, path, 1)
	}
}

func TestAReadOnlyFolder(t *testing.T) {
	if _, isChild := child.Argument(); !isChild {
		child.Run(t, "")
		return
	}
	defer child.MakeReadOnly(t, filepath.Dir(oldFile(t)))()
	for _, name := range []string{"heap.json", "new.json"} {
		if err := Write(name, text("new")); !errors.Is(err, fs.ErrPermission) || !strings.Contains(err.Error(), name) {
			t.Errorf("got %v", err)
		}
	}
	wantFiles(t, "heap.json", 1)
}
