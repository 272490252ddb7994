package back

import (
	"cmp"
	"slices"

	"github.com/scree2d/scree/physics/internal/kernel/vectorize/ir"
)

// A solver's loop is a gather, one long chain of arithmetic, and a scatter, and a processor looks too few
// instructions ahead to begin the next batch during the chain. So the loop is cut in two stages, and each turn does the
// second for one batch in between the instructions of the first for the next.

const (
	// These two take a vector from the first stage to the second, through the stack. imm numbers the vectors.
	carry   ir.Op = "carry"
	carried ir.Op = "carried"
	// prefetch asks for a cache line of a later batch, and prefetchRecords for the records of the one that is imm turns ahead.
	prefetch        ir.Op = "prefetch"
	prefetchRecords ir.Op = "prefetch records"
)

// pipeline is a loop in stages. fill is the first stage alone, and drain the second.
type pipeline struct{ fill, steady, drain []*instruction }

// timed is an instruction, and the cycle of its stage in which it can start.
type timed struct {
	*instruction
	cycle float64
}

// cost returns roughly for how many cycles an instruction keeps the processor busy, and after how many its result is there.
func (n *instruction) cost(lanes int64) (busy, latency float64) {
	switch n.op {
	case ir.Constant, ir.Uniform, listed:
		return 0, 0
	case loadQuad:
		return float64(lanes) / 8, 8
	case storeQuad, storePairs:
		return float64(lanes) / 3, 0
	case storeWords:
		return float64(lanes), 0
	case ir.Div, ir.Sqrt:
		return 4, 12
	}
	return 0.3, 3
}

// timeline returns the cycle in which each instruction starts.
func timeline(program []*instruction, lanes int64) []timed {
	const lookahead = 30 // cycles
	var times []timed
	ready, issued, latest := map[*instruction]float64{}, 0.0, 0.0
	for _, n := range program {
		start := issued
		for _, input := range n.inputs() {
			start = max(start, ready[input])
		}
		busy, latency := n.cost(lanes)
		ready[n], latest = start+latency, max(latest, start)
		times, issued = append(times, timed{n, latest}), max(issued+busy, latest-lookahead)
	}
	return times
}

// pipelined cuts a loop where half of its time has gone. turn returns how many bytes a parameter moves on by in one turn.
func pipelined(program []*instruction, lanes int64, turn func(*ir.Param) int64) pipeline {
	times := timeline(program, lanes)
	s := stages{program: program, times: times, turn: turn}
	s.cut = slices.IndexFunc(times, func(t timed) bool { return t.cycle >= times[len(times)-1].cycle/2 })
	drain := s.second()
	second, first := s.second(), s.first(1)
	// A vector must not be handed on while the last is still needed.
	for i, t := range first {
		for _, user := range second {
			if t.op == carry && slices.ContainsFunc(user.inputs(), func(n *instruction) bool { return n.op == carried && n.imm == t.imm }) {
				first[i].cycle = max(first[i].cycle, user.cycle)
			}
		}
	}
	return pipeline{inOrder(s.first(0)), inOrder(slices.Concat(second, first, s.prefetches())), inOrder(drain)}
}

func inOrder(times []timed) (program []*instruction) {
	slices.SortStableFunc(times, func(a, b timed) int { return cmp.Compare(a.cycle, b.cycle) })
	for _, t := range times {
		program = append(program, t.instruction)
	}
	return program
}

// stages makes copies of the two halves of a loop.
type stages struct {
	program []*instruction
	times   []timed
	cut     int
	turn    func(*ir.Param) int64
	// crossing has the vectors that the second stage needs of the first.
	crossing []*instruction
}

// copied returns an instruction with other inputs.
func copied(n *instruction, input func(*instruction) *instruction) *instruction {
	twin := *n
	for i, arg := range n.args {
		if arg != nil {
			twin.args[i] = input(arg)
		}
	}
	if n.records != nil {
		twin.records = input(n.records)
	}
	return &twin
}

// first returns the first stage for the batch that is some turns ahead. It must follow a call of second.
func (s *stages) first(ahead int64) (stage []timed) {
	twins := map[*instruction]*instruction{}
	for _, t := range s.times[:s.cut] {
		twin := copied(t.instruction, func(n *instruction) *instruction { return twins[n] })
		if twin.param != nil {
			twin.offset += ahead * s.turn(twin.param)
		}
		twins[t.instruction], stage = twin, append(stage, timed{twin, t.cycle})
		if k := slices.Index(s.crossing, t.instruction); k >= 0 {
			stage = append(stage, timed{&instruction{op: carry, args: [3]*instruction{twin}, imm: int64(k)}, t.cycle})
		}
	}
	return stage
}

// prefetches asks for what later turns will read, since the processor's own prefetching does not keep up with a
// pipeline. Of gathered records, only those that fill a line are too many to lie in the nearest caches.
func (s *stages) prefetches() (stage []timed) {
	const line, ahead = 64, 4
	seen, length := map[location]bool{}, s.times[s.cut].cycle
	for _, n := range s.program {
		source := location{param: n.param, records: n.records}
		if n.param == nil || seen[source] {
			continue
		}
		switch seen[source] = true; {
		case n.param.Access == ir.Batched:
			for at, turn := int64(0), s.turn(n.param); at < turn; at += line {
				source.offset = ahead*turn + at
				stage = append(stage, timed{&instruction{op: prefetch, location: source}, length * float64(at) / float64(turn)})
			}
		case n.records != nil && n.records.op == listed && n.param.Size >= line:
			list := *n.records
			list.offset, source.records = list.offset+(ahead-1)*s.turn(list.param), &list
			stage = append(stage, timed{&instruction{op: prefetchRecords, imm: ahead - 1, location: source}, 0})
		}
	}
	return stage
}

// second returns the second stage, and lists the crossing vectors. What lies in memory anyway is read again.
func (s *stages) second() (stage []timed) {
	s.crossing = nil
	twins, cycle := map[*instruction]*instruction{}, 0.0
	var twin func(n *instruction) *instruction
	twin = func(n *instruction) *instruction {
		if twins[n] != nil {
			return twins[n]
		}
		if slices.Index(s.program, n) >= s.cut || slices.Contains([]ir.Op{ir.Constant, ir.Uniform, ir.Records, listed}, n.op) || staysInMemory(n, s.program) {
			twins[n] = copied(n, twin)
		} else {
			twins[n], s.crossing = &instruction{op: carried, imm: int64(len(s.crossing))}, append(s.crossing, n)
		}
		stage = append(stage, timed{twins[n], cycle})
		return twins[n]
	}
	for _, t := range s.times[s.cut:] {
		cycle = t.cycle - s.times[s.cut].cycle
		twin(t.instruction)
	}
	return stage
}
