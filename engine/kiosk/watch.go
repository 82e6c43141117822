package kiosk

import (
	"parlour/engine/input"
	"parlour/engine/tick"
)

const (
	cornerTicks  = 3 * tick.PerSecond
	pointerTicks = 2 * tick.PerSecond
	cornerSide   = 80 // in layout units
	// listeningTicks limits how long songs keep a visit going, since they may follow each other by themselves.
	listeningTicks = 10 * 60 * tick.PerSecond
)

// Watch tells from the input whether anyone is there, and whether the operator's
// corner is held. The zero value is ready.
type Watch struct {
	lastInput, lastPointer tick.Moment
	cornerHeld             tick.Moment // 0 while it is not
	lastListening          tick.Moment
}

// NoteInput notes an event. Scale is the pixels to a layout unit.
func (w *Watch) NoteInput(e input.Event, now tick.Moment, scale float64) {
	if e.Repeat { // Something may be lying on the keyboard.
		return
	}
	w.lastInput = now
	if !e.Pointer() {
		return
	}
	w.lastPointer = now
	switch {
	case e.Kind == input.Up || !InCorner(e, scale):
		w.cornerHeld = 0
	case e.Kind == input.Down:
		w.cornerHeld = now
	}
}

// InCorner reports whether an event is the pointer's, in the operator's corner.
func InCorner(e input.Event, scale float64) bool {
	return e.Pointer() && min(e.X, e.Y) >= 0 && max(e.X, e.Y) < cornerSide*scale
}

// StayAwake counts a moment as one with input.
func (w *Watch) StayAwake(now tick.Moment) { w.lastInput = now }

// NoteListening notes that a song is playing. Someone who listens is not idle.
func (w *Watch) NoteListening(now tick.Moment) {
	w.lastListening = min(now, w.lastInput+listeningTicks)
}

// Due is the next moment at which anything here changes by itself, or 0.
func (w *Watch) Due(now tick.Moment) tick.Moment {
	if w.cornerHeld != 0 || !w.ShouldHidePointer(now) {
		return now + 1
	}
	return 0
}

// IdleAt is when there will have been no input and no song for so many seconds.
func (w *Watch) IdleAt(seconds int) tick.Moment {
	return max(w.lastInput, w.lastListening) + tick.Moment(seconds*tick.PerSecond)
}

// ShouldHidePointer reports whether the pointer should be hidden.
func (w *Watch) ShouldHidePointer(now tick.Moment) bool { return now-w.lastPointer > pointerTicks }

// CornerHeld reports, once, that the corner has been held for long enough.
func (w *Watch) CornerHeld(now tick.Moment) bool {
	if w.cornerHeld == 0 || now-w.cornerHeld < cornerTicks {
		return false
	}
	w.cornerHeld, w.lastInput = 0, now
	return true
}
