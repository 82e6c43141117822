package cards

import (
	"fmt"
	"strings"
	"testing"
)

func TestColumnsAreLinedUpByLanguage(t *testing.T) {
	for given, want := range map[string]string{
		"sv,en en,sv":    "sv,en [[0 1] [1 0]]",
		"sv,en ,":        "sv,en [[0 1] [0 1]]",
		"sv,en en,":      "sv,en [[0 1] [1 0]]",
		", sv,en en,sv":  "sv,en [[0 1] [0 1] [1 0]]",
		"sv,en en,fr":    ",en [[0 1] [1 0]]",
		"de,sv,en sv,en": "sv,en,de [[2 0 1] [0 1]]",
		"sv,sv sv,sv,en": "sv,sv,en [[0 1] [0 1 2]]",
	} {
		var sets [][]Column
		for set := range strings.FieldsSeq(given) {
			var columns []Column
			for language := range strings.SplitSeq(set, ",") {
				columns = append(columns, Column{Language: language})
			}
			sets = append(sets, columns)
		}
		lineup := LineUp(sets)
		var languages []string
		for _, column := range lineup.Columns {
			languages = append(languages, column.Language)
		}
		if got := fmt.Sprint(strings.Join(languages, ","), " ", lineup.Sides); got != want {
			t.Errorf("%s gives %s, want %s", given, got, want)
		}
	}
}
