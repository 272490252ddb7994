package kernel

// MaxCorners is the most corners of a Hull.
const MaxCorners = 8

// MinSpan is the share of the shorter edge below which two points of a contact count as one.
const MinSpan = 0.003

// Hull is a convex polygon about its body's centre of mass: without its radius, a capsule has two corners
// and a circle one. Normals[i] is that of the edge from corner i to the next. Unused places repeat the
// first corner and normal.
type Hull struct {
	Corners, Normals [MaxCorners]Vec
}

// Bounds returns the box round the hull's first count corners, turned by the angle of turn.
func (h *Hull) Bounds(turn Vec, count int32) (lo, hi Vec) {
	lo, hi = Vec{Far, Far}, Vec{-Far, -Far}
	for _, corner := range h.Corners[:count] {
		corner = corner.turn(turn)
		lo, hi = Vec{min(lo.X, corner.X), min(lo.Y, corner.Y)}, Vec{max(hi.X, corner.X), max(hi.Y, corner.Y)}
	}
	return lo, hi
}

// Placing is where a piece is, and how it is expected to move in this step.
type Placing struct {
	// The centre of mass is High + Low, which keeps differences exact far from the origin.
	High, Low Vec
	Turn      Vec
	Move      Vec
	// Swing bounds how far spin moves any point of the surface.
	Swing   float32
	Hull    int32 `wire:"-"`
	Corners int32
	Radius  float32
	// A wall has no hull, but a frame: a rectangle round it, which has the centre and turn above and these half sides.
	Half Vec
	_    [2]float32
}

// Class says which kernel takes a pair. One for fewer corners gives the same bits in less time.
type Class uint8

// The classes. Quads have up to four corners.
const (
	LevelBoxes Class = iota
	Quads
	Hulls
	Circles
	RoundQuads
	RoundHulls
	// Walls are pairs of a hull and a wall.
	Walls
	// Unclassed pairs are not for any kernel.
	Unclassed
)

// Partial reports whether the class's kernel may leave some pairs undone.
func (c Class) Partial() bool { return c >= Circles }

// ClassOf returns the class of two pieces that have hulls and are not boxes.
func ClassOf(a, b *Placing) Class {
	switch corners, round := max(a.Corners, b.Corners), a.Radius+b.Radius > 0; {
	case round && corners == 1:
		return Circles
	case round && corners <= 4:
		return RoundQuads
	case round:
		return RoundHulls
	case corners <= 4:
		return Quads
	}
	return Hulls
}

// Collide renews the contacts of the listed pairs of a class. Of a partial one it may leave some, and
// overwrites the others in the list with Renewed.
func (s Set) Collide(class Class, list []Indices, pairs []Pair, placings []Placing, hulls []Hull, lengths *Lengths) {
	switch {
	case class == Walls && s.vector:
		passWallsVector(list, pairs, placings, hulls, lengths)
	case class == Walls:
		passWalls(list, pairs, placings, hulls, lengths)
	case class.Partial() && s.wide:
		collideRoundWide(list, pairs, placings, hulls, lengths, class == Circles, class == RoundQuads)
	case class.Partial() && s.vector:
		collideRoundVector(list, pairs, placings, hulls, lengths, class == Circles, class == RoundQuads)
	case class.Partial():
		collideRound(list, pairs, placings, hulls, lengths, class == Circles, class == RoundQuads)
	case s.wide:
		collideWide(list, pairs, placings, hulls, lengths, class == LevelBoxes, class == Quads)
	case s.vector:
		collideVector(list, pairs, placings, hulls, lengths, class == LevelBoxes, class == Quads)
	default:
		collide(list, pairs, placings, hulls, lengths, class == LevelBoxes, class == Quads)
	}
}

// axis is a direction from B to A, and how far apart their projections on it are.
type axis struct {
	normal Vec
	gap    float32
}

// encounter is two hulls as seen from A, which lies unturned at the origin.
type encounter struct {
	b                Hull
	countA, countB   int32
	radiusA, radiusB float32
	// axes has A's faces first, and B's from MaxCorners on.
	axes [2 * MaxCorners]axis
}

