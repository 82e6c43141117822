package shell

import (
	"context"
	"parlour/engine/alphabet"
	"parlour/engine/jobs"
	"parlour/engine/locale"
	"parlour/engine/typeface"
	"parlour/engine/ui"
	"slices"
	"strings"
	"unicode"
)

// PickWordLanguage asks which language some texts are in. The code is "" for "not known".
func (sh *Shell) PickWordLanguage(current string, texts []string, picked func(code string)) {
	language := sh.Prefs.Language()
	var options []ui.Option
	// The names are in many scripts, whose fonts take a while to find.
	sh.Jobs.Start(jobs.Job{Title: "work.reading-words", Run: func(context.Context, func(float64)) func() {
		for _, code := range likelyFirst(current, texts, language) {
			option := ui.Option{ID: code, Label: WordLanguageName(language, code)}
			if len(typeface.Missing(option.Label)) > 0 {
				option.Label = code
			}
			options = append(options, option)
		}
		return func() {
			ui.Pick(sh.Stage, "language", language.Translate("preview.pick-language"), options, current, picked)
		}
	}})
}

// WordLanguageName returns a language's name in that language, or its code if Parlour has no alphabet for it.
func WordLanguageName(in locale.Language, code string) string {
	switch {
	case code == "":
		return in.Translate("preview.unknown-language")
	case alphabet.Known(code):
		return alphabet.For(code).Name
	}
	return code
}

// likelyFirst returns "" and every language's code. First comes the current language, or else the interface's if it can
// spell the texts. Then come the others that can, and among them those that Parlour's users meet most.
func likelyFirst(current string, texts []string, spoken locale.Language) []string {
	letters := map[rune]bool{}
	for _, text := range texts {
		for _, r := range text {
			letters[unicode.ToLower(r)] = true
		}
	}
	spells := func(code string) bool {
		a := alphabet.For(code)
		for r := range letters {
			if alphabet.IsLetter(r) && !a.Has(r) && (len(a.Letters()) > 0 || alphabet.Playable(string(r))) {
				return false
			}
		}
		return true
	}
	var all []string
	for _, a := range alphabet.All() {
		all = append(all, a.Code)
	}
	const common = "en sv nb da fi de fr es ar uk pl tr ru"
	likely := slices.DeleteFunc(
		slices.Concat([]string{string(spoken)}, strings.Fields(common), all),
		func(code string) bool { return !spells(code) },
	)
	// Nearly every language can spell "cat", so only a few are moved to the front. The rest are easier to find in
	// their usual order.
	const maxLikely = 10
	first := current
	if first == "" && spells(string(spoken)) {
		first = string(spoken)
	}
	var codes []string
	guessed := alphabet.Guess(slices.Values(texts))
	likely = likely[:min(len(likely), maxLikely)]
	for _, code := range slices.Concat([]string{first, "", guessed}, likely, all) {
		if !slices.Contains(codes, code) {
			codes = append(codes, code)
		}
	}
	return codes
}
