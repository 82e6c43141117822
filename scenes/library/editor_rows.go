package library

import (
	"slices"
	"strconv"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/ui"
)

// table is the layout of the rows and columns that are in view.
type table struct {
	set    cards.Set
	sides  []cards.Side
	first  int
	rows   []ui.Rect
	height float64
}

// parts divides a row, or the header above the rows, into its boxes.
func (t table) parts(row ui.Rect) (edge, picture ui.Rect, texts []ui.Rect, end ui.Rect) {
	edge = row.CutLeft(t.height/8, 0)
	picture = row.CutLeft(max(ui.MinTouchSize, t.height*0.76), 2)
	end = row.CutRight(ui.MinTouchSize+4, 0)
	return edge, picture, row.Grid(1, len(t.sides), 2), end
}

// describeRows adds the table, and below it the button that adds a word, the paging controls and any extra
// buttons.
func (e *editor) describeRows(s *ui.Screen, area ui.Rect, extraButtons ...ui.Button) {
	gap, set := s.Spacing(4, 8), e.set()
	t := table{set: set.WithColumns(1), height: s.Spacing(50, 62)}
	head := area.CutTop(ui.MinTouchSize, 0)
	foot := area.CutBottom(max(ui.MinTouchSize, s.ButtonHeight()-4), gap)
	inView := ui.CountThatFits(area.H, t.height, gap)
	e.scrollToWanted(s, inView, area.W)
	focused := e.trackFocus(s, area.W)
	t.sides = e.sidesInView(t.set, area.W)
	count := len(set.Cards)
	if focused >= count-1 || count == 0 {
		count++
	}
	byKeys := s.UsesKeys || e.typedIn != nil && e.typedIn.Index == focused
	t.first = e.scrollToFocus(focused, count, inView, byKeys)
	t.rows = area.CutTop(ui.TotalLength(t.height, inView, gap), 0).Grid(inView, 1, gap)[:min(inView, count-t.first)]

	e.describeHead(s, t, head)
	// All the texts come first, so that Tab goes from one straight to the next.
	for i, box := range t.rows {
		e.describeTexts(s, t, t.first+i, box)
	}
	extraBoxes := make([]ui.Rect, len(extraButtons))
	for i := range extraButtons {
		extraBoxes[i] = foot.CutRight(ui.MinTouchSize+8, gap)
	}
	needsPaging := count > inView
	var pagingBox ui.Rect
	if needsPaging {
		pagingBox = foot.CutRight(s.Spacing(2*ui.MinTouchSize+gap, 240), gap)
	}
	s.Slot(foot, ui.Button{
		ID:    "add-word",
		Label: s.Translate("library.add-word"),
		Icon:  ui.IconPlus,
		Press: func() { e.addWord(s.NeedsScreenKeys) },
	})
	for i, box := range t.rows {
		e.describeRowButtons(s, t, t.first+i, box)
	}
	s.Paste = func(text string) { e.paste(e.cellAt(e.place(len(set.Cards)), cards.WordSide), text) }
	s.Focus = "add-word"
	if len(set.Cards) == 0 && !s.NeedsScreenKeys {
		s.Focus = textID(0, 0)
	}
	if needsPaging {
		e.describePaging(s, pagingBox, t, count, inView)
	}
	// The boxes were cut from the right, so going backwards adds the buttons in reading order.
	for i, button := range slices.Backward(extraButtons) {
		s.Button(extraBoxes[i], button)
	}
}

// scrollToFocus keeps the focused row in view, and returns the first visible row. When the keyboard is in use it
// also keeps the neighbouring rows in view, so that Tab can reach them.
func (e *editor) scrollToFocus(focused, count, inView int, byKeys bool) (first int) {
	margin := 0
	if byKeys && inView > 2 {
		margin = 1
	}
	if focused >= 0 {
		e.first = min(max(e.first, focused+margin+1-inView), focused-margin)
	}
	e.first = max(0, min(e.first, count-inView))
	return e.first
}

// sidesInView is the first column, and as many of the others as fit.
func (e *editor) sidesInView(set cards.Set, width float64) []cards.Side {
	others := len(set.Columns) - 1
	fit := columnsPerPage(width)
	sides, first := []cards.Side{0}, 0
	if others > fit {
		first = fit * (e.columnPage % ui.LineCount(others, fit))
	}
	for side := first; side < min(first+fit, others); side++ {
		sides = append(sides, cards.Side(side+1))
	}
	return sides
}

func (e *editor) describeHead(s *ui.Screen, t table, box ui.Rect) {
	flat := ui.TileStyle{Face: ui.Table, Side: ui.Table, Text: ui.Ink}
	_, start, heads, end := t.parts(box)
	s.Button(start, ui.Button{
		ID:       "columns",
		Label:    s.Translate("editor.columns"),
		Icon:     ui.IconColumns,
		IconOnly: true,
		Style:    flat,
		Press:    e.openColumns,
	})
	for i, side := range t.sides {
		e.columnLanguage(s, heads[i], side)
	}
	switch {
	case len(t.sides) < len(t.set.Columns):
		s.Button(end, ui.Button{
			ID:       "more-columns",
			Label:    s.Translate("preview.more-columns"),
			Icon:     ui.IconRight,
			IconOnly: true,
			Style:    flat,
			Press:    func() { e.columnPage++ },
		})
	case len(t.sides) == 2:
		s.Button(end, ui.Button{
			ID:       "swap-columns",
			Label:    s.Translate("editor.swap"),
			Icon:     ui.IconSwap,
			IconOnly: true,
			Style:    flat,
			Press:    func() { e.swap(1) },
		})
	}
}

