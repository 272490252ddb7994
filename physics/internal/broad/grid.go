package broad

import (
	"math"
	"math/bits"
	"slices"

	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/slot"
)

const maxLevels = 64

// grid is the boxes sorted by the cell that their top left corner lies in.
//
// Each box is on the first level whose cells it fits in; a level's cells are twice as wide as the
// last's. A level hashes its cells into buckets so that the cells of a row stay side by side, and a
// row is searched as one run of entries. So neither a huge box nor a far one costs anything.
//
// A box that changes is struck out and listed after the sorted ones, among the loose entries.
type grid struct {
	tier          tier
	entries       kernel.Boxes
	sorted, count int
	// live counts the entries that are not struck out.
	live   int
	levels []level
	starts []int32 // each bucket's first entry
	cell   float64
	// numbered is entries with 0, 1, 2 ... in place of the IDs, which makes the kernel report entries.
	numbered kernel.Boxes
	// discs stand for the sorted entries while drawn is set: from DrawDiscs until the next build.
	discs kernel.Discs
	drawn bool
}

type level struct {
	perUnit, cell float64
	// widest and tallest say how far up and left of a box a search must begin.
	widest, tallest float64
	lo, hi          int // entries
	firstBucket     int
	stride, mask    int64
}

func (l *level) index(coordinate float64) int64 { return int64(math.Floor(coordinate * l.perUnit)) }

func (l *level) bucket(column, row int64) int {
	return l.firstBucket + int((row*l.stride+column)&l.mask)
}

func (g *grid) loose() int { return g.count - g.sorted }

func size(box *kernel.Box) float64 {
	return max(box[2]-box[0], box[3]-box[1])
}

// fittingCell returns a cell size that nine boxes in ten fit in, judged by a sample.
func fittingCell(boxes []tracked, ids []int32) float64 {
	var room [128]float64
	sample := room[:0]
	for i := 0; i < len(ids); i += len(ids)/len(room) + 1 {
		if size := size(&boxes[ids[i]].now); size > 0 {
			sample = append(sample, size)
		}
	}
	if len(sample) == 0 {
		return 1
	}
	slices.Sort(sample)
	// A round number stays the same from step to step.
	fraction, exponent := math.Frexp(1.3 * sample[(len(sample)-1)*9/10])
	return math.Ldexp(math.Ceil(fraction*32), exponent-5)
}

// build sorts some boxes in anew. Without a grid it lists them all as loose.
func (s *Search) build(g *grid, ids []int32) {
	boxes := s.boxes
	g.reserve(len(ids))
	g.levels, g.sorted, g.count, g.live, g.cell, g.drawn = g.levels[:0], 0, 0, 0, 0, false
	if s.settings.AllPairs {
		for _, id := range ids {
			s.append(g, id)
		}
		return
	}
	if g.cell, g.live = s.settings.CellSize, len(ids); g.cell == 0 {
		g.cell = fittingCell(boxes, ids)
	}

	// keys holds first each box's level, and then its bucket.
	var levels [maxLevels]level
	s.keys = slot.Resized(s.keys, len(ids))
	for i, id := range ids {
		box, depth := &boxes[id].now, 0
		for fits, size := g.cell, size(box); size > fits && depth < maxLevels-1; fits += fits {
			depth++
		}
		level := &levels[depth]
		s.keys[i] = int32(depth)
		level.hi++
		if box[2]-box[0] > level.widest {
			level.widest = box[2] - box[0]
		}
		if box[3]-box[1] > level.tallest {
			level.tallest = box[3] - box[1]
		}
	}
	starts := zeroed(&g.starts, g.layOut(&levels)+2)
	for i, id := range ids {
		level := &levels[s.keys[i]]
		bucket := level.bucket(level.index(boxes[id].now[0]), level.index(boxes[id].now[1]))
		s.keys[i] = int32(bucket)
		starts[bucket+2]++
	}
	total := int32(0)
	for bucket, count := range starts {
		total += count
		starts[bucket] = total
	}
	for i, id := range ids {
		next := &starts[s.keys[i]+1]
		g.put(*next, id, &boxes[id].now)
		s.homes[id] = home{g.tier, *next}
		*next++
	}
}

