// Languagenames writes what each language is called in the languages of Europe
// and in itself, as x/text has it from Unicode's CLDR. The program cannot ask
// x/text itself, whose tables would add megabytes to the download. Run it with
// "go generate ./engine/formats/words".
package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"parlour/engine/alphabet"
)

const european = "en de fr es it pt nl sv no da fi is pl cs sk hu ro hr sl bg sr ru uk el tr et lv lt"

func main() {
	if err := os.WriteFile("language_names.txt", []byte(names()), 0o644); err != nil {
		fmt.Fprintln(os.Stderr, "languagenames:", err)
		os.Exit(1)
	}
}

// names has a line for each language: its code, and then its names, between commas.
func names() string {
	var text strings.Builder
	for _, a := range alphabet.All() {
		tag, all := language.Raw.MustParse(a.Code), []string{a.Name}
		if a.Code == "nb" { // People call it Norwegian.
			tag = language.Raw.MustParse("no")
		}
		if !strings.Contains(a.Code, "-") { // Serbian has the same names in both its alphabets.
			all = append(all, display.Self.Name(tag))
			for code := range strings.FieldsSeq(european) {
				all = append(all, display.Languages(language.MustParse(code)).Name(tag))
			}
		}
		for i, name := range all {
			all[i] = strings.ReplaceAll(strings.ToLower(name), ",", "")
		}
		slices.Sort(all)
		fmt.Fprintf(&text, "%s,%s\n", a.Code, strings.Trim(strings.Join(slices.Compact(all), ","), ","))
	}
	return text.String()
}
