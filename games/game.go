// Package games says what a game is, and holds what all games share.
//
// A game has no clock and no window. It is told what the player does, ticks when asked to, and
// draws itself into plain data. So a test can play it, and the lab can pause, slow and rewind it.
//
// The package is part of the program, not of the library: it is not offered to other modules, and
// may change with any release.
package games

import (
	"errors"

	"github.com/scree2d/scree/physics"
)

// Game is played by one goroutine. The same commands between the same ticks give the same game,
// bit for bit: rewinding restores a State and then plays them again.
type Game interface {
	// Do obeys a command, and ignores one that it doesn't know. It is also called while paused.
	Do(Command)
	// Tick advances the game by physics.StepTime.
	Tick()
	// Draw adds the game's picture, figures and new sounds to a frame that has been reset. It may
	// be called any number of times between two ticks, and changes nothing that Save keeps.
	Draw(*Frame)
	// World returns the world that is being played in now.
	World() *physics.World
	// Save returns all that Do and Tick depend on. What they do later leaves it as it is.
	Save() State
	// Restore goes back to a State of this game. A State can be restored any number of times.
	Restore(State) error
}

// State is a moment of a game.
type State interface {
	// Size returns about how many bytes it holds.
	Size() int
}

// ErrForeignState is what Restore returns for a State of another game.
var ErrForeignState = errors.New("the state is not one of this game")
