//go:build cgo

package app

import (
	"errors"
	"hash/crc32"
	"io"

	"github.com/scree2d/scree/app/internal/store"
	"github.com/scree2d/scree/ui"
)

// settings is what settings.json holds.
type settings struct {
	ui.Settings
	// Launched is set once the window has been open.
	Launched bool `json:"launched"`
	// LayoutSum vouches for the layout, since Dear ImGui crashes on one that it did not write. It
	// is set only in the file.
	LayoutSum uint32 `json:"layout_sum"`
}

func settingsFormat() store.Format[settings] {
	format := store.JSON(1, settings{Settings: ui.Settings{Size: 100}}, nil)
	write := format.Write
	format.Write = func(s settings, w io.Writer) error {
		s.LayoutSum = crc32.ChecksumIEEE([]byte(s.Layout))
		return write(s, w)
	}
	return format
}

// Check has the reader refuse a layout that is not as it was written.
func (s *settings) Check() error {
	if s.Layout != "" && s.LayoutSum != crc32.ChecksumIEEE([]byte(s.Layout)) {
		return errors.New(`"layout" does not match its "layout_sum": it is damaged, or was edited`)
	}
	s.LayoutSum = 0
	return nil
}
