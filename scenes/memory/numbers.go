package memory

import (
	"strconv"

	"parlour/engine/game"
	"parlour/engine/tick"
)

// digitTicks is how long a number that could grow waits for its next digit.
const digitTicks = tick.PerSecond

// typedNumber is a card's number, as far as it has been typed.
type typedNumber struct{ value, ticksLeft int }

// typeDigit turns the card whose number is typed. Until the number is complete
// that card has the focus, so Enter ends it.
func (b *board) typeDigit(digit rune) []game.Effect {
	if digit < '0' || digit > '9' || b.isComputersTurn() {
		return nil
	}
	number := 10*b.number.value + int(digit-'0')
	b.number = typedNumber{}
	if number < 1 || number > len(b.Game.Cards) {
		return nil
	}
	effects := []game.Effect{game.Focus(cardID(number - 1))}
	if canGrow := 10*number <= len(b.Game.Cards); canGrow {
		b.number = typedNumber{value: number, ticksLeft: digitTicks}
		return effects
	}
	return append(effects, b.press(number-1)...)
}

// awaitDigit returns the move for the number when no more digits have come, and until then nil.
func (b *board) awaitDigit() game.Move {
	b.number.ticksLeft--
	if b.number.ticksLeft > 0 {
		return nil
	}
	return pressCard{b.number.value - 1}
}

func cardID(place int) string { return "card-" + strconv.Itoa(place) }
