package shell

import (
	"parlour/engine/tick"
	"parlour/engine/ui"
)

// The warning counts as given after warningReadSeconds on the screen.
const warningReadSeconds = 5

// StorageWarning is the ui.Service that says once that the browser may delete what is stored. It is one quiet line
// in a strip below the main menu, so it covers nothing and keeps nobody from a game. A press on it tells more.
type StorageWarning struct {
	ui.NoopService
	Shell *Shell

	isShown bool
	hasRoom bool // on the screen that is being described
	isNoted bool
	since   tick.Moment
}

// Tick implements ui.Service.
func (w *StorageWarning) Tick(now tick.Moment, s *ui.Screen) (status ui.Status) {
	device := w.Shell.Window.Device()
	if device.NeedsStorageWarning == nil || w.isNoted {
		return status
	}
	if !w.isCalm(s) {
		w.since = now
		return status
	}
	if !w.isShown {
		if !device.NeedsStorageWarning() {
			return status
		}
		w.isShown, w.since, status.Changed = true, now, true
		w.Shell.Voice.AnnounceText("web.may-delete")
	}
	read := w.since + tick.Moment(tick.In(warningReadSeconds))
	if now < read {
		status.Due = read
	} else {
		w.note()
	}
	return status
}

func (w *StorageWarning) isCalm(s *ui.Screen) bool {
	return s.Scene == ui.MenuScene && s.Dialog == "" && !w.Shell.Kiosk.On()
}

func (w *StorageWarning) note() {
	w.isNoted = true
	w.Shell.Window.Device().NoteStorageWarning()
}

// BeforeSceneChange implements ui.Service.
func (w *StorageWarning) BeforeSceneChange(string) { w.isShown = false }

// MakeRoom keeps the strip free on a screen that is still empty, unless a more urgent sign has it.
func (w *StorageWarning) MakeRoom(s *ui.Screen) {
	w.hasRoom = w.isShown && s.Scene == ui.MenuScene && s.Footer().H == 0
	if w.hasRoom {
		s.ReserveFooter(ui.MinTouchSize)
	}
}

// DescribeSign adds the line, if there is room for it.
func (w *StorageWarning) DescribeSign(s *ui.Screen) {
	if !w.hasRoom {
		return
	}
	strip := s.Footer()
	s.Fill(strip, 0, ui.Recess)
	if w.Shell.Stage.Covered() {
		s.Fill(strip, 0, ui.Overlay)
		return
	}
	label := s.Translate("web.may-delete-sign")
	width := s.Grown(ui.TextStyle{Size: s.Spacing(15, 18)}.Width(label)) + 48
	s.QuietButton(strip.Centre(width, strip.H), ui.QuietButton{
		ID:    "storage-warning",
		Label: label,
		Icon:  ui.IconRight,
		Press: func() { w.Shell.Stage.Open(w.describeDialog) },
	})
}

func (w *StorageWarning) describeDialog(s *ui.Screen) {
	dismiss := func() {
		w.Shell.Stage.Close()
		w.isShown = false
		w.note()
	}
	s.ShowDialog(ui.Dialog{
		ID:      "storage-warning",
		Title:   s.Translate("web.may-delete-title"),
		Back:    dismiss,
		Body:    []ui.Block{s.Paragraph("message", s.Translate("web.may-delete"), s.Prose())},
		Buttons: []ui.Button{{ID: "ok", Label: s.Translate("button.ok"), Press: dismiss}},
	})
}
