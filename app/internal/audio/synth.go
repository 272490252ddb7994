// Package audio synthesises the games' sounds and plays them.
package audio

import (
	"cmp"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/scree2d/scree/games"
)

const (
	sampleRate = 44100
	mostVoices = 12
)

// synthesise returns a sound's samples.
func synthesise(sound *games.Sound) []float32 {
	const (
		attack = 0.003 // seconds; a note that began at full volume would click
		decay  = 5.0   // e-foldings over a note's length
	)
	var samples []float32
	random := rand.New(rand.NewPCG(1, 2))
	for _, note := range sound.Notes {
		first, count := int(note.Start*sampleRate), int(note.Length*sampleRate)
		samples = append(samples, make([]float32, max(first+count-len(samples), 0))...)
		var phase, noise float64
		for i := range count {
			done := float64(i) / float64(count)
			turn := 2 * math.Pi * note.Pitch * math.Pow(cmp.Or(note.EndPitch, note.Pitch)/note.Pitch, done) / sampleRate
			phase += turn
			smoothing := min(3*turn, 1)
			noise += smoothing * (2*random.Float64() - 1 - noise)
			wave := (1-note.Noise)*math.Sin(phase) + note.Noise*noise/math.Sqrt(smoothing)
			envelope := min(float64(i)/(attack*sampleRate), 1) * math.Exp(-decay*done) * (1 - done)
			samples[first+i] += float32(note.Volume * envelope * wave)
		}
	}
	return samples
}

// mixer is an endless stream of the sounds that are playing: one channel of little-endian float32.
type mixer struct {
	mutex  sync.Mutex
	voices []voice
}

type voice struct {
	samples []float32
	volume  float32
}

func (m *mixer) add(samples []float32, volume float64) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if len(m.voices) < mostVoices {
		m.voices = append(m.voices, voice{samples, float32(volume)})
	}
}

func (m *mixer) Read(stream []byte) (int, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	count := len(stream) / 4
	for i := range count {
		var sum float32
		for _, voice := range m.voices {
			if i < len(voice.samples) {
				sum += voice.volume * voice.samples[i]
			}
		}
		binary.LittleEndian.PutUint32(stream[4*i:], math.Float32bits(min(max(sum, -1), 1)))
	}
	m.voices = slices.DeleteFunc(m.voices, func(v voice) bool { return len(v.samples) <= count })
	for i := range m.voices {
		m.voices[i].samples = m.voices[i].samples[count:]
	}
	return 4 * count, nil
}
