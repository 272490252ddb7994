package engine

// Lengths are in units, of which a typical body is about 16 wide. The contact law's own numbers are
// beside it, in package kernel.
const (
	// MaxSpeed and MaxSpin keep every number finite however long a body falls.
	MaxSpeed = 1e8
	MaxSpin  = 1e5

	// stillness is how far a body may be from its anchor, or move in a step, and keep its contacts.
	stillness = 0.05
	// boxPadding lets a body wander a little before the pair search has to look at it again.
	boxPadding = 1.0
	// boxSlack is how far a body may have left its box between two steps.
	boxSlack = 4.0
	// hullReach is the size beyond which float32 is too coarse for a body's corners.
	hullReach = 512.0

	// sliceTurn is the most radians that a wall turns in one slice of a step. A body pushed along the
	// tangent then falls behind the wall by 0.3% of its distance from the pivot.
	sliceTurn = 0.2
	// sliceBend is the same for a wall that also travels: the most that its turn × its move may be.
	sliceBend = 0.5
	maxSlices = 32
	// straightTurn is the most radians a step for which corners are taken to move in straight lines.
	straightTurn = 0.25
	// wildSwing is how far spin must move a corner for it to pass through a typical body.
	wildSwing = 16.0

	// restingSink sets the substeps: load × substep² stays below it, and a contact sinks in by
	// about one and a half times as much.
	restingSink = 0.05
	// An island of fewer than smallIsland contacts can afford to sink in less, down to this share.
	// A stack that gives a little also tilts a little, and then slips apart.
	smallIsland     = 256
	smallIslandSink = 1.0 / 16
	// workLimit is the contacts × substeps that an island may cost, unless that leaves it fewer
	// than leastCap substeps.
	workLimit = 400_000
	leastCap  = 16
	// shallowestDeep is the least overlap at which a contact stiffens.
	shallowestDeep = 0.5
	// A world of manyLinks contacts looks for islands that have split only every reviewEvery steps.
	manyLinks   = 6000
	reviewEvery = 16

	// strayDistance is how far off its expected path a body must be for the sweep to look again.
	strayDistance = 2.0
	// harmlessDepth is the overlap that a missed or overrun contact may leave for the next step.
	harmlessDepth = 0.75
	// A step solves islands again up to redoRounds times, with redoBudget contacts in all.
	redoRounds = 12
	redoBudget = 3000

	// releaseGap is how far two bodies must part before their touch ends.
	releaseGap = 0.5

	// An island sleeps when no point in it has been faster than sleepSpeed for sleepSteps.
	sleepSpeed = 1.0
	sleepSteps = 30
	// negligible is the speed or force that is set to zero before it gets subnormal, and slow.
	negligible = 1e-9
)
