// Package lettergrid hides words in a grid of letters, so that each can be read in exactly one place.
// A grid is a plain value, for a screen or for paper.
package lettergrid

import (
	"slices"
)

// Cell is a place in a grid, counted from 0. Column 0 is where reading begins, so it is the rightmost one in a grid
// that is read from the right.
type Cell struct {
	Row    int `json:"row"`
	Column int `json:"column"`
}

// Direction leads from a cell to one of its eight neighbours.
type Direction struct{ Down, Along int }

// directions has the easiest first.
var directions = [...]Direction{{0, 1}, {1, 0}, {1, 1}, {-1, 1}, {0, -1}, {-1, 0}, {-1, -1}, {1, -1}}

// Level says which ways the words run. Settings and saved games hold these names.
type Level string

// The levels.
const (
	Easy   Level = "easy"   // in the reading direction, and down
	Medium Level = "medium" // also diagonally
	Hard   Level = "hard"   // also backwards
)

// Directions lists the ways that words run at the level.
func (l Level) Directions() []Direction {
	switch l {
	case Hard:
		return slices.Clone(directions[:])
	case Medium:
		return slices.Clone(directions[:3])
	default:
		return slices.Clone(directions[:2])
	}
}

// Step returns the cell that lies some steps away.
func (c Cell) Step(direction Direction, steps int) Cell {
	return Cell{c.Row + steps*direction.Down, c.Column + steps*direction.Along}
}

// Line is the cells from one to another.
type Line struct {
	First Cell `json:"first"`
	Last  Cell `json:"last"`
}

// Direction is the way from the first cell towards the last.
func (l Line) Direction() Direction {
	sign := func(n int) int { return max(-1, min(1, n)) }
	return Direction{sign(l.Last.Row - l.First.Row), sign(l.Last.Column - l.First.Column)}
}

// Length is how many cells a straight line has.
func (l Line) Length() int {
	down, along := l.Last.Row-l.First.Row, l.Last.Column-l.First.Column
	return 1 + max(down, -down, along, -along)
}

// IsStraight reports whether the line follows a row, a column or a diagonal.
func (l Line) IsStraight() bool { return l.First.Step(l.Direction(), l.Length()-1) == l.Last }

// Cells lists the cells of a straight line.
func (l Line) Cells() []Cell {
	cells := make([]Cell, l.Length())
	for i := range cells {
		cells[i] = l.First.Step(l.Direction(), i)
	}
	return cells
}

// Covers reports whether two lines have the same ends, in either order.
func (l Line) Covers(other Line) bool { return l == other || l == Line{other.Last, other.First} }

// Word is where a word lies.
type Word struct {
	// Index is its place among the texts that the grid was made from.
	Index int  `json:"index"`
	Line  Line `json:"line"`
}

// Grid is letters, and the words that are hidden among them.
type Grid struct {
	Letters     [][]string `json:"letters"` // row by row
	Words       []Word     `json:"words"`   // in the order of their texts
	RightToLeft bool       `json:"rightToLeft,omitempty"`
}

// Rows is the grid's height.
func (g Grid) Rows() int { return len(g.Letters) }

// Columns is the grid's width.
func (g Grid) Columns() int {
	if len(g.Letters) == 0 {
		return 0
	}
	return len(g.Letters[0])
}

// Has reports whether a cell lies in the grid.
func (g Grid) Has(cell Cell) bool {
	return cell.Row >= 0 && cell.Row < len(g.Letters) && cell.Column >= 0 && cell.Column < len(g.Letters[cell.Row])
}

// At is the letter in a cell, or "" outside the grid.
func (g Grid) At(cell Cell) string {
	if !g.Has(cell) {
		return ""
	}
	return g.Letters[cell.Row][cell.Column]
}

// Cells lists all the cells, in reading order.
func (g Grid) Cells() []Cell {
	cells := make([]Cell, 0, g.Rows()*g.Columns())
	for row := range g.Rows() {
		for column := range g.Columns() {
			cells = append(cells, Cell{row, column})
		}
	}
	return cells
}

// WordOn returns the word that has a line's ends, in either order.
func (g Grid) WordOn(line Line) (word Word, found bool) {
	for _, word := range g.Words {
		if word.Line.Covers(line) {
			return word, true
		}
	}
	return Word{}, false
}

// IsWhole reports whether a grid that has been stored is a full rectangle, with words that lie in it.
func (g Grid) IsWhole() bool {
	for _, row := range g.Letters {
		if len(row) != g.Columns() || slices.Contains(row, "") {
			return false
		}
	}
	for i, word := range g.Words {
		line := word.Line
		if !g.Has(line.First) || !g.Has(line.Last) || !line.IsStraight() || line.Length() < MinLength {
			return false
		}
		if slices.ContainsFunc(g.Words[:i], func(w Word) bool { return w.Index == word.Index || w.Line.Covers(line) }) {
			return false
		}
	}
	return len(g.Words) > 0
}
