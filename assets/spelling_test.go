//go:build spelling

package assets_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

const spellingExceptionsFile = "testdata/spelling-exceptions.txt"

var dictionaries = map[string]struct{ file, debianPackage string }{
	"en": {"/usr/share/dict/american-english", "wamerican"},
	"nb": {"/usr/share/dict/bokmaal", "wnorwegian"},
	"sv": {"/usr/share/dict/swedish", "wswedish"},
}

// readDictionary fails on a missing file, because a skip would pass for a
// clean spelling check. Case is kept, so that a name vouches for no word.
func readDictionary(t *testing.T, lang string) map[string]bool {
	t.Helper()
	source, ok := dictionaries[lang]
	if !ok {
		t.Fatalf("%s has no entry in dictionaries", lang)
	}
	data, err := os.ReadFile(source.file)
	if err != nil {
		t.Fatalf("%v; install the Debian package %s", err, source.debianPackage)
	}
	// The Norwegian and Swedish files are Latin-1, the English one UTF-8.
	if !utf8.Valid(data) {
		if data, err = charmap.ISO8859_1.NewDecoder().Bytes(data); err != nil {
			t.Fatalf("%s: %v", source.file, err)
		}
	}
	known := map[string]bool{}
	for word := range strings.SplitSeq(string(data), "\n") {
		known[word] = true
	}
	return known
}

// readSpellingExceptions returns the excepted words by language.
func readSpellingExceptions(t *testing.T) map[string][]string {
	t.Helper()
	exceptions := map[string][]string{}
	for i, line := range readTextLines(t, spellingExceptionsFile) {
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.Split(line, "\t")
		if len(fields) != 3 || strings.TrimSpace(fields[2]) == "" {
			t.Fatalf("%s:%d: got %q, want language<TAB>word<TAB>reason", spellingExceptionsFile, i+1, line)
		}
		lang, word := fields[0], fields[1]
		if alphabets[lang] == "" {
			t.Fatalf("%s:%d: unknown language %q", spellingExceptionsFile, i+1, lang)
		}
		if slices.Contains(exceptions[lang], word) {
			t.Fatalf("%s:%d: %q comes twice", spellingExceptionsFile, i+1, word)
		}
		exceptions[lang] = append(exceptions[lang], word)
	}
	return exceptions
}

func TestSpelling(t *testing.T) {
	exceptions := readSpellingExceptions(t)
	forEachWordLanguage(t, func(t *testing.T, lang string, lists []wordList) {
		known := readDictionary(t, lang)
		unknown := map[string]bool{}
		for _, list := range lists {
			for _, e := range list.entries {
				if known[e.word] {
					continue
				}
				unknown[e.word] = true
				if !slices.Contains(exceptions[lang], e.word) {
					t.Errorf("%s: %q is not in %s", list.theme, e.word, dictionaries[lang].file)
				}
			}
		}
		for _, word := range exceptions[lang] {
			if !unknown[word] {
				t.Errorf("the exception %q is not needed: it is in the dictionary or in no list", word)
			}
		}
	})
}
