package fineclock

import (
	"syscall"
	"time"
	"unsafe"
)

var (
	kernel    = syscall.NewLazyDLL("kernel32.dll")
	counter   = kernel.NewProc("QueryPerformanceCounter")
	frequency = query(kernel.NewProc("QueryPerformanceFrequency"))
)

// query calls one of the two, which cannot fail on any Windows that Go runs on.
func query(procedure *syscall.LazyProc) (value int64) {
	_, _, _ = syscall.SyscallN(procedure.Addr(), uintptr(unsafe.Pointer(&value)))
	return value
}

func now() time.Time {
	ticks := query(counter)
	return time.Unix(ticks/frequency, ticks%frequency*int64(time.Second)/frequency)
}
