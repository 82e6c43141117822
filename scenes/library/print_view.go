package library

import (
	"math"

	"parlour/engine/locale"
	"parlour/engine/printed"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// describe shows the preview beside the choices, or among them in an upright window.
func (p *printer) describe(s *ui.Screen) {
	area := s.ShowSheet(ui.Sheet{
		ID:    "print",
		Title: s.Translate("print.title"),
		Back:  ui.Button{ID: "cancel", Label: s.Translate("button.cancel"), Press: p.library.shell.Stage.Close},
	})
	area = area.Pad(s.Spacing(8, 32), s.Spacing(8, 24)).Centre(1160, area.H)
	gap := s.Spacing(8, 16)
	isUpright := area.H > area.W

	var preview ui.Rect
	if !isUpright {
		preview = area.CutLeft(min(area.H*paperWidth/paperHeight, area.W*s.Spacing(0.33, 0.42)), s.Spacing(12, 32))
	}
	foot := area.CutBottom(s.Spacing(48, 72), gap)
	choices := s.BlockRow(s.Cells(s.Spacing(150, 190), p.choices(s)...), area.W)
	// Each kind gets the room of the one with the most choices, so that nothing moves when another is picked.
	fullest := s.BlockRow(s.Cells(s.Spacing(150, 190), make([]func(ui.Rect), mostChoices)...), area.W)
	room := area.CutBottom(fullest.MinHeight, gap)
	message := area.CutBottom(min(area.H/2, s.Grown(s.Spacing(64, 88))), gap)
	kinds := area
	if isUpright {
		kinds = area.CutTop(min(area.W/4.6, area.H/3), gap)
		preview = area
	}

	for i, cell := range kindCells(kinds, len(p.drafts), s.Spacing(4, 12)) {
		p.describeKind(s, cell, p.drafts[i])
	}
	p.describePreview(s, preview)
	style := s.Prose()
	style.Size = s.Spacing(16, 22)
	s.Label("message", message, p.message(s.Language), style)
	choices.Add(room.CutBottom(choices.MinHeight, 0))
	p.describeMakeButton(s, foot)
}

// kindCells places the tiles in a row, or in two centred rows if that makes them larger.
func kindCells(box ui.Rect, count int, gap float64) []ui.Rect {
	width, perRow := ui.PartLength(box.W, count, gap), ui.LineCount(count, 2)
	if ui.PartLength(box.H, 2, gap) < width {
		return box.Centre(box.W, 1.4*width).Grid(1, count, gap)
	}
	width = ui.PartLength(box.W, perRow, gap)
	rows, rest := box.Grid(2, 1, gap), count-perRow
	below := rows[1].Centre(ui.TotalLength(width, rest, gap), rows[1].H)
	return append(rows[0].Grid(1, perRow, gap), below.Grid(1, rest, gap)...)
}

func (p *printer) describeMakeButton(s *ui.Screen, box ui.Rect) {
	button := ui.Button{ID: "make-page", Label: s.Translate("print.make"), Icon: ui.IconPrinter, Press: p.makePage}
	if p.chosen.unsuited != nil {
		button.Disabled = true
		s.Button(box, button)
		s.Focus = kindID(p.chosen.page.Kind)
		return
	}
	s.MainButton(box, button)
	s.Focus = button.ID
}

// message says what the chosen kind is, or why it cannot be made.
func (p *printer) message(language locale.Language) string {
	kind := p.chosen.page.Kind
	switch {
	case p.chosen.unsuited != nil:
		return language.Explain(p.chosen.unsuited)
	case kind == printed.Bingo:
		return language.Translate(kindFaces[kind].aboutKey, language.Translate(bingoCaller+".title"))
	}
	return language.Translate(kindFaces[kind].aboutKey)
}

func kindID(kind printed.Kind) string { return "kind-" + string(kind) }

func kindName(language locale.Language, kind printed.Kind) string {
	return language.Translate(kindFaces[kind].nameKey)
}

// describeKind adds a kind's tile. One that does not suit the set is grey, and can be pressed to see why.
func (p *printer) describeKind(s *ui.Screen, box ui.Rect, d *draft) {
	kind, isChosen := d.page.Kind, d == p.chosen
	name := kindName(s.Language, kind)
	node := ui.Node{ID: kindID(kind), Label: name, Box: box, Press: func() {
		p.chosen = d
		p.library.shell.Voice.Announce(p.message(d.page.Language))
	}}
	badge := kindFaces[kind]
	if d.unsuited != nil {
		node.Label = s.Language.Labelled(name, s.Language.Explain(d.unsuited))
		badge.color = ui.Paper.Mix(ui.Ink, 0.35)
	}
	face := widget.ChoiceTile(s, node, isChosen).Pad(3, s.Spacing(3, 10))
	title := ui.TextStyle{Size: min(s.Spacing(14, 22), math.Floor(box.W/5.4)), Bold: true, Align: ui.Centre}
	s.DrawText(face.CutBottom(max(28, face.H*0.34), 0), name, title)
	icon := face.Square()
	s.Fill(icon, icon.W/2, badge.color)
	s.Draw(icon.Inset(icon.W/5), badge.icon, ui.White)
	widget.MarkChosen(s, box, isChosen && d.unsuited == nil)
}

// kindFace is how a kind of paper is presented.
type kindFace struct {
	nameKey, aboutKey string
	color             ui.Color
	icon              *ui.Drawing
}

var kindFaces = map[printed.Kind]kindFace{
	printed.Cards:  {"printing.cards", "print.explanation", ui.Blue, iconScissors},
	printed.Test:   {"printing.test", "printing.about-test", ui.Red, ui.IconPencil},
	printed.Match:  {"printing.match", "printing.about-match", ui.Green, iconJoinedDots},
	printed.Search: {"printing.search", "printing.about-search", ui.Wood, iconLetterInLens},
	printed.Bingo:  {"printing.bingo", "printing.about-bingo", ui.DeepBlue, iconBingoCard},
}

var (
	iconScissors = ui.Stroke(8,
		ui.Circle(26, 78, 14), ui.Circle(74, 78, 14), ui.Line(35, 66, 76, 6), ui.Line(65, 66, 24, 6),
	)
	iconJoinedDots = ui.Stroke(8,
		ui.Circle(14, 22, 8), ui.Circle(14, 78, 8), ui.Circle(86, 22, 8), ui.Circle(86, 78, 8),
		ui.Line(22, 28, 78, 72), ui.Line(22, 72, 78, 28),
	)
	iconLetterInLens = ui.Stroke(7,
		ui.Circle(42, 42, 32), ui.Line(66, 66, 92, 92), ui.Line(31, 54, 42, 26, 53, 54), ui.Line(35, 48, 49, 48),
	)
	iconBingoCard = ui.Stroke(6,
		ui.Line(8, 8, 92, 8, 92, 92, 8, 92, 8, 8),
		ui.Line(36, 8, 36, 92), ui.Line(64, 8, 64, 92), ui.Line(8, 36, 92, 36), ui.Line(8, 64, 92, 64),
		ui.Circle(22, 22, 3), ui.Circle(50, 50, 3), ui.Circle(78, 78, 3),
	)
)
