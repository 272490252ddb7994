package kernel

import (
	"fmt"
	"testing"
)

// BenchmarkSolve times one pass over one colour of a chain of bodies.
func BenchmarkSolve(b *testing.B) {
	for _, batches := range []int{64, 2048} {
		for _, turning := range []bool{false, true} {
			for _, set := range []Set{Plain(), Fastest()} {
				b.Run(fmt.Sprintf("batches=%d/turning=%v/vector=%v", batches, turning, set.vector), func(b *testing.B) {
					contacts := Contacts{Batch: make([]Batch, batches)}
					if turning {
						contacts.Turn = make([]TurnBatch, batches)
					}
					bodies := Bodies{Linear: make([]Linear, 8192), Angular: make([]Angular, 8192)}
					for i := range int32(batches * Width) {
						batch := &contacts.Batch[i/Width]
						batch.A[i%Width], batch.B[i%Width] = 2*i%8192, (2*i+1)%8192
					}
					for b.Loop() {
						set.Solve(&contacts, &bodies, &Substep{}, false)
					}
					b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*batches*Width), "ns/contact")
				})
			}
		}
	}
}
