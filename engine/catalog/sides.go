package catalog

import (
	"regexp"
	"strconv"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/locale"
)

// Sides is which side of a set is asked for, and which is shown. Each is a
// language's code, a column's number from 1, "id-" and a column's ID, "picture",
// or "" for the usual one.
// A built-in list is another list in each language, and Asked says which.
type Sides struct{ Asked, Shown string }

const (
	pictureSide    = "picture"
	columnIDPrefix = "id-"
)

var sidesSuffix = regexp.MustCompile(`\|([\w-]{0,12})\|([\w-]{0,12})$`)

func cutSides(text string) (string, Sides) {
	if match := sidesSuffix.FindStringSubmatch(text); match != nil {
		return strings.TrimSuffix(text, match[0]), Sides{match[1], match[2]}
	}
	return text, Sides{}
}

func (s Sides) suffix() string {
	if s == (Sides{}) {
		return ""
	}
	return "|" + s.Asked + "|" + s.Shown
}

// WithoutSides is the ref of the same set, with no sides chosen.
func (r Ref) WithoutSides() Ref {
	r.Sides = Sides{}
	return r
}

// Sides is the sides that the set's ref chooses. By default a list is asked by
// its hints, and a deck by its pictures, in the player's language if it has that.
func (s *Set) Sides(language locale.Language) (asked, shown cards.Side) {
	asked, shown = cards.WordSide, cards.HintSide
	if s.Ref.Deck {
		asked, shown = s.SideIn(string(language)), cards.PictureSide
	}
	if s.HasTranslations {
		return asked, shown
	}
	asked = s.side(s.Ref.Sides.Asked, asked)
	shown = s.side(s.Ref.Sides.Shown, shown)
	if shown == asked {
		shown = s.otherThan(asked, language)
	}
	return asked, shown
}

// AskIn makes a list ask for its column in a language, if it has one and no sides have been chosen.
func (s *Set) AskIn(language locale.Language) {
	if !s.Ref.Deck && s.Ref.Sides == (Sides{}) && s.SideIn(string(language)) != cards.WordSide {
		s.Ref.Sides.Asked = string(language)
	}
}

// TextSides is Sides for a game that needs a text on both.
func (s *Set) TextSides(language locale.Language) (asked, shown cards.Side) {
	asked, shown = s.Sides(language)
	if shown == cards.PictureSide {
		shown = s.otherThan(asked, language)
	}
	return asked, shown
}

func (s *Set) otherThan(side cards.Side, language locale.Language) cards.Side {
	for _, other := range []cards.Side{s.SideIn(string(language)), cards.WordSide} {
		if other != side {
			return other
		}
	}
	return cards.HintSide
}

// side finds the side that one of the names in Sides means. It returns usual if the set has no such side.
func (s *Set) side(name string, usual cards.Side) cards.Side {
	if number, err := strconv.Atoi(name); err == nil && number >= 1 && number <= len(s.Columns) {
		return cards.Side(number - 1)
	}
	if digits, isID := strings.CutPrefix(name, columnIDPrefix); isID {
		id, _ := strconv.Atoi(digits) // No column has the ID 0.
		if side, found := s.SideOf(cards.ColumnID(id)); found {
			return side
		}
	}
	if name == pictureSide && usual != cards.WordSide {
		return cards.PictureSide
	}
	if side := s.SideIn(name); name != "" && s.Language(side) == name {
		return side
	}
	return usual
}

// WithSides is the ref that chooses two sides of the set. It names a column by
// its language or its ID if it can, since those hold when columns are moved.
func (s *Set) WithSides(asked, shown cards.Side) Ref {
	name := func(side cards.Side) string {
		language := s.Language(side)
		switch {
		case side == cards.PictureSide:
			return pictureSide
		case s.hasColumnIDs() && !s.isAloneInItsLanguage(side):
			return columnIDPrefix + strconv.Itoa(int(s.ColumnID(side)))
		case language != "" && s.SideIn(language) == side:
			return language
		}
		return strconv.Itoa(int(side) + 1)
	}
	ref := s.Ref
	ref.Sides = Sides{name(asked), name(shown)}
	return ref
}

// hasColumnIDs is false for a set in a file, where a column's ID is only its number.
func (s *Set) hasColumnIDs() bool { return s.Ref.Origin == Library }

func (s *Set) isAloneInItsLanguage(side cards.Side) bool {
	language := s.Language(side)
	for other := range cards.Side(len(s.Columns)) {
		if other != side && s.Language(other) == language {
			return false
		}
	}
	return language != ""
}
