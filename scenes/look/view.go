package look

import (
	"strconv"

	"parlour/engine/game"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

// waits are the choices for going on by itself, in seconds.
var waits = []int{3, 5, 8, 12, 20, 30, 60, mostSeconds}

func (v *viewing) Describe(s *ui.Screen, area ui.Rect, view game.View) {
	gap := s.Spacing(6, 14)
	area = area.Pad(s.Spacing(8, 20), s.Spacing(6, 14))
	quiet := s.QuietButtons(v.quietButtons(s, view))

	var buttons, foot ui.Rect
	var addQuiet func(ui.Rect)
	var quietHeight float64
	if s.Area.W >= 1000 && !s.Short() && s.TextGrowth <= 1 { // All has room on one line.
		const buttonsWidth, buttonsHeight = 540, 64
		quietHeight, addQuiet = quiet(area.W-buttonsWidth-gap, area.H)
		foot = area.CutBottom(max(buttonsHeight, quietHeight), gap)
		buttons = foot.CutRight(buttonsWidth, gap).Centre(buttonsWidth, buttonsHeight)
		foot = foot.Centre(foot.W, quietHeight)
	} else {
		quietHeight, addQuiet = quiet(area.W, area.H)
		foot = area.CutBottom(quietHeight, 2)
		if s.Short() {
			buttons = area.CutRight(140, gap)
		} else {
			buttons = area.CutBottom(s.Spacing(58, 68), gap)
		}
	}

	pulled := s.Pull("card")
	s.Page = func(step int) { view.Send(leaf{step: step, pulled: pulled}) }
	s.ArrowsTurnPages = true
	s.SwitchStop = v.switchStop()
	s.Focus = "next"
	v.describeCard(s, area, view)
	v.describeButtons(s, buttons, view)
	addQuiet(foot)
	if v.goesOnByItself() && !s.Covered {
		s.Due = tick.Earlier(s.Due, max(s.Now+1, v.goesOnAt))
	}
}

// describeButtons adds the buttons in a row, or in a column beside the card of a low window.
func (v *viewing) describeButtons(s *ui.Screen, box ui.Rect, view game.View) {
	gap := s.Spacing(6, 10)
	var previousBox, listenBox, turnBox ui.Rect
	if s.Short() {
		cells := box.CutTop(56, gap).Grid(1, 2, gap)
		previousBox, listenBox = cells[0], cells[1]
		turnBox = box.CutTop(box.H*0.4, gap)
	} else {
		previousBox = box.CutLeft(box.H, gap)
		listenBox = box.CutLeft(box.H, gap)
		turnBox = box.CutLeft(s.Spacing(box.H, box.W*0.46), gap)
	}
	s.Button(previousBox, ui.Button{
		ID:       "previous",
		Label:    s.Translate("look.previous"),
		Icon:     ui.IconLeft,
		IconOnly: true,
		Press:    func() { view.Send(leaf{step: -1}) },
	})
	listen := view.ListenWholeButton(s, v.face().sound)
	listen.IconOnly = true
	s.Button(listenBox, listen)
	s.Button(turnBox, ui.Button{
		ID:       "turn-over",
		Label:    s.Translate("look.turn-over"),
		Icon:     ui.IconTurn,
		IconOnly: s.Narrow() && !s.Short(),
		Disabled: !v.canTurn(),
		Press:    func() { view.Send(turnOver{}) },
	})
	s.MainButton(box, ui.Button{
		ID:    "next",
		Label: s.Translate("look.next"),
		Icon:  ui.IconRight,
		Press: func() { view.Send(leaf{step: 1}) },
	})
}

func (v *viewing) quietButtons(s *ui.Screen, view game.View) []ui.QuietButton {
	return []ui.QuietButton{
		shuffleButton(s, "shuffle", v.Pile.Shuffled, func() { view.Send(toggleShuffle{}) }),
		secondsButton(s, "by-itself", v.Seconds, view.Show, func(seconds int) { view.Send(setSeconds{seconds}) }),
		{
			ID:    "so-far",
			Label: s.Translate("look.so-far"),
			Value: strconv.Itoa(len(v.Pile.Seen)),
			Press: func() { view.Show(v.soFarDialog()) },
		},
	}
}

func shuffleButton(s *ui.Screen, id string, isOn bool, toggle func()) ui.QuietButton {
	return ui.QuietButton{ID: id, Label: s.Translate("look.mix"), Value: ui.OnOff(isOn), Press: toggle}
}

// secondsButton chooses how soon the cards go on by themselves.
func secondsButton(s *ui.Screen, id string, seconds int, show func(game.Effect), set func(seconds int)) ui.QuietButton {
	pick := game.Pick{
		ID:      "seconds",
		Title:   s.Translate("look.by-itself-title"),
		Current: strconv.Itoa(seconds),
		Options: []ui.Option{{ID: "0", Label: s.Translate("look.no")}},
		Picked: func(option string) {
			picked, _ := strconv.Atoi(option) // It is one of the options.
			set(picked)
		},
	}
	for _, wait := range waits {
		pick.Options = append(pick.Options, ui.Option{ID: strconv.Itoa(wait), Label: s.Translate("look.every", wait)})
	}
	button := ui.QuietButton{
		ID:     id,
		Label:  s.Translate("look.by-itself"),
		Spoken: s.Language.Labelled(pick.Title, s.Translate("look.no")),
		Value:  pick.Current,
		Icon:   ui.IconDown,
		Press:  func() { show(pick) },
	}
	if seconds > 0 {
		button.Label = s.Translate("look.every", seconds)
		button.Spoken = s.Language.Labelled(pick.Title, button.Label)
	}
	return button
}
