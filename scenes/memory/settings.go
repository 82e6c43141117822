package memory

import (
	"slices"
	"strconv"

	"parlour/engine/ui"
	"parlour/scenes/memory/rules"
)

// delays are the steps of the Time dialog, in seconds.
var delays = []float64{minDelay, 0.5, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, maxDelay}

// settingsItems is Memory's own part of the Settings menu.
func (m *scene) settingsItems(*ui.Screen) []ui.Button {
	return []ui.Button{
		{ID: "item-players", Label: m.Prefs.Translate("memory.item-players"), Press: func() { m.askPlayers(true) }},
		{ID: "item-size", Label: m.Prefs.Translate("memory.item-size"), Press: func() { m.withStock(m.askSize) }},
		{ID: "item-time", Label: m.Prefs.Translate("memory.item-time"), Press: func() { m.Stage.Open(m.describeTime) }},
	}
}

func (m *scene) askPlayers(offersStart bool) {
	pager := &ui.Pager{}
	m.Stage.Open(func(s *ui.Screen) {
		players := playersKey.Get(m.Prefs)
		count := ui.Fixed(s.ButtonHeight(), func(box ui.Rect) {
			s.Stepper(box.Centre(320, box.H), ui.Stepper{
				ID: "players", Label: s.Translate("memory.players"), Value: strconv.Itoa(players), AtLeast: players == 1, AtTop: players == rules.MaxPlayers,
				Step: func(by int) {
					playersKey.Set(m.Prefs, players+by)
					m.Voice.AnnounceText("unit.players", players+by)
				},
			})
		})
		seats := s.Paged(pager, ui.Items{
			ID: "page", Count: rules.MaxPlayers, Width: 295, Height: s.ButtonHeight(),
			Add: func(player int, box ui.Rect) { m.describeSeat(s, box, player, player < players) },
		})
		buttons := []ui.Button{{ID: "ok", Label: s.Translate("button.ok"), Press: m.Stage.Close}}
		if offersStart {
			buttons[0].Label = s.Translate("memory.later")
			buttons = slices.Insert(buttons, 0, ui.Button{ID: "start", Label: s.Translate("button.start"), Icon: ui.IconPlay, Press: m.newGame})
		}
		s.ShowDialog(ui.Dialog{
			ID: "players", Title: s.Translate("memory.ask-players"), Width: 760, Back: m.Stage.Close, Body: []ui.Block{count, seats}, Buttons: buttons,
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
	seat, id := seatsKey.Get(m.Prefs)[player], "seat-"+strconv.Itoa(player+1)
	name, nameBox := seatName(s.Language, seat, player), box.CutLeft(box.W*0.46, 4)
	if m.Kiosk.Visitor() { // Nobody types on a public screen.
		s.Label(id+"-name", nameBox, name, ui.Type{Size: 17, Bold: true, Align: ui.Centre})
	} else {
		s.Button(nameBox, ui.Button{ID: id + "-name", Caption: s.Translate("memory.name"), Label: name, Icon: ui.IconRight, Press: func() { m.askSeatName(player) }})
	}
	kinds := []ui.Option{
		{ID: string(rules.Human), Label: s.Translate("memory.person")}, {ID: string(rules.Easy), Label: s.Translate("memory.easy")},
		{ID: string(rules.Medium), Label: s.Translate("memory.medium")}, {ID: string(rules.Hard), Label: s.Translate("memory.hard")},
	}
	s.Button(box, ui.Button{
		ID: id, Caption: s.Translate("memory.seat", player+1), Label: ui.LabelOf(kinds, string(seat.Computer)), Value: string(seat.Computer),
		Press: func() {
			ui.Pick(m.Stage, "seat", m.Prefs.Translate("memory.seat", player+1), kinds, string(seat.Computer), func(kind string) {
				m.seat(player, sitter{seat.Name, rules.Strength(kind)})
			})
		},
	})
}

func (m *scene) seat(player int, who sitter) {
	seats := seatsKey.Get(m.Prefs)
	seats[player] = who
	seatsKey.Set(m.Prefs, seats)
}

func (m *scene) askSeatName(player int) {
	ui.Ask(m.Stage, ui.Prompt{
		ID: "seat-name", Title: m.Prefs.Translate("memory.player", player+1), Label: m.Prefs.Translate("memory.name"),
		Field: ui.Field{Text: seatsKey.Get(m.Prefs)[player].Name, Limit: ui.LongestName, Offered: true, Capitals: true},
		Done: func(name string) error {
			m.seat(player, sitter{name, seatsKey.Get(m.Prefs)[player].Computer})
			return nil
		},
	})
}

func (m *scene) describeTime(s *ui.Screen) {
	delay := delayKey.Get(m.Prefs)
	stepper := ui.Fixed(s.ButtonHeight()+6, func(box ui.Rect) {
		s.Stepper(box.Centre(340, box.H), ui.Stepper{
			ID: "time", Label: s.Translate("memory.item-time"), Value: strconv.FormatFloat(delay, 'f', -1, 64), Shown: s.Translate("unit.seconds", delay),
			AtLeast: delay <= minDelay, AtTop: delay >= maxDelay,
			Step: func(by int) {
				next := ui.StepAmong(delays, delay, by)
				if delayKey.Set(m.Prefs, next); m.Game != nil && !m.Game.Over() {
					m.save()
				}
				m.Voice.AnnounceText("unit.seconds", next)
			},
		})
	})
	s.ShowDialog(ui.Dialog{
		ID: "time", Title: s.Translate("memory.ask-time"), Back: m.Stage.Close, Body: []ui.Block{stepper},
		Buttons: []ui.Button{{ID: "ok", Label: s.Translate("button.ok"), Press: m.Stage.Close}},
	})
}
