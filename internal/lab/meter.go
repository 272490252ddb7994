package lab

import (
	"slices"
	"time"
)

// Meter averages the frames of the last half second.
type Meter struct {
	frames []meteredFrame
	total  meteredFrame
}

type meteredFrame struct{ length, drawing time.Duration }

// Add takes in a frame: how long it really lasted, and how much of that was spent drawing.
func (m *Meter) Add(length, drawing time.Duration) {
	m.frames = append(m.frames, meteredFrame{length, drawing})
	m.total = meteredFrame{m.total.length + length, m.total.drawing + drawing}
	for m.total.length-m.frames[0].length >= time.Second/2 {
		m.total = meteredFrame{m.total.length - m.frames[0].length, m.total.drawing - m.frames[0].drawing}
		m.frames = slices.Delete(m.frames, 0, 1)
	}
}

// Rate returns the frames a second.
func (m *Meter) Rate() float64 {
	return float64(len(m.frames)) / max(m.total.length, time.Microsecond).Seconds()
}

// Drawing returns the mean drawing time of a frame.
func (m *Meter) Drawing() time.Duration {
	return m.total.drawing / time.Duration(max(len(m.frames), 1))
}
