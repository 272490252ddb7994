// Package app is the program: its commands, and the frame loop that joins window, games and panels.
package app
