package kernel

// Like a contact, a joint undoes its error at one rate and leaks its force at a greater one. Where the
// joints are solved exactly the leak does nothing; elsewhere it is what damps the error.
const (
	JointBiasRate = 20
	JointLeakRate = 30
)

// HingeBatch is some hinges that share no body. As in a Batch, impulses are divided by the reduced mass.
type HingeBatch struct {
	A, B                               Indices
	ShareA, ShareB, InertiaA, InertiaB Floats
	// The arms lead from the centres to the anchors, for bodies that have turned by TurnA and TurnB.
	ArmAX, ArmAY, ArmBX, ArmBY, TurnA, TurnB Floats
	// Span leads from B's cached centre to A's.
	SpanX, SpanY Floats
	// Impulse is one substep's, and Total adds up the slice's.
	ImpulseX, ImpulseY, TotalX, TotalY Floats
	// Bias goes from a substep's forward pass to its backward pass.
	BiasX, BiasY Floats
}

// AngleBatch is what limits and a brake add to a HingeBatch. A weld is a hinge whose limits are equal.
type AngleBatch struct {
	// Lower and Upper bound A's turn less B's, and Slowest and Fastest its rate in the current substep.
	Lower, Upper, Slowest, Fastest Floats
	// Grip is the brake's greatest torque.
	Grip Floats
	// Stop and Brake are one substep's angular impulses, and Total adds up the slice's.
	Stop, Brake, Total Floats
	// Mean follows Brake at JointBiasRate. A brake has no error to undo, so it leaks only what it has above
	// that. This damps it as the other rows are damped, and does not let it creep.
	Mean Floats
}

// Hinges is a run of batches. Angle is empty if none of them has limits or a brake.
type Hinges struct {
	Batch []HingeBatch
	Angle []AngleBatch
}

// Slice returns the batches from lo up to hi.
func (h *Hinges) Slice(lo, hi int) Hinges {
	if len(h.Angle) == 0 {
		return Hinges{Batch: h.Batch[lo:hi]}
	}
	return Hinges{h.Batch[lo:hi], h.Angle[lo:hi]}
}

// Scale multiplies the impulses, for a substep that is longer or shorter than the last.
func (h *Hinges) Scale(factor float32) {
	for i := range h.Batch {
		for l := range Width {
			h.Batch[i].ImpulseX[l] *= factor
			h.Batch[i].ImpulseY[l] *= factor
			if len(h.Angle) > 0 {
				h.Angle[i].Stop[l] *= factor
				h.Angle[i].Brake[l] *= factor
				h.Angle[i].Mean[l] *= factor
			}
		}
	}
}

// PrepareHinges works out the shares of batches whose impulses hold forces, and warm starts them.
func (s Set) PrepareHinges(h *Hinges, b *Bodies, step *Substep) {
	if s.vector {
		prepareHingesVector(h.Batch, h.Angle, b.Linear, b.Angular, step, len(h.Angle) > 0)
	} else {
		prepareHinges(h.Batch, h.Angle, b.Linear, b.Angular, step, len(h.Angle) > 0)
	}
}

//scree:kernel
func prepareHinges(batches []HingeBatch, angles []AngleBatch, linear []Linear, angular []Angular, step *Substep, angled bool) {
	for i := range batches {
		h := &batches[i]
		for l := range Width {
			a, b := &angular[h.A[l]], &angular[h.B[l]]
			yield := a.InvMass + b.InvMass
			mass, kick := 1/yield, mul(yield, step.Kick)
			h.ShareA[l], h.ShareB[l] = mul(a.InvMass, mass), mul(b.InvMass, mass)
			h.InertiaA[l], h.InertiaB[l] = mul(a.InvInertia, mass), mul(b.InvInertia, mass)
			impulse := Vec{h.ImpulseX[l], h.ImpulseY[l]}.scale(kick)
			h.ImpulseX[l], h.ImpulseY[l] = impulse.X, impulse.Y
			h.TurnA[l], h.TurnB[l], h.TotalX[l], h.TotalY[l] = 0, 0, 0, 0
			var twist float32
			if angled {
				t := &angles[i]
				t.Grip[l], t.Stop[l], t.Brake[l], t.Total[l] = mul(t.Grip[l], yield), mul(t.Stop[l], kick), mul(t.Brake[l], kick), 0
				twist, t.Mean[l] = t.Stop[l]+t.Brake[l], mul(t.Mean[l], kick)
			}
			h.apply(l, &linear[h.A[l]], &linear[h.B[l]], a, b, impulse, twist)
		}
	}
}

