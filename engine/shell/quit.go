package shell

import (
	"context"
	"time"

	"parlour/engine/jobs"
	"parlour/engine/notices"
	"parlour/engine/ui"
)

// ShutdownTimeout is how long the end of the program waits for a slow disk.
const ShutdownTimeout = 3 * time.Second

// WatchUnsaved returns the service that shows when work is unsaved, and that asks before it is lost.
// The shell must have its window.
func (sh *Shell) WatchUnsaved() *notices.Unsaved {
	sh.unsaved = notices.NewUnsaved(sh.Notices, notices.UnsavedParts{
		Storage:   sh.Storage,
		IsVisitor: sh.Kiosk.IsVisitor,
		IsBrowser: sh.Window.Device().Browser,
		BackUp:    func() { sh.BackUp(func(bool) {}) },
	})
	return sh.unsaved
}

// CanQuit reports whether the player is offered Quit.
func (sh *Shell) CanQuit() bool { return !sh.Kiosk.On() && !sh.Window.Device().Browser }

// Quit ends the program once all is stored. If something cannot be stored, it asks first.
func (sh *Shell) Quit() {
	if !sh.Storage.HasUnsaved() {
		sh.quitNow()
		return
	}
	sh.Jobs.Start(jobs.Job{Title: "work.saving", Run: func(context.Context, func(float64)) func() {
		sh.Storage.Flush(ShutdownTimeout)
		return func() {
			if sh.Storage.HasUnsaved() {
				sh.unsaved.AskBeforeQuitting(sh.quitNow)
			} else {
				sh.quitNow()
			}
		}
	}})
}

// CloseWindow answers the window's close button. It is Quit, but does not ask twice.
func (sh *Shell) CloseWindow() {
	if sh.unsaved.IsAsking() {
		sh.quitNow()
	} else {
		sh.Quit()
	}
}

func (sh *Shell) quitNow() { sh.quit = true }

// HasQuit reports whether the program is to end.
func (sh *Shell) HasQuit() bool { return sh.quit }

// MustAskBeforeLeaving reports whether a browser is to ask before it leaves the page that shows a screen.
// A kiosk reloads itself on the attract screen, where nobody would answer.
func (sh *Shell) MustAskBeforeLeaving(s *ui.Screen) bool {
	return sh.Storage.HasUnsaved() && s.Scene != ui.AttractScene
}
