package memory

import (
	"slices"
	"strings"

	"parlour/engine/formats/words"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/sound"
	"parlour/engine/voice"
	"parlour/scenes/memory/rules"
)

// thinkTicks is how long a computer waits before each card, so that it can be followed.
const thinkTicks = 48

// Tick counts the reveal down. It also turns the cards that have waited for a picture, a digit or a computer.
func (b *board) Tick(covered bool) (move game.Move, counting bool) {
	b.noteFaceUp() // The option can be changed in mid-game.
	switch {
	case slices.ContainsFunc(b.Game.Open(), b.awaitsPicture): // After a resume, the reveal waits for them too.
	case b.Game.Reveal == 1:
		move = endReveal{}
	case b.Game.Revealing():
		b.Game.Tick()
	case covered:
		return nil, false
	case len(b.waiting) > 0:
		if !b.awaitsPicture(b.waiting[0]) {
			move = turnWaiting{}
		}
	case b.number.ticksLeft > 0:
		move = b.awaitDigit()
	case b.isComputersTurn():
		move = b.think()
	default:
		return nil, false
	}
	return move, true
}

// think returns the computer's move when its time has come, and until then nil.
func (b *board) think() game.Move {
	b.thinkingTicks++
	if b.thinkingTicks < thinkTicks {
		return nil
	}
	b.thinkingTicks = 0
	return pressCard{b.Computers[b.Game.Turn].Choose(b.Game.Table(), b.table.Random())}
}

// press turns a card, as soon as it has a picture to show.
func (b *board) press(place int) []game.Effect {
	b.number = typedNumber{}
	if !b.canTurn(place) {
		return nil
	}
	if len(b.waiting) > 0 || b.awaitsPicture(place) {
		b.waiting = append(b.waiting, place)
		return nil
	}
	return b.turn(place)
}

func (b *board) canTurn(place int) bool {
	isHidden := b.Game.Cards[place].Status == rules.Hidden && !slices.Contains(b.waiting, place)
	return isHidden && len(b.Game.Open())+len(b.waiting) < 2
}

func (b *board) turn(place int) []game.Effect {
	b.matchByText(place)
	outcome := b.Game.Flip(place, b.revealTicks())
	card := b.Game.Cards[place]
	b.movedAt[place] = b.table.Now()
	b.lastWord = b.utterance(card)
	if !b.isComputersTurn() {
		b.fact = ""
	}
	for i, computer := range b.Computers {
		if computer.Strength != rules.Human {
			b.Computers[i].See(rules.Sighting{Place: place, Picture: card.Picture}, b.table.Random())
		}
	}

	effects := []game.Effect{game.Say(strings.TrimRight(locale.Capital(b.cardName(card)), ".") + ".")}
	if !b.lastWord.IsEmpty() {
		effects = append(effects, game.Speak{Word: b.lastWord, PlaysRecording: true})
	}
	switch outcome {
	case rules.Pair:
		effects = append(effects, game.Sound(sound.Yes), b.say("memory.say-pair"))
		b.fact = b.factOf(card)
		if b.fact != "" {
			effects = append(effects, game.Say(b.fact))
		}
	case rules.NoPair:
		effects = append(effects, game.Sound(sound.No), b.say("memory.say-no-pair"))
	}
	return effects
}

// matchByText lets a word be paired with any card that reads as its hint does, and the
// other way round. Words may share a hint, and nobody can tell such cards apart.
func (b *board) matchByText(second int) {
	open := b.Game.Open()
	if b.Kind != wordHint || len(open) != 1 {
		return
	}
	first := open[0]
	if b.Game.Cards[first].Second == b.Game.Cards[second].Second { // Two words, or two hints.
		return
	}
	if !b.exchangeIfAlike(b.Game.Partner(first), second) {
		b.exchangeIfAlike(b.Game.Partner(second), first)
	}
}

// exchangeIfAlike lets two cards change pairs if they read the same, and reports whether they did.
func (b *board) exchangeIfAlike(one, other int) bool {
	if words.Key(b.cardName(b.Game.Cards[one])) != words.Key(b.cardName(b.Game.Cards[other])) {
		return false
	}
	b.Game.Exchange(one, other)
	for i := range b.Computers {
		b.Computers[i].Revise(b.Game.Cards)
	}
	return true
}

// endReveal takes a pair away, or hides the two cards again.
func (b *board) endReveal() []game.Effect {
	open := b.Game.Open()
	outcome := b.Game.Tick()
	for _, place := range open {
		b.movedAt[place] = b.table.Now()
	}
	if outcome == rules.NoPair {
		b.lastWord = voice.Utterance{}
		if b.isAlone() {
			return nil
		}
		return []game.Effect{game.Say(b.whoseTurn() + ".")}
	}

	var effects []game.Effect
	switch {
	case b.pairsStay():
		effects = b.showFound(b.Game.Cards[open[0]])
	case b.Game.Over():
		effects = []game.Effect{game.Celebrate{}, game.ShowClosing{}}
	}
	if !b.Game.Over() && !b.table.Gentle() {
		effects = append(effects, game.Say(b.standing(b.Game.Turn)+"."))
	}
	return effects
}
