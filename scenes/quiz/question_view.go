package quiz

import (
	"math"
	"strconv"

	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/tick"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// lastSeconds is when the timer turns red.
const lastSeconds = 3

// describeQuestion fills the area with the prompt and its choices.
func (m *match) describeQuestion(s *ui.Screen, area ui.Rect, view game.View) {
	q, gap := m.question, s.Spacing(6, 14)
	share := 0.44 // of the room, for the choices
	switch {
	case q.hasPictureChoices():
		share = 0.58
	case q.shown == cards.PictureSide && !s.Narrow():
		share = 0.36
	}
	var answers ui.Rect
	if s.Short() && !q.hasPictureChoices() {
		answers = area.CutRight(area.W/2, gap)
	} else {
		leastCardHeight := s.Spacing(112, 150) // Listen needs room between the top line and the timer.
		answers = area.CutBottom(min(area.H*share, area.H-gap-leastCardHeight), gap)
	}

	face := m.describeCard(s, area)
	if m.hasTimer() {
		m.describeTimer(s, face.CutBottom(s.Spacing(18, 28), 2))
	}
	appear(s, face, m.askedAt, func() { m.describePrompt(s, face, view) })
	appear(s, answers, m.askedAt, func() { m.describeChoices(s, q.choiceBoxes(s, answers), view) })
	s.Focus = "choice-1"
	s.Typed = func(digit rune) { view.Send(choose{int(digit - '1')}) }
}

func (q *question) choiceBoxes(s *ui.Screen, box ui.Rect) []ui.Rect {
	gap, count := s.Spacing(6, 14), len(q.choices)
	switch {
	case q.hasPictureChoices() && box.W > 1.8*box.H:
		return box.Grid(1, count, gap)
	case !q.hasPictureChoices() && box.W < 560 && box.H >= ui.TotalLength(ui.MinTouchSize, count, gap):
		return box.Grid(count, 1, gap)
	}
	return box.Grid(ui.LineCount(count, 2), min(count, 2), gap)
}

func (m *match) describePrompt(s *ui.Screen, box ui.Rect, view game.View) {
	q := m.question
	node := ui.Node{ID: "prompt", Label: m.promptLabel(), Value: m.promptText(), Box: box}
	listen := view.ListenButton(s, m.spokenPrompt())
	switch {
	case node.Value != "":
		addListen := cutListen(s, &node.Box, listen)
		node.Language = m.stock.set.Language(q.shown)
		size := s.Spacing(48, 96)
		if (ui.TextStyle{Size: size, Bold: true}).Width(
			node.Value,
		) > node.Box.W { // A sentence needs more air than a word.
			size *= 0.75
		}
		style := widget.LargestType(size, node.Box, node.Value)
		m.describeText(s, node, node.Value, style, view)
		addListen()
	case q.isHeard:
		node.Box = box.Centre(720, s.Spacing(96, 150))
		describeSpeaker(s, node.Box.CutLeft(min(node.Box.H*1.3, node.Box.W*0.4), 12), listen)
		m.describeText(s, node, node.Label, widget.LargestType(s.Spacing(28, 56), node.Box, node.Label), view)
	default:
		s.Add(node)
		s.WholePicture(box, 12, m.table.Pictures().Sharp(q.card.Picture))
	}
}

// describeSpeaker is the large button that says the question again.
func describeSpeaker(s *ui.Screen, box ui.Rect, listen ui.Button) {
	touch := s.Add(ui.Node{ID: listen.ID, Label: listen.Label, Box: box, Radius: 18, Press: listen.Press})
	face := s.Tile(box, 18, ui.Primary, touch)
	s.Draw(face.Inset(face.H/5), ui.IconSpeaker, ui.White)
}

// describeTimer adds a bar that shrinks, and the seconds that are left.
func (m *match) describeTimer(s *ui.Screen, row ui.Rect) {
	seconds := ui.LineCount(m.ticksLeft, tick.PerSecond)
	label := s.Language.Labelled(s.Translate("quiz.timer"), s.Translate("unit.seconds", seconds))
	s.Add(ui.Node{ID: "timer", Label: label, Value: strconv.Itoa(seconds), Box: row})

	color := ui.Blue
	if seconds <= lastSeconds {
		color = ui.Red
	}
	row = row.Centre(840, row.H)
	style := ui.TextStyle{Size: math.Floor(row.H * 0.8), Bold: true, Color: color, Align: ui.Right}
	s.DrawText(row.CutRight(style.Width(strconv.Itoa(m.Seconds))+4, 8), strconv.Itoa(seconds), style)
	left := float64(m.ticksLeft) / tick.PerSecond
	if s.ReducedMotion {
		left = float64(seconds)
	}
	track := row.Centre(row.W, row.H/2)
	s.Fill(track, track.H/2, ui.Recess)
	s.Fill(track.CutLeft(tick.Mix(track.H, track.W, left/float64(m.Seconds)), 0), track.H/2, color)
	s.Moving = s.Moving || !s.Covered
}

// describeChoices adds the choices. After the answer they stay, marked, but cannot be pressed.
func (m *match) describeChoices(s *ui.Screen, boxes []ui.Rect, view game.View) {
	q := m.question
	var texts []string
	for _, card := range q.choices {
		texts = append(texts, card.Text(q.asked))
	}
	_, textBox := m.choiceParts(s, boxes[0])
	size := s.Spacing(28, 52)
	if m.Quiz.IsAnswered() {
		size = s.Spacing(20, 32)
	}
	style := widget.LargestType(size, textBox, texts...)

	for i, card := range q.choices {
		tile := widget.AnswerTile{Number: i + 1, Finish: ui.Plain}
		isGiven := m.Given != nil && *m.Given == card.ID
		if m.Quiz.IsAnswered() && (isGiven || card.ID == q.card.ID) {
			tile.Finish, tile.Mark = m.verdictLook(card.ID == q.card.ID)
		}
		face := tile.Add(s, ui.Node{
			Label:    q.choiceLabel(s.Language, i),
			Value:    texts[i],
			Language: m.stock.set.Language(q.asked),
			Box:      boxes[i],
			Disabled: m.Quiz.IsAnswered(),
			Press:    func() { view.Send(choose{i}) },
		})
		style.Color = tile.Finish.Text
		m.paintChoice(s, face, card, style)
	}
}

// choiceParts divides a choice's tile between its picture and its text. Either may get no room.
func (m *match) choiceParts(s *ui.Screen, face ui.Rect) (picture, text ui.Rect) {
	margin := widget.AnswerMargin(s)
	switch {
	case m.question.asked == cards.PictureSide:
		return face.Pad(margin*0.85, min(14, face.H/12)), ui.Rect{}
	case !m.question.hasPictureChoices() || m.Quiz.IsAnswered():
		face.CutLeft(margin, 0)
		face.CutRight(min(margin, face.W/12), 0)
		return ui.Rect{}, face.Pad(0, 3)
	}
	face = face.Pad(8, face.H/16)
	face = face.Centre(face.W, face.W*1.2)
	text = face.CutBottom(face.H*0.3, 2)
	return face.Pad(margin-8, 0), text
}

func (m *match) paintChoice(s *ui.Screen, face ui.Rect, card cards.Card, style ui.TextStyle) {
	picture, text := m.choiceParts(s, face)
	switch {
	case picture.W > 0 && m.canShow(card.Picture):
		s.WholePicture(picture, 10, m.table.Pictures().Get(card.Picture))
	case text.W == 0: // Its name takes the place of a picture that fails.
		style.Size = s.Spacing(18, 28)
		s.DrawTruncated(picture, card.Label(m.stock.word), style)
	}
	s.DrawTruncated(text, card.Text(m.question.asked), style)
}
