package menu

import (
	"strconv"
	"time"

	"parlour/engine/records/progress"
	"parlour/engine/session"
	"parlour/engine/tick"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// dueWords is the words that wait for each player. It outlasts a stay on the menu, so that the tiles do not move
// each time that the words have been counted again.
type dueWords struct {
	waiting []session.Due // those who have any
	// mayChange is true if anyone has practised, so that a new day can bring more.
	mayChange bool
	day       progress.Day // on which they were counted
}

// Refresh implements ui.Refresher.
func (m *scene) Refresh() {
	if m.reviewer == nil || m.shell.Kiosk.On() {
		*m.due = dueWords{}
		return
	}
	m.due.day = progress.DayOf(time.Now())
	m.shell.Jobs.Background(func() func() {
		all := m.reviewer.CountDue()
		return func() {
			m.due.mayChange = len(all) > 0
			m.due.waiting = nil
			for _, due := range all {
				if due.Words > 0 {
					m.due.waiting = append(m.due.waiting, due)
				}
			}
		}
	})
}

// Tick counts again when a new day has begun.
func (m *scene) Tick() bool {
	if m.due.mayChange && m.due.day != progress.DayOf(time.Now()) {
		m.Refresh()
	}
	return false
}

// wakeAtNextDay asks for one tick, just after the next day begins.
func (m *scene) wakeAtNextDay(s *ui.Screen) {
	if m.due.mayChange {
		seconds := tick.Moment(time.Until(progress.NextDay(time.Now()))/time.Second) + 2
		s.Due = tick.Earlier(s.Due, s.Now+seconds*tick.PerSecond)
	}
}

// dueForLatest is how many words wait in a game for the one who played last.
func (m *scene) dueForLatest(g *session.Game) int {
	for _, due := range m.due.waiting {
		if g == m.reviewer && due.Player.ID == m.records.Players.Latest().ID {
			return due.Words
		}
	}
	return 0
}

// cutDueRow takes the row of counts off the bottom of an area, if there are any.
func (m *scene) cutDueRow(s *ui.Screen, area *ui.Rect, gap float64) ui.Rect {
	if len(m.due.waiting) == 0 {
		return ui.Rect{}
	}
	return area.CutBottom(max(s.ButtonHeight(), s.Spacing(48, 60)), gap)
}

// describeDueRow has a button for each player who has words due. Those who do not fit are behind one more.
func (m *scene) describeDueRow(s *ui.Screen, row ui.Rect, gap float64) {
	waiting := m.due.waiting
	if len(waiting) == 0 {
		return
	}
	leastWidth, mostWidth := s.Spacing(170, 230)*textGrowth(s), 340*textGrowth(s)
	var moreBox ui.Rect
	if len(waiting) > ui.CountThatFits(row.W, leastWidth, gap) {
		moreBox = row.CutRight(listButtonWidth(s), gap)
		waiting = waiting[:ui.CountThatFits(row.W, leastWidth, gap)]
	}
	if !s.Narrow() {
		row = row.Centre(ui.TotalLength(mostWidth, len(waiting), gap), row.H)
	}
	for i, box := range row.Grid(1, len(waiting), gap) {
		m.describeDue(s, box, "due-"+strconv.Itoa(i+1), waiting[i])
	}
	if len(waiting) < len(m.due.waiting) {
		label := s.Translate("players.due")
		s.Button(
			moreBox,
			ui.Button{ID: "all-due", Label: label, Icon: ui.IconDots, IconOnly: true, Press: m.showAllDue},
		)
	}
}

func (m *scene) describeDue(s *ui.Screen, box ui.Rect, id string, due session.Due) {
	const radius = 14
	count := session.DueButton(s, due.Words)
	touch := s.Add(ui.Node{
		ID:     id,
		Label:  s.Language.Labelled(due.Player.Name, count.Label),
		Value:  count.Value,
		Box:    box,
		Radius: radius,
		Press:  func() { m.reviewer.PractiseDue(due.Player.ID) },
	})
	face := s.Tile(box, radius, ui.Plain, touch).Pad(s.Spacing(6, 12), s.Spacing(2, 5))
	widget.Avatar(s, face.CutLeft(min(face.H, face.W/5), s.Spacing(5, 12)).Square(), due.Player.Picture)
	nameStyle := ui.TextStyle{Size: s.Spacing(15, 18), Bold: true, Direction: ui.ByInterface}
	s.DrawTruncated(face.CutTop(face.H*0.53, 0), due.Player.Name, nameStyle)
	s.DrawTruncated(face, count.Label, ui.TextStyle{Size: s.Spacing(13, 16), Bold: true, Color: ui.Blue})
}

func (m *scene) showAllDue() {
	stage := m.shell.Stage
	pager := &ui.Pager{}
	stage.Open(func(s *ui.Screen) {
		waiting := m.due.waiting
		add := func(i int, box ui.Rect) { m.describeDue(s, box, "player-"+strconv.Itoa(i+1), waiting[i]) }
		items := ui.Items{ID: "page", Count: len(waiting), Width: 250, Height: s.Spacing(52, 64), Add: add}
		cancel := ui.Button{ID: "cancel", Label: s.Translate("button.cancel"), Style: ui.OnPaper, Press: stage.Close}
		s.ShowDialog(ui.Dialog{
			ID:      "all-due",
			Title:   s.Translate("players.due"),
			Width:   620,
			Back:    stage.Close,
			Body:    []ui.Block{s.Paged(pager, items)},
			Buttons: []ui.Button{cancel},
		})
	})
}
