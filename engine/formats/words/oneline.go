package words

import "strings"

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
