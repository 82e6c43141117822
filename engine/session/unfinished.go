package session

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"parlour/engine/game"
	"parlour/engine/records/saves"
	"parlour/engine/ui"
)

// This file has what is needed when several games of one kind are unfinished, as several windows leave them.

// offStage is a scene that is not shown, for working out who is in a saved game.
func (g *Game) offStage() *scene {
	return &scene{game: g, shell: g.services.Shell, records: g.services.Records}
}

func (g *Game) identifyReleasedSaves() {
	g.Saves().Identify(func(save saves.Save) saves.Setup {
		setup := g.setupOf(save)
		setup.Seats = g.offStage().identify(setup.Seats)
		return setup
	})
}

// PlayersIn names those who play a saved game.
func (g *Game) PlayersIn(save saves.Save) string {
	seats := g.setupOf(save).Seats
	var names []string
	for _, seat := range g.offStage().shownSeats(seats[:min(len(seats), game.MaxSeats)]) {
		names = append(names, seat.Name)
	}
	return strings.Join(names, " · ")
}

func lastPlayed(save saves.Save) string { return time.UnixMilli(save.Time).Format("2006-01-02 15:04") }

// Resume goes on with an unfinished game, unless it has just ended in another window.
func (g *Game) Resume(id string) {
	if save := g.Saves().WithID(id); save.ID != "" {
		g.Enter(Entrance{Resume: &save})
	}
}

// ShowUnfinished opens a dialog in which any of the unfinished games can be resumed.
func (g *Game) ShowUnfinished() {
	stage := g.services.Shell.Stage
	pager := &ui.Pager{}
	stage.Open(func(s *ui.Screen) {
		all := g.Saves().Unfinished()
		own := g.Saves().Latest().ID
		add := func(i int, box ui.Rect) {
			s.Button(box, ui.Button{
				ID:      "game-" + strconv.Itoa(i+1),
				Label:   g.PlayersIn(all[i]),
				Caption: lastPlayed(all[i]),
				Icon:    ui.IconPlay,
				Press:   func() { g.Resume(all[i].ID) },
			})
		}
		items := ui.Items{ID: "page", Count: len(all), Width: 420, Height: s.Spacing(52, 64), Add: add}
		s.ShowDialog(ui.Dialog{
			ID:    "unfinished",
			Title: s.Translate("resume.unfinished"),
			Width: 560,
			Focus: "game-" + strconv.Itoa(
				1+slices.IndexFunc(all, func(save saves.Save) bool { return save.ID == own }),
			),
			Back: stage.Close,
			Body: []ui.Block{s.Paged(pager, items)},
			Buttons: []ui.Button{
				{ID: "cancel", Label: s.Translate("button.cancel"), Style: ui.OnPaper, Press: stage.Close},
			},
		})
	})
}

// askToGiveUpOldest asks before room is made for another unfinished game.
func (sc *scene) askToGiveUpOldest(then func(oldest saves.Save)) {
	all := sc.game.Saves().Unfinished()
	oldest := all[len(all)-1]
	sc.shell.Stage.Open(func(s *ui.Screen) {
		question := s.Translate("resume.too-many", sc.game.PlayersIn(oldest), lastPlayed(oldest))
		s.ShowDialog(ui.Dialog{
			ID:    "too-many",
			Title: s.Translate("resume.unfinished"),
			Focus: "cancel",
			Back:  sc.shell.GoToMenu,
			Body:  []ui.Block{s.Paragraph("message", question, s.Prose())},
			Buttons: []ui.Button{
				{ID: "ok", Label: s.Translate("resume.give-up"), Style: ui.Danger, Press: func() { then(oldest) }},
				{ID: "cancel", Label: s.Translate("button.cancel"), Press: sc.shell.GoToMenu},
			},
		})
	})
}
