package ui

import (
	"math"
	"time"

	"parlour/engine/input"
)

const (
	doubleTapTime  = 350 * time.Millisecond
	doubleTapReach = 40 // in layout units
	// TremorTime is how long a ToleratesTremor screen ignores further presses after one.
	TremorTime = 700 * time.Millisecond
)

// DoubleTaps keeps the second tap of a double tap from acting on what the first
// has brought up. The zero value is ready.
type DoubleTaps struct {
	last    input.Event // the latest press or release that counted
	screen  *Screen     // the screen at the time of that press
	changed bool
	ignored bool          // the press in progress is being ignored
	keyed   time.Duration // when Enter or Space last counted
}

// ScreenChanged notes that a scene, a dialog or a round has come or gone.
func (d *DoubleTaps) ScreenChanged() { d.changed = true }

// Ignores is called with each event before it is handled, and reports whether the event must be dropped.
func (d *DoubleTaps) Ignores(e input.Event, s *Screen) bool {
	switch {
	case e.Kind == input.Down:
		d.ignored = d.isSecond(e, s)
		if !d.ignored {
			d.last, d.screen, d.changed = e, s, false
		}
		return d.ignored
	case e.Kind == input.Confirm && s.ToleratesTremor || e.Kind == input.Space && s.ToleratesTremor && s.typingField() == nil:
		if d.keyed != 0 && e.At-d.keyed < TremorTime {
			return true
		}
		d.keyed = e.At
	case e.Kind == input.Next || e.Kind == input.Focus && e.Gamepad: // A press after a step is meant.
		d.keyed = 0
	case e.Kind == input.Up && !d.ignored:
		d.last.At = e.At // Most buttons act on release, so the time is counted from there.
	}
	return false
}

func (d *DoubleTaps) isSecond(e input.Event, s *Screen) bool {
	scale := s.Viewport.Scale()
	if d.screen == nil {
		return false
	}
	elapsed := e.At - d.last.At
	distance := math.Hypot(e.X-d.last.X, e.Y-d.last.Y)
	if s.ToleratesTremor && elapsed < TremorTime && distance < 2*doubleTapReach*scale {
		return true
	}
	if elapsed >= doubleTapTime || distance > doubleTapReach*scale {
		return false
	}
	// If the screen is still the same, the tap is ignored only when another node has moved under the pointer, such
	// as the row below one that was removed.
	at := Point{e.X / scale, e.Y / scale}
	before, now := d.screen.nodeAt(at), s.nodeAt(at)
	return d.changed || now != nil && (before == nil || before.ID != now.ID || before.Label != now.Label)
}
