package shell

import (
	"parlour/engine/tick"
	"parlour/engine/ui"
)

// The warning counts as given after warningReadSeconds on the screen, and goes after warningSeconds.
const warningReadSeconds, warningSeconds = 5, 20

// StorageWarning is the ui.Service that says once that the browser may delete what is stored. It is shown only
// over the main menu and takes no input, so it keeps nobody from a game.
type StorageWarning struct {
	ui.NoopService
	Shell *Shell

	isShown bool
	since   tick.Moment
}

// Tick implements ui.Service.
func (w *StorageWarning) Tick(now tick.Moment, s *ui.Screen) (status ui.Status) {
	device := w.Shell.Window.Device()
	if device.NeedsStorageWarning == nil {
		return status
	}
	if !w.isShown {
		if !w.isCalm(s) || !device.NeedsStorageWarning() {
			return status
		}
		w.isShown, w.since, status.Changed = true, now, true
		w.Shell.Voice.AnnounceText("web.may-delete")
	}
	read := w.since + tick.Moment(tick.In(warningReadSeconds))
	ends := w.since + tick.Moment(tick.In(warningSeconds))
	status.Due = read
	if now >= read {
		device.NoteStorageWarning()
		status.Due = ends
	}
	if now >= ends || !w.isCalm(s) {
		w.isShown = false
		return ui.Status{Changed: true}
	}
	return status
}

func (w *StorageWarning) isCalm(s *ui.Screen) bool {
	return s.Scene == ui.MenuScene && s.Dialog == "" && !w.Shell.Kiosk.On() && !w.Shell.Notices.HasToast()
}

// Decorate paints the warning.
func (w *StorageWarning) Decorate(s *ui.Screen) {
	if w.isShown && w.isCalm(s) {
		s.Toast(s.Translate("web.may-delete"))
	}
}
