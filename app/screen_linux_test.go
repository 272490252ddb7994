//go:build cgo

package app

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/scree2d/scree/internal/draw"
)

// screen is an X server of the test's own.
type screen struct {
	t       testing.TB
	display string
	// file is the framebuffer, in xwd's format.
	file string
}

func newScreen(t testing.TB, options ...string) *screen {
	t.Helper()
	if testing.Short() {
		t.Skip("needs a window")
	}
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("needs %s, which scripts/test installs", tool)
		}
	}
	folder := t.TempDir()
	server := exec.Command("Xvfb", append([]string{"-displayfd", "1", "-screen", "0", "1400x900x24", "-fbdir", folder, "-nolisten", "tcp", "-noreset"}, options...)...)
	output, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() {
		must(t, server.Process.Signal(syscall.SIGTERM))
		must(t, server.Wait())
	})
	number, err := bufio.NewReader(output).ReadString('\n')
	must(t, err)
	return &screen{t, ":" + strings.TrimSpace(number), filepath.Join(folder, "Xvfb_screen0")}
}

// xdotool sends real events.
func (s *screen) xdotool(words ...any) {
	s.t.Helper()
	command := exec.Command("xdotool")
	for _, word := range words {
		command.Args = append(command.Args, fmt.Sprint(word))
	}
	command.Env = append(os.Environ(), "DISPLAY="+s.display)
	if output, err := command.CombinedOutput(); err != nil {
		s.t.Fatalf("%v: %v: %s", command.Args, err, output)
	}
}

// count returns how many pixels of a part of the screen have a colour.
func (s *screen) count(part image.Rectangle, color draw.Color) (count int) {
	s.t.Helper()
	dump, err := os.ReadFile(s.file)
	must(s.t, err)
	const headerSize, bytesPerLine, colors, colorSize = 0, 12, 19, 12
	field := func(index int) int { return int(binary.BigEndian.Uint32(dump[4*index:])) }
	pixels := dump[field(headerSize)+colorSize*field(colors):]
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if draw.RGB(binary.LittleEndian.Uint32(pixels[y*field(bytesPerLine)+4*x:])&0xffffff) == color {
				count++
			}
		}
	}
	return count
}
