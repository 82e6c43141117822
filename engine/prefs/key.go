package prefs

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"parlour/engine/locale"
)

// Setting is one value in settings.json, of any type.
type Setting struct {
	Path    string // such as "kiosk.title"
	Allowed locale.Message
	parse   func(raw []byte) (value any, ok bool)
}

// Key is a setting with its type and its default.
type Key[T any] struct {
	*Setting
	Default T
}

// Values is settings by their paths.
type Values map[string]any

// Get is the value in force.
func (k Key[T]) Get(p *Prefs) T { return k.in(p.layers()...) }

// WithoutSessionValue is the value without what has been chosen in this visit.
func (k Key[T]) WithoutSessionValue(p *Prefs) T { return k.in(p.layers()[1:]...) }

func (k Key[T]) in(layers ...Values) T {
	for _, layer := range layers {
		if value, ok := layer[k.Path].(T); ok {
			return value
		}
	}
	return k.Default
}

// Set applies a player's choice for this visit. Save keeps it.
func (k Key[T]) Set(p *Prefs, value T) { p.visit[k.Path] = value }

// SetIfDifferent is Set for a value that the player did not just choose, so it counts as a change only if it is one.
func (k Key[T]) SetIfDifferent(p *Prefs, value T) {
	if !reflect.DeepEqual(k.Get(p), value) {
		k.Set(p, value)
	}
}

// Keep applies a player's choice, and stores it at once.
func (k Key[T]) Keep(p *Prefs, value T) { p.keep(Values{k.Path: value}) }

// IsSet reports whether anything gives the value, so that it is not just the default.
func (k Key[T]) IsSet(p *Prefs) bool {
	return slices.ContainsFunc(p.layers(), func(layer Values) bool { return layer[k.Path] != nil })
}

// IsSetBeside reports whether one file, or the command line, gives both this value and another.
func (k Key[T]) IsSetBeside(p *Prefs, other *Setting) bool {
	return slices.ContainsFunc(p.layers()[1:], func(layer Values) bool {
		return layer[k.Path] != nil && layer[other.Path] != nil
	})
}

// IsFlag reports whether the command line gives the value.
func (k Key[T]) IsFlag(p *Prefs) bool { return p.flags[k.Path] != nil }

// Parse reads a value as it stands in JSON.
func (s *Setting) Parse(raw string) (value any, ok bool) { return s.parse([]byte(raw)) }

// NewKey is a setting that JSON can hold. Valid may be nil.
func NewKey[T any](path string, fallback T, allowed locale.Message, valid func(T) bool) Key[T] {
	return Key[T]{&Setting{path, allowed, func(raw []byte) (any, bool) {
		var value T
		err := json.Unmarshal(norm.NFC.Bytes(raw), &value)
		return value, err == nil && (valid == nil || valid(value))
	}}, fallback}
}

// Toggle is a setting that is on or off.
func Toggle(path string, fallback bool) Key[bool] {
	return NewKey(path, fallback, locale.NewMessage("allowed.one-of", "true, false"), nil)
}

// Text is a setting that is any text, and by default none.
func Text(path string) Key[string] { return NewKey(path, "", locale.NewMessage("allowed.text"), nil) }

// Whole is a setting that is a whole number.
func Whole(path string, fallback, least, most int) Key[int] {
	k := NewKey(path, fallback, locale.NewMessage("allowed.whole", least, most), func(n int) bool {
		return n >= least && n <= most
	})
	return k.normalized(func(raw string) string { return strings.TrimSuffix(raw, ".0") })
}

// Number is a setting that may have decimals.
func Number(path string, fallback, least, most float64) Key[float64] {
	return NewKey(path, fallback, locale.NewMessage("allowed.number", least, most), func(n float64) bool {
		return n >= least && n <= most
	})
}

// Choice is a setting that is one of some values, of which the first is the default.
func Choice(path string, values ...string) Key[string] {
	allowed := locale.NewMessage("allowed.one-of", `"`+strings.Join(values, `", "`)+`"`)
	return NewKey(path, values[0], allowed, func(value string) bool {
		return slices.Contains(values, value)
	}).normalized(lowerWithoutSpaces)
}

// Choices is a setting that lists any of some values, and by default none.
func Choices(path string, values ...string) Key[[]string] {
	return NewKey(path, nil, locale.NewMessage("allowed.list", strings.Join(values, ", ")), func(chosen []string) bool {
		return !slices.ContainsFunc(chosen, func(value string) bool { return !slices.Contains(values, value) })
	}).normalized(lowerWithoutSpaces)
}

func lowerWithoutSpaces(raw string) string { return strings.ToLower(strings.ReplaceAll(raw, " ", "")) }

// normalized returns k with a function that normalizes the raw JSON before it is parsed.
func (k Key[T]) normalized(tidy func(raw string) string) Key[T] {
	parse := k.parse
	k.parse = func(raw []byte) (any, bool) { return parse([]byte(tidy(string(raw)))) }
	return k
}
