package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxHeadingRows is how far down a header is looked for.
const maxHeadingRows = 10

// certainty is how sure it is that a row is a heading. A row that is only
// probably one is reported, so that no real word is lost in silence.
type certainty int

const (
	notHeading certainty = iota
	probably
	surely
)

// headings is the first rows of a list, split where the words begin.
type headings struct {
	titles   []string // the header row, if there is one
	doubtful []row    // left out as headings, though they may be words
	body     []row
}

// findHeadings guesses, unless the options or the format say whether there is a header.
func (t *table) findHeadings() headings {
	found := headings{titles: t.titles, body: slices.DeleteFunc(slices.Clone(t.sample), isTableRule)}
	if t.options.Header == NoHeader || t.titles != nil {
		return found
	}
	if !t.headed {
		found = guessHeadings(found.body, t.spreadsheet)
	}
	if (t.headed || t.options.Header == WithHeader) && found.titles == nil && len(found.body) > 0 {
		found.titles, found.body = found.body[0].cells, found.body[1:]
	}
	return found
}

func guessHeadings(rows []row, spreadsheet bool) headings {
	if found, ok := findClearHeader(rows); ok {
		return found
	}
	found := headings{body: rows}
	for range maxHeadingRows {
		if len(found.body) < 2 {
			break
		}
		first, rest := found.body[0], found.body[1:]
		sure := isHeader(first, rest, spreadsheet)
		if sure != notHeading {
			found.titles = first.cells
		} else {
			sure = isTitle(first, rest)
		}
		if sure == notHeading {
			break
		}
		if sure == probably {
			found.doubtful = append(found.doubtful, first)
		}
		found.body = rest
		if isUnderline(rest[0]) {
			found.body = rest[1:]
		}
		if found.titles != nil {
			break
		}
	}
	return found
}

// findClearHeader looks for a row such as "Word;Hint" under any kind of preamble.
func findClearHeader(rows []row) (headings, bool) {
	at := slices.IndexFunc(rows[:min(len(rows), maxHeadingRows)], func(r row) bool { return isClearHeader(r.cells) })
	if at < 0 {
		return headings{}, false
	}
	found := headings{titles: rows[at].cells, body: rows[at+1:]}
	// Rows above an empty row are a preamble. Those right above the header may be words, so they are reported.
	for i := at - 1; i >= 0 && !rows[i+1].afterGap; i-- {
		if isTitle(rows[i], rows[i+1:]) != surely && (i > 0 || len(rows[i].filled()) > 1) {
			found.doubtful = append(found.doubtful, rows[i])
		}
	}
	// Further down a list, "question;answer" is just another pair.
	pairsAbove := count(rows[:at], func(r row) bool { return len(r.filled()) > 1 })
	saysWord := hasRole(found.titles, wordRole)
	if !saysWord && len(found.body) > 0 && namesLanguages(found.titles) &&
		areWordsNotTitles(found.titles, found.body[0].cells) {
		return headings{}, false
	}
	return found, pairsAbove == 0 || saysWord && (rows[at].afterGap || hasRole(found.titles, hintRole, meaningRole))
}

// isClearHeader reports whether cells name two languages, or the word's column and another kind.
// Two titles of one kind, as in "ord;word", may be a word and its translation.
func isClearHeader(cells []string) bool {
	var words, others int
	for _, cell := range cells {
		switch roleOf(cell) {
		case noRole:
		case wordRole, answerRole:
			words++
		default:
			others++
		}
	}
	known := words + others
	return words > 0 && others > 0 && 3*known >= count(cells, hasLetter) || namesLanguages(cells)
}

// isHeader judges a first row whose titles are not clear by themselves.
func isHeader(first row, rest []row, spreadsheet bool) certainty {
	cells := first.filled()
	if isAboveNumbers(first, rest) {
		return surely
	}
	if len(cells) == 1 {
		return isSingleColumnHeader(first, rest, spreadsheet)
	}
	isKnown := func(cell string) bool { return roleOf(cell) != noRole }
	onlyFirstHasCapital := onlyFirstHasCapital(first, rest)
	isShort := func(cell string) bool {
		return len(wordsOf(cell)) <= 2 || onlyFirstHasCapital && len(wordsOf(cell)) <= 4
	}
	switch {
	case areStandardTitles(cells):
		return surely
	case len(cells) == 2 && namesPeriod(cells[1]):
		return notHeading // It is the title of the list.
	case all(cells, func(cell string) bool { return roleOf(cell) == languageRole }):
		return notHeading // "svenska;Swedish"
	case all(cells, isKnown):
		differ := roleOf(cells[0]) != roleOf(cells[1])
		return certaintyIf(differ && hasRole(cells, hintRole, meaningRole) || onlyFirstHasCapital, surely)
	case !all(cells, isShort):
		return notHeading // "word;a unit of language"
	case hasRole(cells[1:], hintRole, meaningRole), hasRole(cells, wordRole):
		return max(probably, certaintyIf(onlyFirstHasCapital, surely))
	case slices.ContainsFunc(cells, isKnown):
		return certaintyIf(onlyFirstHasCapital, probably)
	}
	return certaintyIf(isOnlyRowWithCapitals(first, rest), probably)
}

