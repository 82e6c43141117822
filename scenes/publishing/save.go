package publishing

import (
	"cmp"
	"context"
	"io"

	"parlour/engine/filename"
	"parlour/engine/jobs"
	"parlour/engine/problem"
	"parlour/engine/publish"
	"parlour/engine/ui"
)

// siteFolder is where the lines that embed a site expect it, on the host of the page that they are pasted into.
const siteFolder = "parlour"

// fileEndings tell the two kinds of zip from each other, and from an export.
var fileEndings = map[publish.Form]string{publish.Site: "-site", publish.Scorm: "-scorm"}

// save writes the game where the user can find it. After a failure the dialog stays, with its choices.
func (d *draft) save() {
	order, form, edition := d.order(), d.form, d.shell.Edition
	export := d.shell.Window.Device().Export
	name := filename.ForExport(d.title, "parlour") + fileEndings[form] + form.Extension()
	d.shell.Jobs.Start(jobs.Job{Title: "work.packing", Run: func(ctx context.Context, progress func(float64)) func() {
		game, err := order.pack(ctx, progress)
		if err != nil {
			return func() { d.shell.Notices.Show(err) }
		}
		where, err := export(name, func(w io.Writer) error {
			err := publish.Write(ctx, w, form, edition, game)
			return cmp.Or(err, ctx.Err())
		})
		if err != nil {
			return func() { d.shell.Notices.Show(problem.New(where, "store.not-saved", err)) }
		}
		return func() {
			d.close()
			d.close = d.shell.Stage.Open(func(s *ui.Screen) { d.describeSaved(s, where) })
			d.shell.Notices.Report(order.leftOut...)
		}
	}})
}

// describeSaved adds the dialog "published", which tells where the game is and what to do with it.
func (d *draft) describeSaved(s *ui.Screen, where string) {
	device := d.shell.Window.Device()
	place := s.Prose()
	place.Bold = true
	dialog := ui.Dialog{
		ID:      "published",
		Title:   s.Translate("publish.saved"),
		Width:   720,
		Back:    d.close,
		Body:    []ui.Block{s.Paragraph("message", s.Translate("library.exported-to", where), place)},
		Buttons: []ui.Button{{ID: "ok", Label: s.Translate("button.ok"), Press: d.close}},
	}
	next := s.Translate(formViews[d.form].nextStep, siteFolder)
	if d.homework != nil && d.form == publish.File {
		next = s.Translate("publish.next-homework")
	}
	dialog.Body = append(dialog.Body, s.Paragraph("next-step", next, s.Prose()))
	if d.form == publish.Site {
		lines := publish.EmbedLines(d.title, "/"+siteFolder+"/")
		button := ui.Button{ID: "copy-embed", Label: s.Translate("publish.copy-lines"), Style: ui.OnPaper}
		text := func() (string, error) { return lines, nil }
		dialog.Body = append(dialog.Body, codeBlock(s, lines))
		dialog.Buttons = append(dialog.Buttons, d.shell.CopyButton(button, "publish.copied", text))
	}
	if d.form == publish.File && device.ShowPage != nil {
		dialog.Buttons = append(dialog.Buttons, ui.Button{
			ID:    "try",
			Label: s.Translate("publish.try"),
			Style: ui.OnPaper,
			Press: func() { device.ShowPage(where) },
		})
	}
	s.ShowDialog(dialog)
}

// codeBlock shows as much of the lines as has room. They are for copying, not for reading.
func codeBlock(s *ui.Screen, lines string) ui.Block {
	const padding = 10
	style := ui.TextStyle{Size: s.Spacing(13, 15), Color: ui.SoftInk, Direction: ui.LeftToRight}
	return func(width, room float64) (float64, func(ui.Rect)) {
		height := min(room, style.Height(lines, width-2*padding)+2*padding)
		return height, func(box ui.Rect) {
			s.Add(ui.Node{ID: "embed", Label: lines, Value: lines, Language: "en", Box: box})
			s.Fill(box, 10, ui.Cream)
			s.Unmirrored(box, func() { s.DrawTruncated(box.Inset(padding), lines, style) })
		}
	}
}
