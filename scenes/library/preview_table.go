package library

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"parlour/engine/formats/words"
	"parlour/engine/ui"
)

// useKeys are the texts that name what becomes of a column.
var useKeys = map[words.Use]string{
	words.AsWord:  "preview.word",
	words.AsHint:  "preview.use-meaning",
	words.AsExtra: "preview.use-extra",
	words.Joined:  "preview.use-join",
	words.LeftOut: "preview.use-nothing",
}

// table shows the first rows of every column of the file, under a button that says what becomes of the column.
func (p *preview) table(s *ui.Screen, box ui.Rect) {
	list := p.list()
	style := ui.TextStyle{Size: s.Spacing(15, 21), Color: ui.SoftInk, Direction: ui.ByInterface}
	id, text := "tip", s.Translate("preview.tip")
	if p.isAsking(p.shownList) {
		id, text = "question", s.Translate("preview.ask")
		style.Bold, style.Color = true, ui.Ink
	}
	if id == "question" || len(list.Columns) > 1 && box.H > 4*ui.MinTouchSize {
		s.Label(id, box.CutTop(style.Height(text, box.W-8)+2, s.Spacing(4, 12)).Pad(4, 0), text, style)
	}
	columns := p.columnsShown(s, &box)
	for i, cell := range box.Grid(1, len(columns), s.Spacing(4, 8)) {
		p.column(s, columns[i], cell)
	}
}

// isAsking reports whether a list's columns are a guess that nobody has corrected.
func (p *preview) isAsking(index int) bool {
	return p.contents.found.Lists[index].IsGuessed && !p.corrected[index].isSplit && !p.corrected[index].isLeftOut
}

// columnsShown returns as many columns as fit, counted from 1. It adds a button that pages through the rest.
func (p *preview) columnsShown(s *ui.Screen, box *ui.Rect) []int {
	list := p.list()
	var columns []int
	for i, column := range list.Columns {
		if column.Sample != "" || list.UseOf(i+1) != words.LeftOut {
			columns = append(columns, i+1)
		}
	}
	width := s.Spacing(130, 170)
	if len(columns) <= ui.CountThatFits(box.W, width, 0) {
		return columns
	}
	side := box.CutRight(ui.MinTouchSize, 4)
	fit := max(1, ui.CountThatFits(box.W, width, 0))
	first := slices.Index(columns, p.firstColumn)
	if first < 0 {
		word := slices.Index(columns, list.WordColumn)
		first = max(0, min(word, max(word, slices.Index(columns, list.HintColumn))+1-fit))
	}
	first = min(first, len(columns)-fit)
	next := columns[(first+fit)%len(columns)]
	s.Button(side.CutTop(s.ButtonHeight(), 0), ui.Button{
		ID:       "more-columns",
		Label:    s.Translate("preview.more-columns"),
		Icon:     ui.IconRight,
		IconOnly: true,
		Style:    ui.OnPaper,
		Press:    func() { p.firstColumn = next },
	})
	return columns[first : first+fit]
}

func (p *preview) column(s *ui.Screen, column int, box ui.Rect) {
	list := p.list()
	p.columnTop(s, column, box.CutTop(s.ButtonHeight(), 0))
	menu := box.CutTop(ui.MinTouchSize, 0)
	if side := slices.Index(fileColumns(list), column); side >= 0 {
		if !p.corrected[p.shownList].isSplit {
			p.scene.languageMenu(s, menu, "language-"+strconv.Itoa(side+1), list.Entries.Columns[side].Language,
				func() []string { return list.Entries.Sample(side) }, func(code string) { p.setLanguage(side, code) })
		}
		id := "first-texts-" + strconv.Itoa(side+1)
		if side == 0 {
			id = "first-words"
		}
		s.Add(ui.Node{ID: id, Label: firstTexts(list.Entries, side), Box: box})
	}

	style := ui.TextStyle{Size: s.Spacing(15, 19), Align: ui.Centre}
	ground := ui.Paper.Mix(ui.Yellow, 0.3)
	switch use := list.UseOf(list.JoinedTo(column)); {
	case use == words.LeftOut || p.corrected[p.shownList].isLeftOut:
		ground, style.Color = ui.Paper, ui.SoftInk
	case use == words.AsExtra && !p.corrected[p.shownList].isSplit:
		ground = ui.Paper.Mix(ui.Table, 0.6)
	}
	gap := s.Spacing(3, 6)
	height := min(s.Grown(s.Spacing(28, 38)), box.H)
	rows := min(len(list.FirstRows), max(1, ui.CountThatFits(box.H, height, gap)))
	for _, row := range list.FirstRows[:rows] {
		cell := box.CutTop(height, gap)
		s.Fill(cell, s.Spacing(8, 10), ground)
		if column <= len(row) {
			s.DrawTruncated(cell.Pad(6, 0), row[column-1], style)
		}
	}
}

// columnTop adds the button that says what becomes of a column, and changes it.
func (p *preview) columnTop(s *ui.Screen, column int, box ui.Rect) {
	list, use := p.list(), p.list().UseOf(column)
	c := p.useChoice(s, column)
	top := ui.Button{
		ID:      "column-" + strconv.Itoa(column),
		Caption: truncate(cmp.Or(list.Columns[column-1].Title, s.Translate("preview.column", column)), int(box.W/12)),
		Label:   ui.LabelOf(c.options, c.current),
		Value:   c.current,
		Style:   ui.OnPaper,
		Press:   func() { p.pick(c) },
	}
	if use == words.AsWord || use == words.AsHint || c.current == ownList {
		top.Style = ui.Chosen
	}
	if use == words.LeftOut {
		top.Style = ui.TileStyle{Face: ui.Paper, Side: ui.Paper, Text: ui.SoftInk}
	}
	s.Button(box, top)
	if use == words.LeftOut {
		s.PaintSlot(box, ui.Resting)
	}
}

// ownList is the use of a column that is kept while each column is a list of its own.
const ownList = "list"

// useChoice offers the uses that a column can have.
func (p *preview) useChoice(s *ui.Screen, column int) choice {
	list, wanted := p.list().List, p.corrected[p.shownList]
	c := choice{id: "use", question: s.Translate("preview.pick-use"), current: string(list.UseOf(column))}
	uses := []words.Use{words.AsWord, words.AsHint, words.AsExtra, words.Joined, words.LeftOut}
	if wanted.isSplit {
		uses = []words.Use{words.LeftOut}
		c.options = []ui.Option{{ID: ownList, Label: s.Translate("preview.own-list")}}
		if list.UseOf(column) != words.LeftOut {
			c.current = ownList
		}
	}
	for _, use := range uses {
		if _, isPossible := wanted.WithUse(list, column, use); isPossible {
			c.options = append(c.options, ui.Option{ID: string(use), Label: s.Translate(useKeys[use])})
		}
	}
	c.correct = func(c *corrections, id string) {
		use := words.Use(id)
		if id == ownList {
			use = words.AsExtra
		}
		c.Options, _ = c.WithUse(list, column, use)
	}
	return c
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
