// Package scene reads and writes scene files: a world's settings and its bodies, as JSON.
// The format is described in docs/scene-files.md.
//
// Reading is strict: whatever is not understood is an error that gives the file, the line, the
// column and the cause. Writing keeps every number to the last bit.
package scene

import (
	"encoding/json"
	"fmt"

	"github.com/scree2d/scree/physics"
)

// Scene is the content of a scene file.
type Scene struct {
	_ struct{}

	// Title and Description are for people to read.
	Title, Description string
	// Config is the world's settings. A file says nothing of threads or kernels, and can name only
	// a standard rule.
	Config physics.Config
	// Shapes gives shapes their names. Write makes up a name for any body's shape that is not here.
	Shapes map[string]physics.Shape
	Bodies []Body
	// Sections holds the file's further top-level keys, which belong to the program that reads it.
	Sections map[string]json.RawMessage
}

// Body is a body in a scene. Its Data is not stored.
type Body struct {
	physics.BodyDef
	// Name is free text by which a program can find a body. It need not be unique.
	Name string
}

// Of returns a world's settings and its bodies as they are now, oldest first.
func Of(world *physics.World) *Scene {
	s := &Scene{Config: world.Config()}
	for body := range world.Bodies() {
		s.Bodies = append(s.Bodies, Body{BodyDef: body.Def()})
	}
	return s
}

// NewWorld returns a world that holds the scene, and its bodies in the order of s.Bodies.
func (s *Scene) NewWorld() (*physics.World, []physics.Body, error) {
	world, err := physics.NewWorld(s.Config)
	if err != nil {
		return nil, nil, err
	}
	bodies := make([]physics.Body, len(s.Bodies))
	for i := range s.Bodies {
		if bodies[i], err = world.Add(s.Bodies[i].BodyDef); err != nil {
			return nil, nil, fmt.Errorf("body %d: %w", i, err)
		}
	}
	return world, bodies, nil
}
