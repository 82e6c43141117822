package practice

import (
	"cmp"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/formats/problem"
	"parlour/engine/game"
	"parlour/engine/prefs"
	"parlour/engine/records"
	"parlour/engine/ui"
)

// opening chooses who practises what, and how.
type opening struct {
	*scene
	name string
	next *lesson
}

// enter starts at once if the player is given or a kiosk wants it, and otherwise asks.
func (p *scene) enter(entrance game.Entrance) {
	name := cmp.Or(entrance.Player, p.Services.Player)
	p.prepare(name, func(o *opening) {
		if name != "" || len(entrance.Cards) > 0 || p.Kiosk.StartsAtOnce() {
			o.play(entrance.Cards)
		} else {
			p.Stage.Open(o.describe)
		}
	})
}

func (p *scene) newRound() {
	p.Stage.CloseAll()
	p.prepare(p.player.Name, func(o *opening) { p.Stage.Open(o.describe) })
}

// prepare reads the set that is chosen, or else the one that waits for the player.
func (p *scene) prepare(name string, then func(*opening)) {
	if name == "" && !p.Kiosk.On() {
		name = p.Players.Latest().Name
	}
	chosen, isKiosk := wordsKey.Get(p.Prefs), p.Kiosk.On()
	p.load(func() catalog.Ref {
		if chosen != "" || isKiosk {
			return catalog.Parse(chosen)
		}
		sets := atHand(p.Services, p.Players.Named(name))
		if len(sets) == 0 {
			return catalog.Ref{}
		}
		return catalog.Parse(sets[max(0, slices.IndexFunc(sets, func(s records.SetProgress) bool { return s.Counts(today()).Due > 0 }))].Ref)
	}, p.backOut, func(next *lesson) {
		p.Recent.Recall(secondKey.Setting)
		then(&opening{p, name, next})
	})
}

// load takes the built-in list in place of a set that has no words. Which is called off the game loop.
func (p *scene) load(which func() catalog.Ref, cancelled func(), then func(*lesson)) {
	p.Read("work.reading-words", p.Prefs.Language(), cancelled, func(r *catalog.Reading) func() {
		set := p.Catalog.ReadOrMain(which(), r)
		loaded := newLesson(p.Catalog, set, r.Language)
		if set != nil && loaded == nil {
			r.Problems = append(r.Problems, problem.New(set.Title.In(r.Language), "sets.no-names"))
			loaded = newLesson(p.Catalog, p.Catalog.ReadBuiltIn(catalog.Ref{}, r), r.Language)
		}
		return func() { then(loaded) }
	})
}

// playerWith finds a player by ID. A kiosk's visitor has none.
func (p *scene) playerWith(id string) (player records.Player, isKnown bool) {
	all := p.Players.All()
	if i := slices.IndexFunc(all, func(other records.Player) bool { return other.ID == id }); i >= 0 {
		return all[i], true
	}
	return records.Player{}, id == "" && p.Kiosk.On()
}

func (o *opening) play(only []cards.ID) {
	player := records.Player{Name: cmp.Or(o.name, o.Prefs.Translate("hangman.anonymous"))}
	if !o.Kiosk.On() {
		player = o.Players.Enter(player.Name)
	}
	o.Recent.Note(o.next.Ref, nil, secondKey.Setting)
	o.start(player, o.next, only)
}

func (o *opening) chooseSet(ref catalog.Ref) {
	o.load(func() catalog.Ref { return ref }, nil, func(picked *lesson) {
		wordsKey.Set(o.Prefs, picked.Ref.String())
		o.next = picked
	})
}

func (o *opening) describe(s *ui.Screen) {
	sides := game.SideChoice{Set: o.next.Set, Asked: o.next.word, Shown: o.next.hint, Chosen: o.chooseSet}
	rows := []game.Row{o.PlayersRow(s, game.Lineup{Names: []string{o.name}, Pick: func(name string) { o.name = name }})}
	var buttons []ui.Button
	if !o.Kiosk.Locks(wordsKey) {
		entries := o.Catalog.All(s.Language)
		pick := func(ref catalog.Ref) { o.chooseSet(sides.Next(ref)) }
		all := ui.Button{ID: "list", Caption: s.Translate("choice.words"), Label: o.next.TitleAmongLists().In(s.Language), Press: func() {
			options := catalog.Options(entries, catalog.Ref.String, s.Language)
			ui.Pick(o.Stage, "list", s.Translate("choice.pick-words"), options, o.next.Ref.Plain().String(), func(id string) { pick(catalog.Parse(id)) })
		}}
		rows = append(rows, o.SetsRow(s, game.Shelf{Entries: entries, Current: o.next.Set, All: all, Pick: func(e catalog.Entry) { pick(e.Ref) }}))
		buttons = sides.Buttons(s, o.Stage)
	}
	if o.next.hasHints {
		word, hint := game.SideName(*o.next.Set.Set, o.next.word, s.Language), game.SideName(*o.next.Set.Set, o.next.hint, s.Language)
		var progress records.SetProgress
		if player := o.Players.Named(o.name); player.ID != "" && !o.Kiosk.On() {
			progress = o.Progress(player.ID).Value().Set(o.next.label.Identity)
		}
		buttons = append(buttons, o.setting("way", s.Translate("practice.way"), wayKey, o.next.wayFor(wayKey.Get(o.Prefs), progress), []ui.Option{
			{ID: forward, Label: s.Translate("practice.way-sides", hint, word)}, {ID: backward, Label: s.Translate("practice.way-sides", word, hint)},
			{ID: bothWays, Label: s.Translate("practice.way-both")}, {ID: byEar, Label: s.Translate("practice.way-ear")},
		}))
	}
	buttons = append(buttons, o.setting("second", s.Translate("practice.second"), secondKey, secondKey.Get(o.Prefs), []ui.Option{
		{ID: typing, Label: s.Translate("practice.second-type")}, {ID: choosing, Label: s.Translate("practice.second-choose")},
	}))
	game.Opening{
		ID: "name", Title: s.Translate("practice.title"), Rows: append(rows, game.BlockRow(s, s.ButtonCells(150, buttons...))),
		Leave:   ui.Button{ID: "cancel", Label: s.Translate("button.cancel"), Press: o.backOut},
		Buttons: []ui.Button{{ID: "start", Label: s.Translate("button.start"), Press: func() { o.play(nil) }}},
	}.Show(s)
}

func (o *opening) setting(id, caption string, key prefs.Key[string], current string, options []ui.Option) ui.Button {
	return ui.Button{ID: id, Caption: caption, Label: ui.LabelOf(options, current), Value: current, Press: func() {
		ui.Pick(o.Stage, id, caption, options, current, func(picked string) { key.Set(o.Prefs, picked) })
	}}
}
