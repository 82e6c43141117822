package ui

import "slices"

// Keys is the layout of an on-screen keyboard.
type Keys struct {
	RightToLeft bool

	count, rows        int
	width, height, gap float64 // of one key
}

// LayOutKeys finds the largest keys that fit a width and a preferred height. It exceeds that height, up to maxHeight,
// if the keys would otherwise be too small to touch.
func LayOutKeys(count int, width, preferredHeight, maxHeight, gap float64) Keys {
	const widest, highest = 84, 66
	lay := func(rows int, height float64) Keys {
		k := Keys{count: count, rows: rows, gap: gap}
		k.width = min(widest, PartLength(width, LineCount(count, rows), gap))
		k.height = min(highest, PartLength(height, rows, gap), k.width*1.15)
		return k
	}
	best := func(height float64, size func(Keys) float64) Keys {
		found := lay(1, height)
		for rows := 2; rows <= count; rows++ {
			if k := lay(rows, height); size(k) > size(found) {
				found = k
			}
		}
		return found
	}
	shorterSide := func(k Keys) float64 { return min(k.width, k.height) }
	balanced := func(k Keys) float64 { return min(k.width/1.2, k.height) }
	preferred := best(min(preferredHeight, maxHeight), balanced)
	if shorterSide(preferred) >= MinTouchSize {
		return preferred
	}
	rows := LineCount(count, CountThatFits(width, MinTouchSize, gap))
	if height := max(preferredHeight, TotalLength(MinTouchSize, rows, gap)); height <= maxHeight {
		return lay(rows, height)
	}
	return best(maxHeight, shorterSide)
}

// Height is the height of all the rows.
func (k Keys) Height() float64 { return TotalLength(k.height, k.rows, k.gap) }

// Boxes is every key's place, with each row centred in area.
func (k Keys) Boxes(area Rect) []Rect {
	var boxes []Rect
	for rowsLeft := k.rows; len(boxes) < k.count; rowsLeft-- {
		inRow := LineCount(k.count-len(boxes), rowsLeft)
		row := area.CutTop(k.height, k.gap).Centre(TotalLength(k.width, inRow, k.gap), k.height)
		cells := row.Grid(1, inRow, k.gap)
		if k.RightToLeft {
			slices.Reverse(cells)
		}
		boxes = append(boxes, cells...)
	}
	return boxes
}

// Key adds a key of an on-screen keyboard. It shows its icon, or else its label.
func (s *Screen) Key(box Rect, id, label string, icon *Drawing, press func()) {
	touch := s.Add(Node{ID: id, Label: label, Box: box, Radius: 10, Press: press, Instant: true, KeepsFocus: true})
	face := s.Tile(box, 10, s.defaultStyle(), touch)
	if icon != nil {
		s.Draw(face.Centre(25, 25), icon, Ink)
		return
	}
	s.DrawText(face, label, TextStyle{Size: 20, Bold: true, Align: Centre})
}
