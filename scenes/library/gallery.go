package library

import (
	"slices"
	"strconv"
	"strings"

	"parlour/engine/alphabet"
	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/locale"
	"parlour/engine/pixels"
	"parlour/engine/records/library"
	"parlour/engine/ui"
)

// maxSetsWithoutSearch is the most sets that the gallery shows without a search box.
const maxSetsWithoutSearch = 6

// numbered is an item with its number. Numbers count from the oldest item, so adding items does not change them.
type numbered struct {
	library.Item
	number int
}

// matching is the sets that the search finds, the newest first.
func (l *scene) matching(items []library.Item, language locale.Language) (found []numbered) {
	wanted := strings.Fields(strings.ToLower(l.search.Text))
	for i, item := range slices.Backward(items) {
		if len(wanted) > 0 {
			text := l.title(item) + " " + contentsLabel(language, item)
			for _, card := range item.First {
				text += " " + strings.Join(card.Texts, " ")
			}
			text = strings.ToLower(text)
			if slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(text, word) }) {
				continue
			}
		}
		found = append(found, numbered{item, i + 1})
	}
	return found
}

func (l *scene) Describe(s *ui.Screen) {
	items, gap := l.library.Items(), s.Spacing(6, 16)
	found := l.matching(items, s.Language)
	area := l.shell.PageBar(s, s.Translate("library.title")).Inset(s.Spacing(6, 20))
	area = area.Centre(1240, area.H)
	tools := area.CutBottom(ui.MinTouchSize+s.Spacing(0, 4), gap)
	if len(items) > maxSetsWithoutSearch || l.search.Text != "" {
		var box ui.Rect
		if s.Narrow() {
			box = area.CutTop(ui.MinTouchSize, gap)
		} else {
			box = tools.CutLeft(tools.W*0.28, gap)
		}
		s.TextBox(
			box,
			ui.TextBox{ID: "search", Label: s.Translate("gallery.search"), Field: &l.search, Changed: func(string) {
				l.pager.At = 0
				l.shell.Voice.AnnounceText("gallery.sets", len(l.matching(items, s.Language)))
			}},
		)
	}
	var tiles []func(ui.Rect)
	if l.selected == nil && l.search.Text == "" {
		tiles = append(tiles, func(box ui.Rect) { l.describeChoose(s, box) }, func(box ui.Rect) {
			s.Slot(box, ui.Button{
				ID:    "new-list",
				Label: s.Translate("library.new-list"),
				Icon:  ui.IconPencil,
				Press: l.askNewList,
			})
		})
	}
	for _, item := range found {
		tiles = append(tiles, func(box ui.Rect) { l.describeItemTile(s, box, item) })
	}
	if len(tiles) == 0 {
		s.Label("no-sets", area, s.Translate("gallery.none"), s.Prose())
	}
	showsBuiltIns := l.describeTiles(s, area, tiles)
	l.describeTools(s, tools, items, found, showsBuiltIns)
	s.Paste, s.Focus = l.pasted, "choose-files"
}

// describeTiles adds a page of sets, and the built-in ones below them if there is room.
func (l *scene) describeTiles(s *ui.Screen, area ui.Rect, tiles []func(ui.Rect)) (showsBuiltIns bool) {
	const builtInHeading, builtInTile = 34, 76
	gap, width, height := s.Spacing(6, 10), s.Spacing(150, 215), s.Spacing(128, 176)
	if s.Short() {
		height = 100
	}
	columns := ui.CountThatFits(area.W, width, gap)
	used := ui.TotalLength(height, ui.LineCount(len(tiles), columns), gap)
	// Empty tiles fill up the row, so that the real ones are not stretched.
	for len(tiles) > 0 && len(tiles) < columns {
		tiles = append(tiles, func(ui.Rect) {})
	}
	ui.Show(area, s.Paged(&l.pager, ui.Items{
		ID:     "page",
		Count:  len(tiles),
		Width:  width,
		Height: height,
		Add:    func(i int, box ui.Rect) { tiles[i](box) },
	}))
	area.CutTop(used, gap)
	if l.selected != nil || l.search.Text != "" || area.H < builtInHeading+builtInTile {
		return false
	}
	s.Heading(
		"built-in-title",
		area.CutTop(builtInHeading, 0),
		s.Translate("gallery.built-in"),
		ui.TextStyle{Size: s.Spacing(17, 20), Bold: true},
	)
	entries, rows := catalog.BuiltIns(s.Language), ui.CountThatFits(area.H, builtInTile, gap)
	boxes := area.CutTop(ui.TotalLength(builtInTile, rows, gap), 0).Grid(rows, columns, gap)
	hasMore := len(entries) > len(boxes)
	if hasMore {
		entries = entries[:len(boxes)-1]
	}
	for i, entry := range entries {
		l.describeBuiltIn(s, boxes[i], "built-in-", entry)
	}
	if hasMore {
		s.Button(boxes[len(entries)], ui.Button{
			ID:    "built-in",
			Label: s.Translate("button.more"),
			Icon:  ui.IconDots,
			Press: l.openBuiltIns,
		})
	}
	return true
}

