package lettergrid

import (
	"math/rand/v2"
	"slices"
)

const (
	// triesPerDirection bounds the work on words that are so alike that most places would spell one of them again.
	triesPerDirection = 6
	// ownLetterShare is how much of the filling comes from the words' own letters, which hide them best.
	ownLetterShare = 0.7
	// noLetter fills a cell in which every letter would spell a word again. That takes an alphabet of very few.
	noLetter = "·"
)

// hidden is a word that has its place.
type hidden struct {
	index   int
	letters []string
	line    Line
}

// draft is a grid that is being made. An empty cell has "". At every step, each word lies in exactly one place.
type draft struct {
	grid   Grid
	words  []hidden
	level  Level
	used   map[Direction]int // how many words run each way
	random *rand.Rand
}

func newDraft(rows, columns int, level Level, random *rand.Rand) *draft {
	letters := make([][]string, rows)
	for row := range letters {
		letters[row] = make([]string, columns)
	}
	return &draft{grid: Grid{Letters: letters}, level: level, used: map[Direction]int{}, random: random}
}

func (d *draft) set(cell Cell, letter string) { d.grid.Letters[cell.Row][cell.Column] = letter }

func shuffled[T any](items []T, random *rand.Rand) []T {
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// hideUpTo adds those of the words that find a place, until the grid has count of them.
func (d *draft) hideUpTo(count int, words []spelled) {
	for _, word := range words {
		if len(d.words) < count && !d.canRead(word) {
			d.hide(word)
		}
	}
}

// canRead reports whether the words that are there happen to spell another.
func (d *draft) canRead(word spelled) bool {
	for _, cell := range d.grid.Cells() {
		for _, direction := range directions {
			if d.reads(word.letters, cell, direction) {
				return true
			}
		}
	}
	return false
}

func (d *draft) reads(letters []string, first Cell, direction Direction) bool {
	for i, letter := range letters {
		if d.grid.At(first.Step(direction, i)) != letter {
			return false
		}
	}
	return true
}

// hide tries the least used directions first, so that a level shows all that it has.
func (d *draft) hide(word spelled) {
	ways := shuffled(d.level.Directions(), d.random)
	slices.SortStableFunc(ways, func(a, b Direction) int { return d.used[a] - d.used[b] })
	cells := shuffled(d.grid.Cells(), d.random)
	for _, direction := range ways {
		tries := 0
		for _, first := range cells {
			line := Line{first, first.Step(direction, len(word.letters)-1)}
			if tries == triesPerDirection || !d.hasRoom(word.letters, line) {
				continue
			}
			tries++
			if d.tryAt(word, line) {
				d.used[direction]++
				return
			}
		}
	}
}

// hasRoom reports whether each cell of a line is empty, or has the right letter already.
func (d *draft) hasRoom(letters []string, line Line) bool {
	if !d.grid.Has(line.Last) {
		return false
	}
	direction := line.Direction()
	for i, letter := range letters {
		if present := d.grid.At(line.First.Step(direction, i)); present != "" && present != letter {
			return false
		}
	}
	return true
}

// tryAt writes a word on a line, and takes it back if any word could then be read in a second place.
func (d *draft) tryAt(word spelled, line Line) bool {
	var written []Cell
	for i, cell := range line.Cells() {
		if d.grid.At(cell) == "" {
			d.set(cell, word.letters[i])
			written = append(written, cell)
		}
	}
	d.words = append(d.words, hidden{word.index, word.letters, line})
	if !slices.ContainsFunc(written, d.repeatsAWord) {
		return true
	}
	d.words = d.words[:len(d.words)-1]
	for _, cell := range written {
		d.set(cell, "")
	}
	return false
}

// repeatsAWord reports whether a word can be read through a cell, other than in its own place.
func (d *draft) repeatsAWord(cell Cell) bool {
	present := d.grid.At(cell)
	for _, word := range d.words {
		for i, letter := range word.letters {
			if letter == present && d.readsElsewhere(word, i, cell) {
				return true
			}
		}
	}
	return false
}

// readsElsewhere reports whether a word can be read with one of its letters in a cell, other than in its own place.
// A palindrome that is read from its other end is still in its own place.
func (d *draft) readsElsewhere(word hidden, letter int, cell Cell) bool {
	for _, direction := range directions {
		line := Line{cell.Step(direction, -letter), cell.Step(direction, len(word.letters)-1-letter)}
		if d.grid.Has(line.Last) && d.reads(word.letters, line.First, direction) && !line.Covers(word.line) {
			return true
		}
	}
	return false
}

// fill gives each empty cell a letter from the words or from their alphabet.
func (d *draft) fill(alphabet []string) {
	var own []string
	for _, word := range d.words {
		own = append(own, word.letters...)
	}
	for _, cell := range d.grid.Cells() {
		if d.grid.At(cell) != "" {
			continue
		}
		if d.random.Float64() < ownLetterShare {
			d.set(cell, own[d.random.IntN(len(own))])
		}
		if d.grid.At(cell) == "" || !d.isGoodFilling(cell) {
			d.fillFrom(alphabet, cell)
		}
	}
}

func (d *draft) fillFrom(alphabet []string, cell Cell) {
	for _, letter := range shuffled(alphabet, d.random) {
		d.set(cell, letter)
		if d.isGoodFilling(cell) {
			return
		}
	}
	d.set(cell, noLetter)
}

func (d *draft) isGoodFilling(cell Cell) bool {
	return !d.repeatsAWord(cell) && !d.spellsRudeWord(cell)
}

func (d *draft) finished() Grid {
	grid := d.grid
	for _, word := range d.words {
		grid.Words = append(grid.Words, Word{word.index, word.line})
		grid.RightToLeft = isRightToLeft(word.letters)
	}
	slices.SortFunc(grid.Words, func(a, b Word) int { return a.Index - b.Index })
	return grid
}
