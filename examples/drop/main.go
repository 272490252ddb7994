// Drop is the smallest use of the library: a crate falls on a floor, and each impact is printed.
package main

import (
	"fmt"
	"log"

	"github.com/scree2d/scree/physics"
)

func main() {
	world, err := physics.NewWorld(physics.DefaultConfig())
	if err != nil {
		log.Fatal(err)
	}
	_, err = world.Add(physics.BodyDef{Shape: physics.Box(800, 40), Type: physics.Static, Position: physics.V(400, 620)})
	if err != nil {
		log.Fatal(err)
	}
	crate, err := world.Add(physics.BodyDef{Shape: physics.Box(16, 16), Position: physics.V(300, 40)})
	if err != nil {
		log.Fatal(err)
	}

	// A game would call world.Update(elapsed) once a frame instead.
	for range 180 {
		world.Step()
		for event := range world.Events() {
			if event.Kind == physics.Hit {
				fmt.Printf("thud at about %.0f00 units a second\n", event.Speed/100)
			}
		}
	}
	fmt.Printf("the crate rests at %.0f\n", crate.Position())
}
