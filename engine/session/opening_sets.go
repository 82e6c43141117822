package session

import (
	"slices"
	"strconv"

	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// sampleSize is how many of its cards a set's tile shows.
const sampleSize = 3

// canChooseSet is false where a kiosk's settings fix the set, or offer no other.
func (o *opening) canChooseSet() bool {
	shell := o.scene.shell
	if len(shell.Kiosk.Sets()) > 0 && len(o.shelf(shell.Prefs.Language())) < 2 {
		return false
	}
	return !shell.Kiosk.Locks(o.scene.game.setKey())
}

// allSets lists every set, one's own first. A kiosk's settings may have fixed the decks, or the words.
func (o *opening) allSets(language locale.Language) []catalog.Entry {
	g, kiosk := o.scene.game, o.scene.shell.Kiosk
	var decks, lists []catalog.Entry
	if !kiosk.Locks(*g.Words) {
		lists = g.onlyOffered(g.services.Catalog.Lists(language))
	}
	if g.Deck == nil || !kiosk.Locks(*g.Deck) {
		decks = g.onlyOffered(g.services.Catalog.Decks())
	}
	for i, deck := range decks {
		hasSameTitle := func(list catalog.Entry) bool { return list.Title.In(language) == deck.Title.In(language) }
		if slices.ContainsFunc(lists, hasSameTitle) {
			decks[i].Title = deck.TitleAmongLists()
		}
	}
	if g.Deck == nil {
		return catalog.OwnFirst(slices.Concat(lists, decks))
	}
	return catalog.OwnFirst(slices.Concat(decks, lists))
}

// canPlay is true also of a set about which nothing is known yet.
func (o *opening) canPlay(entry catalog.Entry) bool {
	summary := entry.KnownSummary()
	return summary == nil || o.scene.game.Suits(*summary) != game.Unplayable
}

// shelf is the sets that the game can play, in the order of their tiles: one's own and then the
// built-in ones, each with the last played first.
func (o *opening) shelf(language locale.Language) []catalog.Entry {
	var own, builtIn []catalog.Entry
	recent := o.scene.game.recent
	for _, entry := range o.allSets(language) {
		switch {
		case !o.canPlay(entry):
		case entry.IsBuiltIn():
			builtIn = append(builtIn, entry)
		default:
			own = append(own, entry)
		}
	}
	ordered := recent.latestFirst(own)
	// This week's words must not hide behind all the weeks that have been played.
	const lastPlaceOfNewest = 2
	place := slices.IndexFunc(ordered, func(entry catalog.Entry) bool { return entry.Ref == own[0].Ref })
	if place > lastPlaceOfNewest {
		ordered = slices.Insert(slices.Delete(ordered, place, place+1), lastPlaceOfNewest, own[0])
	}
	if o.scene.isGentle() {
		builtIn = catalog.WithCarersSetsEarly(builtIn)
	}
	return slices.Concat(ordered, recent.latestFirst(builtIn))
}

// tileEntries is the first sets on the shelf, so many of them. The chosen set is always among them.
func (o *opening) tileEntries(language locale.Language, count int) []catalog.Entry {
	entries := o.shelf(language)
	entries = entries[:min(len(entries), count)]
	if slices.ContainsFunc(entries, o.isChosen) {
		return entries
	}
	chosen := o.next.set.Entry
	chosen.Ref = chosen.Ref.WithoutSides()
	return append(entries[:min(len(entries), count-1)], chosen)
}

func (o *opening) isChosen(entry catalog.Entry) bool {
	return entry.Ref.String() == o.next.set.Ref.WithoutSides().String()
}

// setsRow offers the latest sets as the nodes set-1 and so on, and the way to all the others.
func (o *opening) setsRow(s *ui.Screen) ui.Row {
	add := func(box ui.Rect) {
		gap := s.Spacing(5, 14)
		allBox := box.CutRight(s.Spacing(78, 140), gap)
		boxes := box.Grid(1, ui.CountThatFits(box.W, s.Spacing(130, 200), gap), gap)
		for i, entry := range o.tileEntries(s.Language, len(boxes)) {
			tile := o.setTile(s, entry)
			tile.Add(s, ui.Node{
				ID:    "set-" + strconv.Itoa(i+1),
				Label: tile.Title,
				Box:   boxes[i],
				Press: func() { o.choose(game.SetChoice{Ref: entry.Ref, Summary: entry.KnownSummary()}) },
			})
		}
		o.describeAllSets(s, allBox)
	}
	return ui.Row{
		Heading:   s.Translate("opening.with-what"),
		MinHeight: ui.MinTouchSize,
		MaxHeight: s.Spacing(124, 180),
		Add:       add,
	}
}

func (o *opening) allSetsButton(s *ui.Screen) (id, caption string) {
	if o.scene.game.usesDeck() {
		return "deck", s.Translate("choice.deck")
	}
	return "list", s.Translate("choice.words")
}

func (o *opening) setTitle(s *ui.Screen) string {
	if o.scene.game.usesDeck() {
		return o.next.set.Title.In(s.Language)
	}
	return o.next.set.TitleAmongLists().In(s.Language)
}

func (o *opening) describeAllSets(s *ui.Screen, box ui.Rect) {
	id, caption := o.allSetsButton(s)
	label := s.Language.Labelled(caption, o.setTitle(s))
	s.PaintSlot(box, s.Add(ui.Node{ID: id, Label: label, Box: box, Radius: 12, Press: o.pickSet}))
	s.SlotLabel(box, ui.Button{Label: s.Translate("opening.all-sets"), Icon: ui.IconDots, IconOnly: box.H < 84})
}

func (o *opening) setTile(s *ui.Screen, entry catalog.Entry) widget.SetTile {
	isChosen := o.isChosen(entry)
	if isChosen { // It has been read, so more is known about it.
		all := o.next.set.Cards
		entry.Sample = all[:min(sampleSize, len(all))]
		if entry.Ref.ItemIDs() == nil { // The library counts only the pictures of a deck.
			entry.Size = len(all)
		}
	}
	return widget.SetTile{
		Entry:    entry,
		Title:    entry.Title.In(s.Language),
		Note:     entry.Contents().In(s.Language),
		Chosen:   isChosen,
		Pictures: o.scene.game.services.Pictures,
	}
}

// choose changes to another set. From one built-in list to another, the language stays.
func (o *opening) choose(choice game.SetChoice) {
	before := o.next.set
	choice.Before = &before.Ref
	isBuiltIn := choice.Ref.Origin == catalog.BuiltIn || choice.Ref.IsMain()
	if before.HasTranslations && isBuiltIn && !choice.Ref.Deck {
		choice.Ref.Sides = before.Ref.Sides
	}
	sc := o.scene
	takeBack := sc.shell.Prefs.Checkpoint(sc.game.Settings)
	sc.fitsSet = true
	sc.chooseSet(choice)
	o.reload(takeBack)
}
