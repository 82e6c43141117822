//go:build system

package rules

import (
	"html"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"parlour/engine/alphabet"
)

// One of the lists is not well-formed XML, and some are in the format's first version.
var kvtmlWord = regexp.MustCompile(`<translation id="0" *>\s*<text>([^<]+)|<o(?: [^>]*)?>([^<]+)`)

func TestEveryWordOfKHangManCanBeWon(t *testing.T) {
	files, _ := filepath.Glob("/usr/share/apps/kvtml/*/*.kvtml")
	if len(files) == 0 {
		t.Fatal("install Debian's kdeedu-kvtml-data")
	}
	total, guessed := 0, 0
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var list []string
		for _, match := range kvtmlWord.FindAllStringSubmatch(string(data), -1) {
			word := norm.NFC.String(strings.TrimSpace(html.UnescapeString(match[1] + match[2])))
			list = append(list, word)
			if !alphabet.Playable(word) {
				t.Errorf("%s: %q is left out", file, word)
			}
		}
		language := filepath.Base(filepath.Dir(file))
		if len(list) == 0 || !alphabet.Known(language) {
			t.Errorf("%s has no words, or no alphabet", file)
		}
		for _, declared := range []string{language, ""} {
			winAll(t, RuleFor(alphabet.ForList(declared, slices.Values(list))), list)
		}
		if guess := alphabet.Guess(slices.Values(list)); guess == alphabet.For(language).Code {
			guessed++
		} else if guess != "" {
			t.Errorf("%s is taken for %s", file, guess)
		}
		total += len(list)
	}
	t.Logf("%d words in %d lists, of which %d show their language", total, len(files), guessed)
}
