package menu

import (
	"strconv"

	"parlour/engine/records/players"
	"parlour/engine/session"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// reminder is something that waits for a player: homework to send, or words that are due.
type reminder struct {
	// id names it on the menu, and listedID in the dialog that has them all.
	id, listedID string
	player       players.Player
	title, note  string
	value        string
	style        ui.TileStyle
	noteColor    ui.Color
	press        func()
}

// reminders has the homework first, since a teacher waits for it.
func (m *scene) reminders(s *ui.Screen) (all []reminder) {
	for i, unsent := range m.due.homework {
		id := "homework-" + strconv.Itoa(i+1)
		entrance := session.Entrance{Homework: &session.Homework{Assignment: unsent.Assignment}}
		all = append(all, reminder{
			id:        id,
			listedID:  id,
			player:    unsent.Player,
			title:     unsent.Player.Name + " · " + unsent.Assignment.Title,
			note:      s.Translate("pupil.unsent"),
			value:     unsent.Assignment.Title,
			style:     ui.Chosen,
			noteColor: ui.Ink,
			press:     func() { m.reviewer.Enter(entrance) },
		})
	}
	for i, due := range m.due.waiting {
		count := session.DueButton(s, due.Words)
		all = append(all, reminder{
			id:        "due-" + strconv.Itoa(i+1),
			listedID:  "player-" + strconv.Itoa(i+1),
			player:    due.Player,
			title:     due.Player.Name,
			note:      count.Label,
			value:     count.Value,
			style:     ui.Plain,
			noteColor: ui.Blue,
			press:     func() { m.reviewer.PractiseDue(due.Player.ID) },
		})
	}
	return all
}

// cutReminderRow takes the row of reminders off the bottom of an area, if there are any.
func (m *scene) cutReminderRow(s *ui.Screen, area *ui.Rect, gap float64) ui.Rect {
	if len(m.due.waiting)+len(m.due.homework) == 0 {
		return ui.Rect{}
	}
	return area.CutBottom(max(s.ButtonHeight(), s.Spacing(48, 60)), gap)
}

// describeReminderRow has a button for each reminder. Those that do not fit are behind one more.
func (m *scene) describeReminderRow(s *ui.Screen, row ui.Rect, gap float64) {
	all := m.reminders(s)
	if len(all) == 0 {
		return
	}
	shown := all
	leastWidth, mostWidth := s.Spacing(170, 230)*textGrowth(s), 340*textGrowth(s)
	var moreBox ui.Rect
	if len(all) > ui.CountThatFits(row.W, leastWidth, gap) {
		moreBox = row.CutRight(listButtonWidth(s), gap)
		shown = all[:ui.CountThatFits(row.W, leastWidth, gap)]
	}
	if !s.Narrow() {
		row = row.Centre(ui.TotalLength(mostWidth, len(shown), gap), row.H)
	}
	for i, box := range row.Grid(1, len(shown), gap) {
		shown[i].describe(s, box, shown[i].id)
	}
	if len(shown) < len(all) {
		label := s.Translate("players.due")
		s.Button(
			moreBox,
			ui.Button{ID: "all-due", Label: label, Icon: ui.IconDots, IconOnly: true, Press: m.showAllReminders},
		)
	}
}

func (r reminder) describe(s *ui.Screen, box ui.Rect, id string) {
	const radius = 14
	touch := s.Add(ui.Node{
		ID:     id,
		Label:  s.Language.Labelled(r.title, r.note),
		Value:  r.value,
		Box:    box,
		Radius: radius,
		Press:  r.press,
	})
	face := s.Tile(box, radius, r.style, touch).Pad(s.Spacing(6, 12), s.Spacing(2, 5))
	widget.Avatar(s, face.CutLeft(min(face.H, face.W/5), s.Spacing(5, 12)).Square(), r.player.Picture)
	titleStyle := ui.TextStyle{Size: s.Spacing(15, 18), Bold: true, Direction: ui.ByInterface}
	s.DrawTruncated(face.CutTop(face.H*0.53, 0), r.title, titleStyle)
	s.DrawTruncated(face, r.note, ui.TextStyle{Size: s.Spacing(13, 16), Bold: true, Color: r.noteColor})
}

func (m *scene) showAllReminders() {
	stage := m.shell.Stage
	pager := &ui.Pager{}
	stage.Open(func(s *ui.Screen) {
		all := m.reminders(s)
		add := func(i int, box ui.Rect) { all[i].describe(s, box, all[i].listedID) }
		items := ui.Items{ID: "page", Count: len(all), Width: 250, Height: s.Spacing(52, 64), Add: add}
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
