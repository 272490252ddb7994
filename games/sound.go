package games

// Sound is a recipe for a short sound: notes that are mixed together. It must not change once played.
type Sound struct{ Notes []Note }

// Note is a struck tone that dies away.
type Note struct {
	// Start and Length are in seconds.
	Start, Length float64
	// The pitch glides from Pitch to EndPitch, in hertz. An EndPitch of 0 holds it.
	Pitch, EndPitch float64
	// Noise is the share of noise, from 0 for a chime to 1 for a rustle. Pitch sets its brightness.
	Noise float64
	// Volume is from 0 to 1.
	Volume float64
}

// Cue is a sound to play now, at a volume from 0 to 1.
type Cue struct {
	Sound  *Sound
	Volume float64
}

// Cues holds a game's sounds from the tick that makes them until it next draws.
type Cues struct{ waiting []Cue }

// Play adds a sound. A game that is played but never drawn keeps only the first few.
func (c *Cues) Play(sound *Sound, volume float64) {
	const most = 16
	if len(c.waiting) < most {
		c.waiting = append(c.waiting, Cue{sound, volume})
	}
}

// Deliver moves the waiting sounds to a frame.
func (c *Cues) Deliver(f *Frame) {
	f.Cues, c.waiting = append(f.Cues, c.waiting...), c.waiting[:0]
}
