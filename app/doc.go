// Package app is the program: its commands, and the frame loop that joins window, games and panels.
//
// The package is part of the program, not of the library: it is not offered to other modules, and
// may change with any release.
package app