// isOnlyRowWithCapitals recognises "Animal;Sound" above a table with no other capitals.
func isOnlyRowWithCapitals(first row, rest []row) bool {
	isName := func(cell string) bool { return isCapitalised(cell) && !strings.Contains(cell, " ") }
	return len(rest) >= 3 && all(first.cells, isName) &&
		all(rest, func(r row) bool { return len(r.cells) > 1 && !slices.ContainsFunc(r.cells, isCapitalised) })
}

// isSingleColumnHeader tells "Word" above a column from "word" as its first word.
func isSingleColumnHeader(first row, rest []row, spreadsheet bool) certainty {
	title := first.filled()[0]
	isLanguage := roleOf(title) == languageRole && isCapitalised(title) &&
		!slices.ContainsFunc(rest[:min(len(rest), 3)], func(r row) bool { return hasRole(r.cells, languageRole) })
	if roleOf(title) != wordRole && !isLanguage || len(rest[0].filled()) > 1 {
		return notHeading
	}
	onlyFirstHasCapital := onlyFirstHasCapital(first, rest)
	return max(
		certaintyIf(spreadsheet && onlyFirstHasCapital, surely),
		certaintyIf(spreadsheet || onlyFirstHasCapital, probably),
	)
}

// isAboveNumbers reports whether first has a title above an index column.
func isAboveNumbers(first row, rest []row) bool {
	start, tail := leadingNumber(rest[0].cell(0))
	isNumber := func(value string) bool { return !hasLetter(value) }
	if len(first.cells) < 2 || len(rest[0].cells) < 2 || tail == rest[0].cell(0) || !all(valuesOf(rest, 0), isNumber) {
		return false
	}
	title := first.cell(0)
	return roleOf(title) == indexRole || start <= 1 && len(rest) > 1 && (title == "" || hasLetter(title))
}

// isTitle judges whether the first row is the name of the list.
func isTitle(first row, rest []row) certainty {
	cells := first.filled()
	title := cells[0]
	if len(cells) > 1 {
		// A title may have a separator in it: "Spelling words, week 12", "Week 12 - animals".
		named := namesList(title) && isEvidentTitle(cells[len(cells)-1])
		dated := namesPeriod(title) && !namesPeriod(rest[0].cell(0))
		endsDated := namesPeriod(first.cell(1)) && !slices.ContainsFunc(valuesOf(rest, 1), namesPeriod)
		if len(cells) > 2 {
			return notHeading
		}
		return max(
			certaintyIf(named && isCapitalised(title) || dated, surely),
			certaintyIf(endsDated && isCapitalised(title), probably),
		)
	}
	isMarked := func(r row) bool { return markerLength(r.cells[0]) > 0 || len(r.cells) > 1 && !hasLetter(r.cells[0]) }
	hasHint := func(r row) bool { return len(r.filled()) > 1 }
	switch {
	case !hasLetter(title) || isMarked(first) && first.cells[0] != "":
		return notHeading
	case isEvidentTitle(title):
		return surely
	case isUnderline(rest[0]) && isCapitalised(title):
		return probably
	case len(rest) < 2:
		return notHeading
	case all(rest, isMarked) && rest[0].cells[0] != "":
		return max(probably, certaintyIf(isCapitalised(title), surely))
	case !isCapitalised(title):
		return notHeading
	}
	setApart := rest[0].afterGap && !rest[1].afterGap
	named := namesList(title) && (len(wordsOf(title)) > 1 || setApart)
	aboveHints := all(rest, hasHint)
	evidence := []bool{setApart, named, onlyFirstHasCapital(first, rest), aboveHints}
	signs := count(evidence, func(holds bool) bool { return holds })
	isPhrase := func(r row) bool { return strings.Contains(r.filled()[0], " ") }
	onlyPhrase := (setApart || aboveHints) && isPhrase(first) && !slices.ContainsFunc(rest, isPhrase)
	return max(certaintyIf(signs >= 2 || onlyPhrase, probably), certaintyIf(signs >= 3 || named && setApart, surely))
}

// isEvidentTitle recognises a title with no help from the rows below it.
func isEvidentTitle(text string) bool {
	label, _, labelled := strings.Cut(text, ": ")
	return isSectionHeading(text) || namesPeriod(text) ||
		labelled && isOneOf(label, "Title Topic Theme Tittel Titel Tema")
}

// onlyFirstHasCapital reports whether first begins with a capital, unlike the rows below.
func onlyFirstHasCapital(first row, rest []row) bool {
	column := max(0, slices.IndexFunc(first.cells, hasLetter))
	below := valuesOf(rest, column)
	return isCapitalised(first.cells[column]) && len(below) > 0 && 10*count(below, isCapitalised) <= len(below)
}

func isCapitalised(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first)
}

func isUnderline(r row) bool { return len(r.cells) == 1 && isRule(r.cells[0]) }

// isTableRule recognises a line under each title.
func isTableRule(r row) bool { return len(r.filled()) > 1 && all(r.filled(), isRule) }

func isRule(text string) bool { return len(text) >= 3 && strings.Trim(text, "-=_:") == "" }

// certaintyIf returns v if the condition holds, and otherwise notHeading.
func certaintyIf(condition bool, v certainty) certainty {
	if condition {
		return v
	}
	return notHeading
}
