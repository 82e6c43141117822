package prefs

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"parlour/engine/locale"
	"parlour/engine/problem"
)

// maxBrackets keeps a file of nothing but [ from exhausting a browser's stack.
const maxBrackets = 2000

// document is a settings file, with its comments and the keys that we do not know.
type document struct{ root hujson.Value }

// parse reads a settings file. The problem that it returns has no file name, which the caller must add.
func (s Schema) parse(data []byte) (*document, *problem.Problem) {
	fail := func(line int, key string, args ...any) (*document, *problem.Problem) {
		return nil, &problem.Problem{Line: line, Cause: locale.NewMessage(key, args...)}
	}
	if len(data) > MaxBytes {
		return fail(0, "content.settings-bytes", MaxBytes>>20)
	}
	text := s.toText(data)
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

func nameOf(m hujson.ObjectMember) string { return m.Name.Value.(hujson.Literal).String() }

// members returns the values of a key, in any letter case. The last in the file comes first, since it is the
// one that counts.
func members(parent *hujson.Value, name string) (values []*hujson.Value) {
	if object, ok := parent.Value.(*hujson.Object); ok {
		for i := range slices.Backward(object.Members) {
			if strings.EqualFold(nameOf(object.Members[i]), name) {
				values = append(values, &object.Members[i].Value)
			}
		}
	}
	return values
}

func member(parent *hujson.Value, name string) *hujson.Value { return cmp.Or(members(parent, name)...) }

// parents returns the objects that may hold the last part of a path. There can be several, since a section
// can be written twice.
func (d *document) parents(path string) (parents []*hujson.Value, name string) {
	if section, name, found := strings.Cut(path, "."); found {
		return members(&d.root, section), name
	}
	return []*hujson.Value{&d.root}, path
}

// keyPath is a key as it stands in a file.
type keyPath struct {
	text, name string
	dotted     bool // its own name has a dot, so it only looks like a path
	isSet      bool // it has a value that is not empty
}

// paths is every key in the file.
func (d *document) paths() (paths []keyPath) {
	var walk func(prefix string, parent hujson.Value)
	walk = func(prefix string, parent hujson.Value) {
		switch value := parent.Value.(type) {
		case *hujson.Array:
			for _, element := range value.Elements {
				walk(prefix, element)
			}
		case *hujson.Object:
			for _, m := range value.Members {
				literal, _ := m.Value.Value.(hujson.Literal)
				name := nameOf(m)
				paths = append(paths, keyPath{
					text:   prefix + name,
					name:   name,
					dotted: strings.Contains(name, "."),
					isSet:  string(literal) != `""` && string(literal) != "null",
				})
				walk(prefix+name+".", m.Value)
			}
		}
	}
	walk("", d.root)
	return paths
}

func removeMember(parent *hujson.Value, is func(name string) bool) {
	if object, ok := parent.Value.(*hujson.Object); ok {
		object.Members = slices.DeleteFunc(object.Members, func(m hujson.ObjectMember) bool { return is(nameOf(m)) })
	}
}

// get is the value at a path as plain JSON, or nil.
func (d *document) get(path string) []byte {
	parents, name := d.parents(path)
	for _, parent := range parents {
		if value := member(parent, name); value != nil && value.Value.Kind() != 'n' {
			plain := value.Clone()
			plain.Minimize()
			return plain.Pack()
		}
	}
	return nil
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
			object.Members = append(object.Members, hujson.ObjectMember{
				Name:  hujson.Value{BeforeExtra: before, Value: hujson.String(name)},
				Value: hujson.Value{Value: hujson.Literal("null")},
			})
		}
		value = member(value, name)
	}
	parsed, _ := hujson.Parse(raw) // It comes from json.Marshal.
	value.Value = parsed.Value
}

func (d *document) remove(path string) {
	parents, name := d.parents(path)
	for _, parent := range parents {
		removeMember(parent, func(other string) bool { return strings.EqualFold(other, name) })
	}
}
