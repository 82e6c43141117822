package answers

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// gap is what stands between a letter and the one before it.
type gap int

const (
	noGap gap = iota
	// optionalGap is punctuation or a half-space, for which a space or nothing will do.
	optionalGap
	spaceGap
)

// letter is a letter, digit or sign of a text, with all that a comparison needs to know of it.
type letter struct {
	base    rune // in lower case
	accents string
	gap     gap
	// capitalsDropAccents is true where the language leaves the accents out of a word in capitals.
	capitalsDropAccents bool
	isLowerCase         bool
	isInCapitalWord     bool
}

const (
	grave      = '\u0300'
	acute      = '\u0301'
	diaeresis  = '\u0308'
	commaBelow = '\u0326'
	cedilla    = '\u0327'
	stroke     = '\u0338'
	tatweel    = '\u0640'
	madda      = '\u0653'
	hamzaAbove = '\u0654'
	hamzaBelow = '\u0655'
	halfSpace  = '\u200c'
)

// keyboardMarks replaces the typographic marks of word processors and phones with those on a keyboard.
var keyboardMarks = strings.NewReplacer(
	"’", "'", "‘", "'", "ʼ", "'", "ʻ", "'", "´", "'", "`", "'",
	"–", "-", "‑", "-", "‐", "-", "−", "-",
)

// sameLetters replaces one way to key a letter with the other.
var sameLetters = strings.NewReplacer("ك", "ک", "ٱ", "ا", "ۀ", "ه", "և", "եվ", "װ", "וו", "ױ", "וי", "ײ", "יי")

// sameLettersIn has the pairs that are two letters in some other language.
var sameLettersIn = map[string]*strings.Replacer{
	"":    strings.NewReplacer("ي", "ی"),
	"ar":  strings.NewReplacer("ی", "ي"),
	"fa":  strings.NewReplacer("ي", "ی", "ى", "ی"),
	"ur":  strings.NewReplacer("ي", "ی", "ى", "ی", "ه", "ہ"),
	"ckb": strings.NewReplacer("ي", "ی", "ى", "ی", "ھ", "ه"),
	"ps":  strings.NewReplacer("گ", "ګ"),
}

// latinStress replaces the Latin letters that many lists use for stressed Cyrillic ones, which look the same.
var latinStress = strings.NewReplacer("á", "а", "é", "е", "ó", "о", "ý", "у", "Á", "А", "É", "Е", "Ó", "О")

func isCyrillic(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }

// Plain is the same for two ways to write one letter or word, such as İ and i in Turkish, or о́ and о.
func (s Speller) Plain(text string) string {
	var plain strings.Builder
	for _, each := range s.spell(text) {
		plain.WriteRune(each.base)
		plain.WriteString(each.accents)
	}
	return plain.String()
}

// spell returns the letters that count in a text. If it has only punctuation or marks, then those count.
func (s Speller) spell(text string) []letter {
	text = sameLetters.Replace(keyboardMarks.Replace(norm.NFC.String(text)))
	text = s.Alphabet.Unjoin(text)
	if same := sameLettersIn[s.Alphabet.Code]; same != nil {
		text = same.Replace(text)
	}
	if strings.ContainsFunc(text, isCyrillic) {
		text = latinStress.Replace(text)
	}
	var letters []letter
	runes, before := []rune(text), noGap
	for i, r := range runes {
		switch {
		case unicode.IsSpace(r):
			before = spaceGap
		case r == halfSpace, isPunctuation(r) && !isInNumber(runes, i):
			before = max(before, optionalGap)
		case r == tatweel, unicode.Is(unicode.Cf, r):
		default:
			first := len(letters)
			letters = s.appendRune(letters, r)
			if len(letters) > first {
				letters[first].gap, before = before, noGap
			}
		}
	}
	if len(letters) == 0 {
		for _, r := range strings.Join(strings.Fields(text), "") {
			letters = append(letters, letter{base: r})
		}
	}
	markCapitalWords(letters)
	return letters
}

