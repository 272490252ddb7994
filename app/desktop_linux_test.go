//go:build cgo

package app

import (
	"image"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/scree2d/scree/games/sandbox"
	"github.com/scree2d/scree/internal/draw"
	"github.com/scree2d/scree/physics"
)

func TestShortcutsFollowTheKeyboardLayout(t *testing.T) {
	need(t, "setxkbmap")
	// The keys are X11's codes for places on the keyboard. None of those in idle may zoom.
	for layout, keys := range map[string]struct{ plus, minus, four, comma, period, idle string }{
		"us": {"21 shift+21 86", "20 82", "13 83", "59", "60 91", "35"},
		"de": {"35", "61", "13", "59", "60", "20"},
		"se": {"20", "61", "13", "59", "60", "35"},
		"fr": {"21 shift+21", "15", "13 shift+13", "58", "shift+59", "20 shift+15"},
		"ch": {"shift+10", "61", "13", "59", "60", "20"},
	} {
		t.Run(layout, func(t *testing.T) {
			screen := newScreen(t).manage()
			screen.xdotool("key", "shift") // a keyboard's first key brings its own layout with it
			screen.run("setxkbmap", layout)
			p := screen.launch(t.TempDir(), usual)
			each := func(keys string, try func(key string)) {
				for key := range strings.FieldsSeq(keys) {
					try(key)
				}
			}
			zooms := func(way float64) func(string) {
				return func(key string) {
					before := p.Zoom
					if p.keys(key); math.Abs(math.Log(p.Zoom/before)/math.Log(1.15)-2*way) > 0.01 {
						t.Errorf("key %s took the zoom from %v to %v", key, before, p.Zoom)
					}
				}
			}
			each(keys.idle, zooms(0))
			each(keys.plus, zooms(1))
			each(keys.minus, zooms(-1))
			if p.Setting.Rule != physics.SATSweep {
				t.Errorf("zooming chose the rule %v", p.Setting.Rule)
			}
			each(keys.four, func(key string) {
				if p.keys("w", "w", "11", key); p.Setting.Rule != physics.SAT {
					t.Errorf("key %s chose the rule %v", key, p.Setting.Rule)
				}
			})
			p.keys("space")
			steps := func(count int) func(string) {
				return func(key string) {
					p.frames(10)
					want := p.Time.Now + count
					p.keys(key)
					p.until("one step by key "+key, func() bool { return p.Time.Now == want })
				}
			}
			each(keys.period, steps(1))
			each(keys.comma, steps(-1))
		})
	}
}

// windows returns those that the window manager has, from back to front.
func (s *screen) windows() []string {
	_, list, _ := strings.Cut(s.run("xprop", "-root", "_NET_CLIENT_LIST_STACKING"), "# ")
	return strings.Split(list, ", ")
}

func (s *screen) property(window, name string) string { return s.run("xprop", "-id", window, name) }

func TestAPanelThatIsDraggedOutIsAWindowLikeAnyOther(t *testing.T) {
	p := newScreen(t).manage().launch(t.TempDir(), usual)
	main, stage := p.windows()[0], p.Stage
	p.drag(plotTab, image.Pt(900, 300))
	p.until("a window of its own", func() bool { return len(p.windows()) == 2 })
	p.click(image.Pt(500, 22))
	panel := p.windows()[1]
	if frame := p.property(panel, "_NET_FRAME_EXTENTS"); panel == main || strings.HasSuffix(frame, "0, 0, 0, 0") {
		t.Fatalf("after a click in the main window, %s, the order is %v; the front one has %s", main, p.windows(), frame)
	}

	p.keys("F11")
	p.until("the whole screen", func() bool { return p.Stage.Max.X > stage.Max.X })
	p.keys("F11")
	p.until("the window again", func() bool { return p.Stage.Max.X == stage.Max.X })

	p.until("the panel's window", func() bool { return len(p.windows()) == 2 })
	p.xdotool("windowactivate", "--sync", p.windows()[1], "key", "alt+F4")
	p.until("closing to dock it again", func() bool {
		return len(p.windows()) == 1 && p.count(plotArea.Add(p.Origin), draw.Dark.Hues[1]) > 5
	})
}

func TestAClosedPanelStaysDockedWhenItsNeighbourIsDraggedOut(t *testing.T) {
	p := newScreen(t).manage().launch(t.TempDir(), usual)
	left := p.Stage.Min.X
	p.keys("space", "F2")
	p.until("the lab beside the stage", func() bool { return p.Stage.Min.X > left })
	p.drag(image.Pt(30, 58), image.Pt(700, 200))
	p.until("a window of its own", func() bool { return len(p.windows()) == 2 && p.Stage.Min.X == left })
	p.keys("v")
	p.until("the numbers beside the stage", func() bool { return p.Stage.Min.X > left })
}

func TestTheStageTakesTheRoomOfBothPlotsWhenTheyAreDraggedOut(t *testing.T) {
	p := newScreen(t).manage().launch(t.TempDir(), usual)
	bottom := p.Stage.Max.Y
	for i, to := range []image.Point{{500, 100}, {800, 100}} {
		p.drag(plotTab, to)
		p.until("another window", func() bool { return len(p.windows()) == 2+i })
	}
	p.until("a taller stage", func() bool { return p.Stage.Max.Y > bottom })
	p.frames(5)
}