//scree:kernel
//scree:wide
func collide(list []Indices, pairs []Pair, placings []Placing, hulls []Hull, lengths *Lengths, boxes, quads bool) {
	var e encounter
	for i := range list {
		for l := range Width {
			pair := &pairs[list[i][l]]
			if shortcut(pair.A == pair.B) { // padding
				continue
			}
			a, b := &placings[pair.A], &placings[pair.B]
			hullA, hullB := &hulls[a.Hull], &hulls[b.Hull]
			e.countA, e.countB = a.Corners, b.Corners

			most := int32(MaxCorners)
			centerB, moveA, moveB := b.High.sub(a.High).add(b.Low.sub(a.Low)), a.Move, b.Move
			if boxes || quads {
				most = 4
			}
			if boxes {
				e.placeBoxes(hullA, hullB, centerB)
			} else {
				centerB, moveA, moveB = centerB.unturn(a.Turn), moveA.unturn(a.Turn), moveB.unturn(a.Turn)
				e.placeHulls(hullA, hullB, centerB, b.Turn.unturn(a.Turn), most)
			}

			path := moveB.sub(moveA)
			plane := e.plane(path, a.Swing+b.Swing > lengths.Stray, lengths.Graze, most)

			// Each body's own motion counts, since the other may be stopped within the step.
			reach := lengths.Margin + a.Swing + b.Swing + greater(-plane.normal.dot(moveA), 0) + greater(plane.normal.dot(moveB), 0)
			contact := Contact{Gap: Far, Gap2: Far}
			if plane.gap < reach {
				contact = e.contact(hullA, plane, centerB, path, lengths.Slack, most, false)
				if contact.Gap2 >= reach {
					contact.Gap2 = Far
				}
				if !boxes {
					contact.Normal = contact.Normal.turn(a.Turn)
				}
			}
			pair.Renew(&contact, lengths.Slack)
		}
	}
}

func (e *encounter) placeHulls(a, b *Hull, center, turn Vec, most int32) {
	for j := range upTo(e.countB, most) {
		e.b.Corners[j] = b.Corners[j].turn(turn).add(center)
	}
	for i := range upTo(e.countA, most) {
		e.axes[i] = axis{a.Normals[i].neg(), gapTo(a.Normals[i], a.Corners[i], &e.b, e.countB, most)}
	}
	for j := range upTo(e.countB, most) {
		e.b.Normals[j] = b.Normals[j].turn(turn)
		e.axes[MaxCorners+j] = axis{e.b.Normals[j], gapTo(e.b.Normals[j], e.b.Corners[j], a, e.countA, most)}
	}
}

// gapTo returns how far a hull is in front of the face through corner.
func gapTo(normal, corner Vec, hull *Hull, count, most int32) float32 {
	nearest := float32(Far)
	for i := range upTo(count, most) {
		nearest = lesser(normal.dot(hull.Corners[i]), nearest)
	}
	return nearest - normal.dot(corner)
}

// placeBoxes needs no search for the nearest corner, and B adds no axes to A's four.
func (e *encounter) placeBoxes(a, b *Hull, center Vec) {
	for j := range 4 {
		e.b.Corners[j], e.b.Normals[j] = b.Corners[j].add(center), b.Normals[j]
	}
	// The corners run from the top left, clockwise on the screen.
	e.axes[0] = axis{Vec{0, 1}, a.Corners[0].Y - e.b.Corners[2].Y}
	e.axes[1] = axis{Vec{-1, 0}, e.b.Corners[0].X - a.Corners[2].X}
	e.axes[2] = axis{Vec{0, -1}, e.b.Corners[0].Y - a.Corners[2].Y}
	e.axes[3] = axis{Vec{1, 0}, a.Corners[0].X - e.b.Corners[2].X}
	for j := range 4 {
		e.axes[MaxCorners+j] = e.axes[j]
	}
}

// plane picks the axis that is to keep the hulls apart while B moves along path: the one with the
// widest gap, unless the path crosses it. Its gap is Far if the path misses A altogether. Of hulls
// that swing, the path says too little.
func (e *encounter) plane(path Vec, swinging bool, graze float32, most int32) axis {
	widest := axis{gap: -Far}
	for i := range upTo(e.countA, most) {
		widest = wider(e.axes[i], widest)
	}
	for j := range upTo(e.countB, most) {
		widest = wider(e.axes[MaxCorners+j], widest)
	}
	if approach := widest.normal.dot(path); swinging || widest.gap-approach >= graze || approach < mul(graze, 0.25) || widest.gap < -graze {
		return widest
	}

	sweep := sweep{graze: graze, clear: axis{gap: Far}, leastApproach: Far, entry: widest, exitTime: Far}
	for i := range upTo(e.countA, most) {
		sweep.consider(e.axes[i], path)
	}
	for j := range upTo(e.countB, most) {
		sweep.consider(e.axes[MaxCorners+j], path)
	}
	if sweep.entryTime > sweep.exitTime && sweep.leastApproach >= mul(graze, 0.25) {
		return axis{gap: Far}
	}
	if sweep.leastApproach < Far {
		return sweep.clear
	}
	return sweep.entry
}

