package hangman

import (
	"testing"

	"parlour/engine/alphabet"
	"parlour/scenes/hangman/rules"
)

func TestTheDemonstrationSolvesAWordOnlyWithItsLastGuess(t *testing.T) {
	for _, word := range []string{"a", "ox", "cat", "moon", "planet", "elephants"} {
		game := rules.Game{Word: word, Rule: rules.RuleFor(alphabet.For("en"))}
		guesses := demoGuesses(game)
		for i, letter := range guesses {
			game.Guess(letter)
			if isLast := i == len(guesses)-1; game.Solved() != isLast {
				t.Errorf("%s: after %q of %q, solved is %v", word, guesses[:i+1], guesses, !isLast)
			}
		}
		if len(guesses) < leastDemoGuesses {
			t.Errorf("%s takes only the guesses %q", word, guesses)
		}
	}
}
