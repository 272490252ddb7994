package depot

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// manualLevel returns the level that the manual gives as its example.
func manualLevel(t testing.TB) string {
	t.Helper()
	manual, err := os.ReadFile("../../docs/depot.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(regexp.MustCompile("(?s)```json\\s+(.*?)```").FindSubmatch(manual)[1])
}

func TestTheManualsLevelIsPlayedAndKeepsItsRecordHoweverSaved(t *testing.T) {
	text := manualLevel(t)
	level, err := readLevel(strings.NewReader(text), "mine.json")
	if err != nil {
		t.Fatal(err)
	}
	g, err := New(Options{Level: level})
	if err != nil {
		t.Fatal(err)
	}
	g.shift.sendBoard(0, level.Solution[0].Boards[0].pose())
	do(g, Start)
	finish(g)
	if f := figures(g); f.Stars != 3 || f.Levels[f.Level].Title != "First try" || f.Levels[f.Level].Best != 12 || f.Levels[0].Best != 0 {
		t.Errorf("got %+v", f)
	}

	windows, err := readLevel(strings.NewReader("\ufeff"+strings.ReplaceAll(text, "\n", "\r\n")), "mön niveau.json")
	if err != nil || windows.id != level.id {
		t.Errorf("with a byte order mark and CRLF: %+v, %v; want the id %s", windows, err, level.id)
	}
}

func TestParcelsPassSceneryThatIsNotSolid(t *testing.T) {
	for _, passable := range []string{`"sensor": true`, `"one_way": [0, 1]`, `"mask": 2`} {
		shelf := `"shapes": {"a": {"box": [200, 30]}}, "bodies": [{"shape": "a", "type": "static", "position": [300, 200], ` + passable + `}], "depot"`
		level, err := readLevel(strings.NewReader(strings.Replace(manualLevel(t), `"depot"`, shelf, 1)), "a.json")
		if err != nil {
			t.Fatal(err)
		}
		g, err := New(Options{Level: level})
		if err != nil {
			t.Fatal(err)
		}
		do(g, Solve, Start)
		if tally, _ := finish(g); tally.Delivered != 12 || tally.Through != 0 {
			t.Errorf("%s: %+v", passable, tally)
		}
	}
}

func TestBadLevelsGetThePlaceAndTheCause(t *testing.T) {
	for _, test := range []struct{ old, new, want string }{
		{`"depot"`, `"depo"`, `6:3: the scene has the unknown key "depo"`},
		{`"seconds": 30`, `"second": 30`, `7:5: depot has the unknown key "second", want one of "seconds", "interval"`},
		{`"seconds": 30`, `"seconds": 0`, `7:16: seconds is 0, want a number from 5 to 600`},
		{`"seconds": 30`, `"parcels": ["box"]`, `7:17: a parcel is "box", want one of "crate", "triangle"`},
		{`"seconds": 30`, `"parcels": []`, `6:12: parcels is empty`},
		{`"seconds": 30`, `"express_every": 2`, `6:12: a level needs a "tube"`},
		{`"seconds": 30`, `"reach": [[0, 0], [100, 100]]`, `6:12: board 1 is outside the reach`},
		{`"hatch": {"x": 300},`, ``, `6:12: a level needs a "hatch"`},
		{`{"x": 300}`, `{"x": 300, "spread": 400}`, `8:14: the hatch would leave the room`},
		{`[560]`, `[]`, `9:15: a cart needs at least one stop`},
		{`[700, 300]`, `[7000, 300]`, `10:29: [7000, 300] is outside the room`},
		{`[700, 300]`, `[700, 300], "surface": "ice"`, `10:52: surface is "ice", want one of "wood", "rubber", "felt"`},
		{`[4, 8, 12]`, `[4, 8, 13]`, `6:12: stars is [4 8 13], want three rising scores from 1 to the shift's 12 parcels`},
		{`{"position": [340, 440], "angle": 0.4}`, ``, `6:12: step 1 of the solution places 0 boards, want 1`},
		{"First try", strings.Repeat("é", 281), `1:1: title and description have 301 characters`},
		{`"gravity"`, `"step_rate": 30, "gravity"`, `5:12: a level cannot change step_rate`},
		{manualLevel(t), `{"version": 1}`, `1:1: this scene has no "depot" section`},
	} {
		_, err := readLevel(strings.NewReader(strings.Replace(manualLevel(t), test.old, test.new, 1)), "a.json")
		if err == nil || !strings.HasPrefix(err.Error(), "a.json:"+test.want) {
			t.Errorf("%s:\n got %v\nwant a.json:%s", test.new, err, test.want)
		}
	}
}

// FuzzLevel checks that whatever is read can be played and drawn.
func FuzzLevel(f *testing.F) {
	f.Add(manualLevel(f))
	for _, name := range []string{"1-classic", "2-sorting", "5-wheel"} {
		text, err := levelFiles.ReadFile("levels/" + name + ".json")
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		level, err := readLevel(strings.NewReader(text), "a.json")
		if err != nil {
			return
		}
		g, err := New(Options{Level: level})
		if err != nil {
			t.Fatal(err)
		}
		do(g, Solve, Start, Fire)
		if wait(g, 60); drawn(g).Area != room || g.trouble != nil {
			t.Error(g.trouble)
		}
	})
}
