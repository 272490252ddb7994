//go:build cgo

// Icon writes the window's icon as a PNG file, for the packages: icon SIZE FILE.
package main

import (
	"image/png"
	"io"
	"log"
	"os"
	"strconv"

	"github.com/scree2d/scree/internal/wholefile"
	"github.com/scree2d/scree/ui"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: icon SIZE FILE")
	}
	size, err := strconv.Atoi(os.Args[1])
	if err == nil {
		err = wholefile.Write(os.Args[2], func(w io.Writer) error { return png.Encode(w, ui.Icon(size)) })
	}
	if err != nil {
		log.Fatal(err)
	}
}
