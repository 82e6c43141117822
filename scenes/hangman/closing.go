package hangman

import (
	"slices"
	"strconv"
	"strings"

	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/ui"
	"parlour/scenes/hangman/rules"
)

// describeWordOver asks whether to play on. It also follows a secret word
// that was lost, since the players then go on to the next setter all the same.
func (r *run) describeWordOver(s *ui.Screen, view game.View) {
	points := s.Translate("unit.points", r.game().Points())
	panel := endPanel{
		id:        "solved",
		title:     s.Translate("hangman.solved"),
		message:   s.Translate("hangman.solved-message", points, r.Words.Points()),
		showsCard: true,
		buttons: []ui.Button{
			{
				ID:    "keep-playing",
				Label: s.Translate("hangman.keep-playing"),
				Icon:  ui.IconPlay,
				Press: func() { r.playOn(view) },
			},
			{ID: "stop", Label: s.Translate("hangman.stop"), Press: func() { view.Send(stop{}) }},
		},
	}
	if r.Party != nil {
		panel.message = s.Translate("hangman.one-more")
	}
	switch {
	case r.game().Lost():
		panel.id = "lost"
		panel.title = s.Translate("hangman.lost")
	case r.completesList():
		panel.title = s.Translate("hangman.whole-list", len(r.list.cards))
		panel.hasTrophy = true
	}
	r.showEndPanel(s, view, panel)
}

func (r *run) playOn(view game.View) {
	if !r.isSecret() {
		view.Send(nextWord{})
		return
	}
	setter := r.table.Seats()[r.Party.NextSetter()]
	view.Show(secretPrompt(r.table.Language(), setter.Name, func(secret *list) { view.Send(nextSecret{secret}) }))
}

func (r *run) end() []game.Effect {
	r.Words.Ended = true
	r.history = history{games: r.Words.Games, pager: ui.Pager{At: len(r.Words.Games) - 1}}
	for _, played := range r.Words.Games {
		// A single player's word is worth practising if it took at least half the tries.
		if r.Party != nil || played.TriesLeft() > rules.MaxTries/2 {
			continue
		}
		index := r.list.indexOf(played.Word)
		if index >= 0 && !slices.Contains(r.missedCards, r.list.cards[index].ID) {
			r.missedCards = append(r.missedCards, r.list.cards[index].ID)
		}
	}
	return []game.Effect{game.ShowClosing{TellsPlace: true}}
}

func (r *run) Closing(place game.Place) game.Closing {
	language := r.table.Language()
	title, total := r.verdict(language, place)
	showsCard := r.game().Lost() && !r.isSecret()
	message := total
	if showsCard {
		message = language.Sentences(language.Translate("hangman.word-was", r.game().Word), total)
	}
	return game.Closing{
		Spoken:        total,
		Again:         language.Translate("button.again"),
		Missed:        r.missedCards,
		LeadsToScores: true,
		Layout: func(s *ui.Screen, view game.View, tally string, buttons []ui.Button) {
			r.showEndPanel(s, view, endPanel{
				id:        "run-over",
				title:     title,
				message:   strings.TrimSpace(message + "\n" + tally),
				showsCard: showsCard,
				last:      r.history.block(s),
				buttons:   buttons,
			})
		},
	}
}

// verdict tells how the run has ended, in a few words and in full.
func (r *run) verdict(language locale.Language, place game.Place) (title, total string) {
	seats := r.table.Seats()
	if r.Party == nil {
		title = language.Translate("closing.well-played")
		if r.game().Lost() {
			title = language.Translate("hangman.lost")
		}
		points := language.Translate("unit.points", r.Words.Points())
		games := language.Translate("unit.games", len(r.Words.Finished()))
		return title, language.Translate("hangman.total", seats[0].Name, points, games, place.Number, place.Of)
	}
	title = language.Translate("closing.tie")
	if winners := r.Party.Winners(); len(winners) == 1 {
		title = language.Translate("closing.wins", seats[winners[0]].Name)
	}
	var standings []string
	for i, seat := range seats {
		points := language.Translate("unit.points", r.Party.Points[i])
		standings = append(standings, language.Labelled(seat.Name, points))
	}
	return title, strings.Join(standings, " · ")
}

// history is the words of a run that has ended.
type history struct {
	games []rules.Game
	pager ui.Pager
}

var historyType = ui.TextStyle{Size: 17, Bold: true}

func (h *history) block(s *ui.Screen) ui.Block {
	widest := 0.0
	for _, played := range h.games {
		widest = max(widest, historyType.Width(played.Word))
	}
	return s.Paged(&h.pager, ui.Items{
		ID:     "page",
		Count:  len(h.games),
		Width:  max(150, widest+84),
		Height: s.Spacing(30, 38),
		Add:    func(index int, box ui.Rect) { describePlayed(s, box, index, h.games[index]) },
	})
}

func describePlayed(s *ui.Screen, box ui.Rect, index int, played rules.Game) {
	node := ui.Node{
		ID:    "played-" + strconv.Itoa(index+1),
		Label: s.Translate("hangman.played-missed", played.Word),
		Value: "missed",
		Box:   box,
	}
	mark, color := ui.IconCross, ui.Red
	if played.Solved() {
		node.Label = s.Translate("hangman.played-solved", played.Word, s.Translate("unit.points", played.Points()))
		node.Value = "solved"
		mark, color = ui.IconTick, ui.Green
	}
	s.Add(node)
	s.Fill(box, 10, ui.Cream)
	box = box.Pad(10, 0)
	s.Draw(box.CutLeft(18, 8), mark, color)
	s.DrawText(box.CutRight(26, 4), strconv.Itoa(played.Points()), ui.TextStyle{
		Size:  16,
		Color: ui.SoftInk,
		Align: ui.Right,
	})
	s.DrawText(box, played.Word, historyType)
}
