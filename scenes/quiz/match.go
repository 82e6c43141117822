package quiz

import (
	"encoding/json"
	"math/rand/v2"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/sound"
	"parlour/engine/tick"
	"parlour/scenes/quiz/rules"
)

// match is the game.State of Quiz.
type match struct {
	Quiz    rules.Quiz[cards.ID] `json:"quiz"`
	Way     string               `json:"way"`
	Seconds int                  `json:"seconds,omitempty"`
	Seed    uint64               `json:"seed"`
	// Given is the card that was chosen for the question that is shown. It is nil if the time ran out.
	Given *cards.ID `json:"given,omitempty"`

	stock *stock
	table game.Table
	// earlier is the cards of the quizzes that "Play again" has led on from.
	earlier []cards.ID
	// question is nil once the quiz is over, and missed is filled then.
	question *question
	missed   []cards.Card

	ticksLeft           int
	askedAt, answeredAt tick.Moment
}

// The moves.
type (
	choose struct{ index int }
	timeUp struct{}
	goOn   struct{}
)

func restore(saved json.RawMessage, from game.Source) (game.State, error) {
	m := &match{}
	if err := json.Unmarshal(saved, m); err != nil || !m.isValid() {
		return nil, game.ErrDamaged
	}
	if from.Set == nil {
		return nil, game.ErrUnreachable
	}
	m.stock = newStock(from)
	exists := func(id cards.ID) bool {
		index := from.Set.Index(id)
		return index >= 0 && m.stock.canAsk(from.Set.Cards[index], m.Way)
	}
	spare := m.stock.draw(len(m.Quiz.Cards), m.Way, m.Quiz.Cards, rand.New(rand.NewPCG(m.Seed, 0)))
	if !m.Quiz.Revise(exists, spare) {
		return nil, game.ErrUnreachable
	}
	return m, nil
}

func (m *match) isValid() bool {
	isKnownWay := m.Way == forWords || m.Way == forPictures || m.Way == byEar
	return isKnownWay && m.Quiz.Valid() && m.Quiz.Teams <= game.MaxSeats && m.Seconds >= 0 && m.Seconds <= maxSeconds
}

func (m *match) Begin(table game.Table) []game.Effect {
	m.table = table
	return m.ask()
}

func (m *match) SeatCount() int { return m.Quiz.Teams }

func (m *match) Result() game.Result {
	return game.Result{Over: m.Quiz.Over(), Winners: m.Quiz.Winners(), EarnsSticker: m.Quiz.Over()}
}

// Grade implements game.Graded.
func (m *match) Grade(team int) game.Grade {
	return game.Grade{Right: m.Quiz.Points()[team], Of: m.Quiz.Rounds(), IsComplete: m.Quiz.Over()}
}

// hasTrophy is true of all in gentle play, where nobody loses.
func (m *match) hasTrophy(team int) bool {
	return m.table.Gentle() || slices.Contains(m.Quiz.Winners(), team) && m.Quiz.Points()[team] > 0
}

func (m *match) Apply(move game.Move) []game.Effect {
	switch move := move.(type) {
	case choose:
		if m.question != nil && move.index >= 0 && move.index < len(m.question.choices) {
			return m.answer(&m.question.choices[move.index].ID)
		}
	case timeUp:
		return m.answer(nil)
	case goOn:
		if m.Quiz.GoOn() {
			m.Given = nil
			return m.ask()
		}
	}
	return nil
}

// ask shows the present question, or the end.
func (m *match) ask() []game.Effect {
	if m.Quiz.Over() {
		return m.end()
	}
	m.question = m.questionAt(m.Quiz.At)
	m.ticksLeft = m.Seconds * tick.PerSecond
	m.askedAt = m.table.Now()
	effects := []game.Effect{game.NewScreen{}, m.neededPictures()}
	if m.Quiz.IsAnswered() { // It has been resumed.
		return append(effects, m.spokenAnswer()...)
	}
	// A player who chose to listen is told if the voice fails.
	mustBeHeard := m.question.isHeard && (m.Way == byEar || m.canHear())
	speak := game.Speak{Word: m.spokenPrompt(), Always: mustBeHeard, PlaysRecording: true}
	return append(append(effects, m.spokenQuestion()...), speak)
}

// neededPictures has those of the next question too, so that they are ready when it comes.
func (m *match) neededPictures() game.NeedPictures {
	pictures := m.question.pictures()
	if next := m.Quiz.At + 1; next < len(m.Quiz.Cards) && m.stock.counts[forPictures] > 0 {
		pictures = append(pictures, m.questionAt(next).pictures()...)
	}
	return pictures
}

func (m *match) answer(given *cards.ID) []game.Effect {
	isRight := given != nil && *given == m.question.card.ID
	if !m.Quiz.Answer(isRight) {
		return nil
	}
	m.Given = given
	m.answeredAt = m.table.Now()
	signal := sound.No
	if isRight {
		signal = sound.Yes
	}
	speak := game.Speak{Word: m.stock.wordOf(m.question.card), PlaysRecording: !m.question.isHeard}
	return append([]game.Effect{game.NewScreen{}, game.Sound(signal), speak}, m.spokenAnswer()...)
}

// hasTimer is false in gentle play, which hurries nobody.
func (m *match) hasTimer() bool { return m.Seconds > 0 && !m.table.Gentle() }

// Tick implements game.Ticker. The time stands still under a dialog or a menu.
func (m *match) Tick(covered bool) (move game.Move, counting bool) {
	if covered || !m.hasTimer() || m.Quiz.IsAnswered() {
		return nil, false
	}
	m.ticksLeft--
	if m.ticksLeft <= 0 {
		return timeUp{}, false
	}
	return nil, true
}
