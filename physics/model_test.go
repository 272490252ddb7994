package physics_test

import (
	"errors"
	"fmt"
	"hash/crc32"
	"iter"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/sat"
)

// Two worlds get the same random calls. One of them also gets calls with bad values, makes detours
// that a snapshot takes back, moves into a clone or through bytes, and has other settings for speed. None of that may show.
func TestModel(t *testing.T) {
	seeds := uint64(40)
	if testing.Short() {
		seeds = 6
	}
	for seed := range seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			plain, troubled := newCaller(t, seed), newCaller(t, seed)
			trouble := rand.New(rand.NewPCG(seed, 1))
			for call := range 500 {
				switch trouble.IntN(25) {
				case 0:
					troubled.detour(trouble)
				case 1:
					troubled.retune(trouble)
				case 2, 3, 4:
					troubled.badCall(trouble)
				case 5:
					troubled.emigrate(trouble.IntN(3) > 0)
				}
				name := plain.call()
				troubled.call()
				if want, got := plain.describe(), troubled.describe(); !slices.Equal(got, want) {
					i := 0
					for i < min(len(got), len(want))-1 && got[i] == want[i] {
						i++
					}
					t.Fatalf("after call %d, %s:\n got %s\nwant %s", call, name, got[i], want[i])
				}
			}
		})
	}
}

// caller makes random calls on a world, and keeps its own account of what should be in it.
type caller struct {
	*testing.T
	world  *physics.World
	random *rand.Rand
	// wild allows values near the limits.
	wild bool
	// snapshots are used over and over.
	snapshots *[2]physics.Snapshot
	// mixers counts the calls of SetMixer.
	mixers int
	account
}

// account holds every handle ever given out. A body's Data is its index.
type account struct {
	bodies   []physics.Body
	removed  map[physics.Body]bool
	joints   []physics.Joint
	touching map[touch]bool
	mixer    func(physics.Mix) (friction, restitution float64)
	// forgotten is the last key of those whose data may have been lost in bytes.
	forgotten uint64
}

// touch is two keys, the lower first, each with its sensor part or else -1.
type touch [2]struct {
	key  uint64
	part int
}

func newCaller(t *testing.T, seed uint64) *caller {
	c := &caller{T: t, random: rand.New(rand.NewPCG(seed, 0)), wild: seed%4 == 3}
	c.removed, c.touching, c.snapshots = map[physics.Body]bool{}, map[touch]bool{}, new([2]physics.Snapshot)
	var err error
	c.world, err = physics.NewWorld(c.config(physics.DefaultConfig()))
	c.must(err)
	c.add(physics.BodyDef{Shape: physics.Chain(physics.V(-90, -90), physics.V(-70, 70), physics.V(70, 70), physics.V(90, -90)), Type: physics.Static})
	// A snapshot can skip a static body only where many lie together.
	for i := 0; i < 40 && seed%2 == 1; i++ {
		c.add(physics.BodyDef{Shape: physics.Box(8, 8), Type: physics.Static, Position: physics.V(float64(i%8*20-70), float64(i/8*20+70))})
	}
	c.add(physics.BodyDef{Shape: c.grid(), Type: physics.Static, Position: physics.V(-70, 52)})
	return c
}

func (c *caller) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c *caller) oneIn(n int) bool { return c.random.IntN(n) == 0 }

// number is mostly about the usual size, and in a wild run sometimes anything up to most.
func (c *caller) number(usual, most float64) float64 {
	if c.wild && c.oneIn(12) {
		usual = usual * math.Pow(most/usual, c.random.Float64())
	}
	return usual * (2*c.random.Float64() - 1)
}

func (c *caller) positive(usual, most float64) float64 { return math.Abs(c.number(usual, most)) }

func (c *caller) vec(usual, most float64) physics.Vec {
	return physics.V(c.number(usual, most), c.number(usual, most))
}

func (c *caller) place() physics.Vec { return c.vec(60, 1e9) }

func (c *caller) pose() physics.Pose {
	return physics.Pose{Position: c.place(), Angle: c.number(4, 1e9)}
}

func (c *caller) config(config physics.Config) physics.Config {
	config.Rule = physics.StandardRule(min(3, c.random.IntN(7)))
	config.Turning, config.Sleep, config.Gravity = !c.oneIn(3), c.oneIn(2), c.vec(300, 1e7).Add(physics.V(0, 600))
	config.Restitution, config.Friction, config.BounceSpeed = c.random.Float64(), c.positive(1, 1000), c.positive(100, 1e6)
	config.StepRate = [...]float64{60, 60, 30, 240}[c.random.IntN(4)]
	return config
}

