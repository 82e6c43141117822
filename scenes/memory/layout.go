package memory

import (
	"math"

	"parlour/engine/game"
	"parlour/engine/ui"
	"parlour/scenes/memory/rules"
)

// A desktop window is fitted to these, in pixels.
const (
	usualCard                       = 132
	roomyMargin, roomyGap           = 24, 12
	roomySide, barHeight            = 250, 56
	minWindowWidth, minWindowHeight = 760, 560
	tightSide, tightPlateWidth      = 140, 110
)

// layout is where the parts of the scene lie.
type layout struct {
	board, caption, turn ui.Rect
	plates               []ui.Rect // one for each player, and one more for a single player's guesses
	buttons              ui.Rect
	buttonsPerRow        int
	card, gap            float64
}

// plan is what a layout has to hold.
type plan struct {
	size    rules.Size
	plates  int
	caption func(width float64) float64 // the height that it needs; 0 for none
}

// lay returns the layout for an area. It narrows the margins step by step while the cards are too small.
func (p plan) lay(s *ui.Screen, area ui.Rect) layout {
	for _, margin := range []float64{s.Spacing(18, roomyMargin), 10} {
		l := p.layIn(s, area.Inset(margin), margin, s.Spacing(tightSide, roomySide))
		if l.card >= ui.MinTouchSize+margin*1.5 {
			return l
		}
	}
	return p.layIn(s, area.Inset(s.Spacing(4, 8)), s.Spacing(6, 10), s.Spacing(tightSide, 184))
}

// layIn puts the players beside the board or above it, whichever leaves larger cards.
func (p plan) layIn(s *ui.Screen, area ui.Rect, sideGap, sideWidth float64) layout {
	beside := p.beside(s, area, sideGap, sideWidth)
	above := p.above(s, area)
	prefersAbove := s.Narrow() || above.card > beside.card*1.15 || area.H > area.W && above.card >= beside.card
	aboveIsTouchable := above.card >= ui.MinTouchSize
	besideIsTouchable := beside.card >= ui.MinTouchSize
	if aboveIsTouchable != besideIsTouchable {
		prefersAbove = aboveIsTouchable
	}
	if prefersAbove {
		return above
	}
	return beside
}

// beside returns the layout with the players in a column beside the board.
func (p plan) beside(s *ui.Screen, area ui.Rect, gap, width float64) (l layout) {
	rest := area
	rest.CutRight(width, gap)
	p.layBoard(s, &l, rest)
	// The side column grows into the width that the board leaves, and the two are centred together.
	boardWidth := max(l.board.W, l.caption.W)
	width = min(area.W-boardWidth-gap, s.Spacing(240, 300))
	area = area.Centre(boardWidth+gap+width, max(l.board.H+l.caption.H, float64(180+100*p.plates)))
	side := area.CutRight(width, gap)
	p.layBoard(s, &l, ui.Rect{X: area.X, Y: rest.Y, W: area.W + 0.01, H: rest.H})

	gap = s.Spacing(4, 12)
	l.buttonsPerRow = 1
	if s.Short() || p.plates > 3 && side.W >= roomySide {
		l.buttonsPerRow = 2
	}
	l.buttons = side.CutBottom(ui.TotalLength(s.ButtonHeight(), 2/l.buttonsPerRow, s.Spacing(8, 12)), gap)
	l.turn = side.CutTop(s.Spacing(24, 34), gap/2)
	height := min(ui.PartLength(side.H, p.plates, gap), s.Spacing(96, 140))
	l.plates = side.CutTop(ui.TotalLength(height, p.plates, gap), 0).Grid(p.plates, 1, gap)
	return l
}

// above returns the layout with the players above the board, and the buttons below it.
func (p plan) above(s *ui.Screen, area ui.Rect) (l layout) {
	gap := s.Spacing(4, 14)
	rows := ui.LineCount(p.plates, ui.CountThatFits(area.W, s.Spacing(tightPlateWidth, 190), gap))
	l.buttons = area.CutBottom(s.ButtonHeight(), gap)
	l.buttonsPerRow = 2
	l.turn = area.CutTop(s.Spacing(22, 34), 2)
	if s.Short() {
		// The line that says whose turn it is moves beside the buttons, and the board gets its height.
		area.Y = l.turn.Y
		area.H = area.H + l.turn.H + 2
		l.turn = l.buttons.CutLeft(l.buttons.W/2, gap)
	}
	l.buttons = l.buttons.Centre(520, l.buttons.H)

	// The plates get the height that the board leaves, within these limits.
	least, most := s.Spacing(34, 64), s.Spacing(84, 120)
	rest := area
	rest.CutTop(ui.TotalLength(least, rows, gap), gap)
	p.layBoard(s, &l, rest)
	height := min(most, least+max(0, rest.H-l.board.H-l.caption.H-2*gap)/float64(rows))
	columns := ui.LineCount(p.plates, rows)
	strip := area.CutTop(ui.TotalLength(height, rows, gap), gap)
	l.plates = strip.Centre(ui.TotalLength(320, columns, gap), area.H).Grid(rows, columns, gap)
	p.layBoard(s, &l, area)
	return l
}

// layBoard centres the board and its caption in an area, and stores their boxes and the card size in l.
func (p plan) layBoard(s *ui.Screen, l *layout, area ui.Rect) {
	captionWidth := min(area.W, 700)
	captionGap := 0.0
	captionHeight := min(p.caption(captionWidth), area.H*0.35)
	if captionHeight > 0 {
		captionGap = s.Spacing(4, 10)
	}
	cardAt := func(gap float64) float64 {
		return min(
			ui.PartLength(area.W, p.size.Columns, gap),
			ui.PartLength(area.H-captionHeight-captionGap, p.size.Rows, gap),
		)
	}
	// The gaps shrink before the cards get smaller than a finger.
	l.gap = max(2, min(roomyGap, math.Floor((cardAt(0)-ui.MinTouchSize)/4)))
	l.card = max(1, math.Floor(cardAt(l.gap)+0.001))
	width := ui.TotalLength(l.card, p.size.Columns, l.gap)
	height := ui.TotalLength(l.card, p.size.Rows, l.gap)
	area = area.Centre(area.W, height+captionGap+captionHeight)
	l.board = area.CutTop(height, captionGap).Centre(width, height)
	l.caption = ui.Rect{}
	if captionHeight > 0 {
		l.caption = area.Centre(captionWidth, captionHeight)
	}
}

// windowFor returns a function that works out the window size for a board.
func windowFor(size rules.Size) game.FitWindow {
	const besideBoard, aboveBoard = roomySide + 3*roomyMargin, barHeight + 2*roomyMargin
	return func(roomWidth, roomHeight int) (width, height int) {
		widest := ui.PartLength(float64(roomWidth-besideBoard), size.Columns, roomyGap)
		highest := ui.PartLength(float64(roomHeight-aboveBoard), size.Rows, roomyGap)
		card := min(usualCard, widest, highest)
		width = max(minWindowWidth, besideBoard+int(ui.TotalLength(card, size.Columns, roomyGap)))
		height = max(minWindowHeight, aboveBoard+int(ui.TotalLength(card, size.Rows, roomyGap)))
		return width, height
	}
}
