package sat_test

import (
	"fmt"
	"log"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/sat"
)

// A ball falls on a ramp and slides down it.
func ExampleMove() {
	ball, err := geom.NewConvex([]geom.Vec{{}}, 8)
	if err != nil {
		log.Fatal(err)
	}
	ramp, err := geom.NewConvex([]geom.Vec{{X: -100, Y: -50}, {X: 100, Y: 150}, {X: -100, Y: 150}}, 0)
	if err != nil {
		log.Fatal(err)
	}
	moved, hits := sat.Move(ball, geom.V(0, 100), []geom.Convex{ramp})
	fmt.Printf("went %.1f after hitting wall %d at time %.2f\n", moved, hits[0].Wall, hits[0].Time)
	// Output: went {30.7 69.3} after hitting wall 0 at time 0.39
}
