package cards

import (
	"parlour/engine/alphabet"
	"parlour/engine/locale"
)

// SideName is what a side of the set is called, in the player's language.
func (s Set) SideName(side Side, language locale.Language) string {
	if side == PictureSide {
		return language.Translate("sides.picture")
	}
	if int(side) >= len(s.Columns) {
		return language.Translate("sides.nothing")
	}
	column := s.Columns[side]
	switch {
	case alphabet.Known(column.Language) && s.columnsIn(column.Language) == 1:
		return alphabet.For(column.Language).Name
	case column.Title != "":
		return column.Title
	case side == WordSide:
		return language.Translate("sides.word")
	case side == HintSide:
		return language.Translate("sides.hint")
	}
	return language.Translate("sides.column", int(side)+1)
}

func (s Set) columnsIn(language string) int {
	count := 0
	for _, column := range s.Columns {
		if column.Language == language {
			count++
		}
	}
	return count
}
