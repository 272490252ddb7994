package depot

import "github.com/scree2d/scree/games"

func sound(notes ...games.Note) *games.Sound { return &games.Sound{Notes: notes} }

var (
	bump    = sound(games.Note{Length: 0.09, Pitch: 190, EndPitch: 110, Noise: 0.35, Volume: 0.8})
	whoosh  = sound(games.Note{Length: 0.25, Pitch: 2400, EndPitch: 300, Noise: 1, Volume: 0.7}, games.Note{Length: 0.1, Pitch: 140, EndPitch: 70, Volume: 0.7})
	whistle = sound(games.Note{Length: 0.14, Pitch: 1320, Volume: 0.4}, games.Note{Start: 0.2, Length: 0.14, Pitch: 1320, Volume: 0.4})
	zap     = sound(games.Note{Length: 0.22, Pitch: 300, EndPitch: 1500, Noise: 0.1, Volume: 0.5})
	groan   = sound(games.Note{Length: 0.3, Pitch: 220, EndPitch: 130, Volume: 0.45})
	smash   = sound(
		games.Note{Length: 0.3, Pitch: 5000, Noise: 1, Volume: 0.6},
		games.Note{Start: 0.03, Length: 0.15, Pitch: 3100, Volume: 0.25},
		games.Note{Start: 0.09, Length: 0.15, Pitch: 4200, Volume: 0.2},
	)
	bell = sound(
		games.Note{Length: 0.5, Pitch: 523, Volume: 0.4}, games.Note{Start: 0.14, Length: 0.5, Pitch: 659, Volume: 0.4},
		games.Note{Start: 0.28, Length: 0.5, Pitch: 784, Volume: 0.4}, games.Note{Start: 0.42, Length: 1.1, Pitch: 1047, Volume: 0.5},
	)
	// chimes climb a pentatonic scale as a streak grows.
	chimes = [...]*games.Sound{chime(523), chime(587), chime(659), chime(784), chime(880), chime(1047), chime(1175), chime(1319)}
)

func chime(pitch float64) *games.Sound {
	return sound(games.Note{Length: 0.12, Pitch: pitch, Volume: 0.4}, games.Note{Start: 0.06, Length: 0.3, Pitch: 1.5 * pitch, Volume: 0.4})
}
