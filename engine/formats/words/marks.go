package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlour/engine/formats/csvscan"
)

// dash represents every separator in dashes, since a word processor changes some typed dashes into others.
const dash = " - "

var (
	dashes = []string{dash, " – ", " — ", " -- ", " -> ", " => ", " → "}
	// strongMarks are separators that words and phrases hardly ever contain.
	strongMarks = []string{"\t", ";", "|", ",", "=", dash}
	// weakMarks also occur inside phrases.
	weakMarks = []string{", ", ": ", ":", "–", "—"}
)

// sampleLines returns the first lines that hold words, for guessing the separator. Long lines are cut short,
// and list markers, trailing comments and punctuation inside quotes are removed.
func sampleLines(text string) (lines []string) {
	const longLine = 2000
	for line := range strings.Lines(text) {
		line = strings.Trim(line, " \t\n")
		isTitle := len(lines) == 0 && isEvidentTitle(line) && strings.Count(line, ",") < 2 &&
			!strings.ContainsAny(line, "\t;|=")
		if strings.Trim(line, ",;") == "" || isComment(line) || isTitle {
			continue
		}
		line = withoutRemark(line[markerLength(line):])
		line = stripMarksInQuotes(line[:min(len(line), longLine)])
		for _, other := range dashes[1:] {
			line = strings.ReplaceAll(line, other, dash)
		}
		lines = append(lines, line)
		if len(lines) == sampleRows {
			break
		}
	}
	return lines
}

// stripMarksInQuotes leaves only the words inside each quotation, since punctuation there is not a separator.
func stripMarksInQuotes(line string) string {
	var text strings.Builder
	for {
		at := strings.IndexByte(line, '"')
		if at < 0 {
			return text.String() + line
		}
		length := csvscan.QuotedLength(line[at:])
		if length == 0 || endsWithDigit(line[:at]) { // An inch is not a quotation.
			text.WriteString(line[:at+1])
			line = line[at+1:]
			continue
		}
		words := strings.FieldsFunc(line[at:at+length], func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsDigit(r)
		})
		text.WriteString(line[:at] + `"` + strings.Join(words, " ") + `"`)
		line = line[at+length:]
	}
}

// otherMarks is the signs that stand between two texts in the first lines, such as * or //.
func otherMarks(lines []string) (marks []string) {
	const most = 20
	isText := func(r rune) bool { return r != ' ' && r != '\u3000' && !isMarkSign(r) }
	for _, line := range lines[:min(len(lines), maxHeadingRows)] {
		for run := range strings.FieldsFuncSeq(line, isText) {
			if !strings.Contains(run, "..") {
				run = strings.TrimLeft(run, ".") // It ends a sentence.
			}
			for _, mark := range []string{collapseRepeatedSign(strings.Trim(run, " ")), collapseRepeatedSign(run)} {
				isUsual := slices.Contains(strongMarks, strings.TrimSpace(mark)) ||
					slices.Contains(weakMarks, strings.TrimSpace(mark))
				isSpelling := slices.Contains([]string{"", " ", "-", " -", dash, "·", " & ", ".", " ."}, mark)
				if !isUsual && !isSpelling && !slices.Contains(marks, mark) && len(marks) < most &&
					(mark != "&" || run == mark) {
					marks = append(marks, mark)
				}
			}
		}
	}
	return marks
}

// isMarkSign reports whether r can be part of an unusual separator. That excludes ordinary punctuation and the
// usual separators of tables.
func isMarkSign(r rune) bool {
	return unicode.In(r, unicode.Pc, unicode.Pd, unicode.Po, unicode.S) &&
		!strings.ContainsRune(",;|'\"´`!?¡¿؟！？。‐־׳״་\ufffd", r)
}

// collapseRepeatedSign shortens a run of one sign to two, since people type as many as it takes to line up
// their columns.
func collapseRepeatedSign(mark string) string {
	if _, size := utf8.DecodeRuneInString(mark); len(mark) > size && strings.Trim(mark, mark[:size]) == "" {
		return mark[:2*size]
	}
	return mark
}

// afterMark returns the text after a leading mark. If the mark is a doubled sign, further copies of the sign
// are skipped too.
func afterMark(text, mark string) string {
	text = text[min(len(text), len(mark)):]
	if half := mark[:len(mark)/2]; half+half == mark {
		return strings.TrimLeft(text, half)
	}
	return text
}

// findMark gives where a mark first separates in a line, and how often it does.
func findMark(line, mark string) (first, times int) {
	first = len(line)
	for rest := line; ; {
		at := strings.Index(rest, mark)
		if at < 0 {
			return first, times
		}
		before := line[:len(line)-len(rest)+at]
		rest = afterMark(rest[at:], mark)
		if separates(before, mark, rest) {
			first, times = min(first, len(before)), times+1
		}
	}
}

// separates tells a mark between two cells from one inside a word or a phrase.
func separates(before, mark, after string) bool {
	if strings.TrimLeft(after, ",;| ") == "" {
		return false
	}
	isInNumber := endsWithDigit(before) && endsWithDigit(after[:1])
	switch mark {
	case "\t", ";", "|":
		return true
	case ",":
		isDecimal := isInNumber && !strings.Contains(after, ",")
		return !isDecimal && (strings.HasSuffix(before, `"`) || !isProse(after))
	case "=":
		isInArrow := strings.TrimRight(before, "<=:") != before || after[0] == '>' || after[0] == '='
		// A single letter directly before the sign makes a formula, such as E=mc2.
		isFormula := !strings.HasSuffix(before, " ") && strings.IndexFunc(before, unicode.IsLetter) == len(before)-1
		return !isInArrow && !isFormula
	}
	// One sign of a run such as ///// is not the whole mark.
	isInRun := utf8.RuneCountInString(mark) == 1 && mark != " " &&
		(strings.HasSuffix(before, mark) || strings.HasPrefix(after, mark))
	return before != "" && !isInRun && (!isInNumber || mark == dash)
}

func endsWithDigit(text string) bool {
	return text != "" && text[len(text)-1] >= '0' && text[len(text)-1] <= '9'
}
