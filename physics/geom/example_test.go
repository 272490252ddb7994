package geom_test

import (
	"fmt"
	"math"

	"github.com/scree2d/scree/physics/geom"
)

func ExampleNewConvex() {
	capsule, _ := geom.NewConvex([]geom.Vec{{X: -10}, {X: 10}}, 5)
	upright := capsule.Place(geom.Pose{Position: geom.V(100, 50), Angle: math.Pi / 2})
	fmt.Printf("%.0f %v\n", upright.Bounds(), upright.Contains(geom.V(100, 64)))
	// Output: {{95 35} {105 65}} true
}
