package practice

import (
	"slices"

	"parlour/engine/alphabet"
	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// answerLook tells the wrong answer from the right one.
type answerLook struct {
	icon          *ui.Drawing
	color, marker ui.Color
}

var (
	wrongLook = answerLook{icon: ui.IconCross, color: ui.Red, marker: ui.Red.Mix(ui.Paper, 0.7)}
	rightLook = answerLook{icon: ui.IconTick, color: ui.Green, marker: ui.Yellow}
)

// describeSolution sets the wrong answer against the right one.
func (r *round) describeSolution(s *ui.Screen, box ui.Rect, view game.View) {
	q, gap := r.question, s.Spacing(6, 18)
	foot := box.CutBottom(s.ButtonHeight(), gap)
	nextBox := foot.CutRight(s.Spacing(110, 220), gap)
	s.Label("remark", foot, s.Translate(q.remark()), ui.TextStyle{Size: s.Spacing(15, 20), Color: ui.SoftInk})

	if q.given.Has(q.asked) {
		halves := box.Grid(1, 2, gap)
		if q.asked != cards.PictureSide && (s.Narrow() || s.Short()) {
			halves = box.Grid(2, 1, gap)
		}
		label := s.Translate("practice.given", q.given.Label(q.asked))
		s.Add(ui.Node{ID: "given", Label: label, Value: q.given.Text(q.asked), Box: halves[0]})
		r.paintAnswer(s, halves[0], q.given, q.wrongRunes, wrongLook)
		box = halves[1]
	}
	label := s.Translate("practice.solution", q.card.Label(q.asked))
	s.Add(ui.Node{ID: "solution", Label: label, Value: q.solution(), Box: box})
	r.paintAnswer(s, box, q.card, q.missedRunes, rightLook)

	next := func() { view.Send(goOn{}) }
	button := ui.Button{ID: "next", Label: s.Translate("practice.next"), Style: ui.Primary, Press: next}
	if q.mode == listening { // A child who cannot read goes on by the arrow, or by the right picture.
		button.Icon, button.IconOnly = ui.IconRight, true
		s.Node("solution").Press = next
		s.Node("solution").Role = ui.RoleButton
	}
	s.Button(nextBox, button)
	s.Focus = "next"
}

func (r *round) paintAnswer(s *ui.Screen, box ui.Rect, card cards.Card, marked []bool, look answerLook) {
	s.Fill(box, 14, ui.Paper)
	s.Outline(box, 14, 3, look.color)
	box = box.Pad(s.Spacing(10, 18), 6)
	s.Draw(box.CutLeft(s.Spacing(18, 28), 6), look.icon, look.color)
	if r.question.asked == cards.PictureSide {
		r.paintPicture(s, box, card, ui.Ink)
		return
	}
	text := card.Text(r.question.asked)
	style := widget.LargestType(s.Spacing(32, 48), box, text)
	// Only a text on one line can be marked, so it shrinks before it wraps.
	for slices.Contains(marked, true) && style.Size > 16 && style.Width(text) > box.W {
		style.Size -= 2
	}
	if style.Width(text) <= box.W {
		paintMarker(s, box.Centre(style.Width(text), style.Size*1.25), text, style, marked, look.marker)
	}
	s.DrawTruncated(box, text, style)
}

// paintMarker paints behind the marked runes of a line, and under them for those who do not see the colour.
func paintMarker(s *ui.Screen, line ui.Rect, text string, style ui.TextStyle, marked []bool, color ui.Color) {
	runes := []rune(text)
	for from := 0; from < len(marked); from++ {
		if !marked[from] {
			continue
		}
		to := from
		for to < len(marked) && marked[to] {
			to++
		}
		start := style.Width(string(runes[:from]))
		end := style.Width(string(runes[:to]))
		if slices.ContainsFunc(runes, alphabet.IsRightToLeft) {
			start, end = line.W-end, line.W-start
		}
		box := ui.Rect{X: line.X + start, Y: line.Y, W: max(4, end-start), H: line.H}
		s.Fill(box, 4, color)
		s.Fill(box.CutBottom(3, 0), 1, ui.Ink)
		from = to
	}
}
