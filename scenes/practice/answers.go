package practice

import (
	"slices"
	"strconv"

	"parlour/engine/alphabet"
	"parlour/engine/cards"
	"parlour/engine/ui"
)

func (p *scene) describeAnswers(s *ui.Screen, box ui.Rect) {
	a := p.asking
	s.Locked = s.Locked || a.isPraised()
	switch {
	case a.isCorrected():
		p.describeSolution(s, box)
	case len(a.choices) > 0:
		p.describeChoices(s, box)
	default:
		p.describeField(s, box)
	}
}

func (p *scene) describeChoices(s *ui.Screen, box ui.Rect) {
	a, gap := p.asking, s.Spacing(6, 18)
	arePictures := a.Card.Asked == cards.PictureSide
	boxes := box.Grid(2, 2, gap)
	if arePictures && box.W > 2*box.H {
		boxes = box.Grid(1, 4, gap)
	} else if !arePictures && (s.Narrow() || s.Short()) && box.H >= ui.Span(ui.Finger, 4, gap) {
		boxes = box.Grid(4, 1, gap)
	}
	var texts []string
	for _, place := range a.choices {
		texts = append(texts, p.lesson.Cards[place].Text(a.Card.Asked))
	}
	margin := s.Spacing(26, 40)
	style := largest(s.Spacing(24, 32), boxes[0].Pad(margin, 4), texts...)
	for i, place := range a.choices {
		number, finish := strconv.Itoa(i+1), ui.Plain
		touch := s.Add(ui.Node{ID: "choice-" + number, Label: p.choiceLabel(s.Language, i), Value: texts[i], Language: p.lesson.Language(a.Card.Asked), Box: boxes[i], Radius: 14, Press: func() { p.choose(i) }})
		if a.isPraised() && place == a.place {
			finish = ui.Good
		}
		face := s.Tile(boxes[i], 14, finish, touch)
		if style.Color = finish.Text; arePictures {
			p.paintPicture(s, face.Pad(margin, 6), p.lesson.Cards[place], finish.Text)
		} else {
			s.DrawStart(face.Pad(margin, 1), texts[i], style)
		}
		if corner := face.CutLeft(margin, 0); finish == ui.Good {
			s.Draw(corner.Centre(18, 18), ui.IconTick, ui.White)
		} else {
			s.DrawText(corner, number, ui.Type{Size: 16, Bold: true, Color: ui.SoftInk, Align: ui.Centre})
		}
	}
	s.Focus, s.Typed = "choice-1", func(r rune) { p.choose(int(r - '1')) }
}

// paintPicture puts the name in the place of a picture that fails.
func (p *scene) paintPicture(s *ui.Screen, box ui.Rect, card cards.Card, color ui.Color) {
	if p.Pictures.Failure(card.Picture) != nil {
		s.DrawStart(box, card.Label(p.lesson.word), ui.Type{Size: 20, Color: color, Align: ui.Centre})
	} else {
		s.WholePicture(box, 8, p.Pictures.Get(card.Picture))
	}
}

func (p *scene) describeField(s *ui.Screen, box ui.Rect) {
	a := p.asking
	box = box.Centre(760, s.Spacing(56, 76))
	button := ui.Button{ID: "check", Label: s.Translate("practice.check"), Finish: ui.Primary, Press: p.check}
	if a.isPraised() {
		button.Finish, button.Icon, button.IconOnly = ui.Good, ui.IconTick, true
	} else if a.field.Value() == "" {
		button.Label, button.Finish = s.Translate("practice.show"), ui.Plain
	}
	beside := box.CutRight(s.Spacing(104, 180), s.Spacing(6, 14))
	s.TextBox(box, ui.TextBox{ID: "answer", Label: s.Translate("practice.answer"), Field: &a.field, Type: ui.Type{Size: s.Spacing(22, 32), Bold: true}, Main: true, Done: func() {
		if a.field.Value() != "" { // One Enter too many is no miss.
			p.check()
		}
	}})
	s.Button(beside, button)
	s.Focus = "answer"
}

// describeSolution sets the wrong answer against the right one.
func (p *scene) describeSolution(s *ui.Screen, box ui.Rect) {
	a, gap := p.asking, s.Spacing(6, 18)
	foot := box.CutBottom(s.ButtonHeight(), gap)
	next := foot.CutRight(s.Spacing(110, 220), gap)
	s.Label("remark", foot, s.Translate(a.remark()), ui.Type{Size: s.Spacing(15, 20), Color: ui.SoftInk})

	boxes := box.Grid(1, 2, gap)
	if a.Card.Asked != cards.PictureSide && (s.Narrow() || s.Short()) {
		boxes = box.Grid(2, 1, gap)
	}
	if a.given.Has(a.Card.Asked) {
		s.Add(ui.Node{ID: "given", Label: s.Translate("practice.given", a.given.Label(a.Card.Asked)), Value: a.given.Text(a.Card.Asked), Box: boxes[0]})
		p.paintAnswer(s, boxes[0], a.given, a.wrongRunes, ui.IconCross, ui.Red, ui.Red.Mix(ui.Paper, 0.7))
		box = boxes[1]
	}
	s.Add(ui.Node{ID: "solution", Label: s.Translate("practice.solution", a.card.Label(a.Card.Asked)), Value: a.solution(), Box: box})
	p.paintAnswer(s, box, a.card, a.missedRunes, ui.IconTick, ui.Green, ui.Yellow)
	s.Button(next, ui.Button{ID: "next", Label: s.Translate("practice.next"), Finish: ui.Primary, Press: p.ask})
	s.Focus = "next"
}

func (p *scene) paintAnswer(s *ui.Screen, box ui.Rect, card cards.Card, marked []bool, icon *ui.Drawing, color, marker ui.Color) {
	s.Fill(box, 14, ui.Paper)
	s.Outline(box, 14, 3, color)
	box = box.Pad(s.Spacing(10, 18), 6)
	s.Draw(box.CutLeft(s.Spacing(18, 28), 6), icon, color)
	if p.asking.Card.Asked == cards.PictureSide {
		p.paintPicture(s, box, card, ui.Ink)
		return
	}
	text := card.Text(p.asking.Card.Asked)
	style := largest(s.Spacing(32, 48), box, text)
	for slices.Contains(marked, true) && style.Size > 16 && style.Width(text) > box.W {
		style.Size -= 2
	}
	if style.Width(text) <= box.W {
		paintMarker(s, box.Centre(style.Width(text), style.Size*1.25), text, style, marked, marker)
	}
	s.DrawStart(box, text, style)
}

// paintMarker paints behind the marked runes of a line, and under them for those who do not see the colour.
func paintMarker(s *ui.Screen, line ui.Rect, text string, style ui.Type, marked []bool, color ui.Color) {
	runes := []rune(text)
	for from := 0; from < len(marked); from++ {
		if !marked[from] {
			continue
		}
		to := from
		for to < len(marked) && marked[to] {
			to++
		}
		start, end := style.Width(string(runes[:from])), style.Width(string(runes[:to]))
		if slices.ContainsFunc(runes, alphabet.IsRightToLeft) {
			start, end = line.W-end, line.W-start
		}
		box := ui.Rect{X: line.X + start, Y: line.Y, W: max(4, end-start), H: line.H}
		s.Fill(box, 4, color)
		s.Fill(box.CutBottom(3, 0), 1, ui.Ink)
		from = to
	}
}
