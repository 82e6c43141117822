package practice

import (
	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

func (r *round) describeAnswers(s *ui.Screen, box ui.Rect, view game.View) {
	q := r.question
	s.Locked = s.Locked || q.wasRight()
	switch {
	case q.wasWrong():
		r.describeSolution(s, box, view)
	case q.isTyped():
		q.describeField(s, box, view)
	default:
		r.describeChoices(s, box, view)
	}
}

func (q *question) choiceBoxes(s *ui.Screen, box ui.Rect) []ui.Rect {
	gap := s.Spacing(6, 18)
	arePictures := q.asked == cards.PictureSide
	switch {
	case arePictures && box.W > 2*box.H:
		return box.Grid(1, 4, gap)
	case !arePictures && (s.Narrow() || s.Short()) && box.H >= ui.TotalLength(ui.MinTouchSize, 4, gap):
		return box.Grid(4, 1, gap)
	}
	return box.Grid(2, 2, gap)
}

func (r *round) describeChoices(s *ui.Screen, box ui.Rect, view game.View) {
	q, set := r.question, r.lesson.set
	boxes := q.choiceBoxes(s, box)
	var texts []string
	for _, index := range q.choices {
		texts = append(texts, set.Cards[index].Text(q.asked))
	}
	margin := widget.AnswerMargin(s)
	style := widget.LargestType(s.Spacing(24, 32), boxes[0].Pad(margin, 4), texts...)

	for i, index := range q.choices {
		tile := widget.AnswerTile{Number: i + 1, Finish: ui.Plain}
		if q.wasRight() && index == q.index {
			tile.Finish, tile.Mark = ui.Good, ui.IconTick
		}
		face := tile.Add(s, ui.Node{
			Label:    r.choiceLabel(s.Language, i),
			Value:    texts[i],
			Language: set.Language(q.asked),
			Box:      boxes[i],
			Press:    func() { view.Send(choose{i}) },
		})
		style.Color = tile.Finish.Text
		if q.asked == cards.PictureSide {
			r.paintPicture(s, face.Pad(margin, 6), set.Cards[index], style.Color)
		} else {
			s.DrawTruncated(face.Pad(margin, 1), texts[i], style)
		}
	}
	s.Focus = "choice-1"
	s.Typed = func(digit rune) { view.Send(choose{int(digit - '1')}) }
}

// paintPicture puts the name in the place of a picture that fails.
func (r *round) paintPicture(s *ui.Screen, box ui.Rect, card cards.Card, color ui.Color) {
	pictures := r.table.Pictures()
	if pictures.Failure(card.Picture) != nil {
		s.DrawTruncated(box, card.Label(r.lesson.word), ui.TextStyle{Size: 20, Color: color, Align: ui.Centre})
		return
	}
	s.WholePicture(box, 8, pictures.Get(card.Picture))
}

func (q *question) describeField(s *ui.Screen, box ui.Rect, view game.View) {
	button := ui.Button{
		ID:    "check",
		Label: s.Translate("practice.check"),
		Style: ui.Primary,
		Press: func() { view.Send(check{}) },
	}
	switch {
	case q.wasRight():
		button.Style = ui.Good
		button.Icon = ui.IconTick
		button.IconOnly = true
	case q.field.Value() == "":
		button.Label = s.Translate("practice.show")
		button.Style = ui.Plain
	}
	gap := s.Spacing(6, 14)
	rowHeight := q.letterRowHeight(s)
	if box.H < rowHeight+ui.MinTouchSize { // Only the keys leave so little room, and they have the letters too.
		rowHeight = 0
	}
	box = box.Centre(760, s.Spacing(56, 76)+rowHeight)
	row := box.CutTop(rowHeight, 0)
	row.H -= gap
	buttonBox := box.CutRight(s.Spacing(104, 180), gap)
	var keysBox ui.Rect
	switch {
	case view.NeedsKeys(s, &ui.Field{}): // The keys are there unasked, and cannot be closed.
	case rowHeight > 0:
		keysBox = row.CutRight(s.Spacing(ui.MinTouchSize, 64), gap)
	default:
		keysBox = box.CutRight(s.Spacing(ui.MinTouchSize, box.H), gap)
	}
	s.TextBox(box, ui.TextBox{
		ID:    "answer",
		Label: s.Translate("practice.answer"),
		Field: &q.field,
		Type:  ui.TextStyle{Size: s.Spacing(22, 32), Bold: true},
		Main:  true,
		Done: func() {
			if q.field.Value() != "" { // An extra Enter on an empty field must not count as a wrong answer.
				view.Send(check{})
			}
		},
	})
	s.Button(buttonBox, button)
	if rowHeight > 0 {
		s.LetterRow(row, "answer", &q.field)
	}
	if keysBox.W > 0 {
		s.KeysButton(keysBox, "answer", &q.field)
	}
	s.Focus = "answer"
}
