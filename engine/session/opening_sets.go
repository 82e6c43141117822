package session

import (
	"slices"
	"strconv"

	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/pixels"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// sampleSize is how many of its cards a set's tile shows.
const sampleSize = 3

// canChooseSet is false where a kiosk's settings fix the set.
func (o *opening) canChooseSet() bool { return !o.scene.shell.Kiosk.Locks(o.scene.game.setKey()) }

// offeredDecks lists the decks that a game with a setting for decks can choose among.
func (o *opening) offeredDecks() []catalog.Entry {
	g := o.scene.game
	if g.Deck == nil || o.scene.shell.Kiosk.Locks(*g.Deck) {
		return nil
	}
	return g.services.Catalog.Decks()
}

// offeredLists lists the sets that can go into the game's setting for words.
func (o *opening) offeredLists(language locale.Language) []catalog.Entry {
	g := o.scene.game
	switch {
	case o.scene.shell.Kiosk.Locks(*g.Words):
		return nil
	case g.Deck != nil:
		return g.services.Catalog.Lists(language)
	case g.NeedsAlphabet:
		return g.services.Catalog.EntriesForSpelling(language)
	}
	return g.services.Catalog.All(language)
}

// shelf is the sets in the order of their tiles. The player's own lists come before
// the further decks, so that this week's words are at hand.
func (o *opening) shelf(language locale.Language) []catalog.Entry {
	decks, lists := o.offeredDecks(), o.offeredLists(language)
	if len(decks) == 0 {
		return lists
	}
	var own, others []catalog.Entry
	for _, list := range lists {
		if list.Ref.Origin == catalog.Library {
			own = slices.Insert(own, 0, list)
		} else {
			others = append(others, list)
		}
	}
	return slices.Concat(decks[:1], own, decks[1:], others)
}

// tileEntries is the latest sets, so many of them. The chosen set is always among them.
func (o *opening) tileEntries(language locale.Language, count int) []catalog.Entry {
	entries := o.scene.game.recent.latestFirst(o.shelf(language))
	entries = entries[:min(len(entries), count)]
	chosen := o.next.set
	at := slices.IndexFunc(entries, o.isChosen)
	if at < 0 {
		at = min(len(entries), count-1)
		entries = append(entries[:at], chosen.Entry)
		entries[at].Ref = chosen.Ref.WithoutSides()
	}
	entries[at].Sample = chosen.Cards[:min(sampleSize, len(chosen.Cards))]
	entries[at].Size = len(chosen.Cards)
	return entries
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
			o.describeSetTile(s, entry, ui.Node{
				ID:    "set-" + strconv.Itoa(i+1),
				Label: entry.Title.In(s.Language),
				Box:   boxes[i],
				Press: func() { o.choose(game.SetChoice{Ref: entry.Ref}) },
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

func (o *opening) describeSetTile(s *ui.Screen, entry catalog.Entry, node ui.Node) {
	isChosen := o.isChosen(entry)
	face := widget.ChoiceTile(s, node, isChosen).Pad(s.Spacing(8, 14), min(10, node.Box.H/14))
	faces := widget.Faces(o.scene.game.services.Pictures, entry.Sample)
	// A child who cannot read yet knows a list by its cover, and a deck by its cards.
	showsCards := entry.Ref.Deck && len(entry.Sample) > 0 && face.H >= 70
	if entry.Cover != "" && !showsCards {
		faces = []ui.Face{{HasPicture: true, Picture: pixels.Drawing(entry.Cover)}}
	}
	title := ui.TextStyle{Size: s.Spacing(15, 20), Bold: true}
	if face.H < 70 {
		if faces[0].HasPicture {
			s.Picture(face.CutLeft(face.H, 6), 8, faces[0].Picture)
		}
		s.DrawTruncated(face, node.Label, title)
	} else {
		if face.H > 96 {
			paintSetSize(s, face.CutBottom(s.Spacing(16, 20), 0), entry)
		}
		title.Align = ui.Centre
		s.DrawTruncated(face.CutBottom(title.Size*1.3, 2), node.Label, title)
		s.Fan(face, faces)
	}
	widget.MarkChosen(s, node.Box, isChosen)
}

func paintSetSize(s *ui.Screen, box ui.Rect, entry catalog.Entry) {
	if entry.Size == 0 { // It is not known until the set is read.
		return
	}
	unit := "unit.words"
	if entry.Ref.Deck {
		unit = "unit.pictures"
	}
	s.DrawTruncated(box, s.Translate(unit, entry.Size), ui.TextStyle{
		Size:  s.Spacing(13, 16),
		Color: ui.SoftInk,
		Align: ui.Centre,
	})
}

// pickSet opens the list of all sets.
func (o *opening) pickSet() {
	g, language := o.scene.game, o.scene.shell.Prefs.Language()
	id, title := "list", language.Translate("choice.pick-words")
	entries, optionID := o.offeredLists(language), catalog.Ref.String
	switch {
	case g.usesDeck():
		id, title = "deck", language.Translate("opening.with-what")
		entries, optionID = slices.Concat(o.offeredDecks(), entries), idAmongDecks
	case g.Deck != nil:
		entries = g.services.Catalog.All(language)
	}
	options := widget.SetOptions(entries, optionID, language)
	ui.Pick(o.scene.shell.Stage, id, title, options, optionID(o.next.set.Ref.WithoutSides()), func(picked string) {
		index := slices.IndexFunc(options, func(option ui.Option) bool { return option.ID == picked })
		o.choose(game.SetChoice{Ref: entries[index].Ref, FromAllSets: true})
	})
}

// idAmongDecks marks the lists, since a deck's option has its bare name.
func idAmongDecks(ref catalog.Ref) string {
	if ref.Deck {
		return ref.WithoutDeckPrefix()
	}
	return "words/" + ref.String()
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
