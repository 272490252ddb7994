package character

import (
	"cmp"
	"math"
	"slices"

	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/shadow"
	"github.com/scree2d/scree/physics/sat"
)

func (s *surroundings) walkable(normal geom.Vec) bool { return normal.Dot(s.up) >= s.level }

// feet returns the height of the character's lowest point.
func (s *surroundings) feet() float64 {
	lowest, _ := s.shape.Shadow(s.up)
	return lowest
}

// footing reports whether the character can stand where it touches. Beside a gentle slope that is
// the edge of a step, which a round foot meets at a steep angle, if it is not too far above the feet.
func (s *surroundings) footing(t touch, feet float64) bool {
	if s.walkable(t.normal) {
		return true
	}
	if t.normal.Dot(s.up) <= 0 || t.point.Dot(s.up) > feet+s.stepHeight {
		return false
	}
	_, surface := t.piece.Shadow(t.normal)
	tread := false
	for i := range t.piece.Len() {
		if t.piece.Normal(i).Sub(t.normal).Len() < 1e-6 {
			return false // a face, not an edge
		}
		ends := max(t.piece.Corner(i).Dot(t.normal), t.piece.Corner(i+1).Dot(t.normal))
		tread = tread || s.walkable(t.piece.Normal(i)) && surface-t.piece.Radius()-ends < shadow.Skin*s.pixel
	}
	return tread
}

// ground returns what holds the character up where it is.
func (s *surroundings) ground() (touch, bool) {
	down := s.up.Scale(-reach * s.pixel)
	_, t, stopped := s.cast(down)
	if !stopped || s.footing(t, s.feet()) {
		return t, stopped
	}
	// Wedged between two steep slopes, it could otherwise neither walk nor jump. Of the two, or of a
	// floor and a leaning crate, the more level is the ground.
	gone, hits := s.slide(down.Scale(8))
	if len(hits) < 2 || gone.Len() >= down.Len() {
		return touch{}, false
	}
	return s.touchOf(slices.MaxFunc(hits, func(a, b geom.Hit) int { return cmp.Compare(a.Normal.Dot(s.up), b.Normal.Dot(s.up)) }), s.shape), true
}

// getOut pushes the character out of the walls that it overlaps. Dynamic bodies get out by themselves.
func (s *surroundings) getOut() {
	const rounds = 4
	for range rounds {
		var deepest geom.Push
		for _, w := range s.walls {
			if push, ok := sat.Overlap(s.shape, w.piece); ok && push.Depth > deepest.Depth &&
				w.body.Type() != physics.Dynamic && s.blocks(w, s.shape, push.Normal) {
				deepest = push
			}
		}
		if deepest.Depth == 0 {
			return
		}
		s.shift(deepest.Normal.Scale(deepest.Depth + float64(shadow.Skin*s.pixel)))
	}
}

// walk moves the character sideways, and reports the wall that stopped it.
func (s *surroundings) walk(motion geom.Vec, ground touch, standing bool) (wall touch, blocked bool) {
	path := motion
	if standing && s.walkable(ground.normal) { // along the slope, at the same pace across
		path = motion.Sub(s.up.Scale(motion.Dot(ground.normal) / s.up.Dot(ground.normal)))
	}
	gone, wall, blocked := s.advance(path)
	if blocked && standing {
		if over, ok := s.stepUp(motion); ok && over.Sub(gone).Dot(motion.Unit()) > 2*shadow.Skin*s.pixel {
			gone, blocked = over, false
		}
	}
	s.shift(gone)
	return wall, blocked
}

// advance returns how far the character gets, sliding up gentle slopes but along nothing else.
func (s *surroundings) advance(motion geom.Vec) (gone geom.Vec, wall touch, blocked bool) {
	gone, hits := s.slide(motion)
	steep := slices.IndexFunc(hits, func(hit geom.Hit) bool { return !s.walkable(hit.Normal) })
	if steep < 0 {
		return gone, touch{}, false
	}
	gone, _ = s.slide(motion.Scale(shadow.Short(hits[steep], motion, shadow.Skin*s.pixel)))
	return gone, s.touchOf(hits[steep], s.shape.Translate(gone)), true
}

