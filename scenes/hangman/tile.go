package hangman

import (
	"slices"
	"unicode/utf8"

	"parlour/engine/alphabet"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/tick"
	"parlour/engine/ui"
	"parlour/scenes/hangman/rules"
)

// demonstration is a short word of the list that will be played, or else the language's own.
func demonstration(language locale.Language, pose game.Pose) rules.Game {
	if own := newList(pose.Set, language, nil); own != nil {
		for i := range own.cards {
			if word := own.word((i + pose.Round) % len(own.cards)); utf8.RuneCountInString(word) <= 9 {
				return rules.Game{Word: word, Rule: own.rule}
			}
		}
	}
	return rules.Game{
		Word: language.Translate("hangman.demonstration"),
		Rule: rules.RuleFor(alphabet.For(string(language))),
	}
}

// script guesses a word's letters, every other one first, with a miss now and then.
func script(game rules.Game) (guesses []rune) {
	misses := slices.DeleteFunc(slices.Clone(game.Rule.Alphabet().Letters()), game.Has)
	for first := range 2 {
		for i, key := range game.Rule.KeysFor(game.Word) {
			if i%2 != first || slices.Contains(guesses, key) {
				continue
			}
			guesses = append(guesses, key)
			if len(guesses)%2 == 1 && len(guesses) < 6 && len(misses) > 0 {
				guesses, misses = append(guesses, misses[0]), misses[1:]
			}
		}
	}
	return guesses
}

func illustrate(s *ui.Screen, box ui.Rect, pose game.Pose) {
	move, moved := pose.Move, pose.Moved
	game := demonstration(s.Language, pose)
	guessed, missed := map[rune]tick.Moment{}, tick.Moment(0)
	for i, letter := range script(game) {
		if i >= move {
			break
		}
		if outcome := game.Guess(letter); i == move-1 && outcome == rules.Hit {
			guessed[letter] = moved
		} else if i == move-1 {
			missed = moved
		}
	}
	var figureBox ui.Rect
	if box.W > 2*box.H {
		box = box.Centre(box.H*3.4, box.H)
		figureBox = box.CutLeft(box.H, 6)
	} else {
		figureBox = box.CutTop(box.H*0.72, box.H*0.04)
	}
	paintFigure(
		s,
		figureBox.Square(),
		chosenFigure(pose.Prefs, prefs.Gentle.Get(pose.Prefs)),
		rules.MaxTries-game.TriesLeft(),
		missed,
	)

	places := capitals(&game)
	places = inVisualOrder(places, startsOnTheRight(places))
	width := min(box.H/tileHeight, ui.Share(box.W, len(places), 5))
	for i, tile := range box.Centre(ui.Span(width, len(places), 5), width*tileHeight).Grid(1, len(places), 5) {
		s.Unmirrored(box, func() { paintPlace(s, tile, places[i], ui.Chosen, guessed[places[i].Letter]) })
	}
}
