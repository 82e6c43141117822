//go:build !js

package typeface

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
)

// fontQuery holds what decides the order in which fonts are tried.
type fontQuery struct {
	script   language.Script
	weight   Weight
	emoji    bool
	japanese bool
}

// preferredFamilies is the sans families that sit well beside Roboto, on Linux,
// Windows and macOS, by how their names begin in the index.
var preferredFamilies = map[language.Script][]string{
	language.Arabic:     {"notosansarabic", "segoeui", "geezapro"},
	language.Hebrew:     {"notosanshebrew", "segoeui", "arialhebrew"},
	language.Devanagari: {"notosansdevanagari", "nirmalaui", "kohinoordevanagari"},
	language.Thai:       {"notosansthai", "leelawadeeui", "thonburi"},
	language.Ethiopic:   {"notosansethiopic", "ebrima", "kefa"},
	language.Han:        {"notosanscjksc", "notosanssc", "microsoftyahei", "pingfangsc", "hiraginosansgb"},
	language.Hiragana:   {"notosanscjkjp", "notosansjp", "yugothic", "hiraginosans"},
	language.Hangul:     {"notosanscjkkr", "notosanskr", "malgungothic", "applesdgothicneo"},
}

// fallbackFamilies is the families for signs, and for the Latin and Cyrillic letters that Roboto lacks.
var fallbackFamilies = []string{
	"notosans",
	"segoeui",
	"helveticaneue",
	"notosanssymbols",
	"notosanssymbols2",
	"dejavusans",
}

// rank orders fonts: the lower, the better.
func (w fontQuery) rank(f *fontFile) []float64 {
	penalty := func(has bool) float64 {
		if has {
			return 1
		}
		return 0
	}
	forEmoji := strings.Contains(f.Family, "emoji")
	return []float64{
		penalty(f.builtIn),
		penalty(forEmoji != w.emoji),
		penalty(forEmoji && !strings.Contains(f.Family, "color")),
		penalty(f.Aspect.Style != font.StyleNormal),
		float64(w.familyRank(f.Family)),
		math.Abs(float64(f.Aspect.Stretch - font.StretchNormal)),
		// Of two weights that are equally near, the lighter wins.
		math.Abs(float64(f.Aspect.Weight-cssWeights[w.weight]) + 1),
		// The shortest name wins, so the plain family comes before its "UI" and "Looped" variants.
		float64(len(f.Family)),
	}
}

func (w fontQuery) familyRank(family string) int {
	script := w.script
	if script == language.Katakana || script == language.Han && w.japanese {
		script = language.Hiragana
	}
	matched := preferredFamilies[script]
	if i := slices.IndexFunc(matched, func(start string) bool { return strings.HasPrefix(family, start) }); i >= 0 {
		return i
	}
	rank := len(matched)
	i := slices.Index(fallbackFamilies, family)
	if i >= 0 && (!script.Strong() || script == language.Latin || script == language.Cyrillic) {
		return rank + i
	}
	rank += len(fallbackFamilies)
	switch {
	case strings.Contains(family, "mono"):
		return rank + 4
	case strings.HasPrefix(family, "notosans"):
		return rank
	case strings.Contains(family, "sans"):
		return rank + 1
	case strings.Contains(family, "serif"):
		return rank + 3
	}
	return rank + 2
}

// ranked is the fonts in the order that they are tried. Roboto is first, but after the emoji fonts for an emoji.
func (index *fontIndex) ranked(w fontQuery) []*fontFile {
	ranks := map[*fontFile][]float64{}
	for _, f := range index.others {
		ranks[f] = w.rank(f)
	}
	order := slices.SortedFunc(slices.Values(index.others), func(a, b *fontFile) int {
		return cmp.Or(slices.Compare(ranks[a], ranks[b]), cmp.Compare(a.Location.File, b.Location.File))
	})
	place := 0
	for w.emoji && strings.Contains(order[place].Family, "emoji") {
		place++
	}
	return slices.Insert(order, place, index.roboto[w.weight])
}

// colourSigns is the signs from before emoji that are shown in colour unless a selector says otherwise.
const colourSigns = "⌚⌛⏩⏪⏫⏬⏰⏳◽◾☔☕♈♉♊♋♌♍♎♏♐♑♒♓♿⚓⚡⚪⚫⚽⚾⛄⛅⛎⛔⛪⛲⛳⛵⛺⛽✅✊✋✨❌❎❓❔❕❗➕➖➗➰➿⬛⬜⭐⭕"

func isEmoji(cluster []rune) bool {
	const asText, asEmoji, keycap = '\ufe0e', '\ufe0f', '\u20e3'
	return !slices.Contains(cluster, asText) && slices.ContainsFunc(cluster, func(r rune) bool {
		return r == asEmoji || r == keycap || isPictograph(r) || strings.ContainsRune(colourSigns, r)
	})
}
