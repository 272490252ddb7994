// Scree is a sandbox and a game on a 2D physics library of its own. Run "scree --help".
package main

import (
	"os"

	"github.com/scree2d/scree/app"
)

func main() { os.Exit(app.Main(os.Args[1:], os.Stdout, os.Stderr)) }
