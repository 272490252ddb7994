// Package fineclock times short spells. Go's own clock on Windows can tick as coarsely as once a
// millisecond, which is longer than most steps take.
package fineclock

import "time"

// Now returns the time, for comparing with other results of Now.
func Now() time.Time { return now() }

// Since returns the time that has passed since a result of Now.
func Since(began time.Time) time.Duration { return now().Sub(began) }
