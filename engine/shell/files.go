package shell

import (
	"context"
	"io"

	"parlour/engine/jobs"
	"parlour/engine/problem"
	"parlour/engine/ui"
)

// Export hands the user a file. Write runs off the game loop.
func (sh *Shell) Export(name string, write func(io.Writer) error) {
	export := sh.Window.Device().Export
	sh.Jobs.Start(jobs.Job{Title: "work.packing", Run: func(context.Context, func(float64)) func() {
		where, err := export(name, write)
		if err != nil {
			return func() { sh.Notices.Report(problem.New(where, "store.not-saved", err)) }
		}
		return func() { sh.ShowExported(where) }
	}})
}

// ShowExported tells where a file went.
func (sh *Shell) ShowExported(where string) {
	sh.Stage.Open(func(s *ui.Screen) {
		s.ShowDialog(ui.Dialog{
			ID: "exported", Title: s.Translate("library.exported"), Back: sh.Stage.Close,
			Body:    []ui.Block{s.Paragraph("message", s.Translate("library.exported-to", where), s.Prose())},
			Buttons: []ui.Button{{ID: "ok", Label: s.Translate("button.ok"), Press: sh.Stage.Close}},
		})
	})
}

// AskPaste gives a phone, which has no Ctrl+V, a field to paste into. HowTo is the key of a text.
func (sh *Shell) AskPaste(howTo string, pasted func(text string)) {
	field := &ui.Field{}
	take := func(text string) {
		if text != "" {
			sh.Stage.Close()
			pasted(text)
		}
	}
	sh.Stage.Open(func(s *ui.Screen) {
		done := func() { take(field.Value()) }
		s.ShowDialog(ui.Dialog{
			ID:    "paste",
			Title: s.Translate("gallery.paste"),
			Back:  sh.Stage.Close,
			Focus: "text",
			Body: []ui.Block{
				s.Paragraph("message", s.Translate(howTo), s.Prose()),
				ui.Fixed(s.ButtonHeight(), func(box ui.Rect) {
					s.TextBox(box, ui.TextBox{
						ID:         "text",
						Label:      s.Translate("gallery.paste-here"),
						Field:      field,
						Main:       true,
						Done:       done,
						PasteCells: take,
					})
				}),
			},
			Buttons: []ui.Button{
				{ID: "ok", Label: s.Translate("button.ok"), Disabled: field.Value() == "", Press: done},
				{ID: "cancel", Label: s.Translate("button.cancel"), Press: sh.Stage.Close},
			},
		})
	})
}
