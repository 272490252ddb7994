package physics

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/body"
	"github.com/scree2d/scree/physics/internal/slot"
)

// ErrRemoved is the error of a body or joint that is not, or no longer, in a world.
var ErrRemoved = errors.New("body or joint was removed")

// Body is a handle to a body in a world: small, comparable and fit to be a map's key. It never comes
// to mean another body. Once the body is removed, methods return zero values or [ErrRemoved].
type Body struct {
	world *World
	entry slot.Entry
}

// ID returns a number that no other body of this world has or will have. It outlasts the body.
func (b Body) ID() uint64 { return b.entry.Serial }

// Key is like ID, but is the same in every world that has come the same way, whatever each has rolled back:
// it counts the bodies and joints that were added and not taken back by Restore. So after a Restore, a new body
// gets the key of one that was taken back. See [World.Body].
func (b Body) Key() uint64 { return b.entry.Key() }

// Err returns [ErrRemoved] if the body is gone, and otherwise nil.
func (b Body) Err() error {
	if b.gone() {
		return ErrRemoved
	}
	return nil
}

func (b Body) writable() error {
	if b.gone() {
		return ErrRemoved
	}
	return b.world.writable()
}

func (b Body) gone() bool { return b.world == nil || !b.world.engine.Bodies.Roster.Holds(b.entry) }

func (b Body) store() *body.Store { return b.world.engine.Bodies }

// awake wakes the body, and returns its store.
func (b Body) awake() *body.Store {
	b.world.engine.Wake(b.entry.Slot)
	return b.store()
}

// What a removed body reads as. Nothing writes to them.
var (
	noBody body.Body
	noDef  body.Def
)

func (b Body) body() *body.Body {
	if b.gone() {
		return &noBody
	}
	return &b.store().Bodies[b.entry.Slot]
}

// state is the body as the caller is to see it: within a step, as that began.
func (b Body) state() *body.State {
	if b.gone() {
		return &noBody.State
	}
	return b.store().Present(b.entry.Slot)
}

func (b Body) def() *body.Def {
	if b.gone() {
		return &noDef
	}
	return &b.store().Defs[b.entry.Slot]
}

// Type returns how the body moves.
func (b Body) Type() BodyType { return BodyType(b.body().Kind) }

// Shape returns the body's shape.
func (b Body) Shape() Shape { return Shape{b.def().Shape} }

// Data returns the caller's own data.
func (b Body) Data() any { return b.def().Data }

// Pose returns the body's position and angle.
func (b Body) Pose() Pose {
	if b.gone() {
		return Pose{}
	}
	return b.store().Pose(b.entry.Slot, b.state())
}

// PreviousPose returns the pose before the last step, or the pose that was set since.
func (b Body) PreviousPose() Pose {
	if b.gone() {
		return Pose{}
	}
	return b.store().Pose(b.entry.Slot, &b.store().Bodies[b.entry.Slot].Start)
}

// InterpolatedPose returns the pose to draw after Update: between PreviousPose and Pose, by the
// share of a step that Update has yet to run. It is up to a step behind, and smooth at any frame rate.
func (b Body) InterpolatedPose() Pose {
	if b.gone() {
		return Pose{}
	}
	from, to, share := &b.body().Start, b.state(), b.world.owed
	between := body.State{Center: from.Center.Lerp(to.Center, share), Angle: from.Angle + float64(share*(to.Angle-from.Angle))}
	return b.store().Pose(b.entry.Slot, &between)
}

// Position returns where the origin of the body's shape is.
func (b Body) Position() Vec { return b.Pose().Position }

// Angle returns how far the body is turned. It counts whole turns too.
func (b Body) Angle() float64 { return b.state().Angle }

// Center returns the point that the body turns about: a dynamic body's centre of mass, and any
// other's origin.
func (b Body) Center() Vec { return b.state().Center }

// Velocity returns the velocity of the body's Center. After MoveTo it is that of the coming step.
func (b Body) Velocity() Vec {
	velocity, _ := b.motion()
	return velocity
}

func (b Body) motion() (velocity Vec, spin float64) {
	if b.Type() == Kinematic && !b.world.stepping() {
		return b.store().Velocity(b.entry.Slot, 1/b.world.config.StepRate)
	}
	return b.state().Velocity, b.state().Spin
}

// VelocityAt returns the velocity of the body at a point of the world.
func (b Body) VelocityAt(point Vec) Vec {
	return b.Velocity().Add(point.Sub(b.Center()).Perp().Scale(b.Spin()))
}

// Spin returns the radians that the body turns in a second.
func (b Body) Spin() float64 {
	_, spin := b.motion()
	return spin
}

// Mass returns a dynamic body's mass, and 0 for any other.
func (b Body) Mass() float64 { return b.def().Weight.Mass }

// Inertia returns a dynamic body's moment of inertia about its Center, and 0 for any other.
func (b Body) Inertia() float64 { return b.def().Weight.Inertia }

// Group returns [BodyDef.Group].
func (b Body) Group() uint32 { return b.def().Group }

// Enabled reports whether the body is in a world and switched on.
func (b Body) Enabled() bool { return !b.gone() && !b.def().Off }

