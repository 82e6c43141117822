package memory

import (
	"strconv"

	"parlour/engine/tick"
)

// digitTicks is how long a number that could grow waits for its next digit.
const digitTicks = tick.PerSecond

// typedNumber is a card's number, as far as it has been typed.
type typedNumber struct{ value, ticksLeft int }

// typed turns the card whose number is typed. Until the number is complete that card has the focus, so Enter ends it.
func (m *scene) typed(digit rune) {
	if digit < '0' || digit > '9' || m.computersTurn() {
		return
	}
	number := 10*m.number.value + int(digit-'0')
	if m.number = (typedNumber{}); number < 1 || number > len(m.Game.Cards) {
		return
	}
	if m.Stage.Focus(cardID(number - 1)); 10*number > len(m.Game.Cards) {
		m.choose(number - 1)
	} else {
		m.number = typedNumber{number, digitTicks}
	}
}

func (m *scene) awaitDigit() {
	if m.number.ticksLeft--; m.number.ticksLeft == 0 {
		m.choose(m.number.value - 1)
	}
}

func cardID(place int) string { return "card-" + strconv.Itoa(place) }
