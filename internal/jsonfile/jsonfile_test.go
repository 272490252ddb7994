package jsonfile

import (
	"encoding/json"
	"errors"
	"net/netip"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

type sample struct {
	Name   string       `json:"name"`
	On     bool         `json:"on,omitzero"`
	Share  *float64     `json:"share,omitzero" range:"0 1"`
	Bits   uint32       `json:"bits,omitzero"`
	Points [][2]float64 `json:"points,omitzero"`
	Text   *netip.Addr  `json:"text,omitzero"`
	Inner  *sample      `json:"inner,omitzero"`
	extras
}

type extras struct {
	Few    []int          `json:"few,omitzero" most:"2"`
	Scores map[string]int `json:"scores,omitzero"`
}

func (s *sample) Check() error {
	if s.Name == "" {
		return errors.New("name is empty")
	}
	return nil
}

func read(text string) (s sample, err error) {
	root, err := Read(strings.NewReader(text), "a.json")
	if err != nil {
		return s, err
	}
	return s, root.Decode("the file", &s)
}

const clean = `{
  "name": "Käse \"]}\\ \u00e9", "on": true, "share": 0, "bits": 4294967295.0,
  "points": [[1, -2.5e3], [ 0.1 ,0 ]], "inner": {"name":"x","points":[]}, "few": [1,2], "scores": {"%s": 3}
}`

func TestFilesAsEditorsSaveThem(t *testing.T) {
	want := sample{
		Name: `Käse "]}\ é`, On: true, Share: new(0.0), Bits: 1<<32 - 1,
		Points: [][2]float64{{1, -2500}, {0.1, 0}}, Inner: &sample{Name: "x", Points: [][2]float64{}},
		extras: extras{Few: []int{1, 2}, Scores: map[string]int{"%s": 3}},
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, text := range []string{clean, "\ufeff" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), "\n\t" + clean + "\n\n", wide} {
		got, err := read(text)
		if diff := cmp.Diff(want, got, cmp.AllowUnexported(sample{})); err != nil || diff != "" {
			t.Errorf("%q: %v\n%s", text, err, diff)
		}
	}
}

func TestErrorsGiveThePlaceAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                                  `1:1: the file is empty`,
		`{"name": "a"`:                         `1:13: the file ends too soon`,
		`{"name": 1.`:                          `1:12: the file ends too soon`,
		"{\r\n  // note\r\n}":                  `2:3: JSON allows no comments`,
		"{\"name\": \"é\",\n}":                 `1:13: JSON allows no comma before }`,
		`{“name”: 1}`:                          `1:2: invalid character '“' (U+201C)`,
		"{\"name\": \"K\xe4se\"}":              `1:12: the text is not UTF-8; save the file in that encoding`,
		`{"name": "a"} {}`:                     `1:15: invalid character '{' after top-level value`,
		`{"share": NaN}`:                       `1:11: JSON does not know NaN; it has finite numbers, true, false, and text in double quotes`,
		`{'name': 1}`:                          `1:2: JSON does not know 'name'; it has finite numbers, true, false, and text in double quotes`,
		`[1]`:                                  `1:1: the file is [1], want an object in { }`,
		`7`:                                    `1:1: the file is 7, want an object in { }`,
		`{}`:                                   `1:1: the file lacks the key "name"`,
		"\ufeff" + `{"name": null}`:            `1:10: name is null, want text in quotes`,
		`{"name": "a", "n\u0061me": "b"}`:      `1:15: the file has the key "n\u0061me" twice`,
		`{"Name": "a"}`:                        `1:2: the file has the unknown key "Name", want one of "name", "on", "share", "bits", "points", "text", "inner", "few", "scores"`,
		`{"few": [1, 2, 3]}`:                   `1:9: few has 3 items, want at most 2`,
		`{"scores": {"%s": "a"}}`:              `1:19: "%s" is "a", want a whole number from 0 to 2147483647`,
		`{"on": "true"}`:                       `1:8: on is "true", want true or false`,
		`{"share": 1.5}`:                       `1:11: share is 1.5, want a number from 0 to 1`,
		`{"bits": -1}`:                         `1:10: bits is -1, want a whole number from 0 to 4294967295`,
		`{"bits": 0.5}`:                        `1:10: bits is 0.5, want a whole number from 0 to 4294967295`,
		`{"points": 3}`:                        `1:12: points is 3, want a list in [ ]`,
		`{"points": [[1, 2, 3]]}`:              `1:13: an item of points is [1, 2, 3], want a list of 2 in [ ]`,
		`{"points": [[1, "2"]]}`:               `1:17: an item of points is "2", want a number`,
		`{"points": [[1, 1e999]]}`:             `1:17: an item of points is 1e999, want a finite number`,
		`{"text": 1}`:                          `1:10: text is 1, want a name in quotes`,
		`{"text": "x"}`:                        `1:10: ParseAddr("x"): unable to parse IP`,
		`{"name": "a", "inner": {"name": ""}}`: `1:24: name is empty`,
		`"` + strings.Repeat("é", 500) + `"`:   `1:1: the file is "` + strings.Repeat("é", 39) + `..., want an object in { }`,
	} {
		if _, err := read(text); err == nil || err.Error() != "a.json:"+want {
			t.Errorf("%.50q:\n got %v\nwant a.json:%s", text, err, want)
		}
	}
}

func TestOverlongListsAreRefused(t *testing.T) {
	_, err := read(`{"points": [0` + strings.Repeat(",0", MaxItems) + `]}`)
	if want := "a.json:1:12: points has 1000001 items, want at most 1000000"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

// FuzzRead holds the reader to the standard library's, wherever that is as strict.
func FuzzRead(f *testing.F) {
	f.Add(`{"name": "a\"", "share": 0.5, "points": [[1, 2]], "inner": {"name": "b", "on": false}}`)
	f.Add(`{"name": "a",}`)
	placed := regexp.MustCompile(`^a\.json:\d+:\d+: `)
	f.Fuzz(func(t *testing.T, text string) {
		got, err := read(text)
		if err != nil {
			if !placed.MatchString(err.Error()) {
				t.Errorf("error without a place: %v", err)
			}
			return
		}
		var want sample
		if json.Unmarshal([]byte(text), &want) == nil && got.Text == nil {
			if diff := cmp.Diff(want, got, cmp.AllowUnexported(sample{}), cmp.Comparer(func(a, b netip.Addr) bool { return a == b })); diff != "" {
				t.Error(diff)
			}
		}
	})
}