// appendRune adds a rune as letters, or as an accent on the last of them.
func (s Speller) appendRune(letters []letter, r rune) []letter {
	for _, part := range norm.NFD.String(s.Alphabet.Lower(string(r))) {
		next := letter{base: part, isLowerCase: unicode.IsLower(r)}
		switch {
		case isVowelMark(part):
			continue
		case isAccent(part) && len(letters) > 0:
			s.addAccent(&letters[len(letters)-1], part)
			continue
		case part == 'ß':
			// It may stand in a word in capitals, which have no ß on most keyboards.
			next = letter{base: 's', accents: "ß", capitalsDropAccents: true}
			letters = append(letters, next)
		case part == 'ı':
			next.base, next.accents = 'i', "ı"
			next.capitalsDropAccents = s.Alphabet.Lower("I") == "i"
		case withoutStroke[part] != 0:
			next.base, next.accents = withoutStroke[part], string(stroke)
		case part == 'ς':
			next.base = 'σ'
		case part >= '۰' && part <= '۹':
			next.base = part - '۰' + '٠' // Persian and Arabic keyboards have their own codes for the same digits.
		}
		next.capitalsDropAccents = next.capitalsDropAccents || unicode.Is(unicode.Greek, part)
		letters = append(letters, next)
	}
	return letters
}

// withoutStroke has the marked letters that Unicode does not decompose into a letter and an accent.
var withoutStroke = map[rune]rune{'ø': 'o', 'ł': 'l', 'đ': 'd', 'ħ': 'h', 'ŧ': 't'}

func (s Speller) addAccent(to *letter, accent rune) {
	// Macedonian spells with the grave accent, and others use it for stress.
	canBeStress := accent == acute || accent == grave && s.Alphabet.Code != "mk"
	switch {
	case canBeStress && strings.ContainsRune("аеиоуыэюяієъәөүұ", to.base):
	case accent == hamzaAbove && to.base == 'ه': // This Persian ending is seldom written.
	case accent == cedilla && (to.base == 's' || to.base == 't'):
		to.accents += string(commaBelow)
	default:
		to.accents += string(accent)
	}
}

func markCapitalWords(letters []letter) {
	for from := 0; from < len(letters); {
		to, hasLowerCase := from+1, letters[from].isLowerCase
		for ; to < len(letters) && letters[to].gap == noGap; to++ {
			hasLowerCase = hasLowerCase || letters[to].isLowerCase
		}
		for ; from < to; from++ {
			letters[from].isInCapitalWord = !hasLowerCase
		}
	}
}

// isPunctuation leaves out the signs that are read aloud, although Unicode calls them punctuation.
func isPunctuation(r rune) bool { return unicode.IsPunct(r) && !strings.ContainsRune("%‰#&@§", r) }

// isInNumber reports whether a mark stands between two digits, or begins a number as in -3 and .5.
func isInNumber(runes []rune, i int) bool {
	if i+1 == len(runes) || !unicode.IsDigit(runes[i+1]) {
		return false
	}
	if i == 0 || unicode.IsSpace(runes[i-1]) || runes[i-1] == '(' {
		return runes[i] == '-' || runes[i] == '.'
	}
	return unicode.IsDigit(runes[i-1])
}

func isAccent(r rune) bool { return r >= '\u0300' && r <= '\u036f' || r >= madda && r <= hamzaBelow }

// isVowelMark reports whether a rune is one of the Hebrew or Arabic marks that ordinary writing leaves out.
func isVowelMark(r rune) bool {
	return r >= '\u0591' && r <= '\u06ff' && unicode.Is(unicode.Mn, r) && !isAccent(r)
}

func baseLetters(letters []letter) string {
	var base strings.Builder
	for _, each := range letters {
		base.WriteRune(each.base)
	}
	return base.String()
}

// compare judges two texts that have the same base letters.
func compare(one, other []letter) Verdict {
	verdict := Right
	for i, a := range one {
		b := other[i]
		if i > 0 && a.gap != b.gap && a.gap != optionalGap && b.gap != optionalGap {
			return Wrong
		}
		if a.accents != b.accents && !a.isCapitalOf(b) && !b.isCapitalOf(a) {
			verdict = WrongAccents
		}
	}
	return verdict
}

// isCapitalOf reports whether a letter lacks another's accents only because it is in a word in capitals.
// Greek capitals may gain a diaeresis instead, as τσάι does in ΤΣΑΪ.
func (l letter) isCapitalOf(other letter) bool {
	isPlain := l.accents == "" || l.accents == string(diaeresis) && unicode.Is(unicode.Greek, l.base)
	return l.isInCapitalWord && isPlain && other.capitalsDropAccents
}
