package words

import (
	"cmp"
	"strings"

	"parlour/engine/locale"
)

func isKVTML(name, text string) bool {
	start := strings.TrimSpace(startOf(text))
	return strings.HasPrefix(start, "<") && (extension(name) == ".kvtml" || strings.Contains(start, "<kvtml"))
}

// card is one entry of a KVTML file, while it is being read.
type card struct {
	line                       int // of the word
	word, comment, translation string
	translations               int // how many have been read
}

// readKVTML reads both versions of the format of KHangMan and Parley.
func readKVTML(text string, t *table, p *progressMeter) error {
	t.exact = true
	var c card
	line, err := walk(strings.NewReader(text), func(open elementPath, done int) error {
		switch {
		case open.endsWith("e", "o"), open.endsWith("entry", "translation", "text") && c.isOriginal(open.up(1)):
			c.word, c.line = open.content(), open.up(0).line
		case open.endsWith("e", "t"), open.endsWith("entry", "translation", "text"):
			c.translation = cmp.Or(c.translation, open.content())
		case open.endsWith("entry", "translation", "comment") && c.isOriginal(open.up(1)):
			c.comment = open.content()
		case open.endsWith("entry", "translation"):
			c.translations++
		case open.endsWith("e"), open.endsWith("entry"):
			// The entries of a lesson only refer to others, and make empty rows.
			t.add(cmp.Or(c.line, open.up(0).line), c.word, cmp.Or(c.comment, c.translation))
			c = card{}
		}
		return p.step(done, len(text))
	})
	if err != nil {
		// The words before the damage are still good.
		t.report(line, locale.NewMessage("words.damaged-from-here"))
	}
	return p.ctx.Err()
}

// isOriginal reports whether translation is in the language of the words.
func (c card) isOriginal(translation element) bool {
	id := translation.attribute("id")
	return id == "0" || id == "" && c.translations == 0
}
