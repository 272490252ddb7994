package physics

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/scree2d/scree/physics/internal/joint"
	"github.com/scree2d/scree/physics/internal/slot"
)

// Joint is a handle to a joint, as Body is to a body. A joint goes when either of its bodies does.
type Joint struct {
	world *World
	entry slot.Entry
}

// AddJoint joins two bodies, or a body and the world.
func (w *World) AddJoint(def JointDef) (Joint, error) {
	info, err := w.jointInfo(&def)
	if err != nil {
		return Joint{}, err
	}
	return Joint{w, w.engine.AddJoint(info)}, nil
}

// RemoveJoint takes a joint away. Removing one that is gone, or another world's, does nothing.
func (w *World) RemoveJoint(joint Joint) {
	switch {
	case joint.world != w || joint.gone():
	case w.stepping():
		w.doomed = append(w.doomed, func() { w.RemoveJoint(joint) })
	default:
		w.engine.RemoveJoint(joint.entry.Slot)
	}
}

// Joints yields the joints, oldest first. The loop may change the world as that of Bodies may.
func (w *World) Joints() iter.Seq[Joint] {
	return func(yield func(Joint) bool) {
		w.engine.Joints.Roster.All(func(entry slot.Entry) bool { return w.ownJoint(entry) || yield(Joint{w, entry}) })
	}
}

// Joints yields those of the world's joints that hold the body, oldest first. The loop may change the world.
func (b Body) Joints() iter.Seq[Joint] {
	return func(yield func(Joint) bool) {
		if b.gone() {
			return
		}
		joints, own := b.world.engine.Joints, make([]slot.Entry, 0, 8)
		for id := range joints.Graph.Edges(b.entry.Slot) {
			if entry := joints.Roster.Entry(id); !b.world.ownJoint(entry) {
				own = append(own, entry)
			}
		}
		slices.SortFunc(own, func(x, y slot.Entry) int { return cmp.Compare(x.Key(), y.Key()) })
		for _, entry := range own {
			if joint := (Joint{b.world, entry}); !joint.gone() && !yield(joint) {
				return
			}
		}
	}
}

// ownJoint reports whether a joint is the engine's own, which the caller never sees.
func (w *World) ownJoint(entry slot.Entry) bool {
	return w.engine.Joints.Joints[entry.Slot].Kind == joint.Floor
}

// noJoint is what a removed joint reads as. Nothing writes to it.
var noJoint joint.Joint

func (j Joint) gone() bool { return j.world == nil || !j.world.engine.Joints.Roster.Holds(j.entry) }

func (j Joint) joint() *joint.Joint {
	if j.gone() {
		return &noJoint
	}
	return &j.world.engine.Joints.Joints[j.entry.Slot]
}

// ID returns a number that no other joint or body of this world has or will have.
func (j Joint) ID() uint64 { return j.entry.Serial }

// Key is to a joint what [Body.Key] is to a body.
func (j Joint) Key() uint64 { return j.entry.Key() }

// Err returns [ErrRemoved] if the joint was removed or broke, and otherwise nil.
func (j Joint) Err() error {
	if j.gone() {
		return ErrRemoved
	}
	return nil
}

// Kind returns what the joint does.
func (j Joint) Kind() JointKind { return JointKind(j.joint().Kind) }

// Data returns the caller's own data.
func (j Joint) Data() any { return j.joint().Data }

// Bodies returns the joint's A and B.
func (j Joint) Bodies() (a, b Body) {
	if inner := j.joint(); inner != &noJoint {
		if a = (Body{j.world, j.world.engine.Bodies.Roster.Entry(inner.A)}); inner.B != joint.Ground {
			b = Body{j.world, j.world.engine.Bodies.Roster.Entry(inner.B)}
		}
	}
	return a, b
}

// Def returns the joint's definition.
func (j Joint) Def() JointDef {
	inner := j.joint()
	def := JointDef{
		Kind: j.Kind(), AnchorA: inner.AnchorA, AnchorB: inner.AnchorB, Axis: inner.Axis, Angle: inner.Angle, Length: inner.Length,
		Frequency: inner.Frequency, DampingRatio: inner.DampingRatio, BreakForce: inner.BreakForce, Collide: inner.Collide, Data: inner.Data,
		Rest: inner.Rest, Ratio: inner.Ratio, MaxTorque: inner.MaxTorque, BreakTorque: inner.BreakTorque, PulleyA: inner.PulleyA, PulleyB: inner.PulleyB,
	}
	def.A, def.B = j.Bodies()
	if inner.Limited {
		def.Limit = &Limit{inner.Lower, inner.Upper}
	}
	if inner.Motorised {
		def.Motor = &Motor{Speed: inner.MotorSpeed, MaxForce: inner.MaxForce}
	} else {
		def.MaxForce = inner.MaxForce
	}
	return def
}

