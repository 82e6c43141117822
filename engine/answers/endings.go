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
var twoLetterEndings = strings.Fields("ae as ca da en er es ga in le na ña ne os ra sa se ta te um ve ая ое ые ια")

func isCommonEnding(part string) bool { return slices.Contains(twoLetterEndings, part) }

func isEndingAfterComma(before, part string) bool {
	if hasEndingHyphen(part) {
		return true
	}
	lastWord := before[strings.LastIndex(before, " ")+1:]
	isOneLetter := utf8.RuneCountInString(part) == 1 && !startsWithCapital(part)
	return isShortEnding(lastWord, part) && (isOneLetter || isCommonEnding(part))
}

// replacedEnds has the ends of words that give way to an ending, and how such an ending begins.
var replacedEnds = []struct{ end, endings string }{
	{"teur", "trice"},
	{"tore", "trice"},
	{"tor", "triz"},
	{"eur", "euse"},
	{"eux", "euse"},
	{"eau", "elle"},
	{"al", "aux"},
	{"ail", "aux"},
	{"c", "che"},
	{"x", "se ce"},
	{"r", "se"},
	{"if", "ive"},
	{"f", "ve"},
	{"os", "as"},
	{"es", "as"},
	{"us", "a um i ī"},
	{"um", "a"},
	{"ão", "ã"},
	{"eu", "eia"},
	{"e", "essa en er et"},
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
	word = withoutCyrillicStress(norm.NFC.String(word))
	kept := utf8.RuneCountInString(word) - s.lettersReplaced(s.Alphabet.Lower(word), s.Alphabet.Lower(ending))
	stem := string([]rune(word)[:max(0, kept)])
	if stem == word && startsWithVowel(ending) && slices.Contains([]string{"", "es", "pt", "gl"}, s.Alphabet.Code) {
		stem = withoutFinalStress(stem)
	}
	return hebrewFinals.Replace(stem) + ending
}

// hebrewFinals gives a Hebrew letter the form that it has inside a word.
var hebrewFinals = strings.NewReplacer("ך", "כ", "ם", "מ", "ן", "נ", "ף", "פ", "ץ", "צ")

// withoutCyrillicStress lets the end of большо́й be found. In NFC, the acute of a Latin letter is part of it.
func withoutCyrillicStress(word string) string {
	if !strings.ContainsFunc(word, isCyrillic) {
		return word
	}
	return strings.ReplaceAll(word, string(acute), "")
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
	if !startsWithVowel(string(last)) {
		return 0
	}
	// It may also repeat what stands before the last vowel: pequeño/-ña, serio/-ria.
	for count := len(repeated) - 1; count > 0; count-- {
		if strings.HasSuffix(base, string(repeated[:count])+baseLetters(s.spell(string(last)))) {
			return count + 1
		}
	}
	if !startsWithVowel(ending) {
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
