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

// LanguageButtons is a button for each language, in its own name. Where there are more
// than so many, it is a few of them and the button "languages", which leads to all.
func (sh *Shell) LanguageButtons(s *ui.Screen, most int, apply Apply[string]) (buttons []ui.Button) {
	all := sh.Prefs.Languages()
	var options []ui.Option
	for _, language := range all {
		name := alphabet.For(string(language)).Name
		options = append(options, ui.Option{ID: string(language), Label: name, Language: string(language)})
		if len(all) <= most || slices.Contains(alwaysShown, language) {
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
	if len(all) <= most {
		return buttons
	}
	others := ui.Button{
		ID:       "languages",
		Label:    s.Translate("settings.other-languages"),
		Icon:     ui.IconGlobe,
		IconOnly: s.Narrow(),
		Press: func() {
			ui.Pick(
				sh.Stage,
				"languages",
				s.Translate("settings.language"),
				options,
				string(s.Language),
				func(code string) { apply(sh.Prefs, code) },
			)
		},
	}
	if !slices.Contains(alwaysShown, s.Language) {
		others.Label = ui.LabelOf(options, string(s.Language))
		others.Language = string(s.Language)
		others.Finish = ui.Chosen
	}
	return append(buttons, others)
}
