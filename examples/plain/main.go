// Plain uses the collision functions by themselves, as a game with physics of its own would.
package main

import (
	"fmt"
	"log"

	"github.com/scree2d/scree/physics/aabb"
	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/sat"
)

func main() {
	player := geom.Rect{Min: geom.V(0, 0), Max: geom.V(16, 32)}
	walls := []geom.Rect{
		{Min: geom.V(-100, 40), Max: geom.V(200, 60)},
		{Min: geom.V(60, -100), Max: geom.V(61, 40)},
	}
	moved, hits := aabb.Move(player, geom.V(500, 500), walls)
	fmt.Printf("the player goes %.2f\n", moved)
	for _, hit := range hits {
		fmt.Printf("  and meets wall %d, whose face is %v\n", hit.Wall, hit.Normal)
	}

	ball, err := geom.NewConvex([]geom.Vec{{}}, 5)
	if err != nil {
		log.Fatal(err)
	}
	paddle, err := geom.NewConvex([]geom.Vec{{X: -40}, {X: 40}}, 2)
	if err != nil {
		log.Fatal(err)
	}
	paddle = paddle.Rotate(0.3).Translate(geom.V(0, 100))
	velocity := geom.V(0, 1000)
	if hit, ok := sat.Sweep(ball, velocity, paddle); ok {
		fmt.Printf("the ball hits the paddle after %.3f s, and leaves at %.0f\n", hit.Time, geom.Reflect(velocity, hit.Normal))
	}
	if push, ok := sat.Overlap(ball.Translate(geom.V(0, 96)), paddle); ok {
		fmt.Printf("a ball at y = 96 is %.2f deep in the paddle\n", push.Depth)
	}
}