// layOut gives each level in use its entries and buckets, and returns the number of buckets.
func (g *grid) layOut(levels *[maxLevels]level) (buckets int) {
	for depth := range levels {
		level := &levels[depth]
		count := level.hi
		if count == 0 {
			continue
		}
		level.cell = math.Ldexp(g.cell, depth)
		level.perUnit = 1 / level.cell
		level.lo, level.hi, level.firstBucket = g.count, g.count+count, buckets
		level.mask = 1<<bits.Len(uint(count+count/2+8)) - 1
		// The golden ratio spreads the rows most evenly.
		level.stride = level.mask*618/1000 | 1
		g.count, buckets = g.count+count, buckets+int(level.mask)+1
		g.levels = append(g.levels, *level)
	}
	g.sorted = g.count
	return buckets
}

func (g *grid) reserve(count int) {
	e := &g.entries
	if count += max(kernel.BoxStride, kernel.DiscStride); count <= len(e.ID) {
		return
	}
	more := count + count/4 - len(e.ID)
	for _, side := range []*[]float64{&e.MinX, &e.MinY, &e.MaxX, &e.MaxY} {
		*side = append(*side, make([]float64, more)...)
	}
	e.ID = append(e.ID, make([]int32, more)...)
	for _, list := range []*[]float32{&g.discs.X, &g.discs.Y, &g.discs.Radius} {
		*list = append(*list, make([]float32, more)...)
	}
	g.discs.ID = e.ID
	numbers := g.numbered.ID
	for len(numbers) < len(e.ID) {
		numbers = append(numbers, int32(len(numbers)))
	}
	g.numbered = *e
	g.numbered.ID = numbers
}

func (g *grid) put(entry, id int32, box *kernel.Box) {
	e := &g.entries
	e.MinX[entry], e.MinY[entry], e.MaxX[entry], e.MaxY[entry], e.ID[entry] = box[0], box[1], box[2], box[3], id
}

// append lists a box that is in no grid among g's loose entries.
func (s *Search) append(g *grid, id int32) {
	g.reserve(g.count + 1)
	g.put(int32(g.count), id, &s.boxes[id].now)
	s.homes[id] = home{g.tier, int32(g.count)}
	g.count++
	g.live++
}

// strike takes a box out of its grid, if it is in one.
func (s *Search) strike(id int32) {
	at := s.homes[id]
	if at.tier == homeless {
		return
	}
	g := &s.tiers[at.tier]
	s.homes[id].tier = homeless
	if g.live--; int(at.entry) < g.sorted {
		g.put(at.entry, id, &nowhere)
		return
	}
	if g.count--; int(at.entry) < g.count {
		last := g.entries.ID[g.count]
		g.put(at.entry, last, &s.boxes[last].now)
		s.homes[last].entry = at.entry
	}
}

// members appends the IDs in a grid.
func (g *grid) members(ids []int32) []int32 {
	for entry, id := range g.entries.ID[:g.count] {
		if g.entries.MinX[entry] != nowhere[0] {
			ids = append(ids, id)
		}
	}
	return ids
}

// window is the cells of one level that can hold boxes which touch a given box.
type window struct{ left, right, top, bottom int64 }

func (l *level) window(box *kernel.Box) window {
	// The slack covers the rounding of widest and tallest.
	slack := float64(l.cell * 1e-4)
	return window{l.index(box[0] - l.widest - slack), l.index(box[2]), l.index(box[1] - l.tallest - slack), l.index(box[3])}
}

// sparse reports whether the level has too few boxes for any window to be worth finding.
func (l *level) sparse() bool { return l.hi-l.lo <= 2*kernel.BoxStride }

// covers reports whether searching all of the level is as quick as searching the window.
func (l *level) covers(w window) bool {
	columns, rows, count := w.right-w.left+1, w.bottom-w.top+1, int64(l.hi-l.lo)
	return columns > l.mask || rows > count || rows*(columns+4) > count
}

// row returns the entries of some cells in a row: from lo up to hi and, if the buckets wrap round,
// from the level's first up to wrapped.
func (g *grid) row(l *level, left, right, row int64) (lo, hi, wrapped int) {
	first, last := l.bucket(left, row), l.bucket(right, row)
	if last < first {
		return int(g.starts[first]), l.hi, int(g.starts[last+1])
	}
	return int(g.starts[first]), int(g.starts[last+1]), l.lo
}