func (l *scene) describeChoose(s *ui.Screen, box ui.Rect) {
	button := l.pickButton(ui.Button{ID: "choose-files", Label: s.Translate("library.choose"), Icon: ui.IconPlus}, "")
	top := box
	note := top.CutBottom(box.H*0.3, 0)
	s.PaintSlot(box, s.Add(ui.Node{
		ID:      button.ID,
		Label:   button.Label,
		Box:     top,
		Radius:  16,
		Press:   button.Press,
		Gesture: button.Gesture,
	}))
	s.SlotLabel(box, button)
	s.Label("drop", note.Pad(6, 2), s.Translate("gallery.or-drop"), ui.TextStyle{
		Size:  s.Spacing(13, 16),
		Color: ui.SoftInk,
		Align: ui.Centre,
	})
}

func (l *scene) describeItemTile(s *ui.Screen, box ui.Rect, item numbered) {
	title, finish := l.title(item.Item), ui.Plain
	node := ui.Node{
		ID:     "item-" + strconv.Itoa(item.number),
		Label:  sizeLabel(s.Language, item.Summary) + ": " + title,
		Value:  title,
		Box:    box,
		Radius: 16,
		Press:  func() { l.openItem(item.Item, nil) },
	}
	details := contentsLabel(s.Language, item.Item)
	if item.Mark != "" {
		details = item.Mark
		node.Label += " · " + item.Mark
	}
	if l.selected != nil {
		node.Press = func() { l.toggle(item.ID) }
	}
	if l.selected[item.ID] {
		finish, node.Label = ui.Chosen, s.Translate("gallery.selected", node.Label)
	}
	face := s.Tile(box, 16, finish, s.Add(node)).Pad(s.Spacing(9, 14), s.Spacing(5, 10))
	s.DrawTruncated(
		face.CutBottom(s.Spacing(17, 21), 0),
		details,
		ui.TextStyle{Size: s.Spacing(13, 16), Color: ui.SoftInk, Direction: ui.ByInterface},
	)
	s.DrawTruncated(face.CutBottom(s.Spacing(21, 27), 2), truncate(title, longestName), ui.TextStyle{
		Size: s.Spacing(16, 20),
		Bold: true,
	})
	l.paintCover(s, face, item.First)
	if mark := (ui.Rect{X: box.Right() - 32, Y: box.Y + 6, W: 26, H: 26}); l.selected[item.ID] {
		s.Fill(mark, 13, ui.Green)
		s.Draw(mark.Inset(5), ui.IconTick, ui.White)
	} else if l.selected != nil {
		s.Fill(mark, 13, ui.Blank)
		s.Outline(mark, 13, 2, ui.SoftInk)
	}
}

func sizeLabel(language locale.Language, summary cards.Summary) string {
	if summary.IsDeck() {
		return language.Translate("unit.pictures", summary.Cards)
	}
	return language.Translate("unit.words", summary.Cards)
}

// contentsLabel returns a line of text with a set's languages and size.
func contentsLabel(language locale.Language, item library.Item) string {
	var names []string
	for _, column := range item.Columns {
		name := alphabet.For(column.Language).Name
		if alphabet.Known(column.Language) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	switch size := sizeLabel(language, item.Summary); {
	case len(names) > 2:
		return language.Translate("gallery.about", size, language.Translate("gallery.languages", len(names)))
	case len(names) == 2:
		return language.Translate("gallery.about-two", size, names[0], names[1])
	case len(names) == 1:
		return language.Translate("gallery.about", size, names[0])
	default:
		return size
	}
}

func (l *scene) describeBuiltIn(s *ui.Screen, box ui.Rect, prefix string, entry catalog.Entry) {
	title := entry.Title.In(s.Language)
	touch := s.Add(ui.Node{
		ID:     prefix + entry.Ref.Name,
		Label:  title,
		Box:    box,
		Radius: 16,
		Press:  func() { l.openBuiltIn(entry) },
	})
	face := s.Tile(box, 16, ui.Plain, touch).Inset(s.Spacing(7, 9))
	s.Picture(face.CutLeft(face.H, s.Spacing(6, 12)), 9, pixels.Drawing(entry.Cover))
	kind := "gallery.words"
	if entry.Ref.Deck {
		kind = "gallery.pictures"
	}
	kindStyle := ui.TextStyle{Size: s.Spacing(12, 14), Color: ui.SoftInk, Direction: ui.ByInterface}
	s.DrawTruncated(face.CutBottom(s.Spacing(15, 18), 0), s.Translate(kind), kindStyle)
	s.DrawText(face, title, ui.TextStyle{Size: s.Spacing(16, 19), Bold: true})
}

func (l *scene) openBuiltIns() {
	pager := &ui.Pager{}
	l.shell.Stage.Open(func(s *ui.Screen) {
		area := s.ShowSheet(ui.Sheet{
			ID:    "built-in",
			Title: s.Translate("gallery.built-in"),
			Back:  ui.Button{ID: "close", Label: s.Translate("button.close"), Press: l.shell.Stage.Close},
		})
		entries := catalog.BuiltIns(s.Language)
		ui.Show(area.Inset(s.Spacing(6, 20)).Centre(1240, area.H), s.Paged(pager, ui.Items{
			ID: "built-in-page", Count: len(entries), Width: s.Spacing(170, 215), Height: s.Spacing(64, 84),
			Add: func(i int, box ui.Rect) { l.describeBuiltIn(s, box, "pick-", entries[i]) },
		}))
	})
}
