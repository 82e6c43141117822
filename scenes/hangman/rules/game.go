// Package rules is the rules of Hangman, as plain values.
package rules

import (
	"cmp"
	"slices"
	"strings"
)

// MaxTries is how many misses lose a game.
const MaxTries = 10

// Outcome is the result of a guess.
type Outcome int

// The outcomes.
const (
	Ignored Outcome = iota
	Hit
	Miss
)

// Game is one word, in NFC, and the keys played against it.
type Game struct {
	Word    string `json:"word"`
	Guesses string `json:"guesses"`
	Rule    Rule   `json:"rule,omitzero"`
	Gentle  bool   `json:"gentle,omitempty"` // the last try is never used up
	GivenUp bool   `json:"-"`                // the run was stopped in the middle of it
}

// Guess plays one letter. A letter that was played before costs nothing.
func (g *Game) Guess(letter rune) Outcome {
	key := g.Rule.key(letter)
	if g.Over() || g.Played(key) || !g.Rule.isLetter(key) {
		return Ignored
	}
	g.Guesses += string(key)
	if g.Has(key) {
		return Hit
	}
	return Miss
}

// Played reports whether a key has been guessed.
func (g Game) Played(key rune) bool { return strings.ContainsRune(g.Guesses, key) }

// Has reports whether a key finds anything in the word.
func (g Game) Has(key rune) bool { return slices.Contains(g.letters(), key) }

func (g Game) letters() []rune { return g.Rule.KeysFor(g.Word) }

// TriesLeft is how many more misses end the game.
func (g Game) TriesLeft() int {
	tries := MaxTries
	letters := g.letters()
	for _, key := range g.Guesses {
		if !slices.Contains(letters, key) {
			tries--
		}
	}
	if g.Gentle {
		return max(1, tries)
	}
	return tries
}

// Solved reports whether every letter has been found.
func (g Game) Solved() bool { return !slices.ContainsFunc(g.letters(), g.isHidden) }

// Lost reports whether the tries ran out.
func (g Game) Lost() bool { return g.TriesLeft() <= 0 }

// Over reports whether the game is solved or lost.
func (g Game) Over() bool { return g.Solved() || g.Lost() }

// Points is the number of letters that were found in a solved word, and otherwise 0.
func (g Game) Points() int {
	letters := g.letters()
	if slices.ContainsFunc(letters, g.isHidden) {
		return 0
	}
	return len(letters)
}

func (g Game) isHidden(key rune) bool { return key != 0 && !g.Played(key) }

// Places is the word as the player may see it, in reading order.
func (g Game) Places() []Place {
	places := g.Rule.places(g.Word)
	isRevealed := g.Lost() || g.GivenUp
	for i, place := range places {
		places[i].Missed = g.isHidden(place.Letter)
		if places[i].Missed && !isRevealed {
			places[i] = Place{Direction: place.Direction}
		}
	}
	return places
}

// Pattern is the word in lower case, with _ for each hidden letter.
func (g Game) Pattern() string {
	var pattern strings.Builder
	for _, place := range g.Places() {
		pattern.WriteString(cmp.Or(place.Text, "_"))
	}
	return g.Rule.Alphabet().Lower(pattern.String())
}
