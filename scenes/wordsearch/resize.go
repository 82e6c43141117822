package wordsearch

import (
	"math/rand/v2"
	"slices"

	"parlour/engine/alphabet"
	"parlour/engine/game"
	"parlour/engine/lettergrid"
)

// Tick implements game.Ticker. Nothing is timed, but the window may have changed.
func (p *puzzle) Tick(covered bool) (move game.Move, counting bool) {
	if covered {
		return nil, false
	}
	if limits := limitsOfWindow(p.table.Room()); limits != p.fittedTo {
		return resize(limits), false
	}
	return nil, false
}

// fitTo keeps the cells large enough to touch. A window that has no room for the grid gets a smaller one, and the
// grid comes back when there is room again. What has been found stays found in both.
func (p *puzzle) fitTo(limits lettergrid.Limits) []game.Effect {
	p.fittedTo = limits
	switch {
	case limits.Holds(p.Grid) && p.Smaller != nil:
		p.show(nil)
		return nil
	case limits.Holds(p.grid()):
		return nil
	}
	smaller := p.smallerGrid(limits)
	if !slices.ContainsFunc(smaller.Words, p.isOpen) { // Only long words are left, and small cells beat none.
		return nil
	}
	p.show(&smaller)
	return []game.Effect{game.Toast(p.table.Language().Translate("wordsearch.smaller"))}
}

func (p *puzzle) show(smaller *lettergrid.Grid) {
	p.Smaller = smaller
	p.forgetPress()
	p.missedAt = 0
}

// smallerGrid prefers the words that are still to be found.
func (p *puzzle) smallerGrid(limits lettergrid.Limits) lettergrid.Grid {
	var order []int
	var words []string
	for _, isFound := range []bool{false, true} {
		for index, word := range p.Words {
			if word.Found == isFound {
				order = append(order, index)
				words = append(words, word.Text)
			}
		}
	}
	// The seed is fixed, so that resizing a window does not change the later deals of -seed.
	random := rand.New(rand.NewPCG(uint64(p.Words[0].Card), 0))
	grid := lettergrid.Make(words, alphabet.For(p.Language), p.Level, limits, random)
	for i, word := range grid.Words {
		grid.Words[i].Index = order[word.Index]
	}
	slices.SortFunc(grid.Words, func(a, b lettergrid.Word) int { return a.Index - b.Index })
	return grid
}
