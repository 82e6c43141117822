package memory

import (
	"slices"
	"strconv"
	"strings"

	"parlour/engine/game"
	"parlour/engine/widget"
)

func (b *board) Closing(place game.Place) game.Closing {
	language := b.table.Language()
	title, message := b.verdictTogether()
	if b.isAlone() {
		title, message = b.verdictAlone(place)
	}
	if b.table.Gentle() {
		message = language.Sentences(title, language.Translate("closing.well-played"))
	}
	return game.Closing{
		ID:      "finished",
		Title:   title,
		Message: message,
		Spoken:  message,
		Plates:  b.closingPlates(),
		Note:    language.Translate("memory.ask-again"),
		Fact:    b.fact, // The last pair's fact would otherwise be gone at once.
		Again:   language.Translate("bar.new-game"),
	}
}

func (b *board) verdictAlone(place game.Place) (title, message string) {
	language := b.table.Language()
	title = language.Translate("memory.all-found")
	if place.Number == 1 && place.Of > 1 && !b.table.Gentle() {
		title = language.Translate("memory.record")
	}
	return title, language.Translate("memory.found-in", b.Game.Guesses, b.table.Seats()[0].Name)
}

// verdictTogether names the winner, or the tie.
func (b *board) verdictTogether() (title, message string) {
	language, winners := b.table.Language(), b.Game.Winners()
	var names []string
	for _, seat := range winners {
		names = append(names, b.table.Seats()[seat].Name)
	}
	pairs := len(b.Game.Won[winners[0]])
	if len(names) == 1 {
		return language.Translate("closing.wins", names[0]), language.Translate("memory.wins-with", pairs, names[0])
	}
	others, last := strings.Join(names[:len(names)-1], ", "), names[len(names)-1]
	return language.Translate("closing.tie"), language.Translate("memory.tie-between", pairs, others, last)
}

// closingPlates shows each player's pairs, or a single player's guesses.
func (b *board) closingPlates() []widget.Plate {
	var plates []widget.Plate
	for seat, won := range b.Game.Won {
		count, unit := len(won), "memory.pairs-unit"
		if b.isAlone() {
			count, unit = b.Game.Guesses, "memory.guesses-unit"
		}
		plate := game.PlateOf(b.table, seat, strconv.Itoa(count), b.table.Language().Translate(unit, count))
		plate.HasTrophy = slices.Contains(b.Game.Winners(), seat)
		plates = append(plates, plate)
	}
	return plates
}
