// Package switches lets everything be played with one or two switches, which
// arrive as Space and Enter or as a gamepad's buttons.
package switches

import (
	"parlour/engine/input"
	"parlour/engine/prefs"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

// Scanner is the ui.Service that moves the focus from control to control. With one switch the focus
// moves on a timer, and either key presses. With two, Space moves the focus and Enter presses.
type Scanner struct {
	ui.NoopService
	Prefs *prefs.Prefs

	waited  int // ticks since the focus last moved
	now     tick.Moment
	focus   string
	pending []input.Event
}

// HandleEvent implements ui.Service.
func (c *Scanner) HandleEvent(e input.Event, s *ui.Screen) bool {
	mode := prefs.Switches.Get(c.Prefs)
	if mode == prefs.NoSwitches || e.Kind == input.Move {
		return false
	}
	c.waited = 0
	isSecond := e.Kind == input.Space || e.Kind == input.Back && e.Gamepad
	switch {
	case !isSecond:
		return false
	case e.Repeat || s.Locked: // The event is consumed and has no effect.
	case mode == prefs.OneSwitch:
		c.pending = append(c.pending, input.Event{Kind: input.Confirm, At: e.At, Gamepad: true})
	default:
		c.pending = append(c.pending, input.Event{Kind: input.Next, At: e.At, Gamepad: true})
	}
	return true
}

// Tick implements ui.Service.
func (c *Scanner) Tick(now tick.Moment, s *ui.Screen) (status ui.Status) {
	if prefs.Switches.Get(c.Prefs) == prefs.OneSwitch && s.Scene != ui.AttractScene {
		if where := s.Scene + s.Dialog + s.Focus; where != c.focus || s.Locked {
			c.focus, c.waited = where, 0
		} else if now != c.now {
			c.waited++
		}
		c.now, status.Due = now, now+1
		if c.waited >= tick.In(prefs.ScanSeconds.Get(c.Prefs)) {
			c.waited = 0
			c.pending = append(c.pending, input.Event{Kind: input.Next, Gamepad: true})
		}
	}
	status.Events, c.pending = c.pending, nil
	return status
}
