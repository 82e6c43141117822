package hangman

import (
	"cmp"
	"slices"

	"parlour/engine/config"
	"parlour/engine/locale"
	"parlour/engine/shelf"
	"parlour/engine/ui"
)

// nicknames are the built-in pictures that a kiosk's visitors sign with.
var nicknames = []string{"fox", "owl", "cat", "whale", "frog", "penguin", "turtle", "rabbit", "lion", "elephant", "giraffe", "hedgehog"}

func tidyName(name string) string {
	field := ui.Field{Limit: len(name)}
	field.Set(name)
	return field.Value()
}

// offeredName is the last player's. A kiosk remembers only the present visitor's.
func (h *scene) offeredName() string {
	if h.lastName != "" && h.lastVisit == h.stage.Visit() {
		return h.lastName
	}
	if h.stage.Kiosk() {
		return ""
	}
	for _, save := range h.keeper.Unfinished() {
		if saved := new(position); save.Game == Scene && h.keeper.Resume(Scene, saved) != "" {
			return saved.Run.Name
		}
	}
	for _, score := range slices.Backward(h.keeper.Scores().All()) {
		if score.Games > 0 {
			return score.Name
		}
	}
	return ""
}

func (h *scene) askName() {
	field := &ui.Field{Text: h.offeredName(), Limit: config.MaxName, Offered: true, Capitals: true}
	if h.stage.Kiosk() && field.Text == "" {
		field.Text = nickname(h.stage.Language(), nicknames[h.random.IntN(len(nicknames))])
	}
	start := func() { h.start(cmp.Or(field.Value(), h.stage.Text("hangman.anonymous"))) }
	h.stage.Open(func(s *ui.Screen) {
		title, keys := s.Say("hangman.ask-name"), s.FieldKeys("name", field)
		top := []func(ui.Rect){func(box ui.Rect) { s.Field(box, "name", s.Say("hangman.your-name"), field, start) }}
		if h.stage.Kiosk() {
			title, keys, top[0] = s.Say("hangman.ask-animal"), animals(s, field), func(box ui.Rect) {
				s.Add(ui.Node{ID: "name", Label: s.Say("hangman.playing-as", field.Text), Value: field.Text, Box: box, Radius: 12, Press: start})
				s.Text(box, s.Say("hangman.playing-as", field.Text), ui.Type{Size: 22, Bold: true, Align: ui.Centre})
			}
		}
		if h.stage.Fixed().Hangman.Words == "" {
			top = append(top, s.Cell(ui.Button{ID: "list", Caption: s.Say("choice.words"), Label: h.list.Title.In(s.Language), Press: h.pickList}))
		}
		s.ShowDialog(ui.Dialog{
			ID: "name", Title: title, Width: 720, Focus: "name", Back: h.stage.GoToMenu,
			Body: []ui.Block{s.Cells(260, top...), keys},
			Buttons: []ui.Button{
				{ID: "start", Label: s.Say("button.start"), Icon: ui.IconPlay, Press: start},
				{ID: "cancel", Label: s.Say("bar.main-menu"), Press: h.stage.GoToMenu},
			},
		})
	})
}

func (h *scene) pickList() {
	language := h.stage.Language()
	h.stage.Pick("list", h.stage.Text("choice.pick-words"), h.shelf.ListsAndDecks(language), h.list.ID, func(id string) {
		h.load(id, language, nil, func(list *shelf.List) {
			h.list = list
			h.stage.Change(func(s *config.Settings) { s.Hangman.Words = list.ID })
		})
	})
}

func nickname(language locale.Language, animal string) string {
	return locale.Capital(language.Text("picture." + animal))
}

// animals is a block of pictures that each put a nickname in the field.
func animals(s *ui.Screen, field *ui.Field) ui.Block {
	return func(width, room float64) (float64, func(ui.Rect)) {
		columns, gap := 6, s.Spacing(6, 10)
		if width < 400 {
			columns = 4
		}
		rows := ui.Lines(len(nicknames), columns)
		side := min(ui.Share(width, columns, gap), ui.Share(room, rows, gap))
		return ui.Span(side, rows, gap), func(area ui.Rect) {
			for i, box := range area.Centre(ui.Span(side, columns, gap), area.H).Grid(rows, columns, gap) {
				name, finish := nickname(s.Language, nicknames[i]), ui.OnPaper
				if name == field.Text {
					finish = ui.Chosen
				}
				touch := s.Add(ui.Node{
					ID: "nickname-" + nicknames[i], Label: name, Value: ui.OnOff(name == field.Text), Box: box, Radius: 12,
					Press: func() { field.Text = name },
				})
				s.Picture(s.Tile(box, 12, finish, touch).Inset(side/14), 8, shelf.Drawing(nicknames[i]))
				if name == field.Text {
					s.TickBadge(box)
				}
			}
		}
	}
}
