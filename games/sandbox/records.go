package sandbox

import (
	"slices"

	"github.com/scree2d/scree/games"
)

// Record is the most shapes that the device has carried at the full rate, in one setting.
type Record struct {
	games.Setting
	Shapes int `json:"shapes"`
}

// Records holds a Record for each setting that has one.
type Records []Record

// Of returns a setting's record, or 0.
func (r Records) Of(setting games.Setting) int {
	for _, record := range r {
		if record.Setting == setting {
			return record.Shapes
		}
	}
	return 0
}

// Merge takes in those of other records that are better.
func (r *Records) Merge(others Records) {
	for _, record := range others {
		r.note(record.Setting, record.Shapes)
	}
}

func (r *Records) note(setting games.Setting, shapes int) {
	if shapes > r.Of(setting) {
		*r = append(slices.DeleteFunc(*r, func(old Record) bool { return old.Setting == setting }), Record{setting, shapes})
	}
}
