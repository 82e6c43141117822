package shell

import (
	"parlour/engine/prefs"
	"parlour/engine/ui"
)

// FullscreenButton returns a fullscreen button in the browser, since a phone has no F11. On the desktop and in a
// kiosk it returns none.
func (sh *Shell) FullscreenButton(s *ui.Screen) []ui.Button {
	if sh.Kiosk.On() || !sh.Window.Device().Browser {
		return nil
	}
	return []ui.Button{{
		ID: "fullscreen", Label: s.Translate("settings.fullscreen"), Icon: ui.IconExpand, IconOnly: true,
		Gesture: ui.FullscreenGesture, Press: func() { sh.toggleFullscreen(prefs.Fullscreen.Set) },
	}}
}

// FullscreenSwitch adds the switch that enters or leaves fullscreen, also for later starts.
func (sh *Shell) FullscreenSwitch(s *ui.Screen, box ui.Rect, id string) {
	s.Switch(box, id, s.Translate("settings.fullscreen"), sh.Window.Fullscreen(), func() {
		sh.toggleFullscreen(prefs.Fullscreen.Keep)
	})
	s.Node(id).Gesture = ui.FullscreenGesture
}

// toggleFullscreen enters or leaves fullscreen. A browser answers later, and may refuse.
func (sh *Shell) toggleFullscreen(apply Apply[bool]) {
	switch ask := sh.Window.Device().ToggleFullscreen; {
	case sh.Kiosk.On(): // A kiosk never leaves fullscreen.
	case ask == nil:
		on := !sh.Window.Fullscreen()
		sh.Window.SetFullscreen(on)
		apply(sh.Prefs, on)
	default:
		sh.Jobs.Background(func() func() {
			allowed := ask()
			return func() {
				sh.followFullscreen()
				if allowed {
					apply(sh.Prefs, sh.Window.Fullscreen())
				} else {
					sh.Notices.Toast(sh.Prefs.Translate("web.no-fullscreen"))
				}
			}
		})
	}
}

// followFullscreen turns the setting off, stored or not, if the page is not in fullscreen.
func (sh *Shell) followFullscreen() {
	if sh.Window.Fullscreen() {
		return
	}
	if prefs.Fullscreen.WithoutSessionValue(sh.Prefs) {
		prefs.Fullscreen.Keep(sh.Prefs, false)
	}
	prefs.Fullscreen.SetIfDifferent(sh.Prefs, false)
}
