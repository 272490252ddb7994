// Package body is the store of bodies and their convex pieces, and moves them in free flight.
package body

import (
	"math"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/shape"
	"github.com/scree2d/scree/physics/internal/tolerance"
)

// Kind is how a body moves. A wall is a body that is not dynamic.
type Kind uint8

// The kinds of body.
const (
	Dynamic Kind = iota
	Static
	Kinematic
)

// State is where a body is and how it moves. Center is the centre of mass, or a wall's origin.
type State struct {
	Center, Velocity geom.Vec
	Angle, Spin      float64
}

// LimitSpeed holds a state within the engine's limits.
func (s *State) LimitSpeed() {
	if squared := s.Velocity.Dot(s.Velocity); squared > tolerance.MaxSpeed*tolerance.MaxSpeed {
		s.Velocity = s.Velocity.Scale((tolerance.MaxSpeed - 1) / math.Sqrt(squared))
	}
	if math.Abs(s.Spin) > tolerance.MaxSpin {
		s.Spin = math.Copysign(tolerance.MaxSpin, s.Spin)
	}
}

// Pose is where a body's centre is, and which way it faces.
type Pose struct {
	Center, Facing geom.Vec
	Angle          float64
}

// PoseAt returns the pose with a centre and an angle.
func PoseAt(center geom.Vec, angle float64) Pose { return Pose{center, geom.Direction(angle), angle} }

// Motion is how far a body moves and turns.
type Motion struct {
	Move geom.Vec
	Turn float64
}

// Body is what every step needs of a body. It fills three cache lines, and a query reads the first.
type Body struct {
	State
	Kind  Kind
	Turns bool
	// Moving is whether its contacts were made for a motion, and Disturbed that they are out of date.
	Moving, Disturbed bool
	// Supported is whether a contact or joint acted on it in the last slice.
	Supported bool
	// driven is whether anything but the world's gravity acts on it in flight.
	driven bool
	// offCentre is whether its centre is not its shape's origin.
	offCentre bool
	// CalmTime is for how long it has hardly moved.
	CalmTime   float32
	FirstPiece int32

	// Start is the state when the last step began.
	Start State
	// Cached is the pose for which the body's contacts were made. It follows the body only when that
	// has moved by more than Stillness, so a resting heap has no narrow phase.
	Cached Pose
	// Predicted is the motion from there that they allow for.
	Predicted Motion
	// Reach is the furthest that a corner is from the centre, and Extent that any point is. Core is
	// the least of its pieces'.
	Reach, Extent, Core float32
	Effort              Effort
}

// Effort is the solver's plan for the island that a body was last in. Islands merge and split, so
// their bodies carry it.
type Effort struct {
	// Tier stands for a number of substeps, and has been the same for Age steps. The joints need JointTier.
	Tier, Age, JointTier uint8
	// Ringing is for how many more steps the island's contacts shed.
	Ringing uint8
}

// Two tiers stand for no number: that of a body whose load is not known yet, and that of one that was
// given its load.
const (
	Untried = math.MaxUint8 - iota
	Reopened
)

// Taxicab is a cheap bound on a vector's length.
func Taxicab(v geom.Vec) float64 { return math.Abs(v.X) + math.Abs(v.Y) }

// Travel bounds how far a motion takes any point of the body.
func (b *Body) Travel(m Motion) float64 { return Taxicab(m.Move) + b.Arc(m.Turn) }

// Arc bounds how far a turn takes any point of the body.
func (b *Body) Arc(turn float64) float64 { return float64(math.Abs(turn) * float64(b.Extent)) }

// Swing bounds how far a turn moves the body's surface.
func (b *Body) Swing(turn float64) float64 {
	if turn = math.Abs(turn); turn < 2 {
		return float64(turn * float64(b.Reach))
	}
	return float64(b.Reach + b.Reach)
}

