package physics

import "github.com/scree2d/scree/physics/internal/narrow"

// Rule decides where two shapes touch. Use a [StandardRule], or write your own.
type Rule interface {
	// Collide returns the contact of two convex pieces, placed in the world, if the gap between
	// them is at most margin. It is asked only about pieces whose bounding boxes are that close, and
	// only when one has moved. It must depend on nothing but its arguments, and may be called from
	// several goroutines at once.
	Collide(a, b Convex, margin float64) (Manifold, bool)
	// Sweeps reports whether bodies are followed along their whole path in each step. If not, they
	// are only compared where each step leaves them, and a fast one can jump a thin wall.
	Sweeps() bool
}

// StandardRule is one of the four rules that come with the package.
type StandardRule uint8

// Under the two box rules a body is the level box round its shape, and does not turn. The two SAT
// rules use the real shapes, by the separating axis test.
const (
	AABB StandardRule = iota
	AABBSweep
	SAT
	SATSweep
)

var standardRules = enum[StandardRule]{"rule", []string{"aabb", "aabb_sweep", "sat", "sat_sweep"}}

// Collide implements [Rule].
func (r StandardRule) Collide(a, b Convex, margin float64) (Manifold, bool) {
	var roomA, roomB [16]narrow.Face
	polygonA, polygonB := narrow.Of(a, roomA[:]), narrow.Of(b, roomB[:])
	if r.Boxes() && a.Len() > 0 && b.Len() > 0 {
		polygonA, polygonB = narrow.OfBox(a.Bounds(), roomA[:]), narrow.OfBox(b.Bounds(), roomB[:])
	}
	return narrow.Collide(&polygonA, &polygonB, margin)
}

// Sweeps implements [Rule].
func (r StandardRule) Sweeps() bool { return r == AABBSweep || r == SATSweep }

// Boxes reports whether the rule uses bounding boxes in place of the real shapes.
func (r StandardRule) Boxes() bool { return r == AABB || r == AABBSweep }

// WithSweep returns the rule that uses the same shapes, with or without the sweep.
func (r StandardRule) WithSweep(on bool) StandardRule {
	if on {
		return r | 1
	}
	return r &^ 1
}

// String returns "aabb", "aabb_sweep", "sat" or "sat_sweep".
func (r StandardRule) String() string { return standardRules.name(r) }

// MarshalText returns the rule's String.
func (r StandardRule) MarshalText() ([]byte, error) { return standardRules.marshal(r) }

// UnmarshalText is the reverse of MarshalText.
func (r *StandardRule) UnmarshalText(text []byte) error { return standardRules.unmarshal(text, r) }
