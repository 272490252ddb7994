package kernel

// Most pairs with a wall have no contact, since the upright box of a long or slanted wall holds much that is nowhere near it.

// roundoff bounds float32's error in a gap, as a share of the way to the wall's middle.
const roundoff = 1e-6

// passWalls overwrites with Renewed the pairs that have no contact and are to get none, because A stays clear of
// the frame of the wall B. It leaves the others, which need float64 and the wall's neighbours.
//
//scree:kernel
func passWalls(list []Indices, pairs []Pair, placings []Placing, hulls []Hull, lengths *Lengths) {
	for i := range list {
		for l := range Width {
			pair := &pairs[list[i][l]]
			if shortcut(pair.Gap < Far) {
				continue
			}
			a, b := &placings[pair.A], &placings[pair.B]
			center, turn := a.High.sub(b.High).add(a.Low.sub(b.Low)).unturn(b.Turn), a.Turn.unturn(b.Turn)
			lo, hi := Vec{Far, Far}, Vec{-Far, -Far}
			for k := range upTo(a.Corners, MaxCorners) {
				corner := hulls[a.Hull].Corners[k].turn(turn).add(center)
				lo, hi = Vec{lesser(corner.X, lo.X), lesser(corner.Y, lo.Y)}, Vec{greater(corner.X, hi.X), greater(corner.Y, hi.Y)}
			}
			moveA, moveB := a.Move.unturn(b.Turn), b.Move.unturn(b.Turn)
			gap := greater(aside(lo.X, hi.X, moveA.X, moveB.X)-b.Half.X, aside(lo.Y, hi.Y, moveA.Y, moveB.Y)-b.Half.Y)
			doubt := mul(roundoff, greater(center.X, -center.X)+greater(center.Y, -center.Y))
			if pair.Gap >= Far && gap-a.Radius >= lengths.Margin+a.Swing+b.Swing+doubt {
				list[i][l] = Renewed
			}
		}
	}
}

// aside returns how far the span from lo to hi stays from a point that begins at 0. Each one's own move counts,
// since the other may be stopped within the step.
func aside(lo, hi, move, pointMove float32) float32 {
	return greater(lo+lesser(move, 0)-greater(pointMove, 0), lesser(pointMove, 0)-greater(move, 0)-hi)
}
