package words

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"parlour/engine/alphabet"
	"parlour/engine/locale"
	"parlour/engine/problem"
)

//go:generate go run ../../../tools/languagenames
//go:embed language_names.txt
var languageNames string

// everydayNames are names of languages that people use, but that language_names.txt lacks.
const everydayNames = `nb,norskt,bokmål
nn,nynorsk,nynorska
se,sami,samisk,samiska,saame,sámegiella
sv,svenskt
en,engelskt,englisches
de,tyskt,deutsches
pl,polsku
fa,farsi,dari
zh,mandarin
tl,filipino`

// languageByName maps a language's name, as foldName returns it, to its code.
var languageByName = sync.OnceValue(func() map[string]string {
	codes := map[string]string{}
	for line := range strings.Lines(everydayNames + "\n" + languageNames) {
		code, names, _ := strings.Cut(line, ",")
		for name := range strings.SplitSeq(names, ",") {
			name = foldName(withoutFillers(wordsOf(name))...)
			if codes[name] == "" {
				codes[name] = code
			}
		}
	}
	delete(codes, "")
	return codes
})

// foldName joins lower-case words and removes their accents, since people often leave those out.
func foldName(words ...string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		return r
	}, norm.NFD.String(strings.Join(words, " ")))
}

func languageNamed(words ...string) string { return languageByName()[foldName(words...)] }

// otherCodes are the longer codes, and the countries' codes, that stand for a language in a header.
var otherCodes = map[string]string{
	"eng": "en",
	"swe": "sv",
	"sve": "sv",
	"nor": "nb",
	"nob": "nb",
	"dan": "da",
	"fin": "fi",
	"deu": "de",
	"ger": "de",
	"fra": "fr",
	"fre": "fr",
	"spa": "es",
	"esp": "es",
	"ita": "it",
	"pol": "pl",
	"rus": "ru",
	"ukr": "uk",
	"tur": "tr",
	"ara": "ar",
	"dk":  "da",
	"ua":  "uk",
	"cz":  "cs",
	"gr":  "el",
	"jp":  "ja",
}

// languageCoded recognises "pl", "EN" and "pt-BR", but not "de-ice".
func languageCoded(code string) string {
	_, region, _ := strings.Cut(strings.ReplaceAll(code, "_", "-"), "-")
	if strings.ContainsAny(code, " .") || len(region) > 2 && !isCapitalised(region) {
		return ""
	}
	return cmp.Or(otherCodes[strings.ToLower(code)], alphabet.For(code).Code)
}

// languageOf finds the language in a title such as "Polski", "en", "English word", "Ord (svenska)" or "word_sv".
func languageOf(title string) string {
	if code := languageCoded(title); code != "" || len(title) > 2*MaxLength {
		return code
	}
	main, aside := cutQualifier(title)
	parts := withoutFillers(wordsOf(main))
	if code := languageNamed(parts...); code != "" || roleOf(title) == noRole {
		return code
	}
	return cmp.Or(
		languageCoded(aside),
		languageNamed(withoutFillers(wordsOf(aside))...),
		languageNamed(parts[:min(1, len(parts))]...),
		languageNamed(parts[min(1, len(parts)):]...),
	)
}

// cutQualifier splits "Word (en)" and "word_en".
func cutQualifier(title string) (main, aside string) {
	if main, aside, found := strings.Cut(title, "("); found {
		return main, strings.Trim(aside, ") ")
	}
	if at := strings.IndexAny(title, "_-"); at > 0 && languageCoded(title[at+1:]) != "" {
		return title[:at], title[at+1:]
	}
	return title, ""
}

// namesLanguages reports whether titles name two languages or more, and have no more titles that are unknown.
func namesLanguages(titles []string) bool {
	var languages []string
	unknown := 0
	for _, title := range titles {
		if code := languageOf(title); code != "" {
			languages = append(languages, code)
		} else if hasLetter(title) && roleOf(title) == noRole {
			unknown++
		}
	}
	return distinct(languages) >= max(2, unknown)
}

