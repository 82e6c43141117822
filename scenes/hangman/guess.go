package hangman

import (
	"slices"

	"parlour/engine/game"
	"parlour/engine/sound"
	"parlour/scenes/hangman/rules"
)

func (r *run) say(key string, args ...any) game.Say {
	return game.Say(r.table.Language().Translate(key, args...))
}

func (r *run) guessTyped(character rune) []game.Effect {
	var effects []game.Effect
	for _, key := range r.game().Rule.KeysFor(string(character)) {
		effects = append(effects, r.guess(key)...)
	}
	return effects
}

// guess plays one key.
func (r *run) guess(letter rune) []game.Effect {
	word := r.game()
	if word.Over() || !slices.Contains(r.list.keys, letter) {
		return nil
	}
	word.Gentle = word.Gentle || r.table.Gentle()
	capital := word.Rule.Alphabet().Upper(string(letter))
	triesBefore := word.TriesLeft()

	var effects []game.Effect
	switch r.play(letter) {
	case rules.Ignored:
		return []game.Effect{r.say("hangman.say-again", capital)}
	case rules.Hit:
		effects = []game.Effect{game.Sound(sound.Yes), r.say("hangman.say-hit", capital)}
	case rules.Miss:
		effects = []game.Effect{game.Sound(sound.No), r.sayMiss(capital)}
	}
	r.guessedAt[letter] = r.table.Now()
	if word.TriesLeft() < triesBefore {
		r.missedAt = r.table.Now()
	}
	return append(effects, r.afterGuess(letter)...)
}

func (r *run) sayMiss(capital string) game.Say {
	if r.game().Gentle {
		return r.say("hangman.key-wrong", capital)
	}
	return r.say("hangman.say-miss", r.game().TriesLeft(), capital)
}

func (r *run) play(letter rune) rules.Outcome {
	if r.Party != nil {
		return r.Party.Guess(r.game(), letter)
	}
	return r.game().Guess(letter)
}

// afterGuess tells how the word now stands, and ends it if it is over.
func (r *run) afterGuess(letter rune) []game.Effect {
	word := r.game()
	switch {
	case word.Lost() && r.Party != nil:
		return []game.Effect{r.say("hangman.word-was", word.Word), game.Dialog(r.describeWordOver)}
	case word.Lost():
		return append([]game.Effect{r.say("hangman.word-was", word.Word)}, r.end()...)
	case word.Solved():
		return r.celebrateWord()
	case word.Has(letter):
		return []game.Effect{game.Say(r.spokenWord(r.table.Language()))}
	case r.Party != nil:
		return []game.Effect{r.say("seats.turn", r.table.Seats()[r.Party.Turn].Name)}
	}
	return nil
}

func (r *run) celebrateWord() []game.Effect {
	word := r.game()
	solved := r.say("hangman.say-solved", word.Points(), word.Word)
	if r.table.Gentle() {
		solved = r.say("hangman.word-was", word.Word)
	}
	effects := []game.Effect{
		solved,
		game.Speak{Word: r.utterance()},
		game.Celebrate{},
		game.Dialog(r.describeWordOver),
	}
	if r.completesList() {
		effects = append(effects, r.say("hangman.whole-list", len(r.list.cards)))
	}
	return effects
}

// solvedBefore is the different words that the run had solved before the present one.
func (r *run) solvedBefore() map[string]bool {
	solved := map[string]bool{}
	for _, earlier := range r.Words.Games[:len(r.Words.Games)-1] {
		if earlier.Solved() {
			solved[earlier.Word] = true
		}
	}
	return solved
}

// completesList reports whether the present word is the last of its list that the run had yet to solve.
func (r *run) completesList() bool {
	solved := r.solvedBefore()
	isLastLeft := len(solved) == len(r.list.cards)-1 && !solved[r.game().Word]
	return !r.isSecret() && len(solved) > 0 && isLastLeft
}
