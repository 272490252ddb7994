package main

import (
	"math"
	"testing"
)

func TestBulletsKillAndStayInsideAndNeverMeet(t *testing.T) {
	a, err := newArena()
	if err != nil {
		t.Fatal(err)
	}
	for range 300 {
		if err := a.step(a.autopilot()); err != nil {
			t.Fatal(err)
		}
		// Each volley starts at one point, so these would touch if they could.
		for contact := range a.world.Contacts() {
			if contact.A.Data() == bullet && contact.B.Data() == bullet {
				t.Fatal("a bullet hit a bullet")
			}
		}
	}
	alive := 0
	for body := range a.world.Bodies() {
		if at := body.Position(); max(math.Abs(at.X), math.Abs(at.Y)) > half {
			t.Errorf("a body of role %v is outside, at %v", body.Data(), at)
		}
		if body.Data() == enemy {
			alive++
		}
	}
	if alive != enemies || a.kills < 500 {
		t.Errorf("%d enemies after %d kills", alive, a.kills)
	}
}
