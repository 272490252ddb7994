package physics_test

import (
	"fmt"
	"hash/crc32"
	"iter"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/sat"
)

// What TestModel checks of a world's events, queries and contents.

// touch is two keys, the lower first, each with its sensor part or else -1.
type touch [2]struct {
	key  uint64
	part int
}

// touchOf returns an event's touch, if each of its two parts reports on its own or not.
func touchOf(event physics.Event, apartA, apartB bool) touch {
	t := touch{{event.A.Key(), -1}, {event.B.Key(), -1}}
	if apartA {
		t[0].part = event.PartA
	}
	if apartB {
		t[1].part = event.PartB
	}
	if t[0].key > t[1].key {
		return touch{t[1], t[0]}
	}
	return t
}

// inTurn keeps account of the touches, and reports whether an event fits them.
func (c *caller) inTurn(event physics.Event) bool {
	if event.Kind == physics.Begin {
		begun := touchOf(event, event.A.Part(event.PartA).Sensor, event.B.Part(event.PartB).Sensor)
		again := c.touching[begun]
		c.touching[begun] = true
		return !again
	}
	// By now the parts may be others.
	for _, ended := range [...]touch{touchOf(event, true, true), touchOf(event, false, true), touchOf(event, true, false), touchOf(event, false, false)} {
		if event.Kind == physics.End && c.touching[ended] {
			delete(c.touching, ended)
			return true
		}
	}
	return event.Kind != physics.End
}

// takeEvents checks that begins and ends come by turns, and removes some bodies in the loop.
func (c *caller) takeEvents() {
	for event := range c.world.Events() {
		if !c.inTurn(event) {
			c.Fatalf("%v of %v and %v comes out of turn", event.Kind, event.A.Data(), event.B.Data())
		}
	}
	for event := range c.world.Events() {
		// No part has been replaced since the step, and only an End can be older than that.
		if data, _ := event.PartData(); event.Kind == physics.Hit && event.A.Err() == nil && data != event.A.Part(event.PartA).Data {
			c.Fatalf("a hit on a part with the data %v gives %v", event.A.Part(event.PartA).Data, data)
		}
		data, _ := event.Data()
		if index, known := data.(int); known && c.bodies[index].Key() != event.A.Key() || !known && event.A.Key() > c.forgotten {
			c.Fatalf("%v of body %d has the data %v", event.Kind, event.A.Key(), data)
		}
		if event.Time < 0 || event.Time > 1 || event.Impulse < 0 || event.Impulse > 0 && event.Kind != physics.Hit {
			c.Fatalf("unsound event %+v", event)
		}
		if event.Kind == physics.Break && event.Joint.Err() == nil {
			c.Fatal("a broken joint is still there")
		}
		if c.oneIn(150) && event.A != c.bodies[0] {
			c.remove(event.A)
		}
	}
}

// piecesOf lists a body's pieces on a layer of mask from its shape alone.
func piecesOf(body physics.Body, mask uint32) (pieces []physics.Piece) {
	grid, isGrid := body.Shape().TileGrid()
	for i := 0; i < max(len(grid.Cells), len(body.Shape().Parts())) && body.Enabled(); i++ {
		part, pose, piece := body.Part(i), body.Pose(), physics.Piece{Body: body, Part: i}
		if piece.Layer, piece.Mask = body.Filter(); part.Layer != nil {
			piece.Layer, piece.Mask = *part.Layer, *part.Mask
		}
		if isGrid {
			pose.Position = pose.Apply(physics.V(float64(i%gridColumns*12+6), float64(i/gridColumns*12+6)))
		}
		for _, convex := range part.Shape.Pieces() {
			if piece.Convex, piece.Sensor = convex.Place(pose), body.Sensor() || part.Sensor; piece.Layer&mask != 0 {
				pieces = append(pieces, piece)
			}
		}
	}
	return pieces
}

