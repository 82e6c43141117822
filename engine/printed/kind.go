package printed

import (
	"slices"

	"parlour/engine/cards"
	"parlour/engine/locale"
)

// Kind is what a set becomes on paper. The values are those of "parlour print -kind".
type Kind string

// The kinds. A page with none has cards.
const (
	Cards  Kind = "cards"
	Test   Kind = "test"
	Match  Kind = "match"
	Search Kind = "search"
	Bingo  Kind = "bingo"
)

// Kinds lists the kinds in the order in which they are offered.
func Kinds() []Kind { return []Kind{Cards, Test, Match, Search, Bingo} }

// The number of bingo cards.
const (
	UsualBingoCards = 30
	MaxCopies       = 200
)

// UsualSides is the sides that a kind takes if none are chosen. Except on cards, the first is shown and the second is
// asked for: a test shows the first and has a line for the second, and a word search and bingo have the second's words.
func (k Kind) UsualSides(set cards.Set, language locale.Language) [2]cards.Side {
	sides := UsualSides(set, language)
	if !k.isCards() && sides[0] != cards.PictureSide {
		slices.Reverse(sides[:])
	}
	return sides
}

func (k Kind) isCards() bool { return k == Cards || k == "" }
