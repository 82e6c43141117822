package printed

import (
	"fmt"
	"slices"

	"parlour/engine/locale"
)

const (
	// leastBingoWords is one more than the smallest card has, so that cards can differ.
	leastBingoWords = 5
	// mostBingoWords is as many as a bingo hall has numbers. With more, a game would never end.
	mostBingoWords = 75

	bingoCardsPerSheet = 2
	bingoCardHeight    = SheetHeight / bingoCardsPerSheet
	bingoWordSize      = 12.0
)

// bingoGrid is the shape of a card.
type bingoGrid struct{ columns, rows, leastWords int }

// bingoGrids has the largest first. Each leaves enough words off a card that the players do not all win at once.
var bingoGrids = []bingoGrid{{4, 4, 24}, {3, 3, 12}, {3, 2, 8}, {2, 2, leastBingoWords}}

func (g bingoGrid) cells() int { return g.columns * g.rows }

// differentCards is in how many ways the grid's words can be chosen, counted no further than MaxCopies.
func (g bingoGrid) differentCards(words int) int {
	if words < g.leastWords {
		return 0
	}
	ways := 1
	for i := range min(g.cells(), words-g.cells()) {
		ways = ways * (words - i) / (i + 1)
		if ways > MaxCopies {
			return MaxCopies
		}
	}
	return ways
}

// bingo makes one game of all the sets. No two cards have the same words, in whatever order.
func (p *plan) bingo() error {
	var all []item
	for _, part := range p.page.Parts {
		all = append(all, p.items(part)...)
	}
	all = slices.DeleteFunc(distinct(all), func(i item) bool { return i.lacksWord() && !p.hasBingoPicture(i) })
	grid, copies, err := chooseBingoGrid(min(len(all), mostBingoWords), min(p.page.Copies, MaxCopies))
	if err != nil {
		return err
	}
	pool := p.shuffled(all)[:min(len(all), mostBingoWords)]
	p.count(p.page.Title, pool, all)
	for i, items := range p.dealBingo(pool, grid.cells(), copies) {
		onSheet := i % bingoCardsPerSheet
		if onSheet == 0 {
			p.sheets = append(p.sheets, Sheet{})
		}
		box := Box{0, float64(onSheet) * bingoCardHeight, SheetWidth, bingoCardHeight}
		for _, mark := range p.bingoCard(items, grid, box) {
			mark.bingoCard = i + 1
			p.sheets[len(p.sheets)-1].add(mark)
		}
	}
	p.callersList(pool)
	return nil
}

func (p *plan) hasBingoPicture(i item) bool { return i.hasPicture() && !p.page.WordsOnly }

// chooseBingoGrid takes the largest grid that gives enough different cards. If no number is asked for, a small set
// gives as many as it can.
func chooseBingoGrid(words, asked int) (_ bingoGrid, copies int, err error) {
	most := 0
	for _, grid := range bingoGrids {
		most = max(most, grid.differentCards(words))
	}
	copies = asked
	if asked <= 0 {
		copies = min(UsualBingoCards, most)
	}
	if most == 0 {
		return bingoGrid{}, 0, locale.NewMessage("paper.needs-more", leastBingoWords)
	}
	for _, grid := range bingoGrids {
		if grid.differentCards(words) >= copies {
			return grid, copies, nil
		}
	}
	return bingoGrid{}, 0, locale.NewMessage("paper.too-few-cards", most)
}

func (p *plan) dealBingo(pool []item, cells, copies int) (dealt [][]item) {
	seen := map[string]bool{}
	for len(dealt) < copies {
		chosen := p.random.Perm(len(pool))[:cells]
		identity := fmt.Sprint(slices.Sorted(slices.Values(chosen)))
		if seen[identity] {
			continue
		}
		seen[identity] = true
		items := make([]item, cells)
		for i, index := range chosen {
			items[i] = pool[index]
		}
		dealt = append(dealt, items)
	}
	return dealt
}

func (p *plan) bingoCard(items []item, grid bingoGrid, box Box) []Mark {
	const heading = 11.0
	inner := box.inset(4)
	marks := []Mark{
		{Shape: Cut, Box: box},
		p.say("paper.bingo").boldIn(Box{inner.X, inner.Y, 30, heading - 2}, titleSize, Left),
		phrase{text: p.page.Title}.in(Box{inner.X + 32, inner.Y, inner.W - 32, heading - 2}, bodySize, Right),
	}
	width, height := inner.W/float64(grid.columns), (inner.H-heading)/float64(grid.rows)
	for i, each := range items {
		x, y := inner.X+float64(i%grid.columns)*width, inner.Y+heading+float64(i/grid.columns)*height
		cell := Box{x, y, width, height}
		marks = append(marks, Mark{Shape: Frame, Box: cell.inset(0.6)})
		marks = append(marks, p.bingoFace(each, cell.inset(1.8))...)
	}
	return marks
}

// bingoFace is a large word, or a picture with its word below.
func (p *plan) bingoFace(each item, box Box) []Mark {
	switch {
	case !p.hasBingoPicture(each):
		return []Mark{each.word.boldIn(box, bingoWordSize, Centre)}
	case each.lacksWord():
		return []Mark{each.pictureIn(box)}
	}
	caption := max(box.H/5, min(box.H/2, each.word.height(box.W, leastIntactSize)))
	box.H -= caption
	return []Mark{each.pictureIn(box), each.word.boldIn(Box{box.X, box.Y + box.H, box.W, caption}, titleSize, Centre)}
}

// callersList has the words in a shuffled order to read out, with a box to tick and any clue.
func (p *plan) callersList(pool []item) {
	const columns, width, unnamedHeight = 3, 48.0, 20.0
	heights := make([]float64, len(pool))
	for i, each := range pool {
		heights[i] = each.word.height(width, bodySize) + 3
		if each.lacksWord() {
			heights[i] = unnamedHeight
		} else if each.clue.text != "" {
			heights[i] += each.clue.height(width, leastIntactSize)
		}
	}
	places, count := flow(heights, columns, keyTop+2)
	sheets := make([]Sheet, count)
	for i := range sheets {
		sheets[i] = p.keySheet(p.page.Title, numberOf(i, count), "paper.calls")
	}
	for i, each := range pool {
		sheet, row := &sheets[places[i].sheet], places[i].box
		sheet.add(Mark{Shape: Frame, Box: Box{row.X, row.Y + 0.8, 4.2, 4.2}})
		if each.lacksWord() {
			sheet.add(each.pictureIn(Box{row.X + 7, row.Y, unnamedHeight - 2, unnamedHeight - 2}))
			continue
		}
		word := Box{row.X + 7, row.Y, width, min(row.H-3, each.word.height(width, bodySize))}
		sheet.add(each.word.boldIn(word, bodySize, Left))
		if each.clue.text != "" {
			sheet.add(each.clue.in(Box{word.X, word.Y + word.H, width, row.H - word.H - 2.9}, leastIntactSize, Left))
		}
	}
	p.keys = append(p.keys, sheets...)
}
