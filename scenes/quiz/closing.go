package quiz

import (
	"slices"
	"strconv"
	"strings"

	"parlour/engine/game"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

func (m *match) end() []game.Effect {
	m.question = nil
	for _, id := range m.Quiz.Missed() {
		if index := m.stock.set.Index(id); index >= 0 {
			m.missed = append(m.missed, m.stock.set.Cards[index])
		}
	}
	silence := game.Speak{PlaysRecording: true} // The last card's recording may be a whole song.
	return []game.Effect{silence, game.Celebrate{}, game.ShowClosing{}}
}

func (m *match) Closing(game.Place) game.Closing {
	language := m.table.Language()
	closing := game.Closing{ID: "finished", Title: m.verdict(), Again: language.Translate("button.again")}
	var standings []string
	for _, team := range m.ranking() {
		points := strconv.Itoa(m.Quiz.Points()[team])
		plate := game.PlateOf(m.table, team, points, language.Translate("closing.of", m.Quiz.Rounds()))
		plate.HasTrophy = m.hasTrophy(team)
		closing.Plates = append(closing.Plates, plate)
		standings = append(standings, m.standing(team))
	}
	closing.Message = language.Sentences(closing.Title, strings.Join(standings, " · "))
	closing.Spoken = closing.Message
	if m.stock.Objection(m.table) == "" {
		closing.Next = m.next
	}
	if len(m.missed) == 0 || m.table.Gentle() {
		return closing
	}

	closing.Spoken = language.Sentences(closing.Message, m.missedLabel())
	if m.Quiz.Teams == 1 && m.stock.suitsWay(forWords) { // Progress belongs to one player.
		closing.Missed = m.Quiz.Missed()
	}
	closing.Layout = func(s *ui.Screen, view game.View, result game.ResultBlock, buttons []ui.Button) {
		s.ShowDialog(ui.Dialog{
			ID:      closing.ID,
			Title:   closing.Title,
			Width:   max(880, 170*float64(m.Quiz.Teams)),
			Back:    view.Leave,
			Body:    []ui.Block{m.withMissed(s, result, view)},
			Buttons: buttons,
		})
	}
	return closing
}

func (m *match) verdict() string {
	language, winners := m.table.Language(), m.Quiz.Winners()
	switch {
	case m.Quiz.Teams == 1 && len(m.Quiz.Missed()) == 0:
		return language.Translate("quiz.all-right")
	case m.Quiz.Teams == 1 || m.table.Gentle():
		return language.Translate("closing.well-played")
	case len(winners) > 1:
		return language.Translate("closing.tie")
	}
	return language.Translate("closing.wins", m.table.Seats()[winners[0]].Name)
}

// ranking lists the teams, the best first. Gentle play leaves them as they sit.
func (m *match) ranking() []int {
	points := m.Quiz.Points()
	teams := make([]int, len(points))
	for team := range teams {
		teams[team] = team
	}
	if !m.table.Gentle() {
		slices.SortStableFunc(teams, func(a, b int) int { return points[b] - points[a] })
	}
	return teams
}

// next is another quiz for the same teams. It goes on through the set, and starts over when all has been asked.
func (m *match) next() game.State {
	earlier := slices.Concat(m.earlier, m.Quiz.Cards)
	if len(earlier) >= m.stock.counts[m.Way] {
		earlier = m.Quiz.Cards
	}
	return m.stock.dealAfter(earlier, m.table)
}

func (m *match) missedWords() []string {
	var words []string
	for _, card := range m.missed {
		words = append(words, card.Label(m.stock.word))
	}
	return words
}

func (m *match) missedLabel() string {
	language := m.table.Language()
	return language.Labelled(language.Translate("quiz.missed"), strings.Join(m.missedWords(), " · "))
}

// withMissed is the podium, with the missed words below it.
func (m *match) withMissed(s *ui.Screen, result game.ResultBlock, view game.View) ui.Block {
	return func(width, room float64) (float64, func(ui.Rect)) {
		gap, height := s.Spacing(6, 16), s.Spacing(66, 96)
		if isLow(s) {
			gap, height = 6, ui.MinTouchSize
		}
		room -= height + gap
		podiumHeight, addPodium := result(room)(width, room)
		return podiumHeight + gap + height, func(box ui.Rect) {
			addPodium(box.CutTop(podiumHeight, gap))
			m.describeMissed(s, box, view)
		}
	}
}

// describeMissed shows as many of the missed words as there is room for. A press lists them all, with their hints.
func (m *match) describeMissed(s *ui.Screen, box ui.Rect, view game.View) {
	words, title := m.missedWords(), s.Translate("quiz.missed")
	lines := slices.Clone(words)
	for i, card := range m.missed {
		if hint := card.Text(m.stock.hint); hint != "" {
			lines[i] += " · " + hint
		}
	}
	list := game.Text{ID: "missed", Title: title, Text: strings.Join(lines, "\n")}
	s.Add(ui.Node{
		ID:     "missed",
		Label:  m.missedLabel(),
		Value:  strings.Join(words, ", "),
		Box:    box,
		Radius: 12,
		Press:  func() { view.Show(list) },
	})
	heading := box.CutTop(box.H*0.34, 2)
	s.DrawText(heading, title, ui.TextStyle{Size: heading.H * 0.64, Color: ui.SoftInk, Align: ui.Centre})

	gap := s.Spacing(5, 10)
	count := min(len(words), ui.CountThatFits(box.W, s.Spacing(100, 160), gap))
	for i, chip := range box.Centre(ui.TotalLength(220, count, gap), box.H).Grid(1, count, gap) {
		s.Fill(chip, chip.H/4, ui.HintTint)
		chip = chip.Inset(chip.H / 10)
		word := words[i]
		if i == count-1 && count < len(words) {
			word = "+" + strconv.Itoa(len(words)-i)
		} else if m.canShow(m.missed[i].Picture) {
			s.Picture(chip.CutLeft(chip.H, 3), chip.H/6, m.table.Pictures().Get(m.missed[i].Picture))
		}
		s.DrawTruncated(chip, word, widget.LargestType(s.Spacing(16, 24), chip, word))
	}
}
