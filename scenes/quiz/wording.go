package quiz

import "parlour/engine/game"

// This file puts the game into words, for the screen and for a screen reader.

func (m *match) whoseTurn() string {
	return m.table.Language().Translate("seats.turn", m.table.Seats()[m.Quiz.Turn()].Name)
}

func (m *match) progress() string {
	return m.table.Language().Translate("quiz.question", m.Quiz.At+1, len(m.Quiz.Cards))
}

// standing is a team's name and its points. Gentle play leaves the points out.
func (m *match) standing(team int) string {
	language, name := m.table.Language(), m.table.Seats()[team].Name
	if m.table.Gentle() {
		return name
	}
	return language.Labelled(name, language.Translate("unit.points", m.Quiz.Points()[team]))
}

// remark says how the answer went.
func (m *match) remark() string {
	key := "quiz.wrong"
	switch {
	case m.Quiz.WasRight():
		key = "quiz.right"
	case m.table.Gentle():
		key = "quiz.good-try"
	case m.Given == nil:
		key = "quiz.time-up"
	}
	return m.table.Language().Translate(key)
}

func (m *match) fact() string { return m.question.card.Fact(m.stock.word) }

func (m *match) spokenQuestion() []game.Effect {
	var said []game.Effect
	if m.Quiz.Teams > 1 {
		said = append(said, game.Say(m.whoseTurn()))
	}
	said = append(said, game.Say(m.progress()), game.Say(m.promptLabel()))
	for index := range m.question.choices {
		said = append(said, game.Say(m.question.choiceLabel(m.table.Language(), index)))
	}
	return said
}

func (m *match) spokenAnswer() []game.Effect {
	solution := m.table.Language().Translate("quiz.solution", m.question.solution())
	said := []game.Effect{game.Say(m.remark()), game.Say(solution)}
	if m.fact() != "" {
		said = append(said, game.Say(m.fact()))
	}
	if m.Quiz.WasRight() && !m.table.Gentle() {
		said = append(said, game.Say(m.standing(m.Quiz.Turn())))
	}
	return said
}
