package config

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tailscale/hujson"

	"parlour/engine/formats/problem"
	"parlour/engine/formats/words"
	"parlour/engine/locale"
)

const (
	// MaxBytes is the size of the largest settings file that is read.
	MaxBytes = 1 << 20

	version = 1
	// maxBrackets keeps a file of nothing but [ from exhausting a browser's stack.
	maxBrackets = 2000
)

// document is a settings file, with its comments and the keys that we do not know.
type document struct{ root hujson.Value }

func parse(name string, data []byte) (*document, *problem.Problem) {
	fail := func(line int, key string, args ...any) (*document, *problem.Problem) {
		return nil, &problem.Problem{File: name, Line: line, Cause: locale.NewMessage(key, args...)}
	}
	if len(data) > MaxBytes {
		return fail(0, "content.settings-bytes", MaxBytes>>20)
	}
	text := words.Decode(data)
	if strings.TrimSpace(text) == "" {
		return fail(0, "words.empty")
	}
	if strings.Count(text, "[")+strings.Count(text, "{") > maxBrackets {
		return fail(0, "settings.not-json")
	}
	root, err := hujson.Parse([]byte(text + "\n")) // A comment may end the last line.
	if err != nil {
		var line int
		_, _ = fmt.Sscanf(err.Error(), "hujson: line %d", &line) // Without it, the message names only the file.
		return fail(min(line, strings.Count(text, "\n")+1), "settings.not-json")
	}
	if _, ok := root.Value.(*hujson.Object); !ok {
		return fail(0, "settings.not-json")
	}
	return &document{root}, nil
}

// member is the value of a key. Of repeated keys the last counts, as is usual.
func member(parent *hujson.Value, name string) *hujson.Value {
	if object, ok := parent.Value.(*hujson.Object); ok {
		for i := range slices.Backward(object.Members) {
			if object.Members[i].Name.Value.(hujson.Literal).String() == name {
				return &object.Members[i].Value
			}
		}
	}
	return nil
}

// get is the value at a path as plain JSON, or nil.
func (d *document) get(path string) []byte {
	value := &d.root
	for name := range strings.SplitSeq(path, ".") {
		if value = member(value, name); value == nil || value.Value.Kind() == 'n' {
			return nil
		}
	}
	plain := value.Clone()
	plain.Minimize()
	return plain.Pack()
}

func (d *document) set(path string, raw []byte) {
	value := &d.root
	for name := range strings.SplitSeq(path, ".") {
		if value.Value.Kind() != '{' {
			value.Value = &hujson.Object{}
		}
		if member(value, name) == nil {
			object := value.Value.(*hujson.Object)
			// A comment before the closing brace belongs to the line above the new one.
			before := append(slices.Clone(bytes.TrimRight(object.AfterExtra, " \t\n")), '\n')
			object.AfterExtra = hujson.Extra("\n")
			object.Members = append(object.Members, hujson.ObjectMember{Name: hujson.Value{BeforeExtra: before, Value: hujson.String(name)}})
			object.Members[len(object.Members)-1].Value.Value = hujson.Literal("null")
		}
		value = member(value, name)
	}
	parsed, _ := hujson.Parse(raw) // It comes from json.Marshal.
	value.Value = parsed.Value
}

func (d *document) isNewer() bool {
	written, _ := strconv.ParseFloat(string(d.get("version")), 64)
	return written > version
}

// layOver sets what the file sets. A bad value is passed over alone.
func (d *document) layOver(s *Settings, name string) []problem.Problem {
	var problems []problem.Problem
	if d.isNewer() {
		problems = append(problems, problem.New(name, "settings.newer"))
	}
	for _, section := range []string{"hangman", "memory", "kiosk"} {
		if raw := d.get(section); raw != nil && raw[0] != '{' {
			problems = append(problems, problem.New(name, "settings.bad-value", section, locale.NewMessage("allowed.section")))
		}
	}
	for _, key := range keys {
		if raw := d.get(key.path); raw != nil && !key.set(s, raw) {
			problems = append(problems, problem.New(name, "settings.bad-value", key.path, key.allowed))
		}
	}
	return problems
}

func read(s *Settings, name string, data []byte) []problem.Problem {
	d, failure := parse(name, data)
	if failure != nil {
		return []problem.Problem{*failure}
	}
	return d.layOver(s, name)
}

// Check lists what is wrong with a settings file.
func Check(name string, data []byte) []problem.Problem { return read(&Settings{}, name, data) }

// Logo is the path of the kiosk's logo in a settings file, or "".
func Logo(data []byte) string {
	var s Settings
	read(&s, fileName, data)
	return s.Kiosk.Logo
}

// Portable is a settings file without the PIN, and without the comments, where
// it may be written too.
func Portable(data []byte) ([]byte, error) {
	d, failure := parse(fileName, data)
	if failure != nil {
		return nil, *failure
	}
	for value := range d.root.All() {
		if object, ok := value.Value.(*hujson.Object); ok {
			object.Members = slices.DeleteFunc(object.Members, func(m hujson.ObjectMember) bool {
				return strings.EqualFold(m.Name.Value.(hujson.Literal).String(), "pin")
			})
		}
	}
	d.root.Minimize()
	var indented bytes.Buffer
	err := json.Indent(&indented, d.root.Pack(), "", "  ")
	return append(indented.Bytes(), '\n'), err
}
