package engine

import (
	"cmp"
	"math"
	"slices"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/solver"
)

// Ground is the B of a joint that holds on to the world itself.
const Ground = none

// JointInfo is what a joint was given.
type JointInfo struct {
	solver.JointSettings
	A, B int32
	// The anchors and the axis are in their bodies' own coordinates. Angle is A's less B's at rest.
	AnchorA, AnchorB, Axis geom.Vec
	Angle                  float64
	Collide                bool
	Data                   any
}

// Joint holds two bodies together.
type Joint struct {
	JointInfo
	Serial uint64
	// Force and Torque are the means over the last step of what acted on A.
	Force  geom.Vec
	Torque float64
	// next replaces forces when the step is final.
	forces, next solver.Forces
	broken       bool
}

// Joint returns the joint with a serial, or nil. The pointer holds until the joints change.
func (w *World) Joint(serial uint64) *Joint {
	if joint := w.JointFrom(serial); joint != nil && joint.Serial == serial {
		return joint
	}
	return nil
}

// JointFrom returns the oldest joint whose serial is at least the given one, or nil.
func (w *World) JointFrom(serial uint64) *Joint {
	index, _ := slices.BinarySearchFunc(w.joints, serial, func(j Joint, serial uint64) int { return cmp.Compare(j.Serial, serial) })
	if index == len(w.joints) {
		return nil
	}
	return &w.joints[index]
}

// LastSerial returns the serial of the newest body or joint.
func (w *World) LastSerial() uint64 { return w.lastSerial }

// AddJoint makes a joint and returns its serial.
func (w *World) AddJoint(info JointInfo) uint64 {
	w.lastSerial++
	w.joints = append(w.joints, Joint{JointInfo: info, Serial: w.lastSerial})
	w.countJoint(&info, 1)
	return w.lastSerial
}

// RedefineJoint changes anything about a joint.
func (w *World) RedefineJoint(joint *Joint, info JointInfo) {
	if info.A != joint.A || info.B != joint.B || info.Collide != joint.Collide || info.Kind != joint.Kind {
		w.countJoint(&joint.JointInfo, -1)
		w.countJoint(&info, 1)
		joint.forces = solver.Forces{}
	} else if info.JointSettings != joint.JointSettings || info.AnchorA != joint.AnchorA || info.AnchorB != joint.AnchorB ||
		info.Axis != joint.Axis || info.Angle != joint.Angle {
		w.wakeEnds(&info)
	}
	joint.JointInfo = info
}

// RemoveJoint ends the joint with a serial, if there is one.
func (w *World) RemoveJoint(serial uint64) {
	w.removeJoints(func(joint *Joint) bool { return joint.Serial == serial })
}

func (w *World) removeJointsOf(id int32) {
	if w.nodes[id].joints > 0 {
		w.removeJoints(func(joint *Joint) bool { return joint.A == id || joint.B == id })
	}
}

func (w *World) removeJoints(doomed func(*Joint) bool) {
	kept := 0
	for i := range w.joints {
		if joint := &w.joints[i]; doomed(joint) {
			w.countJoint(&joint.JointInfo, -1)
			continue
		}
		if kept != i {
			w.joints[kept] = w.joints[i]
		}
		kept++
	}
	w.joints = slices.Delete(w.joints, kept, len(w.joints))
}

// countJoint tells a joint's bodies that it has come or gone.
func (w *World) countJoint(info *JointInfo, change int32) {
	w.wakeEnds(info)
	w.regroup, w.split = true, true
	if w.nodes[info.A].joints += change; info.B == Ground {
		return
	}
	if w.nodes[info.B].joints += change; !info.Collide {
		key := unordered(info.A, info.B)
		if w.apart[key] += change; w.apart[key] == 0 {
			delete(w.apart, key)
		}
		w.meetAnew(info.A)
	}
}

func (w *World) wakeEnds(info *JointInfo) {
	if w.wake(info.A); info.B != Ground {
		w.wake(info.B)
	}
}

// wakeJointed wakes what hangs on a body.
func (w *World) wakeJointed(id int32) {
	for i := 0; i < len(w.joints) && w.nodes[id].joints > 0; i++ {
		if joint := &w.joints[i]; joint.A == id || joint.B == id {
			w.wakeEnds(&joint.JointInfo)
		}
	}
}

// wakeCarried wakes what hangs on a wall that moves.
func (w *World) wakeCarried() {
	carries := func(id int32) bool { return id != Ground && w.Bodies[id].Kind == Kinematic && w.Bodies[id].moving }
	for i := range w.joints {
		if joint := &w.joints[i]; carries(joint.A) || carries(joint.B) {
			w.wakeEnds(&joint.JointInfo)
		}
	}
}

func (w *World) isDynamic(id int32) bool { return id != Ground && w.nodes[id].dynamic }

func (w *World) joinJointed(joint *Joint) {
	if w.isDynamic(joint.A) && w.isDynamic(joint.B) {
		w.join(joint.A, joint.B)
	}
}

// carrier returns a dynamic body of a joint, or none.
func (w *World) carrier(joint *Joint) int32 {
	for _, id := range [...]int32{joint.A, joint.B} {
		if w.isDynamic(id) {
			return id
		}
	}
	return none
}

// arrangeJoints adds the joints of the arrangement's islands, whose bodies have their slots.
func (w *World) arrangeJoints(into *arrangement) {
	s := into.solver
	into.joints, s.Joints = into.joints[:0], s.Joints[:0]
	slot := func(id int32) int32 {
		if w.isDynamic(id) {
			return w.nodes[id].slot
		}
		return solver.NoSlot
	}
	for i := range w.joints {
		joint := &w.joints[i]
		id := w.carrier(joint)
		if id == none || w.nodes[id].asleep || into == &w.again && !w.islands[w.root(id)].redo {
			continue
		}
		into.joints = append(into.joints, i)
		s.Joints = append(s.Joints, solver.Joint{Class: w.nodes[id].class, A: solver.Side{Slot: slot(joint.A)}, B: solver.Side{Slot: slot(joint.B)}})
	}
}

