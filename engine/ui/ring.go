package ui

// ringAround returns the outer edge of a focus ring that stands out from a box by reach. Each side draws in as far as
// the box, where it would otherwise cut a label beside it.
func (s *Screen) ringAround(box Rect, reach float64) Rect {
	ring := box.Inset(-reach)
	left, top, right, bottom := ring.X, ring.Y, ring.Right(), ring.Bottom()
	for _, shape := range s.topShapes() {
		letters := shape.Box.Centre(shape.Box.W, shape.Size*1.2)
		if shape.Text == "" || letters.Overlap(ring) == 0 {
			continue
		}
		switch middle := letters.Middle(); {
		case middle.Y < box.Y:
			top = max(top, min(box.Y, letters.Bottom()))
		case middle.Y > box.Bottom():
			bottom = min(bottom, max(box.Bottom(), letters.Y))
		case middle.X < box.X:
			left = max(left, min(box.X, letters.Right()))
		case middle.X > box.Right():
			right = min(right, max(box.Right(), letters.X))
		}
	}
	return Rect{left, top, right - left, bottom - top}
}
