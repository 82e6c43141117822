// Package locale turns keys into sentences in the player's language.
//
// A language is a folder of JSON files under assets/locales. A text refers to
// its arguments as {0}, {1} and so on. A text with a plural is an object with
// "one" and "other", and its first argument chooses between them.
package locale

import (
	"encoding/json"
	"fmt"
	"io/fs"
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
var Languages = []Language{English, "nb", "sv"}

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
// an error is explained in the same language.
func (l Language) Translate(key string, args ...any) string {
	forms, ok := l.catalogue()[key]
	if !ok {
		return key
	}
	if len(args) == 0 {
		return forms.Other
	}
	rest := forms.Other
	if args[0] == 1 {
		rest = forms.One
	}
	// One pass, so that braces in a user's text are never taken for a slot.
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
		return strings.Replace(strconv.FormatFloat(arg, 'f', -1, 64), ".", l.Translate("language.decimal-mark"), 1)
	case error:
		return l.Explain(arg)
	default:
		return fmt.Sprint(arg)
	}
}

// forms are a text's singular and plural, which are the same for most texts.
type forms struct{ One, Other string }

func (f *forms) UnmarshalJSON(data []byte) error {
	if data[0] == '{' {
		type plain forms
		return json.Unmarshal(data, (*plain)(f))
	}
	err := json.Unmarshal(data, &f.Other)
	f.One = f.Other
	return err
}

var catalogues sync.Map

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
	files, err := fs.Glob(assets.Locales, "locales/"+string(l)+"/*.json")
	if err != nil {
		return texts, err
	}
	for _, file := range files {
		data, err := assets.Locales.ReadFile(file)
		if err == nil {
			err = json.Unmarshal(data, &texts)
		}
		if err != nil {
			return texts, fmt.Errorf("%s: %w", file, err)
		}
	}
	return texts, nil
}
