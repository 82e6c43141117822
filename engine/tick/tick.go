// Package tick counts time in ticks, so that a replay is exact.
package tick

import "math"

// PerSecond is how many ticks the loop runs in a second.
const PerSecond = 60

// Moment is a tick's number, from 1. The zero value means long ago.
type Moment int

// Earlier returns the earlier of two future moments. Here 0 means never.
func Earlier(a, b Moment) Moment {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}

// In converts seconds to ticks.
func In(seconds float64) int { return int(math.Round(seconds * PerSecond)) }

// Progress returns how far, from 0 to 1, an animation has come that began at start and lasts the given ticks. It
// is above 0 on the first tick, so that the response feels immediate.
func Progress(start, now Moment, ticks int) float64 {
	if start == 0 {
		return 1
	}
	return min(1, max(0, float64(now-start+1)/float64(ticks)))
}

// EaseOut starts fast and lands softly.
func EaseOut(t float64) float64 { return 1 - (1-t)*(1-t)*(1-t) }

// EaseInOut starts and lands softly.
func EaseInOut(t float64) float64 { return t * t * (3 - 2*t) }

// Mix is the value that lies t of the way from one to another.
func Mix(from, to, t float64) float64 { return from + (to-from)*t }
