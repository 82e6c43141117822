package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"parlour/engine/alphabet"
	"parlour/engine/input"
)

// Field is one line of text that is being typed. A scene keeps it for as long
// as it is shown, and may set its Text at any time.
type Field struct {
	Text         string
	Limit        int  // in runes; 0 for none
	IsSuggestion bool // the text is only a suggestion: it is selected, so typing replaces it
	Capitals     bool // the on-screen keys start each word with a capital
	Secret       bool // it is shown and described as dots, and cannot be copied
	// Alphabet is the language of the on-screen keys, until the player picks another; "" for the interface's.
	Alphabet string
	// Letters are those that the text may need, in lower case. The on-screen keys have them all.
	Letters []rune
	// IsAnswer is set where spelling is tested, so a device's keyboard must add no capital.
	IsAnswer bool

	fromEnd input.Selection // counted back from the end, where a new field's caret is
	first   int             // the first rune in view
	keys    keysView
}

// LongestName is the most characters in a player's name, as it is typed.
const LongestName = 32

const dot = '•'

// NormalizeText returns text as a field would: normalised, trimmed and without unprintable characters.
func NormalizeText(text string) string { return strings.TrimSpace(clean(text)) }

// clean normalises text and removes unprintable characters. It keeps the joiners and tags that an emoji or a
// Persian word needs.
func clean(text string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || unicode.In(r, unicode.Join_Control, unicode.Other_Grapheme_Extend) {
			return r
		}
		return -1
	}, text))
}

// Value returns the text without leading and trailing spaces.
func (f *Field) Value() string { return strings.TrimSpace(f.Text) }

// Set replaces the text, and puts the caret at its end.
func (f *Field) Set(text string) {
	f.selectAll()
	f.insert(text)
}

func (f *Field) length() int { return utf8.RuneCountInString(f.Text) }

// shown returns the text to display, which is dots for a secret. It has as many runes as the real text.
func (f *Field) shown() string {
	if f.Secret {
		return strings.Repeat(string(dot), f.length())
	}
	return f.Text
}

func (f *Field) selection() input.Selection {
	length := f.length()
	if f.IsSuggestion {
		return input.Selection{Caret: length}
	}
	all := clusters(f.shown())
	return input.Selection{
		Anchor: all.atOrBefore(length - f.fromEnd.Anchor),
		Caret:  all.atOrBefore(length - f.fromEnd.Caret),
	}
}

// span returns the selection's start and end, in reading order.
func (f *Field) span() (from, to int) {
	selection := f.selection()
	return min(selection.Anchor, selection.Caret), max(selection.Anchor, selection.Caret)
}

func (f *Field) selected() string {
	from, to := f.span()
	return string([]rune(f.Text)[from:to])
}

func (f *Field) selectRunes(anchor, caret int) {
	f.fromEnd = input.Selection{Anchor: f.length() - anchor, Caret: f.length() - caret}
	f.IsSuggestion = false
}

func (f *Field) selectAll() { f.selectRunes(0, f.length()) }

func (f *Field) moveTo(caret int, extend bool) {
	anchor := caret
	if extend {
		anchor = f.selection().Anchor
	}
	f.selectRunes(anchor, caret)
}

// step moves the caret back (-1) or on (1) by a cluster or a word.
func (f *Field) step(direction int, byWord, extend bool) {
	from, to := f.span()
	switch {
	case extend || byWord || from == to:
		f.moveTo(clusters(f.shown()).step(f.selection().Caret, direction, byWord), extend)
	case direction < 0:
		f.moveTo(from, false)
	default:
		f.moveTo(to, false)
	}
}

// insert replaces the selection with as much of a text as there is room for.
func (f *Field) insert(text string) {
	runes := []rune(f.Text)
	from, to := f.span()
	before, after := string(runes[:from]), runes[to:]
	// The two are cleaned together, since a typed accent may combine with the letter before it.
	typed := []rune(clean(before + text))
	if room := max(from, f.Limit-len(after)); f.Limit > 0 && len(typed) > room {
		typed = typed[:clusters(string(typed[:room+1])).atOrBefore(room)]
	}
	f.Text = string(typed) + string(after)
	f.moveTo(len(typed), false)
}

// erase removes the selection. If there is none, it removes one cluster or word in the given direction.
func (f *Field) erase(direction int, byWord bool) {
	if from, to := f.span(); from == to {
		f.step(direction, byWord, true)
	}
	f.insert("")
}

// tap types a letter of the on-screen keys.
func (f *Field) tap(letter string, letters *alphabet.Alphabet) {
	if from, _ := f.span(); f.Capitals && (from == 0 || strings.ContainsRune(" -", []rune(f.Text)[from-1])) {
		letter = letters.Upper(letter)
	}
	f.insert(letter)
}

// syncFromPage takes over the text and the selection of a web page's input element.
func (f *Field) syncFromPage(text string, selection *input.Selection) {
	runes := []rune(text)
	if selection == nil {
		selection = &input.Selection{Anchor: len(runes), Caret: len(runes)}
	}
	caret := max(0, min(selection.Caret, len(runes)))
	if f.Secret {
		f.unmask(runes, caret)
	}
	if string(runes) == f.Text {
		f.selectRunes(selection.Anchor, caret)
		return
	}
	// What was just typed ends at the caret, so that is where a text that is too long is cut.
	f.Set(string(runes[caret:]))
	f.moveTo(0, false)
	f.insert(string(runes[:caret]))
	if selection.Anchor != caret && f.Text == string(runes) {
		f.selectRunes(selection.Anchor, caret)
	}
}

// unmask replaces the dots in edited with the secret's real runes, since a web page is only given dots. After an
// edit, runes before the caret keep their distance from the start, and the others keep their distance from the
// end.
func (f *Field) unmask(edited []rune, caret int) {
	secret := []rune(f.Text)
	for i, r := range edited {
		at := i
		if i >= caret {
			at += len(secret) - len(edited)
		}
		if r == dot && at >= 0 && at < len(secret) {
			edited[i] = secret[at]
		}
	}
}