// Drift returns the motion from the cached pose to where the body is.
func (b *Body) Drift() Motion { return Motion{b.Center.Sub(b.Cached.Center), b.Angle - b.Cached.Angle} }

// PoseAt is the package's, without a sine where the cached pose has it.
func (b *Body) PoseAt(center geom.Vec, angle float64) Pose {
	if angle == b.Cached.Angle {
		return Pose{center, b.Cached.Facing, angle}
	}
	return PoseAt(center, angle)
}

// WallAt returns where a wall is at a time of the step.
func (b *Body) WallAt(time float64) Pose {
	if !b.Moving || time == 0 {
		return b.Cached
	}
	return b.PoseAt(b.Start.Center.Add(b.Start.Velocity.Scale(time)), b.Start.Angle+float64(b.Start.Spin*time))
}

// Def is what a body was given.
type Def struct {
	Shape   *shape.Shape `wire:"-"`
	Data    any
	Density float64
	// Friction and Restitution are negative where the world's apply.
	Friction, Restitution              float64
	Layer, Mask                        uint32
	NoTurning, Sensor                  bool
	Damping, SpinDamping, GravityScale float64
	// These two are for walls.
	SurfaceSpeed      float64
	RollingResistance float64
	OneWay            geom.Vec

	// Mass and Inertia are 0 where they follow from the shape, as Center does without HasCenter.
	Mass, Inertia float64
	Center        geom.Vec
	HasCenter     bool
	// Bodies of one Group other than 0 don't meet.
	Group                     uint32
	SeesSensors, NoSleep, Off bool

	Floor Floor

	// Region is nil for most.
	Region *Region

	// Weight follows from the rest.
	Weight Weight
	orders
}

// Weight is a body's mass, its centre of mass in the shape's coordinates, and its inertia about that.
type Weight struct {
	Mass, Inertia float64
	Center        geom.Vec
}

// Weigh returns the weight that the definition gives a dynamic body.
func (d *Def) Weigh() (w Weight) {
	w.Mass, w.Center, w.Inertia = d.Shape.Weigh(d.Density)
	if d.Mass > 0 {
		w.Mass, w.Inertia = d.Mass, w.Inertia*(d.Mass/w.Mass)
	}
	if d.Inertia > 0 {
		w.Inertia = d.Inertia
	}
	if d.HasCenter {
		w.Center = d.Center
	}
	return w
}

// Floor is what the world itself does to a dynamic body's motion. Friction is the rate at which it slows.
type Floor struct {
	LockX, LockY bool
	Friction     float64
}

// orders is what a body was told between steps. It outlasts a new definition.
type orders struct {
	// push is the caller's and field the regions'. lastPush is the two in the last step.
	push, field, lastPush push
	// afloat is whether it lies in the surface of still water.
	afloat bool
	// The pose last given is kept, so that it reads back exactly until the body moves.
	position, center geom.Vec
	angle            float64
	target           geom.Pose
	hasTarget        bool
	// unsteady is whether this step's push is other than the last step's.
	unsteady bool
}

type push struct {
	force  geom.Vec
	torque float64
}

// Mass is a body's inverse mass and inertia. Both are 0 where it does not yield.
type Mass struct{ InvMass, InvInertia float32 }

// Flags are what the passes over all pairs and bodies need to know of one.
type Flags uint8

const (
	// Stale is on a body whose contacts are to be made anew.
	Stale Flags = 1 << iota
	// Reboxed is on a body of which a piece has a new box.
	Reboxed
	// Placed is on a body that was put somewhere since the last step.
	Placed
	// Off is on a body that is switched off: it has no pieces, is never active, and its joints do nothing.
	Off
	// InStep is on a body that was active when the step began.
	InStep
	// These two last from Predict to Finish, and each saves a pass that would read every Body, or 2% of a step. A Loose body
	// has no support and no plan, and an undriven one is dynamic and not driven.
	Loose
	undriven
)
