package classes

// This file draws the table of pupils by homework.

import (
	"fmt"
	"strconv"

	"parlour/engine/records/classes"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

const (
	gridGap      = 3
	gridRadius   = 9
	widestColumn = 240
)

func nameColumnWidth(s *ui.Screen) float64 { return s.Spacing(116, 190) }

func headHeight(s *ui.Screen) float64 { return s.Spacing(ui.MinTouchSize+2, 52) }

// termPages returns the pupils and the homework that have room in an area.
func (c *Classes) termPages(s *ui.Screen, area ui.Rect) (pupils, homework ui.Span) {
	rows := ui.CountThatFits(area.H-headHeight(s)-gridGap, ui.MinTouchSize, gridGap)
	columnWidth := s.Spacing(76, 108) * min(1.5, s.Grown(1))
	columns := ui.CountThatFits(area.W-nameColumnWidth(s)-gridGap, columnWidth, gridGap)
	return ui.SpanOf(&c.term.firstPupil, rows, len(c.term.value.Rows)),
		ui.SpanFromEnd(&c.term.laterHomework, columns, len(c.term.value.Homework))
}

func (c *Classes) describeGrid(s *ui.Screen, area ui.Rect, pupils, homework ui.Span) {
	columns := homework.End - homework.Start
	area.W = min(area.W, nameColumnWidth(s)+gridGap+ui.TotalLength(widestColumn, columns, gridGap))
	head := area.CutTop(headHeight(s), gridGap)
	c.describeWaiting(s, head.CutLeft(nameColumnWidth(s), gridGap))
	for i, box := range head.Grid(1, columns, gridGap) {
		c.describeHead(s, box, homework.Start+i)
	}
	for row := pupils.Start; row < pupils.End; row++ {
		line := area.CutTop(ui.MinTouchSize, gridGap)
		c.describeName(s, line.CutLeft(nameColumnWidth(s), gridGap), row)
		for i, box := range line.Grid(1, columns, gridGap) {
			c.describeCell(s, box, row, homework.Start+i)
		}
	}
}

func (c *Classes) describeHead(s *ui.Screen, box ui.Rect, column int) {
	term := c.term.value
	homework, sent := term.Homework[column], term.Sent(column)
	face := s.Tile(box, gridRadius, ui.Plain, s.Add(ui.Node{
		ID:     "homework-" + strconv.Itoa(column+1),
		Label:  s.Language.Labelled(homework.Title, s.Translate("term.sent-count", sent, len(term.Rows))),
		Value:  homework.Title,
		Box:    box,
		Radius: gridRadius,
		Press:  func() { c.openWords(homework.ID, "") },
	})).Pad(4, 3)
	count := widget.SmallType(s)
	count.Align = ui.Centre
	s.DrawTruncated(face.CutBottom(face.H*0.46, 0), s.Translate("term.of", sent, len(term.Rows)), count)
	s.DrawTruncated(face, homework.Title, ui.TextStyle{Size: s.Spacing(14, 16), Bold: true, Align: ui.Centre})
}

func (c *Classes) describeName(s *ui.Screen, box ui.Rect, row int) {
	pupil := c.term.value.Rows[row].Pupil
	face := s.Tile(box, gridRadius, ui.Plain, s.Add(ui.Node{
		ID:     "name-" + strconv.Itoa(row+1),
		Label:  pupil.Name,
		Value:  pupil.Name,
		Box:    box,
		Radius: gridRadius,
		Press:  func() { c.openPupilTerm(pupil.ID) },
	}))
	s.DrawTruncated(face.Pad(s.Spacing(8, 12), 2), pupil.Name, ui.TextStyle{Size: s.Spacing(15, 17), Bold: true})
}

func (c *Classes) describeCell(s *ui.Screen, box ui.Rect, row, column int) {
	pupil, homework := c.term.value.Rows[row].Pupil, c.term.value.Homework[column]
	cell := c.term.value.Rows[row].Cells[column]
	s.Add(ui.Node{
		ID:     fmt.Sprintf("term-%d-%d", row+1, column+1),
		Label:  s.Language.Labelled(pupil.Name+" · "+homework.Title, cellSentence(s, cell)),
		Value:  score(cell),
		Box:    box,
		Radius: gridRadius,
		Press:  func() { c.openWords(homework.ID, pupil.ID) },

		SkippedBySwitches: true, // The column's heading leads to the same table.
	})
	paintCell(s, box, cell)
}

func cellSentence(s *ui.Screen, cell classes.Cell) string {
	if !cell.IsSent {
		return s.Translate("term.not-sent")
	}
	return s.Translate("term.knows", cell.Known, cell.Total)
}

// score is the words that are known out of all, or "" if nothing has been sent.
func score(cell classes.Cell) string {
	if !cell.IsSent {
		return ""
	}
	return fmt.Sprintf("%d/%d", cell.Known, cell.Total)
}

// paintCell tells the three states apart by a tick, a number and an empty place, and not only by colour.
func paintCell(s *ui.Screen, box ui.Rect, cell classes.Cell) {
	style := ui.TextStyle{Size: s.Spacing(15, 17), Align: ui.Centre, Direction: ui.LeftToRight}
	switch {
	case !cell.IsSent:
		s.PaintSlot(box, ui.Resting)
		style = widget.SmallType(s)
		style.Align = ui.Centre
		s.DrawTruncated(box.Inset(4), s.Translate("term.not-sent"), style)
	case cell.KnowsAll():
		s.Fill(box, gridRadius, ui.Paper.Mix(ui.Green, 0.2))
		middle := box.Pad(3, 0).Centre(s.Grown(style.Width(score(cell)))+20, box.H)
		s.Draw(middle.CutLeft(14, 4), ui.IconTick, ui.Green)
		s.DrawTruncated(middle, score(cell), style)
	default:
		s.Fill(box, gridRadius, ui.Paper.Mix(ui.Yellow, 0.3))
		s.DrawTruncated(box.Pad(3, 0), score(cell), style)
	}
}
