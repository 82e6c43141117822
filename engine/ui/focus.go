package ui

import (
	"math"
	"slices"

	"parlour/engine/input"
)

// takesFocus is true of disabled buttons too, so that the focus stays put when
// a key is used up, and arrows cross a board in straight lines.
func (n *Node) takesFocus() bool {
	return n != nil && !n.Behind && (n.Press != nil || n.Focusable)
}

// SettleFocus gives the focus to the first of these that can take it: the wanted node, the screen's starting node,
// or any node. It paints the focus ring if shown is true.
func (s *Screen) SettleFocus(wanted string, shown bool) {
	if s.Node(wanted).takesFocus() {
		s.Focus = wanted
	} else if !s.Node(s.Focus).takesFocus() {
		s.Focus = s.inOrder(1)
	}
	if slices.ContainsFunc(s.Group, func(id string) bool { return !s.Node(id).takesFocus() }) {
		s.Group = nil
	}
	if len(s.Group) > 0 {
		first, last := s.Node(s.Group[0]), s.Node(s.Group[len(s.Group)-1])
		row := first.Box
		row.X = min(first.Box.X, last.Box.X)
		row.W = max(first.Box.Right(), last.Box.Right()) - row.X
		s.paintRing(row, first.Radius)
		return
	}
	node := s.Node(s.Focus)
	if node != nil && node.box != nil {
		node.box.paintFocus(s)
		return
	}
	if node == nil || !shown {
		return
	}
	// A node that cannot be pressed gets a fainter ring.
	if node.Press == nil {
		s.Outline(node.Box, node.Radius, 2, SoftInk.Mix(Table, 0.3))
		return
	}
	s.paintRing(node.Box, node.Radius)
}

// shownFocus is the node that Enter would press. There is none while a group has the ring.
func (s *Screen) shownFocus() string {
	if len(s.Group) > 0 {
		return ""
	}
	return s.Focus
}

// paintRing paints two rings, so that one stands out against any colour.
func (s *Screen) paintRing(around Rect, radius float64) {
	box := s.ringAround(around, 4)
	if box.X < 0 || box.Y < 0 {
		box = around
	}
	if s.Theme.background(Table).luminance() < 0.2 {
		if box != around {
			box = s.ringAround(around, 6)
		}
		s.Outline(box, radius+6, 7, black)
		s.Outline(box, radius+6, 5, 0x4DE1FFFF)
		return
	}
	width, inner := 3.0, White
	if s.UsesSwitches {
		width, inner = 5, Yellow
	}
	s.Outline(box, radius+4, 2*width-1, inner)
	s.Outline(box, radius+4, width, Ink)
	if around.Y == 0 { // On the dark bar only the inner ring would show.
		s.Outline(box, radius+4, width, Yellow)
	}
}

// neighbour is the node that a key takes the focus to.
func (s *Screen) neighbour(key input.Kind) string {
	from := s.Node(s.Focus)
	if from != nil && key != input.Next && key != input.Previous {
		if id := s.nearest(from.Box, key); id != "" {
			return id
		}
	}
	on, back := input.East, input.West
	if s.Mirrored {
		on, back = back, on
	}
	switch key {
	case input.Next, on:
		return s.inOrder(1)
	case input.Previous, back:
		return s.inOrder(-1)
	default:
		return s.Focus
	}
}

// inOrder is the next or previous enabled node in reading order.
func (s *Screen) inOrder(step int) string {
	at := slices.IndexFunc(s.Nodes, func(n Node) bool { return n.ID == s.Focus })
	for range s.Nodes {
		at = (at + step + len(s.Nodes)) % len(s.Nodes)
		if node := &s.Nodes[at]; node.takesFocus() && !node.Disabled {
			return node.ID
		}
	}
	return s.Focus
}

// nearest is the closest node in a direction. Sideways it stays in its row.
func (s *Screen) nearest(from Rect, direction input.Kind) string {
	found, least := "", math.Inf(1)
	from = facing(from, direction)
	for i := range s.Nodes {
		node := &s.Nodes[i]
		to := facing(node.Box, direction)
		ahead := to.X - from.Right()
		aside := max(0, to.Y-from.Bottom()+1, from.Y-to.Bottom()+1)
		if !node.takesFocus() || ahead < -1 || aside > 0 && (direction == input.East || direction == input.West) {
			continue
		}
		if cost := ahead + aside/2 + math.Abs(to.Middle().Y-from.Middle().Y)/16; cost < least {
			found, least = node.ID, cost
		}
	}
	return found
}

// facing transforms a box so that direction becomes east, which lets nearest treat all directions alike.
func facing(r Rect, direction input.Kind) Rect {
	if direction == input.North || direction == input.South {
		r = Rect{r.Y, r.X, r.H, r.W}
	}
	if direction == input.North || direction == input.West {
		r.X = -r.Right()
	}
	return r
}