func (c *caller) parts(count int) (parts []physics.Part) {
	for i := range count {
		part := physics.Part{Shape: c.outline(), Sensor: i > 0 && c.oneIn(2), SeesSensors: c.oneIn(2)}
		if c.oneIn(2) {
			part.Density, part.Friction, part.Restitution = 0.1+c.positive(3, 1e8), new(c.positive(1, 1000)), new(c.random.Float64())
			part.Layer, part.Mask = new(c.random.Uint32N(4)), new(c.random.Uint32N(4))
		}
		parts = append(parts, part)
	}
	return parts
}

const gridColumns, gridRows, gridTiles = 10, 4, 3

func (c *caller) grid() physics.Shape {
	grid := physics.TileGrid{Columns: gridColumns, Rows: gridRows, CellSize: physics.V(12, 12), Tiles: c.parts(gridTiles)}
	grid.Tiles[0].Shape = physics.Box(12, 12)
	for range gridColumns * gridRows {
		grid.Cells = append(grid.Cells, [...]int{0, 0, 0, 0, 1, 1, 2, 3}[c.random.IntN(8)])
	}
	return physics.Tiles(grid)
}

func (c *caller) shape() physics.Shape {
	if c.oneIn(4) {
		return physics.Assemble(c.parts(1 + c.random.IntN(3))...).Translate(c.vec(5, 5))
	}
	return c.outline()
}

func (c *caller) outline() physics.Shape {
	size := 1 + c.positive(14, 1e6)
	switch c.random.IntN(8) {
	case 6:
		square := func(half float64) []physics.Vec {
			return []physics.Vec{physics.V(-half, -half), physics.V(half, -half), physics.V(half, half), physics.V(-half, half)}
		}
		return physics.PolygonWithHoles(square(size), square(size/2))
	case 0:
		return physics.Circle(size)
	case 1:
		return physics.Capsule(c.vec(10, 1e4), c.vec(10, 1e4), size/2)
	case 2:
		return physics.RegularPolygon(3+c.random.IntN(12), size)
	case 3:
		return physics.Polygon(physics.V(0, 0), physics.V(size, 2*size), physics.V(0, size), physics.V(-size, 2*size))
	case 4:
		return physics.Compound(physics.Box(size, 3).Rotate(c.number(3, 3)), physics.Circle(4).Translate(c.vec(12, 1e3)))
	case 5:
		return physics.RoundedPolygon(2, physics.V(0, 0), physics.V(size, 0), physics.V(0, 9))
	}
	return physics.Box(size, 1+c.positive(25, 1e6))
}

func (c *caller) bodyDef() physics.BodyDef {
	pose := c.pose()
	def := physics.BodyDef{
		Shape: c.shape(), Type: physics.BodyType(max(0, c.random.IntN(8)-5)), Position: pose.Position, Angle: pose.Angle,
		Density: 0.1 + c.positive(3, 1e8), NoTurning: c.oneIn(6), Sensor: c.oneIn(10),
	}
	if def.Type != physics.Static {
		def.Velocity, def.Spin = c.vec(300, 1e7), c.number(5, 1e4)
	}
	if def.Type != physics.Dynamic && c.oneIn(2) {
		def.SurfaceSpeed, def.OneWay = c.number(100, 1e7), c.vec(1, 1e6)
	}
	if c.oneIn(4) {
		def.Restitution, def.Friction, def.GravityScale = new(c.random.Float64()), new(c.positive(1, 1000)), new(c.number(2, 1000))
		def.Damping, def.SpinDamping, def.RollingResistance = c.positive(2, 1e6), c.positive(2, 1e6), c.positive(0.5, 1000)
		def.Layer, def.Mask = new(c.random.Uint32N(4)), new(c.random.Uint32N(4))
	}
	if c.oneIn(3) {
		def.Group, def.NoSleep, def.SeesSensors, def.Disabled = c.random.Uint32N(3), c.oneIn(3), c.oneIn(2), c.oneIn(6)
	}
	if c.oneIn(5) {
		weighed := def
		weighed.Mass, weighed.CenterOfMass = 1+c.positive(500, 1e17), new(c.vec(8, 1e3))
		if weighed.Inertia = weighed.Mass * c.positive(100, 1e9); weighed.Validate() == nil {
			def = weighed
		}
	}
	if c.onFloor(&def); def.Type == physics.Static && c.oneIn(5) {
		def.Shape = c.grid()
	}
	if def.Sensor && !c.oneIn(3) {
		def.Region = &physics.Region{
			Density: c.positive(3, 1e9), Drag: c.positive(3, 1e15), Flow: c.vec(100, 1e8), Pull: c.number(500, 1e8), PullRadius: c.positive(20, 1e9),
		}
	}
	return def
}

