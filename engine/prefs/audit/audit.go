// Package audit checks the settings file in a game folder that is dropped, packed or checked.
package audit

import (
	"io/fs"
	"slices"

	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/ui"
)

// Two colours with less contrast than this can hardly be told apart.
const leastContrast = 1.5

// Auditor is the formats.SettingsReader for a program's settings.
type Auditor struct{ schema prefs.Schema }

// For makes the auditor of the settings in a schema.
func For(schema prefs.Schema) Auditor { return Auditor{schema} }

// Read returns what a file sets, and the file without its PIN and its comments.
// That is nil if the file cannot be parsed.
func (a Auditor) Read(fsys fs.FS, name string) (values map[string]any, portable []byte, problems []error) {
	data, err := prefs.Load(fsys, name)
	if err != nil {
		return nil, nil, []error{err}
	}
	values, problems = a.schema.Check(name, data)
	return values, a.schema.Portable(data), append(problems, colourProblems(values)...)
}

// Pictures lists the files that some settings name: the logo and the back of the cards.
func (Auditor) Pictures(values map[string]any) []string {
	return slices.Compact([]string{prefs.Logo.In(values), prefs.CardBack.In(values)})
}

// HasColoursTooAlike reports whether some settings make cards or buttons hard to tell from the table.
func HasColoursTooAlike(values prefs.Values) bool { return len(colourProblems(values)) > 0 }

// colourProblems warns of cards or buttons that can hardly be told from the table.
func colourProblems(values prefs.Values) []error {
	usualTable := ui.Table
	if prefs.Theme.In(values) != prefs.Theme.Default {
		usualTable = ui.Ink // That is about as dark as the other themes' tables.
	}
	table := colourOr(prefs.TableColour.In(values), usualTable)

	var problems []error
	for _, key := range []prefs.Key[string]{prefs.CardBackColour, prefs.AccentColour} {
		isOwn := key.In(values) != "" || prefs.TableColour.In(values) != ""
		if isOwn && ui.Contrast(colourOr(key.In(values), ui.Blue), table) < leastContrast {
			problems = append(problems, locale.NewMessage("owner.too-alike", key.Path, prefs.TableColour.Path))
		}
	}
	return problems
}

func colourOr(setting string, usual ui.Color) ui.Color {
	if own, isSet := ui.ParseColor(setting); isSet {
		return own
	}
	return usual
}
