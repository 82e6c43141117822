package words

import (
	"slices"
	"strings"
	"unicode"

	"parlour/engine/formats/csvscan"
)

// strongSigns are separators that words and phrases hardly ever contain. One line
// with such a sign makes it the separator, unless more lines have another.
var strongSigns = slices.Concat([]string{"\t", ";", "|", ",", "="}, dashes)

// weakSigns also occur inside phrases, so one is the separator only if most lines have it.
var weakSigns = []string{", ", ": ", ":", "–", "—"}

// guessDialect finds out how a text is cut into cells, from its first lines.
func guessDialect(text string) dialect {
	lines := sampleLines(text)
	sign, votes := strongestSign(lines)
	for _, weak := range weakSigns {
		if leading := countLeading(lines, weak); leading > votes {
			sign, votes = weak, leading
		}
	}
	switch {
	case sign == "" && len(lines) <= 2 && isEveryCellAWord(lines, ","):
		return dialect{separator: ",", width: maxColumns, everyCellIsWord: true}
	case sign == "":
		return dialect{}
	case (sign == "=" || sign == dashes[0]) && hasMoreColumns(lines, sign):
		return dialect{separator: sign, width: maxColumns}
	case slices.Contains(dashes, sign):
		return dialect{hintSigns: dashes}
	case strings.Contains("\t;|, ", sign):
		return tableDialect(lines, sign[:1])
	default:
		return dialect{hintSigns: []string{sign}}
	}
}

// hasMoreColumns recognises "Animal - cat - meows" on every line below the first,
// which may be a title. Otherwise a second sign is part of the hint.
func hasMoreColumns(lines []string, sign string) bool {
	signs := strings.Count(lines[len(lines)-1], sign)
	matching := count(lines, func(line string) bool { return strings.Count(line, sign) == signs })
	return signs > 1 && matching > 1 && (matching == len(lines) || matching == len(lines)-1 && !strings.Contains(lines[0], sign))
}

// sampleLines is the start of the first lines that hold words.
func sampleLines(text string) (lines []string) {
	const longLine = 2000
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		isTitle := len(lines) == 0 && isEvidentTitle(line) && strings.Count(line, ",") < 2 && !strings.ContainsAny(line, "\t;|=")
		if strings.Trim(line, ",;") == "" || isComment(line) || isTitle {
			continue
		}
		line = withoutRemark(line[markerLength(line):])
		if lines = append(lines, line[:min(len(line), longLine)]); len(lines) == sampleRows {
			break
		}
	}
	return lines
}

// strongestSign lets each line vote for its first sign, since later ones may
// be part of the hint. A tab gets a vote wherever it stands.
func strongestSign(lines []string) (best string, most int) {
	votes := map[string]int{}
	for _, line := range lines {
		_, sign := firstStrongSign(line)
		if slices.Contains(dashes, sign) {
			sign = dashes[0]
		}
		votes[sign]++
		if sign != "\t" && strings.Contains(line[csvscan.QuotedLength(line):], "\t") {
			votes["\t"]++
		}
	}
	for _, sign := range strongSigns {
		if votes[sign] > most {
			best, most = sign, votes[sign]
		}
	}
	return best, most
}

// firstStrongSign gives the length of the line and no sign if there is none.
func firstStrongSign(line string) (at int, sign string) {
	quoted := csvscan.QuotedLength(line)
	unpadded := len(strings.TrimRight(line, ", "))
	for at = quoted; at < unpadded; at++ {
		for _, sign := range strongSigns {
			if line[at] == sign[0] && strings.HasPrefix(line[at:], sign) && separates(line[:at], sign, line[at+len(sign):]) {
				return at, sign
			}
		}
	}
	return len(line), ""
}

// separates tells a sign between two cells from one inside a word or a phrase.
func separates(before, sign, after string) bool {
	switch sign {
	case ",":
		isDecimal := endsWithDigit(before) && after != "" && endsWithDigit(after[:1]) && !strings.Contains(after, ",")
		afterQuote := before != "" && csvscan.QuotedLength(before) == len(before)
		return strings.Trim(after, ", ") != "" && !isDecimal && (afterQuote || !isProse(after))
	case "=":
		isFirst := !strings.Contains(before, "=")
		return strings.HasSuffix(before, " ") || isFirst && count([]rune(before), unicode.IsLetter) > 1 // not E=mc2
	}
	return true
}

func endsWithDigit(text string) bool { return strings.TrimRight(text, "0123456789") != text }

