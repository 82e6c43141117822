package printed

import (
	"slices"

	"parlour/engine/locale"
)

// The measures of a sheet for matching, in millimetres.
const (
	picturesToMatch = 10 // on a sheet
	textsToMatch    = 12
	mostMatchRow    = 34.0
	matchColumn     = 62.0
	dotSize         = 2.6
	matchWordSize   = 6.0
)

// match lays out clues and words in two columns, to be joined by lines. The key has the lines drawn.
func (p *plan) match(title string, all []item) error {
	items := slices.DeleteFunc(p.shuffled(all), func(i item) bool { return i.lacksWord() || !i.hasClue() })
	if len(items) < 2 {
		return locale.NewMessage("paper.needs-pairs")
	}
	p.count(title, items, all)
	most := textsToMatch
	if slices.ContainsFunc(items, item.showsPicture) {
		most = picturesToMatch
	}
	count := (len(items) + most - 1) / most
	var sheets []Sheet
	for i := range count {
		columns, lines := p.matchColumns(items[i*len(items)/count : (i+1)*len(items)/count])
		sheet := p.pupilSheet(title, numberOf(i, count), "paper.join")
		sheet.add(columns...)
		sheets = append(sheets, sheet)

		key := p.keySheet(title, numberOf(i, count), "paper.key")
		key.add(slices.Concat(columns, lines)...)
		p.keys = append(p.keys, key)
	}
	p.sheets = append(p.sheets, slices.Repeat(sheets, p.page.pupils())...)
	return nil
}

// matchColumns puts no word straight across from its clue.
func (p *plan) matchColumns(items []item) (columns, lines []Mark) {
	const from, to = matchColumn + 5, SheetWidth - matchColumn - 5
	height := min(mostMatchRow, bodyHeight/float64(len(items)))
	top := func(row int) float64 { return bodyTop + float64(row)*height }
	dot := func(x float64, row int) Mark {
		return Mark{Shape: Dot, Box: Box{x - dotSize/2, top(row) + (height-dotSize)/2, dotSize, dotSize}}
	}
	for row, each := range items {
		columns = append(columns, each.clueIn(Box{0, top(row) + 1, matchColumn, height - 2}, Right), dot(from, row))
	}
	// The words are added in their own order, so that not even the page's source gives the pairs away.
	for row, index := range p.derangement(len(items)) {
		box := Box{SheetWidth - matchColumn, top(row) + 1, matchColumn, height - 2}
		columns = append(columns, dot(to, row), items[index].word.boldIn(box, matchWordSize, Left))
		line := Box{from, top(index) + height/2, to - from, top(row) - top(index)}
		lines = append(lines, Mark{Shape: Loop, Box: line, Size: 1})
	}
	return columns, lines
}
