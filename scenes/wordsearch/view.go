package wordsearch

import (
	"fmt"
	"slices"

	"parlour/engine/alphabet"
	"parlour/engine/game"
	"parlour/engine/lettergrid"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

func cellID(cell lettergrid.Cell) string { return fmt.Sprintf("cell-%d-%d", cell.Row+1, cell.Column+1) }

func (p *puzzle) Describe(s *ui.Screen, area ui.Rect, view game.View) {
	parts := newLayout(s, area, p.grid())
	b := newBoard(s, p.grid(), parts.cells)
	s.Focus = cellID(lettergrid.Cell{})
	s.Typed = func(character rune) { p.focusLetter(s.Focus, character, view) }
	if p.isChosen {
		s.Back = func() { view.Send(letGo{}) }
	}
	paper := parts.paper
	paper.H += s.Spacing(2, 4) // The tile's side lies below the cells.
	s.Tile(paper, s.Spacing(12, 18), ui.Plain, ui.Resting)
	p.paintMarks(s, b)
	p.describeCells(s, b, view)
	for i, word := range p.grid().Words {
		p.describeWord(s, parts.words[i], i+1, word.Index, view)
	}
	p.describeFoot(s, parts.foot, view)
}

// paintMarks paints what lies under the letters: the found words, the hints, and a miss that fades.
func (p *puzzle) paintMarks(s *ui.Screen, b board) {
	for _, word := range b.grid.Words {
		if listed := p.Words[word.Index]; listed.Found {
			b.paintLine(s, word.Line, penOf(word.Index), s.ProgressSince(listed.foundAt, ui.Slow))
		}
	}
	if faded := s.ProgressSince(p.missedAt, ui.Slow); faded < 1 {
		b.paintLine(s, p.missed, ui.Edge.Mix(ui.Paper, faded), 1)
	}
	for _, word := range p.openWords() {
		if listed := p.Words[word.Index]; listed.Marked {
			ring := b.boxOf(word.Line.First).Inset(b.side() * 0.04)
			size := tick.Mix(2, 1, tick.EaseOut(s.ProgressSince(listed.markedAt, ui.Slow)))
			s.Move(ui.Scale(ring.Middle(), size, size), func() { s.Outline(ring, ring.W/2, ring.W/11, ui.Orange) })
		}
	}
}

func penOf(index int) ui.Color { return penColors[index%len(penColors)] }

// selection is the line that is being dragged over, or else the cell that is chosen.
func (p *puzzle) selection(s *ui.Screen, b board) (line lettergrid.Line, exists bool) {
	if s.Pointer.Holding != "" && !s.Covered {
		for _, cell := range b.grid.Cells() {
			if cellID(cell) == s.Pointer.Holding {
				return b.lineTowards(cell, s.PointerAt()), true
			}
		}
	}
	if p.isChosen {
		return lettergrid.Line{First: *p.pressed, Last: *p.pressed}, true
	}
	return lettergrid.Line{}, false
}

func (p *puzzle) describeCells(s *ui.Screen, b board, view game.View) {
	var selected []lettergrid.Cell
	if line, exists := p.selection(s, b); exists {
		b.paintLine(s, line, ui.Blue, 1)
		selected = line.Cells()
	}
	labels := p.cellLabelKeys()
	scanned := p.scannedCells()
	for _, cell := range b.grid.Cells() {
		letter := b.grid.At(cell)
		key, isSpecial := labels[cell]
		if !isSpecial {
			key = "wordsearch.cell"
		}
		touch := s.Add(ui.Node{
			ID:                cellID(cell),
			Label:             s.Translate(key, letter, cell.Row+1, cell.Column+1),
			Value:             letter,
			Box:               b.boxOf(cell),
			Radius:            b.side() / 2,
			Press:             func() { view.Send(pressCell(cell)) },
			Release:           func(to ui.Point) bool { return p.release(s, b.lineTowards(cell, to), view) },
			SkippedBySwitches: !scanned[cell],
		})
		color := ui.Ink
		if slices.Contains(selected, cell) {
			color = ui.White
		} else if touch == ui.Hovered && s.Pointer.Holding == "" {
			s.Outline(b.dotOf(cell), b.penWidth()/2, 2, ui.Blue)
		}
		b.paintLetter(s, cell, color)
	}
}

// release reports whether the pointer has been dragged. An unsteady press may slide to the next cell, and is not.
func (p *puzzle) release(s *ui.Screen, line lettergrid.Line, view game.View) bool {
	hasSlid := s.ToleratesTremor && line.Length() == 2 && !p.hasOpenWordOn(line)
	if line.Length() == 1 || hasSlid {
		return false
	}
	view.Send(dragOver(line))
	return true
}

// cellLabelKeys has the text that a screen reader says for each cell that is marked in some way.
func (p *puzzle) cellLabelKeys() map[lettergrid.Cell]string {
	keys := map[lettergrid.Cell]string{}
	for _, word := range p.grid().Words {
		if !p.isOpen(word) {
			for _, cell := range word.Line.Cells() {
				keys[cell] = "wordsearch.cell-found"
			}
		}
	}
	for _, word := range p.openWords() {
		if p.Words[word.Index].Marked {
			keys[word.Line.First] = "wordsearch.cell-marked"
		}
	}
	if p.isChosen {
		keys[*p.pressed] = "wordsearch.cell-chosen"
	}
	return keys
}

// scannedCells is the cells that switches stop at, since waiting for every cell would take minutes. At first they
// are all that have the first letter of an open word. Then they are the chosen cell, and all where a word from it
// could end. Neither tells more than the list does.
func (p *puzzle) scannedCells() map[lettergrid.Cell]bool {
	grid := p.grid()
	scanned := map[lettergrid.Cell]bool{}
	if p.isChosen {
		scanned[*p.pressed] = true
		for _, word := range p.openWords() {
			for _, direction := range p.Level.Directions() {
				scanned[p.pressed.Step(direction, word.Line.Length()-1)] = true
			}
		}
		return scanned
	}
	firstLetters := map[string]bool{}
	for _, word := range p.openWords() {
		firstLetters[grid.At(word.Line.First)] = true
	}
	for _, cell := range grid.Cells() {
		scanned[cell] = firstLetters[grid.At(cell)]
	}
	return scanned
}

// focusLetter moves the focus to the next cell that has a typed letter.
func (p *puzzle) focusLetter(focus string, character rune, view game.View) {
	typed := lettergrid.Spell(string(character), alphabet.For(p.Language))
	cells := p.grid().Cells()
	next := 1 + slices.IndexFunc(cells, func(cell lettergrid.Cell) bool { return cellID(cell) == focus })
	for _, cell := range slices.Concat(cells[next:], cells[:next]) {
		if slices.Contains(typed, p.grid().At(cell)) {
			view.Show(game.Focus(cellID(cell)))
			return
		}
	}
}
