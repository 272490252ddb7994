package kernel

// Lengths are the tolerances of contacts, and the speeds that go with them.
type Lengths struct {
	// Margin is the gap within which two parts get a contact even if they stand still.
	Margin float32
	// Graze is how deep a path may cut a corner and still be a miss. Resting bodies sink in by
	// less, so they don't catch on the next crate.
	Graze float32
	// Slack is the widest gap across which a point keeps its force.
	Slack float32
	// Touch is the gap within which a point counts as having arrived.
	Touch float32
	// Embedding is how much deeper than its load explains a contact must be to count as embedded.
	Embedding float32
	// PushOut is the greatest speed at which an overlap is undone.
	PushOut float32
	// Recoil is the speed at which a point that is pressed in by Dent counts as parting.
	Recoil, Dent float32
	// Creep is the closing speed below which two bodies lie still together.
	Creep float32
}

// LengthsFor returns the lengths for a world whose typical body is 16 pixels wide.
func LengthsFor(pixel float32) Lengths {
	return Lengths{
		Margin: pixel, Graze: 0.25 * pixel, Slack: 0.25 * pixel, Touch: 0.1 * pixel, Embedding: 0.5 * pixel,
		PushOut: 100 * pixel, Recoil: 5 * pixel, Dent: 0.01 * pixel, Creep: pixel,
	}
}
