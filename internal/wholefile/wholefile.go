// Package wholefile writes files whole or not at all.
package wholefile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Write replaces the file at path with what write writes. If anything fails, or the program is
// killed, the file stays as it was. A path that cannot be written is reported before write is
// called, and an error of write's own is returned as it is.
//
// A symbolic link is followed and a file keeps its permissions. A device or a pipe, which cannot be
// replaced, is written to directly.
func Write(path string, write func(io.Writer) error) error {
	d, err := open(path)
	if err != nil {
		return describe(path, err)
	}
	defer d.discard()

	buffered := bufio.NewWriter(d)
	if err := write(buffered); err != nil {
		return err
	}
	if err := buffered.Flush(); err != nil {
		return err
	}
	return describe(path, d.commit())
}

// draftNames is the pattern of the files that are being written.
const draftNames = ".scree-*.tmp"

// Sweep removes what killed programs left half written in a folder. No Write may be under way there.
func Sweep(folder string) {
	names, _ := fs.Glob(os.DirFS(folder), draftNames) // only a bad pattern is an error
	for _, name := range names {
		_ = os.Remove(filepath.Join(folder, name)) // one that stays does no harm
	}
}

// draft is a file that takes its target's place once it is complete.
type draft struct {
	file *os.File
	// path is the name that the user gave, and target the file behind it: none for a device.
	path, target string
}

func open(path string) (*draft, error) {
	old, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return beside(path, path, 0o666)
	}
	if err != nil {
		return nil, err
	}
	// Opening it also refuses a folder or a read-only file, which a rename would not.
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	if !old.Mode().IsRegular() {
		return &draft{file: file, path: path}, nil
	}
	if err := file.Close(); err != nil {
		return nil, err
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	d, err := beside(path, target, old.Mode().Perm())
	if err == nil {
		_ = d.file.Chmod(old.Mode().Perm()) // undoes the umask, on disks that have permissions
	}
	return d, err
}

// beside starts a draft in the target's folder, since only a rename within one disk is atomic.
func beside(path, target string, mode fs.FileMode) (*draft, error) {
	name := filepath.Join(filepath.Dir(target), strings.Replace(draftNames, "*", rand.Text(), 1))
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	return &draft{file, path, target}, err
}

func (d *draft) Write(data []byte) (int, error) {
	n, err := d.file.Write(data)
	return n, describe(d.path, err)
}

func (d *draft) commit() error {
	if d.target == "" {
		return d.file.Close()
	}
	if err := d.file.Sync(); err != nil {
		return err
	}
	if err := d.file.Close(); err != nil {
		return err
	}
	return os.Rename(d.file.Name(), d.target)
}

// discard clears up after a failure. After a commit it finds nothing to do.
func (d *draft) discard() {
	_ = d.file.Close()
	if d.target != "" {
		_ = os.Remove(d.file.Name())
	}
}

// describe names the user's file in an error, in place of the draft.
func describe(path string, err error) error {
	if err == nil {
		return nil
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
