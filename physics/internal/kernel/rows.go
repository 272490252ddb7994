package kernel

// Linear is a body's velocity, and how far it is from its cached pose.
type Linear struct{ Velocity, Shift Vec }

// Angular is the same for turning. The masses fill the record up.
type Angular struct{ Spin, Turn, InvMass, InvInertia float32 }

// Before is a body's velocity before the current substep.
type Before struct {
	Velocity Vec
	Spin     float32
	// Weight is the share of the world's gravity that the body feels.
	Weight float32
}

// Bodies is the solver's view of the bodies, by slot.
type Bodies struct {
	Linear  []Linear
	Angular []Angular
	Before  []Before
}

// Batch is what every substep needs of some contacts that share no body. Impulses are divided by
// the reduced mass, and ShareA and ShareB say how much of one goes to each body.
type Batch struct {
	A, B                  Indices
	NormalX, NormalY, Gap Floats
	ShareA, ShareB        Floats
	Friction              Floats
	// Resting is 1 for a contact that has borne a load for two slices, else 0.
	Resting Floats
	// Ceiling is the impulse that its usual load explains.
	Ceiling Floats
	// Impulse and Tangent are one substep's impulses along the normal and across it.
	Impulse, Tangent Floats
	// Total adds up the slice's normal impulses.
	Total Floats
}

// TurnBatch is what turning adds to a Batch.
type TurnBatch struct {
	ArmA, ArmB, ArmA2, ArmB2, Gap2 Floats
	// InertiaA and InertiaB are to spin what the shares are to velocity.
	InertiaA, InertiaB Floats
	// An impulse at one point changes the speed of the other by Coupling. Mass and Mass2 are the
	// points' effective masses, and Inverse1 and Inverse2 the second row of their block's inverse.
	Coupling, Mass, Mass2, Inverse1, Inverse2 Floats
	LeverA, LeverB, TangentMass               Floats
	Impulse2                                  Floats
}

// BiasBatch takes the biases of a substep's forward pass to its backward pass.
type BiasBatch struct{ Bias, Bias2 Floats }

// EndBatch is what only the start and the end of a slice need of a Batch.
type EndBatch struct {
	Pair Indices
	// Impact and Impact2 are the speeds at which the points will meet.
	Impact, Impact2 Floats
	Restitution     Floats
	// Hidden is the overlap that the substeps are not told of, and Opening the least that the gap
	// is to have opened by in the end. See Depenetrate.
	Hidden, Opening Floats

	// Conclude sets the rest. Speed is the closing speed of what arrived, and Outcome is made of the bits below.
	Speed   Floats
	Outcome Indices
}

// What a slice did to a contact. Two that lie still together have Met too.
const (
	Met = 1 << iota
	Parted
	Struck
)

// Contacts is a run of batches. Turn is empty if no body turns, Bias unless the pass is symmetric, and
// Roll unless some contact resists rolling.
type Contacts struct {
	Batch []Batch
	Turn  []TurnBatch
	Bias  []BiasBatch
	Roll  []RollBatch
	End   []EndBatch
}

// Slice returns the batches from lo up to hi.
func (c *Contacts) Slice(lo, hi int) Contacts {
	part := Contacts{Batch: c.Batch[lo:hi], End: c.End[lo:hi]}
	if len(c.Turn) > 0 {
		part.Turn = c.Turn[lo:hi]
	}
	if len(c.Bias) > 0 {
		part.Bias = c.Bias[lo:hi]
	}
	if len(c.Roll) > 0 {
		part.Roll = c.Roll[lo:hi]
	}
	return part
}

// Scale multiplies the impulses, for a substep that is longer or shorter than the last.
func (c *Contacts) Scale(factor float32) {
	for i := range c.Batch {
		for l := range Width {
			c.Batch[i].Impulse[l] *= factor
			c.Batch[i].Tangent[l] *= factor
			if len(c.Turn) > 0 {
				c.Turn[i].Impulse2[l] *= factor
			}
			if len(c.Roll) > 0 {
				c.Roll[i].Twist[l] *= factor
			}
		}
	}
}

// Substep is the settings of one run of substeps.
type Substep struct {
	Lengths
	Law
	// Time is the substep's length, and Rate its inverse. Kick is for how long forces act in it.
	Time, Rate, Kick float32
	// Grip is for how long brakes act in the current substep, and JointLeak the share of its impulse that a hinge loses.
	Grip, JointLeak float32
	// Repeat is how many times Advance gives each body its last change of velocity again.
	Repeat float32
	// Deep is the overlap beyond which a contact stiffens.
	Deep        float32
	BounceSpeed float32
	Gravity     Vec
	// Lift is the most that a contact is moved out of an overlap in one slice.
	Lift float32
	// Trust and Follow are the shares of the way to the slice's forces that a pair's forces and their mean go.
	Trust, Follow float32
}

// solveBlock returns the impulses, neither below zero, that take excess and excess2 off the speeds
// of a contact's two points, starting from impulse and impulse2. It is exact: if both push, the first
// line finds the second impulse, and otherwise the other two lines find the one that does.
func (t *TurnBatch) solveBlock(l int, impulse, impulse2, excess, excess2 float32) (next, next2 float32) {
	next2 = greater(impulse2-mul(t.Inverse1[l], excess)-mul(t.Inverse2[l], excess2), 0)
	next = greater(impulse-mul(t.Mass[l], excess+mul(t.Coupling[l], next2-impulse2)), 0)
	return next, greater(impulse2-mul(t.Mass2[l], excess2+mul(t.Coupling[l], next-impulse)), 0)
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

func (t *TurnBatch) applyNormal(l int, a, b *Angular, impulse, impulse2 float32) {
	a.Spin += float32(t.InertiaA[l] * (float32(t.ArmA[l]*impulse) + float32(t.ArmA2[l]*impulse2)))
	b.Spin -= float32(t.InertiaB[l] * (float32(t.ArmB[l]*impulse) + float32(t.ArmB2[l]*impulse2)))
}

func (t *TurnBatch) applyTangent(l int, a, b *Angular, impulse float32) {
	a.Spin += float32(float32(t.InertiaA[l]*t.LeverA[l]) * impulse)
	b.Spin -= float32(float32(t.InertiaB[l]*t.LeverB[l]) * impulse)
}

func (c *Batch) normal(l int) Vec { return Vec{c.NormalX[l], c.NormalY[l]} }

func (c *Batch) apply(l int, a, b *Linear, impulse Vec) {
	a.Velocity.X += float32(impulse.X * c.ShareA[l])
	a.Velocity.Y += float32(impulse.Y * c.ShareA[l])
	b.Velocity.X -= float32(impulse.X * c.ShareB[l])
	b.Velocity.Y -= float32(impulse.Y * c.ShareB[l])
}
