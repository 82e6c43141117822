package memory

import (
	"encoding/json"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/tick"
	"parlour/engine/voice"
	"parlour/scenes/memory/rules"
)

// gentleDelay is the shortest reveal in gentle play, in seconds.
const gentleDelay = 4.0

// board is the game.State of Memory.
type board struct {
	Game  *rules.Game `json:"game"`
	Kind  string      `json:"kind"` // of pairs
	Deck  string      `json:"deck,omitempty"`
	Pairs []pair      `json:"pairs"` // a card's picture is an index here
	// Computers has an entry for each seat. A person's has no strength.
	Computers []rules.Computer `json:"seats"`
	Choices   *choices         `json:"setup,omitempty"` // nil in the saves of release 1
	// WasFaceUp is true once the cards have lain face up, even if they are turned down again.
	WasFaceUp bool `json:"wasFaceUp,omitempty"`

	stock  *stock
	table  game.Table
	spares []*cards.Card // to replace a picture that fails

	waiting       []int // places that have been pressed, and wait for their picture
	thinkingTicks int
	number        typedNumber
	movedAt       []tick.Moment   // when each card last turned, or left
	lastWord      voice.Utterance // of the card that was turned last, until it is hidden again
	fact          string          // of the pair that was found last, until a person goes on
}

// choices is the settings behind a game that its board does not show. A resumed game brings them along.
type choices struct {
	Size    rules.Size `json:"size"` // as it was chosen, before a small set shrank it
	Shrinks bool       `json:"adapts,omitempty"`
	Delay   float64    `json:"delay"`
	Words   string     `json:"words,omitempty"`
}

// The moves.
type (
	pressCard struct{ place int }
	typeDigit struct{ digit rune }
	// turnWaiting turns the first of the cards that have waited for their picture.
	turnWaiting struct{}
	endReveal   struct{}
	// closeFound dismisses a pair that is shown large.
	closeFound struct{}
	setDelay   struct{ seconds float64 }
)

func restore(saved json.RawMessage, from game.Source) (game.State, error) {
	b := &board{}
	if err := json.Unmarshal(saved, b); err != nil || !b.isValid() {
		return nil, game.ErrDamaged
	}
	set := from.Set
	if set == nil { // The same pictures may have been moved there.
		set = from.ReadMainSet()
	}
	if set == nil {
		return nil, game.ErrUnreachable
	}
	b.stock = newStock(set, b.Kind, from.Language)
	for i, dealt := range b.Pairs {
		card := b.stock.find(dealt)
		switch {
		case dealt.File != "" && card == nil:
			return nil, game.ErrUnreachable
		case dealt.File != "":
			b.Pairs[i] = b.stock.pairOf(card)
		case card != nil: // Words are in the save itself, and need their card only for its fact and its sound.
			b.Pairs[i].card = *card
		}
	}
	return b, nil
}

// isValid reports whether play could have led to a board that has been read back.
func (b *board) isValid() bool {
	if b.Game == nil || !b.Game.Valid() || b.Game.Over() || b.Game.Reveal > tick.In(maxDelay) {
		return false
	}
	if len(b.Computers) != len(b.Game.Won) || !slices.Contains(pairKinds, b.Kind) {
		return false
	}
	if c := b.Choices; c != nil && (!c.Size.InRange() || c.Delay < minDelay || c.Delay > maxDelay) {
		return false
	}
	return !slices.ContainsFunc(b.Game.Cards, func(card rules.Card) bool {
		return card.Picture < 0 || card.Picture >= len(b.Pairs)
	})
}

func (b *board) Begin(table game.Table) []game.Effect {
	b.table = table
	b.noteFaceUp()
	b.movedAt = make([]tick.Moment, len(b.Game.Cards))
	if b.Kind != wordHint {
		b.spares = slices.DeleteFunc(b.stock.usable(table), b.isDealt)
	}
	b.adoptChoices()
	size := b.Game.Size
	return []game.Effect{
		windowFor(size),
		b.picturesInPlay(),
		b.say("memory.say-dealt", size.Rows, size.Columns, b.whoseTurn()),
	}
}

func (b *board) isDealt(card *cards.Card) bool {
	return slices.ContainsFunc(b.Pairs, func(dealt pair) bool { return dealt.card.ID == card.ID })
}

// adoptChoices makes a resumed game's choices those of the next game.
func (b *board) adoptChoices() {
	settings, size := b.table.Settings(), b.Game.Size
	if b.Choices != nil {
		size = b.Choices.Size
		delayKey.SetIfDifferent(settings, b.Choices.Delay)
	}
	rowsKey.SetIfDifferent(settings, size.Rows)
	columnsKey.SetIfDifferent(settings, size.Columns)
	pairsKey.SetIfDifferent(settings, b.Kind)
}

func (b *board) Apply(move game.Move) []game.Effect {
	switch move := move.(type) {
	case pressCard:
		return b.press(move.place)
	case typeDigit:
		return b.typeDigit(move.digit)
	case turnWaiting:
		place := b.waiting[0]
		b.waiting = b.waiting[1:]
		return b.turn(place)
	case endReveal:
		return b.endReveal()
	case closeFound:
		if b.Game.Over() {
			return []game.Effect{game.Celebrate{}, game.ShowClosing{}}
		}
		return []game.Effect{game.CloseDialog{}}
	case setDelay:
		return b.setDelay(move.seconds)
	case game.PictureFailed:
		return b.replacePicture(move.Picture)
	}
	return nil
}

func (b *board) noteFaceUp() { b.WasFaceUp = b.WasFaceUp || b.isFaceUp() }

func (b *board) SeatCount() int { return len(b.Computers) }

func (b *board) isAlone() bool { return b.SeatCount() == 1 }

// Result has a score only for a person who has cleared the board alone, from memory.
func (b *board) Result() game.Result {
	result := game.Result{Over: b.Game.Over(), Winners: b.Game.Winners(), EarnsSticker: true}
	if result.Over && b.isAlone() && !b.isComputersTurn() && !b.WasFaceUp {
		result.Score = &game.Score{Table: tableOf(b.Game.Size), Value: b.Game.Guesses, Rounds: 1}
	}
	return result
}

func (b *board) isComputersTurn() bool { return b.Computers[b.Game.Turn].Strength != rules.Human }

func (b *board) pairsStay() bool { return b.table.Gentle() || foundKey.Get(b.table.Settings()) == stay }

func (b *board) revealTicks() int {
	seconds := delayKey.Get(b.table.Settings())
	if b.table.Gentle() {
		seconds = max(gentleDelay, seconds)
	}
	return tick.In(seconds)
}

func (b *board) say(key string, args ...any) game.Say {
	return game.Say(b.table.Language().Translate(key, args...))
}

func (b *board) whoseTurn() string {
	key := "seats.turn"
	if b.isComputersTurn() {
		key = "seats.computers-turn"
	}
	return b.table.Language().Translate(key, b.table.Seats()[b.Game.Turn].Name)
}

// standing is a player's name and their number of pairs.
func (b *board) standing(seat int) string {
	language := b.table.Language()
	return language.Labelled(b.table.Seats()[seat].Name, language.Translate("memory.pair-count", len(b.Game.Won[seat])))
}
