package solver

import (
	"math"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/kernel"
)

// JointKind is what a joint holds fixed.
type JointKind uint8

// The kinds of joint.
const (
	Hinge JointKind = iota
	Slider
	Rod
	Rope
	Spring
	Weld
	Wheel
	Drag
)

// NoSlot is the slot of a side that is not dynamic.
const NoSlot = -1

// Side is one body of a joint.
type Side struct {
	Slot int32
	// Arm leads from the body's centre to the joint, at the body's anchor.
	Arm                 geom.Vec
	InvMass, InvInertia float64
	// Velocity and Spin are given for a side without a slot, and are scratch for the others.
	Velocity geom.Vec
	Spin     float64
}

// Forces are a joint's rows' forces, in a fixed order.
type Forces [rowCount]float64

// JointSettings are the numbers that a joint was given.
type JointSettings struct {
	Kind                    JointKind
	Limited, Motorised      bool
	Length, Lower, Upper    float64
	MotorSpeed, MaxForce    float64
	Frequency, DampingRatio float64
	BreakForce              float64
}

// Joint is a joint as one step sees it.
type Joint struct {
	JointSettings
	Class uint8
	A, B  Side
	// Offset leads from B's centre to A's, and Angle is the turn from rest, at their anchors.
	Offset, Axis geom.Vec
	Angle        float64

	// Forces go in as the last step's, and come out as this one's.
	Forces Forces
	// Impulse and Twist add up what acts on A, about the joint.
	Impulse geom.Vec
	Twist   float64
	// Broken is set once Impulse is all that BreakForce gives in a step. The joint then lets go.
	Broken bool
	// Driving is whether the motor runs, held back by neither its limit nor its force.
	Driving bool

	// applied is what the last substep gave the bodies, and Advance has since given them again.
	applied row
}

// A joint is up to seven rows. The fixed ones are solved as a block.
const (
	fixedRows = 3
	lowerRow  = iota + fixedRows - 1
	upperRow
	motorRow
	springRow
	rowCount
)

// A joint obeys the contacts' law, an error undone at one rate and a force that leaks at another,
// and so gives way as little. It is only quicker about it.
const (
	jointRate = 20
	jointLeak = 30
	// A joint that was made with its anchors apart closes no faster than this many times an overlap
	// opens.
	jointPull = 5
	// mostTurn is the most radians that a jointed body turns in a substep. Beyond straightTurn an arm
	// has turned too far for the last impulse, or the curve of its path, to be any guide.
	mostTurn     = 1
	straightTurn = 0.3
)

// MaxSpeed keeps every number finite however long a body falls.
const MaxSpeed = 1e8

// row is one direction in which a joint acts.
type row struct {
	direction  geom.Vec
	armA, armB float64
	// offset is how far the joint is from where the row would have it. drift is what the curve of
	// the bodies' paths adds to its speed over a substep; without it a pendulum would run down.
	offset, drift float64
}

func (r row) scaled(k float64) row {
	return row{r.direction.Scale(k), float64(r.armA * k), float64(r.armB * k), float64(r.offset * k), float64(r.drift * k)}
}

func (r *row) add(other row) {
	r.direction, r.armA, r.armB = r.direction.Add(other.direction), r.armA+other.armA, r.armB+other.armB
}

func (j *Joint) speed(r *row) float64 {
	return r.direction.Dot(j.A.Velocity.Sub(j.B.Velocity)) + float64(r.armA*j.A.Spin) - float64(r.armB*j.B.Spin) + r.drift
}

// coupling returns how much an impulse along one row changes the speed along another.
func (j *Joint) coupling(r, s *row) float64 {
	return float64((j.A.InvMass+j.B.InvMass)*r.direction.Dot(s.direction)) +
		float64(j.A.InvInertia*r.armA*s.armA) + float64(j.B.InvInertia*r.armB*s.armB)
}

func (j *Joint) apply(impulse row) {
	j.A.Velocity = j.A.Velocity.Add(impulse.direction.Scale(j.A.InvMass))
	j.B.Velocity = j.B.Velocity.Sub(impulse.direction.Scale(j.B.InvMass))
	j.A.Spin += float64(impulse.armA * j.A.InvInertia)
	j.B.Spin -= float64(impulse.armB * j.B.InvInertia)
	j.applied.add(impulse)
}

// read fetches a side's motion, and returns how far it has moved and its turn.
func (s *Solver) read(side *Side, elapsed float64) (shift geom.Vec, turn float64) {
	if side.Slot == NoSlot {
		return side.Velocity.Scale(elapsed), float64(side.Spin * elapsed)
	}
	linear, angular := &s.Linear[side.Slot], &s.Angular[side.Slot]
	side.Velocity, side.Spin = geom.V(float64(linear.Velocity.X), float64(linear.Velocity.Y)), float64(angular.Spin)
	return geom.V(float64(linear.Shift.X), float64(linear.Shift.Y)), float64(angular.Turn)
}

func (s *Solver) write(side *Side, substep float64) {
	if side.Slot != NoSlot {
		if side.Velocity.Dot(side.Velocity) > MaxSpeed*MaxSpeed {
			side.Velocity = side.Velocity.Unit().Scale(MaxSpeed)
		}
		side.Spin = max(-mostTurn/substep, min(side.Spin, mostTurn/substep))
		s.Linear[side.Slot].Velocity = kernel.Vec{X: float32(side.Velocity.X), Y: float32(side.Velocity.Y)}
		s.Angular[side.Slot].Spin = float32(side.Spin)
	}
}

