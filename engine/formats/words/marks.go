package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlour/engine/formats/csvscan"
)

// dash stands for all of dashes, since a word processor changes some of those that are typed.
const dash = " - "

var (
	dashes = []string{dash, " – ", " — ", " -- ", " -> ", " => ", " → "}
	// strongMarks are separators that words and phrases hardly ever contain.
	strongMarks = []string{"\t", ";", "|", ",", "=", dash}
	// weakMarks also occur inside phrases.
	weakMarks = []string{", ", ": ", ":", "–", "—"}
)

// sampleLines is the start of the first lines that hold words, with no marker, remark or quoted mark.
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
		line = withEmptyQuotes(line[:min(len(line), longLine)])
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

// withEmptyQuotes leaves only the words of each quotation, since its marks separate nothing.
func withEmptyQuotes(line string) string {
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
	for _, line := range lines[:min(len(lines), maxHeadingRows)] {
		for run := range strings.FieldsFuncSeq(line, func(r rune) bool {
			return r != ' ' && r != '\u3000' && !isMarkSign(r)
		}) {
			if !strings.Contains(run, "..") {
				run = strings.TrimLeft(run, ".") // It ends a sentence.
			}
			for _, mark := range []string{shortest(strings.Trim(run, " ")), shortest(run)} {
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

// isMarkSign is false for what belongs to a text, and for what a table is cut by.
func isMarkSign(r rune) bool {
	return unicode.In(r, unicode.Pc, unicode.Pd, unicode.Po, unicode.S) &&
		!strings.ContainsRune(",;|'\"´`!?¡¿؟！？。‐־׳״་\ufffd", r)
}

// shortest makes two of a sign that is repeated, since people type as many as it takes to line up.
func shortest(mark string) string {
	if _, size := utf8.DecodeRuneInString(mark); len(mark) > size && strings.Trim(mark, mark[:size]) == "" {
		return mark[:2*size]
	}
	return mark
}

// afterMark is what follows a mark at the start of text, and any more of its repeated sign.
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
		return !isInArrow &&
			(strings.HasSuffix(before, " ") || strings.IndexFunc(before, unicode.IsLetter) != len(before)-1) // not E=mc2
	}
	return before != "" && (!isInNumber || mark == dash)
}

func endsWithDigit(text string) bool {
	return text != "" && text[len(text)-1] >= '0' && text[len(text)-1] <= '9'
}