// SetDef changes anything about the joint: take its Def, change that, and set it. A gear that gets
// another Ratio, and keeps its Angle and Axis, meshes anew as its bodies lie.
func (j Joint) SetDef(def JointDef) error {
	if err := j.Err(); err != nil {
		return err
	}
	if old := j.joint(); old.Kind == joint.Gear && def.Kind == GearJoint && def.Ratio != old.Ratio && def.Angle == old.Angle && def.Axis == old.Axis {
		def.mesh(def.Axis != Vec{})
	}
	info, err := j.world.jointInfo(&def)
	if err == nil {
		j.world.engine.RedefineJoint(j.entry.Slot, info)
	}
	return err
}

// SetData changes the caller's own data.
func (j Joint) SetData(data any) error {
	if !j.gone() {
		j.joint().Data = data
	}
	return j.Err()
}

// SetMotor gives a hinge, slider, slot or wheel a motor, or changes it.
func (j Joint) SetMotor(motor Motor) error {
	def := j.Def()
	def.Motor = &motor
	return j.SetDef(def)
}

// SetRest changes the angle or offset that the spring of a hinge, slider, slot or wheel draws it to.
func (j Joint) SetRest(rest float64) error {
	def := j.Def()
	def.Rest = rest
	return j.SetDef(def)
}

// SetTarget moves the point of the world that a drag or drive joint draws A's anchor to.
func (j Joint) SetTarget(point Vec) error {
	def := j.Def()
	if j.Err() == nil && def.Kind != DragJoint && def.Kind != DriveJoint {
		return fmt.Errorf("a %v joint has no target", def.Kind)
	}
	def.AnchorB = def.B.Pose().Local(point)
	return j.SetDef(def)
}

// SetTargetPose gives a drive joint the pose in the world that it draws A to. From then on the target
// moves with B. A turns to it the shorter way round.
func (j Joint) SetTargetPose(pose Pose) error {
	def := j.Def()
	if j.Err() == nil && def.Kind != DriveJoint {
		return fmt.Errorf("a %v joint has no target pose", def.Kind)
	}
	if err := cmp.Or(j.Err(), checkPose(pose)); err != nil {
		return err
	}
	def.AnchorB, def.Angle = def.B.Pose().Local(pose.Apply(def.AnchorA)), pose.Angle-def.B.Angle()
	return j.SetDef(def)
}

// Anchors returns where in the world the joint holds its two bodies now.
func (j Joint) Anchors() (onA, onB Vec) {
	a, b := j.Bodies()
	return a.Pose().Apply(j.joint().AnchorA), b.Pose().Apply(j.joint().AnchorB)
}

// Angle returns how far A has turned against B, from the pose that [JointDef.Angle] names.
func (j Joint) Angle() float64 {
	a, b := j.Bodies()
	return j.joint().Turn(a.Angle(), b.Angle())
}

// Offset returns how far A's anchor is from B's: along the axis if the joint moves along one. For
// a pulley it is the Length that would just be taut.
func (j Joint) Offset() float64 {
	onA, onB := j.Anchors()
	switch inner := j.joint(); {
	case inner.Kind == joint.Pulley:
		return onA.Sub(inner.PulleyA).Len() + float64(inner.Ratio*onB.Sub(inner.PulleyB).Len())
	case inner.Axis != Vec{} && inner.Kind != joint.Gear:
		_, b := j.Bodies()
		return onA.Sub(onB).Dot(inner.Axis.Unit().Rotate(b.Angle()))
	}
	return onA.Sub(onB).Len()
}

// Force returns the mean force that the joint put on A in the last step.
func (j Joint) Force() Vec { return j.joint().Force }

// Torque returns the mean torque that the joint put on A about its anchor in the last step.
func (j Joint) Torque() float64 { return j.joint().Torque }
