package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

type pet struct {
	Name string `json:"name"`
	Legs int    `json:"legs"`
}

var defaults = pet{Legs: 4}

// session is one launch with one file. Its warnings are complete once the store is closed.
type session struct {
	*Store
	*File[pet]
	warnings error
}

func launch(folder string, merge func(*pet, pet)) *session {
	store := New(folder)
	s := &session{Store: store, File: NewFile(store, "pet.json", JSON(2, defaults, merge))}
	s.Start(func(err error) { s.warnings = errors.Join(s.warnings, err) })
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func stored(t *testing.T, folder string) pet {
	t.Helper()
	s := launch(folder, nil)
	value := s.Load()
	must(t, errors.Join(s.Close(), s.warnings))
	return value
}

func save(t *testing.T, folder string, value pet) {
	t.Helper()
	s := launch(folder, nil)
	s.Save(value)
	must(t, errors.Join(s.Close(), s.warnings))
}

func TestSaveAndLoad(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "not yet")
	if got := stored(t, folder); got != defaults {
		t.Errorf("without a file: %v", got)
	}
	save(t, folder, pet{"Zoë", 2})
	if got := stored(t, folder); got != (pet{"Zoë", 2}) {
		t.Errorf("after saving: %v", got)
	}
}

func TestWithoutAFolderNothingIsWritten(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "", pet{"Rex", 3})
	if files, _ := os.ReadDir("."); len(files) != 0 || stored(t, "") != defaults {
		t.Errorf("the working directory holds %v", files)
	}
}

func wantKept(t *testing.T, s *session, text, trouble string) {
	t.Helper()
	must(t, s.Close())
	kept, _ := filepath.Glob(s.path() + ".kept-*")
	if len(kept) != 1 || s.warnings == nil {
		t.Fatalf("%q is kept as %v, and the user was told: %v", text, kept, s.warnings)
	}
	content, _ := os.ReadFile(kept[0])
	if told := s.warnings.Error(); string(content) != text || !strings.Contains(told, trouble) || !strings.HasSuffix(told, kept[0]) {
		t.Errorf("%q is kept as %q, and the user was told: %s", text, content, told)
	}
}

func TestAFileAsAnEditorSavesIt(t *testing.T) {
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, "pet.json"), []byte("\ufeff{\"data\": {\"name\": \"Rex\"},\r\n\"version\": 2.0}\r\n"), 0o600))
	if got := stored(t, folder); got != (pet{"Rex", 4}) {
		t.Errorf("got %v", got)
	}
}

func TestAFileThatCannotBeUsedIsSetAside(t *testing.T) {
	for text, trouble := range map[string]string{
		`{"wings": 2, "version": 3}`:                              "1:25: version is 3",
		`{"version": 2, "data": {"name": "Rex", "legs": "many"}}`: `1:48: legs is "many"`,
		`{"version": 2, "data": {"leg": 3}}`:                      `1:25: data has the unknown key "leg", want one of "name", "legs"`,
		`{"version": 2, "data": null}`:                            "data is null",
		`{"data": {}}`:                                            `lacks the key "version"`,
		`{"version": 2, "da`:                                      "ends too soon",
		"\x00\x00\x00":                                            "invalid character",
		``:                                                        "is empty",
	} {
		s := launch(t.TempDir(), nil)
		must(t, os.WriteFile(s.path(), []byte(text), 0o600))
		if got := s.Load(); got != defaults {
			t.Errorf("%q: got %v", text, got)
		}
		wantKept(t, s, text, trouble)
	}
}

func TestWhatANewerCopyWritesMeanwhileIsSetAside(t *testing.T) {
	const newer = `{"version": 99}`
	s := launch(t.TempDir(), nil)
	must(t, s.replace(pet{"Rex", 4}))
	must(t, os.WriteFile(s.path(), []byte(newer), 0o600))
	s.Save(pet{"Rex", 3})
	wantKept(t, s, newer, "version is 99")
}

// A launch that gets no window could not tell the user where a file went.
func TestNothingIsSetAsideBeforeTheStart(t *testing.T) {
	file := NewFile(New(t.TempDir()), "pet.json", JSON(2, defaults, nil))
	must(t, os.WriteFile(file.path(), nil, 0o600))
	file.Load()
	_, err := os.Stat(file.path())
	must(t, err)
}
