package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/scree2d/scree/physics"
)

// The exit statuses.
const (
	exitDone = iota
	exitFailed
	exitUsage
)

// commandLine is the grammar, and the source of --help.
type commandLine struct {
	Sandbox sandboxCommand `cmd:"" default:"withargs" help:"Open the window on the sandbox. This is the default."`
	Depot   depotCommand   `cmd:"" help:"Open the window on the parcel depot."`
	Open    openCommand    `cmd:"" help:"Open the window on a scene file."`
	Run     runCommand     `cmd:"" help:"Step a scene file, without a window."`
	Bench   benchCommand   `cmd:"" help:"Measure the engine on this machine, without a window."`

	Version kong.VersionFlag `help:"Show the version."`
}

// terminal is where a command prints.
type terminal struct{ out, err io.Writer }

// Main runs the command that args give, and returns the exit status. Call it on the main goroutine.
func Main(args []string, stdout, stderr io.Writer) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// Should a command be slow to stop, a second Ctrl+C ends the process the usual way.
	context.AfterFunc(ctx, stop)
	return execute(ctx, args, terminal{stdout, stderr})
}

func execute(ctx context.Context, args []string, term terminal) int {
	answered := false // by --help or --version
	parser := kong.Must(new(commandLine),
		kong.Name("scree"),
		kong.Description("Heaps of polygons and a parcel depot, on a 2D physics engine of their own."),
		kong.Vars{"version": version()},
		kong.Writers(term.out, term.err),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Exit(func(int) { answered = true }),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(term),
	)
	command, err := parser.Parse(args)
	if answered {
		return exitDone
	}
	if err != nil {
		fmt.Fprintf(term.err, "scree: %v\nRun \"scree --help\" for the commands and their flags.\n", err)
		return exitUsage
	}
	if err := command.Run(); err != nil {
		fmt.Fprintln(term.err, "scree:", err)
		return exitFailed
	}
	return exitDone
}

// version is the one that the Go tool stamps into the binary: a tag, or else a commit.
func version() string {
	number := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		number = info.Main.Version
	}
	return fmt.Sprintf("scree %s, %s, %s/%s", number, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

// windowFlags are those of every command that opens the window.
type windowFlags struct {
	Seed  *uint64 `placeholder:"N" help:"Fix the start heap, the order of shapes and the first shift. The default is random."`
	Intro *bool   `negatable:"" help:"Play or skip the intro. The default plays it on the very first launch."`
}

type sandboxCommand struct{ windowFlags }

func (c *sandboxCommand) Run(ctx context.Context) error {
	return openWindow(ctx, windowOptions{Seed: c.Seed, Intro: c.Intro})
}

type depotCommand struct {
	Level string `arg:"" optional:"" help:"A level file of your own."`
	windowFlags
}

func (c *depotCommand) Run(ctx context.Context) error {
	return openWindow(ctx, windowOptions{Depot: true, Level: c.Level, Seed: c.Seed, Intro: c.Intro})
}

type openCommand struct {
	Scene string `arg:"" help:"The scene file."`
	windowFlags
}

func (c *openCommand) Run(ctx context.Context) error {
	return openWindow(ctx, windowOptions{Scene: c.Scene, Seed: c.Seed, Intro: c.Intro})
}

// engineFlags choose how the engine works, which changes its speed and never its results.
type engineFlags struct {
	Threads *int `placeholder:"K" help:"Threads for a step. The default is one a core."`
	Plain   bool `help:"Use the plain Go kernels, not the vector ones."`
}

func (f *engineFlags) apply(config physics.Config) physics.Config {
	if f.Threads != nil {
		config.Threads = *f.Threads
	}
	config.PlainKernels = f.Plain
	return config
}

func (f *engineFlags) check() error {
	if f.Threads != nil && *f.Threads < 1 {
		return errors.New("--threads must be 1 or more")
	}
	return f.apply(physics.DefaultConfig()).Validate()
}
