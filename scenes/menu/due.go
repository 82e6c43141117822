package menu

import (
	"time"

	"parlour/engine/records/progress"
	"parlour/engine/session"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

// dueWords is the words and the homework that wait for each player. It outlasts a stay on the menu, so that the
// tiles do not move each time that the words have been counted again.
type dueWords struct {
	waiting  []session.Due // those who have any
	homework []session.Unsent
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
		homework := m.reviewer.UnsentHomework()
		return func() {
			m.due.homework = homework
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
