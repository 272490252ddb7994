//go:build cgo

package app

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/scree2d/scree/app/internal/window"
	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/games/depot"
	"github.com/scree2d/scree/games/depot/maker"
	"github.com/scree2d/scree/games/sandbox"
	"github.com/scree2d/scree/gpu"
	"github.com/scree2d/scree/internal/editor"
	"github.com/scree2d/scree/internal/lab"
	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/scene"
	"github.com/scree2d/scree/ui"
)

// The window tests start this test binary again as the app. It runs the real frame loop, gets its
// input from the X server, and answers each line on its standard input with what it is showing.
const optionsVariable = "SCREE_TEST_WINDOW"

func TestMain(m *testing.M) {
	text, isApp := os.LookupEnv(optionsVariable)
	if !isApp {
		os.Exit(m.Run())
	}
	if err := runAsApp(text); err != nil {
		fmt.Fprintln(os.Stderr, "scree:", err)
		os.Exit(exitFailed)
	}
}

// sight is what the app is showing.
type sight struct {
	ui.Status
	Tab               string
	Intro, FullScreen bool
	Settings          ui.Settings
	// HadIntro says that the intro has played, which on a busy machine may be over before the first look.
	HadIntro      bool
	Area          physics.Rect
	Center        physics.Vec
	Zoom          float64
	Cursor        games.Cursor
	Hint, Caption string
	// Origin is the window's place on the screen, and Frames counts those that were drawn.
	Origin image.Point
	Frames int
	Load   sandbox.Load

	// Setting and Controls are as the panels show them.
	Setting  games.Setting
	Controls lab.Controls
	Time     lab.Span
	Marks    []physics.Vec
	Labels   []string
	Sentence string
	Search   lab.Search
	Subjects int

	// Selection and Fields are what the property panel shows.
	Selection string
	Fields    map[string]editor.Value
	// Pieces and Joints are only filled in on the request "survey".
	Pieces []piece
	Joints int

	Sandbox          sandbox.Figures
	Phase            depot.Phase
	Level            int
	Boards           []physics.Pose
	Layouts          depot.Layouts
	Parts, Stars     int
	Audit            depot.Audit
	Points, Measured int
	Gain             float64
	Records          sandbox.Records

	DrawCalls int
	GLError   string
	// Weight is only filled in on the request "weigh".
	Weight weight
}

func runAsApp(optionsText string) error {
	var options windowOptions
	if err := json.Unmarshal([]byte(optionsText), &options); err != nil {
		return err
	}
	d, err := newDesktop(options)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	requests, resume, scenes := make(chan string), make(chan struct{}), make(chan *scene.Scene, 1)
	go func() {
		defer stop()
		defer close(resume)
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			requests <- lines.Text()
		}
	}()
	var boards []physics.Pose
	var hadIntro bool
	return d.run(ctx, func() {
		hadIntro = hadIntro || d.ui.IntroPlaying()
		select {
		case latest := <-scenes:
			boards = nil
			for _, body := range latest.Bodies {
				if body.Name == "board" {
					boards = append(boards, physics.Pose{Position: body.Position, Angle: body.Angle})
				}
			}
		case request := <-requests:
			if path, dropped := strings.CutPrefix(request, "drop "); dropped { // xdotool can't drag a file
				d.frame(window.Events{Dropped: path})
			}
			if request == "peek" { // any other request keeps the window awake
				_ = json.NewEncoder(os.Stdout).Encode(look(d, boards))
				return
			}
			d.idler.observe(time.Now(), true)
			switch request {
			case "block": // as Windows does while the window is dragged
				time.Sleep(2 * time.Second)
			case "panic in the window":
				panic(request)
			case "panic in the depot":
				d.depot.Runner.Call(func(*lab.Lab) { panic(request) })
			case "panic in the sandbox":
				d.sandbox.Runner.Call(func(*lab.Lab) {
					d.scenes.sandbox.Do(games.Command{Action: sandbox.Empty}) // damage that must not be saved
					panic(request)
				})
			}
			d.sandbox.Runner.Call(func(*lab.Lab) {
				if request == "stall" { // a step that does not end
					<-resume
				}
				if len(scenes) == 0 && d.scenes.sandbox.World().Stats().Bodies < 1000 { // a larger one would slow the game
					scenes <- d.scenes.sandbox.Scene()
				}
			})
			seen := look(d, boards)
			seen.HadIntro = hadIntro
			if request == "survey" {
				surveyed := make(chan struct{})
				d.sandbox.Runner.Call(func(*lab.Lab) {
					seen.Pieces, seen.Joints = survey(d.scenes.sandbox.Run())
					close(surveyed)
				})
				<-surveyed
			}
			if request == "weigh" {
				seen.Weight = weigh()
			}
			_ = json.NewEncoder(os.Stdout).Encode(seen) // the test fails if it gets no answer
		default:
		}
	})
}

