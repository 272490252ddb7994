package app

import (
	"github.com/scree2d/scree/games/depot"
	"github.com/scree2d/scree/physics/scene"
)

// document is what a scene file holds.
type document struct {
	scene *scene.Scene
	// level is nil unless the scene is one for the depot.
	level *depot.Level
}

func loadDocument(path string) (d document, err error) {
	if d.scene, err = scene.Load(path, depot.Section); err == nil && d.scene.Sections != nil {
		d.level, err = depot.LoadLevel(path)
	}
	return d, err
}