func (w *World) loadJoints(a *arrangement) {
	for i, index := range a.joints {
		joint, loaded := &w.joints[index], &a.solver.Joints[i]
		sideA, bodyA := w.side(joint.A, joint.AnchorA, loaded.A.Slot)
		sideB, bodyB := w.side(joint.B, joint.AnchorB, loaded.B.Slot)
		*loaded = solver.Joint{
			JointSettings: joint.JointSettings, Class: loaded.Class, A: sideA, B: sideB, Forces: joint.forces,
			Offset: bodyA.anchor.Sub(bodyB.anchor), Axis: joint.Axis.Unit().Turn(bodyB.facing),
			Angle: joint.Turn(bodyA.anchorAngle, bodyB.anchorAngle),
		}
	}
}

// Turn returns how far bodies at two angles have turned the joint from rest. Where whole turns can
// only come from an angle that was set, they are left out.
func (j *JointInfo) Turn(angleA, angleB float64) float64 {
	turn := angleA - angleB - j.Angle
	switch middle := float64(0.5 * (j.Lower + j.Upper)); {
	case j.Kind == solver.Weld || j.Kind == solver.Slider:
		return math.Remainder(turn, 2*math.Pi)
	case j.Kind == solver.Hinge && j.Limited && j.Upper-j.Lower < 1.9*math.Pi:
		return middle + math.Remainder(turn-middle, 2*math.Pi)
	}
	return turn
}

// motorTurn returns how far a motor will turn a long body, such as a flipper, in a length of time.
func (w *World) motorTurn(joint *Joint, length float64) float64 {
	if !joint.Motorised || joint.Kind == solver.Slider {
		return 0
	}
	id := w.carrier(joint)
	if id == none || !w.Bodies[id].turns || w.nodes[id].asleep {
		return 0
	}
	turn := float64(joint.MotorSpeed * length)
	if joint.Limited && joint.Kind == solver.Hinge {
		angleB := 0.0
		if joint.B != Ground {
			angleB = w.Bodies[joint.B].Angle
		}
		now := joint.Turn(w.Bodies[joint.A].Angle, angleB)
		turn = max(min(0, joint.Lower-now), min(turn, max(0, joint.Upper-now)))
	}
	if w.Bodies[id].swing(turn) < w.wildSwing/2 {
		return 0
	}
	return math.Abs(turn)
}

var ground = Body{facing: geom.V(1, 0)}

func (w *World) side(id int32, anchor geom.Vec, slot int32) (solver.Side, *Body) {
	if id == Ground {
		return solver.Side{Slot: slot, Arm: anchor}, &ground
	}
	body, material := &w.Bodies[id], &w.materials[id]
	return solver.Side{
		Slot: slot, Arm: anchor.Sub(w.pivot(id)).Turn(body.facing), Velocity: body.Start.Velocity, Spin: body.Start.Spin,
		InvMass: float64(material.InvMass), InvInertia: float64(material.InvInertia),
	}, body
}

func (w *World) collectJoints(a *arrangement) {
	for i, index := range a.joints {
		joint, solved := &w.joints[index], &a.solver.Joints[i]
		joint.next, joint.Force, joint.Torque = solved.Forces, solved.Impulse.Scale(1/w.time), solved.Twist/w.time
		joint.broken = solved.Broken
		if w.nodes[joint.A].pushed = true; joint.B != Ground {
			w.nodes[joint.B].pushed = true
		}
	}
}

// give returns how easily a body yields at a joint, which an arm adds to. A small body on a far
// pivot counts for less than that: in too short a substep, float32 loses the turning of its force.
func (w *World) give(side *solver.Side) float64 {
	const longArm = 16
	arm := side.Arm.Len()
	lever := float64(side.InvInertia * arm)
	return side.InvMass + min(float64(lever*arm), float64(longArm*side.InvMass)+float64(lever*w.margin))
}

// reportJoints keeps the joints' forces, asks for the substeps that they need, and breaks joints.
func (w *World) reportJoints() {
	anyBroke := false
	for i, index := range w.first.joints {
		joint, solved := &w.joints[index], &w.first.solver.Joints[i]
		joint.forces = joint.next

		load := joint.Force.Len() * (w.give(&solved.A) + w.give(&solved.B))
		if joint.Kind == solver.Weld || joint.Kind == solver.Slider {
			load = float64(load) + float64(math.Abs(joint.Torque)*(solved.A.InvInertia+solved.B.InvInertia)*w.beamLength)
		}
		rate := 8 * math.Pi * joint.Frequency // a spring wants some substeps a swing
		node := &w.nodes[w.carrier(joint)]
		node.load = max(node.load, float32(min(max(load, rate*rate*w.restingSink), math.MaxFloat32)))
		if solved.Driving {
			w.wake(w.carrier(joint))
		}

		if joint.broken {
			event := Event{Kind: Break, A: w.Entry(joint.A), Joint: joint.Serial}
			event.Point = w.Pose(joint.A, &w.Bodies[joint.A].State).Apply(joint.AnchorA)
			if joint.B != Ground {
				event.B = w.Entry(joint.B)
			}
			w.Events, anyBroke = append(w.Events, event), true
		}
	}
	if anyBroke {
		w.removeJoints(func(joint *Joint) bool { return joint.broken })
	}
}
