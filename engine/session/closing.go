package session

import (
	"context"
	"strconv"
	"strings"
	"time"

	"parlour/engine/catalog"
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
		shell.Stage.Open(func(s *ui.Screen) { m.describeClosing(s, place) })
		shell.Voice.Announce(m.spokenClosing(place))
	}
	if m.table.onlyDue {
		m.scene.read("work.reading", m.table.language, open, func(*catalog.Reading) func() {
			due := m.scene.game.CountDue()
			return func() {
				m.due = due
				open()
			}
		})
		return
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

func (m *match) spokenClosing(place game.Place) string {
	spoken := m.state.Closing(place).Spoken
	earned := m.newStickers()
	if len(earned.Stickers) == 0 {
		return spoken
	}
	language := m.table.Language()
	return language.Sentences(spoken, earned.Label(language))
}

// place is the zero value for a game that has no score.
func (m *match) place() game.Place {
	score := m.state.Result().Score
	if score == nil {
		return game.Place{}
	}
	g := m.scene.game
	rows := g.Ranking.Sorted(m.scene.records.ShownScores(), g.Name, score.Table)
	return game.Place{Number: max(1, ranking.PlaceOf(rows, m.id())), Of: max(1, len(rows))}
}

func (m *match) describeClosing(s *ui.Screen, place game.Place) {
	closing := m.withCourseNote(s, m.state.Closing(place))
	if m.table.homework != nil {
		m.describeHomeworkClosing(s, closing)
		return
	}
	if place.Of > 1 && !m.table.Gentle() {
		closing.Plates = append(closing.Plates, placePlate(s, place))
	}
	buttons := m.closingButtons(s, closing)
	if closing.Layout != nil {
		closing.Layout(s, view{m.scene}, m.resultBlock(s, closing), buttons)
		return
	}
	s.ShowDialog(ui.Dialog{
		ID:      closing.ID,
		Title:   closing.Title,
		Width:   max(560, 200*float64(len(buttons)), 150*float64(len(closing.Plates))),
		Back:    m.scene.shell.GoToMenu,
		Body:    m.closingBody(s, closing),
		Buttons: buttons,
	})
}

// placePlate shows where a score stands in the high scores.
func placePlate(s *ui.Screen, place game.Place) widget.Plate {
	return widget.Plate{
		Icon:   ui.IconStar,
		Name:   s.Translate("closing.place"),
		Number: strconv.Itoa(place.Number),
		Unit:   s.Translate("closing.of", place.Of),
	}
}

func smallPrint(s *ui.Screen) ui.TextStyle {
	return ui.TextStyle{Size: s.Spacing(15, 17), Color: ui.SoftInk, Align: ui.Centre}
}

func (m *match) closingBody(s *ui.Screen, closing game.Closing) []ui.Block {
	var body []ui.Block
	if closing.Fact != "" && (!m.asksToSign || !s.Short()) {
		body = append(body, s.Paragraph("fact", closing.Fact, smallPrint(s)))
	}
	if !m.asksToSign {
		return append(body, m.resultBlock(s, closing)(s.Area.H))
	}
	// A kiosk's visitor may put a nickname on their score.
	closing.Note = s.Translate("closing.ask-sign")
	return append(body, m.resultBlock(s, closing)(s.Area.H/6), nicknamePicker(s, m.table.seats[0].Name, m.sign))
}

// resultBlock has the nodes "message", "sticker" and "tally".
func (m *match) resultBlock(s *ui.Screen, closing game.Closing) game.ResultBlock {
	tally, hasTally := m.table.shownTally()
	label := strings.TrimSpace(closing.Message + "\n" + closing.Note)
	if hasTally && closing.Layout != nil { // Scripts read the wins in such a dialog's message.
		label += "\n" + tally.Label
	}
	outcome := func(maxHeight float64) ui.Block {
		if len(closing.Plates) == 0 {
			return s.Paragraph("message", label, s.Prose())
		}
		return widget.Podium{Label: label, Plates: closing.Plates, Note: closing.Note}.Block(s, maxHeight)
	}
	if earned := m.newStickers(); len(earned.Stickers) > 0 {
		outcome = withStickers(s, outcome, len(closing.Plates), earned)
	}
	return func(maxHeight float64) ui.Block {
		result := outcome(maxHeight)
		if !hasTally {
			return result
		}
		return withFooter(result, tally.Block(s), s.Spacing(6, 14))
	}
}

// withFooter stacks two blocks, and lets the upper one adapt to the room that the lower leaves.
func withFooter(main, footer ui.Block, gap float64) ui.Block {
	return func(width, room float64) (float64, func(ui.Rect)) {
		footerHeight, addFooter := footer(width, room)
		mainHeight, addMain := main(width, room-footerHeight-gap)
		return mainHeight + gap + footerHeight, func(box ui.Rect) {
			addMain(box.CutTop(mainHeight, gap))
			addFooter(box)
		}
	}
}

func (m *match) closingButtons(s *ui.Screen, closing game.Closing) []ui.Button {
	sc := m.scene
	again := ui.Button{ID: "again", Label: closing.Again, Press: sc.newGame}
	if closing.Next != nil {
		again.Icon = ui.IconPlay
		again.Press = func() { sc.begin(m.table, closing.Next()) }
	}
	if due, found := sc.dueButton(s, m.due, m.table.seats[0].Player); found { // The rest of the count that was pressed.
		due.ID = again.ID
		again = due
	}
	buttons := []ui.Button{again}
	if reviewer := sc.reviewer(); reviewer != nil && len(closing.Missed) > 0 {
		entrance := Entrance{Set: &m.table.set.Ref, Review: &Review{Cards: closing.Missed, Player: m.table.seats[0]}}
		label := s.Translate("closing.practise", len(closing.Missed))
		buttons = append(buttons, ui.Button{ID: "practise", Label: label, Press: func() { reviewer.Enter(entrance) }})
	}
	if m.canSend() {
		label := s.Translate("closing.send-results")
		buttons = append(buttons, ui.Button{ID: "send", Label: label, Press: m.send})
	}
	if closing.LeadsToScores {
		press := func() { sc.shell.Stage.Go(ui.ScoresScene) }
		buttons = append(buttons, ui.Button{ID: "scores", Label: s.Translate("scores.title"), Press: press})
	}
	return append(buttons, ui.Button{ID: "menu", Label: s.Translate("bar.main-menu"), Press: sc.shell.GoToMenu})
}

// reviewer is the game that goes over missed words, or nil. A kiosk has none, since it keeps no progress.
func (sc *scene) reviewer() *Game {
	if sc.shell.Kiosk.On() {
		return nil
	}
	return sc.game.all.Reviewer()
}
