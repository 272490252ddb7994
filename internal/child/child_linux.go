// Package child runs a part of a test in a process of its own, which can be killed, or given a full
// disk, without harm to the other tests.
package child

import (
	"bufio"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

const variable = "SCREE_TEST_CHILD"

// Argument returns what the parent passed to Start, and whether this process is a child at all.
func Argument() (string, bool) { return os.LookupEnv(variable) }

// Process is a child.
type Process struct {
	*exec.Cmd
	output *bufio.Reader
}

// Start runs the calling test again, in a child.
func Start(t *testing.T, argument string) *Process {
	t.Helper()
	command := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+regexp.QuoteMeta(t.Name())+"$")
	command.Env = append(os.Environ(), variable+"="+argument)
	output, err := command.StdoutPipe()
	if err == nil {
		command.Stderr = command.Stdout
		err = command.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	return &Process{command, bufio.NewReader(output)}
}

// Line waits for the next line that the child prints.
func (p *Process) Line() string {
	line, _ := p.output.ReadString('\n') // at the end of the output there is none
	return strings.TrimSpace(line)
}

// Finish waits for the child to end, and returns its exit status and the rest of what it printed.
func (p *Process) Finish() (status int, output string) {
	var rest strings.Builder
	_, _ = p.output.WriteTo(&rest) // a failure shows in the status
	_ = p.Wait()
	return p.ProcessState.ExitCode(), rest.String()
}

// Run runs the calling test again in a child, where it must pass.
func Run(t *testing.T, argument string) {
	t.Helper()
	if status, output := Start(t, argument).Finish(); status != 0 {
		t.Errorf("the child ended with status %d:\n%s", status, output)
	}
}

// FillDisk makes every write fail past the given size of file, until the result is called.
func FillDisk(t *testing.T, bytes uint64) (free func()) {
	t.Helper()
	var before syscall.Rlimit
	check(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &before))
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: bytes, Max: before.Max}))
	return func() { check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &before)) }
}

// MakeReadOnly makes a folder read-only for this process, even if it is root's, and the working
// directory, since what is above it may now be out of reach. The result undoes that.
func MakeReadOnly(t *testing.T, folder string) (undo func()) {
	t.Helper()
	const nobody = 65534
	user := os.Geteuid()
	t.Chdir(folder)
	check(t, os.Chmod(".", 0o555))
	if user == 0 {
		check(t, syscall.Seteuid(nobody))
	}
	return func() {
		check(t, syscall.Seteuid(user))
		check(t, os.Chmod(".", 0o755))
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
