package wordsearch

import (
	"parlour/engine/alphabet"
	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/lettergrid"
	"parlour/engine/locale"
	"parlour/engine/problem"
)

// candidates is how many cards a grid gets to choose from, since some words cannot share one.
const candidates = 5 * lettergrid.MaxWords

// stock is the game.Stock of Word search: a set with at least one word that can lie in a grid.
type stock struct {
	set          *catalog.Set
	asked, shown cards.Side
	letters      *alphabet.Alphabet
	// shortest is the length of the shortest word, or of one that is short enough for any grid.
	shortest              int
	hasHints, hasPictures bool
}

func prepare(from game.Source) (game.Stock, error) {
	if st := newStock(from.Set, from.Language); st != nil {
		return st, nil
	}
	title := from.Set.Title.In(from.Language)
	if from.Set.Summary().FilledColumns() == 0 {
		return nil, problem.New(title, "sets.no-names")
	}
	return nil, problem.New(title, "wordsearch.no-words", lettergrid.MinLength, maxSide)
}

// newStock returns nil if no word of the set can lie in a grid.
func newStock(set *catalog.Set, language locale.Language) *stock {
	if set == nil {
		return nil
	}
	st := &stock{set: set, shortest: maxSide + 1}
	st.asked, _ = set.Sides(language)
	_, st.shown = set.TextSides(language)
	st.letters = alphabet.ForList(set.Language(st.asked), st.words)
	for _, card := range set.Cards {
		st.hasHints = st.hasHints || card.Has(st.shown) && card.Text(st.shown) != card.Text(st.asked)
		st.hasPictures = st.hasPictures || card.Picture != nil
		if st.shortest <= minSide {
			continue
		}
		if length := st.lengthOf(card); length >= lettergrid.MinLength {
			st.shortest = min(st.shortest, length)
		}
	}
	if st.shortest > maxSide {
		return nil
	}
	return st
}

// words yields each word that has an alphabet. It is an iter.Seq.
func (st *stock) words(yield func(string) bool) {
	for _, card := range st.set.Cards {
		if word := card.Text(st.asked); alphabet.Playable(word) && !yield(word) {
			return
		}
	}
}

func (st *stock) lengthOf(card cards.Card) int {
	return len(lettergrid.Spell(card.Text(st.asked), st.letters))
}

func (st *stock) Sides() game.Sides {
	return game.Sides{Asked: st.asked, Shown: st.shown, OnlyTexts: true}
}

func (st *stock) Objection(table game.Table) string {
	limits := limitsOfNewGrid(table)
	if limits.Admits(st.shortest) {
		return ""
	}
	return table.Language().Translate("wordsearch.too-long", max(limits.Rows, limits.Columns))
}

// listed is what the list will show: what has been chosen, if the set has that.
func (st *stock) listed(table game.Table) string {
	chosen := listKey.Get(table.Settings())
	if chosen == listsHints && !st.hasHints || chosen == listsPictures && !st.hasPictures {
		return listsWords
	}
	return chosen
}

func (st *stock) Deal(table game.Table) game.State {
	limits := limitsOfNewGrid(table)
	drawn := st.draw(table, limits)
	words := make([]string, len(drawn))
	for i, card := range drawn {
		words[i] = card.Text(st.asked)
	}
	p := &puzzle{
		Level:    lettergrid.Level(levelKey.Get(table.Settings())),
		List:     st.listed(table),
		Language: st.letters.Code,
		stock:    st,
	}
	p.Grid = lettergrid.Make(words, st.letters, p.Level, limits, table.Random())
	for i, word := range p.Grid.Words {
		card := drawn[word.Index]
		p.Words = append(p.Words, entry{Card: card.ID, Text: words[word.Index], Hint: card.Text(st.shown), card: card})
		p.Grid.Words[i].Index = i
	}
	return p
}

// draw picks cards at random among those whose words fit. Cards that have what the list is to show come first.
func (st *stock) draw(table game.Table, limits lettergrid.Limits) (drawn []cards.Card) {
	side := st.asked
	switch st.listed(table) {
	case listsHints:
		side = st.shown
	case listsPictures:
		side = cards.PictureSide
	}
	order := table.Random().Perm(len(st.set.Cards))
	for _, hasSide := range []bool{true, false} {
		for _, index := range order {
			card := st.set.Cards[index]
			if len(drawn) < candidates && card.Has(side) == hasSide && limits.Admits(st.lengthOf(card)) {
				drawn = append(drawn, card)
			}
		}
	}
	return drawn
}
