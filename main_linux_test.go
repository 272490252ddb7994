package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/scree2d/scree/internal/child"
)

// beScree turns a child into the program, with the arguments that follow its folder.
func beScree(t *testing.T, prepare func()) {
	if argument, isChild := child.Argument(); isChild {
		folder, args, _ := strings.Cut(argument, "\n")
		t.Chdir(folder)
		prepare()
		os.Args = strings.Fields("scree " + args)
		main()
	}
}

// startScree runs the program in a folder with a scene, a file that must survive, and a pipe that
// never delivers. The result waits for its end, and checks that the folder is as it was.
func startScree(t *testing.T, args string) (p *child.Process, folder string, finish func(want string)) {
	t.Helper()
	folder = t.TempDir()
	for name, content := range map[string]string{"a.json": `{"version": 1}`, "end.json": "precious"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if err := syscall.Mkfifo(filepath.Join(folder, "pipe"), 0o600); err != nil {
		t.Fatal(err)
	}
	p = child.Start(t, folder+"\n"+args)
	return p, folder, func(want string) {
		t.Helper()
		status, output := p.Finish()
		files, _ := os.ReadDir(folder)
		end, _ := os.ReadFile(filepath.Join(folder, "end.json"))
		if status != 1 || !strings.Contains(output, want) || len(files) != 3 || string(end) != "precious" {
			t.Errorf("scree %s: status %d, %q, files %v, and %.20q; want 1 and %q", args, status, output, files, end, want)
		}
	}
}

// None of these commands would end by itself.
func TestASignalStopsACommandAndLeavesNoHalfFile(t *testing.T) {
	beScree(t, func() {})
	for args, signal := range map[string]syscall.Signal{
		"run a.json --steps 2000000000 --out end.json --timings steps.csv":       syscall.SIGINT,
		"run pipe --steps 1 --out end.json":                                      syscall.SIGTERM,
		"bench --scene rubble --count 500000 --steps 2000000000 --save end.json": syscall.SIGINT,
	} {
		p, folder, finish := startScree(t, args)
		for start := time.Now(); time.Since(start) < time.Minute; time.Sleep(time.Millisecond) {
			if files, _ := os.ReadDir(folder); len(files) > 3 { // it has begun a file
				break
			}
		}
		if err := p.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		finish(fmt.Sprint(signal))
	}
}

func TestAFullDiskEndsARun(t *testing.T) {
	beScree(t, func() { child.FillDisk(t, 100) })
	for args, want := range map[string]string{
		"run a.json --steps 2000000000 --out end.json --timings steps.csv": "cannot write steps.csv",
		"run a.json --steps 1 --out end.json":                              "cannot write end.json",
		"bench --scene heap --save end.json":                               "cannot write end.json",
	} {
		_, _, finish := startScree(t, args)
		finish(want)
	}
}
