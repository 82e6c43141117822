package memory

import (
	"slices"
	"strings"

	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/prefs"
	"parlour/engine/records"
	"parlour/engine/ui"
	"parlour/scenes/memory/rules"
)

// computerPrefix marks a computer's seat among the players who are remembered.
const computerPrefix = "computer/"

// remembered is what the opening sheet has ready at the next start.
func (m *scene) remembered() []*prefs.Setting {
	settings := []*prefs.Setting{rowsKey.Setting, columnsKey.Setting, playersKey.Setting, deckKey.Setting, wordsKey.Setting}
	if !deckKey.IsFlag(m.Prefs) && !wordsKey.IsFlag(m.Prefs) { // Other pairs would hide what the flag names.
		settings = append(settings, pairsKey.Setting)
	}
	return settings
}

// open shows the opening sheet, with the last choices.
func (m *scene) open() {
	m.Read("work.reading", m.Prefs.Language(), m.GoToMenu, func(*catalog.Reading) func() {
		return func() {
			m.Recent.Recall(m.remembered()...)
			m.recallSeats()
			key := keyOf(pairsKey.Get(m.Prefs))
			m.adapts = m.Kiosk.On() || m.Recent.HasSet(m.chosenSet(pairsKey.Get(m.Prefs))) && key.Get(m.Prefs) != key.Standing(m.Prefs)
			m.withStock(m.askSize)
		}
	})
}

// recallSeats goes by the players' IDs, so that it follows a new name. Seats in the settings win.
func (m *scene) recallSeats() {
	var seats seating
	last := m.Recent.Seats(m.Players)
	if seatsKey.Standing(m.Prefs) != seats || len(last) == 0 || len(last) > len(seats) {
		return
	}
	for i, player := range last {
		if strength, isComputer := strings.CutPrefix(player.ID, computerPrefix); isComputer {
			seats[i].Computer = rules.Strength(strength)
		}
		seats[i].Name = player.Name
	}
	if seats.valid() {
		seatsKey.Adopt(m.Prefs, seats)
	}
}

func (m *scene) remember() {
	var last []records.Player
	for _, seat := range m.seated() {
		player := records.Player{ID: computerPrefix + string(seat.Computer)}
		if seat.Computer == rules.Human {
			player = append(m.Enter(seat.Name), records.Player{})[0]
		}
		last = append(last, player)
	}
	m.Recent.Note(m.stock.Ref, last, m.remembered()...)
}

func (m *scene) seated() []sitter {
	seats := seatsKey.Get(m.Prefs)
	return seats[:playersKey.Get(m.Prefs)]
}

func (m *scene) lineup() game.Lineup {
	isComputer := func(seat sitter) bool { return seat.Computer != rules.Human }
	lineup := game.Lineup{
		Pick: func(name string) {
			m.toggleSeat(sitter{Name: name}, func(seat sitter) bool { return !isComputer(seat) && strings.EqualFold(seat.Name, name) })
		},
		Computer:    func() { m.toggleSeat(sitter{Computer: rules.Easy}, isComputer) },
		HasComputer: slices.ContainsFunc(m.seated(), isComputer),
	}
	for _, seat := range m.seated() {
		if !isComputer(seat) {
			lineup.Names = append(lineup.Names, seat.Name)
		}
	}
	return lineup
}

// toggleSeat seats someone, or lets them go. The table is then just those who are ticked.
func (m *scene) toggleSeat(who sitter, is func(sitter) bool) {
	ticked := slices.DeleteFunc(m.seated(), func(seat sitter) bool { return seat == sitter{} })
	if slices.ContainsFunc(ticked, is) {
		ticked = slices.DeleteFunc(ticked, is)
	} else if len(ticked) < rules.MaxPlayers {
		ticked = append(ticked, who)
	}
	people := slices.DeleteFunc(slices.Clone(ticked), func(seat sitter) bool { return seat.Computer != rules.Human })
	computers := slices.DeleteFunc(ticked, func(seat sitter) bool { return seat.Computer == rules.Human })
	if len(people) == 0 && len(computers) > 0 {
		people = []sitter{{}}
	}
	var seats seating
	count := copy(seats[:], slices.Concat(people, computers))
	if count == 0 {
		count = playersKey.Standing(m.Prefs)
	}
	seatsKey.Set(m.Prefs, seats)
	playersKey.Set(m.Prefs, count)
	m.Voice.AnnounceText("unit.players", count)
}

