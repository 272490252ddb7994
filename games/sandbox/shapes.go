package sandbox

import (
	"math"
	"math/bits"

	"github.com/scree2d/scree/games"
	"github.com/scree2d/scree/internal/bench"
	"github.com/scree2d/scree/physics"
)

// kind is a shape that is poured, and its look in each shade.
type kind struct {
	shape physics.Shape
	looks [shades]*look
}

func newKind(shape physics.Shape, hue int, common bool) *kind {
	k, mesh := &kind{shape: shape}, games.NewMesh(shape, common)
	for shade := range k.looks {
		k.looks[shade] = &look{mesh: mesh, tone: hue*shades + shade}
	}
	return k
}

// kinds are the shapes that are poured: the same that heaps are measured on.
var kinds = func() (all []*kind) {
	for hue, shape := range bench.Kinds() {
		all = append(all, newKind(shape.Shape, hue, true))
	}
	return all
}()

var allKinds = uint(1)<<len(kinds) - 1

// Shapes are laid out in rows of this height, and in whole columns of this width.
const rowPitch, columnPitch = 19.0, 4.0

// columns returns how many columns a kind needs.
func (k *kind) columns() int { return int(math.Ceil((k.shape.Bounds().Size().X + 1) / columnPitch)) }

// chance returns the next random number from 0 to 1.
func (s *Sandbox) chance() float64 { return float64(s.random.Uint64()>>11) / (1 << 53) }

// nextKind picks one of the chosen kinds by chance.
func (s *Sandbox) nextKind() *kind {
	chosen := s.kinds
	for range int(s.chance() * float64(bits.OnesCount(chosen))) {
		chosen &= chosen - 1
	}
	return kinds[bits.TrailingZeros(chosen)]
}

func (s *Sandbox) drop(k *kind, at, velocity physics.Vec) (physics.Body, bool) {
	return s.add(physics.BodyDef{Shape: k.shape, Position: at, Velocity: velocity, Data: k.looks[int(s.chance()*shades)]})
}

// add adds a dynamic body, unless the world is at its own limits.
func (s *Sandbox) add(def physics.BodyDef) (physics.Body, bool) {
	body, err := s.world.Add(def)
	if err == nil {
		s.shapes++
		s.area += def.Shape.Area()
	}
	return body, err == nil
}

func (s *Sandbox) remove(body physics.Body) {
	if body.Err() == nil && body.Type() == physics.Dynamic {
		s.shapes--
		s.area -= body.Shape().Area()
	}
	s.boards.Remove(body)
	s.world.Remove(body)
}
