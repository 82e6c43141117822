package memory

import (
	"strconv"

	"parlour/engine/tick"
	"parlour/engine/ui"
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

func (m *scene) describeOptions(s *ui.Screen) {
	numbers := numbersKey.Get(m.Prefs)
	s.ShowDialog(ui.Dialog{
		ID: "options", Title: s.Translate("opening.more-choices"), Back: m.Stage.Close,
		Body: []ui.Block{s.Cells(280, func(box ui.Rect) {
			s.Switch(box, "numbers", s.Translate("memory.numbers"), numbers, func() { numbersKey.Set(m.Prefs, !numbers) })
		})},
		Buttons: []ui.Button{{ID: "ok", Label: s.Translate("button.ok"), Press: m.Stage.Close}},
	})
}
