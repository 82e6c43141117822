package rules

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"golang.org/x/text/unicode/norm"

	"parlour/engine/alphabet"
)

// Rule says what a letter is, and which key finds it. The zero value is the rule
// of release 1, whose saves name none: it is the same for every language, hides
// what stands in brackets, and takes ʼ and º for letters.
type Rule struct {
	Version  int    `json:"version"`
	Language string `json:"language,omitempty"`
	// OnlyOwnKeys adds no key to the alphabet's own. Any other letter is found by its base, or else is shown.
	OnlyOwnKeys bool `json:"onlyOwnKeys,omitempty"`
}

const latestRule = 2

// RuleFor is the rule for a new game in an alphabet.
func RuleFor(letters *alphabet.Alphabet) Rule {
	return Rule{Version: latestRule, Language: letters.Code}
}

// IsOld reports whether it is the rule of release 1.
func (r Rule) IsOld() bool { return r.Version < latestRule }

// Alphabet returns the alphabet of the rule's language.
func (r Rule) Alphabet() *alphabet.Alphabet { return alphabet.For(r.Language) }

// Plays reports whether a word can be played: it has letters to find, and all of them fit on a keyboard.
func (r Rule) Plays(word string) bool {
	if r.IsOld() {
		return strings.ContainsFunc(word, unicode.IsLetter) && !strings.ContainsFunc(word, alphabet.HasNoAlphabet)
	}
	return alphabet.Playable(word)
}

// Keyboard is the keys for a list of words.
func (r Rule) Keyboard(words iter.Seq[string]) []rune {
	if r.OnlyOwnKeys {
		return r.Alphabet().Letters()
	}
	return r.Alphabet().Keyboard(words, r.isLetter)
}

// key returns the key that finds a letter, or 0 if there is none.
func (r Rule) key(letter rune) rune {
	letters := r.Alphabet()
	key := letters.Key(letter)
	if !r.OnlyOwnKeys || slices.Contains(letters.Letters(), key) {
		return key
	}
	base, _ := utf8.DecodeRuneInString(norm.NFD.String(string(key)))
	if slices.Contains(letters.Letters(), base) {
		return base
	}
	return 0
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

// places returns the places of a word, with nothing hidden.
func (r Rule) places(word string) []Place {
	letters := r.Alphabet()
	places := make([]Place, 0, len(word))
	for part, inBrackets := range alphabet.Parts(word) {
		for _, text := range r.split(letters.Unjoin(part)) {
			first, _ := utf8.DecodeRuneInString(text)
			place := Place{Text: text, Direction: directionOf(first)}
			if r.isLetter(first) && (!inBrackets || r.IsOld()) {
				place.Letter = r.key(first)
			}
			places = append(places, place)
		}
	}
	return places
}

// split cuts a text into one piece for each place. It keeps marks with their letters, and an emoji whole. It
// separates the consonants that Devanagari writes as one sign, since each has its own key.
func (r Rule) split(text string) []string {
	pieces := make([]string, 0, len(text))
	from := 0
	for clusters := graphemes.FromString(text); clusters.Next(); {
		for i, character := range clusters.Value() {
			at := clusters.Start() + i
			startsPiece := r.isLetter(character) || i == 0 && !alphabet.IsMark(character)
			if at > 0 && startsPiece {
				pieces = append(pieces, text[from:at])
				from = at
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
