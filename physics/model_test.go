package physics_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/scree2d/scree/physics"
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

func (c *caller) bytes() []byte {
	data, err := c.world.MarshalBinary()
	c.must(err)
	return data
}