// SolveHinges corrects each hinge's impulses once, and applies the corrections. A backward pass follows
// every forward one.
func (s Set) SolveHinges(h *Hinges, b *Bodies, step *Substep, backward bool) {
	switch {
	case s.wide:
		solveHingesWide(h.Batch, h.Angle, b.Linear, b.Angular, step, len(h.Angle) > 0, backward)
	case s.pipelined:
		solveHingesPipelined(h.Batch, h.Angle, b.Linear, b.Angular, step, len(h.Angle) > 0, backward)
	case s.vector:
		solveHingesVector(h.Batch, h.Angle, b.Linear, b.Angular, step, len(h.Angle) > 0, backward)
	default:
		solveHinges(h.Batch, h.Angle, b.Linear, b.Angular, step, len(h.Angle) > 0, backward)
	}
}

//scree:kernel
//scree:wide
//scree:pipelined
func solveHinges(batches []HingeBatch, angles []AngleBatch, linear []Linear, angular []Angular, step *Substep, angled, backward bool) {
	for i := range batches {
		h := &batches[i]
		for l := range Width {
			a, b, spinA, spinB := &linear[h.A[l]], &linear[h.B[l]], &angular[h.A[l]], &angular[h.B[l]]
			old, leak := Vec{h.ImpulseX[l], h.ImpulseY[l]}, float32(0)
			if !backward {
				h.follow(l, a.Shift.sub(b.Shift), spinA, spinB, step)
				leak = step.JointLeak
			}
			// An arm's perpendicular is how fast its end moves for each unit of spin.
			swingA, swingB := Vec{-h.ArmAY[l], h.ArmAX[l]}, Vec{-h.ArmBY[l], h.ArmBX[l]}
			excess := a.Velocity.sub(b.Velocity).add(swingA.scale(spinA.Spin)).sub(swingB.scale(spinB.Spin)).add(Vec{h.BiasX[l], h.BiasY[l]})
			givenA, givenB := swingA.scale(h.InertiaA[l]), swingB.scale(h.InertiaB[l])
			mass := inverted(1+mul(givenA.X, swingA.X)+mul(givenB.X, swingB.X), mul(givenA.X, swingA.Y)+mul(givenB.X, swingB.Y),
				1+mul(givenA.Y, swingA.Y)+mul(givenB.Y, swingB.Y))
			change := mass.times(excess).neg()

			var twist float32
			if angled {
				// With the anchors held together, a twist changes the spin by yield, and takes an impulse of held.
				t, coupling := &angles[i], givenA.add(givenB)
				held := mass.times(coupling)
				if !backward {
					turn := spinA.Turn - spinB.Turn
					t.Slowest[l], t.Fastest[l] = -leeway(turn-t.Lower[l], t.Stop[l], step), leeway(t.Upper[l]-turn, -t.Stop[l], step)
					t.Total[l] += t.Stop[l] + t.Brake[l]
					t.Mean[l] += mul(mul(JointBiasRate, step.Time), t.Brake[l]-t.Mean[l])
				}
				twist = t.hold(l, spinA.Spin-spinB.Spin+coupling.dot(change), h.InertiaA[l]+h.InertiaB[l]-coupling.dot(held), leak, step)
				change = change.sub(held.scale(twist))
			}
			gained := change
			if !backward {
				change = change.sub(old.scale(leak))
				gained = old.add(change)
			}
			h.ImpulseX[l], h.ImpulseY[l] = old.X+change.X, old.Y+change.Y
			h.TotalX[l], h.TotalY[l] = h.TotalX[l]+gained.X, h.TotalY[l]+gained.Y
			h.apply(l, a, b, spinA, spinB, change, twist)
		}
	}
}

