package locale

import (
	"encoding/json"
	"errors"
	"fmt"
	"go/scanner"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlour/assets"
)

// settingPath matches the declaration of a setting, whose path looks like a key.
var settingPath = regexp.MustCompile(
	`(prefs\.|game\.|= )(NewSeatsKey|NewKey(\[.*\])?|Toggle|Text|Whole|Number|Choices?)\(\s*"[a-zA-Z.]+"`,
)

// gameNames is the folders in scenes that have texts of their own.
var gameNames []string

func TestMain(m *testing.M) {
	folders, _ := fs.Glob(os.DirFS("../../scenes"), "*/locales")
	for _, folder := range folders {
		name := path.Dir(folder)
		gameNames = append(gameNames, name)
		AddTexts(name, os.DirFS("../../scenes/"+name))
	}
	os.Exit(m.Run())
}

// keysInUse is every string in the program's source, and the keys that are made of files' names.
func keysInUse(t *testing.T) map[string]bool {
	used, root := map[string]bool{}, os.DirFS("../..")
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() && (entry.Name() == "e2e" || entry.Name() == ".git") {
			return fs.SkipDir
		}
		if strings.HasPrefix(name, "assets/web/") && !entry.IsDir() {
			source, err := fs.ReadFile(root, name)
			for _, key := range regexp.MustCompile(`"(web\.[a-z-]+)"`).FindAllSubmatch(source, -1) {
				used[string(key[1])] = true
			}
			return err
		}
		if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return nil
		}
		source, err := fs.ReadFile(root, name)
		source = settingPath.ReplaceAll(source, nil)
		var words scanner.Scanner
		words.Init(token.NewFileSet().AddFile(name, -1, len(source)), source, nil, 0)
		for _, kind, text := words.Scan(); kind != token.EOF; _, kind, text = words.Scan() {
			if kind == token.STRING {
				text, _ = strconv.Unquote(text)
				used[text] = true
				checkNotBorrowed(t, name, text)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(assets.Themes) {
		used["theme."+strings.Fields(line)[0]] = true
	}
	for pattern, prefix := range map[string]string{"CardImages/*.png": "picture.", "CardImages/*/*.png": "picture.", "locales/*/words/*": "list."} {
		files, _ := fs.Glob(root, "assets/"+pattern)
		for _, file := range files {
			used[prefix+strings.TrimSuffix(path.Base(file), path.Ext(file))] = true
		}
	}
	for _, name := range gameNames {
		used[name+".title"] = true
		used[name+".tagline"] = true
		used[name+".needs"] = true
		_, used[name+".usage"] = English.catalogue()[name+".usage"]
	}
	maps.DeleteFunc(used, func(_ string, isUsed bool) bool { return !isUsed })
	return used
}

// checkNotBorrowed fails if a file outside a game's folder uses one of that game's texts.
func checkNotBorrowed(t *testing.T, file, key string) {
	group, _, _ := strings.Cut(key, ".")
	_, isText := English.catalogue()[key]
	if isText && slices.Contains(gameNames, group) && !strings.HasPrefix(file, "scenes/"+group+"/") {
		t.Errorf("%s borrows the text %s", file, key)
	}
}

func TestEachGamesTextsLieInItsOwnFolder(t *testing.T) {
	if len(gameNames) < 3 {
		t.Fatalf("only %v have texts", gameNames)
	}
	for _, name := range gameNames {
		data, err := os.ReadFile("../../scenes/" + name + "/locales/en.json")
		own := map[string]forms{}
		if err := errors.Join(err, json.Unmarshal(data, &own)); err != nil {
			t.Fatal(err)
		}
		for key := range English.catalogue() {
			if _, isOwn := own[key]; isOwn != strings.HasPrefix(key, name+".") {
				t.Errorf("%s is on the wrong side of the folder of %s", key, name)
			}
		}
	}
}

func TestNoTextIsMissingOrUnused(t *testing.T) {
	english, used := English.catalogue(), keysInUse(t)
	groups := map[string]bool{}
	for key := range english {
		group, _, _ := strings.Cut(key, ".")
		groups[group] = true
		if !used[key] {
			t.Errorf("%s is never used", key)
		}
	}
	looksLikeKey := regexp.MustCompile(`^([a-z]+)\.[a-z][a-z-]*$`)
	isFile := regexp.MustCompile(`\.(json|txt|csv|wav|zip|png|js|css|html|go|xml|webmanifest)$`)
	for text := range used {
		match := looksLikeKey.FindStringSubmatch(text)
		if match != nil && groups[match[1]] && !isFile.MatchString(text) {
			if _, ok := english[text]; !ok {
				t.Errorf("%s has no text", text)
			}
		}
	}
}

func TestEveryLanguageHasTheSameTextsAndSlots(t *testing.T) {
	slot := regexp.MustCompile(`\{\d\}`)
	slots := func(text string) string {
		return fmt.Sprint(slices.Compact(slices.Sorted(slices.Values(slot.FindAllString(text, -1)))))
	}
	english := English.catalogue()
	for _, language := range Languages {
		texts, err := language.read()
		if err != nil {
			t.Fatal(err)
		}
		files := assets.Language(string(language))
		for _, key := range slices.Concat(slices.Collect(maps.Keys(english)), slices.Collect(maps.Keys(texts))) {
			_, hasList := files["words/"+strings.TrimPrefix(key, "list.")+".txt"]
			if strings.HasPrefix(key, "list.") && !hasList {
				continue
			}
			want := english[key]["other"]
			if want == "" || texts[key]["other"] == "" {
				t.Errorf("%s is not in both English and %s", key, language)
			}
			for category, text := range texts[key] {
				// Where a form stands for just one number, a word may take the place of the digit.
				if slots(text) != slots(want) &&
					(!slices.Contains([]string{"zero", "one", "two"}, category) || slots(text+"{0}") != slots(want)) {
					t.Errorf("%s has other slots in %s", key, language)
				}
			}
		}
	}
}

func TestPluralsFollowCLDRAndAMissingTextIsEnglish(t *testing.T) {
	all := forms{"zero": "zero", "one": "one", "two": "two", "few": "few", "many": "many", "other": "other"}
	for language, want := range map[Language]string{
		"en": "other one other other other other other", "fr": "one one other other other other other",
		"pl": "many one few many many few many", "uk": "many one few many one few many", "ar": "zero one two few many many other",
	} {
		var got []string
		for _, count := range []int{0, 1, 2, 5, 21, 22, 100} {
			got = append(got, all.choose(language, []any{count}))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: %v", language, got)
		}
	}
	if got := Language("xx").Translate("memory.pair-count", 1); got != "1 pair" {
		t.Error(got)
	}
}

func TestMatch(t *testing.T) {
	for tags, want := range map[string]Language{"nb_NO.UTF-8": "nb", "nn-NO": "nb", "is sv-FI en": "sv", "de_AT": "de", "ar-EG": "ar", "C": "en", "": "en", "en nb": "en"} {
		if got := Match(strings.Fields(tags)...); got != want {
			t.Errorf("%q: %s", tags, got)
		}
	}
}

func TestText(t *testing.T) {
	for got, want := range map[string]string{
		Language("nb").Translate("unit.seconds", 1.5):              "1,5 s",
		English.Translate("memory.pair-count", 1):                  "1 pair",
		English.Translate("memory.pair-count", 0):                  "0 pairs",
		Language("sv").Explain(&fs.PathError{Err: fs.ErrNotExist}): Language("sv").Translate("cause.missing"),
		Printable("a\x1b[2Jb"):                                     "a\ufffd[2Jb",
	} {
		if got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}
