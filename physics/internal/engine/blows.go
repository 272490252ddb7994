package engine

import (
	"cmp"
	"slices"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/kernel"
)

// The solver treats bodies that touch as one lump: a ball that strikes a row of them would bounce
// off it. In truth the blow travels along the row, as in Newton's cradle. For a few lively bodies
// that is worked out here: only the contacts that close bounce, again and again until none does.
// The speeds at which the contacts then part replace the solver's.
const (
	livelyRestitution = 0.5
	livelyBodies      = 24
	blowRounds        = 64
	blowPasses        = 8
)

// blows is the scratch memory of passBlowsOn.
type blows struct {
	struck bool
	links  []link
	rows   []blowRow
	bodies []blowBody
}

type blowBody struct {
	id                  int32
	velocity            geom.Vec
	spin                float64
	invMass, invInertia float64
}

// blowRow is a point of a contact.
type blowRow struct {
	a, b                       int
	normal                     geom.Vec
	armA, armB, mass           float64
	restitution, goal, impulse float64
	closes                     bool
}

func (w *World) noteBlow(link *link) {
	island := &w.islands[w.root(link.a)]
	if island.bodies > 1 && island.bodies <= livelyBodies && w.restitution(link) >= livelyRestitution {
		island.struck, w.blows.struck = true, true
	}
}

func (w *World) restitution(link *link) float64 {
	return float64(max(w.materials[link.a].Restitution, w.materials[link.b].Restitution))
}

func (w *World) passBlowsOn(links []link) {
	b := &w.blows
	if !b.struck {
		return
	}
	b.links, b.struck = b.links[:0], false
	for _, link := range links {
		if w.outcomes[link.outcome].Met != 0 && w.islands[w.root(link.a)].struck {
			b.links = append(b.links, link)
		}
	}
	slices.SortStableFunc(b.links, func(x, y link) int { return cmp.Compare(w.root(x.a), w.root(y.a)) })
	for rest := b.links; len(rest) > 0; {
		root, count := w.root(rest[0].a), 1
		for count < len(rest) && w.root(rest[count].a) == root {
			count++
		}
		if count > 1 && w.listBlowRows(rest[:count]) {
			w.travel(rest[:count])
		}
		w.islands[root].struck, rest = false, rest[count:]
	}
}

// listBlowRows reports whether the contacts are simple enough to be handled here.
func (w *World) listBlowRows(links []link) bool {
	b := &w.blows
	b.rows, b.bodies = b.rows[:0], b.bodies[:0]
	index := func(id int32) int {
		if i := slices.IndexFunc(b.bodies, func(known blowBody) bool { return known.id == id }); i >= 0 {
			return i
		}
		start, material := &w.Bodies[id].Start, &w.materials[id]
		b.bodies = append(b.bodies, blowBody{id, start.Velocity, start.Spin, float64(material.InvMass), float64(material.InvInertia)})
		return len(b.bodies) - 1
	}
	for i := range links {
		link, pair := &links[i], &w.pairs[links[i].pair]
		if link.wall && w.Bodies[link.b].moving {
			return false
		}
		row := blowRow{a: index(link.a), b: index(link.b), normal: widened(pair.Normal), restitution: w.restitution(link)}
		arms := []float32{pair.ArmA, pair.ArmA2}
		if !w.turning() || pair.Gap2 >= kernel.Far || pair.Gap2-pair.Gap > w.kernelLengths.Touch {
			arms = arms[:1]
		}
		for _, arm := range arms {
			row.armA, row.armB = float64(arm), float64(pair.ArmB+arm-pair.ArmA)
			first, second := &b.bodies[row.a], &b.bodies[row.b]
			row.mass = 1 / (first.invMass + second.invMass +
				float64(first.invInertia*row.armA*row.armA) + float64(second.invInertia*row.armB*row.armB))
			b.rows = append(b.rows, row)
		}
	}
	return true
}

func (b *blows) speed(row *blowRow) float64 {
	first, second := &b.bodies[row.a], &b.bodies[row.b]
	return row.normal.Dot(first.velocity.Sub(second.velocity)) + float64(row.armA*first.spin) - float64(row.armB*second.spin)
}

// meetGoals pushes on the rows that are set to close until they part as fast as their goals. With
// pull it takes all rows, and holds them to their goals both ways.
func (b *blows) meetGoals(passes int, pull bool) {
	for i := range b.rows {
		b.rows[i].impulse = 0
	}
	for range passes {
		for i := range b.rows {
			row := &b.rows[i]
			if !pull && !row.closes {
				continue
			}
			change := float64(row.mass * (row.goal - b.speed(row)))
			if !pull {
				change = max(change, -row.impulse)
			}
			row.impulse += change
			first, second := &b.bodies[row.a], &b.bodies[row.b]
			first.velocity, second.velocity = first.velocity.Add(row.normal.Scale(change*first.invMass)), second.velocity.Sub(row.normal.Scale(change*second.invMass))
			first.spin += float64(change * first.invInertia * row.armA)
			second.spin -= float64(change * second.invInertia * row.armB)
		}
	}
}

// travel lets a blow travel through the listed rows. If it has not left them after many rounds, the
// bodies do move as a lump, and the solver was right.
func (w *World) travel(links []link) {
	b := &w.blows
	for round, anyCloses := 0, true; anyCloses; round++ {
		if anyCloses = false; round == blowRounds {
			return
		}
		for i := range b.rows {
			row := &b.rows[i]
			closing := -b.speed(row)
			row.closes, row.goal = closing > w.sleepSpeed, 0
			if anyCloses = anyCloses || row.closes; closing > w.Settings.BounceSpeed {
				row.goal = float64(row.restitution * closing)
			}
		}
		b.meetGoals(blowPasses, false)
	}

	// The lump's forces were never there.
	for _, link := range links {
		if outcome := &w.outcomes[link.outcome]; outcome.Load == 0 {
			outcome.Force, outcome.Force2, outcome.Friction = 0, 0, 0
		}
	}
	for i := range b.rows {
		b.rows[i].goal = max(0, b.speed(&b.rows[i]))
	}
	for i := range b.bodies {
		body := &w.Bodies[b.bodies[i].id]
		b.bodies[i].velocity, b.bodies[i].spin = body.Velocity, body.Spin
	}
	b.meetGoals(blowPasses*len(b.rows), true)
	for _, result := range b.bodies {
		if body := &w.Bodies[result.id]; body.Kind == Dynamic {
			body.Velocity, body.Spin = result.velocity, result.spin
			body.limitSpeed()
		}
	}
}
