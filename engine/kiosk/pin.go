package kiosk

import "parlour/engine/tick"

const (
	longestWait = 300 * tick.PerSecond
	// The next wait is halved for each halfLife without a try, so that a child's guesses do not
	// slow the operator down forever.
	halfLife = 60 * tick.PerSecond
)

// PinLock makes each wrong PIN cost a longer wait. The zero value is ready.
type PinLock struct {
	wait  tick.Moment // after the last wrong try
	opens tick.Moment
}

// TicksToWait is how many ticks are left until another PIN can be tried.
func (l *PinLock) TicksToWait(now tick.Moment) int { return int(max(0, l.opens-now)) }

// Try reports whether a typed PIN opens the lock.
func (l *PinLock) Try(typed, pin string, now tick.Moment) bool {
	switch {
	case l.TicksToWait(now) > 0:
		return false
	case typed == pin:
		l.wait = 0
		return true
	}
	halvings := (now - l.opens) / halfLife
	next := (2 * l.wait) >> halvings
	l.wait = min(max(tick.PerSecond, next), longestWait)
	l.opens = now + l.wait
	return false
}
