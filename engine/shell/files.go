package shell

import (
	"cmp"
	"strings"
	"unicode"

	"parlour/engine/ui"
)

// FileName makes a name safe as a file name on every system. It returns fallback if nothing is left of the name.
func FileName(name, fallback string) string {
	const longest = 50
	isSeparator := func(r rune) bool {
		return strings.ContainsRune(`/\:*?"<>|`, r) || unicode.IsControl(r) || unicode.IsSpace(r)
	}
	runes := []rune(strings.Join(strings.FieldsFunc(name, isSeparator), " "))
	runes = runes[:min(len(runes), longest)]
	return cmp.Or(strings.Trim(string(runes), ". "), fallback)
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
