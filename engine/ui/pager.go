package ui

import "strconv"

// Pager shows a long list a page at a time. Pages need no dragging, so they
// work alike with a finger, a gamepad and a screen reader.
type Pager struct {
	// At is the index of an item on the page that is shown. Keeping an item,
	// not a page number, keeps the place when the window changes.
	At int
}

// Items is what a Pager shows.
type Items struct {
	ID            string // of the page's nodes: ID, ID-previous and ID-next
	Count         int
	Width, Height float64 // of one item; the width is the least
	Add           func(index int, box Rect)
}

// Paged is a block of items in as many columns as fit, with buttons to turn
// the page if they need more than one.
func (s *Screen) Paged(pager *Pager, items Items) Block {
	return func(width, room float64) (float64, func(Rect)) {
		gap := s.Spacing(6, 10)
		columns := min(CountThatFits(width, items.Width, gap), max(1, items.Count))
		rows, foot := LineCount(items.Count, columns), 0.0
		if rows > CountThatFits(room, items.Height, gap) {
			foot = MinTouchSize + gap
			rows = CountThatFits(room-foot, items.Height, gap)
		}
		height := TotalLength(items.Height, rows, gap)
		return height + foot, func(box Rect) {
			perPage := max(1, rows*columns)
			page := max(0, min(pager.At, items.Count-1)) / perPage
			for i, cell := range box.CutTop(height, gap).Grid(rows, columns, gap) {
				if index := page*perPage + i; index < items.Count {
					items.Add(index, cell)
				}
			}
			if foot > 0 {
				pages := LineCount(items.Count, perPage)
				s.Page = func(step int) { pager.At = perPage * max(0, min(page+step, pages-1)) }
				s.pageButtons(box.Centre(300, MinTouchSize), items.ID, page, pages)
			}
		}
	}
}

func (s *Screen) pageButtons(box Rect, id string, page, pages int) {
	turn := s.Page
	previous, next := box.CutLeft(64, 4), box.CutRight(64, 4)
	s.Button(previous, Button{
		ID: id + "-previous", Label: s.Translate("page.previous"), Icon: IconLeft, IconOnly: true,
		Disabled: page == 0, Press: func() { turn(-1) },
	})
	where := s.Translate("page.of", page+1, pages)
	s.Add(Node{ID: id, Label: where, Value: strconv.Itoa(page + 1), Box: box})
	s.DrawText(box, where, TextStyle{Size: 16, Color: SoftInk, Align: Centre})
	s.Button(next, Button{
		ID: id + "-next", Label: s.Translate("page.next"), Icon: IconRight, IconOnly: true,
		Disabled: page == pages-1, Press: func() { turn(1) },
	})
}

// Show adds a block at the top of box.
func Show(box Rect, block Block) {
	height, add := block(box.W, box.H)
	add(box.CutTop(height, 0))
}
