//go:build cgo

package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/internal/bench"
	"github.com/scree2d/scree/internal/lab"
	"github.com/scree2d/scree/internal/lesson"
	"github.com/scree2d/scree/internal/quantity"
)

const nextStep games.Action = "next step"

// LessonBindings returns the inputs of the tab that lessons are played in.
func LessonBindings() []games.Binding {
	return append(lesson.Bindings(), games.Key("Enter", nextStep, "Go on, or press what the lesson points at"))
}

// LessonPanel leads through a lesson. Its tab has no button: the Lessons menu goes there.
type LessonPanel struct {
	Lessons []*lesson.Lesson
	Stage   *lesson.Stage

	// progress is nil until a lesson is begun, and shown is the step that the last frame showed.
	progress *lesson.Progress
	shown    *lesson.Step
	// guess is what is typed for a prediction. typing asks for the keyboard to go there.
	guess, trouble string
	typing         bool
	// entered is the frame in which Enter was pressed, until a control has taken that press.
	entered int32

	plot plot
	// pairs is what a whole pair search took at the last step.
	pairs int
}

// lesson returns the lessons' panel, if that is the one that is shown.
func (u *UI) lesson() (*LessonPanel, bool) {
	panel, shown := u.Current.Panel.(*LessonPanel)
	return panel, shown
}

// Take adds steps to the plot.
func (p *LessonPanel) Take(samples []lab.Sample) {
	for _, sample := range samples {
		p.plot.curves.Add(sample)
		p.pairs = sample.WholeSearch
	}
}

func (p *LessonPanel) menu(v *view, tab *Tab) {
	for i, offered := range p.Lessons {
		if imgui.MenuItemBool(fmt.Sprint(i+1, "  ", offered.Scene.Title)) {
			p.start(v.ui, tab, offered)
		}
		v.tip(offered.Scene.Description)
	}
	if p.progress != nil && tab != v.tab {
		imgui.Separator()
		if imgui.MenuItemBool("Go on with the last one") {
			v.ui.Show(tab)
		}
	}
}

func (p *LessonPanel) start(u *UI, tab *Tab, chosen *lesson.Lesson) {
	u.Show(tab)
	u.focusPanel("")
	tab.FitView()
	*p = LessonPanel{Lessons: p.Lessons, Stage: p.Stage, progress: lesson.Start(chosen, p.Stage, tab.Runner.Call, u.Warn)}
	p.plot.quantity = bench.PairsTested
}

// update comes first in each frame, whichever panels are shown.
func (p *LessonPanel) update(v *view) {
	if !v.tab.Runner.Awaits("", lab.Seek) && !v.ui.pointer.pressed { // no call or rewind is on its way, and no drag half done
		p.progress.Observe(v.frame)
	}
	if step := p.progress.Step(); step != p.shown {
		p.shown, p.guess, p.trouble, p.typing, p.entered = step, "", "", step.Predict != "", 0
		v.ui.crosshair.shown = v.ui.crosshair.shown && step.OnStage() // it would keep Enter
		// All but Play and the stage is in a side bar.
		v.ui.presenting = v.ui.presenting && !p.typing && len(step.Results) == 0 && (step.Point == "" || step.Point == "Play")
	}
	if slices.Contains(p.progress.Lesson.Controls, plotControl) {
		v.titledPanel(p.plot.title(), plotWindow, nil, func() { p.plot.chart(v, share(1), false, false) })
	}
}

// enter is the Enter key.
func (p *LessonPanel) enter() {
	p.entered, p.typing = imgui.FrameCount(), p.progress.Asked() != nil
	p.progress.Next()
}

// spotlight rings the last control, if a lesson points at it. It reports whether Enter has pressed it.
func (v *view) spotlight(label string) (pressed bool) {
	p, inLesson := v.ui.lesson()
	label, _, _ = strings.Cut(label, "##")
	if !inLesson || p.shown != p.progress.Step() || p.shown.Point == "" || p.shown.Point != label {
		return false
	}
	if !imgui.IsItemVisible() {
		imgui.SetScrollHereY()
	}
	rim := v.vec(3, 1)
	imgui.WindowDrawList().AddRectV(imgui.ItemRectMin().Sub(rim), imgui.ItemRectMax().Add(rim), uint32(v.palette.Hues[lesson.PointerHue]), v.units(6), 0, v.units(2.5))
	return p.takeEnter()
}

func (p *LessonPanel) takeEnter() (pressed bool) {
	pressed, p.entered = p.entered == imgui.FrameCount(), 0
	return pressed
}

