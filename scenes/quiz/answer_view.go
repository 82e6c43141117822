package quiz

import (
	"parlour/engine/game"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// describeAnswer shows the card with its picture and its fact, above the choices and Next.
func (m *match) describeAnswer(s *ui.Screen, area ui.Rect, view game.View) {
	gap, count := s.Spacing(6, 14), len(m.question.choices)
	rowHeight := max(ui.MinTouchSize+4, min(80, area.H/8))
	foot := area.CutBottom(rowHeight, gap)
	nextBox := foot
	var boxes []ui.Rect
	if s.Area.H > s.Area.W {
		rows := ui.LineCount(count, 2)
		boxes = area.CutBottom(ui.TotalLength(s.ButtonHeight(), rows, gap), gap).Grid(rows, min(count, 2), gap)
	} else {
		nextBox = foot.CutRight(max(140, min(230, foot.W/5)), gap)
		boxes = foot.Grid(1, count, gap)
	}

	face := m.describeCard(s, area)
	appear(s, face, m.answeredAt, func() { m.describeSolution(s, face, view) })
	m.describeChoices(s, boxes, view)
	next := func() { view.Send(goOn{}) }
	s.MainButton(nextBox, ui.Button{ID: "next", Label: s.Translate("quiz.next"), Icon: ui.IconRight, Press: next})
	s.Focus = "next"
}

// describeSolution has the picture, and beside or below it the prompt, the answer and the fact.
func (m *match) describeSolution(s *ui.Screen, box ui.Rect, view game.View) {
	q, set := m.question, m.stock.set
	if m.canShow(q.card.Picture) {
		s.WholePicture(m.cutPicture(s, &box), 12, m.table.Pictures().Sharp(q.card.Picture))
	}
	height := s.Spacing(160, 240)
	if m.fact() != "" {
		height *= 1.7
	}
	box = box.Centre(box.W, height)
	prompt := ui.Node{ID: "prompt", Label: m.promptLabel(), Value: m.promptText(), Language: set.Language(q.shown)}
	clue := q.card.Text(q.shown)
	if q.shown == q.solutionSide() {
		clue = ""
	}
	fact := ui.Node{ID: "fact", Label: m.fact(), Value: m.fact()}
	if fact.Label != "" {
		fact.Box = box.CutBottom(max(ui.MinTouchSize, box.H*0.38), 2)
	}
	if clue == "" {
		// There is no text to show again, so the question is only there for a screen reader.
		prompt.Box = box.CutTop(s.Spacing(2, 8), 0)
		s.Add(prompt)
	} else {
		prompt.Box = box.CutTop(box.H*0.36, 2)
		m.describeText(s, prompt, clue, softType(s.Spacing(22, 40), prompt.Box, clue), view)
	}

	addListen := cutListen(s, &box, view.ListenButton(s, m.stock.wordOf(q.card)))
	solution := ui.Node{
		ID:       "solution",
		Label:    s.Translate("quiz.solution", q.solution()),
		Value:    q.solution(),
		Language: set.Language(q.solutionSide()),
		Box:      box,
	}
	style := widget.LargestType(s.Spacing(48, 96), box, solution.Value)
	style.Color = ui.Green
	m.describeText(s, solution, solution.Value, style, view)
	addListen()
	if fact.Label != "" {
		m.describeText(s, fact, fact.Label, softType(s.Spacing(20, 32), fact.Box, fact.Label), view)
	}
}

// cutPicture takes the picture's room off the start of a wide box, or off the top of a tall one.
func (m *match) cutPicture(s *ui.Screen, box *ui.Rect) ui.Rect {
	if box.W > 1.5*box.H {
		return box.CutLeft(min(box.H*1.25, box.W*0.42), s.Spacing(8, 20)).Pad(0, s.Spacing(2, 10))
	}
	if m.fact() != "" {
		return box.CutTop(box.H*0.42, 4)
	}
	return box.CutTop(box.H*0.56, 4)
}

// softType is for the texts around the answer.
func softType(size float64, box ui.Rect, text string) ui.TextStyle {
	style := widget.LargestType(size, box, text)
	style.Bold = false
	style.Color = ui.SoftInk
	return style
}
