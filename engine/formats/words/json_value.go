package words

import (
	"encoding/json"
	"iter"
	"strings"
)

// value is a part of a valid JSON text. It keeps its place in the file, for the line numbers in messages.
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

// items yields the members of an object or an array, one at a time.
func (v value) items() iter.Seq[value] {
	return func(yield func(value) bool) {
		if !v.isArray() && !v.isObject() {
			return
		}
		decoder := json.NewDecoder(strings.NewReader(v.text))
		_, _ = decoder.Token() // It is the opening bracket, and the text is valid.
		for decoder.More() {
			var item value
			if v.isObject() {
				key, _ := decoder.Token()
				name, _ := key.(string)
				item.key = strings.TrimSpace(name)
			}
			var text json.RawMessage
			if err := decoder.Decode(&text); err != nil {
				return
			}
			item.text = string(text)
			item.at = v.at + int(decoder.InputOffset()) - len(text)
			if !yield(item) {
				return
			}
		}
	}
}

// first returns the first items, at most sampleRows of them, which guesses are based on.
func (v value) first() (items []value) {
	for item := range v.items() {
		items = append(items, item)
		if len(items) == sampleRows {
			break
		}
	}
	return items
}
