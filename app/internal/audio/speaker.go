//go:build cgo

package audio

import (
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/scree2d/scree/games"
)

// Speaker plays sounds, or stays silent if the computer has no sound device.
type Speaker struct {
	mixer   mixer
	player  atomic.Pointer[oto.Player]
	samples map[*games.Sound][]float32
}

// Open returns at once, and looks for the device meanwhile. A program can do it once.
func Open() *Speaker {
	const latency = 40 * time.Millisecond
	s := &Speaker{samples: map[*games.Sound][]float32{}}
	go func() {
		device, ready, err := oto.NewContext(&oto.NewContextOptions{
			SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatFloat32LE, BufferSize: latency,
		})
		if err != nil {
			return
		}
		if <-ready; device.Err() != nil {
			return
		}
		player := device.NewPlayer(&s.mixer)
		player.SetBufferSize(4 * int(latency.Seconds()*sampleRate))
		player.Play()
		s.player.Store(player)
	}()
	return s
}

// Play starts a sound. It is for one goroutine.
func (s *Speaker) Play(cue games.Cue) {
	if s.player.Load() == nil {
		return
	}
	if s.samples[cue.Sound] == nil {
		s.samples[cue.Sound] = synthesise(cue.Sound)
	}
	s.mixer.add(s.samples[cue.Sound], cue.Volume)
}
