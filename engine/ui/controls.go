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
	// Pulled is how far it has moved to the right since it went down.
	Pulled float64
}

// NoPointer is the pointer when it is not over the window.
var NoPointer = Pointer{At: Point{-1, -1}}

// Controls turns events into presses and moves of the focus, for every screen
// and every device alike.
type Controls struct {
	Pointer         Pointer
	UsesKeys        bool // keys or a gamepad were used last, so the focus is shown
	NeedsScreenKeys bool // a gamepad was used last
	HasTyped        bool // a character has been typed, so there is a keyboard

	clicks clicks
	downX  float64 // where the pointer last went down
}

// Handle applies an event to a screen, and returns where the focus is then.
func (c *Controls) Handle(s *Screen, e input.Event) (focus string) {
	if e.Kind != input.Move && (e.Kind != input.Focus || e.Gamepad) {
		c.NeedsScreenKeys = e.Gamepad
		c.HasTyped = c.HasTyped || e.Kind == input.Char && !e.Gamepad
	}
	if e.Pointer() {
		return c.point(s, e)
	}
	if s.Locked {
		return s.Focus
	}
	if box := s.fieldFor(e); box != nil {
		return box.handle(s, e)
	}
	if step := s.pageStepOf(e); step != 0 {
		if !e.Repeat || !s.ToleratesTremor { // A slow hand holds a key for long, and means one step.
			s.Page(step)
		}
		return s.Focus
	}
	switch e.Kind {
	case input.Char:
		if s.Typed != nil {
			for _, r := range strings.ToValidUTF8(e.Text, "") {
				s.Typed(r)
			}
		}
	case input.Erase:
		call(s.Erase)
	case input.Paste:
		if s.Paste != nil && e.Text != "" {
			s.Paste(e.Text)
		}
	case input.Undo:
		call(s.Undo)
	case input.Redo:
		call(s.Redo)
	case input.Back:
		call(s.Back)
	case input.Leave:
		if s.Leave != nil {
			s.Leave()
		} else {
			call(s.Back)
		}
	case input.PageUp, input.PageDown:
		if s.Page != nil {
			s.Page(map[input.Kind]int{input.PageUp: -1, input.PageDown: 1}[e.Kind])
		}
	case input.Menu:
		c.UsesKeys = true
		s.Node("menu-game").press()
	case input.Focus:
		if s.Node(e.ID).takesFocus() {
			c.UsesKeys = c.UsesKeys || e.ID != s.Focus
			return e.ID
		}
	case input.Press:
		return s.click(s.Node(e.ID))
	case input.Confirm, input.Space:
		c.UsesKeys = true
		if box := s.field(s.Focus); box != nil && box.Done == nil {
			return s.moveFocus(input.Next)
		}
		if !e.Repeat {
			s.Node(s.Focus).press()
		}
	case input.North, input.South, input.West, input.East, input.Next, input.Previous:
		c.UsesKeys = true
		return s.moveFocus(e.Kind)
	}
	return s.Focus
}

func (c *Controls) point(s *Screen, e input.Event) (focus string) {
	scale := s.Viewport.Scale()
	c.Pointer.At = Point{e.X / scale, e.Y / scale}
	c.notePull(e)
	if e.Kind == input.Move {
		if held := s.Node(c.Pointer.Holding); held != nil && held.Drag != nil {
			held.Drag(c.Pointer.At)
		} else if c.clicks.count == 1 {
			s.field(c.Pointer.Holding).point(c.Pointer.At.X, true)
		}
		return s.Focus
	}
	held := c.Pointer.Holding
	c.Pointer.Holding = ""
	node := s.nodeAt(c.Pointer.At)
	switch {
	case s.Locked:
	case e.Kind == input.Up && s.swipeStep(held, c.Pointer.Pulled) != 0:
		s.Page(s.swipeStep(held, c.Pointer.Pulled))
	case e.Kind == input.Up:
		if s.Node(held).release(c.Pointer.At) {
			return s.Focus
		}
		if s.ToleratesTremor && s.Node(held) != nil && s.Node(held).box == nil {
			node = s.Node(held)
		}
		if node != nil && node.ID == held && !node.Instant && node.Press != nil {
			return s.click(node)
		}
	case node == nil:
		if s.Outside != nil {
			s.Outside(c.Pointer.At)
		}
	default:
		c.UsesKeys, c.Pointer.Holding = false, node.ID
		if node.box != nil {
			keys := &node.box.Field.keys
			// On a desktop, a touch cannot be told from a mouse click, so offer the on-screen keys.
			if !c.HasTyped && !s.HasSystemKeyboard {
				keys.requested = true
			}
			node.box.click(c.Pointer.At.X, c.clicks.add(e.At, c.Pointer.At), e.Extend)
			return node.ID
		}
		if node.Drag != nil {
			node.Drag(c.Pointer.At)
		} else if node.Instant {
			return s.click(node)
		}
	}
	return s.Focus
}

func (s *Screen) nodeAt(p Point) *Node {
	for i := range s.Nodes {
		if node := &s.Nodes[i]; !node.Disabled && (node.Press != nil || node.Drag != nil) && node.Box.Contains(p) {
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

// moveFocus returns the node that a key moves the focus to. When Tab reaches a field, its text is selected, as in
// a browser.
func (s *Screen) moveFocus(key input.Kind) (focus string) {
	focus = s.neighbour(key)
	if key == input.Next || key == input.Previous {
		s.field(focus).edit((*Field).selectAll)
	}
	return focus
}

func (n *Node) press() {
	if n != nil && !n.Disabled {
		call(n.Press)
	}
}

// release reports whether the node took the pointer's way for a stroke. A touch that was cancelled is none.
func (n *Node) release(at Point) bool {
	isCancelled := at.X < 0 && at.Y < 0
	if n == nil || n.Disabled || n.Release == nil || isCancelled {
		return false
	}
	return n.Release(at)
}

func call(f func()) {
	if f != nil {
		f()
	}
}
