// Package emoji names the pictures for ordinary words, and knows what each is called in each language.
// A picture's name is the emoji itself, with no variation selector. Package drawings has the pixels.
package emoji

import (
	"strings"
	"sync"
	"unicode/utf8"

	"parlour/assets"
)

const joiner = "\u200D"

// All is every picture's name, with related ones together.
func All() []string { return strings.Fields(assets.EmojiNames) }

var known = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	for name := range strings.FieldsSeq(assets.EmojiNames) {
		names[name] = true
	}
	return names
})

// Exists reports whether a picture has exactly this name.
func Exists(name string) bool { return endsInSymbol(name) && known()[name] }

// endsInSymbol rules out ordinary words, so that they do not cause the table to be built.
func endsInSymbol(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return text != "" && last >= '\u2000'
}

// Name is the picture for a text that is just one of our emoji. Spaces around it, variation selectors and skin
// tones do not matter. A man or a woman in a role gives the picture of a person in that role.
func Name(text string) (name string, ok bool) {
	text = strings.TrimSpace(text)
	if !endsInSymbol(text) {
		return "", false
	}
	name = strings.Map(withoutModifier, text)
	name = strings.TrimSuffix(name, joiner+"♀")
	name = strings.TrimSuffix(name, joiner+"♂")
	if who, role, hasRole := strings.Cut(name, joiner); hasRole && (who == "👩" || who == "👨") {
		name = "🧑" + joiner + role
	}
	if !Exists(name) {
		return "", false
	}
	return name, true
}

func withoutModifier(r rune) rune {
	isSkinTone := r >= 0x1F3FB && r <= 0x1F3FF
	if isSkinTone || r == '\uFE0E' || r == '\uFE0F' {
		return -1
	}
	return r
}
