package sandbox

import (
	"slices"
	"testing"

	"github.com/scree2d/scree/physics"
)

func exhibitWorld(t *testing.T, build func(*builder)) (*physics.World, []physics.Body) {
	t.Helper()
	world, bodies, err := Exhibit{build: build}.Scene().NewWorld()
	if err != nil {
		t.Fatal(err)
	}
	return world, bodies
}

func TestTheBridgeBearsItsLoadAndBreaksUnderAHeap(t *testing.T) {
	world, _ := exhibitWorld(t, (*builder).bridge)
	jointsLater := func() int {
		for range 240 {
			world.Step()
		}
		return len(slices.Collect(world.Joints()))
	}
	if got := jointsLater(); got != 21 {
		t.Errorf("%d hinges are left, want all 21", got)
	}
	for i := range 600 {
		if _, err := world.Add(physics.BodyDef{Shape: kinds[0].shape, Position: physics.V(float64(i%30*18-270), float64(-280-i/30*18))}); err != nil {
			t.Fatal(err)
		}
	}
	if jointsLater() == 21 {
		t.Error("600 crates did not break it")
	}
}

func TestTheCarCrossesTheHillsAndTheBridge(t *testing.T) {
	world, bodies := exhibitWorld(t, (*builder).car)
	for range 660 {
		world.Step()
	}
	if chassis := bodies[len(bodies)-3]; chassis.Position().X < 480 || chassis.Position().Y > -90 {
		t.Errorf("the car is at %v", chassis.Pose())
	}
}

func TestTheCradlePassesTheSwingOn(t *testing.T) {
	world, bodies := exhibitWorld(t, (*builder).cradle)
	balls := bodies[len(bodies)-5:]
	start := balls[0].Position().Y
	highest := make([]float64, len(balls))
	for step := range 150 {
		world.Step()
		for i, ball := range balls {
			if step > 65 {
				highest[i] = min(highest[i], ball.Position().Y)
			}
		}
	}
	if highest[4] > start+10 || slices.Min(highest[:4]) < -153 {
		t.Errorf("the balls rose to %v, want the last to %v and the rest to stay at -150", highest, start)
	}
}