// stepUp returns where the character ends if it goes up, across and down again, and whether it can
// stand there.
func (s *surroundings) stepUp(motion geom.Vec) (gone geom.Vec, ok bool) {
	shape, moved, feet := s.shape, s.moved, s.feet()
	defer func() { s.shape, s.moved = shape, moved }()

	lift, _, _ := s.cast(s.up.Scale(s.stepHeight))
	s.shift(lift)
	across, _, _ := s.cast(motion)
	s.shift(across)
	drop, landing, landed := s.cast(lift.Add(s.up.Scale(reach * s.pixel)).Neg())
	return lift.Add(across).Add(drop), landed && landing.point.Dot(s.up) <= feet+s.stepHeight && s.footing(landing, feet)
}

// jump moves the character up, and reports the ceiling that stopped it. A steep one only turns it aside.
func (s *surroundings) jump(height float64) (ceiling touch, stopped bool) {
	gone, hits := s.slide(s.up.Scale(height))
	if len(hits) > 0 && (s.walkable(hits[0].Normal.Neg()) || len(hits) > 1) {
		gone, ceiling, stopped = s.cast(s.up.Scale(height))
	}
	s.shift(gone)
	return ceiling, stopped
}

// fall moves the character down, and reports the ground that it ends on. If there is ground within
// snap, it goes there at once.
func (s *surroundings) fall(depth, snap float64) (ground touch, standing bool) {
	down := s.up.Scale(-max(depth, snap, reach*s.pixel))
	if free, t, stopped := s.cast(down); stopped && s.footing(t, s.feet()+free.Dot(s.up)) {
		s.shift(free)
		if t.body.Type() == physics.Dynamic {
			s.hover(t)
		}
		return t, true
	}
	gone, hits := s.slide(s.up.Scale(-depth))
	if len(hits) == 0 {
		s.shift(gone)
		return touch{}, false
	}
	// It slides down what is steep, and no further once it has ground.
	if firm := slices.IndexFunc(hits, func(hit geom.Hit) bool { return s.walkable(hit.Normal) }); firm >= 0 {
		gone, _ = s.slide(s.up.Scale(-depth * hits[firm].Time))
	}
	s.shift(gone)
	return s.ground()
}

// caughtWithin returns from how far below a dynamic body that rises meets the falling character in
// this step. It has to land now: in the step, it would stop that body like a ceiling.
func (s *surroundings) caughtWithin(depth, stepTime float64) float64 {
	_, t, stopped := s.cast(s.up.Scale(-depth - s.stepHeight))
	if !stopped || t.body.Type() != physics.Dynamic {
		return 0
	}
	return depth + float64(t.body.VelocityAt(t.point).Dot(s.up)*stepTime)
}

// hover leaves a dynamic ground room to spring back. To the engine the character is unstoppable,
// and would hold it down with far more than its weight.
func (s *surroundings) hover(ground touch) {
	sole, _ := s.shape.Shadow(ground.normal)
	free, _, _ := s.cast(s.up.Scale(max(0, ground.point.Dot(ground.normal)+float64(reach/2*s.pixel)-sole)))
	s.shift(free)
}

// followMovingWalls adds what the coming step does to the character: its ground carries it, and
// kinematic bodies shove it.
func (s *surroundings) followMovingWalls(ground touch, standing bool, stepTime float64) {
	var carry geom.Vec
	if standing {
		carry = ground.body.VelocityAt(ground.point).Add(ground.normal.Perp().Scale(ground.body.SurfaceSpeed())).Scale(stepTime)
	}
	center, still := s.shape.Bounds().Center(), s.walls[:0]
	for _, w := range s.walls {
		motion := w.body.VelocityAt(center).Scale(stepTime)
		if standing && w.body == ground.body && motion != (geom.Vec{}) {
			continue
		}
		if w.body.Type() != physics.Kinematic || motion == (geom.Vec{}) {
			still = append(still, w)
			continue
		}
		if hit, ok := s.sweep(s.shape, carry.Sub(motion), w); ok {
			closing := carry.Sub(motion)
			lost := closing.Dot(hit.Normal) * (1 - shadow.Short(hit, closing, shadow.Skin*s.pixel))
			carry = carry.Add(hit.Normal.Scale(math.Abs(lost)))
		}
	}
	s.walls = still
	gone, _ := s.slide(carry)
	s.shift(gone)
}
