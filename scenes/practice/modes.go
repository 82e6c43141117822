package practice

import (
	"parlour/engine/cards"
	"parlour/engine/formats/share"
	"parlour/engine/game"
	"parlour/engine/records/progress"
	"parlour/engine/voice"
	"parlour/scenes/practice/rules"
)

// The modes. Learn has several ways of asking. Each of the other two is also the name of its only way.
const (
	learning  = share.Learn
	spelling  = share.Spell
	listening = share.Listen
)

// modeOf is the mode that asks a question.
func modeOf(question progress.Question) string {
	switch question.Shown {
	case progress.BySpelling:
		return spelling
	case progress.ByListening:
		return listening
	}
	return learning
}

// suitsMode reports whether a mode can ask for a card.
func (l *lesson) suitsMode(card cards.Card, mode string) bool {
	return share.CanAsk(mode, card, l.word)
}

// hasCardsFor reports whether a mode can ask for at least so many cards.
func (l *lesson) hasCardsFor(mode string, least int) bool {
	for _, card := range l.set.Cards {
		if l.suitsMode(card, mode) {
			least--
		}
		if least == 0 {
			return true
		}
	}
	return false
}

// obstacle is the key of the text that says why a mode cannot work with the set, or "".
func (l *lesson) obstacle(mode string) string {
	switch {
	case mode == spelling && !l.canSpell:
		return "modes.nothing-to-spell"
	case mode == listening && !l.canListen:
		return "practice.few-pictures"
	}
	return ""
}

// mode is the one that is wanted, unless that cannot work.
func (l *lesson) mode(table game.Table) string {
	if mode := wantedMode(table); l.obstacle(mode) == "" {
		return mode
	}
	return learning
}

// firstUnrecorded is the first word of a mode that needs a voice. It is empty if none does.
func (l *lesson) firstUnrecorded(mode string) voice.Utterance {
	for _, card := range l.set.Cards {
		if word := voice.ForCard(*l.set.Set, card, l.word); word.Recording == nil && l.suitsMode(card, mode) {
			return word
		}
	}
	return voice.Utterance{}
}

// skipChoosing puts the cards that are spelled on the last step, since a choice would show their spelling.
func (r *round) skipChoosing() {
	for i, turn := range r.Cards.Unseen {
		if modeOf(turn.Card) == spelling {
			r.Cards.Unseen[i].Step = rules.Second
		}
	}
}
