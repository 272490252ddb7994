package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

type pet struct {
	Name string `json:"name"`
	Legs int    `json:"legs"`
}

var (
	file     = File[pet]{Name: "pet.json", Version: 2}
	defaults = pet{Legs: 4}
)

func TestSaveAndLoad(t *testing.T) {
	folder := Folder(filepath.Join(t.TempDir(), "not yet"))
	if got, err := file.Load(folder, defaults); got != defaults || err != nil {
		t.Errorf("without a file: %v, %v", got, err)
	}
	want := pet{"Zoë", 2}
	if err := file.Save(folder, want); err != nil {
		t.Fatal(err)
	}
	if got, err := file.Load(folder, defaults); got != want || err != nil {
		t.Errorf("after saving: %v, %v", got, err)
	}
}

func TestLoad(t *testing.T) {
	for text, trouble := range map[string]string{
		"\ufeff{\"data\": {\"name\": \"Rex\"},\r\n\"version\": 2}\r\n": "",
		`{"version": 3, "data": {"name": "Rex"}}`:                      "version 3",
		`{"version": 2, "data": {"name": "Rex", "legs": "many"}}`:      "legs",
		`{"version": 2, "da`: "unexpected end",
		``:                   "unexpected end",
	} {
		folder := Folder(t.TempDir())
		if err := os.WriteFile(folder.Path(file.Name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		got, err := file.Load(folder, defaults)
		if trouble == "" {
			if got != (pet{"Rex", 4}) || err != nil {
				t.Errorf("%q: %v, %v", text, got, err)
			}
			continue
		}
		kept, _ := filepath.Glob(folder.Path("*"))
		content, _ := os.ReadFile(kept[0])
		if got != defaults || err == nil || !strings.Contains(err.Error(), trouble) || !strings.HasSuffix(err.Error(), kept[0]) || string(content) != text {
			t.Errorf("%q: %v, %v; kept as %v", text, got, err, kept)
		}
	}
}
