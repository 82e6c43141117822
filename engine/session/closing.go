package session

import (
	"context"
	"slices"
	"strings"
	"time"

	"parlour/engine/game"
	"parlour/engine/jobs"
	"parlour/engine/ranking"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// scorePatience is how long the closing dialog waits for a score to reach the disk,
// so that a place which has been shown is not lost in a crash.
const scorePatience = 80 * time.Millisecond

func (m *match) showClosing(effect game.ShowClosing) {
	shell := m.scene.shell
	open := func() {
		place := m.place()
		shell.Stage.CloseAll()
		shell.Stage.Open(func(s *ui.Screen) { m.describeClosing(s, m.state.Closing(place)) })
		shell.Voice.Announce(m.state.Closing(place).Spoken)
	}
	if !effect.TellsPlace {
		open()
		return
	}
	wait := func(context.Context, func(float64)) func() {
		shell.Storage.Wait(scorePatience)
		return open
	}
	shell.Jobs.Start(jobs.Job{Title: "work.saving", Run: wait, Cancelled: open})
}

// place is the zero value for a game that has no score.
func (m *match) place() game.Place {
	score := m.state.Result().Score
	if score == nil {
		return game.Place{}
	}
	g := m.scene.game
	rows := g.Ranking.Sorted(m.scene.records.Scores.All(), g.Name, score.Table)
	return game.Place{Number: max(1, ranking.PlaceOf(rows, m.id())), Of: max(1, len(rows))}
}

func (m *match) describeClosing(s *ui.Screen, closing game.Closing) {
	buttons := m.closingButtons(s, closing)
	if closing.Layout != nil {
		closing.Layout(s, view{m.scene}, m.table.tallySentence(), buttons)
		return
	}
	body := m.closingBody(s, closing)
	if m.asksToSign {
		body = m.signingBody(s, closing)
	}
	s.ShowDialog(ui.Dialog{
		ID:      closing.ID,
		Title:   closing.Title,
		Width:   max(520, 200*float64(len(buttons))),
		Back:    m.scene.shell.GoToMenu,
		Body:    body,
		Buttons: buttons,
	})
}

func smallPrint(s *ui.Screen) ui.TextStyle {
	return ui.TextStyle{Size: s.Spacing(15, 17), Color: ui.SoftInk, Align: ui.Centre}
}

func (m *match) closingBody(s *ui.Screen, closing game.Closing) []ui.Block {
	top := ui.Fixed(s.Spacing(64, 96), func(box ui.Rect) { m.paintTrophy(s, box) })
	if closing.Fact != "" {
		top = s.Paragraph("fact", closing.Fact, smallPrint(s))
	}
	message := strings.TrimSpace(closing.Message + "\n" + closing.Question)
	body := []ui.Block{top, s.Paragraph("message", message, s.Prose())}
	if tally := m.table.tallySentence(); tally != "" {
		body = append(body, s.Paragraph("tally", tally, smallPrint(s)))
	}
	return body
}

// signingBody lets a kiosk's visitor put a nickname on their score.
func (m *match) signingBody(s *ui.Screen, closing game.Closing) []ui.Block {
	var body []ui.Block
	if closing.Fact != "" && !s.Short() {
		body = append(body, s.Paragraph("fact", closing.Fact, smallPrint(s)))
	}
	message := closing.Message + "\n" + s.Translate("closing.ask-sign")
	return append(body, s.Paragraph("message", message, s.Prose()), nicknamePicker(s, m.table.seats[0].Name, m.sign))
}

// paintTrophy paints the winner beside it, if there is just one.
func (m *match) paintTrophy(s *ui.Screen, box ui.Rect) {
	if winners := m.state.Result().Winners; len(winners) == 1 {
		box = box.Centre(1.8*box.H, box.H)
		widget.Avatar(s, box.CutLeft(box.H, -0.2*box.H), m.table.Seats()[winners[0]].Picture)
	}
	s.Fill(box.Square(), box.H/2, ui.Yellow)
	s.Draw(box.Square().Inset(box.H/5), ui.IconTrophy, ui.Ink)
}

func (m *match) closingButtons(s *ui.Screen, closing game.Closing) []ui.Button {
	sc := m.scene
	again := ui.Button{ID: "again", Label: closing.Again, Press: sc.newGame}
	if closing.Next != nil {
		again.Icon = ui.IconPlay
		again.Press = func() { sc.begin(m.table, closing.Next()) }
	}
	buttons := []ui.Button{again}
	if reviewer := sc.reviewer(); reviewer != nil && len(closing.Missed) > 0 {
		entrance := Entrance{Set: &m.table.set.Ref, Review: &Review{Cards: closing.Missed, Player: m.table.seats[0]}}
		label := s.Translate("closing.practise", len(closing.Missed))
		buttons = append(buttons, ui.Button{ID: "practise", Label: label, Press: func() { reviewer.Enter(entrance) }})
	}
	if m.table.canSendResults() {
		label := s.Translate("closing.send-results")
		buttons = append(buttons, ui.Button{ID: "send", Label: label, Press: m.table.sendResults})
	}
	if closing.LeadsToScores {
		press := func() { sc.shell.Stage.Go(ui.ScoresScene) }
		buttons = append(buttons, ui.Button{ID: "scores", Label: s.Translate("scores.title"), Press: press})
	}
	return append(buttons, ui.Button{ID: "menu", Label: s.Translate("bar.main-menu"), Press: sc.shell.GoToMenu})
}

// reviewer is the game that goes over missed words, or nil. A kiosk has none, since it keeps no progress.
func (sc *scene) reviewer() *Game {
	i := slices.IndexFunc(sc.game.all, func(g *Game) bool { return g.KeepsProgress })
	if i < 0 || sc.shell.Kiosk.On() {
		return nil
	}
	return sc.game.all[i]
}
