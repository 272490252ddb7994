package character_test

import (
	"fmt"
	"log"

	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/character"
)

// A player runs to the right, and jumps whenever a wall is in the way.
func Example() {
	world, _ := physics.NewWorld(physics.DefaultConfig())
	_, _ = world.Add(physics.BodyDef{Type: physics.Static, Shape: physics.Chain(
		physics.V(-50, 0), physics.V(100, 0), physics.V(100, -40), physics.V(900, -40),
	)})
	body, _ := world.Add(physics.BodyDef{Type: physics.Kinematic, Shape: physics.Box(16, 32), Position: physics.V(0, -16)})
	player, err := character.New(world, body)
	if err != nil {
		log.Fatal(err)
	}

	velocity := physics.V(120, 0)
	for range 180 {
		if _, standing := player.Ground(); standing && velocity.X == 0 {
			velocity.Y = -350
		}
		velocity = physics.V(120, velocity.Y+900*physics.StepTime)
		if velocity, err = player.Move(velocity); err != nil {
			log.Fatal(err)
		}
		world.Step()
	}
	fmt.Printf("the player's feet are at y = %.0f\n", body.Bounds().Max.Y)
	// Output: the player's feet are at y = -40
}
