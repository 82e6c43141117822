package memory

import (
	"cmp"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/records"
	"parlour/engine/tick"
	"parlour/scenes/memory/rules"
)

// setup is the choices behind a game that its position does not show. A resumed game brings them along.
type setup struct {
	Size   rules.Size `json:"size"` // as chosen, which a short set may have shrunk
	Adapts bool       `json:"adapts,omitempty"`
	Delay  float64    `json:"delay"`
	Words  string     `json:"words,omitempty"`
}

func (m *scene) chosenSize() rules.Size {
	return rules.Size{Rows: rowsKey.Get(m.Prefs), Columns: columnsKey.Get(m.Prefs)}
}

// nextSize is the chosen size, or one that the stock can fill if the board may adapt.
func (m *scene) nextSize() rules.Size {
	size, count := m.chosenSize(), len(m.usable(m.stock))
	if m.adapts && count > 0 && !size.Works(count) {
		return size.Shrunk(count)
	}
	return size
}

// newGame deals with the current settings.
func (m *scene) newGame() { m.withStock(m.deal) }

func (m *scene) deal() {
	size, pairs, players := m.nextSize(), m.usable(m.stock), playersKey.Get(m.Prefs)
	if !size.Works(len(pairs)) {
		m.askSize()
		return
	}
	dealt := position{
		Game: rules.Deal(size, len(pairs), players, m.Random), Kind: m.stock.kind,
		Setup: &setup{Size: m.chosenSize(), Adapts: m.adapts, Delay: delayKey.Get(m.Prefs)},
	}
	if dealt.Kind == wordHint {
		dealt.Setup.Words = m.stock.Ref.String()
	} else {
		dealt.Deck = m.stock.Ref.Bare()
	}
	seats := seatsKey.Get(m.Prefs)
	for _, s := range seats[:players] {
		dealt.Seats = append(dealt.Seats, seat{s.Name, rules.Computer{Strength: s.Computer}})
	}
	if first := &dealt.Seats[0]; first.Strength == rules.Human {
		if first.Name = cmp.Or(m.Player, first.Name); m.Kiosk.On() && players == 1 {
			first.Name = cmp.Or(m.Player, m.Kiosk.Nickname, first.Name)
		}
	}
	for _, seat := range slices.Backward(dealt.Seats) {
		if seat.Strength == rules.Human {
			m.Enter(seat.Name)
		}
	}
	// The cards are numbered anew, so that a save holds only what was dealt.
	var drawn []int
	for i, card := range dealt.Game.Cards {
		if !slices.Contains(drawn, card.Picture) {
			drawn, dealt.Pairs = append(drawn, card.Picture), append(dealt.Pairs, m.stock.pair(pairs[card.Picture]))
		}
		dealt.Game.Cards[i].Picture = slices.Index(drawn, card.Picture)
	}
	m.begin(dealt, m.stock)
	m.Saved.Begin("", m.position)
}

func (m *scene) begin(p position, from stock) {
	m.position, m.play = p, play{from: from, turned: make([]tick.Moment, len(p.Game.Cards))}
	if from.kind != wordHint {
		m.spares = slices.DeleteFunc(m.usable(from), func(spare *cards.Card) bool {
			return slices.ContainsFunc(p.Pairs, func(dealt pair) bool { return dealt.card.ID == spare.ID })
		})
	}
	m.Stage.CloseAll()
	m.fitWindow(p.Game.Size)
	m.Voice.AnnounceText("memory.say-dealt", p.Game.Size.Rows, p.Game.Size.Columns, m.whoseTurn(m.Prefs.Language()))
}

// resume reports false if the save makes no sense.
func (m *scene) resume(save *records.Save) bool {
	var saved position
	if !m.Saved.Decode(save, &saved, func() bool { return saved.valid() }) {
		return false
	}
	m.load(saved.set(), saved.Kind, m.GoToMenu, func(from stock) {
		for i, dealt := range saved.Pairs {
			switch card := from.find(dealt); {
			case card != nil && dealt.File != "":
				saved.Pairs[i] = from.pair(card)
			case card != nil: // Words are in the save itself, and need their card only for its facts and its sound.
				saved.Pairs[i].card = *card
			case dealt.File != "":
				m.Saved.Unreachable()
				return
			}
		}
		m.adopt(saved)
		m.begin(saved, from)
		m.Saved.Resume(save)
	})
	return true
}

// adopt makes a resumed game's choices those of the next game.
func (m *scene) adopt(saved position) {
	chosen := cmp.Or(saved.Setup, &setup{Size: saved.Game.Size, Delay: delayKey.Get(m.Prefs)})
	rowsKey.Adopt(m.Prefs, chosen.Size.Rows)
	columnsKey.Adopt(m.Prefs, chosen.Size.Columns)
	delayKey.Adopt(m.Prefs, chosen.Delay)
	playersKey.Adopt(m.Prefs, len(saved.Seats))
	seats := seatsKey.Get(m.Prefs)
	for i, seat := range saved.Seats {
		seats[i] = sitter{seat.Name, seat.Strength}
	}
	seatsKey.Adopt(m.Prefs, seats)
	m.adapts = chosen.Adapts
	if saved.Setup != nil || saved.Kind != wordHint {
		m.chooseSet(saved.set(), saved.Kind)
	} else { // Release 1 did not save which list it was.
		pairsKey.Adopt(m.Prefs, saved.Kind)
	}
}

// set is what the game was dealt from.
func (p position) set() catalog.Ref {
	if p.Kind != wordHint {
		return catalog.ParseDeck(p.Deck)
	}
	return catalog.Parse(cmp.Or(p.Setup, &setup{}).Words)
}

func (p position) valid() bool {
	if p.Game == nil || !p.Game.Valid() || p.Game.Over() || len(p.Seats) != len(p.Game.Won) || !slices.Contains(pairKinds, p.Kind) ||
		p.Game.Reveal > tick.In(maxDelay) || p.Setup != nil && !p.Setup.valid() {
		return false
	}
	return !slices.ContainsFunc(p.Game.Cards, func(c rules.Card) bool { return c.Picture < 0 || c.Picture >= len(p.Pairs) })
}

func (s setup) valid() bool { return s.Size.InRange() && s.Delay >= minDelay && s.Delay <= maxDelay }
