package memory

import (
	"slices"
	"strconv"

	"parlour/engine/config"
	"parlour/engine/rules/memory"
	"parlour/engine/ui"
)

// delays are the steps of the Time dialog, in seconds.
var delays = []float64{config.MinDelay, 0.5, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, config.MaxDelay}

// settingsItems is Memory's own part of the Settings menu.
func (m *scene) settingsItems() []ui.Button {
	return []ui.Button{
		{ID: "item-players", Label: m.stage.Text("memory.item-players"), Press: func() { m.askPlayers(true) }},
		{ID: "item-size", Label: m.stage.Text("memory.item-size"), Press: func() { m.withStock(m.askSize) }},
		{ID: "item-time", Label: m.stage.Text("memory.item-time"), Press: func() { m.stage.Open(m.describeTime) }},
	}
}

func (m *scene) askPlayers(offersStart bool) {
	pager := &ui.Pager{}
	m.stage.Open(func(s *ui.Screen) {
		players := m.stage.Settings().Memory.Players
		count := ui.Fixed(s.ButtonHeight(), func(box ui.Rect) {
			s.Stepper(box.Centre(320, box.H), ui.Stepper{
				ID: "players", Label: s.Say("memory.players"), Value: strconv.Itoa(players), AtLeast: players == 1, AtTop: players == memory.MaxPlayers,
				Step: func(by int) {
					m.stage.Change(func(s *config.Settings) { s.Memory.Players = players + by })
					m.stage.Say(m.stage.Text("unit.players", players+by))
				},
			})
		})
		seats := s.Paged(pager, ui.Items{
			ID: "page", Count: memory.MaxPlayers, Width: 295, Height: s.ButtonHeight(),
			Add: func(player int, box ui.Rect) { m.describeSeat(s, box, player, player < players) },
		})
		buttons := []ui.Button{{ID: "ok", Label: s.Say("button.ok"), Press: m.stage.Close}}
		if offersStart {
			buttons[0].Label = s.Say("memory.later")
			buttons = slices.Insert(buttons, 0, ui.Button{ID: "start", Label: s.Say("button.start"), Icon: ui.IconPlay, Press: m.newGame})
		}
		s.ShowDialog(ui.Dialog{
			ID: "players", Title: s.Say("memory.ask-players"), Width: 760, Back: m.stage.Close, Body: []ui.Block{count, seats}, Buttons: buttons,
		})
	})
}

// describeSeat adds a seat's name and who sits in it. An empty seat keeps its
// room, so that no button moves under the pointer.
func (m *scene) describeSeat(s *ui.Screen, box ui.Rect, player int, taken bool) {
	if !taken {
		s.Outline(box, 12, 2, ui.Cream)
		return
	}
	seat, id := m.stage.Settings().Memory.Seats[player], "seat-"+strconv.Itoa(player+1)
	name, nameBox := seatName(s.Language, seat, player), box.CutLeft(box.W*0.46, 4)
	if m.stage.Visitor() { // Nobody types on a public screen.
		s.Label(id+"-name", nameBox, name, ui.Type{Size: 17, Bold: true, Align: ui.Centre})
	} else {
		s.Button(nameBox, ui.Button{ID: id + "-name", Caption: s.Say("memory.name"), Label: name, Icon: ui.IconRight, Press: func() { m.askSeatName(player) }})
	}
	kinds := []ui.Option{
		{ID: string(memory.Human), Label: s.Say("memory.person")}, {ID: string(memory.Easy), Label: s.Say("memory.easy")},
		{ID: string(memory.Medium), Label: s.Say("memory.medium")}, {ID: string(memory.Hard), Label: s.Say("memory.hard")},
	}
	s.Button(box, ui.Button{
		ID: id, Caption: s.Say("memory.seat", player+1), Label: ui.LabelOf(kinds, string(seat.Computer)), Value: string(seat.Computer),
		Press: func() {
			m.stage.Pick("seat", m.stage.Text("memory.seat", player+1), kinds, string(seat.Computer), func(kind string) {
				m.stage.Change(func(s *config.Settings) { s.Memory.Seats[player].Computer = memory.Strength(kind) })
			})
		},
	})
}

func (m *scene) askSeatName(player int) {
	m.stage.Ask(ui.Prompt{
		ID: "seat-name", Title: m.stage.Text("memory.player", player+1), Label: m.stage.Text("memory.name"),
		Field: ui.Field{Text: m.stage.Settings().Memory.Seats[player].Name, Limit: config.MaxName, Offered: true, Capitals: true},
		Done: func(name string) error {
			m.stage.Change(func(s *config.Settings) { s.Memory.Seats[player].Name = name })
			return nil
		},
	})
}

func (m *scene) describeTime(s *ui.Screen) {
	delay := m.stage.Settings().Memory.DelaySeconds
	stepper := ui.Fixed(s.ButtonHeight()+6, func(box ui.Rect) {
		s.Stepper(box.Centre(340, box.H), ui.Stepper{
			ID: "time", Label: s.Say("memory.item-time"), Value: strconv.FormatFloat(delay, 'f', -1, 64), Shown: s.Say("unit.seconds", delay),
			AtLeast: delay <= config.MinDelay, AtTop: delay >= config.MaxDelay,
			Step: func(by int) {
				next := ui.StepAmong(delays, delay, by)
				m.stage.Change(func(s *config.Settings) { s.Memory.DelaySeconds = next })
				m.stage.Say(m.stage.Text("unit.seconds", next))
			},
		})
	})
	s.ShowDialog(ui.Dialog{
		ID: "time", Title: s.Say("memory.ask-time"), Back: m.stage.Close, Body: []ui.Block{stepper},
		Buttons: []ui.Button{{ID: "ok", Label: s.Say("button.ok"), Press: m.stage.Close}},
	})
}
