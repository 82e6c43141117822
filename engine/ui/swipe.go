package ui

import (
	"math"

	"parlour/engine/input"
)

// This file turns pages by a swipe and by the arrow keys, in the direction of reading.

// leastSwipe is how far a swipe goes, in layout units. It is twice that for unsteady hands.
const leastSwipe = 48

func (c *Controls) notePull(e input.Event) {
	if e.Kind == input.Down {
		c.downX = c.Pointer.At.X
	}
	c.Pointer.Pulled = c.Pointer.At.X - c.downX
	if e.X < 0 && e.Y < 0 { // The pointer has left, or the system has cancelled the touch.
		c.Pointer.Pulled = 0
	}
}

// Pull is how far a node that Swipes is being pulled sideways, so that it can be painted under the finger.
func (s *Screen) Pull(id string) float64 {
	if s.Pointer.Holding != id || s.ReducedMotion {
		return 0
	}
	return s.Pointer.Pulled * float64(s.readingDirection())
}

// swipeStep is the step that letting go of a node turns the page by, or 0.
func (s *Screen) swipeStep(id string, pulled float64) int {
	least := float64(leastSwipe)
	if s.ToleratesTremor {
		least *= 2
	}
	node := s.Node(id)
	if node == nil || !node.Swipes || s.Page == nil || math.Abs(pulled) < least {
		return 0
	}
	if pulled < 0 {
		return s.readingDirection()
	}
	return -s.readingDirection()
}

// pageStepOf is the step that an arrow key turns the page by, or 0.
func (s *Screen) pageStepOf(e input.Event) int {
	switch {
	case !s.ArrowsTurnPages || e.Gamepad:
		return 0
	case e.Kind == input.East:
		return s.readingDirection()
	case e.Kind == input.West:
		return -s.readingDirection()
	}
	return 0
}

// readingDirection is 1 on a screen that is read to the right, and otherwise -1.
func (s *Screen) readingDirection() int {
	if s.Mirrored {
		return -1
	}
	return 1
}
