//go:build !windows

package fineclock

import "time"

func now() time.Time { return time.Now() }
