//go:build cgo

package ui

import "github.com/scree2d/scree/physics"

// FitView undoes the user's zooming and panning.
func (t *Tab) FitView() {
	t.camera.Fit()
	t.whole = false
}

// fitAgain is FitView, but from the fitted view it goes to the whole scene, and back.
func (t *Tab) fitAgain() {
	t.whole = !t.whole && !t.camera.Steered() && t.Frame.Whole != physics.Rect{}
	t.camera.Fit()
}

// ChosenView returns the part of the world that the user has brought into view, or the zero Rect if the game has.
func (t *Tab) ChosenView() physics.Rect {
	switch {
	case t.gameCamera != nil: // the inspector has the view
		return physics.Rect{}
	case t.camera.Steered():
		return t.camera.Shown()
	case t.whole:
		return t.Frame.Whole
	}
	return physics.Rect{}
}

func (t *Tab) showsWhole() bool { return t.whole && t.Frame.Whole != physics.Rect{} }

// wholeMargin, in pixels of the stage, keeps what lies at the edge of a scene off that of its picture.
const wholeMargin = 16

// shared returns what a picture or a film of a stage of some size shows, and whether it follows the game's own area.
func (t *Tab) shared(stage physics.Vec, moving bool) (seen physics.Rect, zoom float64, follows bool) {
	camera := &t.camera
	switch {
	case moving && t.gameCamera != nil: // a film has no inspector
		camera = t.gameCamera
	case camera.Steered():
	case t.showsWhole():
		return t.Frame.Whole.Grow(wholeMargin / camera.Zoom), camera.Zoom, false
	default:
		return t.Frame.Area, camera.Zoom, true
	}
	half := stage.Scale(0.5 / camera.Zoom)
	return physics.Rect{Min: camera.Center.Sub(half), Max: camera.Center.Add(half)}, camera.Zoom, false
}

// moveCamera has the camera glide towards the view of a moment within the last step.
func (t *Tab) moveCamera(stage physics.Rect, blend, seconds float64) {
	area, follows := t.Frame.Area.Translate(t.Frame.Moved.Scale(blend-1)), t.Frame.Follows
	if t.showsWhole() {
		area, follows = t.Frame.Whole, false
	}
	t.camera.Follow(area.Center(), follows)
	t.camera.Update(stage, area, seconds)
}
