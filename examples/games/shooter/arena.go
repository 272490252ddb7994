package main

import (
	"cmp"
	"math"
	"math/rand/v2"

	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/geom"
)

// The layers. A bullet's mask has neither bullets nor the player in it.
const (
	wallLayer uint32 = 1 << iota
	playerLayer
	enemyLayer
	bulletLayer
)

const (
	enemies     = 5000
	enemyRadius = 5
	half        = 900 // of the arena's width
	bulletSpeed = 3000
	fullHealth  = 100
)

// role is each body's Data.
type role int

const (
	wall role = iota
	player
	enemy
	bullet
)

var enemyShape, bulletShape = physics.Circle(enemyRadius), physics.Circle(2)

// arena is the whole game, without a window.
type arena struct {
	world         *physics.World
	player        physics.Body
	random        *rand.Rand
	kills, health int
}

// wishes is what the player's keys and mouse say.
type wishes struct {
	run, aim physics.Vec
	fire     bool
}

func newArena() (*arena, error) {
	config := physics.DefaultConfig()
	config.Gravity, config.Friction, config.Restitution, config.Sleep = physics.Vec{}, 0, 0, false
	world, err := physics.NewWorld(config)
	if err != nil {
		return nil, err
	}
	a := &arena{world: world, random: rand.New(rand.NewPCG(1, 2)), health: fullHealth}
	fence := physics.Chain(physics.V(-half, -half), physics.V(half, -half), physics.V(half, half), physics.V(-half, half), physics.V(-half, -half))
	_, err = world.Add(physics.BodyDef{Shape: fence, Type: physics.Static, Layer: new(wallLayer), Data: wall})
	if err != nil {
		return nil, err
	}
	a.player, err = world.Add(physics.BodyDef{Shape: physics.Circle(12), Density: 30, Layer: new(playerLayer), Data: player})
	for range enemies {
		err = cmp.Or(err, a.spawn())
	}
	return a, err
}

// spawn adds an enemy in a free place, well away from the player.
func (a *arena) spawn() error {
	for {
		at := physics.V(2*a.random.Float64()-1, 2*a.random.Float64()-1).Scale(half - 2*enemyRadius)
		free := at.Sub(a.player.Position()).Len() > 500
		for range a.world.QueryShape(enemyShape, physics.Pose{Position: at}, physics.AllLayers) {
			free = false
		}
		if free {
			_, err := a.world.Add(physics.BodyDef{Shape: enemyShape, Position: at, Damping: 3, Layer: new(enemyLayer), Data: enemy})
			return err
		}
	}
}

// step advances the game by 1/60 s.
func (a *arena) step(w wishes) error {
	const runSpeed, chase = 220, 180
	at := a.player.Position()
	err := a.player.SetVelocity(w.run.Unit().Scale(runSpeed))
	for body := range a.world.Bodies() {
		if body.Data() == enemy {
			err = cmp.Or(err, body.ApplyForce(at.Sub(body.Center()).Unit().Scale(chase*body.Mass()), body.Center()))
		}
	}
	if w.fire && a.health > 0 {
		for range 3 {
			heading := geom.Direction(math.Atan2(w.aim.Y, w.aim.X) + 0.12*a.random.NormFloat64())
			_, addErr := a.world.Add(physics.BodyDef{
				Shape: bulletShape, Position: at, Velocity: heading.Scale(bulletSpeed),
				Layer: new(bulletLayer), Mask: new(wallLayer | enemyLayer), Data: bullet,
			})
			err = cmp.Or(err, addErr)
		}
	}

	a.world.Step()
	for event := range a.world.Events() {
		if event.Kind == physics.Begin || event.Kind == physics.Hit {
			err = cmp.Or(err, a.meet(event.A, event.B), a.meet(event.B, event.A))
		}
	}
	return err
}

// meet decides what one body does to another. A removed body has no Data, so nothing dies twice.
func (a *arena) meet(one, other physics.Body) error {
	switch {
	case one.Data() == bullet && other.Data() == enemy:
		a.kills++
		a.world.Remove(one)
	case one.Data() == player && other.Data() == enemy:
		a.health = max(0, a.health-1)
	case one.Data() == bullet:
		a.world.Remove(one)
		return nil
	default:
		return nil
	}
	a.world.Remove(other)
	return a.spawn()
}

// autopilot stands still and sprays bullets all round.
func (a *arena) autopilot() wishes {
	return wishes{aim: geom.Direction(float64(a.world.Stats().Steps) / 20), fire: true}
}