func wider(a, b axis) axis {
	if a.gap > b.gap {
		return a
	}
	return b
}

// sweep finds among the axes one that stays clear all step, and the one that closes last.
type sweep struct {
	clear, entry                       axis
	leastApproach, entryTime, exitTime float32
	graze                              float32
}

func (s *sweep) consider(a axis, path Vec) {
	approach := a.normal.dot(path)
	if lesser(a.gap, a.gap-approach) >= -s.graze && approach < s.leastApproach {
		s.clear, s.leastApproach = a, approach
	}
	time := a.gap / approach
	if approach > 0 && time > s.entryTime {
		s.entry, s.entryTime = a, time
	}
	if approach < 0 {
		s.exitTime = lesser(time, s.exitTime)
	}
}

// edge runs from lo to hi along the tangent of a plane, at a height along its normal.
type edge struct{ lo, hi, height, slope float32 }

func (e edge) heightAt(along float32) float32 {
	return e.height + mul(e.slope, clamp(along, e.lo, e.hi)-e.lo)
}

func edgeBetween(from, to, normal Vec) edge {
	lo, hi, height := normal.cross(from), normal.cross(to), normal.dot(from)
	return edge{lo, hi, height, (normal.dot(to) - height) / greater(hi-lo, 1e-9)}
}

// facing returns the ends of the hull's edge that looks most in a direction.
func facing(hull *Hull, direction Vec, count, most int32, round bool) (from, to Vec) {
	var best int32
	alignment := float32(-Far)
	for i := range upTo(count, most) {
		if along := hull.Normals[i].dot(direction); along > alignment {
			best, alignment = i, along
		}
	}
	next := best + 1
	if next == count {
		next = 0
	}
	if most == 1 {
		return hull.Corners[0], hull.Corners[0]
	}
	from, to = hull.Corners[best], hull.Corners[next]
	if round && alignment < EndOn {
		if to.dot(direction) > from.dot(direction) {
			from = to
		}
		to = from
	}
	return from, to
}

// contact clips the two edges that face each other across plane, as they will lie when they meet.
func (e *encounter) contact(a *Hull, plane axis, centerB, path Vec, slack float32, most int32, round bool) Contact {
	normal := plane.normal
	fromA, toA := facing(a, normal.neg(), e.countA, most, round)
	fromB, toB := facing(&e.b, normal, e.countB, most, round)
	edgeA, edgeB := edgeBetween(toA, fromA, normal), edgeBetween(fromB, toB, normal)
	if round {
		edgeA.height, edgeB.height = edgeA.height-e.radiusA, edgeB.height+e.radiusB
	}

	var slide float32
	if approach := normal.dot(path); approach > plane.gap && plane.gap > 0 {
		slide = mul(normal.cross(path), plane.gap/approach)
	}
	edgeB.lo, edgeB.hi = edgeB.lo+slide, edgeB.hi+slide

	first, second := greater(edgeA.lo, edgeB.lo), lesser(edgeA.hi, edgeB.hi)
	single := second-first <= mul(MinSpan, lesser(edgeA.hi-edgeA.lo, edgeB.hi-edgeB.lo))
	gap, gap2 := edgeA.heightAt(first)-edgeB.heightAt(first), edgeA.heightAt(second)-edgeB.heightAt(second)
	if gap2 < gap {
		first, second, gap, gap2 = second, first, gap2, gap
	}
	// Two points that both touch share one row of friction, halfway between them.
	gripped := first
	if single {
		gap2 = Far
	} else if gap2 < slack {
		gripped = mul(first+second, 0.5)
	}
	return Contact{
		Normal: normal, Gap: greater(gap, plane.gap), Gap2: gap2,
		ArmA:   -clamp(first, edgeA.lo, edgeA.hi),
		ArmA2:  -second,
		ArmB:   normal.cross(centerB) + slide - clamp(first, edgeB.lo, edgeB.hi),
		LeverA: edgeA.heightAt(gripped),
		LeverB: edgeB.heightAt(gripped) - normal.dot(centerB),
	}
}
