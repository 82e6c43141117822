package memory

import (
	"slices"
	"strings"

	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/ui"
)

// verdict names the winner or the tie, in a few words and in a sentence.
func (m *scene) verdict(language locale.Language) (title, summary string) {
	var names []string
	winners := m.Game.Winners()
	for _, player := range winners {
		names = append(names, m.name(language, player))
	}
	pairs, last := language.Translate("unit.pairs", len(m.Game.Won[winners[0]])), len(names)-1
	switch results := m.Scores.In(tableOf(m.Game.Size)); {
	case len(m.Seats) == 1 && m.isGentle():
		return language.Translate("memory.all-found"), language.Translate("hangman.well-played")
	case len(m.Seats) == 1 && len(results) > 1 && results[0].ID == m.Saved.ID():
		title = language.Translate("memory.record")
	case len(m.Seats) == 1:
		title = language.Translate("memory.all-found")
	case last == 0:
		return language.Translate("memory.wins", names[0]), language.Translate("memory.wins-with", names[0], pairs)
	default:
		return language.Translate("memory.tie"), language.Translate("memory.tie-between", strings.Join(names[:last], ", "), names[last], pairs)
	}
	return title, language.Translate("memory.found-in", names[0], language.Translate("unit.guesses", m.Game.Guesses))
}

func (m *scene) describeFinished(s *ui.Screen) {
	title, summary := m.verdict(s.Language)
	body := []ui.Block{ui.Fixed(s.Spacing(64, 96), func(box ui.Rect) {
		if winners := m.Game.Winners(); len(winners) == 1 {
			box = box.Centre(1.8*box.H, box.H)
			game.Avatar(s, box.CutLeft(box.H, -0.2*box.H), m.pictureOf(winners[0]))
		}
		s.Fill(box.Square(), box.H/2, ui.Yellow)
		s.Draw(box.Square().Inset(box.H/5), ui.IconTrophy, ui.Ink)
	})}
	factType := ui.Type{Size: s.Spacing(15, 17), Color: ui.SoftInk, Align: ui.Centre}
	if m.fact != "" { // The last pair's fact would be gone at once.
		body[0] = s.Paragraph("fact", m.fact, factType)
	}
	body = append(body, s.Paragraph("message", summary+"\n"+s.Translate("memory.ask-again"), s.Prose()))
	if standings := m.Standings(m.rivals()); standings != "" && len(m.Seats) > 1 {
		body = append(body, s.Paragraph("tally", standings, factType))
	}
	if m.signs {
		body = []ui.Block{s.Paragraph("message", summary+"\n"+s.Translate("memory.ask-sign"), s.Prose()), game.NicknamePicker(s, m.Seats[0].Name, m.sign)}
		if m.fact != "" && !s.Short() {
			body = slices.Insert(body, 0, s.Paragraph("fact", m.fact, factType))
		}
	}
	s.ShowDialog(ui.Dialog{
		ID: "finished", Title: title, Back: m.GoToMenu,
		Body: body,
		Buttons: []ui.Button{
			{ID: "again", Label: s.Translate("bar.new-game"), Press: m.newGame},
			{ID: "menu", Label: s.Translate("bar.main-menu"), Press: m.GoToMenu},
		},
	})
}

func (m *scene) sign(name string) {
	m.Seats[0].Name, m.Kiosk.Nickname = name, name
	m.Saved.Sign(name)
}
