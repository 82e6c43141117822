package ui

import (
	"cmp"
	"slices"
	"strconv"
)

// Block is a part of a dialog's body. Given a width, and the height that is
// left, it says how high it will be and how to add it. A block that adapts to
// the height goes last.
type Block func(width, room float64) (height float64, add func(Rect))

// Dialog is a sheet over the scene, as high as its content.
type Dialog struct {
	ID      string
	Title   string
	Width   float64 // if there is room; 520 by default
	Body    []Block
	Buttons []Button // the first is the default
	Focus   string   // the first button by default
	Back    func()
}

// ShowDialog adds a dialog.
func (s *Screen) ShowDialog(d Dialog) {
	s.Dialog, s.Back, s.Focus = d.ID, d.Back, d.Focus
	margin, padding, gap := s.Spacing(8, 24), s.Spacing(12, 28), s.Spacing(10, 18)
	width := cmp.Or(d.Width, 520)
	if s.Short() {
		margin, gap, width = 6, 6, max(width, 640)
	}
	window := s.Area.Inset(margin)
	width = min(width, window.W) - 2*padding

	title := TextStyle{Size: s.Spacing(22, 30), Bold: true, Align: Centre, Direction: ByInterface}
	titleHeight := title.Size * 1.4 * min(max(1, s.TextGrowth), s.Area.H/375)
	titleBlock := Fixed(titleHeight, func(box Rect) { s.Heading("dialog-title", box, d.Title, title) })
	blocks := slices.Concat([]Block{titleBlock}, d.Body)
	footHeight, addFoot := s.DialogButtons(d.Buttons, width)
	room := window.H - 2*padding - footHeight - gap
	savedGrowth := s.TextGrowth
	height, addBody := Stack(gap, blocks...)(width, room)
	// Enlarged text shrinks again until the whole body fits.
	for height > room && s.TextGrowth > 1 {
		s.TextGrowth = max(1, s.TextGrowth*0.85)
		height, addBody = Stack(gap, blocks...)(width, room)
	}
	s.TextGrowth = savedGrowth

	sheet := window.Centre(width+2*padding, height+gap+footHeight+2*padding)
	s.Fill(s.Area, 0, Overlay)
	s.Fill(sheet, 22, Paper)
	s.themeOutline(sheet, 22)
	inner := sheet.Inset(padding)
	addBody(inner.CutTop(height, gap))
	addFoot(inner)
	if s.Focus == "" && len(d.Buttons) > 0 {
		s.Focus = d.Buttons[0].ID
	}
}

// DialogButtons lays out a dialog's buttons in a row. Where that would be cramped, the
// default gets a row of its own.
func (s *Screen) DialogButtons(buttons []Button, width float64) (float64, func(Rect)) {
	if len(buttons) == 0 {
		return 0, func(Rect) {}
	}
	buttons[0].Style = cmp.Or(buttons[0].Style, Primary)
	height, gap := s.ButtonHeight(), s.Spacing(8, 12)
	if PartLength(width, len(buttons), gap) >= 130 {
		return height, func(box Rect) { s.Buttons(box, len(buttons), buttons...) }
	}
	return 2*height + gap, func(box Rect) {
		s.Button(box.CutTop(height, gap), buttons[0])
		s.Buttons(box, len(buttons)-1, buttons[1:]...)
	}
}

// Fixed is a block of a given height.
func Fixed(height float64, add func(Rect)) Block {
	return func(float64, float64) (float64, func(Rect)) { return height, add }
}

// Stack is blocks one above the other.
func Stack(gap float64, blocks ...Block) Block {
	return func(width, room float64) (float64, func(Rect)) {
		heights, adds := make([]float64, len(blocks)), make([]func(Rect), len(blocks))
		used := 0.0
		for i, block := range blocks {
			heights[i], adds[i] = block(width, room-used)
			used += heights[i] + gap
		}
		return used - gap, func(box Rect) {
			for i, add := range adds {
				add(box.CutTop(heights[i], gap))
			}
		}
	}
}

// Cells is a block of controls in a grid. A row holds as many as can each be leastWidth wide.
func (s *Screen) Cells(leastWidth float64, adds ...func(Rect)) Block {
	return func(width, _ float64) (float64, func(Rect)) {
		gap := s.Spacing(8, 12)
		rows := LineCount(len(adds), CountThatFits(width, leastWidth, gap))
		return TotalLength(s.ButtonHeight(), rows, gap), func(box Rect) {
			columns := LineCount(len(adds), rows)
			for row, line := range box.Grid(rows, 1, gap) {
				inRow := adds[min(row*columns, len(adds)):min((row+1)*columns, len(adds))]
				for i, cell := range line.Grid(1, len(inRow), gap) {
					inRow[i](cell)
				}
			}
		}
	}
}

// ButtonCells is Cells of nothing but buttons.
func (s *Screen) ButtonCells(leastWidth float64, buttons ...Button) Block {
	adds := make([]func(Rect), len(buttons))
	for i, button := range buttons {
		adds[i] = s.Cell(button)
	}
	return s.Cells(leastWidth, adds...)
}

// Cell is a button, for Cells.
func (s *Screen) Cell(b Button) func(Rect) { return func(box Rect) { s.Button(box, b) } }

// Prose returns the text style for the sentences in a dialog.
func (s *Screen) Prose() TextStyle {
	return TextStyle{Size: s.Spacing(16, 19), Align: Centre, Direction: ByInterface}
}

// Paragraph is a block of text.
func (s *Screen) Paragraph(id, text string, t TextStyle) Block {
	return func(width, room float64) (float64, func(Rect)) {
		grown := t
		grown.Size *= max(1, s.TextGrowth)
		height := max(t.Height(text, width), min(room*0.6, grown.Height(text, width)))
		return min(room, height), func(box Rect) { s.Label(id, box, text, t) }
	}
}

// ProgressBar is a block that shows how much of some work is done.
func (s *Screen) ProgressBar(percent int) Block {
	return Fixed(16, func(box Rect) {
		s.Add(Node{
			ID:        "progress",
			Label:     s.Translate("unit.percent", percent),
			Value:     strconv.Itoa(percent),
			Box:       box,
			Radius:    8,
			Focusable: true,
		})
		s.Fill(box, 8, Recess)
		box.W = max(box.H, box.W*float64(percent)/100)
		s.Fill(box, 8, Blue)
	})
}

// OnTable puts the table's colour behind a block, since its tiles would not show on a dialog's paper.
func (s *Screen) OnTable(block Block) Block {
	return func(width, room float64) (float64, func(Rect)) {
		height, add := block(width, room)
		return height, func(box Rect) {
			s.Fill(box.Inset(-s.Spacing(5, 11)), 18, Table)
			add(box)
		}
	}
}
