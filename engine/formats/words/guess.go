package words

import (
	"cmp"
	"slices"
	"strings"

	"parlour/engine/formats/csvscan"
)

// tally holds statistics on how one possible separator is used in the first lines of a text.
type tally struct {
	mark     string
	lines    int  // how many lines it separates
	times    int  // its most common number of occurrences in such a line
	alike    int  // how many lines have exactly that number
	tight    int  // how many lines have no space after it
	without  int  // how many lines of several words lack it
	forms    int  // how many lines have it after a word's forms, as in "gå,går,gick - walk"
	place    int  // the sum of its first positions in the lines
	inHeader bool // it splits a line into column titles
}

func tallyMark(lines []string, mark string) tally {
	t, byTimes := tally{mark: mark}, map[int]int{}
	for i, line := range lines {
		at, times := findMark(line, mark)
		isQuoted := csvscan.QuotedLength(line) == len(line)
		switch {
		case times > 0:
			t.lines++
			t.place += at
			byTimes[times]++
			if byTimes[times] > t.alike {
				t.times, t.alike = times, byTimes[times]
			}
			if line[at+len(mark)] != ' ' {
				t.tight++
			}
			word := strings.TrimSpace(line[:at])
			if strings.Count(word, ",") > 1 && !strings.Contains(word, " ") &&
				(line[at] == ' ' || word != line[:at] || mark == ";") {
				t.forms++
			}
			t.inHeader = t.inHeader ||
				i < maxHeadingRows && t.lines == 1 && isClearHeader(typedDialect(mark, maxColumns).split(line))
		case strings.Contains(line, " ") && !isQuoted && !strings.HasSuffix(line, strings.TrimSpace(mark)):
			t.without++
		}
	}
	return t
}

// rank is lower for a mark that is less likely to be part of a text.
func (t tally) rank() int {
	switch {
	case t.mark == "\t":
		return 0
	case t.mark == "|", t.mark == ";" && t.tight > 0, 2*t.forms > t.lines:
		return 1
	case slices.Contains(strongMarks, t.mark):
		return 2
	case slices.Contains(weakMarks, t.mark):
		return 4
	}
	return 3
}

// isConsistent reports whether a mark separates enough of the lines. A mark that is common in ordinary text
// needs more lines.
func (t tally) isConsistent(lines []string, spreadsheet bool) bool {
	isCommon := 2*t.lines >= t.without
	switch rank := t.rank(); {
	case t.lines == 0:
		return false
	case rank == 0, t.inHeader, spreadsheet && (t.mark == "," || t.mark == ";"):
		return true
	case rank == 1:
		return t.lines > 1 || isCommon
	case rank == 2:
		isPadding := func(line string) bool { return strings.HasSuffix(line, strings.TrimSpace(t.mark)) }
		return isCommon && (t.lines+count(lines, isPadding) > 1 || len(lines) <= 2)
	case rank == 3:
		return t.alike >= 3 && (5*t.alike >= 4*len(lines) || t.alike == len(lines)-1)
	}
	return separatesPhrases(lines, t.mark)
}

// findSeparator returns the mark that separates the most lines, among those that do so consistently. The
// result's mark is "" if there is none.
func findSeparator(lines []string, spreadsheet bool) (best tally) {
	for _, mark := range slices.Concat(strongMarks, weakMarks, otherMarks(lines)) {
		t := tallyMark(lines, mark)
		order := cmp.Or(best.lines-t.lines, t.rank()-best.rank(), t.place-best.place)
		if order < 0 && t.isConsistent(lines, spreadsheet) {
			best = t
		}
	}
	return best
}

// separatesPhrases tells "cat, meows" from "Yes, please".
func separatesPhrases(lines []string, mark string) bool {
	var leading, afterOneWord, sentences, phrases int
	for i, line := range lines {
		at, times := findMark(line, mark)
		isBefore := func(strong string) bool {
			other, _ := findMark(line, strong)
			return other < at
		}
		if times == 0 || slices.ContainsFunc(strongMarks, isBefore) {
			if i > 0 && strings.Contains(line, " ") { // The first may be a title.
				phrases++
			}
			continue
		}
		leading++
		if !strings.Contains(strings.TrimSpace(line[:at]), " ") {
			afterOneWord++
		}
		if mark == ", " && isSentence(line) {
			sentences++
		}
	}
	nearlyAll := 10*leading >= 9*len(lines) || leading >= 3 && leading == len(lines)-1
	// "Easy come, easy go", or "Yes, please" among other phrases.
	areSayings := sentences == leading && (2*afterOneWord < leading || phrases > 0 && 10*leading < 9*len(lines))
	return leading >= 2 && !areSayings && (nearlyAll || 2*afterOneWord > len(lines))
}

// isSentence reports whether line begins with a capital, and goes on without
// one after its comma.
func isSentence(line string) bool {
	_, after, found := strings.Cut(line, ", ")
	return found && isCapitalised(line) && (!isCapitalised(after) || strings.HasPrefix(after, "I "))
}

// separatorsIn is the marks that a person might want the lines cut by.
func separatorsIn(lines []string) []string {
	marks := []string{NoSeparator}
	for _, mark := range slices.Concat(strongMarks, []string{":", "–", "—"}, otherMarks(lines), []string{"-", " "}) {
		isThere := func(line string) bool { return strings.Contains(line, mark) }
		isSame := func(other string) bool { return isSameMark(other, mark) }
		if slices.ContainsFunc(lines, isThere) && !slices.ContainsFunc(marks, isSame) {
			marks = append(marks, mark)
		}
	}
	return marks
}

// isSameMark is true for "/" and " / ".
func isSameMark(a, b string) bool {
	return a == b || !isBlank(a) && strings.TrimSpace(a) == strings.TrimSpace(b)
}
