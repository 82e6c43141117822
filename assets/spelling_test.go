//go:build system

package assets_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"parlour/assets"

	"golang.org/x/text/encoding/charmap"
)

const spellingExceptionsFile = "testdata/spelling-exceptions.txt"

// unknownTo is those of some words that a language's dictionary lacks. The file "dictionary"
// in its folder names Debian's packages, and a word list or a spell checker's command.
// A missing one fails, because a skip would pass for a clean check.
func unknownTo(t *testing.T, lang string, words []string) []string {
	t.Helper()
	lines := readTextLines(t, "locales/"+lang+"/dictionary")
	file, isList := strings.CutPrefix(lines[1], "list: ")
	if isList {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatalf("%v; install the %s", err, lines[0])
		}
		if !utf8.Valid(data) { // The Norwegian and Swedish files are Latin-1.
			data, _ = charmap.ISO8859_1.NewDecoder().Bytes(data)
		}
		known := map[string]bool{} // Case is kept, so that a name vouches for no word.
		for word := range strings.SplitSeq(string(data), "\n") {
			known[word] = true
		}
		return slices.DeleteFunc(words, func(word string) bool { return known[word] })
	}
	command := strings.Fields(strings.TrimPrefix(lines[1], "command: "))
	checker := exec.Command(command[0], command[1:]...)
	checker.Env = append(os.Environ(), "LC_ALL=C.UTF-8")
	checker.Stdin = strings.NewReader(strings.Join(words, "\n") + "\n")
	out, err := checker.Output()
	if err != nil {
		t.Fatalf("%v; install the %s", err, lines[0])
	}
	var unknown []string
	for line := range strings.Lines(string(out)) { // Hunspell lists the wrong ones. Voikko marks each C or W.
		if !strings.HasPrefix(line, "C: ") {
			unknown = append(unknown, strings.TrimSpace(strings.TrimPrefix(line, "W: ")))
		}
	}
	return unknown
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
		if !slices.Contains(assets.Languages(), lang) {
			t.Fatalf("%s:%d: unknown language %q", spellingExceptionsFile, i+1, lang)
		}
		if slices.Contains(exceptions[lang], word) {
			t.Fatalf("%s:%d: %q comes twice", spellingExceptionsFile, i+1, word)
		}
		exceptions[lang] = append(exceptions[lang], word)
	}
	return exceptions
}

// emojiWords is each word in a language's names for the emoji, once.
func emojiWords(t *testing.T, lang string) (words []string) {
	t.Helper()
	for _, line := range readTextLines(t, "locales/"+lang+"/emoji.txt") {
		_, name, _ := strings.Cut(line, "\t")
		words = append(words, strings.Fields(name)...)
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// grownUpWords is the words to find in a language's sets for grown-ups. Capitals are names, which dictionaries lack.
func grownUpWords(t *testing.T, lang string) (words []string) {
	t.Helper()
	for _, path := range assets.SetPaths() {
		if !strings.HasPrefix(path, "sets/"+lang+"/") || strings.Contains(path, "capitals") {
			continue
		}
		for _, line := range readTextLines(t, path) {
			word, _, _ := strings.Cut(line, "\t")
			words = append(words, word)
		}
	}
	return words
}

func TestSpelling(t *testing.T) {
	exceptions := readSpellingExceptions(t)
	forEachWordLanguage(t, func(t *testing.T, lang string, lists []wordList) {
		var words []string
		for _, list := range lists {
			for _, e := range list.entries {
				words = append(words, e.word)
			}
		}
		unknown := unknownTo(t, lang, slices.Concat(words, emojiWords(t, lang), grownUpWords(t, lang)))
		for _, word := range unknown {
			if !slices.Contains(exceptions[lang], word) {
				t.Errorf("%q is not in the dictionary", word)
			}
		}
		for _, word := range exceptions[lang] {
			if !slices.Contains(unknown, word) {
				t.Errorf("the exception %q is not needed: it is in the dictionary or in no list", word)
			}
		}
	})
}
