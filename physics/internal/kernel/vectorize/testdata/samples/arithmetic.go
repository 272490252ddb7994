package samples

import "math"

func bit(set bool) int32 {
	if set {
		return 1
	}
	return 0
}

func greater(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}

func lesser(a, b float32) float32 {
	if a < b {
		return a
	}
	return b
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

//scree:kernel
//scree:wide
//scree:pipelined
func floats(batches []Batch, settings *Settings) {
	for i := range batches {
		c := &batches[i]
		for l := range Width {
			x, y := c.X[l], c.Y[l]
			results := [...]float32{
				x + y, x - y, x * y, x / y, -x, abs(x), float32(math.Abs(float64(y))), float32(math.Sqrt(float64(x))),
				greater(x, y), lesser(x, y), greater(0, x), lesser(x, 0), settings.Scale - x, float32(x*0.1) + settings.Shift.Y,
			}
			for k := range results {
				c.Out[k][l] = results[k]
			}
			c.X[l] *= y
			c.Y[l] /= c.X[l]
			c.Z[l] -= c.Y[l]
			c.Z[l] += x
		}
	}
}

//scree:kernel
//scree:wide
//scree:pipelined
func comparisons(batches []Batch) {
	for i := range len(batches) {
		c := &batches[i]
		for l := range c.X {
			x, y, m, n := c.X[l], c.Y[l], c.M[l], c.N[l]
			truths := [...]bool{x == y, x != y, x < y, x <= y, x > y, x >= y, m == n, m != n, m < n, m <= n, m > n, m >= n}
			for k := range truths {
				c.Whole[k][l] = bit(truths[k])
			}
			c.M[l], c.N[l] = bit(truths[2] == truths[8]), bit(!(x < 0) && y != 0 || m < 0 != (n < 0))
		}
	}
}

//scree:kernel
//scree:wide
//scree:pipelined
func integers(batches []Batch) {
	for i := range batches {
		c := &batches[i]
		for l := range Width {
			const three = 3
			var m, n = c.M[l], c.N[l]
			results := [...]int32{m + n, m - n, m * n, -m, m & n, m | n, m ^ n, m &^ n, m * -three, int32(uint32(m) + 1<<31)}
			for k := range len(results) {
				if k%2 == 0 {
					c.Whole[k/2][l] = results[k]
				} else {
					c.Whole[11-k/2][l] = results[k]
				}
			}
		}
	}
}

// crowded needs more vectors at once than any target has registers.
//
//scree:kernel
//scree:wide
//scree:pipelined
func crowded(batches []Batch, settings *Settings) {
	for i := range batches {
		c := &batches[i]
		for l := range Width {
			var terms [48]float32
			var signs [48]bool
			for k := range terms {
				terms[k] = c.Out[k%16][l] - settings.Table[k/16]
				signs[k] = terms[k] < c.X[l]
			}
			for k := range terms {
				term := terms[47-k]
				if signs[k*7%48] {
					term = terms[k]
				}
				c.Out[k%16][l] += term
				c.Whole[k%12][l] += bit(signs[k])
			}
		}
	}
}
