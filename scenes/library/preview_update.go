package library

// This file is the part of the preview that deals with sets of which the library has a version.

import (
	"context"
	"slices"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/history"
	"parlour/engine/locale"
	"parlour/engine/problem"
	"parlour/engine/records/library"
	"parlour/engine/ui"
)

// matchesOf returns the matches that have a relation.
func (c contents) matchesOf(relation library.Relation) []library.Match {
	return slices.DeleteFunc(slices.Clone(c.matches), func(m library.Match) bool { return m.Relation != relation })
}

// replacing is the relation of the sets that the button "update" takes. It is Unrelated if there is no such button.
func (c contents) replacing() library.Relation {
	for _, relation := range []library.Relation{library.Newer, library.Older} {
		if len(c.matchesOf(relation)) > 0 {
			return relation
		}
	}
	return library.Unrelated
}

func (c contents) isAllHere() bool { return len(c.matchesOf(library.Same)) == len(c.sets) }

// versionNote says what the library has of the sets, or is empty.
func (c contents) versionNote(language locale.Language) string {
	var sentences []string
	tell := func(matches []library.Match, oneKey, severalKey string) {
		if len(matches) == 1 {
			title := truncate(catalog.TitleOf(matches[0].Item).In(language), longestName)
			sentences = append(sentences, language.Translate(oneKey, title))
		} else if len(matches) > 1 {
			sentences = append(sentences, language.Translate(severalKey, len(matches)))
		}
	}
	newer := c.matchesOf(library.Newer)
	tell(newer, "update.newer", "update.newer-sets")
	if slices.ContainsFunc(newer, func(m library.Match) bool { return m.HasOwnEdits }) {
		sentences = append(sentences, language.Translate("update.replaces-edits"))
	}
	tell(c.matchesOf(library.Older), "update.older", "update.older-sets")
	if c.isAllHere() {
		return language.Translate("update.same")
	}
	if len(sentences) == 0 {
		tell(c.matchesOf(library.Same), "update.here", "update.here-sets")
	}
	note := ""
	for _, sentence := range sentences {
		note = language.Sentences(note, sentence)
	}
	return note
}

// versionBlock shows the whole note, since the choice depends on it.
func versionBlock(s *ui.Screen, note string) ui.Block {
	style := ui.TextStyle{Size: s.Spacing(14, 18), Bold: true, Align: ui.Centre, Direction: ui.ByInterface}
	return s.Paragraph("version", note, style)
}

func (p *preview) updateButtons(s *ui.Screen) []ui.Button {
	update := ui.Button{ID: "update", Label: s.Translate("update.button"), Style: ui.Primary, Press: p.update}
	keep := ui.Button{ID: "keep", Label: s.Translate("update.keep-both"), Press: func() { p.keep(nil) }}
	if p.contents.replacing() == library.Newer {
		return []ui.Button{keep, update}
	}
	update.Label, update.Style, keep.Style = s.Translate("update.replace"), ui.Plain, ui.Primary
	return []ui.Button{update, keep}
}

// update stores what was found in place of the versions that the library has.
func (p *preview) update() {
	var done library.Imported
	shrink, unnamed := p.shell.Window.Device().Shrink, p.shell.Prefs.Translate("library.my-pictures")
	replacing := p.contents.replacing()
	p.scene.runJob("work.saving", func(ctx context.Context, progress func(float64)) (err error) {
		done, err = p.scene.library.Update(ctx, p.contents.sets, replacing, unnamed, shrink, progress)
		return err
	}, func() {
		p.finish(done.Problems)
		if len(done.Updated) == 0 {
			return
		}
		message := locale.NewMessage("update.done", len(done.Updated))
		if len(done.Updated) == 1 {
			message = locale.NewMessage("share.updated", p.scene.title(done.Updated[0]))
		}
		p.shell.Notices.Toast(message.In(p.shell.Prefs.Language()))
		p.scene.recordUpdate(done)
	})
}

// recordUpdate adds an update to the history. It replaces whole sets, so it is not undone or redone over an edit.
func (l *scene) recordUpdate(done library.Imported) {
	var ids []string
	left := map[string]cards.Set{}
	for _, item := range done.Updated {
		ids = append(ids, item.ID)
		left[item.ID] = l.library.Set(item.ID)
	}
	isEdited := func(id string) bool { return !cards.StepFrom(left[id], l.library.Set(id)).IsEmpty() }
	unlessEdited := func(change func()) func() bool {
		return func() bool {
			if slices.ContainsFunc(ids, isEdited) {
				return false
			}
			change()
			for _, id := range ids {
				left[id] = l.library.Set(id)
			}
			l.turnTo(ids...)
			return true
		}
	}
	l.shell.History.Add(history.Scene, &history.Step{
		Name: locale.NewMessage("step.update"),
		Undo: unlessEdited(done.Undo),
		Redo: unlessEdited(done.Redo),
	})
}

// finish leaves the preview when its sets have been stored.
func (p *preview) finish(failed []problem.Problem) {
	p.close()
	p.useExtras()
	p.shell.Notices.Report(problem.Errors(failed)...)
	p.scene.pager.At, p.scene.search = 0, ui.Field{}
}
