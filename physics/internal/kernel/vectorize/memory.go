package main

import (
	"go/types"
	"log"
	"math/bits"
	"slices"
)

// access is how a kernel reaches what a parameter points to.
type access int

const (
	uniform  access = iota // one struct for all lanes
	batched                // one element an iteration, with a vector in each field
	inRow                  // eight records an iteration
	gathered               // eight records from anywhere
)

// parameter is a slice or pointer that the kernel was given.
type parameter struct {
	register string
	access   access
	size     int64 // of an element
}

// word is the address of one float32 or int32 for each lane.
type word struct {
	param     *parameter
	addresses *node
	offset    int64
}

// memory is a place behind a parameter.
type memory struct {
	run *execution
	word
	holds types.Type
}

func (m memory) part(index value) place {
	switch t := m.holds.Underlying().(type) {
	case *types.Slice:
		return m.element(t.Elem(), index)
	case *types.Struct:
		i := int(index.(knownInt))
		m.offset += sizes.Offsetsof(slices.Collect(t.Fields()))[i]
		m.holds = t.Field(i).Type()
	case *types.Array:
		switch i := index.(type) {
		case knownInt:
			m.offset += int64(i) * sizes.Sizeof(t.Elem())
		case *node:
			return m.run.pick(m, t.Len(), i)
		}
		m.holds = t.Elem()
	}
	return m
}

func (m memory) element(of types.Type, index value) place {
	size := sizes.Sizeof(of)
	m.holds, m.param.size = of, size
	switch index {
	case batchCounter:
		m.param.access = batched
	case rowCounter:
		m.param.access = inRow
	default:
		if bits.OnesCount64(uint64(size)) != 1 || size < 16 {
			log.Fatalf("can't gather %v: its size is %d, not 16, 32, 64, ...", of, size)
		}
		m.param.access = gathered
		offsets := m.run.applyWith("VPSLLD", int64(bits.TrailingZeros64(uint64(size))), m.run.vector(index))
		m.addresses = m.run.apply(opAddresses, offsets)
	}
	return m
}

func (m memory) load() value {
	switch m.holds.Underlying().(type) {
	case *types.Slice:
		return pointer{m}
	case *types.Basic:
		return m.run.read(m.word)
	}
	whole := m.run.zero(m.holds).(aggregate)
	for i := range whole {
		whole[i] = m.part(knownInt(i)).load()
	}
	return whole
}

func (m memory) store(next value) {
	if parts, ok := next.(aggregate); ok {
		storeParts(m, parts)
		return
	}
	r, vector := m.run, m.run.vector(next)
	if r.active != nil {
		vector = r.blend(r.active, vector, r.read(m.word))
	}
	if r.written[m.word] == nil {
		r.writeOrder = append(r.writeOrder, m.word)
	}
	r.written[m.word] = vector
	if m.param.access == batched {
		r.effect(m.at(opStore, 0, vector))
	}
}

func (w word) at(op string, imm int64, stored *node) node {
	return node{op: op, imm: imm, args: [3]*node{stored}, param: w.param, addresses: w.addresses, offset: w.offset}
}

func (w word) plus(words int64) word {
	w.offset += 4 * words
	return w
}

// quad returns the first of the four words that w is loaded with, and which of them w is.
func (w word) quad() (word, int64) { return w.plus(-(w.offset % 16 / 4)), w.offset % 16 / 4 }

func (r *execution) read(w word) *node {
	if latest := r.written[w]; latest != nil {
		return latest
	}
	switch w.param.access {
	case uniform:
		return r.add(w.at(opUniform, 0, nil))
	case batched:
		return r.add(w.at(opLoad, 0, nil))
	}
	quad, k := w.quad()
	var rows [4]*node
	for lane := range rows {
		rows[lane] = r.add(quad.at(opGather, int64(lane), nil))
	}
	return r.transposed(rows, k)
}

// scatter writes the changed fields of records back.
func (r *execution) scatter() {
	done := map[word]bool{}
	for _, w := range r.writeOrder {
		quad, _ := w.quad()
		if w.param.access == batched || done[quad] {
			continue
		}
		done[quad] = true
		var changed []int64
		for k := range int64(4) {
			if r.written[quad.plus(k)] != nil {
				changed = append(changed, k)
			}
		}
		switch first := quad.plus(changed[0]); {
		case len(changed) == 1:
			r.effect(first.at(opScatterWords, 0, r.read(first)))
		case len(changed) == 2 && changed[1] == changed[0]+1:
			r.effect(first.at(opScatterPairs, 0, r.apply("VUNPCKLPS", r.read(first), r.read(first.plus(1)))))
			r.effect(first.at(opScatterPairs, 2, r.apply("VUNPCKHPS", r.read(first), r.read(first.plus(1)))))
		default:
			fields := [4]*node{r.read(quad), r.read(quad.plus(1)), r.read(quad.plus(2)), r.read(quad.plus(3))}
			for lane := range int64(4) {
				r.effect(quad.at(opScatterQuads, lane, r.transposed(fields, lane)))
			}
		}
	}
}
