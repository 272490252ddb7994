package samples

func returnWithElse(x, y float32) float32 {
	if x > y {
		return x
	} else if x > 0 {
		y += 1
	} else {
		y -= 2
	}
	return y
}

func returnInElse(x, y float32) float32 {
	if x > y {
		x -= y
	} else {
		return 7
	}
	return x
}

func nestedReturn(x, y, z float32) float32 {
	if x > 0 {
		if y > 0 {
			return z
		}
		{
			if z > 0 {
				return y
			}
		}
		x += z
	}
	return x
}

func returnFromLoop(x float32, table *[4]float32) (found float32, index int32) {
	for k := range int32(4) {
		if found, index = table[k], k; found > x {
			return
		}
	}
	return x, -1
}

func returnNothing(c *Batch, l int) {
	if c.X[l] < 0 {
		if c.Y[l] < 0 {
			return
		}
		c.Out[5][l] = 1
	}
	c.Out[6][l] = 2
}

//scree:kernel
//scree:wide
//scree:pipelined
func returns(batches []Batch, settings *Settings) {
	for i := range batches {
		c := &batches[i]
		for l := range Width {
			x, y, z := c.X[l], c.Y[l], c.Z[l]
			c.Out[0][l], c.Out[1][l], c.Out[2][l] = returnWithElse(x, y), returnInElse(x, y), nestedReturn(x, y, z)
			c.Out[3][l], c.Whole[0][l] = returnFromLoop(x, &settings.Table)
			c.Out[4][l] = returnWithElse(both(y, z))
			returnNothing(c, l)
		}
	}
}

func both(x, y float32) (float32, float32) { return y, x }

func counted(calls *int32, result bool) bool {
	*calls += 1
	return result
}

// order has the effects of calls and assignments where Go has them.
//
//scree:kernel
//scree:wide
//scree:pipelined
func order(batches []Batch) {
	for i := range batches {
		c := &batches[i]
		for l := range Width {
			var calls int32
			c.Whole[0][l] = bit(c.X[l] > 0 && counted(&calls, c.Y[l] > 0) || counted(&calls, c.Z[l] > 0))
			c.Whole[1][l] = calls
			k := 0
			k, c.Out[k][l] = 1, c.X[l]
			c.Out[k][l] = c.Y[l]
			if c.X[l] > 0 {
			} else {
				c.X[l], c.Y[l] = c.Y[l], c.X[l]
			}
		}
	}
}

func shortcut(applies bool) bool { return applies }
func upTo(count, _ int32) int32  { return count }

// scratch has variables outside the loops, which each lane sets before it reads them.
//
//scree:kernel
//scree:wide
//scree:pipelined
func scratch(batches []Batch, settings *Settings) {
	var either, some, twice float32
	var table [4]float32
	for i := range batches {
		twice = settings.Scale + settings.Scale
		c := &batches[i]
		for l := range Width {
			if shortcut(c.Few[l] > 3) {
				continue
			}
			if c.X[l] > 0 && c.Y[l] > 0 {
				either, some = twice, c.Z[l]
			} else {
				either = c.Z[l]
			}
			if c.X[l] > 0 && c.Y[l] > 0 {
				c.Out[0][l] = some
			}
			for k := range upTo(c.Few[l]+1, 4) {
				table[k] = either + settings.Table[k]
			}
			c.Out[1][l] = table[c.Few[l]]
		}
	}
}

//scree:kernel
//scree:wide
//scree:pipelined
func switches(first bool, batches []Batch, second, third bool) {
	if first && second && third {
		return
	}
	for i := range batches {
		for l := range Width {
			batches[i].M[l] = 4*bit(first) + 2*bit(second) + bit(third)
		}
	}
}