func (c *caller) add(def physics.BodyDef) {
	def.Data = len(c.bodies)
	body, err := c.world.Add(def)
	c.must(err)
	c.bodies = append(c.bodies, body)
}

func (c *caller) remove(body physics.Body) {
	c.world.Remove(body)
	c.removed[body] = true
}

// call makes one random call with sound values, though maybe on a body that is gone or unsuited.
func (c *caller) call() (name string) {
	w, body, other := c.world, c.bodies[c.random.IntN(len(c.bodies))], c.bodies[c.random.IntN(len(c.bodies))]
	var joint physics.Joint
	if len(c.joints) > 0 {
		joint = c.joints[c.random.IntN(len(c.joints))]
	}
	onBody := func(err error) {
		if c.removed[body] != errors.Is(err, physics.ErrRemoved) {
			c.Fatalf("%s on a body that is removed (%v): %v", name, c.removed[body], err)
		}
	}
	calls := []struct {
		name   string
		weight int
		do     func()
	}{
		{"Step", 30, func() { w.Step(); c.takeEvents() }},
		{"Update", 6, func() { w.Update(c.number(0.1, 1e9)); c.takeEvents() }},
		{"UpdateFunc", 2, func() {
			w.UpdateFunc(c.number(0.1, 1e9), func() { onBody(body.ApplyForce(c.vec(1e5, 1e9), body.Center())) })
			c.takeEvents()
		}},
		{"Add", 8, func() { c.add(c.bodyDef()) }},
		{"Remove", 2, func() { c.remove(body) }},
		{"SetConfig", 1, func() { c.must(w.SetConfig(c.config(w.Config()))) }},
		{"SetPose", 2, func() { onBody(body.SetPose(c.pose())) }},
		{"MoveTo", 3, func() { onBody(body.MoveTo(c.pose())) }},
		{"SetVelocity", 2, func() { onBody(body.SetVelocity(c.vec(3000, 1e7))) }},
		{"SetSpin", 1, func() { onBody(body.SetSpin(c.number(30, 1e4))) }},
		{"ApplyImpulse", 1, func() { onBody(body.ApplyImpulse(c.vec(1e5, 1e30), c.place())) }},
		{"ApplyForce", 1, func() { onBody(body.ApplyForce(c.vec(1e6, 1e30), c.place())) }},
		{"ApplyTorque", 1, func() { onBody(body.ApplyTorque(c.number(1e7, 1e30))) }},
		{"SetType", 1, func() { onBody(body.SetType(physics.BodyType(c.random.IntN(3)))) }},
		{"SetShape", 1, func() { onBody(body.SetShape(c.shape())) }},
		{"SetShape, until the unused hulls are dropped", 1, func() {
			for range 100 {
				onBody(body.SetShape(c.shape()))
			}
		}},
		{"SetFilter", 1, func() { onBody(body.SetFilter(c.random.Uint32N(4), c.random.Uint32N(4))) }},
		{"SetData", 1, func() { onBody(body.SetData(body.Data())) }},
		{"SetDef", 1, func() { def := c.bodyDef(); def.Data = body.Data(); onBody(body.SetDef(def)) }},
		{"SetEnabled", 2, func() { onBody(body.SetEnabled(!c.oneIn(3))) }},
		{"SetJoinedPose", 1, func() { onBody(body.SetJoinedPose(c.pose())) }},
		{"SetPartData", 1, func() { onBody(c.setPartData(body)) }},
		{"SetTile", 6, func() { c.setTile(body) }},
		{"Explode", 1, func() { c.must(w.Explode(c.place(), c.positive(80, 1e9), c.number(1e4, 1e30), c.random.Uint32N(4))) }},
		{"SetMixer", 1, c.setMixer},
		{"Joint.SetData", 1, func() { _ = joint.SetData(name) }},
		{"AddJoint", 3, func() {
			if c.oneIn(4) {
				other = physics.Body{}
			}
			if added, err := w.AddJoint(c.jointDef(body, other)); err == nil {
				c.joints = append(c.joints, added)
			}
		}},
		{"RemoveJoint", 1, func() { w.RemoveJoint(joint) }},
		// These fit only some kinds of joint.
		{"Joint.SetDef", 1, func() { _ = joint.SetDef(c.jointDef(body, other)) }},
		{"SetMotor", 1, func() { _ = joint.SetMotor(physics.Motor{Speed: c.number(5, 1e4), MaxForce: c.positive(1e6, 1e30)}) }},
		{"SetTarget", 1, func() { _ = joint.SetTarget(c.place()) }},
		{"steer", 1, func() { c.steer(joint) }},
		{"SetLoads", 1, func() { _ = w.SetLoads(slices.Collect(w.Loads())) }}, // a wild load may be past the limit
		{"queries", 4, c.query},
	}
	total := 0
	for _, each := range calls {
		total += each.weight
	}
	for pick := c.random.IntN(total); ; calls = calls[1:] {
		if pick -= calls[0].weight; pick < 0 {
			name = calls[0].name
			calls[0].do()
			return name
		}
	}
}

