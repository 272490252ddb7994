package physics_test

import (
	"math"

	"github.com/scree2d/scree/physics"
)

// The random values that TestModel's calls are made with.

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
