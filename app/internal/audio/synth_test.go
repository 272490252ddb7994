package audio

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"github.com/scree2d/scree/games"
)

func TestANoteHasItsTimeAndPitchAndDiesAway(t *testing.T) {
	samples := synthesise(&games.Sound{Notes: []games.Note{{Start: 0.25, Length: 0.5, Pitch: 440, Volume: 0.8}}})
	rises := 0
	for i := 1; i < len(samples); i++ {
		if samples[i-1] < 0 && samples[i] >= 0 {
			rises++
		}
	}
	before, peak, end := slices.Max(samples[:sampleRate/4]), slices.Max(samples), slices.Max(samples[len(samples)-200:])
	if len(samples) != sampleRate*3/4 || rises < 219 || rises > 220 || before != 0 || peak < 0.7 || peak > 0.8 || end > 0.001 {
		t.Errorf("%d samples with %d waves: %v before, %v at the peak, %v at the end", len(samples), rises, before, peak, end)
	}
}

func TestMixerAddsClipsAndFallsSilent(t *testing.T) {
	var m mixer
	m.add([]float32{0.5, 1, 1}, 0.5)
	m.add([]float32{0.25, 1}, 1)
	var got []float32
	for range 2 {
		stream := make([]byte, 8)
		if count, err := m.Read(stream); count != 8 || err != nil {
			t.Fatal(count, err)
		}
		for sample := range slices.Chunk(stream, 4) {
			got = append(got, math.Float32frombits(binary.LittleEndian.Uint32(sample)))
		}
	}
	if !slices.Equal(got, []float32{0.5, 1, 0.5, 0}) || len(m.voices) > 0 {
		t.Errorf("the stream is %v, and %d voices are left", got, len(m.voices))
	}
}
