// Package alphabet knows each language's letters: their order, their capitals,
// and which key finds a marked one. Texts are expected in NFC.
package alphabet

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Alphabet is how one language is spelled. It is never changed.
type Alphabet struct {
	Code string // such as "pl"; "" if the language is not known
	Name string // the language's own name for itself

	letters  string // in lower case and in order; "" if the language has no alphabet
	marked   string // the marked letters and marks that its words also use
	same     string // pairs: a letter, and the letter whose key finds it
	telltale string // letters that hardly any other language has

	lenient  bool // only a few accents are ignored, so other marked letters get keys of their own
	dottedI  bool // I is the capital of ı, and İ of i
	splitsOE bool // œ is o and e
}

var unknown = &Alphabet{lenient: true}

// For is the alphabet for a tag such as "pl", "pt-BR" or "sr@latin". A language
// that is not known gets one with no code, name or letters of its own.
func For(tag string) *Alphabet {
	code := strings.ToLower(strings.TrimSpace(tag))
	variant := ""
	if end := strings.IndexAny(code, "-_@."); end >= 0 {
		code, variant = code[:end], code[end:]
	}
	code = modernCode(code)
	for _, other := range otherScripts {
		if other.of == code && strings.Contains(variant, other.variant) {
			code = other.code
		}
	}
	if found := byCode[code]; found != nil {
		return found
	}
	return unknown
}

var byCode = func() map[string]*Alphabet {
	alphabets := map[string]*Alphabet{}
	for _, each := range All() {
		alphabets[each.Code] = each
	}
	return alphabets
}()

// Known reports whether a tag names one of the languages in All.
func Known(tag string) bool { return For(tag) != unknown }

// All is every language, by its own name: first those in Latin letters, then script by script.
func All() []*Alphabet {
	all := make([]*Alphabet, len(languages))
	for i := range languages {
		all[i] = &languages[i]
	}
	return all
}

// Letters is the alphabet in its own order, in lower case. It is empty for a
// language that has none, such as Chinese.
func (a *Alphabet) Letters() []rune { return []rune(a.letters) }

// Characters is all that it takes to write a name: the letters, then the marked
// letters and marks that the language cannot do without.
func (a *Alphabet) Characters() []rune {
	if a.script() == ethiopic {
		return syllables(a.letters)
	}
	all := a.Letters()
	if !a.lenient {
		all = append(all, []rune(a.marked)...)
	}
	if a.script() == latin || a == unknown {
		for _, letter := range aToZ {
			if !slices.Contains(all, letter) {
				all = append(all, letter)
			}
		}
	}
	return all
}

// Has reports whether the language's words are spelled with a letter, in either
// case. French has é, although it has no key for it, and Polish has not. Every
// language in Latin letters has a to z.
func (a *Alphabet) Has(letter rune) bool {
	letter = a.lower(letter)
	isListed := strings.ContainsRune(a.letters, letter) || strings.ContainsRune(a.marked, letter)
	if isListed || a.canonicalLetter(letter) != letter {
		return true
	}
	if letter < utf8.RuneSelf {
		return unicode.IsLetter(letter) && a.script() == latin
	}
	key := a.Key(letter)
	if !strings.ContainsRune(a.letters, key) {
		return false
	}
	if a.script() == ethiopic {
		return true
	}
	// Vietnamese lists its tones, and not every letter with every tone, so the parts are checked one by one.
	own := norm.NFD.String(string(key)) + a.marked
	isForeign := func(part rune) bool { return !strings.ContainsRune(own, part) }
	return !strings.ContainsFunc(norm.NFD.String(string(letter)), isForeign)
}

// Lower is a text in lower case.
func (a *Alphabet) Lower(text string) string {
	if a.dottedI {
		return strings.ToLowerSpecial(unicode.TurkishCase, text)
	}
	return strings.ToLower(text)
}

// Upper is a text in capitals. A letter stays as it is if its capital would be
// taken for another letter's, as ı's is outside Turkish.
func (a *Alphabet) Upper(text string) string {
	return strings.Map(a.upper, capitalsWithTwoMarks.Replace(text))
}

// These have no capital in one character.
var capitalsWithTwoMarks = strings.NewReplacer("ΐ", "Ϊ\u0301", "ΰ", "Ϋ\u0301")

func (a *Alphabet) lower(r rune) rune {
	if a.dottedI {
		return unicode.TurkishCase.ToLower(r)
	}
	return unicode.ToLower(r)
}

func (a *Alphabet) upper(r rune) rune {
	capital := unicode.ToUpper(r)
	if a.dottedI {
		capital = unicode.TurkishCase.ToUpper(r)
	}
	// Unicode has capitals for Georgian, but names and school books do not.
	if a.lower(capital) != r && r != 'ς' || unicode.Is(unicode.Georgian, r) {
		return r
	}
	return capital
}

// RightToLeft reports whether the language is written from right to left.
func (a *Alphabet) RightToLeft() bool { return strings.ContainsFunc(a.letters, IsRightToLeft) }

// script returns the script of the language's letters, or nil if it has none.
func (a *Alphabet) script() *script {
	first, _ := utf8.DecodeRuneInString(a.letters)
	return scriptOf(first)
}
