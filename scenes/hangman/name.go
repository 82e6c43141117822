package hangman

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/ui"
	"parlour/scenes/hangman/rules"
)

// opening chooses who plays, and with which words.
type opening struct {
	*scene
	next *list
	name ui.Field
}

// offeredName is the last player's. A kiosk remembers only the present visitor's.
func (h *scene) offeredName() string {
	if h.Kiosk.On() {
		return cmp.Or(h.Kiosk.Nickname, game.Nickname(h.Prefs.Language(), game.Nicknames[h.Random.IntN(len(game.Nicknames))]))
	}
	if latest := h.Players.Latest(); latest.ID != "" {
		return latest.Name
	}
	// Release 1 remembered nobody, but for the names in what it stored.
	if saved := new(position); h.Saved.Peek(saved) && saved.PlayerID == "" {
		return saved.Run.Name
	}
	if latest := h.Scores.Latest(); latest != nil && latest.Player == "" {
		return latest.Name
	}
	return ""
}

func (h *scene) askName(next *list) {
	o := &opening{scene: h, next: next, name: ui.Field{Text: h.offeredName(), Limit: ui.LongestName, Offered: true, Capitals: true}}
	h.Stage.Open(o.describe)
}

func (o *opening) start() {
	names := []string{o.name.Value()}
	if len(o.party) > 0 {
		names = o.party
	}
	o.Recent.Note(o.next.Ref, o.Enter(names...), wordsKey.Setting, hintKey.Setting)
	o.begin(names, o.next)
}

func (o *opening) choose(ref catalog.Ref) {
	o.load(ref, nil, func(picked *list) {
		wordsKey.Set(o.Prefs, picked.Ref.String())
		if o.next = picked; !o.inRun() {
			o.list = picked
		}
	})
}

// pick makes someone the player. In a party it gives them a seat, or takes it from them.
func (o *opening) pick(name string) {
	seat, free := slices.IndexFunc(o.party, func(other string) bool { return strings.EqualFold(other, name) }), slices.Index(o.party, "")
	switch {
	case len(o.party) == 0:
		o.name.Text, o.name.Offered = name, true
		o.Stage.Focus("start")
	case seat >= 0 && len(o.party) > 2:
		o.party = slices.Delete(o.party, seat, seat+1)
	case seat >= 0:
		o.party[seat] = ""
	case free >= 0:
		o.party[free] = name
	case len(o.party) < rules.MaxPlayers:
		o.party = append(o.party, name)
	}
}

func (o *opening) resize(players int) {
	if len(o.party) == 0 {
		o.party = []string{o.name.Value()}
	}
	if o.party = append(o.party, "")[:players]; players == 1 {
		o.name.Text, o.party = cmp.Or(o.party[0], o.name.Text), nil
	}
	o.Voice.AnnounceText("unit.players", players)
}

