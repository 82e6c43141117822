package hangman

import (
	"strconv"

	"parlour/engine/locale"
	"parlour/engine/ui"
	"parlour/scenes/hangman/rules"
)

func (h *scene) describeSolved(s *ui.Screen) {
	game := h.game()
	message := s.Translate("hangman.solved-message", s.Translate("unit.points", game.Points()), h.Run.Points())
	s.ShowDialog(ui.Dialog{
		ID: "solved", Title: s.Translate("hangman.solved"), Width: 640, Back: h.GoToMenu,
		Body: []ui.Block{solution(s, game), s.Paragraph("message", message, s.Prose())},
		Buttons: []ui.Button{
			{ID: "keep-playing", Label: s.Translate("hangman.keep-playing"), Icon: ui.IconPlay, Press: h.nextWord},
			{ID: "stop", Label: s.Translate("hangman.stop"), Press: h.endRun},
			h.ListenButton(s, "listen", h.utterance()),
		},
	})
}

// total tells the run's points, and its place.
func (h *scene) total(language locale.Language) string {
	result := h.earned()
	return language.Translate("hangman.total", h.Run.Name, language.Translate("unit.points", result.Value),
		language.Translate("unit.games", result.Rounds), max(1, h.Scores.Place("", h.Saved.ID())), max(1, len(h.Scores.In(""))))
}

func (h *scene) runOver() func(*ui.Screen) {
	games := h.Run.Games
	pager := &ui.Pager{At: len(games) - 1}
	return func(s *ui.Screen) {
		title, message, longest := s.Translate("hangman.well-played"), h.total(s.Language), 0.0
		if h.game().Lost() {
			title, message = s.Translate("hangman.lost"), s.Translate("hangman.word-was", h.game().Word)+"\n"+message
		}
		for _, game := range games {
			longest = max(longest, ui.Type{Size: 17, Bold: true}.Width(game.Word))
		}
		s.ShowDialog(ui.Dialog{
			ID: "run-over", Title: title, Width: 640, Back: h.GoToMenu,
			Body: []ui.Block{
				s.Paragraph("message", message, s.Prose()),
				s.Paged(pager, ui.Items{
					ID: "page", Count: len(games), Width: max(150, longest+84), Height: s.Spacing(34, 40),
					Add: func(i int, box ui.Rect) { describePlayed(s, box, i, games[i]) },
				}),
			},
			Buttons: []ui.Button{
				{ID: "again", Label: s.Translate("button.again"), Press: h.newRun},
				{ID: "scores", Label: s.Translate("scores.title"), Press: func() { h.Stage.Go(ui.ScoresScene) }},
				{ID: "menu", Label: s.Translate("bar.main-menu"), Press: h.GoToMenu},
				h.ListenButton(s, "listen", h.utterance()),
			},
		})
	}
}

func describePlayed(s *ui.Screen, box ui.Rect, index int, game rules.Game) {
	label, value, mark, color := s.Translate("hangman.played-missed", game.Word), "missed", ui.IconCross, ui.Red
	if game.Solved() {
		label, value, mark, color = s.Translate("hangman.played-solved", game.Word, s.Translate("unit.points", game.Points())), "solved", ui.IconTick, ui.Green
	}
	s.Add(ui.Node{ID: "played-" + strconv.Itoa(index+1), Label: label, Value: value, Box: box})
	s.Fill(box, 10, ui.Cream)
	box = box.Pad(10, 0)
	s.Draw(box.CutLeft(18, 8), mark, color)
	s.DrawText(box.CutRight(26, 4), strconv.Itoa(game.Points()), ui.Type{Size: 16, Color: ui.SoftInk, Align: ui.Right})
	s.DrawText(box, game.Word, ui.Type{Size: 17, Bold: true})
}
