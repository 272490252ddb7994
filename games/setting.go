package games

import (
	"fmt"

	"github.com/scree2d/scree/physics"
)

// Setting is the part of a world's configuration that decides what a step costs. The plot and the
// records keep the figures of each Setting apart.
type Setting struct {
	Rule       physics.StandardRule `json:"rule"`
	BroadPhase physics.BroadPhase   `json:"broad_phase"`
	Turning    bool                 `json:"turning,omitzero"`
	Sleep      bool                 `json:"sleep,omitzero"`
	// Threads is 0 for one a core.
	Threads      int  `json:"threads,omitzero"`
	PlainKernels bool `json:"plain_kernels,omitzero"`
	// OwnCells says that the grid's cell size was set by hand.
	OwnCells bool `json:"own_cells,omitzero"`
}

// SettingOf returns the setting of a game's world.
func SettingOf(config physics.Config) Setting {
	rule := RuleOf(config)
	return Setting{
		Rule: rule, BroadPhase: config.BroadPhase,
		Turning: config.Turning && !rule.Boxes(), Sleep: config.Sleep,
		Threads: config.Threads, PlainKernels: config.PlainKernels,
		OwnCells: config.BroadPhase == physics.Grid && config.CellSize != 0,
	}
}

// Config returns the default configuration with this setting, and the given cell size if the
// setting calls for one.
func (s Setting) Config(cellSize float64) physics.Config {
	config := physics.DefaultConfig()
	config.Rule, config.BroadPhase, config.Turning, config.Sleep = s.Rule, s.BroadPhase, s.Turning, s.Sleep
	config.Threads, config.PlainKernels = s.Threads, s.PlainKernels
	if s.OwnCells {
		config.CellSize = cellSize
	}
	return config
}

// Twin returns the setting with the other pair search.
func (s Setting) Twin() Setting {
	if s.BroadPhase == physics.Grid {
		s.BroadPhase, s.OwnCells = physics.AllPairs, false
	} else {
		s.BroadPhase = physics.Grid
	}
	return s
}

// String names the setting for a legend.
func (s Setting) String() string {
	name := s.Rule.String() + ", grid"
	if s.BroadPhase == physics.AllPairs {
		name = s.Rule.String() + ", every pair"
	}
	for _, part := range [...]struct {
		applies bool
		words   string
	}{
		{s.OwnCells, " with own cells"},
		{s.Turning, ", turning"},
		{s.Sleep, ", sleep"},
		{s.Threads == 1, ", one thread"},
		{s.Threads > 1, fmt.Sprintf(", %d threads", s.Threads)},
		{s.PlainKernels, ", plain kernels"},
	} {
		if part.applies {
			name += part.words
		}
	}
	return name
}
