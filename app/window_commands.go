package app

import (
	"context"
	"errors"
)

// windowOptions is what the command line says about the window.
type windowOptions struct {
	// Depot opens the depot's tab, not the sandbox's.
	Depot bool
	// Seed fixes the sandbox's shapes and the depot's first shift. If nil, it is random.
	Seed *uint64
	// Intro forces the logo on or off. If nil, it plays on the very first launch.
	Intro *bool
	// Level is the path of a depot level, and Scene that of a scene for the sandbox; "" for none.
	Level, Scene string
}

// windowFlags are those of every command that opens the window.
type windowFlags struct {
	Seed  *uint64 `placeholder:"N" help:"Fix the start heap, the order of shapes and the first shift. The default is random."`
	Intro *bool   `negatable:"" help:"Play or skip the intro. The default plays it on the very first launch."`
}

func (f *windowFlags) open(ctx context.Context, options windowOptions) error {
	options.Seed, options.Intro = f.Seed, f.Intro
	return openWindow(ctx, options)
}

type sandboxCommand struct{ windowFlags }

func (c *sandboxCommand) Run(ctx context.Context) error { return c.open(ctx, windowOptions{}) }

type depotCommand struct {
	File string `arg:"" optional:"" help:"A level file of your own."`
	windowFlags
}

func (c *depotCommand) Run(ctx context.Context) error {
	return c.open(ctx, windowOptions{Depot: true, Level: c.File})
}

// errLevel is the sandbox's answer to a level file.
var errLevel = errors.New(`a depot level: play it with "scree depot FILE"`)

// openCommand's file is optional since a desktop's launcher has one command line, with a file or without.
type openCommand struct {
	File string `arg:"" optional:"" help:"A scene for the sandbox, or a level for the depot."`
	windowFlags
}

func (c *openCommand) Run(ctx context.Context) error {
	err := c.open(ctx, windowOptions{Scene: c.File})
	if errors.Is(err, errLevel) {
		return c.open(ctx, windowOptions{Depot: true, Level: c.File})
	}
	return err
}
