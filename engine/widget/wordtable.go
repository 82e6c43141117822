package widget

import (
	"strconv"

	"parlour/engine/records/results"
	"parlour/engine/ui"
)

const cellGap = 3

// WordTable shows results with a column for each pupil and a row for each word, the hardest first.
type WordTable struct {
	pupils                []results.PupilResult
	rows                  []results.WordRow
	total                 int
	firstWord, firstPupil int
}

// Fill gives the table its results, and keeps its place.
func (t *WordTable) Fill(set results.SetResults) {
	t.pupils = set.Pupils
	t.rows = set.Rows()
	t.total = set.Total(t.rows)
}

// Total is how many words there are to know.
func (t *WordTable) Total() int { return t.total }

// TurnTo shows the page that has a column.
func (t *WordTable) TurnTo(column int) { t.firstPupil = max(0, column) }

// Describe adds the table. A press on a pupil's name calls open.
func (t *WordTable) Describe(s *ui.Screen, area ui.Rect, open func(results.PupilResult)) {
	if len(t.rows) == 0 {
		s.Label("no-results", area, s.Translate("results.none"), s.Prose())
		return
	}
	if legend := SmallType(s); !s.Short() {
		legend.Align = ui.Centre
		text := s.Translate("results.legend")
		s.Label("legend", area.CutBottom(legend.Height(text, area.W), s.Spacing(4, 10)), text, legend)
	}
	wordWidth := min(area.W*0.3, 220)
	headHeight := s.Spacing(ui.MinTouchSize+2, 52)
	rowHeight := s.Spacing(30, 34)
	columns := min(len(t.pupils), ui.CountThatFits(area.W-wordWidth-cellGap, t.columnWidth(s), cellGap))
	lines := ui.CountThatFits(area.H-headHeight-cellGap, rowHeight, cellGap)
	var foot ui.Rect
	if columns < len(t.pupils) || lines < len(t.rows) {
		foot = area.CutBottom(ui.MinTouchSize, 6)
		lines = ui.CountThatFits(area.H-headHeight-cellGap, rowHeight, cellGap)
	}
	words := ui.SpanOf(&t.firstWord, lines, len(t.rows))
	pupils := ui.SpanOf(&t.firstPupil, columns, len(t.pupils))
	area = area.Centre(wordWidth+cellGap+ui.TotalLength(150, columns, cellGap), area.H)

	head := area.CutTop(headHeight, cellGap)
	s.DrawText(head.CutLeft(wordWidth, cellGap).Pad(8, 0), s.Translate("results.hardest-first"), SmallType(s))
	for i, box := range head.Grid(1, columns, cellGap)[:pupils.End-pupils.Start] {
		t.describePupil(s, box, pupils.Start+i, open)
	}
	for row := words.Start; row < words.End; row++ {
		line := area.CutTop(rowHeight, cellGap)
		t.describeWord(s, line.CutLeft(wordWidth, cellGap), row)
		for i, box := range line.Grid(1, columns, cellGap)[:pupils.End-pupils.Start] {
			t.describeCell(s, box, row, pupils.Start+i)
		}
	}
	halves := foot.Centre(640, foot.H).Grid(1, 2, s.Spacing(8, 40))
	s.SpanButtons(halves[0], words, "words", "results.word-page", ui.IconUp, ui.IconDown)
	s.SpanButtons(halves[1], pupils, "pupils", "results.pupil-page", ui.IconLeft, ui.IconRight)
	s.Page = words.Turn
}

func nameType(s *ui.Screen) ui.TextStyle {
	return ui.TextStyle{Size: s.Spacing(14, 17), Bold: true, Align: ui.Centre}
}

// columnWidth returns the smallest column width in which the longest name can still be read.
func (t *WordTable) columnWidth(s *ui.Screen) float64 {
	width := s.Spacing(56, 68)
	for _, pupil := range t.pupils {
		width = max(width, 0.75*nameType(s).Width(pupil.Name)+8)
	}
	return min(width, s.Spacing(110, 140))
}

func (t *WordTable) describePupil(s *ui.Screen, box ui.Rect, column int, open func(results.PupilResult)) {
	pupil := t.pupils[column]
	face := s.Tile(box, 10, ui.Plain, s.Add(ui.Node{
		ID:     "pupil-" + strconv.Itoa(column+1),
		Label:  s.Translate("results.summary", pupil.Name, pupil.Known(), t.total),
		Value:  pupil.Name,
		Box:    box,
		Radius: 10,
		Press:  func() { open(pupil) },
	})).Pad(3, 3)
	note := SmallType(s)
	note.Size, note.Align = s.Spacing(12, 14), ui.Centre
	s.DrawTruncated(face.CutBottom(face.H*0.45, 0), strconv.Itoa(pupil.Known())+"/"+strconv.Itoa(t.total), note)
	s.DrawTruncated(face, pupil.Name, nameType(s))
}

func (t *WordTable) describeWord(s *ui.Screen, box ui.Rect, index int) {
	row := t.rows[index]
	s.Add(ui.Node{
		ID:    "word-" + strconv.Itoa(index+1),
		Label: s.Translate("results.missed-by", row.Word, row.MissedBy, len(t.pupils)),
		Value: row.Word,
		Box:   box,
	})
	s.Fill(box, 7, ui.Paper)
	s.DrawTruncated(box.Pad(8, 0), row.Word, ui.TextStyle{Size: s.Spacing(15, 18), Bold: true})
}

// describeCell shows the misses as a number, and a known word by a tick, so that colour is never the only signal.
func (t *WordTable) describeCell(s *ui.Screen, box ui.Rect, row, column int) {
	cell := t.rows[row].Cells[column]
	node := ui.Node{
		ID: "cell-" + strconv.Itoa(row+1) + "-" + strconv.Itoa(column+1), Box: box,
		Label: t.pupils[column].Sentence(t.rows[row].Word, cell).In(s.Language),
	}
	if cell == nil {
		s.Add(node)
		s.Fill(box, 7, ui.Recess)
		return
	}
	node.Value = strconv.Itoa(cell.Wrong)
	s.Add(node)
	number, middle := ui.TextStyle{Size: s.Spacing(16, 19), Bold: true, Align: ui.Centre}, box
	switch {
	case cell.Wrong > 0:
		s.Fill(box, 7, ui.Paper.Mix(ui.Red, 0.08+0.1*float64(min(cell.Wrong, 4))))
		if cell.Known {
			middle = box.Centre(number.Width(node.Value)+22, box.H)
			s.Draw(middle.CutRight(15, 4), ui.IconTick, ui.DeepGreen)
		}
		s.DrawTruncated(middle, node.Value, number)
	case cell.Known:
		s.Fill(box, 7, ui.Paper.Mix(ui.Green, 0.18))
		s.Draw(box.Centre(16, 16), ui.IconTick, ui.Green)
	default:
		s.Fill(box, 7, ui.Paper)
		s.DrawText(box, node.Value, number)
	}
}

// SmallType is the style of a note beside or below what matters more.
func SmallType(s *ui.Screen) ui.TextStyle {
	return ui.TextStyle{Size: s.Spacing(13, 16), Color: ui.SoftInk, Direction: ui.ByInterface}
}
