package joint

import (
	"unsafe"

	"github.com/scree2d/scree/physics/internal/slot"
)

// Span is the end of a Joint that a pass uses, as the offset at which that begins.
type Span uintptr

// The spans, each of which includes the next.
const (
	WithSettings = Span(unsafe.Offsetof(Joint{}.Angle))
	WithForces   = Span(unsafe.Offsetof(Joint{}.Force))
	OnlyProgress = Span(unsafe.Offsetof(Joint{}.Progress))
)

// Ahead is for a pass over some joints that has come to ids[at], and prefetches one that it will soon reach. A joint
// has too many cache lines for the processor to do that by itself, and to ask for many joints at once would stall it.
func (s *Store) Ahead(ids []int32, at int, span Span) {
	const lead = 8
	if at+lead < len(ids) {
		slot.Prefetch(unsafe.Add(unsafe.Pointer(&s.Joints[ids[at+lead]]), span), unsafe.Sizeof(Joint{})-uintptr(span))
	}
}
