//go:build cgo

package app

import (
	"context"
	"image"
	"math/rand/v2"

	"github.com/scree2d/scree/app/internal/audio"
	"github.com/scree2d/scree/app/internal/store"
	"github.com/scree2d/scree/app/internal/window"
	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/games/depot"
	"github.com/scree2d/scree/games/sandbox"
	"github.com/scree2d/scree/gpu"
	"github.com/scree2d/scree/internal/draw"
	"github.com/scree2d/scree/internal/lab"
	"github.com/scree2d/scree/ui"
)

var windowSize = image.Pt(1280, 800)

// openWindow runs the window until the user closes it or ctx ends. Call it on the main goroutine.
func openWindow(ctx context.Context, options windowOptions) error {
	d, err := newDesktop(options)
	if err != nil {
		return err
	}
	return d.run(ctx, func() {})
}

// newDesktop reads every file that options names before it opens the window, so that a bad one
// is a plain error.
func newDesktop(options windowOptions) (*desktop, error) {
	const largestRandomSeed = 999_999 // short enough to read out and type in
	seed := rand.Uint64N(largestRandomSeed) + 1
	if options.Seed != nil {
		seed = *options.Seed
	}
	folder, folderErr := store.UserFolder()
	d := &desktop{memory: recall(folder, folderErr)}
	box, err := sandbox.New(seed)
	if err != nil {
		return nil, err
	}
	d.scenes = &scenes{sandbox: box, seed: seed, memory: d.memory}
	if err := d.scenes.openFirst(options); err != nil {
		return nil, err
	}
	d.gauge.Records.Merge(d.memory.records.value)
	d.panel = &ui.SandboxPanel{Seed: seed, Gauge: &d.gauge, Meter: &d.meter, Scenes: d.scenes}
	d.sandbox = newTab("Sandbox", box, sandbox.Bindings(), d.panel)
	game, err := newDepot(seed, options.Level, d.memory.progress.value)
	if err != nil {
		return nil, err
	}
	d.depot = newTab("Depot", game, depot.Bindings(), ui.DepotPanel{})
	d.tabs = []*ui.Tab{d.sandbox, d.depot}

	if d.window, err = window.Open("Scree", windowSize, ui.Icon(32), ui.Icon(128)); err != nil {
		return nil, err
	}
	if d.renderer, err = gpu.New(); err != nil {
		d.window.Close()
		return nil, err
	}
	d.ui, d.speaker = ui.New(d.memory.settings.value.Settings, d.tabs), audio.Open()
	d.scenes.ui, d.scenes.tab = d.ui, d.sandbox
	if options.Depot {
		d.ui.Current = d.depot
	}
	d.memory.report(d.ui.Warn, d.ui.Tell)
	if options.Intro != nil && *options.Intro || options.Intro == nil && !d.memory.settings.value.Launched {
		d.ui.PlayIntro()
	}
	return d, nil
}

func newDepot(seed uint64, levelPath string, progress depot.Progress) (*depot.Game, error) {
	options := depot.Options{Seed: seed, Progress: progress}
	if levelPath != "" {
		var err error
		if options.Level, err = depot.LoadLevel(levelPath); err != nil {
			return nil, err
		}
	}
	return depot.New(options)
}

func newTab(name string, game games.Game, bindings []games.Binding, panel ui.Panel) *ui.Tab {
	tab := &ui.Tab{Name: name, Runner: lab.NewRunner(lab.New(game), &draw.Dark), Bindings: bindings, Panel: panel}
	tab.Frame, _ = tab.Runner.Latest(&lab.News{})
	return tab
}
