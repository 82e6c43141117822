package words

import (
	"encoding/json"
	"iter"
	"strings"
)

// value is a part of a valid JSON text. It is cut out and not decoded, since a
// million decoded objects would take a gigabyte.
type value struct {
	key  string // in its object
	text string
	at   int // in the file
}

func (v value) isArray() bool  { return v.text[0] == '[' }
func (v value) isObject() bool { return v.text[0] == '{' }
func (v value) isString() bool { return v.text[0] == '"' }

// cell is a string or a number as text, or an array of them between commas.
func (v value) cell() string {
	switch {
	case v.isString() && !strings.Contains(v.text, `\`):
		return strings.TrimSpace(v.text[1 : len(v.text)-1])
	case v.isString():
		var text string
		_ = json.Unmarshal([]byte(v.text), &text) // It is valid.
		return strings.TrimSpace(text)
	case v.isArray():
		var cells []string
		for _, item := range v.first() {
			if item.isString() {
				cells = append(cells, item.cell())
			}
		}
		return strings.Join(cells, ", ")
	case v.isObject(), v.text == "null", v.text == "true", v.text == "false":
		return ""
	}
	return v.text
}

// items is the members of an object or an array.
func (v value) items() iter.Seq[value] {
	return func(yield func(value) bool) {
		rest := v.text[1:]
		next := func() value {
			rest = strings.TrimLeft(rest, " \t\n,:")
			item := value{text: rest[:valueLength(rest)], at: v.at + len(v.text) - len(rest)}
			rest = rest[len(item.text):]
			return item
		}
		for v.isArray() || v.isObject() {
			item := next()
			if item.text != "" && v.isObject() {
				key := item.cell()
				item = next()
				item.key = key
			}
			if item.text == "" || !yield(item) {
				return
			}
		}
	}
}

// first is as many items as a guess is based on.
func (v value) first() (items []value) {
	for item := range v.items() {
		if items = append(items, item); len(items) == sampleRows {
			break
		}
	}
	return items
}

// valueLength is that of the value that text begins with, and 0 at a closing bracket.
func valueLength(text string) int {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			for i++; text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case '[', '{':
			depth++
		case ']', '}':
			if depth--; depth < 0 {
				return i
			}
		case ',', ':', ' ', '\t', '\n':
			if depth == 0 {
				return i
			}
		}
	}
	return len(text)
}
