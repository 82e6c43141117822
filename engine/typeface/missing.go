package typeface

import "unicode"

// Missing is the distinct characters of text that no font here can draw, in
// the order of the text. It is safe for concurrent use, and may block.
func Missing(text string) (missing []rune) {
	seen := map[rune]bool{}
	for _, r := range text {
		if r > unicode.MaxLatin1 && !seen[r] {
			seen[r] = true
			if !robotoHas(r) && needsGlyph(r) && !system.hasGlyph(r) {
				missing = append(missing, r)
			}
		}
	}
	return missing
}

// needsGlyph is false of spaces, joiners and the like.
func needsGlyph(r rune) bool {
	invisible := unicode.In(r, unicode.Z, unicode.Cc, unicode.Cf)
	ignorable := unicode.In(r, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
	return !invisible && !ignorable || unicode.Is(unicode.Prepended_Concatenation_Mark, r)
}

// Emoji is what Script calls pictographs, which Unicode gives no script.
const Emoji = "Emoji"

// Script is the Unicode name of a character's script, such as "Han" or "Ol_Chiki",
// or Emoji. It is "" for signs and marks that scripts share.
func Script(r rune) string {
	if isPictograph(r) {
		return Emoji
	}
	for name, table := range unicode.Scripts {
		if table != unicode.Common && table != unicode.Inherited && unicode.Is(table, r) {
			return name
		}
	}
	return ""
}

func isPictograph(r rune) bool { return 0x1f1e6 <= r && r <= 0x1faff }
