package words

import (
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// codePage is an encoding with one byte a character.
type codePage struct {
	name      string
	table     *charmap.Charmap
	languages string // the codes of the languages that are written in it
	penalty   int    // added to its score, so that a rare page must fit better than a common one
}

const western = "sv nb da fi de nl is fr es pt it ca"

var codePages = []codePage{
	{"Windows-1252", charmap.Windows1252, western, 0},
	{"Windows-1250", charmap.Windows1250, "pl cs sk hu hr ro de", 3},
	{"Windows-1251", charmap.Windows1251, "ru uk bg sr mk", 3},
	{"Windows-1253", charmap.Windows1253, "el", 4},
	{"Windows-1254", charmap.Windows1254, "tr sv nb de fr", 3},
	{"Windows-1255", charmap.Windows1255, "he", 5},
	{"Windows-1256", charmap.Windows1256, "ar fa fr", 4},
	{"Windows-1257", charmap.Windows1257, "lt lv et sv de", 4},
	{"Macintosh", charmap.Macintosh, western, 10}, // These two are Excel's other kinds of CSV.
	{"MS-DOS", charmap.CodePage850, western, 10},
}

// dosPages are those in which Windows writes the names in a zip. 850 has the accented letters of 437, and ø too.
var dosPages = []codePage{
	{"850", charmap.CodePage850, western, 0},
	{"852", charmap.CodePage852, "pl cs sk hu hr ro", 6},
	{"866", charmap.CodePage866, "ru uk bg", 6},
}

// NameDecoder returns the decoder that suits these file names from a zip best, none of which is UTF-8. IsSure is
// false if the names may come out garbled.
func NameDecoder(names []string) (decode func(name string) string, isSure bool) {
	isSign := func(r rune) bool { return r >= utf8.RuneSelf && !unicode.IsLetter(r) }
	var readings []reading
	for _, page := range dosPages {
		r := reading{codePage: page}
		for _, name := range names[:min(len(names), sampleRows)] {
			decoded := page.decode([]byte(strings.TrimSuffix(name, path.Ext(name))))
			r.words = append(r.words, strings.FieldsFunc(decoded, func(r rune) bool {
				return r < utf8.RuneSelf && !unicode.IsLetter(r)
			})...)
		}
		r.oddness = page.penalty + page.oddness(r.words, nil)
		readings = append(readings, r)
	}
	best := slices.MinFunc(readings, func(a, b reading) int { return a.oddness - b.oddness })
	isSure = best.name == dosPages[0].name && !strings.ContainsFunc(strings.Join(best.words, ""), isSign)
	return func(name string) string { return best.decode([]byte(name)) }, isSure
}

func pageNamed(name string) int {
	return slices.IndexFunc(codePages, func(page codePage) bool { return page.name == name })
}

func (p codePage) decode(data []byte) string {
	var text strings.Builder
	p.appendTo(&text, data)
	return text.String()
}

func (p codePage) appendTo(text *strings.Builder, data []byte) {
	start := 0
	for i, b := range data {
		if b >= utf8.RuneSelf {
			text.Write(data[start:i])
			text.WriteRune(p.table.DecodeByte(b))
			start = i + 1
		}
	}
	text.Write(data[start:])
}

// reading is a sample of words as decoded with one code page, and its score. A lower score is likelier.
type reading struct {
	codePage
	words   []string
	oddness int
}

// guessCodePage picks the code page in which the words look most like one of that page's languages. A language
// that is named at the start of the file is favoured.
func guessCodePage(words [][]byte, start []byte) decoding {
	var readings []reading
	for _, page := range codePages {
		r := reading{codePage: page}
		for _, word := range words {
			r.words = append(r.words, page.decode(word))
		}
		r.oddness = page.penalty + page.oddness(r.words, languagesIn(page.decode(start)))
		readings = append(readings, r)
	}
	slices.SortStableFunc(readings, func(a, b reading) int { return a.oddness - b.oddness })
	// A page that gives the same words as the best one is not offered as an alternative.
	best := readings[0]
	how := decoding{name: best.name}
	example := 0
	readings = slices.DeleteFunc(readings, func(r reading) bool {
		return r.name != best.name && slices.Equal(r.words, best.words)
	})
	if len(readings) > 1 {
		how.inDoubt = readings[1].oddness-best.oddness < closeCall
		for readings[1].words[example] == best.words[example] {
			example++
		}
		for _, r := range readings {
			how.choices = append(how.choices, Encoding{r.name, strings.Map(legible, r.words[example])})
		}
	}
	return how
}

// legible replaces a sign that few fonts have with a question mark, for the examples of wrong code pages.
func legible(r rune) rune {
	if unicode.In(r, unicode.L, unicode.P, unicode.N, unicode.Sc) {
		return r
	}
	return '?'
}

// oddness scores how unlikely the words are in the page's language that suits them best. For a penalty, a word
// may be in another of the page's languages, since a list often has two.
func (p codePage) oddness(words, named []string) int {
	languages := strings.Fields(p.languages)
	sums, own := make([]int, len(languages)), make([]int, len(languages))
	shapes := 0
	var spellers []speller
	for _, language := range languages {
		spellers = append(spellers, speller{language, map[rune]int{}})
	}
	for _, word := range words {
		shapes += oddShape([]rune(word))
		for i, s := range spellers {
			own[i] = s.oddLetters(word)
		}
		for i := range sums {
			sums[i] += min(own[i], slices.Min(own)+unlikely+unusual)
		}
	}
	for i, language := range languages {
		if slices.Contains(named, language) {
			sums[i] -= impossible
		}
	}
	return shapes + slices.Min(sums)
}

// languagesIn returns the languages that the first lines declare, or name in a header.
func languagesIn(start string) (languages []string) {
	for _, line := range strings.SplitN(start, "\n", 4) {
		declared, isDeclared := declaration(line)
		if isDeclared {
			line = declared
		}
		names := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(",;\t|\"\r", r) })
		for i, name := range names {
			names[i] = strings.TrimSpace(name)
		}
		if isDeclared || namesLanguages(names) {
			for _, name := range names {
				languages = append(languages, languageOf(name))
			}
		}
	}
	return languages
}
