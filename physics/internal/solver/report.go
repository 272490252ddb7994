package solver

import (
	"github.com/scree2d/scree/physics/internal/contact"
	"github.com/scree2d/scree/physics/internal/island"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/workers"
)

// reporting is the contacts of an island that are being reported, and each thread's findings.
type reporting struct {
	island   *island.Island
	contacts []int32
	findings []findings
	job      workers.Job
}

type findings struct {
	notices []contact.Notice
	hardest float32
	_       [64]byte // keeps two threads off one cache line
}

// report notes what happened to the next of the contacts that were solved.
// It returns the speed of the hardest impact among them.
func (b *batches) report(of *island.Island, contacts []int32) (hardest float32) {
	r := &b.reporting
	for len(r.findings) < b.pool.Threads() {
		r.findings = append(r.findings, findings{})
	}
	// The first thread adds to the runner's notices in place.
	r.island, r.contacts, r.findings[0].notices = of, contacts, b.r.notices
	b.pool.Run(len(contacts), contactGrain*kernel.Width, r.job)
	b.reported, b.r.notices, r.findings[0].notices = b.reported+len(contacts), r.findings[0].notices, nil
	for i := range r.findings {
		found := &r.findings[i]
		b.r.notices, hardest = append(b.r.notices, found.notices...), max(hardest, found.hardest)
		found.notices, found.hardest = found.notices[:0], 0
	}
	return hardest
}

func (b *batches) reportShare(shard, lo, hi int) {
	ends, links, lanes := b.contacts.End, b.r.contacts.Links, b.lanes[b.reported:][lo:hi]
	unsaved := b.reporting.island.Small() && len(b.reporting.island.Saved) == 0
	for i, id := range b.reporting.contacts[lo:hi] {
		// Few contacts have news, but whether one touches is hard to foresee. Parted is the bit above Met.
		place := uint32(lanes[i])
		news := ends[place/kernel.Width].Outcome[place%kernel.Width] & (kernel.Struck | kernel.Met<<kernel.Bit(links[id].Touching))
		if news == 0 {
			continue
		}
		if unsaved {
			b.r.save(b.reporting.island, b.reporting.contacts[lo+i:][:1]) // another try is to tell of it again
		}
		b.tell(&b.reporting.findings[shard], id, lanes[i], news)
	}
}

func (b *batches) tell(found *findings, id, place, news int32) {
	graph := b.r.contacts
	if news == kernel.Parted {
		graph.Part(&found.notices, id, b.time+b.length)
		return
	}
	gap, speed, wait := graph.Pairs[id].Gap, b.contacts.End[place/kernel.Width].Speed[place%kernel.Width], 0.0
	if found.hardest = max(found.hardest, speed); gap > 0 && speed > 0 {
		wait = min(float64(gap/speed), b.length)
	}
	graph.Meet(&found.notices, id, b.time+wait, speed, b.impulse(place, &graph.Links[id]), news&kernel.Struck != 0)
}

// impulse returns what a contact's points have given along the normal in the slice, the bounce included.
func (b *batches) impulse(place int32, link *contact.Link) float64 {
	at, lane, masses := place/kernel.Width, place%kernel.Width, b.r.bodies.Masses
	speed := b.contacts.Batch[at].Impulse[lane]
	if len(b.contacts.Turn) > 0 {
		speed += b.contacts.Turn[at].Impulse2[lane]
	}
	return float64(speed) / float64(masses[link.A].InvMass+masses[link.B].InvMass)
}
