package library

import (
	"parlour/engine/cards"
	"parlour/engine/ui"
)

// nextLanguage finds the next column whose language is not the one that the sheet shows.
func (c *cardSheet) nextLanguage() (side cards.Side, found bool) {
	set := c.editor.set()
	shown := cell{Place: c.at, column: c.column}.sideIn(set)
	for step := 1; step < len(set.Columns); step++ {
		side = cards.Side((int(shown) + step) % len(set.Columns))
		// The first column is the plain name, so it counts even if it has no language.
		isNamed := set.Language(side) != "" || side == cards.WordSide
		if isNamed && set.Language(side) != set.Language(shown) {
			return side, true
		}
	}
	return shown, false
}

// languageButton turns the name and the fact to another column, since each language has a fact of its own.
func (c *cardSheet) languageButton(s *ui.Screen, side cards.Side) ui.Button {
	return ui.Button{
		ID:       "card-language",
		Label:    columnName(s, c.editor.set(), side),
		Icon:     ui.IconGlobe,
		IconOnly: true,
		Press: func() {
			c.editor.endTyping()
			c.column = c.editor.set().ColumnID(side)
		},
	}
}