func (o *opening) describe(s *ui.Screen) {
	sides := game.SideChoice{Set: o.next.Set, Asked: o.next.side, Shown: o.next.shown, Spelled: true, Chosen: o.choose}
	entries := o.Catalog.Spelled(s.Language)
	all := ui.Button{ID: "list", Caption: s.Translate("choice.words"), Label: o.next.TitleAmongLists().In(s.Language), Press: func() {
		ui.Pick(o.Stage, "list", s.Translate("choice.pick-words"), catalog.Options(entries, catalog.Ref.String, s.Language), o.next.Ref.Plain().String(), func(id string) {
			o.choose(sides.Next(catalog.Parse(id)))
		})
	}}
	sheet := game.Opening{
		ID: "name", Title: s.Translate("hangman.title"), Focus: "name",
		Leave:   ui.Button{ID: "cancel", Label: s.Translate("bar.back"), Press: o.backOut},
		Buttons: []ui.Button{{ID: "start", Label: s.Translate("button.start"), Press: o.start}},
	}
	if o.inRun() {
		sheet.Leave.Label = s.Translate("button.cancel")
	}
	if len(o.party) > 0 {
		sheet.Focus = "start"
	}
	isOpen, hasKeys := !o.Kiosk.Locks(wordsKey), !o.Kiosk.On() && len(o.party) == 0 && s.NeedsKeys(&o.name)
	var choices []func(ui.Rect)
	if isOpen && (hasKeys || o.Kiosk.On()) {
		choices = append(choices, s.Cell(all))
	}
	if isCrowded := hasKeys && (s.Short() || s.Narrow()); isOpen && !isCrowded {
		for _, button := range sides.Buttons(s, o.Stage) {
			choices = append(choices, s.Cell(button))
		}
	}
	switch {
	case o.Kiosk.On():
		sheet.Rows = []game.Row{o.nicknameRow(s), game.BlockRow(s, s.Cells(150, slices.Insert(choices, 0, o.describeNickname(s))...))}
	case hasKeys:
		field := func(box ui.Rect) { s.FieldWithKeys(box, "name", s.Translate("hangman.your-name"), &o.name, o.start) }
		keys := game.Row{Least: 3*ui.Finger + 8, Most: 300, Add: func(box ui.Rect) { ui.Show(box, s.FieldKeys("name", &o.name)) }}
		if sheet.Rows = []game.Row{game.BlockRow(s, s.Cells(220, slices.Insert(choices, 0, field)...)), keys}; !s.Short() {
			sheet.Rows = slices.Insert(sheet.Rows, 0, o.PlayersRow(s, o.lineup()))
		}
	default:
		sheet.Rows = []game.Row{o.PlayersRow(s, o.lineup()), game.BlockRow(s, s.Cells(240, o.describeName(s), o.describeCount(s)))}
		if isOpen {
			sheet.Rows = append(sheet.Rows, o.SetsRow(s, game.Shelf{Entries: entries, Current: o.next.Set, All: all, Pick: func(e catalog.Entry) { o.choose(sides.Next(e.Ref)) }}))
		}
		hints := hintKey.Get(o.Prefs)
		sheet.Rows = append(sheet.Rows, game.BlockRow(s, s.Cells(170, append(choices, func(box ui.Rect) {
			s.Switch(box, "show-hint", s.Translate("hangman.show-hint"), hints, func() { hintKey.Set(o.Prefs, !hints) })
		})...)))
		sheet.Buttons = append(sheet.Buttons, ui.Button{ID: "secret", Label: s.Translate("together.secret"), Icon: ui.IconPencil, Press: o.startSecret})
	}
	sheet.Show(s)
}

func (o *opening) lineup() game.Lineup {
	if len(o.party) > 0 {
		return game.Lineup{Names: o.party, Pick: o.pick}
	}
	return game.Lineup{Names: []string{o.name.Value()}, Pick: o.pick}
}

func (o *opening) describeName(s *ui.Screen) func(ui.Rect) {
	return func(box ui.Rect) {
		if len(o.party) == 0 {
			s.FieldWithKeys(box, "name", s.Translate("hangman.your-name"), &o.name, o.start)
			return
		}
		names := strings.Join(seatNames(s.Language, o.party), ", ")
		s.Add(ui.Node{ID: "name", Label: names, Value: names, Box: box})
		s.DrawStart(box, names, ui.Type{Size: 18, Bold: true, Align: ui.Centre})
	}
}

func (o *opening) describeCount(s *ui.Screen) func(ui.Rect) {
	players := max(1, len(o.party))
	return func(box ui.Rect) {
		s.Stepper(box, ui.Stepper{
			ID: "players", Label: s.Translate("together.count"), Value: strconv.Itoa(players), AtLeast: players == 1, AtTop: players == rules.MaxPlayers,
			Step: func(by int) { o.resize(players + by) },
		})
	}
}

// nicknameRow is for a kiosk, since nobody types on a public screen.
func (o *opening) nicknameRow(s *ui.Screen) game.Row {
	return game.Row{Heading: s.Translate("hangman.ask-animal"), Least: 3*ui.Finger + 20, Most: 340, Add: func(box ui.Rect) {
		ui.Show(box, game.NicknamePicker(s, o.name.Text, func(name string) { o.name.Text = name }))
	}}
}

func (o *opening) describeNickname(s *ui.Screen) func(ui.Rect) {
	return func(box ui.Rect) {
		text := s.Translate("hangman.playing-as", o.name.Text)
		s.Add(ui.Node{ID: "name", Label: text, Value: o.name.Text, Box: box, Radius: 12, Press: o.start})
		s.DrawText(box, text, ui.Type{Size: 22, Bold: true, Align: ui.Centre})
	}
}
