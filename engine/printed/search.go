package printed

import (
	"slices"

	"parlour/engine/alphabet"
	"parlour/engine/lettergrid"
	"parlour/engine/locale"
)

// The measures of a word search. The lengths are in millimetres.
const (
	mostGridCells = 26 // along a side
	gridSide      = 148.0
	mostCellSide  = 16.0
	loopShare     = 0.72 // of a cell
	listColumns   = 3
	listRowHeight = 14.5
)

// puzzle is a grid, and the items that are hidden in it.
type puzzle struct {
	grid  lettergrid.Grid
	items []item
}

// search hides all of a set's words, in as many grids as that takes.
func (p *plan) search(title string, all []item) error {
	if p.isPreview && len(p.sheets) > 0 {
		return nil
	}
	puzzles := p.puzzles(all)
	if len(puzzles) == 0 {
		return locale.NewMessage("paper.needs-letters", mostGridCells)
	}
	var sheets []Sheet
	var hidden []item
	for i, each := range puzzles {
		if p.isPreview && i > 0 {
			break
		}
		letters, loops := p.gridMarks(each.grid)
		list := p.wordList(each.items, bodyTop+cellSide(each.grid)*float64(each.grid.Rows())+6)
		sheet := p.pupilSheet(title, numberOf(i, len(puzzles)), "paper.find")
		sheet.add(slices.Concat(letters, list)...)
		sheets = append(sheets, sheet)

		key := p.keySheet(title, numberOf(i, len(puzzles)), "paper.key")
		key.add(slices.Concat(loops, letters, list)...)
		p.keys = append(p.keys, key)
		hidden = append(hidden, each.items...)
	}
	p.count(title, hidden, distinct(all))
	p.sheets = append(p.sheets, slices.Repeat(sheets, p.page.pupils())...)
	return nil
}

// puzzles goes on until no word is left that fits a grid. A word that lies inside another waits for the next one.
func (p *plan) puzzles(all []item) (puzzles []puzzle) {
	waiting := p.shuffled(distinct(all))
	letters := alphabet.ForList(all[0].word.language, slices.Values(wordsOf(waiting)))
	limits := lettergrid.Limits{Rows: mostGridCells, Columns: mostGridCells, AnyScript: true}
	waiting = slices.DeleteFunc(waiting, func(i item) bool { return !limits.Takes(i.word.text, letters) })
	for len(waiting) > 0 {
		limits.Words = evenShare(len(waiting), lettergrid.MaxWords)
		next := puzzle{grid: lettergrid.Make(wordsOf(waiting), letters, lettergrid.Medium, limits, p.random)}
		if len(next.grid.Words) == 0 {
			break
		}
		for _, word := range slices.Backward(next.grid.Words) {
			next.items = append(next.items, waiting[word.Index])
			waiting = slices.Delete(waiting, word.Index, word.Index+1)
		}
		puzzles = append(puzzles, next)
	}
	return puzzles
}

func wordsOf(items []item) []string {
	words := make([]string, len(items))
	for i, each := range items {
		words[i] = each.word.text
	}
	return words
}

func cellSide(grid lettergrid.Grid) float64 {
	return min(mostCellSide, gridSide/float64(max(grid.Rows(), grid.Columns())))
}

// gridMarks lets the words' script decide which side the grid is read from, whatever the page's language.
func (p *plan) gridMarks(grid lettergrid.Grid) (letters, loops []Mark) {
	side := cellSide(grid)
	width := side * float64(grid.Columns())
	frame := Box{(SheetWidth - width) / 2, bodyTop, width, side * float64(grid.Rows())}
	boxOf := func(cell lettergrid.Cell) Box {
		if grid.RightToLeft != p.isMirrored() {
			cell.Column = grid.Columns() - 1 - cell.Column
		}
		return Box{frame.X + float64(cell.Column)*side, frame.Y + float64(cell.Row)*side, side, side}
	}
	letters = []Mark{{Shape: Frame, Box: frame.inset(-1.5)}}
	for _, cell := range grid.Cells() {
		letters = append(letters, phrase{text: grid.At(cell)}.in(boxOf(cell), 0.58*side, Centre))
	}
	for _, word := range grid.Words {
		first, last := boxOf(word.Line.First), boxOf(word.Line.Last)
		line := Box{first.X + side/2, first.Y + side/2, last.X - first.X, last.Y - first.Y}
		loops = append(loops, Mark{Shape: Loop, Box: line, Size: loopShare * side})
	}
	return letters, loops
}

// wordList has the words to find, each with its picture or a box to tick.
func (p *plan) wordList(items []item, top float64) (marks []Mark) {
	const width = SheetWidth / listColumns
	for i, each := range items {
		x, y := float64(i%listColumns)*width, top+float64(i/listColumns)*listRowHeight
		square := Box{x, y, listRowHeight, listRowHeight}
		start := Mark{Shape: Frame, Box: square.inset(5)}
		if each.hasPicture() && !p.page.WordsOnly {
			start = each.pictureIn(square.inset(1))
		}
		word := Box{x + listRowHeight + 1, y, width - listRowHeight - 2, listRowHeight}
		marks = append(marks, start, each.word.in(word, bodySize, Left))
	}
	return marks
}
