package solver

import (
	"slices"

	"github.com/scree2d/scree/physics/geom"
	"github.com/scree2d/scree/physics/internal/body"
	"github.com/scree2d/scree/physics/internal/island"
	"github.com/scree2d/scree/physics/internal/joint"
	"github.com/scree2d/scree/physics/internal/kernel"
	"github.com/scree2d/scree/physics/internal/slot"
	"github.com/scree2d/scree/physics/internal/workers"
)

// hinges is the joints that are solved in batches, sorted by colour as the contacts are.
type hinges struct {
	kernel.Hinges
	joints []int32
	order  colouring
	// lanes has the place of each joint, and ends counts the slots of their ends on walls.
	lanes []int32
	ends  int
	// pivots has the members' centres in their shapes.
	pivots []geom.Vec
	// stiffness has each slot's geometric stiffness: the torque for each radian of its joints' turning arms.
	stiffness []float32
	// stale is set when a joint has been assigned anew.
	stale bool

	packJob, prepareJob, solveJob, unpackJob workers.Job
}

func (b *batches) initHinges() {
	h := &b.hinges
	h.packJob, h.unpackJob = b.packHinges, b.unpackHinges
	h.prepareJob = func(_, lo, hi int) {
		part := h.Slice(b.offset+lo, b.offset+hi)
		b.kernels.PrepareHinges(&part, &b.Bodies, &b.step)
	}
	h.solveJob = func(_, lo, hi int) {
		part := h.Slice(b.offset+lo, b.offset+hi)
		b.kernels.SolveHinges(&part, &b.Bodies, &b.step, b.backward)
	}
}

// layOutHinges gives each joint a lane, and each of its ends on a wall a slot from firstEnd on.
func (b *batches) layOutHinges(firstEnd int) {
	h, r := &b.hinges, b.r
	h.order.clear()
	if h.ends, h.stale = 0, false; len(h.joints) == 0 {
		h.Batch, h.Angle = h.Batch[:0], h.Angle[:0]
		return
	}
	var next [2 * mostHinges]int32
	for _, id := range h.joints {
		next[r.assignments[id].colour]++
	}
	for colour, joints := range next {
		if joints > 0 {
			next[colour] = int32(h.order.size() * kernel.Width)
			h.order.add(batchesFor(int(joints)))
		}
	}
	h.Batch, h.lanes = slot.Resized(h.Batch, h.order.size()), slot.Resized(h.lanes, len(h.joints))
	for at := range h.order.ends {
		h.Batch[at] = kernel.HingeBatch{B: spareSlots}
	}
	slotOf := func(id int32) int32 {
		if id != slot.None {
			return r.slots[id]
		}
		h.ends++
		return int32(firstEnd + h.ends - 1)
	}
	angled := false
	for i, id := range h.joints {
		given := &r.assignments[id]
		place := &next[given.colour]
		batch, lane := &h.Batch[*place/kernel.Width], *place%kernel.Width
		batch.A[lane], batch.B[lane], angled = slotOf(given.ends[0]), slotOf(given.ends[1]), angled || given.angled
		h.lanes[i] = *place
		*place++
	}
	if h.Angle = slot.Resized(h.Angle, len(h.Batch)*kernel.Bit(angled)); angled {
		for at := range h.order.ends {
			h.Angle[at] = kernel.AngleBatch{}
		}
	}
}

func (h *hinges) lane(i int) (*kernel.HingeBatch, *kernel.AngleBatch, int) {
	at, lane := uint32(h.lanes[i])/kernel.Width, int(uint32(h.lanes[i])%kernel.Width)
	if len(h.Angle) == 0 {
		return &h.Batch[at], nil, lane
	}
	return &h.Batch[at], &h.Angle[at], lane
}

// loadHinges follows the loading of the bodies, and warm starts the joints.
func (b *batches) loadHinges() {
	h := &b.hinges
	if len(h.joints) == 0 {
		return
	}
	h.pivots = b.r.bodies.Pivots(h.pivots, b.members)
	b.pool.Run(len(h.joints), body.Grain, h.packJob)
	// A force that turns with its arm makes a body a spring. One that is too stiff for the substep gets the
	// inertia that keeps it within a radian. The colours give the sums an order.
	h.stiffness = slot.Resized(h.stiffness, len(b.Linear))
	clear(h.stiffness)
	for i := range h.Batch {
		addStiffness(h.stiffness, b.met, &h.Batch[i])
	}
	squared := b.step.Time * b.step.Time
	for at := firstSlot; at < firstSlot+len(b.members); at++ {
		if inertia := squared * h.stiffness[at]; inertia*b.Angular[at].InvInertia > 1 {
			b.Angular[at].InvInertia = 1 / inertia
		}
	}
	b.forwards(&h.order, h.prepareJob)
}

