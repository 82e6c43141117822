package library

import (
	"cmp"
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

// galleryTile is a set, or a folder of sets.
type galleryTile struct {
	folder string // "" for a set
	items  []library.Item
	// number counts sets from the oldest, so that new ones do not change it. It counts folders in their order.
	number int
}

// matching is the tiles to show: the folders and then the sets, each in natural order. A search looks in every folder.
func (l *scene) matching(items []library.Item, language locale.Language) (found []galleryTile) {
	wanted := strings.Fields(strings.ToLower(l.search.Text))
	matches := func(text string) bool {
		text = strings.ToLower(text)
		return !slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(text, word) })
	}
	for i, folder := range library.FoldersOf(items) {
		if l.folder == "" && matches(folder.Name) {
			found = append(found, galleryTile{folder.Name, folder.Items, i + 1})
		}
	}
	numbers := map[string]int{}
	for i, item := range items {
		numbers[item.ID] = i + 1
	}
	for _, item := range library.InNaturalOrder(items) {
		isShown := item.Folder == l.folder
		if len(wanted) > 0 {
			isShown = matches(l.searchedText(item, language))
		}
		if isShown {
			found = append(found, galleryTile{items: []library.Item{item}, number: numbers[item.ID]})
		}
	}
	return found
}

func (l *scene) searchedText(item library.Item, language locale.Language) string {
	texts := []string{l.title(item), item.Folder, contentsLabel(language, item)}
	for _, card := range item.First {
		texts = append(texts, card.Texts...)
	}
	return strings.Join(texts, " ")
}

// isAtTop reports whether the gallery is as it opens: in no folder, and with no search or selection.
func (l *scene) isAtTop() bool { return l.folder == "" && l.selected == nil && l.search.Text == "" }

func (l *scene) Describe(s *ui.Screen) {
	items, gap := l.library.Items(), s.Spacing(6, 16)
	folder := l.library.Folder(l.folder)
	if len(folder.Items) == 0 { // Its last set has been moved or deleted.
		l.folder = ""
	}
	found := l.matching(items, s.Language)
	title := cmp.Or(truncate(l.folder, longestName), s.Translate("library.title"))
	area := l.shell.PageBar(s, title).Inset(s.Spacing(6, 20))
	area = area.Centre(1240, area.H)
	toolHeight := ui.MinTouchSize + s.Spacing(0, 4)
	if l.selected != nil {
		l.describeSelectionTools(s, &area, found)
	}
	var tools ui.Rect
	switch {
	case l.selected != nil:
	case l.folder != "":
		l.describeFolderBar(s, area.CutTop(toolHeight, gap), folder)
		quiet := s.BlockRow(quietButtons(s, l.folderButtons(s, folder)), area.W)
		quiet.Add(area.CutBottom(quiet.MinHeight, gap))
	default:
		tools = area.CutBottom(toolHeight, gap)
	}
	if l.folder == "" && (len(items) > maxSetsWithoutSearch || l.search.Text != "") {
		var box ui.Rect
		if s.Narrow() || l.selected != nil {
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
	if l.isAtTop() {
		tiles = append(tiles, func(box ui.Rect) { l.describeChoose(s, box) }, func(box ui.Rect) {
			s.Slot(box, ui.Button{
				ID:    "new-list",
				Label: s.Translate("library.new-list"),
				Icon:  ui.IconPencil,
				Press: l.askNewList,
			})
		})
	}
	for _, tile := range found {
		describe := l.describeItemTile
		if tile.folder != "" {
			describe = l.describeFolderTile
		}
		tiles = append(tiles, func(box ui.Rect) { describe(s, box, tile) })
	}
	if len(tiles) == 0 {
		s.Label("no-sets", area, s.Translate("gallery.none"), s.Prose())
	}
	showsBuiltIns := l.describeTiles(s, area, tiles)
	if l.selected == nil && l.folder == "" {
		l.describeTools(s, tools, items, showsBuiltIns)
	}
	s.Paste, s.Focus = l.pasted, "choose-files"
	if l.folder != "" {
		s.Focus = "play-folder"
	}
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
	if !l.isAtTop() || area.H < builtInHeading+builtInTile {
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

func (l *scene) describeItemTile(s *ui.Screen, box ui.Rect, tile galleryTile) {
	item := tile.items[0]
	title := l.title(item)
	node := ui.Node{
		ID:    "item-" + strconv.Itoa(tile.number),
		Label: sizeLabel(s.Language, item.Summary) + ": " + title,
		Value: title,
		Box:   box,
		Press: func() { l.openItem(item, nil) },
	}
	details := contentsLabel(s.Language, item)
	if mark := cmp.Or(item.Mark, item.Folder); mark != "" && mark != l.folder {
		details = mark
		node.Label += " · " + mark
	}
	ids := []string{item.ID}
	l.paintCover(s, l.describeTile(s, details, ids, node), item.First)
	l.markSelected(s, box, ids)
}

// describeTile adds the tile of one set or several, whose title is the node's value. It returns the room for a cover.
func (l *scene) describeTile(s *ui.Screen, details string, ids []string, node ui.Node) ui.Rect {
	finish := ui.Plain
	node.Radius = 16
	if l.selected != nil {
		node.Press = func() { l.toggle(ids) }
	}
	if l.areSelected(ids) {
		finish, node.Label = ui.Chosen, s.Translate("gallery.selected", node.Label)
	}
	face := s.Tile(node.Box, 16, finish, s.Add(node)).Pad(s.Spacing(9, 14), s.Spacing(5, 10))
	s.DrawTruncated(
		face.CutBottom(s.Spacing(17, 21), 0),
		details,
		ui.TextStyle{Size: s.Spacing(13, 16), Color: ui.SoftInk, Direction: ui.ByInterface},
	)
	s.DrawTruncated(face.CutBottom(s.Spacing(21, 27), 2), truncate(node.Value, longestName), ui.TextStyle{
		Size: s.Spacing(16, 20),
		Bold: true,
	})
	return face
}

func (l *scene) markSelected(s *ui.Screen, tile ui.Rect, ids []string) {
	if mark := (ui.Rect{X: tile.Right() - 32, Y: tile.Y + 6, W: 26, H: 26}); l.areSelected(ids) {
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
	kind := s.Translate("gallery.words")
	switch {
	case entry.Ref.Deck:
		kind = s.Translate("gallery.pictures")
	case entry.IsForGrownUps(): // These are pairs, memories or capitals, and not just words.
		kind = entry.Contents().In(s.Language)
	}
	kindStyle := ui.TextStyle{Size: s.Spacing(12, 14), Color: ui.SoftInk, Direction: ui.ByInterface}
	s.DrawTruncated(face.CutBottom(s.Spacing(15, 18), 0), kind, kindStyle)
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
