package engine

import (
	"math"

	"github.com/scree2d/scree/physics/geom"
)

// SetVelocity sets how a body moves, in place of any target.
func (w *World) SetVelocity(id int32, velocity geom.Vec, spin float64) {
	w.wake(id)
	w.Bodies[id].Velocity, w.Bodies[id].Spin, w.Infos[id].hasTarget = velocity, spin, false
}

// ApplyImpulse changes a dynamic body's momentum and angular momentum.
func (w *World) ApplyImpulse(id int32, impulse geom.Vec, angular float64) {
	body, info := &w.Bodies[id], &w.Infos[id]
	w.wake(id)
	body.Velocity = body.Velocity.Add(impulse.Scale(1 / (info.Density * info.Form.Area)))
	if body.turns {
		body.Spin += angular / (info.Density * info.Form.Inertia)
	}
	body.limitSpeed()
}

func (s *State) limitSpeed() {
	if squared := s.Velocity.Dot(s.Velocity); squared > MaxSpeed*MaxSpeed {
		s.Velocity = s.Velocity.Scale((MaxSpeed - 1) / math.Sqrt(squared))
	}
	if math.Abs(s.Spin) > MaxSpin {
		s.Spin = math.Copysign(MaxSpin, s.Spin)
	}
}

// MoveTo has a kinematic body travel to a pose in the next step.
func (w *World) MoveTo(id int32, pose geom.Pose) {
	w.Infos[id].target, w.Infos[id].hasTarget, w.idle = pose, true, false
}

// Motion returns the velocity and spin with which a body will begin a step of the given length.
func (w *World) Motion(id int32, length float64) (velocity geom.Vec, spin float64) {
	body, info := &w.Bodies[id], &w.Infos[id]
	if !info.hasTarget {
		return body.Velocity, body.Spin
	}
	return info.target.Position.Sub(body.Center).Scale(1 / length), math.Remainder(info.target.Angle-body.Angle, 2*math.Pi) / length
}

func (w *World) aimKinematics(length float64) {
	for _, id := range w.kinematics {
		if body, info := &w.Bodies[id], &w.Infos[id]; info.hasTarget {
			body.Velocity, body.Spin = w.Motion(id, length)
			// Whole turns are added now, so that the pose before the step is close to the one after.
			body.Angle = info.target.Angle - float64(body.Spin*length)
		}
	}
}

func (w *World) landKinematics() {
	for _, id := range w.kinematics {
		if body, info := &w.Bodies[id], &w.Infos[id]; info.hasTarget {
			body.State, info.hasTarget = State{Center: info.target.Position, Angle: info.target.Angle}, false
		}
	}
}

// ApplyForce adds to what acts on a dynamic body until ClearForces.
func (w *World) ApplyForce(id int32, force geom.Vec, torque float64) {
	if force == (geom.Vec{}) && torque == 0 {
		return
	}
	info := &w.Infos[id]
	if info.force == (geom.Vec{}) && info.torque == 0 {
		w.forced = append(w.forced, id)
	}
	info.force, info.torque, w.Bodies[id].driven = info.force.Add(force), info.torque+torque, true
	w.wake(id)
}

// ClearForces takes all forces and torques off.
func (w *World) ClearForces() {
	for _, id := range w.forced {
		body, info := &w.Bodies[id], &w.Infos[id]
		info.force, info.torque = geom.Vec{}, 0
		body.driven = body.Kind == Dynamic && info.drives()
	}
	w.forced = w.forced[:0]
}

func (i *Info) drives() bool {
	return i.GravityScale != 1 || i.Damping > 0 || i.SpinDamping > 0 || i.force != geom.Vec{} || i.torque != 0
}

// drive returns a driven body's acceleration and that of its spin.
func (w *World) drive(id int32) (pull geom.Vec, twist float64) {
	info := &w.Infos[id]
	change := State{Velocity: w.Settings.Gravity.Scale(info.GravityScale).Add(info.force.Scale(1 / (info.Density * info.Form.Area))).Scale(w.time)}
	if w.Bodies[id].turns {
		change.Spin = info.torque / (info.Density * info.Form.Inertia) * w.time
	}
	change.limitSpeed()
	return change.Velocity.Scale(1 / w.time), change.Spin / w.time
}

// damp slows a body as a length of time does.
func (w *World) damp(id int32, time float64) {
	// The series stands in for math.Exp, which differs between processors.
	kept := func(rate float64) float64 {
		x := float64(rate * time)
		return 1 / (1 + x + float64(x*x*(0.5+float64(x/6))))
	}
	body, info := &w.Bodies[id], &w.Infos[id]
	body.Velocity, body.Spin = body.Velocity.Scale(kept(info.Damping)), float64(body.Spin*kept(info.SpinDamping))
}