func look(d *desktop, boards []physics.Pose) sight {
	tab := d.ui.Current
	config, controls := tab.Runner.Expected()
	s := sight{
		Tab: tab.Name, Intro: d.ui.IntroPlaying(), FullScreen: d.ui.FullScreen, Settings: d.ui.Settings,
		Status: d.ui.Status(), Area: tab.Frame.Area, Center: d.view.Center, Zoom: d.view.Unit, Cursor: tab.Frame.Cursor, Hint: tab.Frame.Hint,
		Caption: tab.Frame.Caption, Frames: int(imgui.FrameCount()), Load: d.gauge.Load,
		Setting: games.SettingOf(config), Controls: controls, Time: tab.Frame.Time, Search: tab.Frame.Search, Subjects: len(tab.Frame.Numbers.Subjects),
		Sandbox: *games.Figures[sandbox.Figures](&d.sandbox.Frame.Frame), Phase: games.Figures[depot.Figures](&d.depot.Frame.Frame).Phase,
		Level: games.Figures[depot.Figures](&d.depot.Frame.Frame).Level, Boards: boards, Records: d.gauge.Records, DrawCalls: d.drawCalls,
	}
	s.Settings.Layout = ""
	s.Origin = image.Pt(int(imgui.MainViewport().Pos().X), int(imgui.MainViewport().Pos().Y))
	s.Points, s.Measured = len(d.panel.Curves().Points(s.Setting)), len(d.panel.Curves().Measured(s.Setting))
	s.Layouts = games.Figures[depot.Figures](&d.depot.Frame.Frame).Layouts
	if f := games.Figures[depot.Figures](&d.depot.Frame.Frame); len(f.Levels) > 0 {
		s.Parts, s.Stars = f.Parts, f.Levels[f.Level].Stars
	}
	s.Audit = games.Figures[maker.Figures](&d.maker.Tab.Frame.Frame).Audit
	s.Gain, _ = d.panel.Curves().Gain(s.Setting, s.Sandbox.Shapes)
	s.Selection, s.Fields = tab.Frame.Build.Heading, map[string]editor.Value{}
	for _, field := range tab.Frame.Build.Fields {
		s.Fields[field.Name] = field.Value
	}
	for _, mark := range tab.Frame.Marks {
		s.Marks = append(s.Marks, mark.At)
	}
	for _, label := range tab.Frame.Labels {
		s.Labels = append(s.Labels, label.Text)
	}
	if tab.Frame.Finding != nil {
		s.Sentence = tab.Frame.Finding.Sentence
	}
	if err := gpu.Err(); err != nil {
		s.GLError = err.Error()
	}
	return s
}

// player works one running app.
type player struct {
	*screen
	app      *exec.Cmd
	requests io.WriteCloser
	answers  *json.Decoder
	errors   bytes.Buffer
	// patience is how long until waits. That is long, since the machine may be busy.
	patience time.Duration
	// sight is the latest.
	sight
}

// appCommand returns the app, with all that it stores kept under home.
func appCommand(t testing.TB, display, home string, options windowOptions) *exec.Cmd {
	t.Helper()
	text, err := json.Marshal(options)
	must(t, err)
	self, err := os.Executable()
	must(t, err)
	app := exec.Command(self)
	app.Dir = t.TempDir()
	app.Env = append(os.Environ(), optionsVariable+"="+string(text), "DISPLAY="+display, "HOME="+home, "XDG_CONFIG_HOME="+home)
	return app
}

// usual opens the sandbox at once, on a known heap.
var usual = windowOptions{Seed: new(uint64(1)), Intro: new(false)}

func (s *screen) launch(home string, options windowOptions) *player {
	s.t.Helper()
	p := &player{screen: s, app: appCommand(s.t, s.display, home, options), patience: 20 * time.Second}
	answers, err := p.app.StdoutPipe()
	must(s.t, err)
	p.requests, err = p.app.StdinPipe()
	must(s.t, err)
	p.app.Stderr, p.answers = &p.errors, json.NewDecoder(answers)
	must(s.t, p.app.Start())
	s.t.Cleanup(p.quit)
	p.still()
	return p
}

// quit ends the app, which must have printed nothing and left nothing in its working directory.
func (p *player) quit() {
	p.t.Helper()
	if p.app.ProcessState != nil {
		return
	}
	must(p.t, p.requests.Close())
	if err := p.app.Wait(); err != nil || p.errors.Len() > 0 {
		p.t.Errorf("the app ended with %v, and printed: %s", err, &p.errors)
	}
	if litter, _ := os.ReadDir(p.app.Dir); len(litter) > 0 {
		p.t.Errorf("the app left %v in its working directory", litter)
	}
}

