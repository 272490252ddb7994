package engine

import (
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/solver"
)

// lengths are the tolerances that scale with the world. The contact law's own are in package kernel.
type lengths struct {
	kernelLengths               kernel.Lengths
	margin, graze, slack, touch float64

	// stillness is how far a body may be from its anchor, or move in a step, and keep its contacts.
	stillness float64
	// boxMargin makes two boxes touch whenever their parts can have a contact.
	boxMargin float64
	// boxPadding lets a body wander a little before the pair search has to look at it again.
	boxPadding float64
	// boxSlack is how far a body may have left its box between two steps.
	boxSlack float64
	// hullReach is the size beyond which float32 is too coarse for a body's corners.
	hullReach float64

	// sliceBend is sliceTurn for a wall that also travels: the most that its turn × its move may be.
	sliceBend float64
	// wildSwing is how far spin must move a corner for it to pass through a typical body.
	wildSwing float64
	// seamWidth is how far apart two pieces of a floor may be and still count as joined, and seamSink
	// how far a body may have sunk into one and still be lifted onto the next.
	seamWidth, seamSink float64
	// seamCover is how far beyond a contact a face must be covered to count as buried.
	seamCover float64

	// restingSink sets the substeps: load × substep² stays below it, and a contact sinks in by
	// about one and a half times as much.
	restingSink float64
	// beamLength is how far from a weld the sinking counts that its bending makes.
	beamLength float64
	// shallowestDeep is the least overlap at which a contact stiffens.
	shallowestDeep float64

	// strayDistance is how far off its expected path a body must be for the sweep to look again.
	strayDistance float64
	// harmlessDepth is the overlap that a missed or overrun contact may leave for the next step.
	harmlessDepth float64
	// blowSpeed is the closing speed that can set a stack ringing.
	blowSpeed float64
	// releaseGap is how far two bodies must part before their touch ends.
	releaseGap float64
	// An island sleeps when no point in it has been faster than sleepSpeed for sleepTime.
	sleepSpeed float64
}

// lengthsFor returns the lengths for a world whose typical body is 16 pixels wide.
func lengthsFor(pixel float64) lengths {
	k := kernel.LengthsFor(float32(pixel))
	return lengths{
		kernelLengths: k, margin: float64(k.Margin), graze: float64(k.Graze), slack: float64(k.Slack), touch: float64(k.Touch),
		stillness: 0.05 * pixel, boxMargin: 0.55 * pixel, boxPadding: pixel, boxSlack: 4 * pixel, hullReach: 512 * pixel,
		sliceBend: 0.5 * pixel, wildSwing: 16 * pixel, seamWidth: 0.05 * pixel, seamSink: pixel, seamCover: 0.5 * pixel,
		restingSink: 0.05 * pixel, beamLength: 64 * pixel, shallowestDeep: 0.5 * pixel,
		strayDistance: 2 * pixel, harmlessDepth: 0.75 * pixel, blowSpeed: 40 * pixel, releaseGap: 0.5 * pixel, sleepSpeed: pixel,
	}
}

const (
	// MaxSpeed and MaxSpin keep every number finite however long a body falls.
	MaxSpeed = solver.MaxSpeed
	MaxSpin  = 1e5

	// sliceTurn is the most radians that a wall turns in one slice of a step. A body pushed along the
	// tangent then falls behind the wall by 0.03% of its distance from the pivot.
	sliceTurn = 0.1
	// sliceTime is the longest slice for which the contact law is stable at the fewest substeps.
	sliceTime = 1.0 / 29
	maxSlices = 32
	// straightTurn is the most radians a step for which corners are taken to move in straight lines.
	straightTurn = 0.25

	// An island of fewer than smallIsland contacts can afford to sink in less, down to this share.
	// A stack that gives a little also tilts a little, and then slips apart.
	smallIsland     = 256
	smallIslandSink = 1.0 / 16
	// A larger one sinks in up to largeIslandSink times as far before it takes more than ampleSubsteps.
	largeIslandSink = 4
	ampleSubsteps   = 19
	// In an island of up to fewBodies, the contacts let go for ringingSteps after a blow.
	fewBodies    = 12
	ringingSteps = 3
	// heavyRatio is the ratio of masses from which a blow needs more substeps.
	heavyRatio = 8
	// workLimit is the contacts × substeps that an island may cost, unless that leaves it fewer
	// than leastCap substeps. A joint costs as much as jointWork contacts.
	workLimit = 400_000
	leastCap  = 16
	jointWork = 8
	// An island keeps its tier until the next lower would have this many times the substeps it needs.
	tierReserve = 1.25
	// jointSubsteps is the fewest for an island with a joint.
	jointSubsteps = 12
	// A world of manyLinks contacts looks for islands that have split only every reviewEvery steps.
	manyLinks   = 6000
	reviewEvery = 16

	// A step solves islands again up to redoRounds times, with redoBudget contacts in all.
	redoRounds = 12
	redoBudget = 3000

	// oneWayCosine is how closely a normal must agree with a one-way wall's direction.
	oneWayCosine = 0.3

	sleepTime = 0.5
	// negligible is the speed or force that is set to zero before it gets subnormal, and slow.
	negligible = 1e-12
)
