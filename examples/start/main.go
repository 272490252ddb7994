// Start is the smallest use of the library: a crate falls on a floor.
package main

import (
	"fmt"

	"github.com/scree2d/scree/physics"
)

func main() {
	// These calls fail only for bad values, such as a NaN.
	world, _ := physics.NewWorld(physics.DefaultConfig())
	_, _ = world.Add(physics.BodyDef{Shape: physics.Box(800, 40), Type: physics.Static, Position: physics.V(400, 620)})
	crate, _ := world.Add(physics.BodyDef{Shape: physics.Box(16, 16), Position: physics.V(300, 40)})

	for range 180 {
		world.Step() // or world.Update(elapsed), once a frame
	}
	fmt.Printf("the crate rests at %.0f\n", crate.Position())
}
