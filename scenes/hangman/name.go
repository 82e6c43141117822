package hangman

import (
	"cmp"

	"parlour/engine/catalog"
	"parlour/engine/game"
	"parlour/engine/ui"
)

// offeredName is the last player's. A kiosk remembers only the present visitor's.
func (h *scene) offeredName() string {
	if h.Kiosk.On() {
		return h.Kiosk.Nickname
	}
	if h.lastName != "" {
		return h.lastName
	}
	if saved := new(position); h.Saved.Peek(saved) {
		return saved.Run.Name
	}
	if latest := h.Scores.Latest(); latest != nil {
		return latest.Name
	}
	return ""
}

func (h *scene) askName(next *list) {
	field := &ui.Field{Text: h.offeredName(), Limit: ui.LongestName, Offered: true, Capitals: true}
	if h.Kiosk.On() && field.Text == "" {
		field.Text = game.Nickname(h.Prefs.Language(), game.Nicknames[h.Random.IntN(len(game.Nicknames))])
	}
	start := func() { h.start(cmp.Or(field.Value(), h.Prefs.Translate("hangman.anonymous")), next) }
	choose := func(ref catalog.Ref) {
		h.load(ref, nil, func(picked *list) {
			wordsKey.Set(h.Prefs, picked.Ref.String())
			if next = picked; !h.inRun() {
				h.list = picked
			}
		})
	}
	sides := func() game.SideChoice {
		return game.SideChoice{Set: next.Set, Asked: next.side, Shown: next.shown, Spelled: true, Chosen: choose}
	}
	pickList := func() {
		options := catalog.Options(h.Catalog.Spelled(h.Prefs.Language()), catalog.Ref.String, h.Prefs.Language())
		ui.Pick(h.Stage, "list", h.Prefs.Translate("choice.pick-words"), options, next.Ref.Plain().String(), func(id string) {
			choose(sides().Next(catalog.Parse(id)))
		})
	}
	h.Stage.Open(func(s *ui.Screen) {
		title, keys := s.Translate("hangman.ask-name"), s.FieldKeys("name", field)
		top := []func(ui.Rect){func(box ui.Rect) { s.Field(box, "name", s.Translate("hangman.your-name"), field, start) }}
		if h.Kiosk.On() {
			title, keys, top[0] = s.Translate("hangman.ask-animal"), game.NicknamePicker(s, field.Text, func(name string) { field.Text = name }), func(box ui.Rect) {
				s.Add(ui.Node{ID: "name", Label: s.Translate("hangman.playing-as", field.Text), Value: field.Text, Box: box, Radius: 12, Press: start})
				s.DrawText(box, s.Translate("hangman.playing-as", field.Text), ui.Type{Size: 22, Bold: true, Align: ui.Centre})
			}
		}
		if !h.Kiosk.Locks(wordsKey) {
			top = append(top, s.Cell(ui.Button{ID: "list", Caption: s.Translate("choice.words"), Label: next.TitleAmongLists().In(s.Language), Press: pickList}))
			for _, button := range sides().Buttons(s, h.Stage) {
				top = append(top, s.Cell(button))
			}
		}
		leave := s.Translate("bar.main-menu")
		if h.inRun() {
			leave = s.Translate("button.cancel")
		}
		s.ShowDialog(ui.Dialog{
			ID: "name", Title: title, Width: 720, Focus: "name", Back: h.backOut,
			Body: []ui.Block{s.Cells(150, top...), keys},
			Buttons: []ui.Button{
				{ID: "start", Label: s.Translate("button.start"), Icon: ui.IconPlay, Press: start},
				{ID: "cancel", Label: leave, Press: h.backOut},
			},
		})
	})
}
