package words

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"parlour/engine/locale"
)

// standardizeJSON converts a text to standard JSON, keeping its line numbers. People copy JSON from programs
// and chats, so it may have comments, trailing commas and a Markdown code fence.
func standardizeJSON(name, text string) (standard string, isJSON bool) {
	if body, isFenced := strings.CutPrefix(strings.TrimLeft(text, "\n"), "```"); isFenced {
		body, _, _ = strings.Cut(body, "```")
		text = text[:len(text)-len(strings.TrimLeft(text, "\n"))] + "//" + body
	}
	start, isNamed := strings.TrimSpace(text), extension(name) == ".json"
	if !isNamed && strings.IndexAny(start, "[{/") != 0 {
		return "", false
	}
	if json.Valid([]byte(text)) {
		return text, true
	}
	first, _, _ := strings.Cut(start, "\n")
	if strings.HasPrefix(first, `{"`) && strings.HasSuffix(start, "}") && json.Valid([]byte(first)) {
		return arrayOfLines(text), true
	}
	// The input is limited because hujson keeps all of it in memory and recurses for each level of nesting.
	const maxLenientBytes, maxBrackets = 1 << 20, 20_000
	if len(text) <= maxLenientBytes && strings.Count(text, "[")+strings.Count(text, "{") <= maxBrackets {
		if data, err := hujson.Standardize([]byte(text + "\n")); err == nil {
			return string(data), true
		}
	}
	return text, isNamed && strings.IndexAny(start, "[{/") == 0
}

// arrayOfLines makes one array of JSON Lines, which has an object on each line.
func arrayOfLines(text string) string {
	var array strings.Builder
	before := "["
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) != "" {
			array.WriteString(before)
			before = ","
		}
		array.WriteString(line)
	}
	return array.String() + "]"
}

// jsonReader makes rows of the shapes that hold a plain list.
type jsonReader struct {
	table    *table
	progress *progressMeter
	text     string
	at, line int // of the last row
}

func readJSON(text string, t *table, p *progressMeter) error {
	err := json.Unmarshal([]byte(text), new(struct{}))
	if syntax, isDamaged := errors.AsType[*json.SyntaxError](err); isDamaged {
		return locale.NewMessage("words.json-damaged", 1+strings.Count(text[:max(0, syntax.Offset-1)], "\n"))
	}
	j := &jsonReader{table: t, progress: p, text: text, line: 1}
	start := strings.TrimLeft(text, " \t\n")
	list := j.unwrap(value{text: start, at: len(text) - len(start)})
	items := list.first()
	isSet := len(items) > 1 && all(items, func(item value) bool { return item.text == "1" || item.text == "true" })
	isPlain := func(item value) bool { return item.isString() || item.text == "null" }
	switch {
	case len(items) == 0:
	case list.isObject() && isSet:
		t.exact = true
		return j.addRows(list, func(item value) []string { return []string{item.key} })
	case list.isObject() && all(items, isPlain):
		t.exact = true
		return j.addRows(list, func(item value) []string { return []string{item.key, item.cell()} })
	case list.isObject() && all(items, isArrayOfTexts):
		return j.addGroups(list)
	case list.isObject():
	case isArrayOfTexts(list):
		t.exact = true
		return j.addRows(list, func(item value) []string { return []string{item.cell()} })
	case all(items, isArrayOfTexts):
		return j.addRows(list, cellsOf)
	case 2*count(items, value.isObject) > len(items):
		return j.addObjects(list, items)
	}
	return locale.NewMessage("words.json-shape")
}

func isArrayOfTexts(v value) bool {
	items := v.first()
	isNested := func(item value) bool { return item.isArray() || item.isObject() }
	return v.isArray() && !slices.ContainsFunc(items, isNested) &&
		(len(items) == 0 || slices.ContainsFunc(items, value.isString))
}

func cellsOf(array value) (cells []string) {
	for _, item := range array.first() {
		cells = append(cells, item.cell())
	}
	return cells[:min(len(cells), maxColumns)]
}

// unwrap finds the list in {"title": "Animals", "language": "en", "words": [...]}.
func (j *jsonReader) unwrap(root value) value {
	var lists []value
	language := value{text: "null"}
	for _, item := range root.first() {
		if isOneOf(strings.ToLower(item.key), "language languages lang") {
			language = item
		} else if item.isArray() || item.isObject() {
			lists = append(lists, item)
		}
	}
	if !root.isObject() || len(lists) != 1 || lists[0].isObject() && roleOf(lists[0].key) != wordRole {
		return root
	}
	j.table.comment(1, ownLanguages+language.cell())
	return lists[0]
}

func (j *jsonReader) add(item value, cells []string) error {
	j.line += strings.Count(j.text[j.at:item.at], "\n")
	j.at = item.at
	if len(trimTrailingEmpty(cells)) == 0 && item.text != `""` {
		j.table.report(j.line, locale.NewMessage("words.missing"))
	}
	j.table.add(j.line, cells...)
	return j.progress.step(item.at, len(j.text))
}

func (j *jsonReader) addRows(list value, cells func(value) []string) error {
	for item := range list.items() {
		if err := j.add(item, cells(item)); err != nil {
			return err
		}
	}
	return nil
}

// addGroups adds a row of key and item for each item in each array. The table then decides whether a key is a
// category, or a word with its meanings.
func (j *jsonReader) addGroups(groups value) error {
	for group := range groups.items() {
		if err := j.addRows(group, func(item value) []string { return []string{group.key, item.cell()} }); err != nil {
			return err
		}
	}
	return nil
}

// addObjects makes a column of each key. Objects that hold objects are data of
// some other kind, unless a key says that it is the word.
func (j *jsonReader) addObjects(list value, first []value) error {
	var keys []string
	isNested, hasText := false, false
	for _, object := range first {
		for _, member := range object.first() {
			isNested = isNested || member.isObject()
			hasText = hasText || member.isString()
			if len(keys) < maxColumns && !slices.Contains(keys, member.key) {
				keys = append(keys, member.key)
			}
		}
	}
	if !hasText || isNested && !hasRole(keys, wordRole, languageRole) {
		return locale.NewMessage("words.json-shape")
	}
	j.table.titles = keys
	cells := make([]string, len(keys))
	return j.addRows(list, func(object value) []string {
		clear(cells)
		for member := range object.items() {
			if column := slices.Index(keys, member.key); column >= 0 {
				cells[column] = member.cell()
			}
		}
		return cells
	})
}
