package assets_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"parlour/assets"
	"parlour/engine/alphabet"

	"golang.org/x/text/unicode/norm"
)

const (
	minLists       = 5
	minListWords   = 30
	minWords       = 200 // in one language
	minWordLength  = 3
	maxWordLength  = 14
	easyWordLength = 4 // a list starts at or below this
	hardWordLength = 5 // and ends at or above this
	maxHintLength  = 60
	maxTitleLength = 16
)

type wordEntry struct{ word, hint string }

type wordList struct {
	theme   string
	entries []wordEntry
}

// readWordLists splits the files itself, since the game's reader forgives
// slips that the built-in lists should not have.
func readWordLists(t *testing.T, lang string) []wordList {
	t.Helper()
	files, err := fs.Glob(os.DirFS("."), "locales/"+lang+"/words/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatalf("no word lists for %s (error: %v)", lang, err)
	}
	var lists []wordList
	for _, file := range files {
		list := wordList{theme: strings.TrimSuffix(path.Base(file), ".txt")}
		for i, line := range readTextLines(t, file) {
			fields := strings.Split(line, "\t")
			if len(fields) != 2 || slices.Contains(fields, "") {
				t.Fatalf("%s:%d: got %q, want word<TAB>hint", file, i+1, line)
			}
			list.entries = append(list.entries, wordEntry{fields[0], fields[1]})
		}
		lists = append(lists, list)
	}
	return lists
}

func readTextLines(t *testing.T, file string) []string {
	t.Helper()
	data, err := fs.ReadFile(os.DirFS("."), file)
	if err != nil {
		t.Fatal(err)
	}
	if !utf8.Valid(data) || !norm.NFC.IsNormal(data) {
		t.Fatalf("%s is not UTF-8 in NFC", file)
	}
	text, ended := strings.CutSuffix(string(data), "\n")
	if !ended || strings.Contains(text, "\r") {
		t.Fatalf("%s: every line must end in LF alone", file)
	}
	return strings.Split(text, "\n")
}

func forEachWordLanguage(t *testing.T, check func(t *testing.T, lang string, lists []wordList)) {
	t.Helper()
	for _, lang := range assets.Languages() {
		t.Run(lang, func(t *testing.T) { check(t, lang, readWordLists(t, lang)) })
	}
}

func listThemes(lists []wordList) []string {
	var themes []string
	for _, list := range lists {
		themes = append(themes, list.theme)
	}
	return themes
}

// A theme that English lacks would have no cover.
func TestLanguagesHaveOnlyEnglishsThemes(t *testing.T) {
	known := listThemes(readWordLists(t, "en"))
	forEachWordLanguage(t, func(t *testing.T, _ string, lists []wordList) {
		for _, theme := range listThemes(lists) {
			if !slices.Contains(known, theme) {
				t.Errorf("%s is none of %v", theme, known)
			}
		}
	})
}

func TestEnoughListsAndWords(t *testing.T) {
	forEachWordLanguage(t, func(t *testing.T, _ string, lists []wordList) {
		total := 0
		for _, list := range lists {
			total += len(list.entries)
			if len(list.entries) < minListWords {
				t.Errorf("%s has %d words, want at least %d", list.theme, len(list.entries), minListWords)
			}
		}
		if len(lists) < minLists || total < minWords {
			t.Errorf("got %d lists and %d words, want at least %d and %d", len(lists), total, minLists, minWords)
		}
		t.Logf("%d lists, %d words", len(lists), total)
	})
}

// Memory pairs a word with its hint, so a repeat of either would give a card
// two partners.
func TestNoWordOrHintComesTwice(t *testing.T) {
	forEachWordLanguage(t, func(t *testing.T, _ string, lists []wordList) {
		seenIn := map[string]string{}
		for _, list := range lists {
			for _, e := range list.entries {
				for _, text := range []string{e.word, strings.ToLower(e.hint)} {
					if first, seen := seenIn[text]; seen {
						t.Errorf("%q is in %s and again in %s", text, first, list.theme)
					}
					seenIn[text] = list.theme
				}
			}
		}
	})
}

func TestWordsKeepToAlphabetAndLength(t *testing.T) {
	forEachWordLanguage(t, func(t *testing.T, lang string, lists []wordList) {
		foreign := func(r rune) bool { return !alphabet.For(lang).Has(unicode.ToLower(r)) }
		for _, list := range lists {
			for _, e := range list.entries {
				if strings.ContainsFunc(e.word, foreign) {
					t.Errorf("%s: %q has a character outside the alphabet", list.theme, e.word)
				}
				if n := utf8.RuneCountInString(e.word); n < minWordLength || n > maxWordLength {
					t.Errorf(
						"%s: %q has %d letters, want %d to %d",
						list.theme,
						e.word,
						n,
						minWordLength,
						maxWordLength,
					)
				}
			}
		}
	})
}

func TestListsRunFromEasyToHard(t *testing.T) {
	forEachWordLanguage(t, func(t *testing.T, _ string, lists []wordList) {
		for _, list := range lists {
			var lengths []int
			for i, e := range list.entries {
				lengths = append(lengths, utf8.RuneCountInString(e.word))
				if i > 0 && lengths[i] < lengths[i-1] {
					t.Errorf("%s: %q comes after a longer word", list.theme, e.word)
				}
			}
			if lo, hi := slices.Min(lengths), slices.Max(lengths); lo > easyWordLength || hi < hardWordLength {
				t.Errorf(
					"%s spans %d to %d letters, want at least %d to %d",
					list.theme,
					lo,
					hi,
					easyWordLength,
					hardWordLength,
				)
			}
		}
	})
}

func TestHintsAreTidyAndHideTheWord(t *testing.T) {
	forEachWordLanguage(t, func(t *testing.T, _ string, lists []wordList) {
		for _, list := range lists {
			for _, e := range list.entries {
				first, _ := utf8.DecodeRuneInString(e.hint)
				for problem, found := range map[string]bool{
					"contains the word":             strings.Contains(strings.ToLower(e.hint), strings.ToLower(e.word)),
					"is too long":                   utf8.RuneCountInString(e.hint) > maxHintLength,
					"does not start with a capital": unicode.IsLower(first),
					"ends in a full stop":           strings.HasSuffix(e.hint, "."),
					"has stray spaces":              e.hint != strings.Join(strings.Fields(e.hint), " "),
				} {
					if found {
						t.Errorf("%s: the hint for %q %s: %q", list.theme, e.word, problem, e.hint)
					}
				}
			}
		}
	})
}

func TestEveryListHasATitle(t *testing.T) {
	forEachWordLanguage(t, func(t *testing.T, lang string, lists []wordList) {
		data, err := fs.ReadFile(os.DirFS("."), "locales/"+lang+"/lists.json")
		if err != nil {
			t.Fatal(err)
		}
		var titles map[string]string
		if err := json.Unmarshal(data, &titles); err != nil {
			t.Fatal(err)
		}
		for _, list := range lists {
			key := "list." + list.theme
			if n := utf8.RuneCountInString(titles[key]); n == 0 || n > maxTitleLength {
				t.Errorf("%s is %q, want 1 to %d characters", key, titles[key], maxTitleLength)
			}
			delete(titles, key)
		}
		for key := range titles {
			t.Errorf("%s names no list", key)
		}
	})
}
