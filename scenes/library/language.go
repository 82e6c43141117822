package library

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"parlour/engine/alphabet"
	"parlour/engine/locale"
	"parlour/engine/typeface"
	"parlour/engine/ui"
)

// languageMenu is the drop-down above a column, which shows its language.
func (l *scene) languageMenu(
	s *ui.Screen,
	box ui.Rect,
	id, current string,
	texts func() []string,
	picked func(code string),
) {
	menu := ui.Button{
		ID:    id,
		Label: languageName(s.Language, current),
		Value: current,
		Press: func() { l.pickLanguage(current, texts(), picked) },
	}
	if current == "" {
		menu.Label = s.Translate("preview.which-language")
	}
	dropDown(s, box, menu)
}

// pickLanguage asks which language some texts are in. The code is "" for "not known".
func (l *scene) pickLanguage(current string, texts []string, picked func(code string)) {
	language := l.shell.Prefs.Language()
	var options []ui.Option
	// The names are in many scripts, whose fonts take a while to find.
	l.runJob("work.reading-words", func(context.Context, func(float64)) error {
		for _, code := range likelyFirst(current, texts, language) {
			option := ui.Option{ID: code, Label: languageName(language, code)}
			if len(typeface.Missing(option.Label)) > 0 {
				option.Label = code
			}
			options = append(options, option)
		}
		return nil
	}, func() {
		ui.Pick(l.shell.Stage, "language", language.Translate("preview.pick-language"), options, current, picked)
	})
}

// languageName returns a language's name in that language, or its code if Parlour has no alphabet for it.
func languageName(in locale.Language, code string) string {
	switch {
	case code == "":
		return in.Translate("preview.unknown-language")
	case alphabet.Known(code):
		return alphabet.For(code).Name
	}
	return code
}

// likelyFirst returns "" and every language's code. First come the languages that can spell
// the texts, and among them those that Parlour's users meet most.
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
	var codes []string
	guessed := alphabet.Guess(slices.Values(texts))
	likely = likely[:min(len(likely), maxLikely)]
	for _, code := range slices.Concat([]string{current, "", guessed}, likely, all) {
		if !slices.Contains(codes, code) {
			codes = append(codes, code)
		}
	}
	return codes
}

// dropDown adds a button that has no background until it is pointed at, for a choice that seldom needs changing.
func dropDown(s *ui.Screen, box ui.Rect, b ui.Button) {
	const radius, arrow = 12, 14
	spoken := strings.TrimPrefix(b.Caption+": "+b.Label, ": ")
	touch := s.Add(ui.Node{ID: b.ID, Label: spoken, Value: b.Value, Box: box, Radius: radius, Press: b.Press})
	if touch != ui.Resting {
		s.Fill(box, radius, ui.Table.Mix(ui.Yellow, 0.3))
	}
	label := ui.TextStyle{Size: s.Spacing(16, 18)}
	box = box.Pad(s.Spacing(8, 14), 0)
	if b.Caption != "" {
		box = box.Centre(box.W, 42)
		label.Bold = true
		label.Size = s.Spacing(15, 17)
		s.DrawText(box.CutTop(18, 0), b.Caption, ui.TextStyle{Size: s.Spacing(13, 14), Color: ui.SoftInk})
	}
	s.DrawTruncated(box.CutLeft(min(box.W-arrow-6, label.Width(b.Label)+1), 6), b.Label, label)
	icon := ui.IconDown
	if b.Icon != nil {
		icon = b.Icon
	}
	s.Draw(box.CutLeft(arrow, 0), icon, ui.SoftInk)
}
