package words

import (
	"cmp"
	"strconv"
	"strings"

	"parlour/engine/alphabet"
	"parlour/engine/locale"
)

func isKVTML(name, text string) bool {
	start := strings.TrimSpace(startOf(text))
	return strings.HasPrefix(start, "<") && (extension(name) == ".kvtml" || strings.Contains(start, "<kvtml"))
}

// kvtmlReader reads both versions of the format of KHangMan and Parley. A row is the
// word, its comment or else its first translation, and then each translation.
type kvtmlReader struct {
	table     *table
	languages map[int]string // by their place in an entry

	// The entry that is being read.
	line    int
	texts   []string // by language
	comment string
	next    int // the language of a text that does not say

	comments, translations int // how many hints were of each kind
}

func readKVTML(text string, t *table, p *progressMeter) error {
	t.exact = true
	k := &kvtmlReader{table: t, languages: map[int]string{}}
	line, err := walk(strings.NewReader(text), func(open elementPath, done int) error {
		k.visit(open)
		return p.step(done, len(text))
	})
	if err != nil {
		// The words before the damage are still good.
		t.report(line, locale.NewMessage("words.damaged-from-here"))
	}
	t.columnLanguages = map[int]string{}
	for place, language := range k.languages {
		t.columnLanguages[place+min(place, 1)] = language
	}
	if k.comments == 0 && k.translations > 0 {
		t.columnLanguages[1] = k.languages[1]
	} else if k.translations == 0 && k.comments > 0 {
		t.columnLanguages[1] = k.languages[0]
	}
	return p.ctx.Err()
}

func (k *kvtmlReader) visit(open elementPath) {
	switch {
	case open.endsWith("identifier", "locale"), open.endsWith("identifier", "name"):
		k.setLanguage(placeOf(open.up(1), len(k.languages)), open.content())
	case open.endsWith("e", "o"), open.endsWith("e", "t"):
		place := 0
		if open.endsWith("t") {
			k.next++
			place = k.next
		}
		k.setLanguage(place, open.up(0).attribute("l"))
		k.setText(place, open)
	case open.endsWith("entry", "translation", "text"):
		k.setText(placeOf(open.up(1), k.next), open)
	case open.endsWith("entry", "translation", "comment") && placeOf(open.up(1), k.next) == 0:
		k.comment = open.content()
	case open.endsWith("entry", "translation"):
		k.next++
	case open.endsWith("e"), open.endsWith("entry"):
		k.endEntry(cmp.Or(k.line, open.up(0).line))
	}
}

// placeOf is an element's id, which counts the languages from 0.
func placeOf(e element, otherwise int) int {
	if id, err := strconv.Atoi(e.attribute("id")); err == nil && id >= 0 {
		return id
	}
	return otherwise
}

func (k *kvtmlReader) setLanguage(place int, name string) {
	if name != "" && place < maxColumns {
		k.languages[place] = cmp.Or(alphabet.For(name).Code, k.languages[place], languageOf(name), anyCode(name))
	}
}

func (k *kvtmlReader) setText(place int, open elementPath) {
	if place >= maxColumns-1 {
		return
	}
	k.texts = append(k.texts, make([]string, max(0, place+1-len(k.texts)))...)
	k.texts[place] = open.content()
	if place == 0 {
		k.line = open.up(0).line
	}
}

// endEntry adds the entry as a row. An entry inside a lesson only refers to another, and gives an empty row.
func (k *kvtmlReader) endEntry(line int) {
	k.texts = append(k.texts, "")
	translations := k.texts[1:]
	if k.comment != "" {
		k.comments++
	} else if cmp.Or(translations...) != "" {
		k.translations++
	}
	hint := cmp.Or(k.comment, cmp.Or(translations...))
	cells := append([]string{k.texts[0], hint}, translations...)
	k.table.add(line, cells...)
	k.line = 0
	k.texts = k.texts[:0]
	k.comment = ""
	k.next = 0
}