// areWordsNotTitles reports whether a row such as "he;el" or "French;Spanish" holds words of the list,
// although it looks like a header. It judges by the row below.
func areWordsNotTitles(titles, below []string) bool {
	for i, title := range titles[:min(len(titles), len(below))] {
		a := alphabet.For(languageCoded(title))
		if len(a.Letters()) > 0 && hasLetter(below[i]) && !strings.ContainsFunc(below[i], a.Has) {
			return true
		}
	}
	return all(below, func(cell string) bool {
		return len(cell) <= 2 && hasLetter(cell) || roleOf(cell) == languageRole
	})
}

// declaration is what stands after the colon in "# language: pl, en".
func declaration(comment string) (languages string, found bool) {
	key, languages, found := strings.Cut(startOf(comment), ":")
	key = strings.ToLower(strings.Trim(key, `"# `))
	languages = strings.Trim(languages, "\" ,;\t\n")
	return languages, found && isOneOf(key, "language languages lang språk")
}

// comment takes the languages from the first comment that declares them.
func (t *table) comment(line int, text string) {
	if t.languages == nil {
		if languages, found := declaration(text); found {
			t.declare(line, languages)
		}
	}
}

func (t *table) declare(line int, languages string) {
	if !strings.ContainsAny(languages, ",;\t") && languageOf(languages) == "" {
		languages = strings.Join(strings.Fields(strings.ReplaceAll(languages, "/", " ")), ",")
	}
	for _, name := range strings.SplitN(strings.NewReplacer(";", ",", "\t", ",").Replace(languages), ",", maxColumns) {
		name = strings.Trim(name, `" `)
		code := cmp.Or(languageOf(name), anyCode(name))
		if code == "" && name != "" {
			t.problems.Add(problem.Problem{
				File:    t.file,
				Line:    line,
				Cause:   locale.NewMessage("words.unknown-language", excerpt(name)),
				IsMinor: true,
			})
		}
		t.languages = append(t.languages, code)
	}
}

// anyCode takes the code of a language that has no alphabet here, since it may still have a voice.
func anyCode(tag string) string {
	code, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(tag), "_", "-"), "-")
	if len(code) < 2 || len(code) > 3 || strings.Trim(code, "abcdefghijklmnopqrstuvwxyz") != "" ||
		!hasLetter(code[1:2]) {
		return ""
	}
	return strings.Clone(code)
}

// language returns a column's language from the first source that has one: a comment, the file format, the
// column's title, or its letters.
func (t *table) language(entries Entries, side int) string {
	column, declared, titled := t.layout.taken[side], "", ""
	if usual := slices.Index(t.layout.guessed, column); usual >= 0 && usual < len(t.languages) {
		declared = t.languages[usual]
	}
	if !t.ordered {
		titled = languageOf(entries.Columns[side].Title)
	}
	stated := t.columnLanguages[column]
	if stated == "en" && !looksEnglish(entries.Sample(side)) { // KHangMan's translated lists often still say so.
		stated = ""
	}
	switch code := cmp.Or(declared, stated, titled); code {
	case noLanguage:
		return ""
	case "":
		return guessLanguage(entries, side)
	default:
		return code
	}
}

func looksEnglish(texts []string) bool {
	isForeign := func(r rune) bool { return r > unicode.MaxASCII && unicode.IsLetter(r) && r != 'é' }
	return 10*count(texts, func(text string) bool { return strings.ContainsFunc(text, isForeign) }) <= len(texts)
}

// guessLanguage guesses a column's language from its letters. It returns "" unless most of the texts use that
// language's alphabet.
func guessLanguage(entries Entries, column int) string {
	texts := entries.Sample(column)
	a := alphabet.For(alphabet.Guess(slices.Values(texts)))
	usesAlphabet := func(text string) bool { return strings.ContainsFunc(text, a.Has) }
	if len(a.Letters()) > 0 && 2*count(texts, usesAlphabet) <= len(texts) {
		return ""
	}
	return a.Code
}