// Filter returns the body's layer and mask.
func (b Body) Filter() (layer, mask uint32) { return b.def().Layer, b.def().Mask }

// Sensor returns [BodyDef.Sensor].
func (b Body) Sensor() bool { return b.def().Sensor }

// OneWay returns [BodyDef.OneWay].
func (b Body) OneWay() Vec { return b.def().OneWay }

// SurfaceSpeed returns [BodyDef.SurfaceSpeed].
func (b Body) SurfaceSpeed() float64 { return b.def().SurfaceSpeed }

// Bounds returns the smallest level box round the body.
func (b Body) Bounds() Rect {
	if b.gone() {
		return Rect{}
	}
	pose := b.Pose()
	return b.def().Shape.Bounds(geom.Direction(pose.Angle)).Translate(pose.Position)
}

// Asleep reports whether the body has come to rest and dropped out of the step.
func (b Body) Asleep() bool { return !b.gone() && b.store().Asleep(b.entry.Slot) }

// SetPose puts the body somewhere at once, meeting nothing on the way. For a body with joints use
// SetJoinedPose, or the joints will haul the bodies together and set them spinning.
func (b Body) SetPose(pose Pose) error {
	if err := cmp.Or(b.writable(), checkPose(pose)); err != nil {
		return err
	}
	b.world.engine.SetPose(b.entry.Slot, pose)
	return nil
}

// SetJoinedPose is SetPose for the body and for every dynamic body that joints connect to it, as if they were
// one. Their velocities turn with them. Other static and kinematic bodies stay where they are, as do anchors in the world.
func (b Body) SetJoinedPose(pose Pose) error {
	if err := cmp.Or(b.writable(), checkPose(pose)); err != nil {
		return err
	}
	from, members := b.Pose(), b.world.engine.Assembly(b.entry.Slot)
	turn, poses := pose.Angle-from.Angle, []Pose{pose}
	for _, id := range members[1:] {
		own := b.store().Pose(id, b.store().Present(id))
		own = Pose{Position: pose.Position.Add(own.Position.Sub(from.Position).Rotate(turn)), Angle: own.Angle + turn}
		if err := checkPose(own); err != nil {
			return fmt.Errorf("a body that is joined to it: %w", err)
		}
		poses = append(poses, own)
	}
	for i, id := range members {
		state := b.store().Present(id)
		state.Velocity = state.Velocity.Rotate(turn)
		b.world.engine.SetPose(id, poses[i])
	}
	return nil
}

// SetVelocity sets the velocity of a dynamic or kinematic body.
func (b Body) SetVelocity(velocity Vec) error { return b.setMotion(velocity, b.state().Spin) }

// SetSpin sets the spin of a dynamic or kinematic body. One that can't turn loses it in the next step.
func (b Body) SetSpin(spin float64) error { return b.setMotion(b.state().Velocity, spin) }

func (b Body) setMotion(velocity Vec, spin float64) error {
	if err := cmp.Or(b.writable(), checkMotion(velocity, spin)); err != nil {
		return err
	}
	if b.Type() == Static {
		return errStaticMotion
	}
	b.awake().SetVelocity(b.entry.Slot, velocity, spin)
	return nil
}

// ApplyImpulse strikes a dynamic body at a point of the world. Other bodies don't yield.
func (b Body) ApplyImpulse(impulse, point Vec) error {
	err := cmp.Or(b.writable(), checkVec("impulse", impulse, maxImpulse), checkVec("point", point, maxCoordinate))
	if err == nil && b.Type() == Dynamic {
		b.awake().ApplyImpulse(b.entry.Slot, impulse, point.Sub(b.Center()).Cross(impulse))
	}
	return err
}

// ApplyForce pushes a dynamic body at a point of the world, all through the next Step or Update.
// Applied once a frame, a force is steady at any frame rate.
func (b Body) ApplyForce(force, point Vec) error {
	err := cmp.Or(b.writable(), checkVec("force", force, maxImpulse), checkVec("point", point, maxCoordinate))
	if err == nil && b.Type() == Dynamic {
		b.push(force, point.Sub(b.Center()).Cross(force))
	}
	return err
}

// ApplyTorque turns a dynamic body towards greater angles, for as long as ApplyForce pushes.
func (b Body) ApplyTorque(torque float64) error {
	err := cmp.Or(b.writable(), checkRange("torque", torque, -maxImpulse, maxImpulse))
	if err == nil && b.Type() == Dynamic {
		b.push(Vec{}, torque)
	}
	return err
}

func (b Body) push(force Vec, torque float64) {
	if force != (Vec{}) || torque != 0 {
		b.awake().ApplyForce(b.entry.Slot, force, torque)
	}
}

// MoveTo has a kinematic body travel to a pose in the next step, pushing what it meets, and then
// stand still. It turns the shorter way round.
func (b Body) MoveTo(pose Pose) error {
	if err := cmp.Or(b.writable(), checkPose(pose)); err != nil {
		return err
	}
	if b.Type() != Kinematic {
		return fmt.Errorf("body is %v, and only a kinematic one can be moved to a pose: use SetPose", b.Type())
	}
	b.awake().MoveTo(b.entry.Slot, pose)
	return nil
}