// countLeading is the number of lines where a weak sign comes before any strong
// one, or 0 if they are too few to show that it is the separator.
func countLeading(lines []string, sign string) int {
	var leading, afterOneWord, sentences, phrases int
	hasHeader := false
	for i, line := range lines {
		end, _ := firstStrongSign(line)
		start := csvscan.QuotedLength(line)
		at := strings.Index(line[start:end], sign)
		if at < 0 {
			if i > 0 && strings.Contains(line, " ") { // The first may be a title.
				phrases++
			}
			continue
		}
		leading++
		if !strings.Contains(strings.TrimSpace(line[:start+at]), " ") {
			afterOneWord++
		}
		if sign == ", " && isSentence(line) {
			sentences++
		}
		hasHeader = hasHeader || i < maxHeadingRows && leading == 1 && isClearHeader(strings.Split(line, sign))
	}
	nearlyAll := 10*leading >= 9*len(lines) || leading >= 3 && leading == len(lines)-1
	// "Easy come, easy go", or "Yes, please" among other phrases.
	areSayings := sentences == leading && (2*afterOneWord < leading || phrases > 0 && 10*leading < 9*len(lines))
	if hasHeader || leading >= 2 && !areSayings && (nearlyAll || 2*afterOneWord > len(lines)) {
		return leading
	}
	return 0
}

// isSentence reports whether line begins with a capital, and goes on without
// one after its comma.
func isSentence(line string) bool {
	_, after, found := strings.Cut(line, ", ")
	return found && isCapitalised(line) && (!isCapitalised(after) || strings.HasPrefix(after, "I "))
}

// tableDialect finds how many columns a table has, once its separator is known.
func tableDialect(lines []string, separator string) dialect {
	d := dialect{separator: separator, width: maxColumns}
	d.everyCellIsWord = isEveryCellAWord(lines, separator)
	if d.everyCellIsWord || separator != "," && separator != ";" {
		return d
	}
	tight := dialect{separator: separator}
	narrowest, widestTight, rows, spaced := maxColumns, 2, 0, 0
	for _, line := range lines {
		if cells := len(d.split(line)); cells > 1 {
			rows++
			narrowest = min(narrowest, cells)
			widestTight = max(widestTight, len(tight.split(line)))
			if _, after, _ := d.cut(line[csvscan.QuotedLength(line):], 0); strings.HasPrefix(after, " ") {
				spaced++
			}
		}
	}
	if d.width = widestTight; 2*spaced > rows {
		d.width = max(narrowest, widestTight)
	}
	return d
}

func (d dialect) split(line string) []string {
	s := d.scan(line)
	if !s.NextLine() {
		return nil
	}
	return s.AppendRow(nil)
}

// isEveryCellAWord recognises a list such as "apple, pear, plum", on one line or several.
func isEveryCellAWord(lines []string, separator string) bool {
	if len(lines) == 0 {
		return false
	}
	if len(lines) == 1 {
		if separator == "," {
			return isRunOfWords(lines[0], separator, 2)
		}
		return isRunOfWords(lines[0], separator, 3)
	}
	first := lines[0]
	if len(lines) == 2 && !strings.Contains(first, separator) { // a title
		least := 3
		if isSentence(lines[1]) || !strings.Contains(lines[1], ", ") {
			least = 4 // "Ready, steady, go", or a row of a table
		}
		return separator == "," && isRunOfWords(lines[1], separator, least)
	}
	wraps := strings.HasSuffix(first, ",") || strings.Count(first, ", ") >= 4
	return separator == "," && wraps && strings.Contains(first, ", ") &&
		all(lines[:len(lines)-1], func(line string) bool { return isRunOfWords(line, separator, 3) })
}

// isRunOfWords reports whether line is at least that many words or short
// phrases, and not an index, a header or a word with its explanation.
func isRunOfWords(line, separator string, least int) bool {
	cells := row{cells: dialect{separator: separator, width: maxColumns}.split(line)}.filled()
	if len(cells) < max(2, least) {
		return false
	}
	// The more cells there are, the less they look like a word and its hint.
	spaces := min(len(cells)/2, 4)
	short := count(cells, func(cell string) bool { return hasLetter(cell) && strings.Count(cell, " ") <= spaces })
	isHeader := isClearHeader(cells) && !hasRole(cells, noRole)
	isExplained := len(cells) <= 4 && !strings.Contains(cells[0], " ") && strings.Count(cells[1], " ") >= 3
	return !isHeader && !isExplained && (hasLetter(cells[0]) || len(cells) > 4) && 2*short > len(cells)
}
