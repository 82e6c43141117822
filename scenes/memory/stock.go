package memory

import (
	"cmp"
	"path"
	"slices"
	"strconv"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/locale"
	"parlour/engine/prefs"
)

// stock is what a game can be dealt from.
type stock struct {
	*catalog.Set
	kind         string
	asked, shown cards.Side
	cards        []*cards.Card // those that can be such pairs
}

func newStock(set *catalog.Set, kind string, language locale.Language) stock {
	s := stock{Set: set, kind: kind}
	if set == nil {
		return s
	}
	if s.asked, s.shown = set.Sides(language); kind == wordHint {
		s.asked, s.shown = set.TextSides(language)
	}
	named := map[string]bool{"": true}
	for i, card := range set.Cards {
		fits := card.Picture != nil
		switch name := card.Text(s.asked); kind {
		case wordHint:
			fits = name != "" && card.Has(s.shown)
		case pictureWord: // Of two pictures with one name, nobody could tell which goes with which word.
			fits, named[name] = fits && !named[name], named[name] || fits
		}
		if fits {
			s.cards = append(s.cards, &set.Cards[i])
		}
	}
	return s
}

// pair is a card of the stock as it is dealt.
func (s stock) pair(card *cards.Card) pair {
	if s.kind == wordHint {
		return pair{Word: card.Text(s.asked), Hint: card.Text(s.shown), Card: card.ID, card: *card}
	}
	p := pair{File: fileOf(card), Card: card.ID, card: *card, title: card.Label(s.asked)}
	namesakes := 0
	for _, other := range s.cards[:slices.Index(s.cards, card)] {
		if other.Label(s.asked) == p.title {
			namesakes++
		}
	}
	if namesakes > 0 {
		p.title += " (" + strconv.Itoa(namesakes+1) + ")"
	}
	return p
}

// fileOf is the same wherever the deck's folder is moved.
func fileOf(card *cards.Card) string {
	return cmp.Or(path.Base(card.Picture.Name), card.Picture.Drawing)
}

// find is the card that a saved pair was dealt from, or nil.
func (s stock) find(saved pair) *cards.Card {
	for _, is := range []func(*cards.Card) bool{
		func(card *cards.Card) bool { return card.ID == saved.Card },
		func(card *cards.Card) bool { return saved.File != "" && fileOf(card) == saved.File },
	} {
		if i := slices.IndexFunc(s.cards, is); i >= 0 {
			return s.cards[i]
		}
	}
	return nil
}

// usable leaves out the pictures that have failed.
func (m *scene) usable(s stock) []*cards.Card {
	if s.kind == wordHint {
		return s.cards
	}
	return slices.DeleteFunc(slices.Clone(s.cards), func(card *cards.Card) bool { return m.Pictures.Failure(card.Picture) != nil })
}

// chosenSet is the set that the settings name for a kind of pairs.
func (m *scene) chosenSet(kind string) catalog.Ref { return setFor(m.Prefs, kind) }

func setFor(p *prefs.Prefs, kind string) catalog.Ref {
	if kind == wordHint {
		return catalog.Parse(wordsKey.Get(p))
	}
	return catalog.ParseDeck(deckKey.Get(p))
}

// chooseSet makes a set and a kind of pairs those of the next game.
func (m *scene) chooseSet(ref catalog.Ref, kind string) {
	pairsKey.Adopt(m.Prefs, kind)
	if kind == wordHint {
		wordsKey.Adopt(m.Prefs, ref.String())
	} else {
		deckKey.Adopt(m.Prefs, ref.Bare())
	}
}

func (m *scene) load(ref catalog.Ref, kind string, cancelled func(), then func(stock)) {
	title := "work.reading-pictures"
	if kind == wordHint {
		title = "work.reading-words"
	}
	m.Read(title, m.Prefs.Language(), cancelled, func(r *catalog.Reading) func() {
		loaded := newStock(m.Catalog.ReadOrMain(ref, r), kind, r.Language)
		return func() { then(loaded) }
	})
}

// withStock goes on when what the settings ask for has been read.
func (m *scene) withStock(then func()) {
	if m.stock.kind != "" {
		then()
		return
	}
	cancelled := m.GoToMenu
	if m.Game != nil {
		cancelled = nil
	}
	kind := pairsKey.Get(m.Prefs)
	m.load(m.chosenSet(kind), kind, cancelled, func(loaded stock) {
		m.stock = loaded
		then()
	})
}
