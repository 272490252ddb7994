package solver

import (
	"math"

	"github.com/scree2d/scree/physics/geom"
)

// correct solves a joint's rows once, the firmest last.
func (j *Joint) correct(rows *jointRows, substep, pull float64) {
	kept := 1 - float64(jointLeak*substep)
	for _, index := range [...]int{springRow, motorRow, lowerRow, upperRow} {
		r := &rows.all[index]
		softness := j.coupling(r, r)
		if !rows.used[index] || softness <= 0 {
			continue
		}
		// A row that acts through a lever moves the bodies less than its own mass says, once the
		// fixed rows have had their turn. It gets there over a few substeps.
		old, speed := float64(j.Forces[index]*substep), j.speed(r)
		var impulse float64
		switch index {
		case springRow:
			impulse = j.spring(r.offset, speed-float64(old*softness), softness, substep)
		case motorRow:
			most, goal := float64(j.MaxForce*substep), j.motorGoal(rows, substep, pull)
			impulse = max(-most, min(old-(speed-goal)/softness, most))
			j.Driving = goal != 0 && goal == j.MotorSpeed && math.Abs(impulse) < most
		default:
			allowed := r.closing(pull)
			if r.offset > 0 && old == 0 {
				allowed = r.offset / substep
			}
			impulse = max(0, float64(old*kept)-(speed+allowed)/softness)
		}
		j.apply(r.scaled(impulse - old))
		j.Forces[index] = impulse / substep
	}
	if j.Kind == Drag {
		j.drag(rows, substep)
	} else {
		j.hold(rows, kept, substep, pull)
	}
}

// motorGoal returns the speed that the motor aims at. It stops at its limit: pressing on, a strong
// motor would work through it.
func (j *Joint) motorGoal(rows *jointRows, substep, pull float64) float64 {
	if !j.Limited || j.Kind == Wheel {
		return j.MotorSpeed
	}
	room := func(limit *row) float64 { return max(limit.offset/substep, limit.closing(pull)) }
	return max(-room(&rows.all[lowerRow]), min(j.MotorSpeed, room(&rows.all[upperRow])))
}

// closing returns the speed at which the row's offset is to be undone: at most pull, for a length.
func (r *row) closing(pull float64) float64 {
	if r.direction == (geom.Vec{}) {
		pull = jointRate
	}
	return max(-pull, min(jointRate*r.offset, pull))
}

// spring returns a spring's impulse for a substep. speed is the row's without that impulse.
func (j *Joint) spring(stretch, speed, softness, substep float64) float64 {
	mass := 1 / (j.A.InvMass + j.B.InvMass)
	if j.Kind == Wheel && j.B.InvMass > 0 {
		mass = 1 / j.B.InvMass
	}
	rate := float64(2 * math.Pi * j.Frequency)
	// A spring too stiff for the substep would blow up, and is as good as rigid anyway.
	stiffness := min(mass*rate*rate, 1/(softness*substep*substep))
	damping := float64(2 * j.DampingRatio * mass * rate * substep)
	return -(float64(stiffness*stretch*substep) + float64(damping*speed)) / (1 + float64(damping*softness))
}

// drag is a spring in both directions whose force has a limit.
func (j *Joint) drag(rows *jointRows, substep float64) {
	old := geom.V(j.Forces[0], j.Forces[1]).Scale(substep)
	for index := range 2 {
		r := &rows.all[index]
		softness, before := j.coupling(r, r), float64(j.Forces[index]*substep)
		impulse := j.spring(r.offset, j.speed(r)-float64(before*softness), softness, substep)
		j.apply(r.scaled(impulse - before))
		old = old.Add(r.direction.Scale(impulse - before))
	}
	limited := old
	if most := j.MaxForce * substep; old.Len() > most {
		limited = old.Unit().Scale(most)
	}
	j.apply(rows.all[0].scaled(limited.X - old.X))
	j.apply(rows.all[1].scaled(limited.Y - old.Y))
	j.Forces[0], j.Forces[1] = limited.X/substep, limited.Y/substep
}

// hold solves the fixed rows together, by elimination. A row that the bodies can't move along, such
// as a turn in a world without turning, is left out.
func (j *Joint) hold(rows *jointRows, kept, substep, pull float64) {
	count := 0
	for count < fixedRows && rows.used[count] {
		count++
	}
	var matrix [fixedRows][fixedRows + 1]float64
	for r := range count {
		for c := range count {
			matrix[r][c] = j.coupling(&rows.all[r], &rows.all[c])
		}
		matrix[r][count] = -j.speed(&rows.all[r]) - rows.all[r].closing(pull)
	}
	for pivot := range count {
		if matrix[pivot][pivot] <= 1e-12*j.coupling(&rows.all[pivot], &rows.all[pivot]) {
			matrix[pivot] = [fixedRows + 1]float64{}
			matrix[pivot][pivot] = 1
		}
		for r := range count {
			if factor := matrix[r][pivot] / matrix[pivot][pivot]; r != pivot {
				for c := range count + 1 {
					matrix[r][c] -= float64(factor * matrix[pivot][c])
				}
			}
		}
	}
	for r := range count {
		old := float64(j.Forces[r] * substep)
		impulse := float64(old*kept) + matrix[r][count]/matrix[r][r]
		j.apply(rows.all[r].scaled(impulse - old))
		j.Forces[r] = impulse / substep
	}
}
