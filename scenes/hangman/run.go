package hangman

import (
	"encoding/json"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/tick"
	"parlour/engine/voice"
	"parlour/scenes/hangman/rules"
)

// run is the game.State of Hangman: word after word, until the players stop, or a single player loses.
type run struct {
	Words rules.Run `json:"run"`
	releasedKeys
	Hinted bool         `json:"hinted,omitempty"`
	Party  *rules.Party `json:"party,omitempty"` // nil for one player

	list  *list
	table game.Table
	card  cards.Card // the present word's

	guessedAt     map[rune]tick.Moment
	missedAt      tick.Moment
	pictureFailed bool
	// missedCards is known once the run has ended.
	missedCards []cards.ID
	history     history
}

// The moves.
type (
	// guess plays one key.
	guess struct{ letter rune }
	// typed plays a character from a keyboard, which may stand for two keys.
	typed      struct{ character rune }
	showHint   struct{}
	nextWord   struct{}
	nextSecret struct{ secret *list }
	stop       struct{}
)

func restore(saved json.RawMessage, from game.Source) (game.State, error) {
	r := &run{}
	if err := json.Unmarshal(saved, r); err != nil || !r.isValid() {
		return nil, game.ErrDamaged
	}
	r.Names = make([]string, len(r.Names)) // The session has the names.
	present := r.game()
	if r.isSecret() {
		r.list = secretList(present.Word, from.Language, &present.Rule)
	} else {
		r.list = newList(from.Set, from.Language, &present.Rule)
	}
	if r.list == nil {
		return nil, game.ErrUnreachable
	}
	r.list.used = openUsedWords(from)

	index := r.list.indexOf(present.Word)
	switch {
	case index >= 0:
		r.card = r.list.cards[index]
	case r.list.set.IsBuiltIn() && slices.Contains(retiredWords, present.Word):
		r.card = cards.Card{Texts: []string{present.Word}}
	case r.list.set.Ref.IsTogether(): // The word's set has been deleted, and the run goes on with the others.
		r.card = cards.Card{Texts: []string{present.Word}}
	default:
		return nil, game.ErrUnreachable
	}
	return r, nil
}

// isValid reports whether play could have led to a run that has been read back.
func (r *run) isValid() bool {
	if len(r.Words.Games) == 0 || r.Party != nil && !r.Party.Valid() {
		return false
	}
	return !r.game().Lost() || r.Party != nil
}

func (r *run) Begin(table game.Table) []game.Effect {
	r.table = table
	if !r.isSecret() {
		for _, played := range r.Words.Games {
			r.list.used.Recall(func(bag rules.WordBag) rules.WordBag { return bag.Without(played.Word, played.Rule) })
		}
	}
	return r.showWord()
}

func (r *run) Apply(move game.Move) []game.Effect {
	if r.Words.Ended {
		return nil
	}
	switch move := move.(type) {
	case guess:
		return r.guess(move.letter)
	case typed:
		return r.guessTyped(move.character)
	case showHint:
		r.Hinted = true
		return []game.Effect{game.Say(r.hint(r.table.Language()))}
	case nextWord:
		r.drawWord()
		return r.showWord()
	case nextSecret:
		r.list = move.secret
		r.Party.RotateSetter()
		r.drawWord()
		return r.showWord()
	case stop:
		return r.end()
	case game.PictureFailed:
		r.pictureFailed = true
	}
	return nil
}

func (r *run) SeatCount() int {
	if r.Party == nil {
		return 1
	}
	return len(r.Party.Points)
}

// Result has a score once a word is finished. A party has none.
func (r *run) Result() game.Result {
	result := game.Result{Over: r.Words.Ended, Finished: len(r.Words.Finished())}
	result.EarnsSticker = slices.ContainsFunc(r.Words.Finished(), rules.Game.Solved)
	switch {
	case r.Party != nil:
		result.Winners = r.Party.Winners()
	case result.Finished > 0:
		result.Score = &game.Score{Value: r.Words.Points(), Rounds: result.Finished}
	}
	return result
}

// Grade implements game.Graded. Those who play together share it.
func (r *run) Grade(int) game.Grade {
	words := r.Words.Finished()
	grade := game.Grade{Of: len(words), IsComplete: len(words) > 0}
	for _, word := range words {
		if word.Solved() {
			grade.Right++
		}
	}
	return grade
}

// game is the present word's game.
func (r *run) game() *rules.Game { return r.Words.Current() }

func (r *run) isSecret() bool { return r.Party != nil && r.Party.Secret }

func (r *run) drawWord() {
	r.card = r.list.draw(r.table)
	r.Hinted = hintKey.Get(r.table.Settings())
	r.Words.Begin(r.card.Text(r.list.asked), r.list.rule)
	r.game().Gentle = r.table.Gentle()
}

// showWord puts the present word on a fresh screen.
func (r *run) showWord() []game.Effect {
	r.guessedAt = map[rune]tick.Moment{}
	r.missedAt = 0
	r.pictureFailed = r.table.Pictures().Failure(r.card.Picture) != nil

	language := r.table.Language()
	effects := []game.Effect{game.NewScreen{}, game.NeedPictures{r.picture()}, game.Say(r.spokenWord(language))}
	switch {
	case r.game().Over():
		effects = append(effects, game.Dialog(r.describeWordOver))
	case r.Hinted:
		effects = append(effects, game.Say(r.hint(language)))
	}
	return effects
}

// picture is the picture that stands in for the figure, or nil.
func (r *run) picture() *cards.Picture {
	if r.pictureFailed || r.list.shown != cards.PictureSide {
		return nil
	}
	return r.card.Picture
}

// utterance is the word as it is spoken, once it is shown whole.
func (r *run) utterance() voice.Utterance {
	return voice.ForCard(*r.list.set.Set, r.card, r.list.asked)
}
