//go:build cgo

package app

import (
	"errors"
	"reflect"
	"sync"
	"time"

	"github.com/scree2d/scree/app/internal/store"
	"github.com/scree2d/scree/games/depot"
	"github.com/scree2d/scree/games/sandbox"
	"github.com/scree2d/scree/ui"
)

// settings is what settings.json holds.
type settings struct {
	ui.Settings
	// Launched is set once the window has been open.
	Launched bool `json:"launched"`
}

// memory is what lasts from launch to launch. Its files are written in order, on a goroutine of
// their own, so that a slow disk holds up no frame.
type memory struct {
	folder store.Folder
	// usable is false if the user has no config folder.
	usable   bool
	settings kept[settings]
	records  kept[sandbox.Records]
	progress kept[depot.Progress]

	// troubles and tidings are what to tell the user once there is a window.
	troubles []error
	tidings  []string

	lastLook time.Time
	writes   chan func() error
	writer   sync.WaitGroup
	// failure is the writer's last.
	failure error
}

// kept is a file and what was last read from it or written to it.
type kept[T any] struct {
	file  store.File[T]
	value T
	// merge, if not nil, adds our value to the stored one, which another copy of the app may have bettered.
	merge func(stored *T, ours T)
}

func recall(folder store.Folder, folderErr error) *memory {
	m := &memory{
		folder: folder, usable: folderErr == nil, troubles: []error{folderErr}, writes: make(chan func() error, 16),
		settings: kept[settings]{file: store.File[settings]{Name: "settings.json", Version: 1}, value: settings{Settings: ui.Settings{Size: 100}}},
		records:  kept[sandbox.Records]{file: store.File[sandbox.Records]{Name: "records.json", Version: 1}, merge: (*sandbox.Records).Merge},
		progress: kept[depot.Progress]{file: store.File[depot.Progress]{Name: "depot.json", Version: 1}, merge: mergeProgress},
	}
	m.settings.load(m)
	m.records.load(m)
	m.progress.load(m)
	return m
}

func mergeProgress(into *depot.Progress, more depot.Progress) {
	if into.Best == nil {
		into.Best = map[string]int{}
	}
	for level, score := range more.Best {
		into.Best[level] = max(into.Best[level], score)
	}
}

func (k *kept[T]) load(m *memory) {
	if m.usable {
		var err error
		k.value, err = k.file.Load(m.folder, k.value)
		m.troubles = append(m.troubles, err)
	}
}

// keep has a value written, if it differs from the last. The caller must not change it afterwards.
func (k *kept[T]) keep(m *memory, value T) {
	if reflect.DeepEqual(value, k.value) {
		return
	}
	k.value = value
	m.write(func() error {
		var none T
		stored, err := k.file.Load(m.folder, none) // also sets aside what a newer Scree has written
		if errors.Is(err, store.ErrInTheWay) {
			return err
		}
		if k.merge == nil {
			stored = value
		} else {
			k.merge(&stored, value)
		}
		return errors.Join(err, k.file.Save(m.folder, stored))
	})
}

// write queues a write. It may be called from any goroutine.
func (m *memory) write(write func() error) {
	if m.usable {
		m.writes <- write
	}
}

// report shows what happened before there was a window, and starts the writer.
func (m *memory) report(warn func(error), tell func(string)) {
	for _, trouble := range m.troubles {
		warn(trouble)
	}
	for _, tiding := range m.tidings {
		tell(tiding)
	}
	m.writer.Go(func() {
		told := map[string]bool{}
		for write := range m.writes {
			if m.failure = write(); m.failure != nil && !told[m.failure.Error()] {
				told[m.failure.Error()] = true
				warn(m.failure)
			}
		}
	})
}

// due reports whether it is time to look for changes again.
func (m *memory) due(now time.Time) bool {
	const every = 2 * time.Second
	if now.Sub(m.lastLook) < every {
		return false
	}
	m.lastLook = now
	return true
}

// close waits for the writes, and returns the last one's error.
func (m *memory) close() error {
	close(m.writes)
	m.writer.Wait()
	return m.failure
}
