package app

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