// follow turns a hinge's arms as far as its bodies have turned, and sets its bias.
func (h *HingeBatch) follow(l int, shift Vec, a, b *Angular, step *Substep) {
	wasA, wasB, impulse := Vec{h.ArmAX[l], h.ArmAY[l]}, Vec{h.ArmBX[l], h.ArmBY[l]}, Vec{h.ImpulseX[l], h.ImpulseY[l]}
	turnA, turnB := clamp(a.Turn-h.TurnA[l], -mostTurn, mostTurn), clamp(b.Turn-h.TurnB[l], -mostTurn, mostTurn)
	armA, armB := wasA.turn(direction(turnA)), wasB.turn(direction(turnB))
	h.ArmAX[l], h.ArmAY[l], h.ArmBX[l], h.ArmBY[l] = armA.X, armA.Y, armB.X, armB.Y
	h.TurnA[l], h.TurnB[l] = h.TurnA[l]+turnA, h.TurnB[l]+turnB
	// Advance has repeated the last impulse at the ends of the last arms.
	a.Spin += mul(h.InertiaA[l], armA.sub(wasA).cross(impulse))
	b.Spin -= mul(h.InertiaB[l], armB.sub(wasB).cross(impulse))

	closing := Vec{h.SpanX[l], h.SpanY[l]}.add(shift).add(armA.sub(armB)).scale(JointBiasRate)
	// The anchors move on arcs, and not along their tangents.
	curve := armB.scale(inwards(b.Spin, step.Time)).sub(armA.scale(inwards(a.Spin, step.Time)))
	h.BiasX[l] = clamp(closing.X, -step.JointClosing, step.JointClosing) + curve.X
	h.BiasY[l] = clamp(closing.Y, -step.JointClosing, step.JointClosing) + curve.Y
}

// mostTurn is the most radians in a substep for which the series of direction and inwards hold.
const mostTurn = 0.5

// direction returns the unit vector at a small angle.
func direction(angle float32) Vec {
	squared := mul(angle, angle)
	return Vec{1 - mul(squared, 0.5-mul(squared, 1.0/24)), mul(angle, 1-mul(squared, 1.0/6-mul(squared, 1.0/120)))}
}

// inwards returns the mean speed over a time at which the end of a spinning unit arm leaves its tangent.
func inwards(spin, time float32) float32 {
	return mul(mul(0.5, spin), clamp(mul(spin, time), -mostTurn, mostTurn))
}

// leeway is bias for a limit, which some room is left to and which pushes with an impulse.
func leeway(room, impulse float32, step *Substep) float32 {
	if room > 0 && impulse <= 0 {
		return mul(room, step.Rate)
	}
	return mul(JointBiasRate, greater(room, -1))
}

// hold corrects the brake and then the limits, for a relative spin, and returns the change of the twist.
func (t *AngleBatch) hold(l int, spin, yield, leak float32, step *Substep) float32 {
	var mass float32
	if yield > 0 {
		mass = 1 / yield
	}
	grip := mul(t.Grip[l], step.Grip)
	// Towards its limits a brake has nothing to resist but what they allow.
	brake := clamp(t.Brake[l]-mul(leak, t.Brake[l]-t.Mean[l])-mul(mass, spin-clamp(0, t.Slowest[l], t.Fastest[l])), -grip, grip)
	free := spin + mul(yield, brake-t.Brake[l]-mul(t.Stop[l], 1-leak))
	stop := mul(mass, clamp(free, t.Slowest[l], t.Fastest[l])-free)
	twist := (brake - t.Brake[l]) + (stop - t.Stop[l])
	t.Brake[l], t.Stop[l], t.Total[l] = brake, stop, t.Total[l]+twist
	return twist
}

func (h *HingeBatch) apply(l int, a, b *Linear, spinA, spinB *Angular, impulse Vec, twist float32) {
	a.Velocity, b.Velocity = a.Velocity.add(impulse.scale(h.ShareA[l])), b.Velocity.sub(impulse.scale(h.ShareB[l]))
	spinA.Spin += mul(h.InertiaA[l], Vec{h.ArmAX[l], h.ArmAY[l]}.cross(impulse)+twist)
	spinB.Spin -= mul(h.InertiaB[l], Vec{h.ArmBX[l], h.ArmBY[l]}.cross(impulse)+twist)
}

// matrix is a symmetric matrix of two rows.
type matrix struct{ xx, xy, yy float32 }

func inverted(xx, xy, yy float32) matrix {
	scale := 1 / (mul(xx, yy) - mul(xy, xy))
	return matrix{mul(yy, scale), -mul(xy, scale), mul(xx, scale)}
}

func (m matrix) times(v Vec) Vec { return Vec{Vec{m.xx, m.xy}.dot(v), Vec{m.xy, m.yy}.dot(v)} }
