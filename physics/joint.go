package physics

import (
	"cmp"
	"fmt"
	"iter"

	"github.com/scree2d/scree/physics/internal/engine"
)

// Joint is a handle to a joint, as Body is to a body. A joint goes when either of its bodies does.
type Joint struct {
	world  *World
	serial uint64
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
	case joint.world != w:
	case w.engine.Stepping:
		w.doomed = append(w.doomed, func() { w.RemoveJoint(joint) })
	default:
		w.engine.RemoveJoint(joint.serial)
	}
}

// Joints yields the joints, oldest first. The loop may change the world as that of Bodies may.
func (w *World) Joints() iter.Seq[Joint] {
	return func(yield func(Joint) bool) {
		for next, last := uint64(0), w.engine.LastSerial(); ; {
			joint := w.engine.JointFrom(next)
			if joint == nil || joint.Serial > last {
				return
			}
			if next = joint.Serial + 1; !yield(Joint{w, joint.Serial}) {
				return
			}
		}
	}
}

// noJoint is what a removed joint reads as. Nothing writes to it.
var noJoint engine.Joint

func (j Joint) joint() *engine.Joint {
	if j.world == nil {
		return &noJoint
	}
	return cmp.Or(j.world.engine.Joint(j.serial), &noJoint)
}

// ID returns a number that no other joint or body of this world has or will have.
func (j Joint) ID() uint64 { return j.serial }

// Err returns [ErrRemoved] if the joint was removed or broke, and otherwise nil.
func (j Joint) Err() error {
	if j.joint() == &noJoint {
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
	if joint := j.joint(); joint != &noJoint {
		if a = (Body{j.world, j.world.engine.Entry(joint.A)}); joint.B != engine.Ground {
			b = Body{j.world, j.world.engine.Entry(joint.B)}
		}
	}
	return a, b
}

// Def returns the joint's definition.
func (j Joint) Def() JointDef {
	joint := j.joint()
	def := JointDef{
		Kind: j.Kind(), AnchorA: joint.AnchorA, AnchorB: joint.AnchorB, Axis: joint.Axis, Angle: joint.Angle, Length: joint.Length,
		Frequency: joint.Frequency, DampingRatio: joint.DampingRatio, BreakForce: joint.BreakForce, Collide: joint.Collide, Data: joint.Data,
	}
	def.A, def.B = j.Bodies()
	if joint.Limited {
		def.Limit = &Limit{joint.Lower, joint.Upper}
	}
	if joint.Motorised {
		def.Motor = &Motor{Speed: joint.MotorSpeed, MaxForce: joint.MaxForce}
	} else {
		def.MaxForce = joint.MaxForce
	}
	return def
}

// SetDef changes anything about the joint: take its Def, change that, and set it.
func (j Joint) SetDef(def JointDef) error {
	if err := j.Err(); err != nil {
		return err
	}
	info, err := j.world.jointInfo(&def)
	if err == nil {
		j.world.engine.RedefineJoint(j.joint(), info)
	}
	return err
}

// SetMotor gives a hinge, slider or wheel a motor, or changes it.
func (j Joint) SetMotor(motor Motor) error {
	def := j.Def()
	def.Motor = &motor
	return j.SetDef(def)
}

// SetTarget moves a drag joint's hand to a point of the world.
func (j Joint) SetTarget(point Vec) error {
	def := j.Def()
	if j.Err() == nil && def.Kind != DragJoint {
		return fmt.Errorf("a %v joint has no target", def.Kind)
	}
	def.AnchorB = def.B.Pose().Local(point)
	return j.SetDef(def)
}

// Anchors returns where in the world the joint holds its two bodies now.
func (j Joint) Anchors() (onA, onB Vec) {
	a, b := j.Bodies()
	return a.Pose().Apply(j.joint().AnchorA), b.Pose().Apply(j.joint().AnchorB)
}

// Angle returns how far A has turned against B from the joint's rest.
func (j Joint) Angle() float64 {
	a, b := j.Bodies()
	return j.joint().Turn(a.Angle(), b.Angle())
}

// Offset returns how far A's anchor is from B's: along the axis if the joint has one.
func (j Joint) Offset() float64 {
	onA, onB := j.Anchors()
	if axis := j.joint().Axis; axis != (Vec{}) {
		_, b := j.Bodies()
		return onA.Sub(onB).Dot(axis.Unit().Rotate(b.Angle()))
	}
	return onA.Sub(onB).Len()
}

// Force returns the mean force that the joint put on A in the last step.
func (j Joint) Force() Vec { return j.joint().Force }

// Torque returns the mean torque that the joint put on A about its anchor in the last step.
func (j Joint) Torque() float64 { return j.joint().Torque }
