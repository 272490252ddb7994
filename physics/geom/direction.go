package geom

import "math"

// A quarter turn in two parts. The first has so few bits that its multiples are exact.
const (
	quarterHigh = 0x1.921fb5p0
	quarterLow  = math.Pi/2 - quarterHigh
)

// Direction returns the unit vector at angle: its X is the cosine and its Y the sine. Unlike
// math.Sincos it gives the same bits on every processor.
func Direction(angle float64) Vec {
	if angle == 0 {
		return Vec{1, 0}
	}
	if math.Abs(angle) > 1e8 {
		angle = math.Mod(angle, 2*math.Pi)
	}
	quarters := math.RoundToEven(float64(angle * (2 / math.Pi)))
	x := angle - float64(quarters*quarterHigh) - float64(quarters*quarterLow)

	// Taylor's series, which within an eighth of a turn are exact to the last bit or two.
	xx := x * x
	cos, sin := 0.0, 0.0
	for _, term := range &taylor {
		cos, sin = term.X+float64(cos*xx), term.Y+float64(sin*xx)
	}
	sin = float64(sin * x)

	switch int64(quarters) & 3 {
	case 0:
		return Vec{cos, sin}
	case 1:
		return Vec{-sin, cos}
	case 2:
		return Vec{-cos, -sin}
	default:
		return Vec{sin, -cos}
	}
}

// taylor has the coefficients of cos(x) and sin(x)/x, highest power first.
var taylor = [...]Vec{
	{1.0 / 20922789888000, 1.0 / 355687428096000},
	{-1.0 / 87178291200, -1.0 / 1307674368000},
	{1.0 / 479001600, 1.0 / 6227020800},
	{-1.0 / 3628800, -1.0 / 39916800},
	{1.0 / 40320, 1.0 / 362880},
	{-1.0 / 720, -1.0 / 5040},
	{1.0 / 24, 1.0 / 120},
	{-1.0 / 2, -1.0 / 6},
	{1, 1},
}
