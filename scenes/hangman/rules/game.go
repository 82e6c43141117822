// Package rules is the rules of Hangman, as plain values.
package rules

import (
	"strings"
	"unicode"
)

// MaxTries is how many misses lose a game.
const MaxTries = 10

// Outcome is what a guess came to.
type Outcome int

// The outcomes.
const (
	Ignored Outcome = iota
	Hit
	Miss
)

// Game is one word, in NFC, and the letters played against it.
type Game struct {
	Word    string `json:"word"`
	Guesses string `json:"guesses"`
}

// Guess plays one letter. A letter that was played before costs nothing.
func (g *Game) Guess(letter rune) Outcome {
	letter = Fold(letter)
	if g.Over() || g.Played(letter) || !unicode.IsLetter(letter) {
		return Ignored
	}
	g.Guesses += string(letter)
	if g.Has(letter) {
		return Hit
	}
	return Miss
}

// Played reports whether a folded letter has been guessed.
func (g Game) Played(letter rune) bool { return strings.ContainsRune(g.Guesses, letter) }

// Has reports whether the word holds a folded letter.
func (g Game) Has(letter rune) bool {
	return strings.ContainsFunc(g.Word, func(r rune) bool { return Fold(r) == letter })
}

// TriesLeft is how many more misses end the game.
func (g Game) TriesLeft() int {
	tries := MaxTries
	for _, letter := range g.Guesses {
		if !g.Has(letter) {
			tries--
		}
	}
	return tries
}

// Solved reports whether every letter has been found.
func (g Game) Solved() bool { return !strings.ContainsFunc(g.Word, g.hides) }

// Lost reports whether the tries ran out.
func (g Game) Lost() bool { return g.TriesLeft() <= 0 }

// Over reports whether the game is solved or lost.
func (g Game) Over() bool { return g.Solved() || g.Lost() }

// Points is the number of letters in a solved word, and otherwise 0.
func (g Game) Points() int {
	if !g.Solved() {
		return 0
	}
	points := 0
	for _, r := range g.Word {
		if unicode.IsLetter(r) {
			points++
		}
	}
	return points
}

func (g Game) hides(r rune) bool { return unicode.IsLetter(r) && !g.Played(Fold(r)) }

// Place is one position in the word, as the player may see it.
type Place struct {
	Text   string // empty while hidden
	Letter rune   // folded; 0 while hidden, and for what is no letter
	Missed bool   // shown only because the game was lost
}

// Places is the word as the player may see it.
func (g Game) Places() []Place {
	lost := g.Lost()
	var places []Place
	for _, r := range g.Word {
		switch last := len(places) - 1; {
		case unicode.IsMark(r) && last >= 0: // An accent with no composed form stays with its letter.
			if places[last].Text != "" {
				places[last].Text += string(r)
			}
		case !unicode.IsLetter(r):
			places = append(places, Place{Text: string(r)})
		case g.hides(r) && !lost:
			places = append(places, Place{})
		default:
			places = append(places, Place{Text: string(r), Letter: Fold(r), Missed: g.hides(r)})
		}
	}
	return places
}

// Pattern is the word in lower case, with _ for each hidden letter.
func (g Game) Pattern() string {
	var pattern strings.Builder
	for _, place := range g.Places() {
		if place.Text == "" {
			pattern.WriteByte('_')
		}
		pattern.WriteString(strings.ToLower(place.Text))
	}
	return pattern.String()
}
