package rules

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"

	"parlour/engine/alphabet"
)

// Rule says what a letter is, and which key finds it. The zero value is the rule
// of release 1, whose saves name none: it is the same for every language, hides
// what stands in brackets, and takes ʼ and º for letters.
type Rule struct {
	Version  int    `json:"version"`
	Language string `json:"language,omitempty"`
}

const latestRule = 2

// RuleFor is the rule for a new game in an alphabet.
func RuleFor(letters *alphabet.Alphabet) Rule {
	return Rule{Version: latestRule, Language: letters.Code}
}

// IsOld reports whether it is the rule of release 1.
func (r Rule) IsOld() bool { return r.Version < latestRule }

// Alphabet is the letters that the rule goes by.
func (r Rule) Alphabet() *alphabet.Alphabet { return alphabet.For(r.Language) }

// Plays reports whether a word has letters to find, and only such as can have keys.
func (r Rule) Plays(word string) bool {
	if r.IsOld() {
		return strings.ContainsFunc(word, unicode.IsLetter) && !strings.ContainsFunc(word, alphabet.HasNoAlphabet)
	}
	return alphabet.Playable(word)
}

// Keyboard is the keys for a list of words.
func (r Rule) Keyboard(words iter.Seq[string]) []rune {
	return r.Alphabet().Keyboard(words, r.isLetter)
}

// KeysFor is the key for each letter that is to be found in a text: e for É, and in French o and e for œ.
func (r Rule) KeysFor(text string) []rune {
	keys := make([]rune, 0, len(text))
	for _, place := range r.places(text) {
		if place.Letter != 0 {
			keys = append(keys, place.Letter)
		}
	}
	return keys
}

func (r Rule) isLetter(character rune) bool {
	if r.IsOld() {
		return unicode.IsLetter(character)
	}
	return alphabet.IsLetter(character)
}

// Place is one position in a word.
type Place struct {
	Text      string // with its marks; empty while hidden
	Letter    rune   // the key that finds it; 0 while hidden, and for what is shown from the start
	Missed    bool   // shown only because the game was lost
	Direction Direction
}

// Direction is the way that a place is read.
type Direction int

// The directions.
const (
	Neutral Direction = iota // a space or a sign, which follows its neighbours
	Digit
	LeftToRight
	RightToLeft
)

// places is a word with nothing hidden.
func (r Rule) places(word string) []Place {
	letters, places := r.Alphabet(), make([]Place, 0, len(word))
	for part, inBrackets := range alphabet.Parts(word) {
		for _, text := range r.split(letters.Unjoin(part)) {
			first, _ := utf8.DecodeRuneInString(text)
			place := Place{Text: text, Direction: directionOf(first)}
			if r.isLetter(first) && (!inBrackets || r.IsOld()) {
				place.Letter = letters.Key(first)
			}
			places = append(places, place)
		}
	}
	return places
}

// split keeps marks with their letters, and an emoji whole. It parts the
// consonants that Devanagari writes as one, since each has a key.
func (r Rule) split(text string) []string {
	pieces, from := make([]string, 0, len(text)), 0
	for clusters := graphemes.FromString(text); clusters.Next(); {
		for i, character := range clusters.Value() {
			if at := clusters.Start() + i; at > 0 && (r.isLetter(character) || i == 0 && !alphabet.IsMark(character)) {
				pieces, from = append(pieces, text[from:at]), at
			}
		}
	}
	return append(pieces, text[from:])
}

func directionOf(character rune) Direction {
	switch {
	case character >= utf8.RuneSelf && alphabet.IsRightToLeft(character):
		return RightToLeft
	case alphabet.IsLetter(character):
		return LeftToRight
	case unicode.IsDigit(character):
		return Digit
	}
	return Neutral
}
