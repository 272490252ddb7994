package games

import (
	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/geom"
)

// BodyAt returns the body under a place or, failing that, one within slack of it. What lies in a sensor comes before that.
func BodyAt(world *physics.World, at physics.Vec, slack float64) (physics.Body, bool) {
	var sensor physics.Body
	for body := range world.QueryPoint(at, physics.AllLayers) {
		if !body.Sensor() {
			return body, true
		}
		sensor = body
	}
	if sensor.Err() == nil {
		return sensor, true
	}
	finger, err := geom.NewConvex([]physics.Vec{at}, slack)
	if err != nil {
		return physics.Body{}, false
	}
	var nearest physics.Body
	nearestGap := 0.0
	for body := range world.QueryRect(finger.Bounds(), physics.AllLayers) {
		for _, piece := range body.Shape().Pieces() {
			if contact, touches := physics.SAT.Collide(finger, piece.Place(body.Pose()), 0); touches && contact.Gap() < nearestGap {
				nearest, nearestGap = body, contact.Gap()
			}
		}
	}
	return nearest, nearestGap < 0
}

// DistanceToSegment returns how far a point is from the segment between a and b, which may be the same place.
func DistanceToSegment(point, a, b physics.Vec) float64 {
	way := b.Sub(a)
	share := min(max(point.Sub(a).Dot(way)/max(way.Dot(way), 1e-18), 0), 1)
	return a.Lerp(b, share).Sub(point).Len()
}
