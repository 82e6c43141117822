package memory

import (
	"strconv"

	"parlour/engine/cards"
	"parlour/engine/locale"
	"parlour/scenes/memory/rules"
)

// boardTicks is how long the board has to itself before photos are decoded.
const boardTicks = 6

// pair is what two cards show: a picture, or a word and its hint.
type pair struct {
	File string `json:"file,omitempty"` // the picture's name, which is the same wherever its folder is moved
	Word string `json:"word,omitempty"`
	Hint string `json:"hint,omitempty"`

	card      cards.Card
	set       *cards.Set
	namesakes int // how many before it in the deck have its name
}

func (p pair) side(language locale.Language) cards.Side {
	if p.set == nil {
		return cards.WordSide
	}
	return p.set.SideIn(string(language))
}

func (p pair) fact(language locale.Language) string { return p.card.Fact(p.side(language)) }

// title tells the picture from all others in its deck.
func (p pair) title(language locale.Language) string {
	title := p.card.Label(p.side(language))
	if p.namesakes > 0 {
		title += " (" + strconv.Itoa(p.namesakes+1) + ")"
	}
	return title
}

// pictureOn is the picture that a card shows, or nil if it shows text.
func (m *scene) pictureOn(card rules.Card) *cards.Picture {
	if m.Kind == pictureWord && card.Second {
		return nil
	}
	return m.Pairs[card.Picture].card.Picture
}

// cardName is a card's text, or its picture's name.
func (m *scene) cardName(language locale.Language, card rules.Card) string {
	switch p := m.Pairs[card.Picture]; {
	case p.card.Picture != nil:
		return p.title(language)
	case card.Second && p.Hint != "":
		return p.Hint
	default:
		return p.Word
	}
}

// awaitsPicture reports whether a card has to wait, and puts its picture first if
// so. A word waits too, since its pair is replaced if the picture fails.
func (m *scene) awaitsPicture(place int) bool {
	return m.Pictures.Prioritize(m.Pairs[m.Game.Cards[place].Picture].card.Picture)
}

func (m *scene) preload() {
	pictures := make([]*cards.Picture, len(m.Pairs))
	for i, p := range m.Pairs {
		pictures[i] = p.card.Picture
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
		err := m.Pictures.Failure(p.card.Picture)
		if err == nil {
			continue
		}
		m.Pairs[i], busy = pair{Word: p.title(m.Prefs.Language())}, true
		if len(m.spares) > 0 {
			m.Pairs[i], m.spares = m.spares[0], m.spares[1:]
		}
		m.Notices.Report(err)
		m.preload()
		m.Saved.KeepUnmoved(m.position)
	}
	return busy || m.age < boardTicks
}
