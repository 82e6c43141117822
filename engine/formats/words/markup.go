package words

import (
	"cmp"
	"encoding/xml"
	"slices"
	"strconv"
	"strings"
)

// markup is what Anki leaves in the fields that it exports.
type markup struct {
	anki bool // [sound:…] and {{c1::…}}
	html bool
}

// htmlSigns are the tags and entities that reveal HTML in an export with no preamble.
var htmlSigns = []string{
	"</b>", "</i>", "</u>", "</div>", "</span>", "</font>", "<br>", "<br />", "<hr id=", `<img src=""`,
	"&nbsp;", "&amp;", "&quot;",
}

// findMarkup recognises an export from an older Anki too, which has no preamble.
func findMarkup(text string, notes preamble, d dialect) markup {
	if notes.anki {
		return markup{anki: true, html: notes.html}
	}
	start := text[:min(len(text), 1<<20)]
	has := func(signs ...string) bool {
		return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(start, sign) })
	}
	html := d.separator == "\t" && has(htmlSigns...)
	return markup{anki: html || has("[sound:", "{{c1::"), html: html}
}

// remove leaves plain text in cells. A sentence with a gap to fill in becomes
// two: what belongs in the gap, and the sentence as its hint.
func (m markup) remove(cells []string, ignored map[int]bool) []string {
	if !m.anki {
		return cells
	}
	first, sentence := none, ""
	front := ""
	for i, cell := range cells {
		if ignored[i] {
			continue
		}
		if first == none {
			front = cell
		} else if i == first+1 {
			cell = withoutFront(cell, front)
		}
		cell = replaceBetween(cell, "[sound:", "]", func(string) string { return " " })
		if m.html {
			cell = withoutHTML(cell)
		}
		cell = withoutInnerGaps(cell)
		cells[i] = strings.TrimSpace(replaceBetween(cell, "{{c", "}}", gapAnswer))
		if first == none {
			first, sentence = i, cell
		}
	}
	if first != none && first+1 < len(cells) && !ignored[first+1] && front != "" &&
		(cells[first] == "" || isMediaFile(cells[first])) {
		cells[first], cells[first+1] = cells[first+1], "" // The front is only a picture or a sound.
	}
	answer, hint := splitAtFirstGap(sentence)
	if answer == "" || ignored[first+1] {
		return cells
	}
	cells[first] = answer
	if !hasLetter(hint) {
		return cells
	}
	if first+1 == len(cells) {
		cells = append(cells, "")
	}
	cells[first+1] = hint
	return cells
}

// withoutFront takes the question off the back of a card, where Anki repeats it above a line.
func withoutFront(back, front string) string {
	before, line, _ := strings.Cut(back, "<hr")
	attributes, answer, _ := strings.Cut(line, ">")
	if strings.Contains(attributes, "answer") || line != "" && strings.TrimSpace(before) == front {
		return answer
	}
	rest, found := strings.CutPrefix(back, front)
	followsFront := func(gap string) bool { return strings.HasPrefix(rest, gap) }
	if found && slices.ContainsFunc([]string{"\n", "  ", "<br", "<div"}, followsFront) {
		return rest
	}
	return back
}

// isMediaFile recognises what Anki leaves of a picture when it exports no HTML.
func isMediaFile(text string) bool {
	return isOneOf(extension(text), ".jpg .jpeg .png .gif .webp .svg")
}

// splitAtFirstGap turns "A {{c1::comet}} has a tail" into "comet" and "A … has a tail".
func splitAtFirstGap(sentence string) (answer, hint string) {
	hint = replaceBetween(sentence, "{{c", "}}", func(gap string) string {
		if answer != "" {
			return gapAnswer(gap)
		}
		answer = strings.TrimSpace(gapAnswer(gap))
		return "…"
	})
	return answer, strings.TrimSpace(hint)
}

// withoutInnerGaps fills in the gaps that lie inside another gap.
func withoutInnerGaps(text string) string {
	if strings.Count(text, "{{c") < 2 {
		return text
	}
	var flat strings.Builder
	depth, isHelp := 0, false
	for text != "" {
		length, isKept := 1, !isHelp
		switch opener := gapOpenerLength(text); {
		case opener > 0:
			depth++
			length, isKept = opener, depth == 1
		case depth > 0 && strings.HasPrefix(text, "}}"):
			depth--
			length, isKept, isHelp = len("}}"), depth == 0, false
		case depth > 1 && strings.HasPrefix(text, "::"):
			isKept, isHelp = false, true
		}
		if isKept {
			flat.WriteString(text[:length])
		}
		text = text[length:]
	}
	return flat.String()
}

// gapOpenerLength is the length of the "{{c1::" that text begins with, or 0.
func gapOpenerLength(text string) int {
	numbers, isGap := strings.CutPrefix(text, "{{c")
	if !isGap {
		return 0
	}
	rest, isGap := strings.CutPrefix(strings.TrimLeft(numbers, "0123456789,"), "::")
	if !isGap {
		return 0
	}
	return len(text) - len(rest)
}

// hasPictureFront reports whether the first field of a note is only a picture.
func (m markup) hasPictureFront(cells []string, ignored map[int]bool) bool {
	for i, cell := range cells {
		if m.anki && !ignored[i] {
			return isMediaFile(cell) || strings.Contains(cell, "<img") && isBlank(withoutHTML(cell))
		}
	}
	return false
}

// gapAnswer is the middle of "1::comet::a help for the learner".
func gapAnswer(gap string) string {
	_, gap, _ = strings.Cut(gap, "::")
	answer, _, _ := strings.Cut(gap, "::")
	return answer
}

func withoutHTML(text string) string {
	text = replaceBetween(text, "<style", "</style>", func(string) string { return "" })
	text = replaceBetween(text, "<", ">", func(tag string) string {
		name, _, _ := strings.Cut(strings.ToLower(strings.Trim(tag, "/")), " ")
		switch {
		case !hasLetter(name):
			return "<" + tag + ">" // "1 < 2 and 3 > 2"
		case isOneOf(name, "br div p li hr tr td img"):
			return " "
		}
		return ""
	})
	return withoutEntities(text)
}

func withoutEntities(text string) string {
	var plain strings.Builder
	for {
		before, after, found := strings.Cut(text, "&")
		plain.WriteString(before)
		if !found {
			return plain.String()
		}
		const longestName = 10
		name, _, closed := strings.Cut(after[:min(len(after), longestName)], ";")
		if character := entity(name); closed && character != "" {
			plain.WriteString(character)
			text = after[len(name)+1:]
		} else {
			plain.WriteByte('&')
			text = after
		}
	}
}

// entity uses the table of encoding/xml, because that of package html is ten
// times the size.
func entity(name string) string {
	lower := strings.ToLower(name)
	digits, isNumber := strings.CutPrefix(lower, "#")
	if !isNumber {
		if name == "apos" {
			return "'"
		}
		return cmp.Or(xml.HTMLEntity[name], xml.HTMLEntity[lower])
	}
	base := 10
	if hex, found := strings.CutPrefix(digits, "x"); found {
		digits, base = hex, 16
	}
	code, err := strconv.ParseUint(digits, base, 21)
	if err != nil {
		return ""
	}
	return string(rune(code))
}

// replaceBetween replaces each stretch from opener to closer, given its inside.
func replaceBetween(text, opener, closer string, replace func(inside string) string) string {
	var result strings.Builder
	for {
		before, after, _ := strings.Cut(text, opener)
		inside, rest, closed := strings.Cut(after, closer)
		if !closed {
			return result.String() + text
		}
		result.WriteString(before)
		result.WriteString(replace(inside))
		text = rest
	}
}
