package memory

import (
	"parlour/engine/cards"
	"parlour/engine/voice"
	"parlour/scenes/memory/rules"
)

// boardTicks is how long the board has to itself before photos are decoded.
const boardTicks = 6

// pair is what two cards show: a picture, or a word and its hint.
type pair struct {
	File string   `json:"file,omitempty"`
	Word string   `json:"word,omitempty"`
	Hint string   `json:"hint,omitempty"`
	Card cards.ID `json:"card,omitempty"`

	card  cards.Card // empty if a resumed game's list cannot be reached
	title string     // tells the picture from all others in its deck
}

// picture is what the pair's cards show, or nil if they show text.
func (p pair) picture() *cards.Picture {
	if p.File == "" {
		return nil
	}
	return p.card.Picture
}

func (m *scene) factOf(card rules.Card) string { return m.Pairs[card.Picture].card.Fact(m.from.asked) }

// utterance is how a card is spoken.
func (m *scene) utterance(card rules.Card) voice.Utterance {
	side, p := m.from.asked, m.Pairs[card.Picture]
	if m.Kind == wordHint && card.Second {
		side = m.from.shown
	}
	if m.from.Set == nil || p.File == "" && p.card.Text(side) != m.cardName(card) { // The list has changed since the deal.
		return voice.Utterance{Text: m.cardName(card)}
	}
	return voice.Of(*m.from.Set.Set, p.card, side)
}

// pictureOn is the picture that a card shows, or nil if it shows text.
func (m *scene) pictureOn(card rules.Card) *cards.Picture {
	if m.Kind == pictureWord && card.Second {
		return nil
	}
	return m.Pairs[card.Picture].picture()
}

// cardName is a card's text, or its picture's name.
func (m *scene) cardName(card rules.Card) string {
	switch p := m.Pairs[card.Picture]; {
	case p.File != "":
		return p.title
	case card.Second && p.Hint != "":
		return p.Hint
	default:
		return p.Word
	}
}

// awaitsPicture reports whether a card has to wait, and puts its picture first if
// so. A word waits too, since its pair is replaced if the picture fails.
func (m *scene) awaitsPicture(place int) bool {
	return m.Pictures.Prioritize(m.Pairs[m.Game.Cards[place].Picture].picture())
}

func (m *scene) preload() {
	pictures := make([]*cards.Picture, len(m.Pairs))
	for i, p := range m.Pairs {
		pictures[i] = p.picture()
	}
	m.Pictures.Preload(pictures...)
}

// tendPictures has the pictures decoded, and replaces one that fails: by a
// spare, or else by its name. It reports whether it needs the next tick.
func (m *scene) tendPictures() (busy bool) {
	if m.age++; m.age == boardTicks {
		m.preload()
	}
	for i, p := range m.Pairs {
		err := m.Pictures.Failure(p.picture())
		if err == nil {
			continue
		}
		m.Pairs[i], busy = pair{Word: p.title}, true
		if len(m.spares) > 0 {
			m.Pairs[i], m.spares = m.from.pair(m.spares[0]), m.spares[1:]
		}
		m.Notices.Report(err)
		m.preload()
		m.Saved.KeepUnmoved(m.position)
	}
	return busy || m.age < boardTicks
}
