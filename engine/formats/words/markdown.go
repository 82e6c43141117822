package words

import "strings"

// isMarkdown also recognises a table that was pasted into a plain text.
func isMarkdown(name, text string) bool {
	for line := range strings.Lines(startOf(text)) {
		if isPipeRule(line) {
			return true
		}
	}
	return isOneOf(extension(name), ".md .markdown")
}

// isPipeRule recognises the line under the header of a table.
func isPipeRule(line string) bool {
	return strings.Trim(line, "|-: \t\n") == "" && strings.Contains(line, "|") && strings.Contains(line, "-")
}

func markdownBlocks(text string) document {
	return func(take func(block, int, int) error) error {
		number, done, inTable := 0, 0, false
		for line := range strings.Lines(text) {
			number++
			done += len(line)
			next, _, _ := strings.Cut(text[done:], "\n")
			line = strings.TrimSpace(truncateCell(line))
			b := block{kind: paragraph, line: number}
			inTable = strings.Contains(line, "|") && (inTable || isPipeRule(next) || line[0] == '|')
			switch {
			case isPipeRule(line), isRule(line):
			case inTable && isPipeRule(next):
				b.kind, b.text = tableHeader, withTabs(line)
			case inTable:
				b.kind, b.text = tableRow, withTabs(line)
			case isComment(line):
				b.kind, b.text = remark, line
			case isRule(strings.TrimSpace(next)) && markerLength(line) == 0 && number == 1:
				b.kind, b.text = heading, line
			default:
				b.text = withoutMarkdown(line)
				if markerLength(b.text) > 0 {
					b.kind = listItem
				}
			}
			if err := take(b, done, len(text)); err != nil {
				return err
			}
		}
		return nil
	}
}

var pipesAsTabs = strings.NewReplacer(`\|`, "|", "|", "\t", "\t", " ")

func withTabs(row string) string {
	return withoutMarkdown(strings.TrimPrefix(pipesAsTabs.Replace(row), "\t"))
}

// withoutMarkdown leaves the text of what is emphasised or linked.
func withoutMarkdown(text string) string {
	if !strings.ContainsAny(text, "*_`[<&~") {
		return text
	}
	for _, mark := range []string{"**", "__", "~~", "`", "*", "_"} {
		text = withoutPairs(text, mark)
	}
	text = replaceBetween(text, "![", ")", func(string) string { return "" })
	text = replaceBetween(text, "[", ")", func(link string) string {
		if label, _, isLink := strings.Cut(link, "]("); isLink {
			return label
		}
		return "[" + link + ")"
	})
	return withoutHTML(text)
}

// withoutPairs takes off a mark that stands close around words, but not one inside a word or between spaces.
func withoutPairs(text, mark string) string {
	var plain strings.Builder
	for {
		before, after, _ := strings.Cut(text, mark)
		inside, rest, closed := strings.Cut(after, mark)
		if !closed {
			return plain.String() + text
		}
		if inside == "" || inside != strings.TrimSpace(inside) ||
			len(mark) == 1 && before != "" && hasLetter(before[len(before)-1:]) {
			plain.WriteString(before + mark)
			text = after
		} else {
			plain.WriteString(before + inside)
			text = rest
		}
	}
}
