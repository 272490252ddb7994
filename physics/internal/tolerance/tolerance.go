// Package tolerance is the one place for the engine's thresholds. The rates of the contact law are
// with the law, in package kernel, and docs/physics.md explains both.
package tolerance

import "github.com/scree2d/scree/physics/internal/kernel"

// Lengths are the thresholds that scale with the world.
type Lengths struct {
	// Kernel has those that the kernels need, as float32.
	Kernel kernel.Lengths

	// Margin is the gap within which two pieces get a contact even if they stand still.
	Margin float64
	// Graze is how deep a path may cut a corner and still be a miss. Resting bodies sink in by less,
	// so they don't catch on the next crate.
	Graze float64
	// Slack is the widest gap across which a point keeps its force.
	Slack float64
	// Touch is the gap within which a point has arrived. Impacts that close together are one.
	Touch float64
	// Release is how far two bodies must part before their touch ends.
	Release float64
	// Embedding is how much deeper than its load explains a contact must be to count as embedded.
	Embedding float64

	// Stillness is how far a body may be from its cached pose, or move in a step, and keep its contacts.
	Stillness float64
	// BoxMargin makes two boxes touch whenever their pieces can have a contact.
	BoxMargin float64
	// BoxPadding lets a body wander a little before the broad phase has to look at it again.
	BoxPadding float64
	// BoxSlack is how far a body may end a step outside its box.
	BoxSlack float64
	// HullReach is the size beyond which float32 is too coarse for a body's corners.
	HullReach float64

	// SeamWidth is how far apart two pieces of a floor may be and still count as joined, and SeamSink
	// how far a body may have sunk into one and still be lifted onto the next.
	SeamWidth, SeamSink float64
	// SeamCover is how far beyond a contact a face must be covered to count as internal.
	SeamCover float64

	// RestingSink sets the substeps: load × substep² stays below it, and a contact sinks in by about
	// one and a half times as much.
	RestingSink float64
	// JointSink does the same for joints that are not solved exactly.
	JointSink float64
	// Visible is the overlap beyond which an island that flows gets back the substeps of one that lies still: all
	// of them at twice as much.
	Visible float64
	// Bend is how far, within a slice, turning may take a point off the straight line that its contact
	// assumes.
	Bend float64
	// Stray is how far a body may be from its predicted path before that counts as another path.
	Stray float64
	// Harmless is the overlap that a missed contact may leave for the next step.
	Harmless float64
	// WideSwing is how far a motor must swing a body in a step for it to pass half way through another.
	WideSwing float64

	// HardImpact is the closing speed from which an impact without a bounce is worth solving on its own.
	HardImpact float64
	// Blow is the speed from which a large island looks for impacts, and rings after one.
	Blow float64
	// Creep is the speed below which two bodies lie still together, and a body may sleep.
	Creep float64
	// JointClosing is the greatest speed at which a joint that is apart closes.
	JointClosing float64
	// Joints in a loop that fail to fit by Misfit become springs at once. By FaintMisfit they do after
	// MisfitSteps with a force that would give their whole mechanism the acceleration WoundUp.
	Misfit, FaintMisfit, WoundUp float64
	// So do those of a taut loop, whose force would give it the acceleration Taut, and is TautRatio times its load.
	Taut float64
}

// For returns the lengths for a world whose typical body is 16 pixels wide.
func For(pixel float64) Lengths {
	l := Lengths{
		Margin: pixel, Graze: 0.25 * pixel, Slack: 0.25 * pixel, Touch: 0.1 * pixel, Release: 0.5 * pixel, Embedding: 0.5 * pixel,
		Stillness: 0.05 * pixel, BoxMargin: 0.55 * pixel, BoxPadding: pixel, BoxSlack: 4 * pixel, HullReach: 512 * pixel,
		SeamWidth: 0.05 * pixel, SeamSink: pixel, SeamCover: 0.5 * pixel,
		RestingSink: 0.05 * pixel, JointSink: 0.05 * pixel, Visible: 2 * pixel, Bend: 0.5 * pixel, Stray: 2 * pixel, Harmless: 0.75 * pixel, WideSwing: 8 * pixel,
		HardImpact: 20 * pixel, Blow: 60 * pixel, Creep: pixel, JointClosing: 500 * pixel,
		Misfit: 0.02 * pixel, FaintMisfit: 1e-5 * pixel, WoundUp: 1e7 * pixel, Taut: 1e4 * pixel,
	}
	l.Kernel = kernel.Lengths{
		Margin: float32(l.Margin), Graze: float32(l.Graze), Slack: float32(l.Slack), Touch: float32(l.Touch),
		Embedding: float32(l.Embedding), Stray: float32(l.Stray), Creep: float32(l.Creep), Release: float32(l.Release),
		PushOut: float32(100 * pixel), Dent: float32(0.01 * pixel), JointClosing: float32(l.JointClosing),
	}
	return l
}

// Limits of motion, which keep every number finite however long a body falls.
const (
	MaxSpeed = 1e8
	MaxSpin  = 1e5
	// Negligible is the speed or force that is set to zero before it gets subnormal, and slow.
	Negligible = kernel.Negligible
)

