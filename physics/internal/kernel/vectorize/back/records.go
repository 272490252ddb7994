package back

import (
	"slices"

	"github.com/scree2d/scree/physics/internal/kernel/vectorize/ir"
)

// Records are moved 16 bytes at a time and transposed, which beats a processor's own gather.

func (l location) plus(words int64) location {
	l.offset += 4 * words
	return l
}

// quad returns the first of the four words that l is loaded with, and which of them l is.
func (l location) quad() (location, int64) {
	word := l.offset % ir.RecordUnit / 4
	return l.plus(-word), word
}

// transposed yields vector k of the transpose of four vectors.
func (p *program) transposed(rows [4]*instruction, k int64) *instruction {
	words, pairs := [...]ir.Op{zipLow, zipHigh}[k/2], [...]ir.Op{zipLowPairs, zipHighPairs}[k%2]
	return p.apply(pairs, p.apply(words, rows[0], rows[1]), p.apply(words, rows[2], rows[3]))
}

func (p *program) gather(from location) *instruction {
	quad, word := from.quad()
	var rows [4]*instruction
	for lane := range rows {
		rows[lane] = p.Value(instruction{op: loadQuad, imm: int64(lane), location: quad})
	}
	return p.transposed(rows, word)
}

// scatter stores the words of each quad together.
func (p *program) scatter(scatters []*ir.Node) {
	var quads []location
	changed := map[location]*instruction{}
	for _, n := range scatters {
		changed[p.locate(n)] = p.of[n.Args[0]]
		if quad, _ := p.locate(n).quad(); !slices.Contains(quads, quad) {
			quads = append(quads, quad)
		}
	}
	store := func(op ir.Op, to location, lane int64, vector *instruction) {
		p.Effect(instruction{op: op, args: [3]*instruction{vector}, imm: lane, location: to})
	}
	for _, quad := range quads {
		var words []location
		for k := range int64(4) {
			if changed[quad.plus(k)] != nil {
				words = append(words, quad.plus(k))
			}
		}
		switch first := words[0]; {
		case !p.dense && len(words) == 1:
			store(storeWords, first, 0, changed[first])
		case !p.dense && len(words) == 2 && words[1] == first.plus(1):
			store(storePairs, first, 0, p.apply(zipLow, changed[first], changed[words[1]]))
			store(storePairs, first, 2, p.apply(zipHigh, changed[first], changed[words[1]]))
		default:
			var fields [4]*instruction
			for k := range int64(4) {
				if fields[k] = changed[quad.plus(k)]; fields[k] == nil {
					fields[k] = p.gather(quad.plus(k))
				}
			}
			for lane := range int64(4) {
				store(storeQuad, quad, lane, p.transposed(fields, lane))
			}
		}
	}
}