// addStiffness also marks the hinges' bodies as met.
func addStiffness(stiffness []float32, met []bool, batch *kernel.HingeBatch) {
	met = met[:len(stiffness)]
	for l := range kernel.Width {
		a, b, x, y := batch.A[l], batch.B[l], batch.ImpulseX[l], batch.ImpulseY[l]
		stiffness[a] += float32(x*batch.ArmAX[l]) + float32(y*batch.ArmAY[l])
		stiffness[b] -= float32(x*batch.ArmBX[l]) + float32(y*batch.ArmBY[l])
		met[a], met[b] = true, true
	}
}

func (b *batches) packHinges(_, lo, hi int) {
	for i := lo; i < hi; i++ {
		b.r.contacts.Joints.Ahead(b.hinges.joints, i, joint.WithSettings)
		j := &b.r.contacts.Joints.Joints[b.hinges.joints[i]]
		batch, angle, lane := b.hinges.lane(i)
		var wallA, wallB body.Pose
		poseA, armA := b.hingeEnd(j.A, j.AnchorA, batch.A[lane], &wallA)
		poseB, armB := b.hingeEnd(j.B, j.AnchorB, batch.B[lane], &wallB)
		j.Pack(batch, angle, lane, poseA, poseB, armA, armB)
	}
}

// hingeEnd returns the pose of a joint's end, and the arm to its anchor. For a wall it fills in the pose, and the slot.
func (b *batches) hingeEnd(id int32, anchor geom.Vec, at int32, wall *body.Pose) (pose *body.Pose, arm geom.Vec) {
	s := b.r.bodies
	if int(at) < firstSlot+len(b.members) {
		pose = &s.Bodies[id].Cached
		return pose, anchor.Sub(b.hinges.pivots[at-firstSlot]).Turn(pose.Facing)
	}
	var motion joint.Motion
	if arm = anchor; id != joint.Ground {
		from := &s.Bodies[id]
		*wall, motion = from.WallAt(b.time), joint.Motion{Velocity: from.Start.Velocity, Spin: from.Start.Spin}
		arm = anchor.Turn(wall.Facing)
	}
	velocity, spin := kernel.Narrow(motion.Velocity), float32(motion.Spin)
	b.Linear[at], b.Angular[at], b.Before[at] = kernel.Linear{Velocity: velocity}, kernel.Angular{Spin: spin}, kernel.Before{Velocity: velocity, Spin: spin}
	if spin == 0 {
		// The arm may be too long for float32.
		wall.Center, arm = wall.Center.Add(arm), geom.Vec{}
	}
	return wall, arm
}

func (b *batches) unpackHinges(_, lo, hi int) {
	for i := lo; i < hi; i++ {
		b.r.contacts.Joints.Ahead(b.hinges.joints, i, joint.OnlyProgress)
		id := b.hinges.joints[i]
		batch, angle, lane := b.hinges.lane(i)
		b.r.contacts.Joints.Joints[id].Unpack(batch, angle, lane, 1/float64(b.r.assignments[id].yield), float64(b.step.Grip))
	}
}

// solveHinges passes over the joints forwards and then backwards.
func (b *batches) solveHinges() {
	if h := &b.hinges; len(h.joints) > 0 {
		b.forwards(&h.order, h.solveJob)
		b.backwards(&h.order, h.solveJob)
	}
}

// mendFlight takes back what the substeps fall too far by, if an island of batched joints falls freely.
func (r *runner) mendFlight(i *island.Island, contacts []int32) {
	s := r.bodies
	pull, _ := s.Pull(i.Bodies[0])
	if len(i.Joints) == 0 || r.batches.system != nil ||
		slices.ContainsFunc(contacts, func(id int32) bool { return r.contacts.Links[id].Wall }) ||
		slices.ContainsFunc(i.Joints, func(id int32) bool { return min(r.assignments[id].ends[0], r.assignments[id].ends[1]) == slot.None }) ||
		slices.ContainsFunc(i.Bodies, func(id int32) bool { own, _ := s.Pull(id); return own.Linear != pull.Linear }) {
		return
	}
	surplus := pull.Linear.Scale(float64(r.batches.step.Time) * r.batches.length / 2)
	for _, id := range i.Bodies {
		s.Bodies[id].Center = s.Bodies[id].Center.Sub(surplus)
	}
}
