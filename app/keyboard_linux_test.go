//go:build cgo

package app

import (
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/scree2d/scree/games/depot"
	"github.com/scree2d/scree/internal/draw"
	"github.com/scree2d/scree/internal/lab"
	"github.com/scree2d/scree/physics"
)

// aim takes the crosshair to a place in the world, by taps of four pixels.
func (p *player) aim(world physics.Vec) {
	p.t.Helper()
	p.until("the crosshair to arrive", func() bool {
		way := p.at(world).Sub(image.Pt(int(p.Crosshair.X), int(p.Crosshair.Y)))
		for key, pixels := range map[string]int{"Left": -way.X, "Right": way.X, "Up": -way.Y, "Down": way.Y} {
			if taps := (pixels + 1) / 4; taps > 0 {
				p.xdotool("key", "--repeat", taps, "--delay", 1, key)
				p.frames(2*taps + 2)
			}
		}
		return way.In(around(image.Point{}, 4))
	})
}

func TestKeysAloneWorkTheStage(t *testing.T) {
	p := newScreen(t).launch(t.TempDir(), usual)
	p.until("the boards", func() bool { return len(p.Boards) == 3 })
	before := p.Boards[1]
	p.keys("Tab", "Tab")
	p.hold("Up", "the second board to rise", func() bool { return p.Boards[1].Position.Y < before.Position.Y-5 })
	p.hold("e", "it to turn", func() bool { return p.Boards[1].Angle > before.Angle+0.02 })

	p.keys("n", "p")
	p.until("the crosshair to show", func() bool {
		return p.Crosshair != nil && p.count(around(p.at(p.Center), 20), draw.Dark.Text) > 30
	})
	p.aim(physics.V(0, -330))
	p.hold("Return", "Enter to pour", func() bool { return p.Sandbox.Shapes > startShapes+10 })
	if p.Boards[1] != before {
		t.Errorf("the crosshair's arrows moved a board to %v", p.Boards[1])
	}

	p.keys("n", "i")
	p.still()
	for _, onRamp := range []physics.Vec{p.Boards[1].Position, p.Boards[0].Apply(physics.V(110, 0))} {
		p.aim(onRamp)
		p.keys("Return")
	}
	p.until("the inspector", func() bool { return strings.Contains(p.Sentence, "apart") })
	p.keys("Escape", "Escape", "Escape")
	p.until("Escape to put inspector and crosshair away", func() bool { return !p.Controls.Inspecting && p.Crosshair == nil })

	p.still()
	center := p.Center
	if p.keys("shift+Right"); math.Abs((p.Center.X-center.X)*p.Zoom-40) > 1 {
		t.Errorf("Shift+Right took the view from %v to %v", center, p.Center)
	}
}

