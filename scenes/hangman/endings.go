package hangman

import (
	"slices"
	"strconv"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/ui"
	"parlour/scenes/hangman/rules"
)

// describeSolved also ends a secret word that was lost, since the players then change places all the same.
func (h *scene) describeSolved(s *ui.Screen) {
	e := ending{
		id: "solved", title: s.Translate("hangman.solved"), showsCard: true,
		message: s.Translate("hangman.solved-message", s.Translate("unit.points", h.game().Points()), h.Run.Points()),
		buttons: []ui.Button{
			{ID: "keep-playing", Label: s.Translate("hangman.keep-playing"), Icon: ui.IconPlay, Press: h.nextWord},
			{ID: "stop", Label: s.Translate("hangman.stop"), Press: h.endRun},
		},
	}
	if h.Party != nil {
		e.message = s.Translate("together.one-more")
	}
	switch {
	case h.game().Lost():
		e.id, e.title = "lost", s.Translate("hangman.lost")
	case h.completesList():
		e.title, e.hasTrophy = s.Translate("hangman.whole-list", len(h.list.words)), true
	}
	h.showEnding(s, e)
}

// solvedBefore is the different words that the run had solved before the present one.
func (h *scene) solvedBefore() map[string]bool {
	solved := map[string]bool{}
	for _, game := range h.Run.Games[:max(0, len(h.Run.Games)-1)] {
		solved[game.Word] = true
	}
	return solved
}

// completesList reports whether the present word is the last of its list that the run had yet to solve.
func (h *scene) completesList() bool {
	solved := h.solvedBefore()
	return !h.isSecret() && len(solved) > 0 && len(solved) == len(h.list.words)-1 && !solved[h.game().Word]
}

// total tells the run's points, and its place.
func (h *scene) total(language locale.Language) string {
	if h.Party != nil {
		_, summary := h.verdict(language)
		return strings.TrimSpace(summary + "\n" + h.Standings(h.rivals()))
	}
	result := h.earned()
	return language.Translate("hangman.total", h.Run.Name, language.Translate("unit.points", result.Value),
		language.Translate("unit.games", result.Rounds), max(1, h.Scores.Place("", h.Saved.ID())), max(1, len(h.Scores.In(""))))
}

// missedCards is the words that were lost, or that took half the tries.
func (h *scene) missedCards() (ids []cards.ID) {
	for _, game := range h.Run.Games {
		if game.TriesLeft() > rules.MaxTries/2 {
			continue
		}
		if i := slices.IndexFunc(h.list.words, func(card cards.Card) bool { return card.Text(h.list.side) == game.Word }); i >= 0 && !slices.Contains(ids, h.list.words[i].ID) {
			ids = append(ids, h.list.words[i].ID)
		}
	}
	return ids
}

func (h *scene) runOver() func(*ui.Screen) {
	games, missed := h.Run.Games, h.missedCards()
	pager := &ui.Pager{At: len(games) - 1}
	return func(s *ui.Screen) {
		e := ending{
			id: "run-over", title: s.Translate("hangman.well-played"), message: h.total(s.Language),
			buttons: []ui.Button{
				{ID: "again", Label: s.Translate("button.again"), Press: h.newRun},
				{ID: "scores", Label: s.Translate("scores.title"), Press: func() { h.Stage.Go(ui.ScoresScene) }},
				{ID: "menu", Label: s.Translate("bar.main-menu"), Press: h.GoToMenu},
			},
		}
		if e.showsCard = h.game().Lost() && !h.isSecret(); e.showsCard {
			e.title, e.message = s.Translate("hangman.lost"), s.Language.Sentences(s.Translate("hangman.word-was", h.game().Word), e.message)
		}
		if h.Party != nil {
			e.title, _ = h.verdict(s.Language)
		} else if len(missed) > 0 && h.Review != nil {
			e.buttons = slices.Insert(e.buttons, 1, ui.Button{ID: "practise", Label: s.Translate("hangman.practise", len(missed)), Press: func() {
				h.Review(game.Entrance{Set: &h.list.Ref, Cards: missed, Player: h.Run.Name})
			}})
		}
		longest := 0.0
		for _, game := range games {
			longest = max(longest, ui.Type{Size: 17, Bold: true}.Width(game.Word))
		}
		e.last = s.Paged(pager, ui.Items{
			ID: "page", Count: len(games), Width: max(150, longest+84), Height: s.Spacing(30, 38),
			Add: func(i int, box ui.Rect) { describePlayed(s, box, i, games[i]) },
		})
		h.showEnding(s, e)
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
