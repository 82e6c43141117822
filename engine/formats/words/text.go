package words

import (
	"strings"

	"parlour/engine/formats/csvscan"
	"parlour/engine/locale"
)

// readText reads a plain list, a CSV or TSV file, or an export from Anki.
func readText(text string, t *table, p *progressMeter) error {
	kind := extension(t.file)
	t.spreadsheet = kind == ".csv" || kind == ".tsv"
	t.expect(text)

	text, cardsOnOneLine := oneCardPerLine(unquoteSingleLine(text))
	notes := readPreamble(text, t)
	lines := sampleLines(text)
	found := tally{mark: notes.separator}
	if found.mark == "" {
		found = findSeparator(lines, t.spreadsheet)
	}
	d := t.chooseDialect(lines, found)
	if t.separator == notes.separator {
		d = dialect{separator: notes.separator, width: maxColumns}
	}
	style := findMarkup(text, notes, d)

	var cells []string
	hasPictureFronts := false
	for s := d.scan(text); s.NextLine(); {
		if err := p.step(s.Progress()); err != nil {
			return err
		}
		// The ids that Anki puts first may begin with #.
		if s.Line() <= notes.lines || isComment(s.RestOfLine()) && !t.ignored[0] {
			t.comment(s.Line(), s.RestOfLine())
			continue
		}
		if d.everyCellIsWord {
			if err := readRunOfWords(s, d.separator, t, p); err != nil {
				return err
			}
			continue
		}
		line := s.Line()
		if cardsOnOneLine {
			line = 1
		}
		quoted := strings.HasPrefix(s.RestOfLine(), `"`)
		cells = s.AppendRow(cells[:0])
		if quoted && len(cells) == 1 && d.isQuotedRow(cells[0]) {
			cells = d.split(cells[0])
		}
		hasPictureFronts = hasPictureFronts || style.hasPictureFront(cells, t.ignored)
		t.add(line, style.remove(cells, t.ignored)...)
	}
	if hasPictureFronts {
		t.report(0, locale.NewMessage("words.picture-fronts"))
	}
	return nil
}

// isQuotedRow recognises a whole line that a spreadsheet kept in one cell, and
// then saved in quotes.
func (d dialect) isQuotedRow(cell string) bool {
	if strings.Contains(cell, "\n") {
		return false
	}
	return len(d.hintSigns) > 1 || d.separator != "" && strings.Contains(cell, d.separator+`"`)
}

// unquoteSingleLine takes off the quotes that a spreadsheet puts around a list
// that is all on one line.
func unquoteSingleLine(text string) string {
	line := strings.TrimSpace(text)
	isOneQuotedLine := line != "" && csvscan.QuotedLength(line) == len(line) && !strings.Contains(line, "\n")
	if !isOneQuotedLine || strings.Count(line, ",") < 2 || isSentence(line[1:]) {
		return text
	}
	return strings.ReplaceAll(text[:strings.IndexByte(text, '"')]+line[1:len(line)-1], `""`, `"`)
}

// readRunOfWords takes each cell of a line such as "Fruit: apple, pear, plum.".
func readRunOfWords(s *csvscan.Scanner, separator string, t *table, p *progressMeter) error {
	if line := strings.TrimSpace(s.RestOfLine()); len(t.sample) == 0 {
		switch separators := strings.Count(line, separator); {
		case separators < 2 && isEvidentTitle(line):
			return nil
		case separators == 0 && isCapitalised(line):
			t.reportHeading(row{line: s.Line(), cells: []string{line}}, probably)
			return nil
		}
	}
	for first, more := true, true; more; first = false {
		if err := p.step(s.Progress()); err != nil {
			return err
		}
		line := s.Line()
		var word string
		word, more = s.NextCell(0)
		if _, afterLabel, labelled := strings.Cut(word, ": "); labelled && first {
			word = strings.TrimSpace(afterLabel)
		}
		if !more && strings.Count(word, ".") == 1 {
			word = strings.TrimSuffix(word, ".")
		}
		if word != "" || first {
			t.add(line, word)
		}
	}
	return nil
}

// isComment is true for "# note" and for a Markdown code fence, but
// not for a header whose first column is called #.
func isComment(line string) bool {
	line = strings.TrimLeft(line, " ")
	if line == "" || line[0] != '#' && line[0] != '"' && line[0] != '`' {
		return false
	}
	if after, found := strings.CutPrefix(line, "#"); found {
		end := strings.IndexAny(after, "\t,;|")
		return end < 0 || !isBlank(after[:end]) && !isFormulaError(line[:1+end])
	}
	// A spreadsheet puts a comment in quotes if it has a comma.
	return strings.HasPrefix(line, `"# `) || strings.HasPrefix(line, "```")
}

// withoutRemark cuts the comment off "cat # a pet".
func withoutRemark(text string) string {
	if at := strings.IndexByte(text, '#'); at > 0 && text[at-1] == ' ' && startsWithSpace(text[at+1:]) {
		return strings.TrimSpace(text[:at])
	}
	return text
}

// isFormulaError recognises what a spreadsheet saves for a formula that failed.
func isFormulaError(cell string) bool {
	const errors = "#N/A #REF! #VALUE! #NAME? #DIV/0! #NUM! #ERROR! #I/T #VERDI! #NAVN? " +
		"#SAKNAS! #REFERENS! #VÄRDEFEL! #NAMN?" //nolint:misspell // Swedish
	return strings.HasPrefix(cell, "#") && isOneOf(cell, errors)
}

// oneCardPerLine gives each card a line of its own, when Quizlet has put them all
// on one, as in "hund,dog;katt,cat;häst,horse".
func oneCardPerLine(text string) (lines string, changed bool) {
	line := strings.TrimRight(text, "\n; ")
	if strings.Contains(line, "\n") {
		return text, false
	}
	cards := strings.Split(startOf(line), ";")
	if len(line) > len(startOf(line)) {
		cards = cards[:len(cards)-1] // The last one was cut short.
	}
	hasTab := func(card string) bool { return strings.Contains(card, "\t") }
	hasComma := func(card string) bool {
		_, after, found := strings.Cut(card, ",")
		return found && !isProse(after)
	}
	if len(cards) < 2 || !all(cards, hasTab) && !all(cards, hasComma) {
		return text, false
	}
	return strings.ReplaceAll(text, ";", "\n"), true
}
