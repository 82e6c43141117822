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

// demoGame returns the game that the menu's tile plays. It takes a short word from the list that will be played,
// or else the demonstration word of the language.
func demoGame(language locale.Language, pose game.Pose) rules.Game {
	if own := newList(pose.Set, language, nil); own != nil {
		for i := range own.cards {
			word := own.word((i + pose.Round) % len(own.cards))
			if utf8.RuneCountInString(word) <= 9 {
				return rules.Game{Word: word, Rule: own.rule}
			}
		}
	}
	return rules.Game{
		Word: language.Translate("hangman.demonstration"),
		Rule: rules.RuleFor(alphabet.For(string(language))),
	}
}

// leastDemoGuesses is more than the menu's tile shows, so that it never gives a short word away.
const leastDemoGuesses = 6

// demoGuesses returns guesses that solve the word: first every other letter, then the rest, with a few misses
// mixed in.
func demoGuesses(game rules.Game) (guesses []rune) {
	hits := everyOtherFirst(game.Rule.KeysFor(game.Word))
	isInWord := func(key rune) bool { return slices.Contains(hits, key) }
	misses := slices.DeleteFunc(slices.Clone(game.Rule.Alphabet().Letters()), isInWord)
	for len(hits) > 0 {
		isEarly := len(guesses) < leastDemoGuesses-1
		isTurnToMiss := len(guesses)%2 == 1 || len(hits) == 1
		if isEarly && isTurnToMiss && len(misses) > 0 {
			guesses = append(guesses, misses[0])
			misses = misses[1:]
		} else {
			guesses = append(guesses, hits[0])
			hits = hits[1:]
		}
	}
	return guesses
}

// everyOtherFirst has each key once: first those in the even places, and then the rest.
func everyOtherFirst(keys []rune) (ordered []rune) {
	for first := range 2 {
		for i, key := range keys {
			if i%2 == first && !slices.Contains(ordered, key) {
				ordered = append(ordered, key)
			}
		}
	}
	return ordered
}

func illustrate(s *ui.Screen, box ui.Rect, pose game.Pose) {
	move, moved := pose.Move, pose.Moved
	game := demoGame(s.Language, pose)
	guessed := map[rune]tick.Moment{}
	var missed tick.Moment
	for i, letter := range demoGuesses(game) {
		if i >= move {
			break
		}
		outcome := game.Guess(letter)
		if i < move-1 {
			continue // Only the latest guess is animated.
		}
		if outcome == rules.Hit {
			guessed[letter] = moved
		} else {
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
	figure := chosenFigure(pose.Prefs, prefs.Gentle.Get(pose.Prefs))
	paintFigure(s, figureBox.Square(), figure, rules.MaxTries-game.TriesLeft(), missed)

	places := upperCasePlaces(&game)
	places = inVisualOrder(places, isRightToLeft(places))
	width := min(box.H/tileHeight, ui.PartLength(box.W, len(places), 5))
	row := box.Centre(ui.TotalLength(width, len(places), 5), width*tileHeight)
	for i, tile := range row.Grid(1, len(places), 5) {
		s.Unmirrored(box, func() { paintPlace(s, tile, places[i], ui.Chosen, guessed[places[i].Letter]) })
	}
}
