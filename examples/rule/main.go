// Rule shows a collision rule of one's own, under which every shape is the circle that fits inside
// its bounding box. A crate stands on another until the rule is switched, and then slips off.
package main

import (
	"fmt"
	"log"

	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/geom"
)

// marbles is the rule. It is called from several threads at once, so it changes nothing.
type marbles struct{}

// Collide returns the contact of two placed shapes, if the gap between them is at most margin.
func (marbles) Collide(a, b physics.Convex, margin float64) (physics.Manifold, bool) {
	centerA, radiusA := marble(a)
	centerB, radiusB := marble(b)
	offset := centerA.Sub(centerB)
	gap, normal := offset.Len()-radiusA-radiusB, offset.Unit()
	if offset == (physics.Vec{}) {
		normal = physics.V(0, -1)
	}
	manifold := physics.Manifold{Normal: normal, Count: 1} // the normal points from b to a
	manifold.Points[0] = geom.ManifoldPoint{Position: centerB.Add(normal.Scale(radiusB + gap/2)), Gap: gap}
	return manifold, gap <= margin
}

// Sweeps says that bodies are compared only where each step leaves them.
func (marbles) Sweeps() bool { return false }

func marble(shape physics.Convex) (center physics.Vec, radius float64) {
	bounds := shape.Bounds()
	return bounds.Center(), min(bounds.Size().X, bounds.Size().Y) / 2
}

func main() {
	world, err := physics.NewWorld(physics.DefaultConfig())
	if err != nil {
		log.Fatal(err)
	}
	crate := physics.Box(20, 20)
	if _, err := world.Add(physics.BodyDef{Shape: crate, Type: physics.Static}); err != nil {
		log.Fatal(err)
	}
	top, err := world.Add(physics.BodyDef{Shape: crate, Position: physics.V(8, -20)})
	if err != nil {
		log.Fatal(err)
	}

	for _, rule := range []physics.Rule{physics.SATSweep, marbles{}} {
		config := world.Config()
		config.Rule = rule
		if err := world.SetConfig(config); err != nil {
			log.Fatal(err)
		}
		for range 60 {
			world.Step()
		}
		fmt.Printf("under %T the crate is still on top: %v\n", rule, top.Position().Y < 0)
	}
}
