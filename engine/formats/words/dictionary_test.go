package words

import (
	"testing"

	"pgregory.net/rapid"
)

func TestNoCheckWouldChangeAPlainWord(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		word := rapid.StringMatching(`[a-zA-ZÀ-ɏЀ-џ]{3,12}[ .:#1)-]?`).Draw(t, "word")
		if !isPlainWord(word) {
			return
		}
		texts := []string{word, ""}
		tidyRow(texts)
		isHeading := sections{lessons: true}.judge(row{cells: texts[:1]}, word, "") != notHeading
		if isHeading || texts[0] != word || WithoutMarker(word) != word || cleanWord(word) != word ||
			check(word) != nil {
			t.Fatalf("%q needs the checks", word)
		}
	})
}
