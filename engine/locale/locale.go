// Package locale turns keys into sentences in the player's language.
//
// A language is a folder of JSON files under assets/locales. A text refers to
// its arguments as {0}, {1} and so on. A text with a plural is an object of
// CLDR's categories, and its first argument chooses among them.
package locale

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"parlour/assets"
)

// Language is the code of a language that the interface exists in.
type Language string

// English is the language to fall back on.
const English Language = "en"

// Languages lists every language, in the order that they are offered.
var Languages = func() []Language {
	all := []Language{English}
	for _, code := range assets.Languages() {
		if Language(code) != English {
			all = append(all, Language(code))
		}
	}
	return all
}()

// Codes is Languages as strings.
func Codes() (codes []string) {
	for _, language := range Languages {
		codes = append(codes, string(language))
	}
	return codes
}

// Match picks the language for the first tag that has one, such as
// "nb_NO.UTF-8" or "sv-FI". Readers of Nynorsk get Bokmål.
func Match(tags ...string) Language {
	for _, tag := range tags {
		code := strings.ToLower(tag)
		if end := strings.IndexAny(code, "-_.@"); end >= 0 {
			code = code[:end]
		}
		if code == "no" || code == "nn" {
			code = "nb"
		}
		if slices.Contains(Languages, Language(code)) {
			return Language(code)
		}
	}
	return English
}

// Translate is the text for key, with its arguments filled in. An argument that is
// an error is explained in the same language. A missing text is given in English.
func (l Language) Translate(key string, args ...any) string {
	forms, ok := l.catalogue()[key]
	switch {
	case !ok && l != English:
		return English.Translate(key, args...)
	case !ok:
		return key
	case len(args) == 0:
		return forms["other"]
	}
	rest := forms.choose(l, args)
	// The slots are filled in one pass, so that braces in a user's text are never taken for a slot.
	var filled strings.Builder
	for {
		before, after, found := strings.Cut(rest, "{")
		filled.WriteString(before)
		if !found {
			return filled.String()
		}
		var slot string
		slot, rest, _ = strings.Cut(after, "}")
		if i, err := strconv.Atoi(slot); err == nil && i < len(args) {
			filled.WriteString(l.argument(args[i]))
		}
	}
}

func (l Language) argument(arg any) string {
	switch arg := arg.(type) {
	case string:
		return arg
	case int:
		return strconv.Itoa(arg)
	case float64:
		number := strconv.FormatFloat(arg, 'f', -1, 64)
		return strings.Replace(number, ".", l.Translate("language.decimal-mark"), 1)
	case error:
		return l.Explain(arg)
	default:
		return fmt.Sprint(arg)
	}
}

// Labelled is a value after its label, as in "Hint: it purrs".
func (l Language) Labelled(label, value string) string {
	return l.Translate("join.label", label, value)
}

// Sentences is two whole sentences, one after the other. Either may be "".
func (l Language) Sentences(first, second string) string {
	return strings.TrimSpace(l.Translate("join.sentences", first, second))
}

var catalogues, pictureNames sync.Map

// Picture returns the name of a built-in drawing. It does not read the language's other texts, which the browser
// may not have downloaded yet.
func (l Language) Picture(drawing string) string {
	known, found := pictureNames.Load(l)
	if !found {
		names := map[string]string{}
		_ = json.Unmarshal(assets.PictureNames(string(l)), &names) // A test reads them all.
		known, _ = pictureNames.LoadOrStore(l, names)
	}
	return known.(map[string]string)["picture."+drawing]
}

// catalogue reads a language when it is first used, to keep the start quick.
func (l Language) catalogue() map[string]forms {
	if known, ok := catalogues.Load(l); ok {
		return known.(map[string]forms)
	}
	texts, _ := l.read() // The files are built in, and a test reads them all.
	catalogues.Store(l, texts)
	return texts
}

func (l Language) read() (map[string]forms, error) {
	texts := map[string]forms{}
	for name, data := range assets.Language(string(l)) {
		if !strings.HasSuffix(name, ".json") {
			continue
		}
		if err := json.Unmarshal([]byte(data), &texts); err != nil {
			return texts, fmt.Errorf("%s/%s: %w", l, name, err)
		}
	}
	return texts, l.readAdded(texts)
}
