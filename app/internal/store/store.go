// Package store keeps what the app remembers between launches. A file is written whole or not at
// all, and one that can't be understood is set aside, never overwritten.
package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/scree2d/scree/internal/wholefile"
)

// Folder is where the files are.
type Folder string

// UserFolder returns Scree's place in the user's config folder. It need not exist yet.
func UserFolder() (Folder, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("nothing will be remembered: %w", err)
	}
	return Folder(filepath.Join(config, "scree")), nil
}

// Path returns the path of a file in the folder.
func (f Folder) Path(name string) string { return filepath.Join(string(f), name) }

// Write writes a file in the folder, whole or not at all.
func (f Folder) Write(name string, write func(io.Writer) error) error {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return err
	}
	return wholefile.Write(f.Path(name), write)
}

// ErrInTheWay marks a file that is still in its place, and so must not be saved over.
var ErrInTheWay = errors.New("nor set aside")

// SetAside renames a file that can't be used, and returns an error that says why and where it is.
func (f Folder) SetAside(name string, cause error) error {
	aside := f.Path(name + ".kept-" + time.Now().Format("20060102-150405.000"))
	if err := os.Rename(f.Path(name), aside); err != nil {
		return fmt.Errorf("%s can't be used (%w), %w: %w", f.Path(name), cause, ErrInTheWay, errors.Unwrap(err))
	}
	return fmt.Errorf("%s can't be used (%w); it is kept as %s", name, cause, aside)
}

// File is a JSON file that holds a T, and the version of its format.
type File[T any] struct {
	Name    string
	Version int
}

type envelope[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

// Load returns what the file holds, on top of the defaults. If there is no file it returns the
// defaults, and likewise, with an error to show, if the file is damaged or of another version.
// The defaults must hold no map or slice.
func (f File[T]) Load(folder Folder, defaults T) (T, error) {
	text, err := os.ReadFile(folder.Path(f.Name))
	if errors.Is(err, fs.ErrNotExist) {
		return defaults, nil
	}
	value := defaults
	if err == nil {
		err = f.decode(text, &value)
	}
	if err != nil {
		return defaults, folder.SetAside(f.Name, err)
	}
	return value, nil
}

func (f File[T]) decode(text []byte, value *T) error {
	var stored envelope[json.RawMessage]
	if err := json.Unmarshal(bytes.TrimPrefix(text, []byte("\ufeff")), &stored); err != nil {
		return err
	}
	if stored.Version != f.Version {
		return fmt.Errorf("it has version %d, and this Scree reads version %d", stored.Version, f.Version)
	}
	return json.Unmarshal(stored.Data, value)
}

// Save replaces the file.
func (f File[T]) Save(folder Folder, value T) error {
	return folder.Write(f.Name, func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(envelope[T]{f.Version, value})
	})
}
