package main

import (
	"go/types"
	"log"
)

// value is what an expression yields: a vector (*node), a number or truth that is the same in all
// lanes and known now, a struct or array (aggregate), a pointer (place) or a loop's counter.
type value interface{ isValue() }

type (
	knownInt  int64
	knownBool bool
	aggregate []value
	pointer   struct{ to place }
	counter   int
)

const (
	batchCounter counter = iota // i
	laneCounter                 // l
	batchStart                  // i*Width
	rowCounter                  // i*Width + l
)

func (*node) isValue()     {}
func (knownInt) isValue()  {}
func (knownBool) isValue() {}
func (aggregate) isValue() {}
func (pointer) isValue()   {}
func (counter) isValue()   {}

// place is something that holds a value.
type place interface {
	load() value
	// store changes only the lanes that are active.
	store(value)
	// part returns a field or an element.
	part(index value) place
}

// variable is a local variable or a part of one.
type variable struct {
	run   *execution
	held  value
	parts []*variable
	// scope is the lanes that were active where it was declared. No others will read it.
	scope *node
}

func (r *execution) newVariable(initial value) *variable {
	v := &variable{run: r, scope: r.active, held: initial}
	if parts, ok := initial.(aggregate); ok {
		for _, part := range parts {
			v.parts = append(v.parts, r.newVariable(part))
		}
	}
	return v
}

func (v *variable) load() value {
	if v.parts == nil {
		return v.held
	}
	whole := make(aggregate, len(v.parts))
	for i, part := range v.parts {
		whole[i] = part.load()
	}
	return whole
}

func (v *variable) store(next value) {
	switch {
	case v.parts != nil:
		storeParts(v, next.(aggregate))
	case v.run.active == v.scope:
		v.held = next
	default:
		v.held = v.run.choose(v.run.active, next, v.held)
	}
}

func (v *variable) part(index value) place {
	if i, ok := index.(knownInt); ok {
		return v.parts[i]
	}
	return v.run.pick(v, int64(len(v.parts)), index)
}

func storeParts(whole place, parts aggregate) {
	for i, part := range parts {
		whole.part(knownInt(i)).store(part)
	}
}

// picked is an element whose index differs from lane to lane.
type picked struct {
	run     *execution
	options []place
	index   *node
}

func (r *execution) pick(array place, length int64, index value) place {
	p := picked{run: r, index: r.vector(index)}
	for i := range min(length, r.highest(p.index)+1) {
		p.options = append(p.options, array.part(knownInt(i)))
	}
	return p
}

// highest returns a bound on an index that was chosen among constants.
func (r *execution) highest(index *node) int64 {
	switch index.op {
	case opConstant:
		return index.imm
	case "VBLENDVPS":
		return max(r.highest(index.args[0]), r.highest(index.args[1]))
	case "VANDPS", "VANDNPS":
		return r.highest(index.args[1])
	case "VPADDD":
		return r.highest(index.args[0]) + r.highest(index.args[1])
	}
	return 1 << 31
}

func (p picked) load() value {
	result := p.options[0].load()
	for i, option := range p.options[1:] {
		result = p.run.choose(p.run.apply("VPCMPEQD", p.index, p.run.constant(uint32(i+1))), option.load(), result)
	}
	return result
}

func (p picked) store(value) {
	log.Fatal("can't vectorize a store at an index that differs by lane")
}

func (p picked) part(index value) place {
	part := picked{run: p.run, index: p.index}
	for _, option := range p.options {
		part.options = append(part.options, option.part(index))
	}
	return part
}

// zero returns the zero value of a type.
func (r *execution) zero(of types.Type) value {
	switch t := of.Underlying().(type) {
	case *types.Struct:
		var fields aggregate
		for field := range t.Fields() {
			fields = append(fields, r.zero(field.Type()))
		}
		return fields
	case *types.Array:
		elements := make(aggregate, t.Len())
		for i := range elements {
			elements[i] = r.zero(t.Elem())
		}
		return elements
	}
	return r.constant(0)
}