func (p *LessonPanel) side(v *view) {
	progress := p.progress
	v.wrapped(progress.Lesson.Scene.Title, bodyText+4, v.palette.Text)
	v.text(fmt.Sprintf("Step %d of %d", progress.Index+1, len(progress.Lesson.Steps)), v.regular, smallText, v.palette.Faint)
	if progress.Noticed {
		words := fmt.Sprintf("Step %d is done.", progress.Index)
		alignRight(v.measure(words, v.bold, smallText).X)
		v.text(words, v.bold, smallText, v.palette.Good)
	}
	imgui.ProgressBarV(float32(progress.Index+1)/float32(len(progress.Lesson.Steps)), imgui.NewVec2(share(1), v.units(4)), " ")
	v.wrapped(progress.Step().Say, bodyText+1, v.palette.Text)
	for _, outcome := range progress.Outcomes() {
		v.outcome(outcome)
	}
	v.space(2)
	switch asked := progress.Asked(); {
	case asked != nil:
		p.predict(v, asked)
	case progress.Waiting():
		if v.button(button{label: "Next", key: "Enter", width: share(1), chosen: true}) {
			progress.Next()
		}
	case progress.Done():
		p.onward(v)
	case progress.Step().OnStage():
		v.note("Without a mouse: P shows a crosshair, the arrows move it, and Enter is its button.")
	default:
		v.note("Enter presses the ringed control.")
	}
	if len(progress.Step().Results) == 0 { // they need the room more
		v.space(2)
		p.controls(v)
	}

	v.space(max((imgui.ContentRegionAvail().Y-imgui.FrameHeightWithSpacing())/v.scale-2, 0))
	half := share(2)
	if v.button(button{label: "Start again", width: half}) {
		p.start(v.ui, v.tab, progress.Lesson)
	}
	imgui.SameLine()
	if v.button(button{label: "Leave", width: half, tip: "Back to your own box, which is as you left it (" + keyName("Ctrl+1") + ")."}) {
		v.ui.Show(v.ui.tabs[0])
	}
}

func (p *LessonPanel) predict(v *view, asked *lesson.Result) {
	v.heading("Your prediction, in")
	imgui.SameLine()
	v.text(asked.Unit, v.bold, smallText-1, v.palette.Faint)
	half := share(2)
	imgui.SetNextItemWidth(half)
	if p.typing && !imgui.IsKeyDown(imgui.KeyEnter) { // or the press that led here would end the typing too
		p.typing = false
		imgui.SetKeyboardFocusHere()
	}
	entered := textBox("##guess", "a number", &p.guess, imgui.InputTextFlagsEnterReturnsTrue)
	imgui.SameLine()
	if v.button(button{label: "Predict", key: "Enter", width: half, chosen: true}) || entered {
		if err := p.progress.Predict(p.guess); err != nil {
			p.trouble, p.typing = "Please "+err.Error()+".", true
		}
	}
	if p.trouble != "" {
		v.wrapped(p.trouble, smallText+1, v.palette.Alarm)
	}
}

// onward offers the next lesson, if there is one.
func (p *LessonPanel) onward(v *view) {
	next := slices.Index(p.Lessons, p.progress.Lesson) + 1
	if next == len(p.Lessons) {
		v.note("That was the last lesson.")
	} else if v.button(button{label: "Next lesson", key: "Enter", width: share(1), chosen: true, tip: p.Lessons[next].Scene.Title}) || p.takeEnter() {
		p.start(v.ui, v.tab, p.Lessons[next])
	}
}

// outcome shows the learner's guess, the measured value and the textbook's side by side.
func (v *view) outcome(o lesson.Outcome) {
	v.space(0)
	v.wrapped(fmt.Sprintf("%s, in %s: %s", o.Name, o.Unit, o.Formula), smallText+1, v.palette.Accent)
	corner, width, list := imgui.CursorScreenPos(), share(1)/3, imgui.WindowDrawList()
	for i, column := range [...]struct {
		title string
		value *float64
	}{{"measured", o.Measured}, {"textbook", &o.Textbook}, {"you said", o.Predicted}} {
		text, at := "–", corner.Add(imgui.NewVec2(width*float32(i), 0))
		if column.value != nil {
			text = quantity.Number(*column.value)
		} else if i > 0 {
			continue
		}
		v.paint(list, at, column.title, v.regular, smallText, v.palette.Faint)
		v.paint(list, at.Add(v.vec(0, smallText+1)), text, v.bold, bodyText+2, v.palette.Text)
	}
	v.space(smallText + bodyText + 3)
}

func (p *LessonPanel) summary(*view) string { return p.progress.Step().Say }

func (p *LessonPanel) title(*lab.Frame) string { return p.progress.Lesson.Scene.Title }

func (*LessonPanel) hint(v *view) string { return v.frame.Hint }

func (*LessonPanel) over(*view) {}
