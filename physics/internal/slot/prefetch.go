//go:build amd64 || arm64

package slot

import "unsafe"

// Prefetch has the processor fetch some bytes into its cache, and does not wait for them.
//
//go:noescape
func Prefetch(from unsafe.Pointer, size uintptr)