// solveJoints turns the impulses of a class's joints to where their rows point now, and with correct
// solves them once.
func (s *Solver) solveJoints(class uint8, substep float64, done int, correct bool) {
	for i := range s.Joints {
		j := &s.Joints[i]
		if j.Class != class {
			continue
		}
		shiftA, turnA := s.read(&j.A, substep*float64(done))
		shiftB, turnB := s.read(&j.B, substep*float64(done))
		facingB := geom.Direction(turnB)
		armA, armB := j.A.Arm.Rotate(turnA), j.B.Arm.Turn(facingB)
		span := j.Offset.Add(shiftA).Add(armA).Sub(shiftB).Sub(armB)
		var rows jointRows
		j.layOut(&rows, armA, armB, span, j.Axis.Turn(facingB), j.Angle+turnA-turnB, substep)

		change, wild := j.applied.scaled(-1), j.A.whirls(substep) || j.B.whirls(substep)
		for r := range rows.all {
			if wild {
				rows.all[r].drift = 0
			}
			if rows.used[r] && !wild && !j.Broken {
				change.add(rows.all[r].scaled(j.Forces[r] * substep))
			} else {
				j.Forces[r] = 0
			}
		}
		j.apply(change)
		if correct && !j.Broken {
			j.correct(&rows, substep, jointPull*float64(s.step.PushOut))
			j.breakAbove(j.BreakForce * s.input.Time)
			j.Impulse = j.Impulse.Add(j.applied.direction)
			j.Twist += j.applied.armA - armA.Cross(j.applied.direction)
		}
		s.write(&j.A, substep)
		s.write(&j.B, substep)
	}
}

// breakAbove takes back what this substep's impulse adds beyond the most, if there is one.
func (j *Joint) breakAbove(most float64) {
	if j.Broken = most > 0 && j.Impulse.Add(j.applied.direction).Len() > most; j.Broken {
		j.apply(j.applied.scaled((most-j.Impulse.Len())/j.applied.direction.Len() - 1))
	}
}

// whirls reports whether a side's arm turns too far in a substep. A wheel's has no length.
func (s *Side) whirls(substep float64) bool {
	return math.Abs(s.Spin)*substep > straightTurn && (s.InvMass == 0 || s.Arm.Dot(s.Arm)*s.InvInertia > 1e-3*s.InvMass)
}

type jointRows struct {
	all  [rowCount]row
	used [rowCount]bool
}

func (r *jointRows) set(index int, to row) { r.all[index], r.used[index] = to, true }

// layOut says what each kind of joint is. span leads from B's point to A's.
func (j *Joint) layOut(rows *jointRows, armA, armB, span, axis geom.Vec, angle, substep float64) {
	spinA, spinB := j.A.Spin, j.B.Spin
	parting := j.A.Velocity.Add(armA.Perp().Scale(spinA)).Sub(j.B.Velocity).Sub(armB.Perp().Scale(spinB))
	curve := armB.Scale(spinB * spinB).Sub(armA.Scale(spinA * spinA)).Scale(substep / 2)
	point := func(direction geom.Vec) row {
		return row{direction, armA.Cross(direction), armB.Cross(direction), span.Dot(direction), curve.Dot(direction)}
	}
	// guide is a direction that turns with B.
	guide := func(direction geom.Vec) row {
		r := point(direction)
		r.armB += span.Cross(direction)
		r.drift += float64(substep * spinB * (direction.Cross(parting) - float64(spinB*r.offset/2)))
		return r
	}
	turn := row{armA: 1, armB: 1, offset: angle}

	var limited, driven row
	switch j.Kind {
	case Hinge, Weld, Drag:
		rows.set(0, point(geom.V(1, 0)))
		rows.set(1, point(geom.V(0, 1)))
		if limited, driven = turn, turn; j.Kind == Weld {
			rows.set(2, turn)
		}
	case Slider:
		rows.set(0, guide(axis.Perp()))
		rows.set(1, turn)
		limited = guide(axis)
		driven = limited
	case Wheel:
		rows.set(0, guide(axis.Perp()))
		limited, driven = guide(axis), turn
		if j.Frequency > 0 {
			rows.set(springRow, limited)
		} else {
			rows.set(1, limited)
		}
	case Rod, Rope, Spring:
		if length := span.Len(); length > 0 {
			limited = point(span.Scale(1 / length))
			across := limited.direction.Cross(parting)
			limited.drift += float64(across * min(1, math.Abs(across)*substep/(2*length)) * math.Copysign(1, across))
		} else {
			limited = point(geom.V(0, 1))
		}
		stretch := limited
		switch stretch.offset -= j.Length; j.Kind {
		case Rod:
			rows.set(0, stretch)
		case Rope:
			rows.set(upperRow, stretch.scaled(-1))
		default:
			rows.set(springRow, stretch)
		}
	}
	if j.Limited {
		lower, upper := limited, limited
		lower.offset, upper.offset = limited.offset-j.Lower, limited.offset-j.Upper
		rows.set(lowerRow, lower)
		rows.set(upperRow, upper.scaled(-1))
	}
	if j.Motorised {
		rows.set(motorRow, driven)
	}
}
