package ui

import (
	"math"
	"slices"
)

// Toast paints a short notice that takes no input. It goes where it covers nothing, as near the bottom as it can, so
// that nothing has to move under a finger. On a full screen it takes the place of the bar's title, and if it is too
// long for that, it goes where it covers least.
func (s *Screen) Toast(text string) {
	const sidePadding, padding, widest = 14, 6, 640
	matters := s.whatMatters()
	style := TextStyle{Size: 16, Color: White, Align: Centre}
	enlarged := style
	enlarged.Size *= min(1.5, s.Grown(1))
	place := func(width float64) (Rect, bool) {
		return s.freestPlace(width+2*sidePadding, enlarged.Height(text, width)+2*padding, matters)
	}
	width := min(enlarged.Width(text)+1, s.Area.W-4*sidePadding, widest)
	best, isFree := place(width)
	if !isFree && width > 300 { // A narrower toast has more lines, and may fit beside something.
		if narrower, fits := place(width * 0.6); fits {
			best, isFree = narrower, true
		}
	}
	if !isFree && s.fitsInBar(text) {
		s.toastInBar(text)
		return
	}
	s.Fill(best.Inset(-1.5), 17, White.Fixed())
	s.Fill(best, 16, Ink)
	s.DrawText(best.Pad(sidePadding, padding/2), text, style)
}

// barToastType is small enough for two lines in a phone's bar.
var barToastType = TextStyle{Size: 14, Bold: true, Align: Centre}

// barToastPadding is the room on each side of a toast's text in the bar.
const barToastPadding = 8

// fitsInBar reports whether there is a bar that no dialog has dimmed, with room for a text between its buttons.
func (s *Screen) fitsInBar(text string) bool {
	isDimmed := len(s.topShapes()) < len(s.Shapes)
	room := s.titleRoom.Pad(barToastPadding, 2)
	enlarged := barToastType
	enlarged.Size *= min(1.5, s.Grown(1))
	return !isDimmed && room.W >= 2*MinTouchSize && enlarged.Height(text, room.W) <= room.H
}

func (s *Screen) toastInBar(text string) {
	s.Fill(s.titleRoom.Inset(2), 12, Yellow)
	s.DrawText(s.titleRoom.Pad(barToastPadding, 2), text, barToastType)
}

// obstacle is something that a toast should leave uncovered.
type obstacle struct {
	box    Rect
	weight float64
}

// whatMatters lists the texts, pictures and controls of the top layer. Titles and what is read matter most.
func (s *Screen) whatMatters() (matters []obstacle) {
	const faceWeight, contentWeight, readingWeight = 1, 20, 100
	for _, node := range s.Nodes {
		switch {
		case node.Role == RoleHeading || node.Role == RoleField && !node.Behind:
			matters = append(matters, obstacle{node.Box, readingWeight})
		case node.Behind:
		case node.Role == RoleText:
			matters = append(matters, obstacle{node.Box, contentWeight / 4})
		default:
			matters = append(matters, obstacle{node.Box, faceWeight})
		}
	}
	for _, shape := range s.topShapes() {
		if shape.Text != "" || shape.Picture != nil || shape.Drawing != nil {
			matters = append(matters, obstacle{shape.Box, contentWeight})
		}
	}
	return matters
}

// topShapes returns the shapes that no dialog has dimmed.
func (s *Screen) topShapes() []Shape {
	for i, shape := range slices.Backward(s.Shapes) {
		if shape.Color == Overlay {
			return s.Shapes[i+1:]
		}
	}
	return s.Shapes
}

// freestPlace returns the box of a size that covers least, and whether it covers nothing.
func (s *Screen) freestPlace(width, height float64, matters []obstacle) (best Rect, isFree bool) {
	const margin, step, sideCost = 4, 4, 200
	area := s.Area.Inset(margin)
	middle := area.Centre(width, height)
	best = middle
	least := math.Inf(1)
	for _, x := range []float64{middle.X, area.X, area.Right() - middle.W} {
		for y := area.Bottom() - middle.H; y >= area.Y; y -= step {
			box := Rect{x, y, middle.W, middle.H}
			cost := area.Bottom() - box.Bottom()
			if x != middle.X {
				cost += sideCost
			}
			covered := 0.0
			for _, each := range matters {
				covered += each.weight * box.Inset(-margin).Overlap(each.box)
			}
			if cost+covered < least {
				best, least, isFree = box, cost+covered, covered == 0
			}
		}
	}
	return best, isFree
}
