package depot

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/scree2d/scree/internal/jsonfile"
	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/scene"
)

// room is where every level is played.
var room = physics.Rect{Max: physics.V(960, 640)}

const (
	mostScenery = 500
	mostBoards  = 8
	mostCarts   = 4
	// longestText is what still fits on the start card.
	longestText = 300
)

// Level is a scene, which gives the world's settings and the scenery, and the rules of its shifts.
// It never changes once it is read.
type Level struct {
	// id is what its record is kept under.
	id    string
	scene *scene.Scene
	rules
}

// rules mirrors a level's "depot" section: see docs/depot.md.
type rules struct {
	Seconds      float64       `json:"seconds,omitzero" range:"5 600"`
	Interval     float64       `json:"interval,omitzero" range:"0.25 60"`
	Parcels      []kind        `json:"parcels,omitzero"`
	ExpressEvery int           `json:"express_every,omitzero" range:"0 1000"`
	BreakSpeed   float64       `json:"break_speed,omitzero" range:"0 10000"`
	Hatch        *hatchSpec    `json:"hatch,omitzero"`
	Tube         *placing      `json:"tube,omitzero"`
	Carts        []cartSpec    `json:"carts"`
	Boards       []boardSpec   `json:"boards"`
	Reach        [2]point      `json:"reach,omitzero"`
	Stars        [3]int        `json:"stars"`
	Solution     []arrangement `json:"solution,omitzero"`
}

// point is a place in the room.
type point [2]float64

func (p point) vec() physics.Vec { return physics.V(p[0], p[1]) }

func (p *point) Check() error {
	if !room.Contains(p.vec()) {
		return fmt.Errorf("[%v, %v] is outside the room, which is %v by %v", p[0], p[1], room.Max.X, room.Max.Y)
	}
	return nil
}

type placing struct {
	Position point   `json:"position"`
	Angle    float64 `json:"angle,omitzero" range:"-7 7"`
}

func (p placing) pose() physics.Pose { return physics.Pose{Position: p.Position.vec(), Angle: p.Angle} }

// hatchSpec is a hatch that travels on the ceiling, up to Spread either way from X.
type hatchSpec struct {
	X      float64 `json:"x" range:"0 960"`
	Spread float64 `json:"spread,omitzero" range:"0 480"`
}

func (h *hatchSpec) Check() error {
	if h.X-h.Spread < 0 || h.X+h.Spread > room.Max.X {
		return errors.New("the hatch would leave the room")
	}
	return nil
}

type boardSpec struct {
	Position point   `json:"position"`
	Angle    float64 `json:"angle,omitzero" range:"-7 7"`
	Length   float64 `json:"length,omitzero" range:"40 600"`
	Surface  surface `json:"surface,omitzero"`
}

func (b boardSpec) pose() physics.Pose { return placing{b.Position, b.Angle}.pose() }

// arrangement is a step of a solution. It holds from its time on, for parcels of its kinds.
type arrangement struct {
	From   float64   `json:"from,omitzero" range:"0 600"`
	For    []kind    `json:"for,omitzero"`
	Boards []placing `json:"boards"`
}

func (r *rules) Check() error {
	switch {
	case len(r.Parcels) == 0:
		return errors.New("parcels is empty")
	case r.Hatch == nil && r.ExpressEvery != 1:
		return errors.New(`a level needs a "hatch", unless "express_every" is 1`)
	case r.Tube == nil && r.ExpressEvery != 0:
		return errors.New(`a level needs a "tube", unless "express_every" is 0`)
	case len(r.Carts) < 1 || len(r.Carts) > mostCarts:
		return fmt.Errorf("there are %d carts, want 1 to %d", len(r.Carts), mostCarts)
	case len(r.Boards) < 1 || len(r.Boards) > mostBoards:
		return fmt.Errorf("there are %d boards, want 1 to %d", len(r.Boards), mostBoards)
	case r.Stars[0] < 1 || !slices.IsSorted(r.Stars[:]) || r.Stars[2] > r.count():
		return fmt.Errorf("stars is %v, want three rising scores from 1 to the shift's %d parcels", r.Stars, r.count())
	}
	for i, board := range r.Boards {
		if !r.reach().Contains(board.Position.vec()) {
			return fmt.Errorf("board %d is outside the reach, from %v to %v", i+1, r.Reach[0], r.Reach[1])
		}
	}
	for i, step := range r.Solution {
		if len(step.Boards) != len(r.Boards) {
			return fmt.Errorf("step %d of the solution places %d boards, want %d", i+1, len(step.Boards), len(r.Boards))
		}
		if slices.ContainsFunc(step.Boards, func(p placing) bool { return !r.reach().Contains(p.Position.vec()) }) {
			return fmt.Errorf("step %d of the solution has a board outside the reach", i+1)
		}
	}
	return nil
}

