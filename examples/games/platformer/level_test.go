package main

import "testing"

func TestTheLevelCanBeWon(t *testing.T) {
	l, err := newLevel()
	for step := 0; err == nil && step < 60*60; step++ {
		err = l.step(l.autopilot())
	}
	if err != nil {
		t.Fatal(err)
	}
	if !l.won || l.coins < 2 {
		t.Errorf("after a minute the player is at %v with %d coins", l.player.Position(), l.coins)
	}
}