// setTile changes a cell of the first grid from a body on.
func (c *caller) setTile(from physics.Body) {
	column, row, tile := c.random.IntN(gridColumns), c.random.IntN(gridRows), c.random.IntN(gridTiles+1)
	for _, body := range slices.Concat(c.bodies[slices.Index(c.bodies, from):], c.bodies) {
		if want, isGrid := body.Shape().TileGrid(); isGrid {
			c.must(body.SetTile(column, row, tile))
			want.Cells[row*gridColumns+column] = tile
			if got, _ := body.Shape().TileGrid(); !slices.Equal(got.Cells, want.Cells) || body.Tile(column, row) != tile {
				c.Fatalf("the cells are %v, want %v", got.Cells, want.Cells)
			}
			return
		}
	}
}

func (c *caller) setPartData(body physics.Body) error {
	index, data, want := c.random.IntN(3), c.random.Int(), body.Shape().Parts()
	err := body.SetPartData(index, data)
	for i, part := range body.Shape().Parts() {
		if i == index && err == nil {
			want[i].Data = data
		}
		if part.Data != want[i].Data {
			c.Fatalf("part %d has the data %v, want %v", i, part.Data, want[i].Data)
		}
	}
	return err
}

func (c *caller) setMixer() {
	friction, restitution := c.number(2, 1e9), c.number(1.2, 1e9)
	c.mixer = func(m physics.Mix) (float64, float64) {
		if (m.A.Key()+m.B.Key()+uint64(m.PartB))%3 == 0 {
			return friction, restitution
		}
		return m.Friction, math.NaN()
	}
	if c.mixers++; c.oneIn(2) {
		c.mixer = nil
	}
	c.must(c.world.SetMixer(c.mixer))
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

// detour makes calls that the twin does not, and takes them back.
func (c *caller) detour(random *rand.Rand) {
	snapshot, before := &c.snapshots[random.IntN(2)], *c
	c.must(c.world.SnapshotInto(snapshot))
	c.random, c.account = random, account{slices.Clone(c.bodies), maps.Clone(c.removed), slices.Clone(c.joints), maps.Clone(c.touching), c.mixer, c.forgotten}
	// Setting or dropping a callback touches every body, which would hide a change that a snapshot misses.
	filtered := c.oneIn(3)
	if filtered {
		c.must(c.world.SetContactFilter(func(contact physics.Contact) bool { return contact.Manifold.Normal.X < 0.5 }))
	}
	for range 12 {
		c.call()
	}
	for range c.world.PairTests() {
	}
	for range c.world.GridCells() {
	}
	if filtered || c.mixers != before.mixers {
		c.must(errors.Join(c.world.SetContactFilter(nil), c.world.SetMixer(before.mixer)))
	}
	c.must(c.world.Restore(snapshot))
	for _, later := range c.bodies[len(before.bodies):] {
		if later.Err() == nil {
			c.Fatal("a body from after the snapshot is still there")
		}
	}
	*c = before
}

// emigrate goes on in a clone of the world, or in one that is read from its bytes.
func (c *caller) emigrate(byBytes bool) {
	next, err := c.world.Clone()
	if c.must(err); byBytes {
		next, err = physics.NewWorld(physics.DefaultConfig())
		c.must(err)
		c.must(errors.Join(next.SetMixer(c.mixer), next.UnmarshalBinary(c.bytes())))
	}
	for i, old := range c.bodies {
		body, found := next.Body(old.Key())
		if found == c.removed[old] {
			c.Fatalf("body %d is found: %v", i, found)
		}
		if found {
			c.bodies[i] = body
		}
		if byBytes {
			_, c.forgotten = body.SetData(i), old.Key()
		}
	}
	for i, old := range c.joints {
		if joint, found := next.Joint(old.Key()); found {
			c.joints[i] = joint
		}
	}
	c.world = next
}

func (c *caller) bytes() []byte {
	data, err := c.world.MarshalBinary()
	c.must(err)
	return data
}

func (c *caller) retune(random *rand.Rand) {
	config := c.world.Config()
	config.BroadPhase, config.CellSize = physics.BroadPhase(random.IntN(2)), [...]float64{0, 3, 17, 500}[random.IntN(4)]
	config.Threads, config.PlainKernels = random.IntN(4), random.IntN(2) == 0
	c.must(c.world.SetConfig(config))
}

// badCall makes calls with a bad number, each of which has to be refused or find nothing.
func (c *caller) badCall(random *rand.Rand) {
	bad := [...]float64{math.NaN(), math.Inf(1), math.Inf(-1), 1e300}[random.IntN(4)]
	w, vec, body := c.world, physics.V(1, bad), c.bodies[random.IntN(len(c.bodies))]
	config, def := w.Config(), body.Def()
	*[...]*float64{&config.Gravity.X, &config.Friction, &config.Restitution, &config.BounceSpeed, &config.CellSize, &config.StepRate, &config.LengthScale}[random.IntN(7)] = bad
	*[...]*float64{&def.Position.X, &def.Angle, &def.Velocity.Y, &def.Spin, &def.Density, &def.Damping, &def.SurfaceSpeed, &def.OneWay.X, &def.Mass, &def.Inertia, &def.GroundFriction, &def.RollingResistance}[random.IntN(12)] = bad
	_, addErr := w.Add(def)
	_, jointErr := w.AddJoint(physics.Hinge(body, physics.Body{}, vec))
	errs := []error{
		addErr, jointErr, w.SetConfig(config), body.SetDef(def), body.SetShape(physics.Circle(bad)), body.SetType(9),
		body.SetPose(physics.Pose{Angle: bad}), body.MoveTo(physics.Pose{Position: vec}), body.SetVelocity(vec), body.SetSpin(bad),
		body.ApplyImpulse(vec, physics.Vec{}), body.ApplyForce(physics.Vec{}, vec), body.ApplyTorque(bad),
		body.SetJoinedPose(physics.Pose{Position: vec}), body.SetTile(-1, 0, 0), body.SetTile(0, 0, 9), body.SetPartData(-1, nil),
		body.SetShape(physics.Assemble(physics.Part{Shape: physics.Circle(1), Friction: &bad})), body.SetShape(physics.Tiles(physics.TileGrid{Columns: 1, Rows: 1, CellSize: vec})),
		body.SetDef(physics.BodyDef{Shape: physics.Circle(1), Sensor: true, Region: &physics.Region{Flow: vec}}), body.SetDef(physics.BodyDef{Shape: physics.Circle(1), CenterOfMass: &vec}),
		body.SetShape(physics.PolygonWithHoles([]physics.Vec{{X: -9}, {X: 9}, {Y: 9}}, []physics.Vec{{Y: 1}, {X: 1, Y: 1}, vec})),
		w.Explode(vec, 1, 1, 1), w.Explode(physics.Vec{}, bad, 1, 1), w.Explode(physics.Vec{}, 1, bad, 1), w.SnapshotInto(nil), w.UnmarshalBinary(c.bytes()),
		w.Restore(nil), w.Restore(new(physics.Snapshot)), w.SetLoads([]physics.Load{{A: body, B: c.bodies[0], Force: vec}}),
	}
	for _, joint := range c.joints {
		errs = append(errs, joint.SetTarget(vec), joint.SetMotor(physics.Motor{Speed: bad}), joint.SetDef(physics.JointDef{}))
		errs = append(errs, badJointCalls(joint, bad)...)
	}
	if i := slices.Index(errs, nil); i >= 0 {
		c.Fatalf("call %d took %v", i, bad)
	}
	hit, _ := w.CastRay(physics.Vec{}, vec, physics.AllLayers)
	swept, _ := w.CastShape(physics.Circle(1), physics.Pose{}, vec, physics.AllLayers)
	found := slices.Concat(
		slices.Collect(w.QueryPoint(vec, physics.AllLayers)), slices.Collect(w.QueryRect(physics.Rect{Min: vec, Max: vec}, physics.AllLayers)),
		slices.Collect(w.QueryShape(physics.Shape{}, physics.Pose{}, physics.AllLayers)),
	)
	if len(found) > 0 || !hit.Point.Finite() || !swept.Point.Finite() {
		c.Fatalf("queries with %v found %v, %+v and %+v", bad, found, hit, swept)
	}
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
