package scene_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/scree2d/scree/physics/scene"
)

func ExampleRead() {
	const file = `{
		"version": 1,
		"shapes": {"ball": {"circle": 8}},
		"bodies": [{"name": "player", "shape": "ball", "position": [0, 0], "velocity": [60, 0]}]
	}`
	level, err := scene.Read(strings.NewReader(file), "level.json")
	if err != nil {
		log.Fatal(err)
	}
	world, bodies, err := level.NewWorld()
	if err != nil {
		log.Fatal(err)
	}
	for range 60 {
		world.Step()
	}
	fmt.Printf("%s is at %.0f\n", level.Bodies[0].Name, bodies[0].Position())
	// Output: player is at {60 450}
}
