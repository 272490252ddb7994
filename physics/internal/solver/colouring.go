package solver

import (
	"slices"

	"github.com/scree2d/scree/physics/internal/workers"
)

// run is the batches from lo up to hi.
type run struct{ lo, hi int }

// colouring is the order of some batches. Those of a colour share no body, so they can be solved at once.
type colouring struct {
	colours []run
	// tail stands for the last colours if they have a batch each, and is done in turn.
	tail run
}

func (c *colouring) clear() { c.colours, c.tail = c.colours[:0], run{} }

// size returns the number of batches.
func (c *colouring) size() int { return c.tail.hi }

// add appends a colour of at least one batch.
func (c *colouring) add(batches int) {
	if c.tail.hi += batches; batches == 1 {
		return
	}
	for ; c.tail.lo < c.tail.hi-batches; c.tail.lo++ {
		c.colours = append(c.colours, run{c.tail.lo, c.tail.lo + 1})
	}
	c.colours, c.tail.lo = append(c.colours, c.tail), c.tail.hi
}

// ends yields the last batch of each colour, which is the one that may have empty lanes.
func (c *colouring) ends(yield func(at int) bool) {
	for _, colour := range c.colours {
		if !yield(colour.hi - 1) {
			return
		}
	}
	for at := c.tail.lo; at < c.tail.hi; at++ {
		if !yield(at) {
			return
		}
	}
}

// pass does a job for each colour of the contacts in turn.
func (b *batches) pass(job workers.Job) { b.forwards(&b.order, job) }

func (b *batches) forwards(c *colouring, job workers.Job) {
	b.kernels = b.r.bodies.Kernels
	for _, colour := range c.colours {
		b.offset = colour.lo
		b.pool.Run(colour.hi-colour.lo, contactGrain, job)
	}
	if b.offset, b.kernels = 0, b.kernels.InTurn(); c.tail.hi > c.tail.lo {
		job(0, c.tail.lo, c.tail.hi)
	}
}

func (b *batches) backwards(c *colouring, job workers.Job) {
	b.backward, b.offset, b.kernels = true, 0, b.r.bodies.Kernels.InTurn()
	for at := c.tail.hi; at > c.tail.lo; at-- {
		job(0, at-1, at)
	}
	b.kernels = b.r.bodies.Kernels
	for _, colour := range slices.Backward(c.colours) {
		b.offset = colour.lo
		b.pool.Run(colour.hi-colour.lo, contactGrain, job)
	}
	b.backward = false
}