// keyOf is the setting that names the set for a kind of pairs.
func keyOf(kind string) prefs.Key[string] {
	if kind == wordHint {
		return wordsKey
	}
	return deckKey
}

// kindFor is the pairs that suit a set, given those that were chosen before.
func kindFor(ref catalog.Ref, before string) string {
	switch {
	case !ref.Deck:
		return wordHint
	case slices.ContainsFunc(catalog.BuiltIns(""), func(e catalog.Entry) bool { return e.Matches && e.Ref.String() == ref.Plain().String() }):
		return pictureWord
	case before == wordHint:
		return picturePicture
	}
	return before
}

// restock deals from another set. The board may shrink to what that can fill.
func (d *sizeDialog) restock(ref catalog.Ref, kind string, shrinks bool) {
	shrinks = shrinks || d.Kiosk.On()
	d.load(ref, kind, nil, func(loaded stock) {
		if shrinks {
			d.keepSize()
		}
		d.stock, d.adapts = loaded, d.adapts || shrinks
		if d.chooseSet(loaded.Ref, kind); shrinks {
			d.size = d.nextSize()
		}
	})
}

func (d *sizeDialog) sides() game.SideChoice {
	return game.SideChoice{
		Set: d.stock.Set, Asked: d.stock.asked, Shown: d.stock.shown, OnlyAsked: d.stock.kind != wordHint, OnlyTexts: true,
		Chosen: func(ref catalog.Ref) { d.restock(ref, d.stock.kind, false) },
	}
}

// setsRow offers decks and lists alike. Its button for all of them begins with the kind that is chosen.
func (d *sizeDialog) setsRow(s *ui.Screen) game.Row {
	if d.Kiosk.Locks(keyOf(d.stock.kind)) {
		return game.Row{}
	}
	var decks, lists []catalog.Entry
	if !d.Kiosk.Locks(deckKey) {
		decks = d.Catalog.Decks()
	}
	if !d.Kiosk.Locks(wordsKey) {
		lists = d.Catalog.Lists(s.Language)
	}
	pick := func(entry catalog.Entry) {
		before := d.stock.kind
		if d.stock.Matches {
			before = picturePicture
		}
		d.restock(d.sides().Next(entry.Ref), kindFor(entry.Ref, before), true)
	}
	all := ui.Button{ID: "deck", Caption: s.Translate("choice.deck"), Label: d.stock.Title.In(s.Language), Press: func() { d.pickSet(decks, lists, pick) }}
	if d.stock.kind == wordHint {
		all.ID, all.Caption = "list", s.Translate("choice.words")
	}
	// Own lists come before the further decks, so that this week's words are at hand.
	own := slices.DeleteFunc(slices.Clone(lists), func(e catalog.Entry) bool { return e.Ref.Origin != catalog.Library })
	slices.Reverse(own)
	first := min(1, len(decks))
	entries := slices.Concat(decks[:first], own, decks[first:], slices.DeleteFunc(slices.Clone(lists), func(e catalog.Entry) bool { return e.Ref.Origin == catalog.Library }))
	return d.SetsRow(s, game.Shelf{Entries: entries, Current: d.stock.Set, Pick: pick, All: all})
}

func (d *sizeDialog) pickSet(decks, lists []catalog.Entry, pick func(catalog.Entry)) {
	const listPrefix = "words/"
	language, kind := d.Prefs.Language(), d.stock.kind
	if kind == wordHint {
		options := catalog.Options(d.Catalog.All(language), catalog.Ref.String, language)
		ui.Pick(d.Stage, "list", language.Translate("choice.pick-words"), options, d.stock.Ref.Plain().String(), func(picked string) {
			if ref := catalog.Parse(picked); kindFor(ref, kind) == pictureWord {
				pick(catalog.Entry{Ref: ref})
			} else {
				d.restock(d.sides().Next(ref), kind, false)
			}
		})
		return
	}
	options := slices.Concat(catalog.Options(decks, catalog.Ref.Bare, language), catalog.Options(lists, func(ref catalog.Ref) string { return listPrefix + ref.String() }, language))
	ui.Pick(d.Stage, "deck", language.Translate("opening.with-what"), options, d.stock.Ref.Plain().Bare(), func(picked string) {
		if i := slices.IndexFunc(options, func(o ui.Option) bool { return o.ID == picked }); i >= len(decks) {
			pick(lists[i-len(decks)])
		} else {
			d.restock(d.sides().Next(decks[i].Ref), kindFor(decks[i].Ref, kind), decks[i].IsBuiltIn())
		}
	})
}
