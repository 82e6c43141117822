package switches

import (
	"slices"
	"strings"

	"parlour/engine/input"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

// pauseSeconds is how long the scan waits after someone has used a keyboard or a pointer.
const pauseSeconds = 5

// carer is whoever uses a keyboard or a pointer while the switches are on.
type carer struct {
	pause    int  // ticks that are left
	isTyping bool // they have typed in a field, or clicked on one
}

// takes reports whether an event is the carer's, and makes the scan wait if so.
func (c *carer) takes(e input.Event, s *ui.Screen) bool {
	switch {
	case e.Kind == input.Space || e.Kind == input.Confirm && !e.Gamepad:
		// These are a switch's keys too. They do not prolong the pause, so a switch always gets its turn again.
		isTyped := c.isTyping && isInField(s)
		c.isTyping = isTyped && c.pause > 0
		return isTyped
	case e.Gamepad && (e.Kind == input.Confirm || e.Kind == input.Back):
		return false
	case e.Kind == input.Focus || e.Kind == input.FullscreenLost: // A page sends these by itself.
		return false
	case e.Kind == input.OtherKey: // A desktop sends one with each Space.
		return false
	case e.Kind == input.Down:
		at := ui.Point{X: e.X / s.Viewport.Scale(), Y: e.Y / s.Viewport.Scale()}
		c.isTyping = slices.ContainsFunc(s.Nodes, func(n ui.Node) bool {
			return n.Role == ui.RoleField && !n.Behind && n.Box.Contains(at)
		})
	case !e.Pointer() && !e.Gamepad:
		c.isTyping = isInField(s)
	}
	c.pause = tick.In(pauseSeconds)
	return true
}

func (c *carer) tick() { c.pause = max(0, c.pause-1) }

// isBusy reports whether the scan has to wait. It never takes the focus from a field that is being typed in.
func (c *carer) isBusy(s *ui.Screen) bool { return c.pause > 0 || c.isTyping && isInField(s) }

func isInField(s *ui.Screen) bool {
	focused := s.Node(s.Focus)
	return focused != nil && focused.Role == ui.RoleField
}

// addsOnlyASpace reports whether an event is how a web page tells of Space while a field has the focus.
func addsOnlyASpace(e input.Event, s *ui.Screen) bool {
	field := s.Node(e.ID)
	if e.Kind != input.SetText || field == nil || len(e.Text) <= len(field.Value) {
		return false
	}
	return strings.ReplaceAll(e.Text, " ", "") == strings.ReplaceAll(field.Value, " ", "")
}
