package practice

import (
	"encoding/json"
	"math/rand/v2"

	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/records/progress"
	"parlour/scenes/practice/rules"
)

// round is the game.State of Practice.
type round struct {
	Cards rules.Round[progress.Question] `json:"round"`
	releasedKeys
	Way     string `json:"way"`
	Chooses bool   `json:"chooses,omitempty"` // at the second step too
	Seed    uint64 `json:"seed"`              // so that a resumed card has the same choices
	Pace    pace   `json:"pace,omitzero"`
	// TakesAllDue is set if no way was chosen. What is due is then asked in its own direction and languages.
	TakesAllDue bool `json:"allDue,omitempty"`

	lesson *lesson
	table  game.Table
	// letters has the letters of each column that has been asked for.
	letters map[cards.Side][]rune
	// question is nil while no card is shown.
	question *question
	// lostItsCards is true if the set has been rewritten since the round was saved.
	lostItsCards bool
	// hasMoreToLearn is true if a finished round leaves cards that are new or due.
	hasMoreToLearn bool
	// knowsAll is true if a finished round leaves nothing to learn, not even beyond the homework that it is of.
	knowsAll bool
}

// The moves.
type (
	choose struct{ index int }
	check  struct{}
	goOn   struct{}
)

func restore(saved json.RawMessage, from game.Source) (game.State, error) {
	r := &round{lesson: newLesson(from)}
	if err := json.Unmarshal(saved, r); err != nil || !r.Cards.Valid() {
		return nil, game.ErrDamaged
	}
	if r.lesson == nil {
		return nil, game.ErrUnreachable
	}
	r.Cards.Revise(r.lesson.matched)
	r.lostItsCards = r.Cards.Over()
	return r, nil
}

func (r *round) Begin(table game.Table) []game.Effect {
	r.table = table
	if r.lostItsCards {
		r.Cards = r.deal(nil, false, table.Random())
	}
	return r.askNext()
}

func (r *round) Apply(move game.Move) []game.Effect {
	switch move := move.(type) {
	case choose:
		return r.choose(move.index)
	case check:
		return r.check()
	case goOn:
		return r.askNext()
	}
	return nil
}

func (r *round) SeatCount() int { return 1 }

func (r *round) Result() game.Result {
	return game.Result{Over: r.Cards.Over(), EarnsSticker: r.Cards.Answers > 0}
}

// deal picks a round's cards by the player's progress. With goOver, it also takes those that are not yet due.
func (r *round) deal(only []cards.ID, goOver bool, random *rand.Rand) rules.Round[progress.Question] {
	plan := plan{lesson: r.lesson, learnt: r.learnt(), today: today(), way: r.Way, takesAllDue: r.TakesAllDue}
	if goOver {
		return plan.deal(r.lesson.questions(r.Way, only), true, random)
	}
	return plan.nextRound(random)
}

// random returns a generator that depends only on the seed and the number of answers, so that a resumed round
// draws the same numbers.
func (r *round) random() *rand.Rand { return rand.New(rand.NewPCG(r.Seed, uint64(r.Cards.Answers))) }

// answerEffect records an answer to a question in the player's progress.
func answerEffect(q *question, isRight bool) game.Answer {
	change := changeFor(q.step, isRight, today())
	return game.Answer{Card: q.card, Asked: q.direction.Asked, Shown: q.direction.Shown, Change: change}
}
