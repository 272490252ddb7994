package physics

import (
	"cmp"
	"errors"

	"github.com/scree2d/scree/physics/internal/engine"
)

// BodyType is how a body moves.
type BodyType uint8

const (
	// Dynamic bodies fall, push and are pushed.
	Dynamic = BodyType(engine.Dynamic)
	// Static bodies stand still.
	Static = BodyType(engine.Static)
	// Kinematic bodies move as they are told, push dynamic bodies, and are never pushed.
	Kinematic = BodyType(engine.Kinematic)
)

var bodyTypes = enum[BodyType]{"body type", []string{"dynamic", "static", "kinematic"}}

// String returns "dynamic", "static" or "kinematic".
func (t BodyType) String() string { return bodyTypes.name(t) }

// MarshalText returns the type's String.
func (t BodyType) MarshalText() ([]byte, error) { return bodyTypes.marshal(t) }

// UnmarshalText is the reverse of MarshalText.
func (t *BodyType) UnmarshalText(text []byte) error { return bodyTypes.unmarshal(text, t) }

// BodyDef describes a body. Only Shape is required.
type BodyDef struct {
	_ struct{}

	Shape Shape
	Type  BodyType
	// Position is where the shape's origin is, and Angle its turn about that origin.
	Position Vec
	Angle    float64
	// Velocity is that of the centre of mass, and Spin is in radians a second. A kinematic body
	// spins about its origin. A static body has neither.
	Velocity Vec
	Spin     float64
	// Density is mass per area. 0 stands for 1.
	Density float64
	// Restitution and Friction are the world's where they are nil.
	Restitution, Friction *float64
	// Layer and Mask are sets of bits. Two bodies meet when each one's Layer shares a bit with the
	// other's Mask. Where they are nil, they are 1 and AllLayers.
	Layer, Mask *uint32
	// NoTurning keeps a dynamic body at its angle in a world with turning.
	NoTurning bool
	// Data is the caller's own.
	Data any
}

var errStaticMotion = errors.New("a static body has no velocity or spin: make it kinematic")

// Validate returns the error that [World.Add] would.
func (d BodyDef) Validate() error {
	var still error
	if d.Type == Static && (d.Velocity != Vec{} || d.Spin != 0) {
		still = errStaticMotion
	}
	return cmp.Or(
		d.Shape.Err(),
		bodyTypes.check(d.Type),
		checkPose(Pose{Position: d.Position, Angle: d.Angle}),
		checkMotion(d.Velocity, d.Spin),
		still,
		checkRange("density", cmp.Or(d.Density, 1), minDensity, maxDensity),
		checkOptional("restitution", d.Restitution, 0, 1),
		checkOptional("friction", d.Friction, 0, maxFriction),
	)
}

// worlds stands in the engine for a friction or restitution that is the world's.
const worlds = -1.0

func (d *BodyDef) info() engine.Info {
	return engine.Info{
		Form: d.Shape.form, Data: d.Data, Density: cmp.Or(d.Density, 1), NoTurning: d.NoTurning,
		Friction: valueOr(d.Friction, worlds), Restitution: valueOr(d.Restitution, worlds),
		Layer: valueOr(d.Layer, 1), Mask: valueOr(d.Mask, AllLayers),
	}
}

func valueOr[T comparable](given *T, standard T) T {
	if given == nil {
		return standard
	}
	return *given
}

func nilIf[T comparable](value, standard T) *T {
	if value == standard {
		return nil
	}
	return new(value)
}

// Def returns the definition of a body like this one as it is now. A Layer or Mask that is the
// standard one is nil.
func (b Body) Def() BodyDef {
	if b.Err() != nil {
		return BodyDef{}
	}
	info, pose := b.info(), b.Pose()
	return BodyDef{
		Shape: b.Shape(), Type: b.Type(), Position: pose.Position, Angle: pose.Angle, Velocity: b.Velocity(), Spin: b.Spin(),
		Density: info.Density, Restitution: nilIf(info.Restitution, worlds), Friction: nilIf(info.Friction, worlds),
		Layer: nilIf(info.Layer, 1), Mask: nilIf(info.Mask, AllLayers), NoTurning: info.NoTurning, Data: info.Data,
	}
}
