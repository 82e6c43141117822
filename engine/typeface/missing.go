package typeface

import "unicode"

// Missing is the distinct characters of text that no font here can draw, in
// the order of the text. It is safe for concurrent use, and may block.
func Missing(text string) (missing []rune) {
	seen := map[rune]bool{}
	for _, r := range text {
		if r > unicode.MaxLatin1 && !seen[r] {
			if seen[r] = true; !invisible(r) && !Has(r) {
				missing = append(missing, r)
			}
		}
	}
	return missing
}

// invisible is true of spaces, joiners and the like, which need no glyph.
func invisible(r rune) bool {
	return unicode.In(r, unicode.Z, unicode.Cc, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}
