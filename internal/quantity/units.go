package quantity

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/scree2d/scree/physics"
	"github.com/scree2d/scree/physics/scene"
)

// Dimension is the kind of unit that a number has.
type Dimension struct {
	si, own      string
	length, mass float64 // powers
}

// The dimensions.
var (
	OfMass     = Dimension{"kg", "mu", 0, 1}
	OfLength   = Dimension{"m", "px", 1, 0}
	OfSpeed    = Dimension{"m/s", "px/s", 1, 0}
	OfAngle    = Dimension{"°", "rad", 0, 0}
	OfSpin     = Dimension{"rad/s", "rad/s", 0, 0}
	OfMomentum = Dimension{"kg·m/s", "mu·px/s", 1, 1}
	OfForce    = Dimension{"N", "mu·px/s²", 1, 1}
	OfEnergy   = Dimension{"J", "mu·px²/s²", 2, 1}
	OfTorque   = Dimension{"N·m", "mu·px²/s²", 2, 1}
)

// Units turns a scene's numbers into those that are shown: a textbook's, in which y points up and
// angles run anticlockwise, or with Pixels the scene's own.
type Units struct {
	Scale  scene.Scale
	Pixels bool
}

// ScaleOf returns the scale that a game states. In what it leaves at 0, the usual gravity is 9.81 m/s², and a
// square pixel of the usual density weighs a gram.
func ScaleOf(stated scene.Scale, config physics.Config) scene.Scale {
	pixel := config.LengthScale
	return scene.Scale{Metre: cmp.Or(stated.Metre, physics.DefaultConfig().Gravity.Y/9.81*pixel), Kilogram: cmp.Or(stated.Kilogram, 1000*pixel*pixel)}
}

// Convert returns a number of the scene's as it is shown.
func (u Units) Convert(value float64, d Dimension) float64 {
	switch {
	case u.Pixels:
		return value
	case d == OfAngle:
		return value * 180 / math.Pi
	}
	return value / (math.Pow(u.Scale.Metre, d.length) * math.Pow(u.Scale.Kilogram, d.mass))
}

// Symbol returns the unit's symbol.
func (u Units) Symbol(d Dimension) string {
	if u.Pixels {
		return d.own
	}
	return d.si
}

// Text returns a number of the scene's as it is shown, with its unit.
func (u Units) Text(value float64, d Dimension) string {
	return WithUnit(u.Convert(value, d), u.Symbol(d))
}

// WithUnit writes a number and a unit's symbol.
func WithUnit(value float64, symbol string) string {
	if symbol == OfAngle.si {
		return Number(value) + symbol
	}
	return Number(value) + " " + symbol
}

// Number writes four digits, and at most four decimals: a body at rest reads 0, whatever its last bits do.
func Number(value float64) string {
	const digits = 4
	size := math.Abs(value)
	if size < 0.00005 {
		return "0"
	}
	text := strconv.FormatFloat(value, 'e', digits-1, 64)
	if _, power, _ := strings.Cut(text, "e"); size < 1e7 {
		exponent, _ := strconv.Atoi(power) // of the rounded number, so that 9.9999 is 10.00
		text = strconv.FormatFloat(value, 'f', min(max(digits-1-exponent, 0), digits), 64)
	}
	return strings.Replace(text, "-", "−", 1)
}

// Bar returns the longest round length that is at most so long, in the scene's units, and its label.
func (u Units) Bar(most float64) (length float64, label string) {
	shown := u.Convert(most, OfLength)
	round := math.Pow(10, math.Floor(math.Log10(shown)))
	if shown >= 5*round {
		round *= 5
	} else if shown >= 2*round {
		round *= 2
	}
	return most * round / shown, strconv.FormatFloat(round, 'g', 6, 64) + " " + u.Symbol(OfLength)
}