// The plan of an island.
const (
	// SliceTime is the longest slice for which the contact law is stable at the fewest substeps.
	SliceTime = 1.0 / 29
	// SliceTurn is the most radians that a kinematic body or a motor turns in a slice. A body pushed along
	// the tangent then falls behind by 0.03% of its distance from the pivot. MostDrivenSlices bounds
	// how many slices that makes.
	SliceTurn        = 0.1
	MostDrivenSlices = 32

	// An island of fewer than SmallIsland contacts can afford to sink in less, by degrees down to a share
	// of RestingSink. A stack that gives a little also tilts a little, and then slips apart.
	SmallIsland     = 256
	SmallIslandSink = 1.0 / 64
	// A larger one sinks in up to LargeIslandSink times as far before it takes more than AmpleSubsteps, or
	// LayerSubsteps for each layer of its bodies, since the layers' overlaps add up. It has at most LayerReserve layers for
	// each time that its contacts bear its weight. One that flows has no layers, and sinks in up to twice as far again.
	LargeIslandSink = 16
	AmpleSubsteps   = 12
	LayerSubsteps   = 0.27
	LayerReserve    = 1.25
	// The joints of a mesh in it give up to LargeJointSink times as much.
	LargeJointSink = 4
	// SubstepWork is the contacts × passes that an island's substeps may cost, unless that leaves it
	// fewer than LeastCap substeps. A joint costs as much as JointWork contacts, or HingeWork in a batch.
	SubstepWork = 400_000
	LeastCap    = 16
	JointWork   = 8
	HingeWork   = 2
	// An island keeps its substeps until the next fewer would do for TierReserve times its need, and looks
	// at that every TierReview steps: each change lets a stack settle anew.
	TierReserve = 1.25
	TierReview  = 16
	// An island's contacts get a symmetric pass if one of its bodies is Unlike times as heavy or as long as
	// another, or Thin times as long as it is thick. One pass a substep is stable only among like bodies.
	Unlike = 2
	Thin   = 6
	// They also get it if there are more than Redundant for each body, which no heap of convex ones has.
	Redundant = 6

	// ImpactWork is what an island may spend in a step on slices, impacts and second tries, in passes
	// over a contact. A slice costs SliceWork for each contact and body.
	ImpactWork = 60_000
	SliceWork  = 30
	// A large island may spend LargeImpactWork for each contact and body, up to MostImpactWork, which takes
	// about a frame. It has no second tries.
	LargeImpactWork = 90
	MostImpactWork  = 360_000
	// An island that could not afford an impact gets only RingingShare of that while it rings, or the share of
	// energy that its bounces keep. A heap that lands would otherwise spend all in every step, and still not finish.
	RingingShare = 0.125
	// ImpactAccuracy is the share of its speed to which an impact is solved.
	ImpactAccuracy = 5e-4
	// RingingSteps is for how long an island sheds after an impact that it could not afford.
	RingingSteps = 30
	// MostTries is how often an island's step is begun again.
	MostTries = 12
)

// Joints.
const (
	// JointGive is a rigid row's compliance, as a share of its inverse effective mass. It makes
	// redundant rows solvable.
	JointGive = 1e-5
	// An anchor is far beyond FarAnchor radii of gyration. Its rows then get up to MostReach times their
	// weight, which leaves four digits for the body's own mass.
	FarAnchor = 8
	MostReach = 1e7
	// StrainRate is the damping of joints that don't fit, for each unit of their mechanism's mass. Their
	// stiffness is 20 times that, so the mechanism's own weight stretches them by less than Misfit.
	StrainRate  = 40_000
	MisfitSteps = 3
	TautRatio   = 300
	// A loop with NearlyTautRatio is strained once it has had more than DearSubsteps for NearlyTautSteps.
	NearlyTautRatio = 30
	DearSubsteps    = 100
	NearlyTautSteps = 30
	// A loop that closes its gaps TautClosing times as fast as its rows fall short is not taut.
	TautClosing = 1000
	// SubstepPhase is the most radians that a mechanism's fastest spring advances in a substep.
	SubstepPhase = 0.25
	// A step may get a mechanism's energy wrong by EnergyDefect of its kinetic and its springs' energy, and by
	// ExchangeDefect of what contacts, limits, motors and dampers gave or took. The first adds up to under 1% in 10 s.
	EnergyDefect   = 1.5e-5
	ExchangeDefect = 0.05
	// A defect of more than GrossDefect at the most substeps is made up for.
	GrossDefect = 1e-3
	// MostNeighbours bounds the fill of a mechanism's factors. One that needs more is solved as several
	// trees in turn.
	MostNeighbours = 14
	// A mechanism can be solved in batches if its masses differ by at most BatchedRatio. Unless it is a
	// mesh, it must also have at most BatchedJoints joints, since their give adds up.
	BatchedRatio  = 16
	BatchedJoints = 16
	// LimbBrake is the most radians a second squared that a ragdoll's brake gives. That bounds its give at
	// 0.005 radians. A stronger one is there to hold a pose, and is solved exactly.
	LimbBrake = 100
)

const (
	// OneWayCosine is how closely a normal must agree with a one-way wall's direction.
	OneWayCosine = 0.3
	// SleepTime is for how long an island must be calm.
	SleepTime = 0.5

	// A spot takes new pieces until they would cover it SpotLayers times, and waiting ones again below
	// RefillLayers. That is above 1, or nothing would push the pieces off the spot.
	SpotLayers   = 4
	RefillLayers = 2
	// LeastCover is the share of a spot that even a hair, or a piece that passes through the others, takes.
	LeastCover = 1.0 / 128
)
