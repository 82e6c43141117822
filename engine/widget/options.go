package widget

import (
	"parlour/engine/catalog"
	"parlour/engine/locale"
	"parlour/engine/ui"
)

// SetOptions lists sets for ui.Pick. The function makes each option's ID.
func SetOptions(entries []catalog.Entry, id func(catalog.Ref) string, language locale.Language) []ui.Option {
	options := make([]ui.Option, len(entries))
	for i, entry := range entries {
		options[i] = ui.Option{ID: id(entry.Ref), Label: entry.Title.In(language)}
	}
	return options
}
