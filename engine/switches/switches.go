// Package switches lets everything be played with one or two switches, which
// arrive as Space and Enter or as a gamepad's buttons.
package switches

import (
	"slices"
	"time"

	"parlour/engine/input"
	"parlour/engine/prefs"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

// leastStepsInGame keeps the scan on a game that has only a few things left to press.
const leastStepsInGame = 12

// Scanner is the ui.Service that moves the focus from control to control. With one switch the focus
// moves on a timer, and either key presses. With two, Space moves the focus and Enter presses.
type Scanner struct {
	ui.NoopService

	Prefs *prefs.Prefs

	now     tick.Moment
	screen  string   // the scene and the dialog
	focus   string   // as it was at the last tick
	group   []string // the nodes that are offered together, in place of the focus
	waited  int      // ticks since the last step
	steps   int      // since the last press
	carer   carer
	pending []input.Event
	changed bool

	pressedAt time.Duration // 0 if there has been a step since
	// rewindAt is when the last press has had its effect, and the scan may go back to the first group. It may be 0.
	rewindAt tick.Moment
}

// HandleEvent implements ui.Service.
func (c *Scanner) HandleEvent(e input.Event, s *ui.Screen) bool {
	mode := prefs.Switches.Get(c.Prefs)
	if mode == prefs.NoSwitches {
		return false
	}
	if addsOnlyASpace(e, s) {
		e.Kind = input.Space
	}
	if c.carer.takes(e, s) {
		c.waited = 0
		c.offer(nil)
		return false
	}
	isSecond := e.Kind == input.Space || e.Kind == input.Back && e.Gamepad
	if !isSecond && e.Kind != input.Confirm {
		return false
	}
	c.carer = carer{}
	switch {
	case e.Repeat || s.Locked:
	case isSecond && mode == prefs.TwoSwitches:
		c.step(s)
	default:
		c.press(e, s)
	}
	return true
}

// press presses what has the focus, or goes into the group that is offered.
func (c *Scanner) press(e input.Event, s *ui.Screen) {
	if s.ToleratesTremor && c.pressedAt != 0 && e.At-c.pressedAt < ui.TremorTime {
		return
	}
	c.pressedAt, c.waited, c.steps = e.At, 0, 0
	if c.group != nil {
		c.moveTo(c.group[0])
		return
	}
	c.pending = append(c.pending, input.Event{Kind: input.Confirm, At: e.At, Gamepad: true})
	c.rewindAt = c.now + 2
}

// step goes on to the next stop. In a game, one switch gets to the bar only after a whole round with no press.
func (c *Scanner) step(s *ui.Screen) {
	c.pressedAt, c.waited, c.rewindAt = 0, 0, 0
	c.steps++
	own, aside := stopsOf(s, prefs.ScanGroups.Get(c.Prefs))
	all := slices.Concat(own, aside)
	if len(all) == 0 {
		return
	}
	next := c.nextIn(all, s)
	if next == len(own) && len(own) > 0 && prefs.Switches.Get(c.Prefs) == prefs.OneSwitch {
		if c.steps <= max(len(own), leastStepsInGame) {
			next = 0
		} else {
			c.steps = -len(aside)
		}
	}
	if stop := all[next%len(all)]; stop.isGroup {
		c.offer(stop.ids)
	} else {
		c.moveTo(stop.ids[0])
	}
}

// nextIn is the index of the stop after the present one. It is len(stops) after the last.
func (c *Scanner) nextIn(stops []stop, s *ui.Screen) int {
	present := slices.IndexFunc(stops, func(stop stop) bool {
		if c.group != nil {
			return stop.isGroup && stop.ids[0] == c.group[0]
		}
		return !stop.isGroup && stop.ids[0] == s.Focus
	})
	if present >= 0 {
		return present + 1
	}
	// The focus is on something that cannot be pressed, such as a card that has been found.
	focused := slices.IndexFunc(s.Nodes, func(n ui.Node) bool { return n.ID == s.Focus })
	return max(0, slices.IndexFunc(stops, func(stop stop) bool { return stop.place > focused && !stop.isAside }))
}

// moveTo does not use Tab's event, since that would select a field's text, and the next key would replace it.
func (c *Scanner) moveTo(id string) {
	c.offer(nil)
	c.pending = append(c.pending, input.Event{Kind: input.Focus, ID: id, Gamepad: true})
}

func (c *Scanner) offer(group []string) {
	c.changed = c.changed || !slices.Equal(group, c.group)
	c.group = group
}

// Tick implements ui.Service.
func (c *Scanner) Tick(now tick.Moment, s *ui.Screen) (status ui.Status) {
	isNewTick := now != c.now
	c.now = now
	mode := prefs.Switches.Get(c.Prefs)
	if mode == prefs.NoSwitches || s.Scene == ui.AttractScene {
		c.offer(nil)
	} else {
		c.follow(s)
		if mode == prefs.OneSwitch && isNewTick {
			c.count(s)
		}
		if mode == prefs.OneSwitch || c.rewindAt != 0 || c.carer.pause > 0 {
			status.Due = now + 1
		}
		if isNewTick {
			c.carer.tick()
		}
	}
	status.Events, status.Group, status.Changed = c.pending, c.group, c.changed
	c.pending, c.changed = nil, false
	return status
}

// follow starts the wait afresh when the focus has moved. After a press on one of many keys, and on a screen that
// begins with them, it offers their first group.
func (c *Scanner) follow(s *ui.Screen) {
	screen := s.Scene + "/" + s.Dialog
	isNewScreen := screen != c.screen
	if isNewScreen || s.Focus != c.focus || s.Locked {
		c.screen, c.focus, c.waited = screen, s.Focus, 0
		c.offer(nil)
	}
	isAfterPress := c.rewindAt != 0 && c.now >= c.rewindAt && !s.Locked
	if !isNewScreen && !isAfterPress {
		return
	}
	c.steps, c.rewindAt = 0, 0
	if !prefs.ScanGroups.Get(c.Prefs) {
		return
	}
	if group := firstGroupAround(s); group != nil && !c.carer.isBusy(s) && (!isNewScreen || group[0] == s.Focus) {
		c.offer(group)
	}
}

// count takes one switch's step when its time has come.
func (c *Scanner) count(s *ui.Screen) {
	if s.Locked || c.carer.isBusy(s) {
		return
	}
	c.waited++
	if c.waited >= tick.In(prefs.ScanSeconds.Get(c.Prefs)) {
		c.step(s)
	}
}
