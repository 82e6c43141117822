package backups

import (
	"context"
	"io/fs"
	"slices"
	"strings"
	"time"

	"parlour/engine/backup"
	"parlour/engine/jobs"
	"parlour/engine/listing"
	"parlour/engine/locale"
	"parlour/engine/problem"
	"parlour/engine/ui"
)

// picked opens what was chosen with the button "Restore".
func (b *Backups) picked(files fs.FS) {
	b.shell.Jobs.Start(jobs.Job{Title: "work.reading", Run: func(ctx context.Context, _ func(float64)) func() {
		if offer := b.Find(ctx, files); offer != nil {
			return offer
		}
		var problems []problem.Problem
		for _, name := range namesIn(files) {
			problems = append(problems, problem.New(name, "backup.foreign"))
		}
		return func() { b.shell.Notices.Show(problem.Errors(problem.Summarize(problems))...) }
	}})
}

// Find looks for a backup or a player's export among dropped files, and blocks. It returns a function to call on the
// game loop, which offers to restore it, or nil if there is none.
func (b *Backups) Find(ctx context.Context, files fs.FS) (offer func()) {
	names := namesIn(files)
	i := slices.IndexFunc(names, func(name string) bool {
		// To open each of a thousand photos would slow every such drop.
		isLikely := len(names) == 1 || slices.Contains([]string{"zip", "json", ""}, listing.Extension(name))
		return isLikely && ctx.Err() == nil && backup.Is(files, name)
	})
	if i < 0 {
		return nil
	}
	opened, err := backup.Open(files, names[i], b.games)
	var others []problem.Problem
	for _, name := range slices.Delete(names, i, i+1) {
		others = append(others, problem.New(name, "backup.alone"))
	}
	return func() {
		if b.shell.Kiosk.IsVisitor() {
			return
		}
		if err == nil {
			b.shell.AskParent(func() {
				d := &restoreDialog{backups: b, backup: opened}
				d.close = b.shell.Stage.Open(d.describe)
				b.shell.Voice.Announce(d.introduction(b.shell.Prefs.Language()))
			})
		}
		b.shell.Notices.Show(err)
		b.shell.Notices.Show(problem.Errors(problem.Summarize(others))...)
	}
}

func namesIn(files fs.FS) (names []string) {
	entries, _ := fs.ReadDir(files, ".") // What cannot be listed is reported by whoever reads the drop next.
	for _, entry := range entries {
		if !listing.IsHidden(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}

// restoreDialog tells what a backup holds, and afterwards what came in.
type restoreDialog struct {
	backups       *Backups
	backup        *backup.Backup
	takesSettings bool
	close         func()
}

func (d *restoreDialog) introduction(language locale.Language) string {
	var origin string
	if d.backup.Player != "" {
		origin = language.Translate("backup.player-holds", d.backup.Player)
	} else if !d.backup.Made.IsZero() {
		origin = language.Translate("backup.made", d.backup.Made.Format(time.DateOnly+" 15:04"))
	}
	return language.Sentences(origin, language.Translate("backup.holds"))
}

func (d *restoreDialog) describe(s *ui.Screen) {
	parts := d.backup.Holds
	if len(parts) == 0 && d.backup.Settings != nil {
		parts = []backup.Part{{Title: "settings.title"}}
	}
	body := []ui.Block{s.Paragraph("message", d.introduction(s.Language), s.Prose())}
	if len(parts) == 0 {
		body = append(body, s.Paragraph("summary", s.Translate("backup.empty"), s.Prose()))
	} else {
		body = append(body, listOf(s, parts))
	}
	if d.backup.Settings != nil {
		body = append(body, ui.Fixed(s.ButtonHeight(), func(box ui.Rect) {
			toggle := func() { d.takesSettings = !d.takesSettings }
			s.Switch(box, "take-settings", s.Translate("backup.take-settings"), d.takesSettings, toggle)
		}))
	}
	s.ShowDialog(ui.Dialog{
		ID:    "restore",
		Title: s.Translate("backup.title"),
		Width: 600,
		Back:  d.close,
		Body:  body,
		Buttons: []ui.Button{
			{ID: "ok", Label: s.Translate("backup.restore"), Press: d.restore},
			{ID: "cancel", Label: s.Translate("button.cancel"), Press: d.close},
		},
	})
}

// listOf is a block with a line for each part. Many parts share lines, and so do a few in a low window.
func listOf(s *ui.Screen, parts []backup.Part) ui.Block {
	separator := "\n"
	if s.Short() || len(parts) > 4 {
		separator = "\u00a0· "
	}
	style := s.Prose()
	style.Bold = true
	return s.Paragraph("summary", strings.Join(backup.Describe(parts, s.Language), separator), style)
}

func (d *restoreDialog) restore() {
	shell := d.backups.shell
	d.close()
	target := backup.Target{
		Records:        d.backups.records,
		Queue:          shell.Storage,
		Sounds:         shell.Effects,
		ReplacesSounds: d.takesSettings,
	}
	shell.Jobs.Start(jobs.Job{
		Title: "backup.restoring",
		Run: func(ctx context.Context, progress func(float64)) func() {
			outcome := d.backup.Restore(ctx, target, progress)
			sounds, _ := shell.Effects.ReadStored() // One that cannot be read was reported at the start.
			// This is also done if the job has been cancelled halfway.
			shell.Jobs.Post(func() {
				shell.Effects.Refresh(sounds)
				d.backups.reload()
			})
			return func() { d.finish(outcome) }
		},
		Cancelled: func() { shell.Notices.Toast(shell.Prefs.Translate("backup.partly")) },
	})
}

// finish takes the settings, which belong to the game loop, and then tells how it all went.
func (d *restoreDialog) finish(outcome backup.Outcome) {
	shell := d.backups.shell
	if !d.takesSettings {
		d.showOutcome(outcome)
		return
	}
	shell.Prefs.Restore(d.backup.SettingsName(), d.backup.Settings, func(changed bool, problems []error) {
		outcome.AddSettings(changed, problems)
		shell.Jobs.Post(func() { d.showOutcome(outcome) })
	})
}

func (d *restoreDialog) showOutcome(outcome backup.Outcome) {
	shell := d.backups.shell
	if shell.Kiosk.IsVisitor() { // The operator has left meanwhile.
		return
	}
	shell.Stage.Open(func(s *ui.Screen) {
		body := []ui.Block{s.Paragraph("message", outcome.Sentence(s.Language), s.Prose())}
		if len(outcome.CameIn) > 0 {
			body = append(body, listOf(s, outcome.CameIn))
		}
		if lines := outcome.CameBack(s.Language); len(lines) > 0 {
			body = append(body, s.Paragraph("came-back", strings.Join(lines, "\n"), s.Prose()))
		}
		s.ShowDialog(ui.Dialog{
			ID:      "restored",
			Title:   s.Translate("backup.title"),
			Back:    shell.Stage.Close,
			Body:    body,
			Buttons: []ui.Button{{ID: "ok", Label: s.Translate("button.ok"), Press: shell.Stage.Close}},
		})
	})
	shell.Voice.Announce(outcome.Sentence(shell.Prefs.Language()))
	shell.Notices.Report(outcome.Problems...)
}
