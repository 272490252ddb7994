package samples

// gathered writes one word of a quad, a pair, two words apart, three, and all four.
//
//scree:kernel
//scree:wide
//scree:pipelined
func gathered(batches []Batch, records []Record, longs []Long) {
	for i := range batches {
		c := &batches[i]
		for l := range Width {
			a, b, long := &records[c.A[l]], &records[c.B[l]], &longs[c.A[l]]
			a.Q = a.P.plus(b.Q)
			a.Table[1] = a.Q.X + long.Last
			if c.X[l] > 0 {
				b.P.X, b.Q.Y = long.Table[5], c.Y[l]
				long.swap()
			}
			b.Table = [4]float32{long.X, long.plus(b.P).Y, a.Table[0]}
			long.Table[0], long.Table[1], long.Table[3], long.Last = c.X[l], c.Y[l], c.Z[l], b.Q.X
			copied := longs[c.B[l]]
			c.M[l] = copied.Count
		}
	}
}

//scree:kernel
//scree:wide
//scree:pipelined
func inRow(batches []Batch, records []Record, longs []Long, numbers []float32) {
	for i := range batches {
		for l := range Width {
			record, long := &records[i*Width+l], &longs[l+Width*i]
			record.P, record.Q = record.Q, long.Vec
			record.Table[2], long.Vec = numbers[i*Width+l], record.P
			numbers[i*Width+l] = long.Last - batches[i].X[l]
		}
	}
}

//scree:kernel
//scree:wide
//scree:pipelined
func picks(batches []Batch, records []Record, settings *Settings) {
	for i := range batches {
		c := &batches[i]
		for l := range Width {
			record := &records[c.A[l]]
			best := 0
			for k := range 3 {
				if record.Table[k] > record.Table[best] {
					best = k
				}
			}
			c.Out[8][l], c.Out[9][l] = record.Table[best+1], settings.Table[c.Few[l]]
			c.Out[10][l], c.Out[11][l] = c.Out[c.Few[l]][l], records[1].Q.X
		}
	}
}

// many has as many parameters as a kernel may, and more records than there are registers to point to them.
//
//scree:kernel
//scree:wide
//scree:pipelined
func many(batches []Batch, a, b, c, d, e, f, h, j []Record, settings *Settings) {
	for i := range batches {
		for l := range Width {
			first, second := batches[i].A[l], batches[i].B[l]
			all := [...]*Record{&a[first], &b[second], &c[first], &d[second], &e[first], &f[second], &h[first], &j[second]}
			for k := range all {
				all[k].P = all[(k+1)%len(all)].Q.plus(settings.Shift)
			}
		}
	}
}

//scree:kernel
//scree:wide
//scree:pipelined
func lines(batches []Batch, records []Line) {
	for i := range batches {
		c := &batches[i]
		for l := range Width {
			records[c.A[l]][7] = records[c.B[l]][0].plus(Vec{c.X[l], c.Y[l]})
			c.M[l] |= c.N[l]
		}
	}
}

// dense reaches nothing but rows of quads.
//
//scree:kernel
//scree:wide
//scree:pipelined
func dense(batches []Batch, first, second []Quad, settings *Settings) {
	for i := range batches {
		for l := range Width {
			a, b := &first[i*Width+l], &second[i*Width+l]
			a.P, b.Q.Y = b.Q.plus(settings.Shift), a.P.X-a.Q.Y
		}
	}
}
