// Notices gathers the licence notices of all that is linked into a build of Scree: notices PROGRAM FILE.
// It takes the modules from the program itself, and their texts from the module cache.
package main

import (
	"debug/buildinfo"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"regexp"
	"strings"

	"github.com/scree2d/scree/internal/wholefile"
)

var licenceName = regexp.MustCompile(`^(LICENSE|COPYING|NOTICE)`)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: notices PROGRAM FILE")
	}
	if err := wholefile.Write(os.Args[2], func(w io.Writer) error { return gather(w, os.Args[1]) }); err != nil {
		log.Fatal(err)
	}
}

func gather(w io.Writer, program string) error {
	info, err := buildinfo.ReadFile(program)
	if err != nil {
		return err
	}
	fmt.Fprintln(w, "Scree is built with the work of others, whose notices follow. They do not apply to Scree's own code.")
	root, err := askGo("env", "GOROOT")
	if err != nil {
		return err
	}
	// Some systems move the LICENSE out of GOROOT. This copy of it is part of the sources.
	if err := writeNotice(w, os.DirFS(root), notice{name: "Go's runtime and standard library, " + info.GoVersion, file: "src/vendor/golang.org/x/text/LICENSE"}); err != nil {
		return err
	}
	for _, module := range info.Deps {
		if err := writeModule(w, module.Path, module.Version); err != nil {
			return fmt.Errorf("%s: %w", module.Path, err)
		}
	}
	return nil
}

func writeModule(w io.Writer, path, version string) error {
	within, known := vendored[path]
	if !known {
		return errors.New("see what it holds of others' code, and list it in packaging/notices/vendored.go")
	}
	folder, err := askGo("list", "-m", "-f", "{{.Dir}}", path)
	if err != nil {
		return err
	}
	files := os.DirFS(folder)
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		return err
	}
	var notices []notice
	for _, entry := range entries {
		if licenceName.MatchString(entry.Name()) {
			notices = append(notices, notice{name: path + " " + version, file: entry.Name()})
		}
	}
	if len(notices) == 0 {
		return fmt.Errorf("there is no licence in %s", folder)
	}
	for _, n := range within {
		n.name += ", in " + path
		notices = append(notices, n)
	}
	for _, n := range notices {
		if err := writeNotice(w, files, n); err != nil {
			return err
		}
	}
	return nil
}

func writeNotice(w io.Writer, files fs.FS, n notice) error {
	if strings.HasPrefix(n.file, "omitted/") {
		files = omitted
	}
	content, err := fs.ReadFile(files, n.file)
	if err != nil {
		return err
	}
	text := string(content)
	if n.from != "" {
		_, rest, begins := strings.Cut(text, n.from)
		excerpt, _, ends := strings.Cut(rest, n.until)
		if !begins || !ends {
			return fmt.Errorf("%s has no notice from %q until %q", n.file, n.from, n.until)
		}
		text = n.from + excerpt
	}
	_, err = fmt.Fprintf(w, "\n\n%s\n%s\n%[1]s\n\n%[3]s\n", strings.Repeat("=", 80), n.name, strings.TrimSpace(text))
	return err
}

func askGo(args ...string) (string, error) {
	command := exec.Command("go", args...) // "go run" puts its own first on the PATH
	command.Stderr = os.Stderr
	answer, err := command.Output()
	return strings.TrimSpace(string(answer)), err
}
