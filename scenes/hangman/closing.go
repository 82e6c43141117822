package hangman

import (
	"slices"
	"strconv"
	"strings"

	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/ui"
	"parlour/engine/widget"
	"parlour/scenes/hangman/rules"
)

// describeWordOver asks whether to play on. It also follows a word that a party has lost,
// since their match goes on until they stop.
func (r *run) describeWordOver(s *ui.Screen, view game.View) {
	panel := endPanel{
		id:        "solved",
		title:     s.Translate("hangman.solved"),
		result:    func(maxHeight float64) ui.Block { return r.wordPodium(s).Block(s, maxHeight) },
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

// wordPodium shows what a word has brought. The trophy goes to whoever solved it.
func (r *run) wordPodium(s *ui.Screen) widget.Podium {
	question := s.Translate("hangman.one-more")
	podium := widget.Podium{Label: question, Note: question}
	if r.Party != nil {
		podium.Plates = r.partyPlates()
		podium.Plates[r.Party.Turn].HasTrophy = r.game().Solved()
		return podium
	}
	points, total := r.game().Points(), r.Words.Points()
	player := game.PlateOf(r.table, 0, "+"+strconv.Itoa(points), s.Translate("hangman.points-unit", points))
	player.HasTrophy = true
	podium.Plates = []widget.Plate{player}
	if r.table.Gentle() {
		return podium
	}
	podium.Label = s.Translate("hangman.solved-message", points, total)
	if total > points {
		podium.Plates = append(podium.Plates, widget.Plate{
			Icon:   ui.IconStar,
			Name:   s.Translate("hangman.in-all"),
			Number: strconv.Itoa(total),
			Unit:   s.Translate("hangman.points-unit", total),
		})
	}
	return podium
}

func (r *run) pointsPlate(seat, points int) widget.Plate {
	unit := r.table.Language().Translate("hangman.points-unit", points)
	return game.PlateOf(r.table, seat, strconv.Itoa(points), unit)
}

func (r *run) partyPlates() []widget.Plate {
	var plates []widget.Plate
	for seat, points := range r.Party.Points {
		plates = append(plates, r.pointsPlate(seat, points))
	}
	return plates
}

// closingPlates gives a trophy to the winners, or to a single player who has solved a word.
func (r *run) closingPlates() []widget.Plate {
	if r.Party == nil {
		plate := r.pointsPlate(0, r.Words.Points())
		plate.HasTrophy = r.Words.Points() > 0
		return []widget.Plate{plate}
	}
	plates := r.partyPlates()
	for _, seat := range r.Party.Winners() {
		plates[seat].HasTrophy = true
	}
	return plates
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
	r.game().GivenUp = !r.game().Over()
	finished := r.Words.Finished()
	r.history = history{games: finished, pager: ui.Pager{At: len(finished) - 1}, showsPoints: !r.table.Gentle()}
	for _, played := range finished {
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
	if r.table.Gentle() {
		total = title
	}
	showsCard := r.game().Lost() && r.Party == nil || r.game().GivenUp
	message := total
	if showsCard {
		message = language.Sentences(language.Translate("hangman.word-was", r.game().Word), total)
	}
	return game.Closing{
		Message:       message,
		Plates:        r.closingPlates(),
		Spoken:        total,
		Again:         language.Translate("button.again"),
		Missed:        r.missedCards,
		LeadsToScores: true,
		Layout: func(s *ui.Screen, view game.View, result game.ResultBlock, buttons []ui.Button) {
			r.showEndPanel(s, view, endPanel{
				id:        "run-over",
				title:     title,
				result:    result,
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
	games       []rules.Game
	pager       ui.Pager
	showsPoints bool
}

var historyType = ui.TextStyle{Size: 17, Bold: true}

func (h *history) block(s *ui.Screen) ui.Block {
	if len(h.games) == 0 {
		return nil
	}
	widest := 0.0
	for _, played := range h.games {
		widest = max(widest, historyType.Width(played.Word))
	}
	return s.Paged(&h.pager, ui.Items{
		ID:     "page",
		Count:  len(h.games),
		Width:  max(150, widest+84),
		Height: s.Spacing(30, 38),
		Add:    func(index int, box ui.Rect) { h.describePlayed(s, box, index) },
	})
}

func (h *history) describePlayed(s *ui.Screen, box ui.Rect, index int) {
	played := h.games[index]
	node := ui.Node{
		ID:    "played-" + strconv.Itoa(index+1),
		Label: s.Translate("hangman.played-missed", played.Word),
		Value: "missed",
		Box:   box,
	}
	mark, color := ui.IconCross, ui.Red
	if played.Solved() {
		node.Label = s.Translate("hangman.played-solved", played.Points(), played.Word)
		node.Value = "solved"
		mark, color = ui.IconTick, ui.Green
	}
	points := strconv.Itoa(played.Points())
	if played.Solved() && !h.showsPoints {
		node.Label, points = played.Word, ""
	}
	s.Add(node)
	s.Fill(box, 10, ui.Cream)
	box = box.Pad(10, 0)
	s.Draw(box.CutLeft(18, 8), mark, color)
	s.DrawText(box.CutRight(26, 4), points, ui.TextStyle{
		Size:  16,
		Color: ui.SoftInk,
		Align: ui.Right,
	})
	s.DrawText(box, played.Word, historyType)
}
