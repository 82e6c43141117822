package quiz

import (
	"math/rand/v2"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/problem"
	"parlour/engine/voice"
	"parlour/scenes/quiz/rules"
)

// stock is the game.Stock of Quiz: a set, and the two sides that are played.
type stock struct {
	set        *catalog.Set
	word, hint cards.Side
	// counts is how many cards can be asked in each way.
	counts map[string]int
	// hasClues is false for a list of bare words.
	hasClues bool
	// unrecorded is the first word that needs a voice to be heard. It is empty if none does.
	unrecorded voice.Utterance
}

func prepare(from game.Source) (game.Stock, error) {
	st := newStock(from)
	if st.counts[byEar] == 0 { // No way can ask more cards than this one.
		return nil, problem.New(from.Set.Title.In(from.Language), "sets.no-names")
	}
	return st, nil
}

func newStock(from game.Source) *stock {
	st := &stock{set: from.Set, counts: map[string]int{}}
	st.word, st.hint = from.Set.Sides(from.Language)
	for _, card := range st.set.Cards {
		for _, tile := range wayTiles {
			if st.canAsk(card, tile.way) {
				st.counts[tile.way]++
			}
		}
		st.hasClues = st.hasClues || st.hasClue(card)
		if st.unrecorded.IsEmpty() && card.Has(st.word) && st.wordOf(card).Recording == nil {
			st.unrecorded = st.wordOf(card)
		}
	}
	return st
}

func (st *stock) wordOf(card cards.Card) voice.Utterance {
	return voice.ForCard(*st.set.Set, card, st.word)
}

// hasClue reports whether a card has anything to show but its word.
func (st *stock) hasClue(card cards.Card) bool { return card.Has(st.hint) || card.Picture != nil }

func (st *stock) canAsk(card cards.Card, way string) bool {
	switch way {
	case forPictures:
		return card.Has(st.word) && card.Picture != nil
	case byEar:
		return card.Has(st.word) || card.Picture != nil && st.wordOf(card).Recording != nil
	}
	return card.Has(st.word)
}

// suitsWay reports whether the set has the cards for a way. One picture would be nothing to choose among.
func (st *stock) suitsWay(way string) bool {
	return st.counts[way] > 1 || st.counts[way] == 1 && way != forPictures
}

// way is the one in the settings, unless that cannot work.
func (st *stock) way(table game.Table) string {
	for _, way := range []string{wayKey.Get(table.Settings()), forWords} {
		if st.suitsWay(way) {
			return way
		}
	}
	return byEar
}

func (st *stock) Sides() game.Sides { return game.Sides{Asked: st.word, Shown: st.hint} }

func (st *stock) Objection(table game.Table) string {
	count, teams := st.counts[st.way(table)], len(table.Seats())
	if count < teams {
		return table.Language().Translate("quiz.few-cards", count, teams)
	}
	return ""
}

func (st *stock) Deal(table game.Table) game.State { return st.dealAfter(nil, table) }

// dealAfter deals a quiz that has the cards of earlier ones only if there are no others.
func (st *stock) dealAfter(earlier []cards.ID, table game.Table) *match {
	way, teams := st.way(table), len(table.Seats())
	drawn := st.draw(rules.Length(st.counts[way], teams), way, earlier, table.Random())
	return &match{
		Quiz:    rules.Quiz[cards.ID]{Teams: teams, Cards: drawn},
		Way:     way,
		Seconds: secondsKey.Get(table.Settings()),
		Seed:    table.Random().Uint64(),
		stock:   st,
		earlier: earlier,
	}
}

// draw picks up to so many cards at random. It prefers those that have a clue, and takes the earlier ones last.
func (st *stock) draw(count int, way string, earlier []cards.ID, random *rand.Rand) []cards.ID {
	var best, bare, repeated []cards.ID
	for _, index := range random.Perm(len(st.set.Cards)) {
		card := st.set.Cards[index]
		switch {
		case !st.canAsk(card, way):
		case slices.Contains(earlier, card.ID):
			repeated = append(repeated, card.ID)
		case st.hasClues && !st.hasClue(card):
			bare = append(bare, card.ID)
		default:
			best = append(best, card.ID)
		}
		if len(best) == count {
			break
		}
	}
	drawn := slices.Concat(best, bare, repeated)
	drawn = drawn[:min(count, len(drawn))]
	random.Shuffle(len(drawn), func(i, j int) { drawn[i], drawn[j] = drawn[j], drawn[i] })
	return drawn
}
