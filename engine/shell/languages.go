package shell

import (
	"slices"
	"strings"

	"parlour/engine/alphabet"
	"parlour/engine/locale"
	"parlour/engine/ui"
)

// alwaysShown keep their buttons where there is no room for all. Scripts that were written for release 1 press them.
var alwaysShown = []locale.Language{"en", "nb", "sv"}

// LanguageButtons returns a button for each language, labelled with its own name. If there are more than limit, it
// returns only those in alwaysShown, and the button "languages", which opens the whole list.
func (sh *Shell) LanguageButtons(s *ui.Screen, limit int, apply Apply[string]) (buttons []ui.Button) {
	all := sh.Prefs.Languages()
	var options []ui.Option
	for _, language := range all {
		name := alphabet.For(string(language)).Name
		options = append(options, ui.Option{ID: string(language), Label: name, Language: string(language)})
		if len(all) <= limit || slices.Contains(alwaysShown, language) {
			name, _, _ = strings.Cut(name, " ")
			button := ui.Button{
				ID:       "language-" + string(language),
				Label:    name,
				Language: string(language),
				Press:    func() { apply(sh.Prefs, string(language)) },
			}
			buttons = append(buttons, button.Choice(language == s.Language))
		}
	}
	if len(all) <= limit {
		return buttons
	}
	others := ui.Button{
		ID:       "languages",
		Label:    s.Translate("settings.other-languages"),
		Icon:     ui.IconGlobe,
		IconOnly: s.Narrow(),
		Press: func() {
			choose := func(code string) { apply(sh.Prefs, code) }
			ui.Pick(sh.Stage, "languages", s.Translate("settings.language"), options, string(s.Language), choose)
		},
	}
	if !slices.Contains(alwaysShown, s.Language) {
		others.Label = ui.LabelOf(options, string(s.Language))
		others.Language = string(s.Language)
		others.Style = ui.Chosen
	}
	return append(buttons, others)
}