// query holds the queries to a look at every body.
func (c *caller) query() {
	point, mask, motion := c.vec(70, 70), 1+c.random.Uint32N(3), c.vec(150, 150)
	area, probe := physics.Rect{Min: point, Max: point.Add(physics.V(30, 20))}, physics.Circle(9)
	probed := probe.Pieces()[0].Translate(point)
	var inRect, atPoint, inShape []physics.Body
	var pieces []physics.Piece
	for body := range c.world.Bodies() {
		own := piecesOf(body, mask)
		anyPiece := func(test func(physics.Convex) bool) bool {
			return slices.ContainsFunc(own, func(piece physics.Piece) bool { return test(piece.Convex) })
		}
		boxes := map[int]physics.Rect{}
		for i, piece := range own {
			bounds := piece.Convex.Bounds()
			if bounds.Intersects(area) {
				pieces = append(pieces, piece)
			}
			if c.world.Config().Rule.(physics.StandardRule).Boxes() {
				i = piece.Part
			}
			if box, known := boxes[i]; known {
				bounds = bounds.Union(box)
			}
			boxes[i] = bounds
		}
		if slices.ContainsFunc(slices.Collect(maps.Values(boxes)), area.Intersects) {
			inRect = append(inRect, body)
		}
		if anyPiece(func(piece physics.Convex) bool { return piece.Contains(point) }) {
			atPoint = append(atPoint, body)
		}
		if anyPiece(func(piece physics.Convex) bool { _, overlaps := sat.Overlap(probed, piece); return overlaps }) {
			inShape = append(inShape, body)
		}
	}
	if got := slices.Collect(c.world.QueryPieces(area, mask)); !slices.Equal(got, pieces) {
		c.Fatalf("QueryPieces at %v found %+v, want %+v", point, got, pieces)
	}
	same := func(name string, found iter.Seq[physics.Body], want []physics.Body) {
		if got := slices.Collect(found); !slices.Equal(got, want) {
			c.Fatalf("%s at %v under %v found %d bodies, want %d", name, point, c.world.Config().Rule, len(got), len(want))
		}
	}
	same("QueryRect", c.world.QueryRect(area, mask), inRect)
	same("QueryPoint", c.world.QueryPoint(point, mask), atPoint)
	same("QueryShape", c.world.QueryShape(probe, physics.Pose{Position: point}, mask), inShape)

	firstOf := func(all []physics.CastHit, first physics.CastHit, found bool) {
		if found != (len(all) > 0) || found && (first.Time != all[0].Time || first.Body != all[0].Body || first.Part != all[0].Part || !first.Point.Finite() || !(first.Time >= 0 && first.Time <= 1)) {
			c.Fatalf("a cast from %v met %+v first, of %+v", point, first, all)
		}
	}
	hit, found := c.world.CastRay(point, point.Add(motion), mask)
	firstOf(slices.Collect(c.world.CastRayAll(point, point.Add(motion), mask)), hit, found)
	hit, found = c.world.CastShape(probe, physics.Pose{Position: point}, motion, mask)
	firstOf(slices.Collect(c.world.CastShapeAll(probe, physics.Pose{Position: point}, motion, mask)), hit, found)
}

// describe checks the world against the account, and returns all that can be read from it, in
// words that don't depend on IDs.
func (c *caller) describe() (lines []string) {
	say := func(values ...any) {
		line := fmt.Sprintln(values...)
		if strings.Contains(line, "NaN") || strings.Contains(line, "Inf") {
			c.Fatalf("not finite: %s", line)
		}
		lines = append(lines, line)
	}
	alive := slices.DeleteFunc(slices.Clone(c.bodies), func(body physics.Body) bool { return c.removed[body] })
	stats := c.world.Stats()
	if !slices.Equal(slices.Collect(c.world.Bodies()), alive) || stats.Bodies != len(alive) {
		c.Fatalf("the world has other bodies than the %d that it should", len(alive))
	}
	for _, b := range alive {
		say("body", b.Data(), b.Key(), b.Group(), b.Enabled(), b.Type(), b.Pose(), b.InterpolatedPose(), b.Velocity(), b.Spin(), b.Mass(), b.Inertia(), b.Asleep())
	}
	held := map[physics.Body][]physics.Joint{}
	for j := range c.world.Joints() {
		a, b := j.Bodies()
		held[a], held[b] = append(held[a], j), append(held[b], j)
		if a.Err() != nil || b != (physics.Body{}) && b.Err() != nil {
			c.Fatal("a joint has outlived its body")
		}
		say("joint", j.Kind(), a.Data(), b.Data(), j.Angle(), j.Offset(), j.Force(), j.Torque())
	}
	for _, b := range c.bodies {
		if got := slices.Collect(b.Joints()); !slices.Equal(got, held[b]) {
			c.Fatalf("body %d has the joints %v, want %v", b.Key(), got, held[b])
		}
	}
	for contact := range c.world.Contacts() {
		if contact.A.Err() != nil || contact.B.Err() != nil || math.Abs(contact.Manifold.Normal.Len()-1) > 1e-4 || contact.Force < 0 {
			c.Fatalf("unsound contact %+v", contact)
		}
		say("contact", contact.A.Data(), contact.B.Data(), contact.PartA, contact.PartB, contact.Manifold, contact.Force)
	}
	for event := range c.world.Events() {
		say(event.Kind, event.A.Data(), event.B.Data(), event.Point, event.Normal, event.Speed, event.PartA, event.PartB, event.Impulse, event.Time)
	}
	say("steps", stats.Steps)
	say("bytes", crc32.ChecksumIEEE(c.bytes()))
	return lines
}
