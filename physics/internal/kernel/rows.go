package kernel

// Linear is a body's velocity, and how far it is from where its contacts were made.
type Linear struct{ Velocity, Shift Vec }

// Angular is the same for turning.
type Angular struct {
	Spin, Turn float32
	_          [2]float32
}

// Before is a body's velocity before the current substep.
type Before struct {
	Velocity Vec
	Spin     float32
	// Weight is the share of the world's gravity that the body feels.
	Weight float32
}

// Material is what a contact needs to know of a body. Grip is the root of its friction.
type Material struct{ InvMass, InvInertia, Grip, Restitution float32 }

// Bodies is the solver's view of the bodies, by slot.
type Bodies struct {
	Linear   []Linear
	Angular  []Angular
	Before   []Before
	Material []Material
}

// Batch is what every substep needs of eight contacts that share no body. Impulses are divided by
// the reduced mass, and ShareA and ShareB say how much of one goes to each body.
type Batch struct {
	A, B                  Indices
	NormalX, NormalY, Gap Floats
	ShareA, ShareB        Floats
	Friction              Floats
	// Resting is 1 for a contact that has borne a load for two steps, else 0.
	Resting Floats
	// Push and Drag are one substep's impulses along the normal and the tangent.
	Push, Drag Floats
	// Total adds up the step's pushes.
	Total Floats
}

// TurnBatch is what turning adds to a Batch.
type TurnBatch struct {
	ArmA, ArmB, ArmA2, ArmB2, Gap2 Floats
	// InertiaA and InertiaB are to spin what the shares are to velocity.
	InertiaA, InertiaB Floats
	// An impulse at one point changes the speed of the other by Coupling. Mass and Mass2 are the
	// impulses that change a point's own speed by 1, and Joint1 and Joint2 those at the second
	// point that do so for one point while the other keeps its speed.
	Coupling, Mass, Mass2, Joint1, Joint2 Floats
	LeverA, LeverB, DragMass              Floats
	Push2                                 Floats
}

// EndBatch is what only the start and the end of a step need of a Batch.
type EndBatch struct {
	Pair, Outcome Indices
	// Impact and Impact2 are the speeds at which the points will meet.
	Impact, Impact2 Floats
	Restitution     Floats
	// Force is the last step's.
	Force Floats
	// Hidden is the overlap that the substeps are not told of, and Opening the least that the gap
	// is to have opened by in the end. See Ease.
	Hidden, Opening Floats
}

// Contacts is a run of batches. Turn is empty if no body turns.
type Contacts struct {
	Batch []Batch
	Turn  []TurnBatch
	End   []EndBatch
}

// Slice returns the batches from lo up to hi.
func (c *Contacts) Slice(lo, hi int) Contacts {
	part := Contacts{Batch: c.Batch[lo:hi], End: c.End[lo:hi]}
	if len(c.Turn) > 0 {
		part.Turn = c.Turn[lo:hi]
	}
	return part
}

// Outcome is what a step did to a contact.
type Outcome struct {
	Force, Force2, Friction, Load float32
	// Total is the impulse along the normal without any bounce, Gap the smallest gap at the end,
	// and Impact the closing speed.
	Total, Gap, Impact float32
	// Met is 1 if the two pushed on each other or lie still together, else 0.
	Met float32
}

// Substep is the settings of one run of substeps.
type Substep struct {
	Lengths
	// Time is the substep's length, and Rate its inverse.
	Time, Rate float32
	// Deep is the overlap beyond which a contact stiffens.
	Deep        float32
	BounceSpeed float32
	Gravity     Vec
	// Lift is the most that a contact is eased out in one step.
	Lift float32
}

// The contact law. A contact under load sinks in until its push-out makes up for its leak.
const (
	// softRate and firmRate are the shares of an overlap pushed out in a second: of all of it,
	// and of what lies beyond Substep.Deep.
	softRate = 8
	firmRate = 60
	// leak is the share of its impulse that a resting contact loses in a second. That damps a heap's
	// ringing, which one pass a substep would otherwise never settle.
	leak = 12
	// recoilKept is the share of its impulse that a parting point keeps in a substep.
	recoilKept = 0.5
	// overshoot speeds a load's way through a stack.
	overshoot = 0.25
)

// pushOut returns the negated speed at which an overlap opens.
func pushOut(gap float32, step *Substep) float32 {
	return greater(mul(softRate, gap)+mul(firmRate, lesser(gap+step.Deep, 0)), -step.PushOut)
}

// retained returns how much of its impulse a point starts a substep's correction from.
//
// Impulses build up over the substeps like the force of a spring, so a wedge, or a light body under
// a heavy one, would throw back what struck it. With recoils, a point that was pressed in and has
// begun to part lets go instead. In a heap some point always has, and the heap would collapse.
func retained(push, kept, gap, excess float32, step *Substep, recoils bool) float32 {
	if recoils && excess > step.Recoil && gap < -step.Dent && excess+excess < push {
		kept = recoilKept
	}
	return mul(push, kept)
}

// allowance returns how fast a point may close.
func allowance(gap, push float32, step *Substep) float32 {
	if gap > 0 && push == 0 {
		return mul(gap, step.Rate)
	}
	return pushOut(gap, step)
}

// pushBoth returns the impulses, neither below zero, that take excess and excess2 off the speeds
// of a contact's two points, starting from push and push2. It is exact: if both push, the first
// line finds the second impulse, and otherwise the other two lines find the one that does.
func (t *TurnBatch) pushBoth(l int, push, push2, excess, excess2 float32) (next, next2 float32) {
	next2 = greater(push2-mul(t.Joint1[l], excess)-mul(t.Joint2[l], excess2), 0)
	next = greater(push-mul(t.Mass[l], excess+mul(t.Coupling[l], next2-push2)), 0)
	return next, greater(push2-mul(t.Mass2[l], excess2+mul(t.Coupling[l], next-push)), 0)
}

// first and second return what the bodies' spins, or turns, add at a point along the normal.
func (t *TurnBatch) first(l int, a, b float32) float32 {
	return float32(t.ArmA[l]*a) - float32(t.ArmB[l]*b)
}

func (t *TurnBatch) second(l int, a, b float32) float32 {
	return float32(t.ArmA2[l]*a) - float32(t.ArmB2[l]*b)
}

// slip is the same along the tangent.
func (t *TurnBatch) slip(l int, a, b float32) float32 {
	return float32(t.LeverA[l]*a) - float32(t.LeverB[l]*b)
}

func (t *TurnBatch) applyPushes(l int, a, b *Angular, push, push2 float32) {
	a.Spin += float32(t.InertiaA[l] * (float32(t.ArmA[l]*push) + float32(t.ArmA2[l]*push2)))
	b.Spin -= float32(t.InertiaB[l] * (float32(t.ArmB[l]*push) + float32(t.ArmB2[l]*push2)))
}

func (t *TurnBatch) applyDrag(l int, a, b *Angular, drag float32) {
	a.Spin += float32(float32(t.InertiaA[l]*t.LeverA[l]) * drag)
	b.Spin -= float32(float32(t.InertiaB[l]*t.LeverB[l]) * drag)
}

func (c *Batch) normal(l int) Vec { return Vec{c.NormalX[l], c.NormalY[l]} }

func (c *Batch) apply(l int, a, b *Linear, impulse Vec) {
	a.Velocity.X += float32(impulse.X * c.ShareA[l])
	a.Velocity.Y += float32(impulse.Y * c.ShareA[l])
	b.Velocity.X -= float32(impulse.X * c.ShareB[l])
	b.Velocity.Y -= float32(impulse.Y * c.ShareB[l])
}
