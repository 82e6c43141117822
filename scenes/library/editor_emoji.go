package library

import (
	"parlour/engine/cards"
	"parlour/engine/emoji"
	"parlour/engine/history"
	"slices"
	"strings"
)

// takeEmoji makes an emoji that is alone in a cell the card's picture, and reports whether the text is dealt with.
// A word that the emoji was typed over stays.
func (e *editor) takeEmoji(at cell, text string) bool {
	if at.isFact || text == "" {
		return false
	}
	shown := e.set()
	// A keyboard may send an emoji's selector or skin tone after the emoji itself, which has left the cell by then.
	if picture := shown.At(at.Place).Picture; picture != nil && emoji.Exists(picture.Drawing) {
		if name, _ := emoji.Name(picture.Drawing + text); name == picture.Drawing {
			return true
		}
	}
	name, isEmoji := emoji.Name(text)
	if !isEmoji {
		return false
	}
	kept := at.textIn(shown)
	if strings.Contains(kept, text) { // The rest has been erased.
		kept = ""
	}
	setText := at.setText(shown, kept)
	step := history.Named("step.picture", e.cardName(at.Place))
	e.change(step, spot{at, e.sheet != nil}, func(set cards.Set) cards.Set {
		return setText(set).WithCardChanged(at.Place, func(card cards.Card) cards.Card {
			card.Picture = cards.DrawingPicture(name)
			return card
		})
	})
	e.shell.Notices.Toast(e.shell.Prefs.Translate("find.emoji-taken"))
	return true
}

// emojiCells returns the texts in some rows that are just an emoji.
func emojiCells(rows [][]string) map[string]string {
	names := map[string]string{}
	for _, row := range rows {
		for _, text := range row {
			if name, ok := emoji.Name(text); ok {
				names[text] = name
			}
		}
	}
	return names
}

// withEmojiAsPictures turns one of those texts into the picture, on each card that has none.
func withEmojiAsPictures(set cards.Set, names map[string]string) cards.Set {
	if len(names) == 0 {
		return set
	}
	set.Cards = slices.Clone(set.Cards)
	for i, card := range set.Cards {
		side := slices.IndexFunc(card.Texts, func(text string) bool { return names[text] != "" })
		if side >= 0 && card.Picture == nil {
			set.Cards[i] = card.WithText(cards.Side(side), "")
			set.Cards[i].Picture = cards.DrawingPicture(names[card.Texts[side]])
		}
	}
	return set
}
