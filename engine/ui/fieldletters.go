package ui

import (
	"slices"
	"unicode/utf8"

	"parlour/engine/alphabet"
)

// SpecialLetters returns those of the field's Letters that are not among a to z, in the alphabet's order.
func (f *Field) SpecialLetters() []rune {
	return slices.DeleteFunc(f.withLetters(alphabet.For(f.Alphabet).Characters()), func(letter rune) bool {
		return letter < utf8.RuneSelf || !slices.Contains(f.Letters, letter)
	})
}

// withLetters appends those of the field's Letters that an alphabet's characters lack.
func (f *Field) withLetters(characters []rune) []rune {
	for _, letter := range f.Letters {
		if !slices.Contains(characters, letter) {
			characters = append(characters, letter)
		}
	}
	return characters
}

// KeepKeysOf opens the on-screen keys if the player had them open in an earlier field.
func (f *Field) KeepKeysOf(earlier *Field) { f.keys.requested = earlier.keys.requested }

// HideKeys puts away the on-screen keys, unless the device has no others.
func (f *Field) HideKeys() { f.keys.requested = false }

// LetterRow adds a row of keys, ID-letter-é and so on, that type a field's special letters at its caret. They leave
// the focus in the field, so a phone's keyboard stays open. If they do not all fit, ID-letter-more leads to the rest.
func (s *Screen) LetterRow(row Rect, id string, field *Field) {
	gap := s.Spacing(3, 6)
	letters := field.SpecialLetters()
	slots := min(len(letters), max(2, CountThatFits(row.W, MinTouchSize, gap)))
	boxes := row.CutLeft(min(row.W, TotalLength(row.H*1.15, slots, gap)), 0).Grid(1, slots, gap)
	hasMore, perPage := len(letters) > slots, slots-1
	if hasMore {
		page := field.keys.rowPage % LineCount(len(letters), perPage)
		letters = letters[page*perPage : min((page+1)*perPage, len(letters))]
	}
	for i, letter := range letters {
		label := string(letter)
		if alphabet.IsMark(letter) {
			label = "◌" + label
		}
		keyID := id + "-letter-" + string(letter)
		s.Key(boxes[i], keyID, label, nil, func() { s.field(id).edit(func(f *Field) { f.insert(string(letter)) }) })
		s.SetNodeLanguage(keyID, field.Alphabet)
	}
	if hasMore {
		s.Key(boxes[perPage], id+"-letter-more", s.Translate("key.more"), IconDots, func() { field.keys.rowPage++ })
	}
}