// columnName returns the placeholder that an empty cell shows.
func columnName(s *ui.Screen, set cards.Set, side cards.Side) string {
	if set.Deck && set.Language(side) == "" && side == cards.WordSide {
		return s.Translate("library.name")
	}
	return set.SideName(side, s.Language)
}

func (e *editor) describeTexts(s *ui.Screen, t table, row int, box ui.Rect) {
	place := e.place(row)
	edge, _, texts, _ := t.parts(box)
	if card := t.set.At(place); row < len(t.set.Cards) {
		s.Tile(box, s.Spacing(10, 14), ui.Plain, ui.Resting)
		s.Add(ui.Node{
			ID:    "entry-" + strconv.Itoa(row+1),
			Label: entryLabel(s, card, row),
			Value: card.Text(cards.WordSide),
			Box:   edge,
		})
	} else {
		s.Fill(box, s.Spacing(10, 14), ui.Table.Mix(ui.Paper, 0.5))
	}
	for i, side := range t.sides {
		at := e.cellAt(place, side)
		// Enter begins the next row, and Tab goes to the next text.
		field := e.textBox(s, textID(row, side), columnName(s, t.set, side), at, func() {
			if row < len(e.set().Cards) {
				e.shell.Stage.Focus(textID(row+1, cards.WordSide))
			} else {
				e.shell.Stage.Focus("close")
			}
		})
		field.Bare, field.Type = true, ui.TextStyle{Size: s.Spacing(16, 21), Bold: side == cards.WordSide}
		field.PasteCells = func(text string) { e.paste(at, text) }
		s.TextBox(texts[i].Centre(texts[i].W, ui.MinTouchSize).Shift(0, -1), field)
	}
	if e.warning != nil && e.typedIn.Place == place {
		s.Outline(box, s.Spacing(10, 14), 2, ui.Red)
	}
}

func entryLabel(s *ui.Screen, card cards.Card, row int) string {
	if card.Label(cards.WordSide) == "" {
		return s.Translate("editor.row", row+1)
	}
	return strings.TrimSuffix(card.Label(cards.WordSide)+": "+card.Text(cards.HintSide), ": ")
}

func (e *editor) describeRowButtons(s *ui.Screen, t table, row int, box ui.Rect) {
	place, number := e.place(row), strconv.Itoa(row+1)
	card := t.set.At(place)
	name := e.cardName(place)
	_, picture, _, end := t.parts(box)
	picture = picture.Centre(picture.W, picture.W).Shift(0, -1)
	open := ui.Button{
		ID:       "picture-" + number,
		Label:    s.Translate("editor.open-card", name),
		Icon:     ui.IconPlus,
		IconOnly: true,
		Press:    func() { e.openCard(place) },
	}
	if card.Picture == nil {
		if card.Recording != nil {
			open.Icon = ui.IconSpeaker
		} else if card.Fact(cards.WordSide) != "" {
			open.Icon = ui.IconBulb
		}
		s.Slot(picture, open)
	} else {
		touch := s.Add(ui.Node{
			ID:     open.ID,
			Label:  open.Label,
			Value:  card.Picture.Label,
			Box:    picture,
			Radius: 8,
			Press:  open.Press,
		})
		s.Picture(picture, 8, e.scene.Pictures.Get(card.Picture))
		if touch != ui.Resting {
			s.Outline(picture, 8, 3, ui.Yellow)
		}
	}
	if row < len(t.set.Cards) {
		s.Button(end.Centre(ui.MinTouchSize, ui.MinTouchSize).Shift(0, -1), ui.Button{
			ID: "remove-" + number, Label: s.Translate("library.remove", name), Icon: ui.IconCross, IconOnly: true,
			Style: ui.TileStyle{Face: ui.Paper, Side: ui.Paper, Text: ui.SoftInk}, Press: func() { e.remove(place) },
		})
	}
}

func (e *editor) describePaging(s *ui.Screen, box ui.Rect, t table, count, inView int) {
	turn := func(step int) {
		e.first = t.first + step*inView
		e.endTyping()
	}
	s.Page = turn
	if rowOf(s.Focused) >= 0 {
		s.Page = func(step int) {
			row := max(0, min(rowOf(s.Focused)+step*inView, count-1))
			e.shell.Stage.Focus(textID(row, 0))
		}
	}
	buttonWidth := s.Spacing(ui.MinTouchSize, 56)
	previous := box.CutLeft(buttonWidth, 0)
	next := box.CutRight(buttonWidth, 0)
	s.Button(previous, ui.Button{
		ID:       "word-page-previous",
		Label:    s.Translate("page.previous"),
		Icon:     ui.IconUp,
		IconOnly: true,
		Disabled: t.first == 0,
		Press:    func() { turn(-1) },
	})
	where := s.Translate("editor.rows-of", t.first+1, min(t.first+inView, len(t.set.Cards)), len(t.set.Cards))
	s.Add(ui.Node{ID: "word-page", Label: where, Value: strconv.Itoa(ui.LineCount(t.first, inView) + 1), Box: box})
	if box.W > 60 {
		s.DrawTruncated(box, where, ui.TextStyle{Size: 16, Color: ui.SoftInk, Align: ui.Centre})
	}
	s.Button(next, ui.Button{
		ID:       "word-page-next",
		Label:    s.Translate("page.next"),
		Icon:     ui.IconDown,
		IconOnly: true,
		Disabled: t.first+inView >= count,
		Press:    func() { turn(1) },
	})
}
