package engine

import (
	"strings"

	"parlour/engine/tick"
	"parlour/engine/ui"
)

const longestPinWait = 300 * tick.PerSecond

// pinLock remembers wrong tries, also after its dialog is closed.
type pinLock struct {
	typed []rune
	wait  tick.Moment // after the last wrong try
	opens tick.Moment
}

func (st *Stage) askOperator() {
	k := &st.kiosk
	k.stillThere, k.lock.typed, st.stale = nil, nil, true
	if st.name == AttractScene {
		st.Go(MenuScene)
	}
	if k.operating || st.Settings().Kiosk.Pin == "" {
		st.openPanel()
		return
	}
	k.gate = &layer{describe: st.describePin}
}

func (st *Stage) openPanel() { st.kiosk.gate = &layer{describe: st.describePanel} }

// operate leads the operator to a scene. The visitor's own settings are dropped
// first, so that Save does not keep them.
func (st *Stage) operate(scene string) {
	k := &st.kiosk
	if !k.operating {
		st.parts.Config.State = k.settings
	}
	k.operating, k.gate = true, nil
	st.Go(scene)
}

// operatorArrives brings the operator back to the panel, or locks the kiosk
// again if a game is started.
func (st *Stage) operatorArrives(scene string) {
	switch {
	case !st.kiosk.operating, scene == SettingsScene, scene == LibraryScene, scene == ScoresScene:
	case scene == MenuScene:
		st.openPanel()
	default:
		st.leaveOperating()
	}
}

// leaveOperating locks the kiosk, with what the operator has set as its settings.
func (st *Stage) leaveOperating() {
	k := &st.kiosk
	if k.operating {
		k.settings = st.parts.Config.State
	}
	k.operating, k.gate = false, nil
}

func (st *Stage) describePanel(s *ui.Screen) {
	done := func() {
		operated := st.kiosk.operating
		if st.leaveOperating(); operated {
			st.Go(MenuScene)
		}
	}
	lead := func(scene, label string, icon *ui.Drawing) func(ui.Rect) {
		return s.Cell(ui.Button{ID: "operator-" + scene, Label: label, Icon: icon, Press: func() { st.operate(scene) }})
	}
	exit := ui.Button{ID: "operator-exit", Label: s.Say("operator.exit"), Icon: ui.IconPower, Finish: ui.Danger, Press: st.Quit}
	if st.Device().Browser { // A page cannot end, so it stops being a kiosk.
		exit.Press = func() {
			st.leaveOperating()
			st.parts.Kiosk = false
			st.parts.Host.SetFullscreen(false)
			st.Go(MenuScene)
		}
	}
	s.ShowDialog(ui.Dialog{
		ID: "operator", Title: s.Say("operator.title"), Back: done,
		Body: []ui.Block{s.Cells(280,
			lead(SettingsScene, s.Say("settings.title"), ui.IconSliders),
			lead(LibraryScene, s.Say("library.title"), ui.IconFolder),
			lead(ScoresScene, s.Say("operator.scores"), ui.IconBin),
			s.Cell(exit),
		)},
		Buttons: []ui.Button{{ID: "operator-close", Label: s.Say("operator.close"), Press: done}},
	})
}

func (st *Stage) tryPin() {
	lock := &st.kiosk.lock
	switch {
	case st.now < lock.opens || len(lock.typed) == 0:
		return
	case string(lock.typed) == string(st.Settings().Kiosk.Pin):
		lock.wait = 0
		st.openPanel()
	default:
		lock.wait = min(max(tick.PerSecond, 2*lock.wait), longestPinWait)
		lock.opens = st.now + lock.wait
		st.Say(st.Text("pin.wrong"))
	}
	lock.typed = nil
}

func (st *Stage) describePin(s *ui.Screen) {
	lock := &st.kiosk.lock
	s.Typed = func(r rune) {
		const longest = 64
		lock.typed = append(lock.typed[:min(len(lock.typed), longest)], r)
	}
	s.Erase = func() { lock.typed = lock.typed[:max(0, len(lock.typed)-1)] }
	cancel := func() { st.kiosk.gate = nil }

	shown, style := strings.Repeat("•", min(len(lock.typed), 16)), ui.Type{Size: 28, Bold: true, Align: ui.Centre}
	waiting := st.now < lock.opens
	if waiting {
		shown = s.Say("pin.wait", int(lock.opens-st.now+tick.PerSecond-1)/tick.PerSecond)
		style = ui.Type{Size: 16, Color: ui.Red, Align: ui.Centre}
	}
	display := ui.Fixed(ui.Finger, func(box ui.Rect) {
		s.Add(ui.Node{ID: "pin", Label: s.Say("pin.title") + ": " + shown, Box: box, Radius: 12, Press: st.tryPin})
		s.Fill(box, 12, ui.White)
		s.Outline(box, 12, 2, ui.Blue)
		s.Text(box.Pad(8, 0), shown, style)
	})
	perRow := 3
	if s.Short() {
		perRow = 6
	}
	pad := ui.Fixed(ui.Span(s.ButtonHeight(), ui.Lines(11, perRow), 8), func(area ui.Rect) {
		boxes := area.Grid(ui.Lines(11, perRow), perRow, 8)
		for i, digit := range "123456789" + "0" {
			typed := s.Typed
			s.Key(boxes[i+i/9], "pin-key-"+string(digit), string(digit), nil, func() { typed(digit) })
		}
		s.Key(boxes[11], "pin-key-erase", s.Say("key.erase"), ui.IconErase, s.Erase)
	})
	s.ShowDialog(ui.Dialog{
		ID: "pin", Title: s.Say("pin.title"), Width: 400, Focus: "pin", Back: cancel, Body: []ui.Block{display, pad},
		Buttons: []ui.Button{
			{ID: "ok", Label: s.Say("button.ok"), Disabled: waiting, Press: st.tryPin},
			{ID: "cancel", Label: s.Say("button.cancel"), Press: cancel},
		},
	})
}
