package fineclock

import (
	"testing"
	"time"
)

func TestItTicksFinelyAndKeepsTime(t *testing.T) {
	finest := time.Hour
	for range 100 {
		tick := time.Duration(0)
		for began := Now(); tick == 0; {
			tick = Since(began)
		}
		finest = min(finest, tick)
	}
	if finest < 0 || finest > 50*time.Microsecond {
		t.Errorf("its finest tick is %v", finest)
	}
	began := Now()
	time.Sleep(40 * time.Millisecond)
	if slept := Since(began); slept < 20*time.Millisecond || slept > 30*time.Second {
		t.Errorf("a sleep of 40 ms took %v", slept)
	}
}
