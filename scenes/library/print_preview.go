package library

import (
	"parlour/engine/printed"
	"parlour/engine/ui"
)

// The preview's paper is the printed area with a margin, in millimetres.
const (
	paperMargin = 12
	paperWidth  = printed.SheetWidth + 2*paperMargin
	paperHeight = printed.SheetHeight + 2*paperMargin
)

var textAligns = map[printed.Align]ui.Align{printed.Left: ui.Left, printed.Centre: ui.Centre, printed.Right: ui.Right}

// describePreview shows the chosen kind's first page, from the marks that the page itself is made of. It is paper, so
// no theme, text size or direction of the interface changes it.
func (p *printer) describePreview(s *ui.Screen, box ui.Rect) {
	scale := min(box.W/paperWidth, box.H/paperHeight)
	paper := box.Centre(paperWidth*scale, paperHeight*scale)
	if p.chosen.unsuited != nil {
		s.PaintSlot(paper, ui.Resting)
		s.Draw(paper.Centre(paper.W/4, paper.W/4), ui.IconWarning, ui.SoftInk)
		return
	}
	label := s.Translate("printing.preview", kindName(s.Language, p.chosen.page.Kind))
	s.Add(ui.Node{ID: "first-page", Label: label, Box: paper})
	s.Fill(paper.Shift(0, 3), 4, ui.Edge)
	s.Fill(paper, 4, ui.White.Fixed())

	growth := s.TextGrowth
	s.TextGrowth = 1
	area := paper.Inset(paperMargin * scale)
	s.Unmirrored(paper, func() {
		for _, mark := range p.chosen.preview.Marks {
			at := mark.Box
			p.paintMark(
				s,
				ui.Rect{X: area.X + at.X*scale, Y: area.Y + at.Y*scale, W: at.W * scale, H: at.H * scale},
				mark,
				scale,
			)
		}
	})
	s.TextGrowth = growth
}

// paintMark paints a mark in its box. Loops are left out, since only the page with the answers has them.
func (p *printer) paintMark(s *ui.Screen, box ui.Rect, mark printed.Mark, scale float64) {
	ink, line := ui.Ink.Fixed(), ui.Ink.Mix(ui.White, 0.45).Fixed()
	switch mark.Shape {
	case printed.Text:
		style := ui.TextStyle{Size: mark.Size * scale, Bold: mark.IsBold, Color: ink, Align: textAligns[mark.Align]}
		s.DrawTruncated(box, mark.Text, style)
	case printed.Picture:
		s.WholePicture(box, 2*scale, p.library.Pictures.Get(mark.Card.Picture))
	case printed.Frame:
		s.Outline(box, 0, 1, line)
	case printed.Cut:
		s.Shapes = append(s.Shapes, ui.Shape{Box: box, Border: 1, Dashed: true, Color: line})
	case printed.Rule:
		s.Fill(box.CutBottom(1, 0), 0, line)
	case printed.Dot:
		s.Fill(box, box.W/2, ink)
	}
}