func TestFullScreenOutlastsTheFocus(t *testing.T) {
	screen := newScreen(t).manage()
	other := screen.launch(t.TempDir(), usual)
	other.keys("space")
	behind := screen.windows()[0]
	p := screen.launch(t.TempDir(), usual)
	main := screen.windows()[1]
	p.keys("F11")
	p.until("the whole screen", func() bool { return strings.Contains(p.property(main, "_NET_WM_STATE"), "FULLSCREEN") })
	p.xdotool("windowactivate", "--sync", behind)
	if p.frames(20); !strings.Contains(p.property(main, "WM_STATE"), "Normal") {
		t.Errorf("without the focus, the window has %s", p.property(main, "WM_STATE"))
	}
}

func TestTheFirstWindowFitsASmallScreen(t *testing.T) {
	p := newScreen(t, "-screen", "0", "1024x600x24").manage().launch(t.TempDir(), usual)
	p.keys("F5") // the stage now ends where the window does
	if end := p.stage().Max.Add(p.Origin); p.Origin.Y < 10 || end.X > 1024 || end.Y > 600 || end.Y < 580 {
		t.Errorf("the window reaches from %v to %v", p.Origin, end)
	}
}

func TestAPausedWindowRestsUntilSomethingHappens(t *testing.T) {
	p := newScreen(t).launch(t.TempDir(), usual)
	p.keys("space")
	rests := func() {
		t.Helper()
		for deadline := time.Now().Add(p.patience); ; {
			before := p.Frames
			time.Sleep(time.Second)
			if p.ask("peek"); p.Frames == before {
				return
			} else if time.Now().After(deadline) {
				t.Fatal("the window goes on drawing")
			}
		}
	}
	rests()
	if p.count(p.stage(), draw.Dark.Hues[0]) == 0 {
		t.Error("the resting window shows no heap")
	}
	p.xdotool("key", "l")
	if rests(); p.Sandbox.Shapes > 0 || p.count(p.stage(), draw.Dark.Hues[0]) > 0 {
		t.Error("a key left the resting window as it was")
	}
}

func TestThePresentersViewGivesTheSceneTheWindow(t *testing.T) {
	p := newScreen(t).launch(t.TempDir(), usual)
	p.keys("F2", "ctrl+equal", "ctrl+equal")
	before := p.Stage
	if p.keys("F5"); p.Stage.Size().X*p.Stage.Size().Y < 0.7*1280*800 {
		t.Errorf("at %v the stage is %v", p.Scale, p.Stage.Size())
	}
	if p.keys("Escape"); p.Stage != before {
		t.Errorf("the stage was %v, and is now %v", before, p.Stage)
	}
}

func TestTheStartCardLeavesThePresenterTheBoards(t *testing.T) {
	p, highestKnob := newScreen(t).launch(t.TempDir(), windowOptions{Depot: true, Intro: new(false)}), physics.V(808, 186)
	p.keys("F2", "ctrl+equal", "ctrl+equal", "F5")
	p.still()
	p.drag(p.at(highestKnob), p.at(highestKnob.Add(physics.V(-60, 20))))
	p.until("the board to turn", func() bool { return len(p.Layouts) > 0 })
}

func TestOneClickGoesFromMenuToMenu(t *testing.T) {
	p := newScreen(t).launch(t.TempDir(), usual)
	p.click(fileMenu)
	if p.click(viewMenu); !p.MenuOpen {
		t.Error("the click only closed the first menu")
	}
	if p.click(viewMenu); p.MenuOpen {
		t.Error("a click on the open menu's button did not close it")
	}
}

func TestTheFirstScreenHasTheGallery(t *testing.T) {
	p, pyramid := newScreen(t).launch(t.TempDir(), usual), image.Pt(1223, 505)
	near := func() (count int) { // a picture's colours are blended, so the crates' are not exact
		return 400 - p.count(around(pyramid, 10), draw.Dark.Backdrop) - p.count(around(pyramid, 10), draw.Dark.Panel)
	}
	p.until("a picture of the pyramid", func() bool { return near() > 200 })
	p.click(pyramid)
	p.titled("Pyramid")
	lines := func() int { // the caption alone has the text's own colour
		return p.count(image.Rect(int(p.Stage.Min.X), 44, int(p.Stage.Max.X), int(p.Stage.Min.Y)), draw.Dark.Text)
	}
	p.until("the line on what to try", func() bool { return p.Caption == sandbox.Gallery()[2].Hint && lines() > 0 })
	if p.keys("space"); lines() == 0 {
		t.Error("a pause hides the line on what to try")
	}
}

func TestAFullBoxOffersToGoOn(t *testing.T) {
	p := newScreen(t).launch(t.TempDir(), usual)
	p.keys("g")
	p.patience = time.Minute
	p.until("a full box", func() bool {
		if p.Load == sandbox.Open && p.Sandbox.Shapes < 40000 {
			p.keys("shift+a")
			p.frames(30)
		}
		return p.Load != sandbox.Open
	})
	p.click(image.Pt(int(p.Stage.Center().X), int(p.Stage.Min.Y)+58))
	p.until("the box to open", func() bool { return p.Settings.LimitOff && p.Sandbox.Load == sandbox.Open })
}
