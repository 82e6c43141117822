package operator

import (
	"parlour/engine/prefs"
	"parlour/engine/ui"
)

// waysOut is plain text and not tiles, so that no accent colour can make leaving look like the main button.
func (g *Guard) waysOut(s *ui.Screen) ui.Block {
	exit := ui.QuietButton{ID: "operator-exit", Label: s.Translate("operator.exit"), Icon: ui.IconPower, Press: g.exit}
	if !g.startsBySetting() {
		return ui.Fixed(ui.MinTouchSize, func(box ui.Rect) { s.CentredQuietButton(box, exit) })
	}
	exit.Label = s.Translate("bar.quit")
	if g.shell.Window.Device().Browser {
		exit.Label = s.Translate("start-kiosk.for-now")
	}
	stop := ui.QuietButton{
		ID:    "operator-stop",
		Label: s.Translate("start-kiosk.for-good"),
		Icon:  ui.IconStop,
		Press: g.turnOff,
	}
	return s.QuietFooter([]ui.QuietButton{stop, exit}, 2)
}

// startsBySetting reports whether kiosk.start is all that makes the next start a kiosk.
func (g *Guard) startsBySetting() bool {
	return !g.shell.Kiosk.IsByFlag() && prefs.KioskStart.Get(g.shell.Prefs)
}

// exit ends the program. A page cannot end, and a kiosk for just this once goes back to where it was started.
func (g *Guard) exit() {
	isOnce := !g.shell.Kiosk.IsByFlag() && !g.startsBySetting()
	if isOnce || g.shell.Window.Device().Browser {
		g.stop()
		return
	}
	g.operatorDialog = nil
	if g.shell.Storage.HasUnsaved() { // Quit may ask, and only an operator may answer.
		g.shell.Kiosk.Unlock()
		g.shell.Stage.Go(ui.SettingsScene)
	}
	g.shell.Quit()
}

// turnOff ends the kiosk for later starts too.
func (g *Guard) turnOff() {
	g.stop()
	prefs.KioskStart.Keep(g.shell.Prefs, false)
	if g.shell.Prefs.CanKeep() {
		g.shell.Notices.Toast(g.shell.Prefs.Translate("start-kiosk.stopped"))
	}
}

// stop turns the kiosk into the ordinary program.
func (g *Guard) stop() {
	g.operatorDialog = nil
	if g.shell.Kiosk.HidesOwner() { // The visitors' games would stand in front of the owner's.
		g.records.GiveUpAll()
	}
	g.shell.Kiosk.Stop()
	g.records.HideOwner(false)
	g.shell.Window.SetKiosk(false)
	g.shell.GoToMenu()
}
