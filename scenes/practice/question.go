package practice

import (
	"slices"
	"strings"

	"parlour/engine/alphabet"
	"parlour/engine/answers"
	"parlour/engine/cards"
	"parlour/engine/choices"
	"parlour/engine/game"
	"parlour/engine/records/progress"
	"parlour/engine/sound"
	"parlour/engine/ui"
	"parlour/scenes/practice/rules"
)

// praiseTicks is how long a right answer stays on the screen. Gentle play takes twice as long.
const praiseTicks = 18

// question is the card that is shown. It stays after the round has moved on, while its answer is looked at.
type question struct {
	card         cards.Card
	index        int               // of the card in the set
	direction    progress.Question // what the progress is kept under
	mode         string
	asked, shown cards.Side
	step         rules.Step
	pairs        choices.Pairs
	choices      []int // indexes in the set; none if the answer is typed
	field        ui.Field
	tiles        tiles // in Spell
	pressedTiles []int

	isAnswered bool
	verdict    answers.Verdict
	given      cards.Card // what was chosen or typed
	// These mark the runes that differ, in what was typed and in the solution.
	wrongRunes, missedRunes []bool
}

func (q *question) wasRight() bool   { return q.isAnswered && q.verdict == answers.Right }
func (q *question) wasWrong() bool   { return q.isAnswered && q.verdict != answers.Right }
func (q *question) isTyped() bool    { return len(q.choices) == 0 }
func (q *question) solution() string { return q.card.Text(q.asked) }

// askNext shows the round's next card, or its end.
func (r *round) askNext() []game.Effect {
	if r.Cards.Over() {
		return r.end()
	}
	r.skipChoosing()
	r.question = r.newQuestion(r.Cards.Current())
	effects := []game.Effect{game.NewScreen{}, game.Say(r.spokenQuestion())}
	if obstacle := r.lesson.obstacle(wantedMode(r.table)); obstacle != "" && r.Cards.Answers == 0 {
		effects = append(effects, game.Toast(r.table.Language().Translate(obstacle)))
	}
	switch {
	case r.question.shown != progress.ByEar:
		effects = append(effects, game.Speak{Word: r.utterance()})
	case r.question.mode != learning || r.Way == byEar && r.lesson.hasHints || r.canHear():
		// A player who chose to listen gets here even without a voice, and is then told that it fails.
		effects = append(effects, game.Speak{Word: r.utterance(), Always: true})
	}
	return effects
}

func (r *round) newQuestion(turn rules.Turn[progress.Question]) *question {
	index := r.lesson.indexOf(turn.Card)
	q := &question{
		card:      r.lesson.set.Cards[index],
		index:     index,
		direction: turn.Card,
		mode:      modeOf(turn.Card),
		asked:     turn.Card.Asked,
		shown:     turn.Card.Shown,
		step:      turn.Step,
		pairs:     r.lesson.pairs(turn.Card),
		field:     ui.Field{Limit: 2 * answers.MaxTypedLength, Alphabet: r.lesson.set.Language(turn.Card.Asked)},
	}
	switch q.mode {
	case spelling:
		q.shown = progress.ByEar
		q.tiles = newTiles(q.solution(), alphabet.For(q.field.Alphabet), r.random())
		return q
	case listening:
		q.asked, q.shown = cards.PictureSide, progress.ByEar
	}
	if turn.Step == rules.First || r.Chooses || !answers.CanBeTyped(q.solution()) {
		q.choices = q.pairs.Choices(index, r.random())
	}
	r.equipField(q)
	return q
}

func (r *round) choose(index int) []game.Effect {
	q := r.question
	if q == nil || q.isAnswered || index < 0 || index >= len(q.choices) {
		return nil
	}
	q.given = r.lesson.set.Cards[q.choices[index]]
	if q.choices[index] == q.index {
		q.verdict = answers.Right
	}
	return r.conclude()
}

// check judges the typed answer. An empty one means that the player does not know, and counts as wrong.
func (r *round) check() []game.Effect {
	q := r.question
	if q == nil || q.isAnswered {
		return nil
	}
	typed := q.field.Value()
	q.given = cards.Card{}.WithText(q.asked, typed)
	q.verdict = q.pairs.Speller.Judge(typed, q.pairs.Answers(q.index)...)
	if typed != "" {
		q.wrongRunes, q.missedRunes = q.pairs.Speller.Differences(typed, q.solution())
	}
	return r.conclude()
}

// conclude records the answer, moves the round on, and tells how it went.
func (r *round) conclude() []game.Effect {
	q, language := r.question, r.table.Language()
	q.isAnswered = true
	r.countAnswer(q.wasRight())
	knownBefore := r.Cards.Known
	r.Cards.Answer(q.wasRight(), r.random())
	if q.wasWrong() {
		return []game.Effect{
			answerEffect(q, false),
			game.NewScreen{},
			game.Sound(sound.No),
			game.Say(language.Translate(q.remark())),
			game.Say(language.Translate("practice.solution", q.spelledOut())),
			game.Speak{Word: r.utterance(), Always: q.mode != learning && r.canHear()},
		}
	}
	pause := praiseTicks
	if r.table.Gentle() {
		pause *= 2
	}
	effects := []game.Effect{
		answerEffect(q, true),
		game.Sound(sound.Yes),
		game.Say(language.Translate("practice.say-right")),
		game.Timer{Ticks: pause, Move: goOn{}},
	}
	if r.Cards.Known > knownBefore { // "Right. You know 0 of 2." would sound like a mistake.
		effects = append(effects, game.Say(language.Translate("practice.count-known", r.Cards.Known, r.Cards.Size())))
	}
	return effects
}

// remark is the key of what is said to a wrong answer.
func (q *question) remark() string {
	if q.verdict == answers.WrongAccents {
		return "practice.accents"
	}
	return "practice.not-yet"
}

// spelledOut is the solution for a screen reader. If it was misspelt, it is also given letter by letter.
func (q *question) spelledOut() string {
	if !slices.Contains(q.missedRunes, false) {
		return q.card.Label(q.asked)
	}
	return q.solution() + ": " + strings.Join(strings.Split(q.solution(), ""), " ")
}
