package contact

import (
	"github.com/scree2d/scree/physics/internal/kernel"
)

// Updater is one thread's means to run the narrow phase.
type Updater struct {
	Collider
	// stale lists the pairs to be renewed. queues has those again that a kernel takes, and singles the others.
	stale, singles, gained []int32
	queues                 [kernel.Unclassed]queue
	// changed lists the pairs that may have gained or lost a contact and, as their complements, those that
	// are to leave Graph.Awake.
	changed []int32
	tail    [kernel.Width]kernel.Pair
	_       [64]byte // keeps two threads off one cache line
}

// queue is the pairs of one class: some full batches, and count more.
type queue struct {
	batches []kernel.Indices
	last    kernel.Indices
	count   int
}

// NewUpdater returns an updater of the graph's pairs.
func (g *Graph) NewUpdater() Updater { return Updater{Collider: g.NewCollider()} }

// classOf says which kernel can take a pair.
func (g *Graph) classOf(id int32) kernel.Class {
	s, pair := g.Bodies, &g.Pairs[id]
	switch b := &s.Pieces[pair.B]; {
	case s.Pieces[pair.A].Hulled && b.Wall && !s.Rules.Boxes:
		return kernel.Walls
	case !s.Pieces[pair.A].Hulled || !b.Hulled:
		return kernel.Unclassed
	case s.Rules.Boxes:
		return kernel.LevelBoxes
	case b.Compound && s.Placings[pair.A].Radius+s.Placings[pair.B].Radius > 0:
		return kernel.Unclassed // it would catch on the seams
	}
	return kernel.ClassOf(&s.Placings[pair.A], &s.Placings[pair.B])
}

func (u *Updater) begin() {
	u.stale, u.singles = u.stale[:0], u.singles[:0]
	for i := range u.queues {
		u.queues[i].batches, u.queues[i].count = u.queues[i].batches[:0], 0
	}
}

func (u *Updater) queue(id int32, link *Link) {
	if link.fresh, u.stale = false, append(u.stale, id); link.class == kernel.Unclassed {
		u.singles = append(u.singles, id)
		return
	}
	q := &u.queues[link.class]
	q.last[uint(q.count)%kernel.Width] = id
	if q.count++; q.count == kernel.Width {
		q.batches, q.count = append(q.batches, q.last), 0
	}
}

// renewQueued renews the contacts of all that is queued.
func (u *Updater) renewQueued(window Window) {
	for class := range kernel.Unclassed {
		q := &u.queues[class]
		// The frames are where the walls began the step.
		if class == kernel.Walls && window.Time > 0 {
			for i := range q.batches {
				u.singles = append(u.singles, q.batches[i][:]...)
			}
			u.singles = append(u.singles, q.last[:q.count]...)
			continue
		}
		u.collideBatches(class, q.batches, window)
		u.collideTail(class, window)
	}
	for _, id := range u.singles {
		u.renew(id, window)
	}
}

func (u *Updater) collideBatches(class kernel.Class, batches []kernel.Indices, window Window) {
	if len(batches) == 0 {
		return
	}
	s := u.Bodies
	s.Kernels.Collide(class, batches, u.Pairs, s.Placings, s.Hulls, &s.Tol.Kernel)
	for i := 0; i < len(batches) && class.Partial(); i++ {
		for _, id := range &batches[i] {
			if id != kernel.Renewed {
				u.renew(id, window)
			}
		}
	}
}

// collideTail does the batch that is not full, on copies, since a kernel may write to every lane. The padding is
// a piece of this batch that meets itself: any other may be gone, or another thread's.
func (u *Updater) collideTail(class kernel.Class, window Window) {
	const few = 2 // the plain kernel skips the padding, and so is the faster for this many
	s, q := u.Bodies, &u.queues[class]
	if q.count == 0 {
		return
	}
	ids, lanes, kernels := q.last[:q.count], [1]kernel.Indices{}, s.Kernels
	if q.count <= few {
		kernels = kernel.Plain()
	}
	for lane, piece := 0, u.Pairs[ids[0]].A; lane < kernel.Width; lane++ {
		if lanes[0][lane], u.tail[lane] = int32(lane), (kernel.Pair{A: piece, B: piece}); lane < len(ids) {
			u.tail[lane] = u.Pairs[ids[lane]]
		}
	}
	kernels.Collide(class, lanes[:], u.tail[:], s.Placings, s.Hulls, &s.Tol.Kernel)
	for lane, id := range ids {
		u.Pairs[id].Take(&u.tail[lane])
		if class.Partial() && lanes[0][lane] != kernel.Renewed {
			u.renew(id, window)
		}
	}
}
