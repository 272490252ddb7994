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

	// Taylor's series, which within an eighth of a turn are exact to the last bit or two. The terms
	// are taken in pairs, so that the processor can work on several at once.
	x2 := float64(x * x)
	x4 := float64(x2 * x2)
	pair := func(i int) Vec { return taylor[i].Add(taylor[i+1].Scale(x2)) }
	rest := pair(0).Add(pair(2).Scale(x4)).Add(pair(4).Add(pair(6).Scale(x4)).Scale(x4 * x4))
	direction := Vec{1 + float64(x2*rest.X), x + float64(x*x2*rest.Y)}
	return direction.Turn(quarterTurns[int64(quarters)&3])
}

var quarterTurns = [4]Vec{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

// taylor has the coefficients of x², x⁴ ... in cos(x) and sin(x)/x.
var taylor = [...]Vec{
	{-1.0 / 2, -1.0 / 6},
	{1.0 / 24, 1.0 / 120},
	{-1.0 / 720, -1.0 / 5040},
	{1.0 / 40320, 1.0 / 362880},
	{-1.0 / 3628800, -1.0 / 39916800},
	{1.0 / 479001600, 1.0 / 6227020800},
	{-1.0 / 87178291200, -1.0 / 1307674368000},
	{1.0 / 20922789888000, 1.0 / 355687428096000},
}
