package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/scree2d/scree/internal/child"
)

// Each write adds a leg, so one that comes between another copy's reading and writing is missed.
func TestCopiesThatWriteAtOnceLoseNothing(t *testing.T) {
	const copies, writes = 3, 20
	if folder, isChild := child.Argument(); isChild {
		for range writes {
			s := launch(folder, func(stored *pet, ours pet) { stored.Legs += ours.Legs })
			s.Save(pet{Legs: 1})
			must(t, errors.Join(s.Close(), s.warnings))
		}
		return
	}
	folder := t.TempDir()
	var children []*child.Process
	for range copies {
		children = append(children, child.Start(t, folder))
	}
	for _, each := range children {
		if status, output := each.Finish(); status != 0 {
			t.Error(output)
		}
	}
	if got, want := stored(t, folder).Legs, defaults.Legs+copies*writes; got != want {
		t.Errorf("%d legs, want %d", got, want)
	}
}

func TestAKillInMidWriteLeavesNeitherLockNorDraft(t *testing.T) {
	if folder, isChild := child.Argument(); isChild {
		s := launch(folder, nil)
		s.format.Write = func(_ pet, w io.Writer) error {
			fmt.Fprint(w, strings.Repeat(" ", 1e5))
			fmt.Println("writing")
			time.Sleep(time.Minute)
			return nil
		}
		s.Save(pet{})
		t.Fatal(s.Close())
	}
	folder := t.TempDir()
	save(t, folder, pet{"Rex", 4})
	writer := child.Start(t, folder)
	if line := writer.Line(); line != "writing" || writer.Process.Kill() != nil {
		t.Fatal(line)
	}
	writer.Finish()
	if got := stored(t, folder); got.Name != "Rex" {
		t.Errorf("got %v", got)
	}
	save(t, folder, pet{"Zoë", 2})
	if files, _ := os.ReadDir(folder); len(files) != 2 {
		t.Errorf("the folder holds %v, want the lock and the file", files)
	}
}

func TestWhatAFullDiskRefusedIsWrittenOnceThereIsRoom(t *testing.T) {
	if _, isChild := child.Argument(); !isChild {
		child.Run(t, "")
		return
	}
	folder, warnings := t.TempDir(), make(chan error)
	save(t, folder, pet{"Rex", 4})
	store := New(folder)
	store.Start(func(err error) { warnings <- err })
	free := child.FillDisk(t, 10)
	NewFile(store, "pet.json", JSON(2, defaults, nil)).Save(pet{"Zoë", 2})
	if err := <-warnings; !errors.Is(err, syscall.EFBIG) || stored(t, folder).Name != "Rex" {
		t.Errorf("told %v, and the file holds %v", err, stored(t, folder))
	}
	free()
	must(t, store.Close())
	if got := stored(t, folder); got.Name != "Zoë" {
		t.Errorf("in the end the file holds %v", got)
	}
}

func TestAReadOnlyFolderIsReadAndReported(t *testing.T) {
	if _, isChild := child.Argument(); !isChild {
		child.Run(t, "")
		return
	}
	syscall.Umask(0o022) // whoever we become may read the file
	folder := t.TempDir()
	save(t, folder, pet{"Rex", 4})
	defer child.MakeReadOnly(t, folder)()
	s := launch(".", nil)
	s.Save(pet{"Zoë", 2})
	if err := s.Close(); !errors.Is(err, fs.ErrPermission) || !errors.Is(s.warnings, fs.ErrPermission) || stored(t, ".").Name != "Rex" {
		t.Errorf("closing gave %v, and the user was told: %v", err, s.warnings)
	}
}
