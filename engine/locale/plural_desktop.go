//go:build !js

package locale

import (
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

var categories = map[plural.Form]string{
	plural.Zero: "zero",
	plural.One:  "one",
	plural.Two:  "two",
	plural.Few:  "few",
	plural.Many: "many",
}

// category is CLDR's name for the form that a count takes, or "" for "other".
func (l Language) category(count int) string {
	return categories[plural.Cardinal.MatchPlural(language.Make(string(l)), count, 0, 0, 0, 0)]
}
