package words

import (
	"cmp"
	"strconv"
	"strings"
)

// preamble is what the first lines of a text say about the rest: Excel's
// "sep=;", or Anki's "#separator:tab" and its like.
type preamble struct {
	lines     int
	separator string
	anki      bool
	html      bool
}

var ankiSeparators = map[string]string{
	"tab":       "\t",
	"comma":     ",",
	"semicolon": ";",
	"pipe":      "|",
	"colon":     ":",
	"space":     " ",
}

// readPreamble also tells t what it learns about the columns.
func readPreamble(text string, t *table) (p preamble) {
	var titles string
	t.ignored = map[int]bool{}
	for line := range strings.Lines(startOf(text)) {
		line = strings.TrimSuffix(line, "\n")
		bare := strings.ToLower(strings.Trim(line, `" `))
		if separator, found := strings.CutPrefix(bare, "sep="); found && isSeparator(separator) {
			p.lines++
			p.separator = separator[:1]
			continue
		}
		// The id of Anki's first note may begin with # too.
		key, value, isSetting := strings.Cut(line, ":")
		isNote := p.anki && (!isSetting || strings.ContainsAny(key, "\t,;|"))
		if !isBlank(line) && (!isComment(line) || isNote) {
			break
		}
		p.lines++
		value = cmp.Or(strings.TrimRight(value, ",;\t "), value) // A spreadsheet pads these rows too.
		switch strings.ToLower(key) {
		case "#separator":
			p.anki = true
			p.separator = ankiSeparators[strings.ToLower(strings.TrimSpace(value))]
			if isSeparator(value) {
				p.separator = value[:1]
			}
		case "#html":
			p.anki, p.html = true, strings.EqualFold(strings.TrimSpace(value), "true")
		case "#columns":
			p.anki, titles = true, value
		case "#guid column", "#notetype column", "#deck column", "#tags column":
			p.anki = true
			if number, err := strconv.Atoi(strings.TrimSpace(value)); err == nil {
				t.ignored[number-1] = true
			}
		}
	}
	if p.anki && p.separator == "" && strings.Contains(startOf(text), "\t") {
		p.separator = "\t"
	}
	if len(t.ignored) > 0 && (p.separator == "" || !strings.Contains(text, p.separator)) {
		// There are several columns, so a spreadsheet has changed the separator.
		p.separator = ""
	}
	t.exact = p.anki
	if titles != "" {
		separator := cmp.Or(p.separator, findSeparator([]string{titles}, true).mark, ",")
		t.titles = dialect{separator: separator, width: maxColumns}.split(titles)
	}
	return p
}

// isSeparator accepts a sign, and the copies of it that pad a spreadsheet's row.
func isSeparator(text string) bool {
	return text != "" && strings.Contains("\t,;|:=", text[:1]) && strings.Trim(text, text[:1]) == ""
}
