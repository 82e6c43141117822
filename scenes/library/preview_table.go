package library

import (
	"slices"
	"strconv"
	"strings"

	"parlour/engine/formats/words"
	"parlour/engine/ui"
)

// table shows a list's first rows, with each column's language above them.
func (p *preview) table(s *ui.Screen) ui.Block {
	entries := p.list().Entries
	return func(_, room float64) (float64, func(ui.Rect)) {
		padding, gap, height := s.Spacing(6, 12), s.Spacing(4, 8), s.Spacing(32, 48)
		around := ui.MinTouchSize + padding
		rows := max(1, min(entries.Len(), previewCount, ui.CountThatFits(room-around, height, gap)))
		height = max(s.Spacing(0, 32), min(height, room-around)) // On a phone, no other block can give way.
		return around + ui.TotalLength(height, rows, gap), func(tray ui.Rect) {
			s.Fill(tray, s.Spacing(14, 20), ui.Table)
			tray = tray.Pad(padding, 0)
			head := tray.CutTop(ui.MinTouchSize, 0)
			tray.CutBottom(padding, 0)
			columns := p.columnsShown(s, &head)
			for _, tile := range tray.Grid(rows, 1, gap) {
				s.Tile(tile, s.Spacing(10, 14), ui.Plain, ui.Resting)
			}
			for i, box := range head.Grid(1, len(columns), 0) {
				p.column(s, columns[i], box, ui.Rect{X: box.X, Y: tray.Y, W: box.W, H: tray.H}, rows)
			}
		}
	}
}

// columnsShown is the word's column, and as many of the others as fit. It adds
// a button that pages through the rest to the head of the table.
func (p *preview) columnsShown(s *ui.Screen, head *ui.Rect) []int {
	list := p.list()
	var others []int
	for side := 1; side < len(list.Entries.Columns); side++ {
		if side > 1 || list.HintColumn > 0 {
			others = append(others, side)
		}
	}
	fit := max(1, ui.CountThatFits(head.W, 140, 0)-1)
	if len(others) > fit {
		s.Button(head.CutRight(ui.MinTouchSize, 0), ui.Button{
			ID: "more-columns", Label: s.Translate("preview.more-columns"), Icon: ui.IconRight, IconOnly: true,
			Style: ui.TileStyle{Face: ui.Table, Side: ui.Table, Text: ui.Ink}, Press: func() { p.columnPage++ },
		})
		first := fit * (p.columnPage % ui.LineCount(len(others), fit))
		others = others[first:min(first+fit, len(others))]
	}
	return append([]int{0}, others...)
}

func (p *preview) column(s *ui.Screen, side int, head, body ui.Rect, rows int) {
	entries, number := p.list().Entries, strconv.Itoa(side+1)
	p.languageMenu(s, head, "language-"+number, entries.Columns[side].Language,
		func() []string { return entries.Sample(side) }, func(code string) { p.setLanguage(side, code) })
	id := "first-texts-" + number
	if side == 0 {
		id = "first-words"
	}
	s.Add(ui.Node{ID: id, Label: firstTexts(entries, side), Box: body})
	style := ui.TextStyle{Size: s.Spacing(16, 21), Bold: side == 0}
	for i, cell := range body.Grid(rows, 1, s.Spacing(4, 8)) {
		s.DrawTruncated(
			cell.Pad(s.Spacing(8, 14), 1).Shift(0, -1),
			truncate(entries.Row(i)[side], 2*words.MaxLength),
			style,
		)
	}
}

// firstTexts returns a column's first few texts, for speech and screen readers.
func firstTexts(entries words.Entries, side int) string {
	var texts []string
	for i := range min(entries.Len(), previewCount) {
		texts = append(texts, truncate(entries.Row(i)[side], words.MaxLength))
	}
	texts = slices.DeleteFunc(texts, func(text string) bool { return text == "" })
	if len(texts) == 0 {
		return "–"
	}
	if entries.Len() > previewCount {
		return strings.Join(texts, ", ") + " …"
	}
	return strings.Join(texts, ", ")
}

// truncate shortens a text to length characters, and adds an ellipsis if it cut anything.
func truncate(text string, length int) string {
	for at := range text {
		length--
		if length < 0 {
			return text[:at] + "…"
		}
	}
	return text
}
