package kernel

// EndOn is the cosine below which a capsule's side does not face a direction, so that only its end does.
const EndOn = 1e-3

// Renewed takes the place of a pair in the list of a partial class once it is done.
const Renewed = -1

// collideRound is collide for hulls with a radius. A curved surface has no list of axes to sweep, so it
// leaves the pairs that would meet somewhere else than where they are nearest now.
//
//scree:kernel
//scree:wide
func collideRound(list []Indices, pairs []Pair, placings []Placing, hulls []Hull, lengths *Lengths, circles, quads bool) {
	var e encounter
	for i := range list {
		for l := range Width {
			pair := &pairs[list[i][l]]
			if shortcut(pair.A == pair.B) { // padding
				list[i][l] = Renewed
				continue
			}
			a, b := &placings[pair.A], &placings[pair.B]
			hullA, hullB := &hulls[a.Hull], &hulls[b.Hull]
			e.countA, e.countB, e.radiusA, e.radiusB = a.Corners, b.Corners, a.Radius, b.Radius

			most := int32(MaxCorners)
			if circles {
				most = 1
			} else if quads {
				most = 4
			}
			centerB, moveA, moveB := b.High.sub(a.High).add(b.Low.sub(a.Low)).unturn(a.Turn), a.Move.unturn(a.Turn), b.Move.unturn(a.Turn)
			e.placeHulls(hullA, hullB, centerB, b.Turn.unturn(a.Turn), most)
			plane := e.nearest(hullA, Vec{0, -1}.unturn(a.Turn), most)

			path, swing := moveB.sub(moveA), a.Swing+b.Swing
			approach, slide := plane.normal.dot(path), plane.normal.cross(path)
			crosses := swing <= lengths.Stray && plane.gap-approach < lengths.Graze && approach >= mul(lengths.Graze, 0.25) && plane.gap > 0
			if !crosses || mul(greater(slide, -slide), lesser(plane.gap, approach)) < mul(lengths.Slack, approach) {
				reach := lengths.Margin + swing + greater(-plane.normal.dot(moveA), 0) + greater(plane.normal.dot(moveB), 0)
				contact := Contact{Gap: Far, Gap2: Far}
				if plane.gap < reach {
					contact = e.contact(hullA, plane, centerB, Vec{}, lengths.Slack, most, true)
					if contact.Gap2 >= reach {
						contact.Gap2 = Far
					}
					contact.Normal = contact.Normal.turn(a.Turn)
				}
				pair.Renew(&contact, lengths.Slack)
				list[i][l] = Renewed
			}
		}
	}
}

// nearest returns the axis along which two round hulls are nearest: that of a face, or the line between
// their two nearest corners. Circles on one spot get the axis up.
func (e *encounter) nearest(a *Hull, up Vec, most int32) axis {
	widest := axis{up, -Far}
	for i := range upTo(e.countA, most) {
		if most > 1 && e.countA > 1 {
			widest = wider(e.axes[i], widest)
		}
	}
	for j := range upTo(e.countB, most) {
		if most > 1 && e.countB > 1 {
			widest = wider(e.axes[MaxCorners+j], widest)
		}
	}
	shortest, squared := up, float32(Far)
	for i := range upTo(e.countA, most) {
		for j := range upTo(e.countB, most) {
			if offset := a.Corners[i].sub(e.b.Corners[j]); offset.dot(offset) < squared {
				shortest, squared = offset, offset.dot(offset)
			}
		}
	}
	normal := up
	if squared > 1e-20 {
		normal = shortest.scale(1 / sqrt(squared))
	}
	between := axis{normal, gapTo(normal, Vec{}, a, e.countA, most) + gapTo(normal.neg(), Vec{}, &e.b, e.countB, most)}
	if between.gap > widest.gap+mul(1e-5, greater(widest.gap, 0)) {
		widest = between
	}
	return axis{widest.normal, widest.gap - (e.radiusA + e.radiusB)}
}
