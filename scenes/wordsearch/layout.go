package wordsearch

import (
	"parlour/engine/game"
	"parlour/engine/lettergrid"
	"parlour/engine/prefs"
	"parlour/engine/ui"
)

const (
	// A grid may always have minSide rows and columns, and never has more than maxSide.
	minSide, maxSide = 5, 16
	// cellsPerWord keeps a small grid from being crowded.
	cellsPerWord = 8
	// fewWords is the most that a grid has in gentle play, or when it is played with switches.
	fewWords = 6

	maxCell = 104
	// The list gets at least this much room beside the grid, or below it.
	minListWidth, minListHeight = 276, 256
	maxListWidth                = 440
	minTileWidth, maxTileHeight = 170, 92
)

// spacing is the room around the grid's paper and the list, and between the paper's edge and its cells.
func spacing(s *ui.Screen) (margin, rim float64) { return s.Spacing(2, 18), s.Spacing(2, 10) }

func tileGap(s *ui.Screen) float64 { return s.Spacing(5, 8) }

func isUpright(s *ui.Screen) bool { return s.Area.H > s.Area.W }

// minCell is the touch size. A very small window shrinks the layout's unit, so it takes more of them there.
func minCell(s *ui.Screen) float64 {
	const mostShrinking = 1.25
	return ui.MinTouchSize * max(1, min(mostShrinking, s.Viewport.Density/s.Viewport.Scale()))
}

// split gives the list the least room that it needs, and the cells all the rest.
func split(s *ui.Screen, area ui.Rect) (cells, list ui.Rect) {
	margin, rim := spacing(s)
	cells = area.Inset(margin)
	if isUpright(s) {
		list = cells.CutBottom(minListHeight, margin)
	} else {
		list = cells.CutRight(minListWidth, margin)
	}
	return cells.Inset(rim), list
}

// limitsOfWindow is the largest grid whose cells can be touched, and the most words that can be listed with it.
func limitsOfWindow(s *ui.Screen, area ui.Rect) lettergrid.Limits {
	cells, list := split(s, area)
	count := func(length float64) int { return max(minSide, min(maxSide, ui.CountThatFits(length, minCell(s), 0))) }
	listRows := ui.CountThatFits(list.H-s.ButtonHeight()-tileGap(s), ui.MinTouchSize, tileGap(s))
	return lettergrid.Limits{Rows: count(cells.H), Columns: count(cells.W), Words: listRows * mostListColumns(s, list)}
}

func mostListColumns(s *ui.Screen, list ui.Rect) int {
	return max(2, ui.CountThatFits(list.W, minTileWidth, tileGap(s)))
}

// limitsOfNewGrid is stricter than limitsOfWindow, for the player's sake.
func limitsOfNewGrid(table game.Table) lettergrid.Limits {
	s, area := table.Room()
	limits := limitsOfWindow(s, area)
	if s.Short() || s.Narrow() { // A phone may be turned, and the grid should then stay as it is.
		s.Area.W, s.Area.H = s.Area.H, s.Area.W
		turned := limitsOfWindow(s, ui.Rect{W: s.Area.W, H: s.Area.H - s.BarHeight()})
		limits.Rows = min(limits.Rows, turned.Rows)
		limits.Columns = min(limits.Columns, turned.Columns)
		limits.Words = min(limits.Words, turned.Words)
	}
	limits.Words = min(limits.Words, limits.Rows*limits.Columns/cellsPerWord)
	if table.Gentle() || prefs.Switches.Get(table.Settings()) != prefs.NoSwitches {
		limits.Words = min(limits.Words, fewWords)
	}
	return limits
}

// layout is where the parts of the scene lie.
type layout struct {
	paper, cells ui.Rect
	words        []ui.Rect
	foot         ui.Rect // for Hint and the count
}

func newLayout(s *ui.Screen, area ui.Rect, grid lettergrid.Grid) layout {
	margin, rim := spacing(s)
	room, _ := split(s, area)
	rows, columns := float64(grid.Rows()), float64(grid.Columns())
	cell := min(maxCell, room.W/columns, room.H/rows)
	width, height := cell*columns+2*rim, cell*rows+2*rim

	var parts layout
	list := area.Inset(margin)
	if isUpright(s) {
		list = list.Centre(max(width, 2*maxListWidth), height+2*minListHeight)
		list.CutTop(min(4, list.H-height-margin-minListHeight), 0)
		parts.paper = list.CutTop(height, margin).Centre(width, height)
	} else {
		list = list.Centre(width+margin+maxListWidth, max(height, 2*minListHeight))
		parts.paper = list.CutLeft(width, margin).Centre(width, height)
	}
	parts.cells = parts.paper.Inset(rim)
	parts.layList(s, list, len(grid.Words))
	return parts
}

// layList takes as few columns as leave the tiles high enough for their pictures.
func (l *layout) layList(s *ui.Screen, list ui.Rect, count int) {
	const roomyTile = 60
	gap := tileGap(s)
	mostColumns := mostListColumns(s, list)
	if isUpright(s) {
		list = list.Pad(s.Spacing(4, 0), 0)
	}
	// A phone's list needs a little more air than its grid can afford, if there is any to spare.
	least := ui.TotalLength(ui.MinTouchSize, ui.LineCount(count, mostColumns), gap) + gap + s.ButtonHeight()
	list = list.Inset(max(0, min(s.Spacing(4, 0), (list.H-least)/2)))
	l.foot = list.CutBottom(s.ButtonHeight(), gap)

	columns := 1
	for columns < mostColumns && ui.PartLength(list.H, ui.LineCount(count, columns), gap) < roomyTile {
		columns++
	}
	rows := ui.LineCount(count, columns)
	list.H = min(list.H, ui.TotalLength(maxTileHeight, rows, gap))
	l.words = list.Grid(rows, columns, gap)[:count]
}
