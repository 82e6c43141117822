package answers

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	// minStem is the fewest letters in a word that takes an ending with no hyphen.
	minStem = 4
	// umlautSigns are how a dictionary tells that a plural changes its vowel: "der Baum, ¨-e".
	umlautSigns = "¨\"\u0308"
)

func countLetters(text string) (count int) {
	for _, r := range text {
		if unicode.IsLetter(r) {
			count++
		}
	}
	return count
}

// hasEndingHyphen reports whether a text begins as "-a" does, and not as "-3" or "- yes".
func hasEndingHyphen(text string) bool {
	rest, found := strings.CutPrefix(keyboardMarks.Replace(strings.TrimLeft(text, umlautSigns)), "-")
	next, _ := utf8.DecodeRuneInString(rest)
	return found && !unicode.IsDigit(next) && !unicode.IsSpace(next)
}

func isShortEnding(word, part string) bool {
	letters := countLetters(part)
	return letters >= 1 && letters <= 2 && countLetters(word) >= minStem && !strings.ContainsAny(part, "0123456789")
}

// twoLetterEndings tells "escritor, ra" from "leave, go".
var twoLetterEndings = strings.Fields("as da en er es in le na ne os ra sa se ta te ve")

func isEndingAfterComma(before, part string) bool {
	if hasEndingHyphen(part) {
		return true
	}
	lastWord := before[strings.LastIndex(before, " ")+1:]
	isOneLetter := utf8.RuneCountInString(part) == 1 && !startsWithCapital(part)
	return isShortEnding(lastWord, part) && (isOneLetter || slices.Contains(twoLetterEndings, part))
}

// replacedEnds has the ends of words that give way to an ending, and how such an ending begins.
var replacedEnds = []struct{ end, endings string }{
	{"teur", "trice"},
	{"tore", "trice"},
	{"tor", "triz"},
	{"eur", "euse"},
	{"eux", "euse"},
	{"eau", "elle"},
	{"x", "se ce"},
	{"r", "se"},
	{"if", "ive"},
	{"f", "ve"},
	{"os", "as"},
	{"es", "as"},
	{"us", "a um"},
	{"um", "a"},
	{"ão", "ã"},
	{"e", "essa"},
	{"ος", "α η ο ια"},
	{"ός", "ά ή ό ιά"},
	{"ый", "а о ы"},
	{"ой", "а о ы и"},
	{"ий", "а я о е є и і"},
}

// withEnding returns a word's other form: amiga, escritora, heureuse.
func (s Speller) withEnding(word, written string) string {
	ending := norm.NFC.String(strings.TrimLeft(keyboardMarks.Replace(written), "-"))
	if countLetters(ending) == 0 || strings.ContainsAny(ending, umlautSigns) {
		return word
	}
	word = norm.NFC.String(word)
	kept := utf8.RuneCountInString(word) - s.lettersReplaced(s.Alphabet.Lower(word), s.Alphabet.Lower(ending))
	stem := string([]rune(word)[:max(0, kept)])
	if stem == word && startsWithVowel(ending) && slices.Contains([]string{"", "es", "pt", "gl"}, s.Alphabet.Code) {
		stem = withoutFinalStress(stem)
	}
	return stem + ending
}

// lettersReplaced returns how many of a word's last letters an ending takes the place of.
func (s Speller) lettersReplaced(word, ending string) int {
	begins := func(start string) bool { return strings.HasPrefix(ending, start) }
	for _, rule := range replacedEnds {
		if strings.HasSuffix(word, rule.end) && slices.ContainsFunc(strings.Fields(rule.endings), begins) {
			return utf8.RuneCountInString(rule.end)
		}
	}
	// An ending may repeat the end of the word: alemán/-ana, escritor/-ra. But bon/-ne doubles its letter.
	base, repeated := baseLetters(s.spell(word)), []rune(baseLetters(s.spell(ending)))
	for count := len(repeated) - 1; count > 0; count-- {
		if strings.HasSuffix(base, string(repeated[:count])) && (count > 1 || strings.HasSuffix(ending, "a")) {
			return count
		}
	}
	last, _ := utf8.DecodeLastRuneInString(word)
	if !startsWithVowel(ending) || !startsWithVowel(string(last)) {
		return 0
	}
	// An e is mostly added, as in amie and Frauen.
	replacesWithE := ending == "e" && strings.ContainsRune("aoyý", last) || s.Alphabet.Code == "it"
	if begins("e") && !replacesWithE {
		return 0
	}
	return 1
}

func startsWithVowel(text string) bool {
	first, _ := utf8.DecodeRuneInString(norm.NFD.String(text))
	return strings.ContainsRune("aeiouyαεηιουωаеиоуыэюяіє", unicode.ToLower(first))
}

// withoutFinalStress drops the accent that a longer form does not need, as inglés does in inglesa.
func withoutFinalStress(word string) string {
	for _, pair := range [][2]string{{"án", "an"}, {"ín", "in"}, {"ón", "on"}, {"és", "es"}, {"ês", "es"}} {
		if stem, found := strings.CutSuffix(word, pair[0]); found {
			return stem + pair[1]
		}
	}
	return word
}
