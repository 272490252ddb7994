package lab

import (
	"math"
	"strconv"

	"github.com/scree2d/scree/internal/draw"
	"github.com/scree2d/scree/physics"
)

// Search is the cost of finding all pairs from scratch. A step's own figure is no measure of the
// grid, since it searches again only round the bodies that have moved.
type Search struct {
	Counted bool
	// Tests counts the comparisons of two boxes, up to MostCounted.
	Tests int
}

// MostCounted is where a Search stops counting.
const MostCounted = 2_000_000

// survey is the latest Search, and an even sample of its comparisons.
type survey struct {
	search Search
	sample [][2]physics.Body
	// What it was made from.
	config physics.Config
	tick   int
	bodies int
}

func (s *survey) draw(f *Frame, world *physics.World) {
	const freshTicks = 10
	if age := f.Time.Now - s.tick; !s.search.Counted || s.config != f.Config ||
		age < 0 || age >= freshTicks || f.Controls.Paused && (age != 0 || s.bodies != f.Stats.Bodies) {
		s.config, s.tick, s.bodies = f.Config, f.Time.Now, f.Stats.Bodies
		s.count(world)
	}
	if f.Search = s.search; f.Controls.Overlays&PairTests == 0 {
		return
	}
	// The more lines there are for each body, the fainter each is.
	color := f.Palette.Text.Fade(max(4/(4+float64(len(s.sample))/float64(f.Stats.Bodies+1)), 0.05))
	for _, pair := range s.sample {
		if f.Front.Full() {
			return
		}
		if a, b := pair[0], pair[1]; a.Err() == nil && b.Err() == nil && a.Type() == physics.Dynamic && b.Type() == physics.Dynamic {
			f.Front.Line(color, 0.8, a.Center(), b.Center())
		}
	}
}

func (s *survey) count(world *physics.World) {
	const mostLines = 12000
	s.search, s.sample = Search{Counted: true}, nil
	stride := 1
	for a, b := range world.PairTests() {
		if s.search.Tests%stride == 0 {
			s.sample = append(s.sample, [2]physics.Body{a, b})
		}
		if len(s.sample) == mostLines { // keep every other one, from now on too
			for i := range mostLines / 2 {
				s.sample[i] = s.sample[2*i]
			}
			s.sample, stride = s.sample[:mostLines/2], 2*stride
		}
		if s.search.Tests++; s.search.Tests == MostCounted {
			return
		}
	}
}

// drawCells shades the grid's cells by their load. It leaves out the coarser cells of large bodies.
func drawCells(f *Frame, world *physics.World) {
	if f.Config.BroadPhase != physics.Grid {
		return
	}
	finest := math.Inf(1)
	for cell := range world.GridCells() {
		finest = min(finest, cell.Size().X)
	}
	for cell, load := range world.GridCells() {
		if f.Front.Full() {
			return
		}
		if cell.Size().X > 1.5*finest {
			continue
		}
		heat := math.Log2(float64(load)) / 6
		shade := f.Palette.Accent.Mix(f.Palette.Alarm, heat).Fade(0.08 + 0.45*min(heat*heat+heat/3, 1))
		f.Front.Gradient(shade, shade, cell)
		f.Front.Box(f.Palette.Accent.Fade(0.8), 1, cell)
		if finest > max(f.Area.Size().X, f.Area.Size().Y)/24 && cell.Intersects(f.Area) {
			f.Label(draw.Label{Text: strconv.Itoa(load), At: cell.Center(), Bold: true, Color: f.Palette.Text, Plate: f.Backdrop.Fade(0.75)})
		}
	}
}
