package quiz

import (
	"slices"
	"strconv"

	"parlour/engine/game"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// wayTiles is the ways as the opening screen shows them.
var wayTiles = []struct {
	way, title string
	icon       *ui.Drawing
	color      ui.Color
}{
	{forWords, "quiz.way-words", ui.IconBulb, ui.Blue},
	{forPictures, "quiz.way-pictures", ui.IconPicture, ui.Green},
	{byEar, "quiz.way-listen", ui.IconSpeaker, ui.Red},
}

// Controls adds to the opening screen the way that the set is asked, and the timer.
func (st *stock) Controls(s *ui.Screen, form game.Form) game.Controls {
	controls := game.Controls{Rows: []ui.Row{st.waysRow(s, form)}}
	if !form.Gentle() {
		controls.Choices = []ui.QuietButton{timerChoice(s, form)}
	}
	if objection := st.Objection(form); objection != "" {
		controls.Rows = append(controls.Rows, objectionRow(s, objection))
	} else if st.way(form) == byEar {
		controls.Spoken = st.unrecorded
	}
	return controls
}

// waysRow is the choice of way. One that cannot work is pale, and a press on it tells why.
func (st *stock) waysRow(s *ui.Screen, form game.Form) ui.Row {
	var modes []widget.Mode
	for _, tile := range wayTiles {
		mode := widget.Mode{ID: "way-" + tile.way, Title: s.Translate(tile.title), Icon: tile.icon, Color: tile.color}
		mode.IsChosen = tile.way == st.way(form)
		mode.Press = func() { wayKey.Set(form.Settings(), tile.way) }
		if !st.suitsWay(tile.way) {
			why := game.Text{ID: "way-obstacle", Title: mode.Title, Text: s.Translate("quiz.needs-pictures")}
			mode.Press = func() { form.Show(why) }
			mode.IsPale = true
		}
		modes = append(modes, mode)
	}
	return widget.ModesRow(s, modes)
}

func objectionRow(s *ui.Screen, objection string) ui.Row {
	return ui.Row{MinHeight: ui.MinTouchSize, MaxHeight: 60, Add: func(row ui.Rect) {
		s.Add(ui.Node{ID: "message", Label: objection, Box: row})
		s.Draw(row.CutLeft(s.Spacing(20, 26), 10), ui.IconWarning, ui.Red)
		s.DrawText(row, objection, ui.TextStyle{Size: s.Spacing(15, 20), Direction: ui.ByInterface})
	}}
}

// timerChoice offers a few times, and the one that settings.json may have.
func timerChoice(s *ui.Screen, form game.Form) ui.QuietButton {
	current := secondsKey.Get(form.Settings())
	times := []int{0, 10, 20, 30, 60, maxSeconds, current}
	slices.Sort(times)
	pick := game.Pick{ID: "seconds", Title: s.Translate("quiz.timer"), Current: strconv.Itoa(current)}
	for _, seconds := range slices.Compact(times) {
		pick.Options = append(
			pick.Options,
			ui.Option{ID: strconv.Itoa(seconds), Label: s.Translate("unit.seconds", seconds)},
		)
	}
	pick.Options[0].Label = s.Translate("quiz.no-timer")
	pick.Picked = func(id string) {
		seconds, _ := strconv.Atoi(id) // It is one of the options.
		secondsKey.Set(form.Settings(), seconds)
	}
	button := s.QuietChoice(pick.ID, pick.Title, ui.LabelOf(pick.Options, pick.Current), func() { form.Show(pick) })
	button.Value = pick.Current
	return button
}