func TestKeysAloneWorkThePanels(t *testing.T) {
	home := t.TempDir()
	must(t, os.Mkdir(filepath.Join(home, "class"), 0o700))
	must(t, os.WriteFile(filepath.Join(home, "class", "a.json"), []byte(`{"version": 1, "title": "found"}`), 0o600))
	p := newScreen(t).launch(home, usual)
	p.resize(1024, 600)
	p.keys("F2")
	var round []string
	for p.keys("F6"); p.Focus != "" && len(round) < 9; p.keys("F6") {
		round = append(round, p.Focus)
	}
	if want := []string{"Controls", "Last seconds", "Step time", "Lab", "##timeline", "##top"}; !slices.Equal(round, want) {
		t.Errorf("F6 went to %q, want %q", round, want)
	}

	ringed := func() bool { return p.count(image.Rect(730, 80, 880, 125), draw.Dark.Accent) > 200 }
	p.keys("F6")
	p.until("a ring round the first button", ringed)
	p.keys("Down")
	p.until("the ring to move on", func() bool { return !ringed() })

	p.keys("F6", "F6", "space")
	p.until("the menu of series", func() bool { return p.MenuOpen })
	if p.keys("Escape"); p.MenuOpen || p.Focus != "Step time" {
		t.Errorf("Escape in a menu left the keyboard with %q", p.Focus)
	}
	p.keys("F6", "Down", "space")
	p.until("an overlay", func() bool { return p.Controls.Overlays == lab.Boxes })
	if p.keys("F2"); p.Focus != "" {
		t.Errorf("the keyboard stayed with %q, which is closed", p.Focus)
	}

	p.keys("shift+F6", "Right", "Right", "Right", "Right", "Right", "space", "Down", "Down", "space", "Escape")
	p.until("the light theme", func() bool { return p.count(p.stage(), draw.Light.Backdrop) > 50000 })

	p.keys("ctrl+o", "Tab", "Tab", "Tab", "Down", "Return", "Down", "Return")
	p.until("a file from the list", func() bool { return p.Sandbox.Title == "found" })

	p.keys("ctrl+2", "F6", "Down", "Down", "Down", "Down", "Down", "space")
	p.until("the third level", func() bool { return p.Level == 2 })
	p.keys("Escape", "Tab")
	picked := func() int { // what shows of the picked board's outline in the upper half
		upper := p.stage()
		upper.Max.Y = (upper.Min.Y + upper.Max.Y) / 2
		upper.Min.Y = upper.Max.Y - 120
		return p.count(upper, draw.Light.Accent)
	}
	p.hold("Up", "a board to rise", func() bool { return picked() > 50 })
	p.hold("Down", "it to sink", func() bool { return picked() == 0 })
	p.keys("F6", "F6", "space")
	p.until("the card to start the shift, and give the keyboard back", func() bool { return p.Phase == depot.Running && p.Focus == "" })
}

func TestTabInTheGameLeavesTheSlidersAlone(t *testing.T) {
	p := newScreen(t).launch(t.TempDir(), usual)
	p.keys("F2")
	p.click(p.control("Grid cells"))
	p.keys("Tab", "1")
	p.showsRule(physics.AABB)
}

func TestSizesAndFullScreen(t *testing.T) {
	p := newScreen(t).launch(t.TempDir(), usual)
	if p.keys("ctrl+minus", "ctrl+minus"); p.Scale != 0.75 {
		t.Errorf("the smallest size has the scale %v", p.Scale)
	}
	p.keys("F2")
	p.keys(slices.Repeat([]string{"ctrl+equal"}, 6)...)
	p.resize(1024, 600)
	p.until("the largest size that fits, with room to play", func() bool {
		return p.Scale == 1.3 && p.Stage.Size().X > 350 && p.Stage.Size().Y > 180
	})
	p.keys("Escape", "F11")
	p.until("the whole screen", func() bool { return p.Scale > 1.5 && p.count(image.Rect(1390, 890, 1400, 900), draw.Dark.Panel) > 50 })
	p.keys("F11")
	p.until("the window again", func() bool { return p.Scale == 1.3 })
}

func TestStarsGrowWithTheText(t *testing.T) {
	p := newScreen(t).launch(t.TempDir(), windowOptions{Depot: true, Intro: new(false)})
	stars := func() float64 { return float64(p.count(image.Rect(int(p.Stage.Max.X), 0, 1280, 800), draw.Dark.Wall)) }
	usual := stars()
	p.keys("ctrl+equal")
	if growth := stars() / usual; !(growth > 1.4 && growth < 2) { // their soft rims don't count
		t.Errorf("at 125%% the stars cover %.2f times the area", growth)
	}
}

func TestAModifierThatIsReleasedFirstStillCounts(t *testing.T) {
	p := newScreen(t).launch(t.TempDir(), usual)
	for i := range 4 {
		digit, tab := [...]string{"2", "1"}[i%2], [...]string{"Depot", "Sandbox"}[i%2]
		p.xdotool("keydown", "ctrl")
		p.frames(2)
		// All three come in one frame, as they may in a slow one.
		must(t, p.app.Process.Signal(syscall.SIGSTOP))
		p.xdotool("keydown", digit, "keyup", "ctrl", "keyup", digit)
		must(t, p.app.Process.Signal(syscall.SIGCONT))
		if p.frames(4); p.Tab != tab {
			t.Fatalf("Ctrl+%s leads to the tab %q, want %q", digit, p.Tab, tab)
		}
	}
}