func (p *player) tell(request string) {
	p.t.Helper()
	_, err := fmt.Fprintln(p.requests, request)
	must(p.t, err)
}

func (p *player) ask(request string) {
	p.t.Helper()
	p.tell(request)
	p.sight = sight{}
	must(p.t, p.answers.Decode(&p.sight))
	if p.GLError != "" {
		p.t.Fatal(p.GLError)
	}
}

// frames waits for at least so many frames.
func (p *player) frames(count int) {
	p.t.Helper()
	for range count {
		p.ask("look")
	}
}

// until waits for something to hold.
func (p *player) until(what string, holds func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(p.patience); !holds(); p.ask("look") {
		if time.Now().After(deadline) {
			p.t.Fatalf("waited in vain for %s; the app shows %+v", what, p.sight)
		}
	}
}

// ticks waits for the game to make so many steps.
func (p *player) ticks(count int) {
	p.t.Helper()
	end := p.Time.Now + count
	p.until("steps", func() bool { return p.Time.Now >= end })
}

// still waits for the view to stop gliding.
func (p *player) still() {
	p.t.Helper()
	p.frames(3)
	var zoom float64
	var center physics.Vec
	p.until("the view to settle", func() bool {
		settled := zoom == p.Zoom && center == p.Center
		zoom, center = p.Zoom, p.Center
		return settled
	})
}

func (p *player) keys(keys ...string) {
	p.t.Helper()
	for _, key := range keys {
		p.xdotool("key", key)
		p.frames(4) // ImGui takes one change of a key a frame
	}
}

// hold keeps a key down until something holds.
func (p *player) hold(key, what string, holds func() bool) {
	p.t.Helper()
	p.xdotool("keydown", key)
	p.until(what, holds)
	p.xdotool("keyup", key)
	p.frames(3)
}

func (p *player) write(text string) {
	p.t.Helper()
	p.xdotool("type", "--", text)
	p.frames(2 * len(text))
}

// mainWindow matches the end of its title.
const mainWindow = " Scree$"

// titled waits for the title bar to begin with a name.
func (p *player) titled(name string) {
	p.t.Helper()
	p.until("the title "+name, func() bool {
		return p.run("xdotool", "search", "--name", mainWindow, "getwindowname") == name+" – Scree"
	})
}

// choose answers a file dialog.
func (p *player) choose(shortcut, name string) {
	p.t.Helper()
	p.keys(shortcut)
	p.write(name)
	p.keys("Return")
}

func (p *player) told(words string) bool {
	return slices.ContainsFunc(p.Notices, func(notice string) bool { return strings.Contains(notice, words) })
}

func (p *player) resize(width, height int) {
	p.t.Helper()
	p.xdotool("search", "--name", mainWindow, "windowsize", width, height)
	p.frames(3)
}

func (p *player) move(to image.Point) {
	p.t.Helper()
	p.xdotool("mousemove", p.Origin.X+to.X, p.Origin.Y+to.Y)
	p.frames(3)
}

// control returns the middle of a control, once that is in sight.
func (p *player) control(name string) image.Point {
	p.t.Helper()
	p.until("the control "+name, func() bool { return p.Places[name] != physics.Vec{} })
	return image.Pt(int(p.Places[name].X), int(p.Places[name].Y))
}

func (p *player) click(at image.Point) {
	p.t.Helper()
	p.move(at)
	p.xdotool("click", 1)
	p.frames(4)
}

func (p *player) drag(from, to image.Point) {
	p.t.Helper()
	p.move(from)
	p.xdotool("mousedown", 1)
	p.frames(2)
	p.move(from.Add(to).Div(2))
	p.move(to)
	p.xdotool("mouseup", 1)
	p.frames(2)
}

// at returns where a place in the world is on the screen.
func (p *player) at(world physics.Vec) image.Point {
	on := world.Sub(p.Center).Scale(p.Zoom).Add(p.Stage.Center())
	return image.Pt(int(on.X+0.5), int(on.Y+0.5))
}

func (p *player) stage() image.Rectangle {
	return image.Rect(int(p.Stage.Min.X), int(p.Stage.Min.Y), int(p.Stage.Max.X), int(p.Stage.Max.Y))
}

func (p *player) labelled(text string) bool { return slices.Contains(p.Labels, text) }

func around(at image.Point, reach int) image.Rectangle {
	return image.Rectangle{Min: at, Max: at}.Inset(-reach)
}
