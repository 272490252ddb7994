package app

import (
	"context"
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/scree2d/scree/games/depot"
	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/scene"
)

const (
	rampScene    = "../examples/scenes/ramp.json"
	classicLevel = "../games/depot/levels/1-classic.json"
)

func runScree(ctx context.Context, args ...string) (status int, stdout, stderr string) {
	var out, err strings.Builder
	return execute(ctx, args, terminal{&out, &err}), out.String(), err.String()
}

func mustRunScree(t *testing.T, args ...string) string {
	t.Helper()
	status, stdout, stderr := runScree(t.Context(), args...)
	if status != exitDone || stderr != "" {
		t.Fatalf("scree %v: status %d: %s", args, status, stderr)
	}
	return stdout
}

func contentOf(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func csvRows(t *testing.T, text string) [][]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestHelpAndVersion(t *testing.T) {
	for args, want := range map[string]string{"--help": "bench", "run --help": "--steps", "depot -h": "--[no-]intro", "--version": "scree "} {
		if got := mustRunScree(t, strings.Fields(args)...); !strings.Contains(got, want) {
			t.Errorf("scree %s printed %q, want %q in it", args, got, want)
		}
	}
}

func TestWrongArguments(t *testing.T) {
	for args, want := range map[string]string{
		"fly":                                     "fly",
		"--seed=-1":                               "--seed",
		"run a.json":                              "--steps",
		"run a.json --steps=-1":                   "--steps must be 0 or more",
		"run a.json --steps 1 --threads 0":        "--threads must be 1 or more",
		"run a.json --steps 1 --timings a.json":   "--timings needs a file of its own",
		"bench --rule gjk":                        "sat_sweep",
		"bench --scene hill":                      "pyramid",
		"bench --count 0":                         "--count must be from 1",
		"bench --scene pyramid --count 1000":      "from 1 to 999",
		"bench --save a.json":                     "need --scene",
		"bench --scene drum --count 1,2 --save a": "one --count",
	} {
		if status, stdout, stderr := runScree(t.Context(), strings.Fields(args)...); status != exitUsage || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("scree %s: status %d, %q; want 2 and %q", args, status, stderr, want)
		}
	}
}

func TestRunWritesTheEndAndTheTimings(t *testing.T) {
	end, timings := filepath.Join(t.TempDir(), "end.json"), filepath.Join(t.TempDir(), "steps.csv")
	mustRunScree(t, "run", rampScene, "--steps", "1500", "--out", end, "--timings", timings)
	if rows := csvRows(t, contentOf(t, timings)); len(rows) != 1501 || !slices.Contains(rows[0], "step_ms") || rows[1500][0] != "1500" {
		t.Errorf("%d rows under %v, want 1500", len(rows)-1, rows[0])
	}
	s, err := scene.Load(end)
	if err != nil {
		t.Fatal(err)
	}
	cup := physics.Rect{Min: physics.V(440, 500), Max: physics.V(720, 580)}
	for i, name := range []string{"ball", "crate", "pill", "dumbbell"} {
		if body := s.Bodies[2+i]; body.Shape != s.Shapes[name] || !cup.Contains(body.Position) {
			t.Errorf("body %d is at %v, want the %s in the cup", 2+i, body.Position, name)
		}
	}

	first := contentOf(t, end)
	mustRunScree(t, "run", rampScene, "--steps", "1500", "--out", end, "--threads", "3", "--plain-kernels")
	if contentOf(t, end) != first {
		t.Error("threads and kernels changed the result")
	}
}

func TestAFailedRunTouchesNoFile(t *testing.T) {
	folder := t.TempDir()
	bad, end, timings := filepath.Join(folder, "bad.json"), filepath.Join(folder, "end.json"), filepath.Join(folder, "steps.csv")
	for path, content := range map[string]string{bad: "{\"version\": 1,\n}", end: "precious"} {
		if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for want, args := range map[string][]string{
		bad + ":1:14: JSON allows no comma": {bad, "--timings", timings},
		"missing.json":                      {"missing.json", "--timings", timings},
		"cannot write " + folder:            {rampScene, "--timings", folder},
		"deadline exceeded":                 {rampScene, "--timings", timings},
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
		status, _, stderr := runScree(ctx, append([]string{"run", "--steps", "2000000000", "--out", end}, args...)...)
		cancel()
		files, _ := os.ReadDir(folder)
		if status != exitFailed || !strings.Contains(stderr, want) || len(files) != 2 || contentOf(t, end) != "precious" {
			t.Errorf("status %d, %q, files %v; want 1 and %q", status, stderr, files, want)
		}
	}
}

func TestRunChecksALevelAndKeepsItOne(t *testing.T) {
	end := filepath.Join(t.TempDir(), "end.json")
	mustRunScree(t, "run", classicLevel, "--steps", "1", "--out", end)
	if _, err := depot.LoadLevel(end); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(end, []byte(strings.Replace(contentOf(t, end), "hatch", "hutch", 1)), 0o666); err != nil {
		t.Fatal(err)
	}
	if status, _, stderr := runScree(t.Context(), "run", end, "--steps", "0"); status != exitFailed || !strings.Contains(stderr, `unknown key "hutch"`) {
		t.Errorf("status %d, %q", status, stderr)
	}
}

func TestBenchTable(t *testing.T) {
	rows := csvRows(t, mustRunScree(t, "bench", "--count", "20,40", "--csv"))
	if len(rows) != 9 || !slices.Equal(rows[1][:2], []string{"20", "aabb"}) || !slices.Equal(rows[8][:2], []string{"40", "sat_sweep"}) {
		t.Errorf("got %v, want two counts times four rules", rows)
	}
}

func TestBenchSavesTheSceneThatItRuns(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pyramid.json")
	table := mustRunScree(t, "bench", "--scene", "pyramid", "--count", "4", "--turning", "--steps", "30", "--save", path)
	s, err := scene.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(strings.Join(strings.Fields(table), " "), "pyramid 4 10 sat_sweep") || len(s.Bodies) != 13 || !s.Config.Turning || s.Config.Sleep {
		t.Errorf("%d bodies under %+v, and:\n%s", len(s.Bodies), s.Config, table)
	}
}
