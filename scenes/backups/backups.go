// Package backups makes a backup, and shows what one holds before it is restored.
package backups

import (
	"context"
	"io"
	"time"

	"parlour/engine/backup"
	"parlour/engine/jobs"
	"parlour/engine/problem"
	"parlour/engine/records"
	"parlour/engine/shell"
	"parlour/engine/storage"
	"parlour/engine/ui"
)

// Backups has the controls and the dialogs for backups. It belongs to the game loop.
type Backups struct {
	shell   *shell.Shell
	records *records.Records
	files   storage.Files
	games   []string
	reload  func()

	last        time.Time // zero if there is no backup
	isLastKnown bool
}

// New returns the backups of a data directory. Reload makes the screen show what has been restored.
func New(shell *shell.Shell, records *records.Records, files storage.Files, games []string, reload func()) *Backups {
	return &Backups{shell: shell, records: records, files: files, games: games, reload: reload}
}

// ReadLast finds out in the background when the last backup was made, perhaps by another program.
func (b *Backups) ReadLast() {
	b.shell.Jobs.Background(func() func() {
		stored := backup.ReadLast(b.files)
		return func() {
			b.isLastKnown = true
			if stored.After(b.last) { // A full disk may have refused to store ours.
				b.last = stored
			}
		}
	})
}

// Describe adds the buttons "Back up" and "Restore". The first one tells when the last backup was.
func (b *Backups) Describe(s *ui.Screen, box ui.Rect) {
	backUp := ui.Button{
		ID:    "backup",
		Label: s.Translate("backup.back-up"),
		Icon:  ui.IconRight,
		Press: func() { b.BackUp(func(bool) {}) },
	}
	if !b.last.IsZero() {
		backUp.Value = b.last.Format(time.DateOnly)
		backUp.Caption = s.Translate("backup.last", backUp.Value)
	} else if b.isLastKnown {
		backUp.Caption = s.Translate("backup.never")
	}
	restore := ui.Button{
		ID:      "restore",
		Label:   s.Translate("backup.restore"),
		Caption: s.Translate("backup.from-file"),
		Icon:    ui.IconRight,
	}
	if b.shell.Window.Device().PickFiles != nil {
		restore = b.shell.PickButton(restore, ".zip,.json", b.picked)
	} else {
		restore.Press = func() { b.shell.Notices.Toast(s.Translate("backup.drop")) }
	}
	backUp.Disabled = b.shell.Kiosk.IsVisitor()
	restore.Disabled = b.shell.Kiosk.IsVisitor()
	s.Buttons(box, 2, backUp, restore)
}

// BackUp writes a backup where the user can find it, also of work that could not be stored. It calls done when the
// user has been told how that went.
func (b *Backups) BackUp(done func(saved bool)) {
	if b.shell.Kiosk.IsVisitor() {
		done(false)
		return
	}
	export, settings, now := b.shell.Window.Device().Export, b.shell.Prefs.Portable(), time.Now()
	run := func(ctx context.Context, progress func(float64)) func() {
		source := backup.Source{Files: b.shell.Storage.WithUnsaved(b.files), Settings: settings, Time: now}
		var leftOut []error
		where, err := export(backup.FileName(now), func(w io.Writer) (err error) {
			leftOut, err = backup.Write(ctx, w, source, progress)
			return err
		})
		if err != nil {
			return func() {
				b.shell.Notices.Show(problem.New(where, "store.not-saved", err))
				done(false)
			}
		}
		backup.NoteLast(b.files, now)
		return func() {
			b.last = now
			b.shell.Notices.Show(leftOut...)
			b.showSaved(where, func() { done(true) })
		}
	}
	b.shell.Jobs.Start(jobs.Job{Title: "backup.working", Run: run, Cancelled: func() { done(false) }})
}

func (b *Backups) showSaved(where string, then func()) {
	dismiss := func() {
		b.shell.Stage.Close()
		then()
	}
	b.shell.Stage.Open(func(s *ui.Screen) {
		s.ShowDialog(ui.Dialog{
			ID:      "exported",
			Title:   s.Translate("backup.saved"),
			Back:    dismiss,
			Body:    []ui.Block{s.Paragraph("message", s.Translate("library.exported-to", where), s.Prose())},
			Buttons: []ui.Button{{ID: "ok", Label: s.Translate("button.ok"), Press: dismiss}},
		})
	})
}
