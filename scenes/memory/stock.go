package memory

import (
	"path"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/catalog"
)

// stock is what a game can be dealt from.
type stock struct {
	*catalog.Set
	kind  string
	pairs []pair
}

func newStock(set *catalog.Set, kind string) stock {
	s := stock{Set: set, kind: kind}
	if set == nil {
		return s
	}
	s.pairs = make([]pair, 0, len(set.Cards)) // Growing would take a dictionary twice the memory.
	named := map[string]int{}
	for _, card := range set.Cards {
		switch {
		case kind != wordHint && card.Picture != nil:
			namesakes := named[card.Label(cards.WordSide)]
			named[card.Label(cards.WordSide)]++
			if kind == picturePicture || namesakes == 0 && card.Has(cards.WordSide) {
				s.pairs = append(s.pairs, pair{File: path.Base(card.Picture.Name), card: card, set: set.Set, namesakes: namesakes})
			}
		case kind == wordHint && card.Has(cards.HintSide):
			s.pairs = append(s.pairs, pair{Word: card.Text(cards.WordSide), Hint: card.Text(cards.HintSide)})
		}
	}
	return s
}

// usable leaves out the pictures that have failed.
func (m *scene) usable(s stock) []pair {
	if s.kind == wordHint {
		return s.pairs
	}
	return slices.DeleteFunc(slices.Clone(s.pairs), func(p pair) bool { return m.Pictures.Failure(p.card.Picture) != nil })
}

// chosenSet is the set that the settings name for a kind of pairs.
func (m *scene) chosenSet(kind string) catalog.Ref {
	if kind == wordHint {
		return catalog.Parse(wordsKey.Get(m.Prefs))
	}
	return catalog.ParseDeck(deckKey.Get(m.Prefs))
}

// choose makes a set and a kind of pairs those of the next game.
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
		loaded := newStock(m.Catalog.ReadOrMain(ref, r), kind)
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
