package ui

import (
	"strings"

	"parlour/engine/input"
)

// Touch is how the pointer touches a node.
type Touch int

// The touches, from lightest to heaviest.
const (
	Resting Touch = iota
	Hovered
	Held
)

// Pointer is where the mouse or finger is, and the node that it went down on.
type Pointer struct {
	At      Point
	Holding string
}

// Nowhere is the pointer when it is not over the window.
var Nowhere = Pointer{At: Point{-1, -1}}

// Controls turns events into presses and moves of the focus, for every screen
// and every device alike.
type Controls struct {
	Pointer Pointer
	Keyed   bool // keys or a gamepad were used last, so the focus is shown
}

// Handle applies an event to a screen, and returns where the focus is then.
func (c *Controls) Handle(s *Screen, e input.Event) (focus string) {
	if e.Pointer() {
		return c.point(s, e)
	}
	if s.Locked {
		return s.Focus
	}
	switch e.Kind {
	case input.Char:
		return s.typeText(e.Text)
	case input.Erase:
		call(s.Erase)
	case input.SetText:
		if s.SetText != nil {
			s.SetText(e.Text)
		}
	case input.Back:
		call(s.Back)
	case input.PageUp, input.PageDown:
		if s.Page != nil {
			s.Page(map[input.Kind]int{input.PageUp: -1, input.PageDown: 1}[e.Kind])
		}
	case input.Menu:
		c.Keyed = true
		s.Node("menu-game").press()
	case input.Focus:
		if s.Node(e.ID).takesFocus() {
			c.Keyed = c.Keyed || e.ID != s.Focus
			return e.ID
		}
	case input.Press:
		return s.click(s.Node(e.ID))
	case input.Confirm, input.Space:
		c.Keyed = true
		node := s.Node(s.Focus)
		if e.Kind == input.Space && node != nil && node.Role == RoleField {
			return s.typeText(" ")
		}
		node.press()
	case input.North, input.South, input.West, input.East, input.Next, input.Previous:
		c.Keyed = true
		return s.neighbour(e.Kind)
	}
	return s.Focus
}

func (c *Controls) point(s *Screen, e input.Event) (focus string) {
	scale := s.Viewport.Scale()
	c.Pointer.At = Point{e.X / scale, e.Y / scale}
	if e.Kind == input.Move {
		return s.Focus
	}
	held := c.Pointer.Holding
	c.Pointer.Holding = ""
	node := s.nodeAt(c.Pointer.At)
	switch {
	case s.Locked:
	case e.Kind == input.Up:
		if node != nil && node.ID == held && !node.Instant {
			return s.click(node)
		}
	case node == nil:
		if s.Outside != nil {
			s.Outside(c.Pointer.At)
		}
	default:
		c.Keyed, c.Pointer.Holding = false, node.ID
		if node.Instant {
			return s.click(node)
		}
	}
	return s.Focus
}

func (s *Screen) nodeAt(p Point) *Node {
	for i := range s.Nodes {
		if node := &s.Nodes[i]; !node.Disabled && node.Press != nil && node.Box.Contains(p) {
			return node
		}
	}
	return nil
}

func (s *Screen) click(node *Node) (focus string) {
	if node == nil || node.Disabled {
		return s.Focus
	}
	if node.Role != RoleField {
		node.press()
	}
	if node.KeepsFocus {
		return s.Focus
	}
	return node.ID
}

// typeText also brings the focus to the field, so that Enter then means done.
func (s *Screen) typeText(text string) (focus string) {
	if s.Typed != nil {
		for _, r := range strings.ToValidUTF8(text, "") {
			s.Typed(r)
		}
	}
	for _, node := range s.Nodes {
		if node.Role == RoleField {
			return node.ID
		}
	}
	return s.Focus
}

func (n *Node) press() {
	if n != nil && !n.Disabled {
		call(n.Press)
	}
}

func call(f func()) {
	if f != nil {
		f()
	}
}
