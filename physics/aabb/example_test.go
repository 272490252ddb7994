package aabb_test

import (
	"fmt"

	"github.com/scree2d/scree/physics/aabb"
	"github.com/scree2d/scree/physics/geom"
)

func ExampleMove() {
	player := geom.Rect{Min: geom.V(0, -40), Max: geom.V(16, -24)}
	floor := geom.Rect{Min: geom.V(-100, 0), Max: geom.V(100, 10)}

	moved, hits := aabb.Move(player, geom.V(30, 48), []geom.Rect{floor})
	fmt.Printf("moved by %.2f, and hit wall %d at time %.1f\n", moved, hits[0].Wall, hits[0].Time)
	// Output: moved by {30.00 23.99}, and hit wall 0 at time 0.5
}
