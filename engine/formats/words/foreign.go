package words

import (
	"slices"
	"strings"
)

// This file recognises texts that hold words among other things, so that code and markup do not become words.

// isCode recognises a script that begins by giving an array or an object a name.
func isCode(text string) bool {
	const firstLines = 5
	lines := strings.FieldsFunc(startOf(text), func(r rune) bool { return r == '\n' })
	lines = slices.DeleteFunc(lines, func(line string) bool {
		return isComment(line) || strings.HasPrefix(line, "//") || isOneOf(line[:min(2, len(line))], "/* *")
	})
	return slices.ContainsFunc(lines[:min(len(lines), firstLines)], beginsArray)
}

// beginsArray is true for `fruit = [` and `fruit = ['fig', 'plum']`, but not for a pronunciation: `apple = ['æpl]`.
func beginsArray(line string) bool {
	name, value, _ := strings.Cut(line, "=")
	value = strings.Join(strings.Fields(value), "")
	for _, opener := range []string{"[", "{", "array(", "newArray(", "c(", "[]string{"} {
		items, isArray := strings.CutPrefix(value, opener)
		if !isArray {
			continue
		}
		keyword, rest, _ := strings.Cut(strings.TrimSpace(name), " ")
		isDeclared := rest != "" && isOneOf(keyword, "var let const export")
		hasTexts := strings.Contains(items, `","`) || strings.Contains(items, `','`) || strings.Contains(items, `":"`)
		return hasTexts || strings.Trim(items, "[{") == "" || isDeclared && strings.IndexAny(items, `"'[{`) == 0
	}
	return false
}

// hasCardBlocks recognises notes in which each card has several lines, between a START and an END.
func hasCardBlocks(text string) bool {
	blocks, isOpen, hasField := 0, false, false
	for line := range strings.Lines(startOf(text)) {
		line = strings.TrimSpace(line)
		switch {
		case line == "START":
			isOpen = true
		case line == "END" && isOpen:
			isOpen = false
			blocks++
		case isOpen && strings.Contains(line, ":"):
			hasField = true
		}
	}
	return blocks > 1 || blocks == 1 && hasField
}
