package main

import (
	"errors"
	"math"

	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/character"
)

const tile = 32

// # ground, / and \ slopes, = one-way shelf, > conveyor, c crate, o coin, P player, M moving platform, S seesaw, F flag
var tiles = []string{
	`#                                                                      #`,
	`#                          o o                                         #`,
	`#                         =====                                        #`,
	`#                                                                      #`,
	`#            o           ===  ===           o                          #`,
	`#           /##\                                        o              #`,
	`#  P   c   /####\  o  c             o                       o        F #`,
	`#####################################  M      ###>>>>>####      S  #####`,
	`#####################################         ##########################`,
}

type coin struct{}

// level is the whole game, without a window.
type level struct {
	world    *physics.World
	player   physics.Body
	mover    *character.Mover
	velocity physics.Vec
	start    physics.Pose

	platform, flag physics.Body
	platformHome   physics.Vec
	coins          int
	won            bool
}

// wishes is what the player's keys say.
type wishes struct {
	run        float64
	jump, drop bool
}

func newLevel() (*level, error) {
	config := physics.DefaultConfig()
	config.Turning, config.Friction = true, 0.5
	world, err := physics.NewWorld(config)
	if err != nil {
		return nil, err
	}
	l := &level{world: world}
	for row, line := range tiles {
		for column, symbol := range line {
			if err := l.place(symbol, physics.V(float64(column)+0.5, float64(row)+0.5).Scale(tile)); err != nil {
				return nil, err
			}
		}
	}
	l.mover, err = character.New(world, l.player)
	return l, err
}

var (
	block = physics.Box(tile, tile)
	slope = physics.Polygon(physics.V(-tile/2, tile/2), physics.V(tile/2, -tile/2), physics.V(tile/2, tile/2))
	shelf = physics.Segment(physics.V(-tile/2, -tile/2), physics.V(tile/2, -tile/2))
)

func (l *level) place(symbol rune, at physics.Vec) error {
	var errs []error
	add := func(def physics.BodyDef) physics.Body {
		def.Position = at
		body, err := l.world.Add(def)
		errs = append(errs, err)
		return body
	}
	switch symbol {
	case '#':
		add(physics.BodyDef{Shape: block, Type: physics.Static})
	case '/':
		add(physics.BodyDef{Shape: slope, Type: physics.Static})
	case '\\':
		add(physics.BodyDef{Shape: slope, Type: physics.Static, Angle: math.Pi / 2})
	case '=':
		add(physics.BodyDef{Shape: shelf, Type: physics.Static, OneWay: physics.V(0, -1)})
	case '>':
		add(physics.BodyDef{Shape: block, Type: physics.Static, SurfaceSpeed: 90})
	case 'c':
		add(physics.BodyDef{Shape: physics.Box(26, 26), Density: 0.5})
	case 'o':
		add(physics.BodyDef{Shape: physics.Circle(7), Type: physics.Static, Sensor: true, Data: coin{}})
	case 'F':
		l.flag = add(physics.BodyDef{Shape: physics.Box(6, 3*tile).Translate(physics.V(0, -tile)), Type: physics.Static, Sensor: true})
	case 'M':
		l.platform, l.platformHome = add(physics.BodyDef{Shape: physics.Box(5*tile, 8).Translate(physics.V(0, -12)), Type: physics.Kinematic}), at
	case 'S':
		at = at.Add(physics.V(-2*tile, -8))
		_, err := l.world.AddJoint(physics.Hinge(add(physics.BodyDef{Shape: physics.Box(8*tile, 8)}), physics.Body{}, at))
		errs = append(errs, err)
	case 'P':
		l.player = add(physics.BodyDef{Shape: physics.Capsule(physics.V(0, -8), physics.V(0, 6), 9), Type: physics.Kinematic})
		l.start = l.player.Pose()
	}
	return errors.Join(errs...)
}

// step advances the game by 1/60 s.
func (l *level) step(w wishes) error {
	const runSpeed, grip, jumpSpeed = 200, 0.2, 440

	// Platforms first, so that the player knows where they go.
	swing := 2 * tile * (1 - math.Cos(float64(l.world.Stats().Steps)/60))
	if err := l.platform.MoveTo(physics.Pose{Position: l.platformHome.Add(physics.V(swing, 0))}); err != nil {
		return err
	}

	l.velocity.X += grip * (w.run*runSpeed - l.velocity.X)
	l.velocity.Y += l.world.Config().Gravity.Y * physics.StepTime
	if _, standing := l.mover.Ground(); standing && w.jump {
		l.velocity.Y = -jumpSpeed
	}
	l.mover.DropThrough = w.drop
	var err error
	if l.velocity, err = l.mover.Move(l.velocity); err != nil {
		return err
	}

	l.world.Step()
	for event := range l.world.Events() {
		if event.Kind != physics.Begin || event.A != l.player {
			continue
		}
		if event.B.Data() == (coin{}) {
			l.coins++
			l.world.Remove(event.B)
		}
		l.won = l.won || event.B == l.flag
	}
	if l.player.Position().Y > 20*tile {
		l.velocity = physics.Vec{}
		return l.player.SetPose(l.start)
	}
	return nil
}

// autopilot runs to the right. It jumps what is in its way, and waits at a pit for the platform.
func (l *level) autopilot() wishes {
	_, standing := l.mover.Ground()
	ahead := l.player.Position().Add(physics.V(14, 0))
	_, floor := l.world.CastRay(ahead, ahead.Add(physics.V(0, 8*tile)), physics.AllLayers)
	_, wall := l.world.CastRay(ahead.Sub(physics.V(6, 0)), ahead, physics.AllLayers)
	if l.won || standing && !floor && !wall {
		return wishes{run: -l.velocity.X / 50}
	}
	return wishes{run: 1, jump: wall}
}
