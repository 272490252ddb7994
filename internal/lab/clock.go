package lab

import "time"

const (
	stepLength = time.Second / 60
	// A step that overruns by more than longestGlide is shown as a jump: a still picture costs the
	// window nothing, and there is little motion to smooth.
	longestGlide = 150 * time.Millisecond
)

// clock says when ticks are due, and over what stretch of time each is to be shown.
type clock struct {
	running bool
	// due is when the next tick should begin, and began when the last one should have.
	due, began time.Time
	period     time.Duration
	// lag is how long a tick usually takes to be ready, from when it is due.
	lag time.Duration
	// from and length are the last tick's stretch.
	from   time.Time
	length time.Duration
}

// advance reports whether a tick is due. A game that has fallen behind catches up by at most
// mostBehind ticks, and the rest are dropped: it runs slow, but never spirals.
func (c *clock) advance(now time.Time, running bool, speed float64) bool {
	const mostBehind = 4
	period := time.Duration(float64(stepLength) / speed)
	if running != c.running || period != c.period {
		*c = clock{running: running, due: now, period: period}
	}
	if !running || now.Before(c.due) {
		return false
	}
	if now.Sub(c.due) > mostBehind*period {
		c.due = now.Add(-mostBehind * period)
	}
	c.began, c.due = c.due, c.due.Add(period)
	return true
}

// finished notes that the tick is ready to be shown. While the game keeps up, stretches follow the
// steady beat of due and not the jitter of now, which is what makes motion smooth.
func (c *clock) finished(now time.Time) {
	lag := now.Sub(c.began)
	if lag > c.period {
		c.from, c.length = now, max(min(now.Sub(c.from), lag), c.period)
		if c.length > c.period+longestGlide {
			c.length = 0
		}
		return
	}
	c.lag += (lag - c.lag) / 16
	c.from, c.length = c.began.Add(c.lag), c.period
}

func (c *clock) showing() (from time.Time, length time.Duration) { return c.from, c.length }
