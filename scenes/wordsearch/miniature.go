package wordsearch

import (
	"math/rand/v2"
	"slices"
	"strings"

	"parlour/engine/alphabet"
	"parlour/engine/game"
	"parlour/engine/lettergrid"
	"parlour/engine/ui"
)

// illustrate paints a small grid, in which one word after another is found.
func illustrate(s *ui.Screen, box ui.Rect, pose game.Pose) {
	const movesPerWord, fewestCells, leastCell = 3, 3, 24
	paper := box.Square()
	side := max(fewestCells, min(minSide, int(paper.W/leastCell)))
	grid := miniatureGrid(s, pose, lettergrid.Limits{Rows: side, Columns: side, Words: side - 1})
	s.Fill(paper, paper.W/8, ui.Cream)
	if len(grid.Words) == 0 {
		return
	}
	b := newBoard(s, grid, paper.Inset(paper.W/24))
	for i, word := range grid.Words {
		switch move := i * movesPerWord; {
		case pose.Move > move || i == 0:
			b.paintLine(s, word.Line, penOf(i), 1)
		case pose.Move == move:
			b.paintLine(s, word.Line, penOf(i), s.ProgressSince(pose.Moved, ui.Slow))
		}
	}
	for _, cell := range grid.Cells() {
		b.paintLetter(s, cell, ui.Ink)
	}
}

// miniatureGrid has short words of the set that will be played, or else the language's own few.
func miniatureGrid(s *ui.Screen, pose game.Pose, limits lettergrid.Limits) lettergrid.Grid {
	random := rand.New(rand.NewPCG(uint64(pose.Round), 0))
	if own := newStock(pose.Set, s.Language); own != nil && limits.Admits(own.shortest) {
		return lettergrid.Make(slices.Collect(own.words), own.letters, lettergrid.Medium, limits, random)
	}
	words := strings.Fields(s.Translate("wordsearch.demonstration"))
	return lettergrid.Make(words, alphabet.For(string(s.Language)), lettergrid.Medium, limits, random)
}
