//go:build cgo

package app

import (
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/scree2d/scree/app/internal/store"
	"github.com/scree2d/scree/games/depot"
)

const (
	// A level's name is the time at which it was given, in a form that sorts.
	levelName    = "level-20060102-150405.000.json"
	levelPattern = "level-*.json"
	// removedPrefix goes before the name of one that was removed.
	removedPrefix = "removed-"
)

// ownLevels are those that the user has made, each a level file in the store. Any goroutine may use them.
type ownLevels struct {
	store *store.Store

	mutex         sync.Mutex
	kept, removed []*depot.Level
	files         map[string]*store.File[*depot.Level]
	// named is the time in the last new name.
	named time.Time
}

func loadOwnLevels(s *store.Store) *ownLevels {
	o := &ownLevels{store: s, files: map[string]*store.File[*depot.Level]{}}
	load := func(pattern string) (levels []*depot.Level) {
		for _, name := range s.Names(pattern) {
			if level := o.file(name).Load(); level != nil {
				levels = append(levels, level.Named(name))
			}
		}
		return levels
	}
	o.kept, o.removed = load(levelPattern), load(removedPrefix+levelPattern)
	return o
}

func (o *ownLevels) file(name string) *store.File[*depot.Level] {
	if o.files[name] == nil {
		o.files[name] = store.NewFile(o.store, name, store.Format[*depot.Level]{Read: depot.ReadLevel, Write: (*depot.Level).Write, Spare: o.spare})
	}
	return o.files[name]
}

// spare makes a level of its own of what another copy of the app has stored under a name of ours.
func (o *ownLevels) spare(theirs *depot.Level, _ time.Time) string {
	if theirs == nil {
		return ""
	}
	return o.Adopt(theirs).Name()
}

// latest returns the level that was changed last, or nil if there is none.
func (o *ownLevels) latest() *depot.Level {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if len(o.kept) == 0 {
		return nil
	}
	return slices.MaxFunc(o.kept, func(a, b *depot.Level) int { return o.file(a.Name()).Modified().Compare(o.file(b.Name()).Modified()) })
}

// List returns the levels, and those that were removed.
func (o *ownLevels) List() (kept, removed []*depot.Level) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.kept, o.removed
}

// Adopt gives a level a new name.
func (o *ownLevels) Adopt(level *depot.Level) *depot.Level {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.named = slices.MaxFunc([]time.Time{time.Now(), o.named.Add(time.Millisecond)}, time.Time.Compare)
	return level.Named(o.named.UTC().Format(levelName))
}

func withLevel(levels []*depot.Level, level *depot.Level) []*depot.Level {
	levels = append(withoutLevel(levels, level), level)
	slices.SortFunc(levels, func(a, b *depot.Level) int { return strings.Compare(a.Name(), b.Name()) })
	return levels
}

func withoutLevel(levels []*depot.Level, level *depot.Level) []*depot.Level {
	return slices.DeleteFunc(slices.Clone(levels), func(other *depot.Level) bool { return other.Name() == level.Name() })
}

// keep has a level written under its name.
func (o *ownLevels) keep(level *depot.Level) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.kept = withLevel(o.kept, level)
	o.file(level.Name()).Save(level)
}

// Remove takes a level off the list. Its file stays, under another name.
func (o *ownLevels) Remove(level *depot.Level) {
	o.move(level, level.Named(removedPrefix+level.Name()), &o.kept, &o.removed)
}

// BringBack undoes Remove. The new name keeps it clear of a removal that is yet to be written.
func (o *ownLevels) BringBack(level *depot.Level) { o.move(level, o.Adopt(level), &o.removed, &o.kept) }

func (o *ownLevels) move(old, renamed *depot.Level, from, to *[]*depot.Level) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	*from, *to = withoutLevel(*from, old), withLevel(*to, renamed)
	o.file(old.Name()).MoveTo(o.file(renamed.Name()), old)
}