func (r *rules) reach() physics.Rect {
	return physics.Rect{Min: r.Reach[0].vec(), Max: r.Reach[1].vec()}
}

// count returns the number of parcels in a shift.
func (r *rules) count() int { return (ticks(r.Seconds)-1)/ticks(r.Interval) + 1 }

// stars returns how many a score earns.
func (r *rules) stars(score int) int {
	earned, _ := slices.BinarySearch(r.Stars[:], score+1)
	return earned
}

func ticks(seconds float64) int { return int(math.Round(seconds / physics.StepTime)) }

// LoadLevel reads a level file.
func LoadLevel(path string) (*Level, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return readLevel(file, path)
}

func readLevel(r io.Reader, name string) (*Level, error) {
	// The file is read twice, by the scene's reader and for its section, so that both know lines.
	var text bytes.Buffer
	s, err := scene.Read(io.TeeReader(r, &text), name, "depot")
	if err != nil {
		return nil, err
	}
	root, err := jsonfile.Read(&text, name)
	if err != nil {
		return nil, err
	}
	if len(s.Bodies) > mostScenery {
		return nil, root.Get("bodies").Errorf("there are %d bodies, and a level may have %d", len(s.Bodies), mostScenery)
	}
	if length := utf8.RuneCountInString(s.Title + s.Description); length > longestText {
		return nil, root.Errorf("title and description have %d characters, and a level may have %d", length, longestText)
	}
	if standard := physics.DefaultConfig(); s.Config.StepRate != standard.StepRate || s.Config.LengthScale != standard.LengthScale {
		return nil, root.Get("world").Errorf("a level cannot change step_rate or length_scale")
	}
	section := root.Get("depot")
	if !section.Present() {
		return nil, root.Errorf(`this scene has no "depot" section, so it is not a level`)
	}
	level := &Level{scene: s, rules: rules{
		Seconds: 120, Interval: 2.5, Parcels: []kind{crate, triangle, hexagon, letter},
		Reach: [2]point{{30, 120}, {930, 600}},
	}}
	if err := section.Decode("depot", &level.rules); err != nil {
		return nil, err
	}

	// A record belongs to a level's content, however the file is named or laid out.
	content := sha256.New()
	if err := s.Write(content); err != nil {
		return nil, err
	}
	level.id = fmt.Sprintf("file-%.8x", content.Sum(nil))
	s.Title = cmp.Or(s.Title, filepath.Base(name))
	for i := range s.Bodies {
		s.Bodies[i].Restitution = cmp.Or(s.Bodies[i].Restitution, deadSurface)
	}
	return level, nil
}

//go:embed levels/*.json
var levelFiles embed.FS

// builtIn returns the levels that come with the game. A file's name is its place in the list, a
// dash and the level's id.
var builtIn = sync.OnceValues(func() ([]*Level, error) {
	paths, err := fs.Glob(levelFiles, "levels/*.json")
	if err != nil {
		return nil, err
	}
	levels := make([]*Level, len(paths))
	for i, path := range paths {
		text, err := levelFiles.ReadFile(path)
		if err != nil {
			return nil, err
		}
		if levels[i], err = readLevel(bytes.NewReader(text), path); err != nil {
			return nil, err
		}
		_, levels[i].id, _ = strings.Cut(strings.TrimSuffix(path, ".json"), "-")
	}
	return levels, nil
})

// lookUp returns a name's index among the valid ones.
func lookUp(what string, name []byte, names []string) (int, error) {
	i := slices.Index(names, string(name))
	if i < 0 {
		return 0, fmt.Errorf("%s is %.40q, want %s", what, name, jsonfile.OneOf(names))
	}
	return i, nil
}
