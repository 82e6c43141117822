package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"parlour/engine/alphabet"
)

// Oddness is in bits: one more is half as likely. Text in the wrong code page
// is full of rare letters, in places where they never stand.
const (
	unusual    = 2
	unlikely   = 6
	impossible = 14
	// closeCall is the difference below which two readings both fit.
	closeCall = 3
)

// letterOddness lists each language's letters beyond a to z. A digit gives the oddness of the letters after
// it: 0 means that a letter makes up a twelfth of all text, 3 a hundredth, and 6 a thousandth. Accented
// letters that many languages share have similar values, since they do not help to tell code pages apart.
var letterOddness = map[string]string{
	"sv": "2äåö7é", "nb": "2åø4æ7é", "da": "3åæø7é", "fi": "1ä4ö", "de": "3üä4öß", "nl": "6ëé7ï",
	"is": "3ðáíóþ4æöú6éý", "fr": "2é4èàê5çâô6îûœù7ïë", "es": "3óíá4éñ5ú8ü", "pt": "3ãçáé4íóê5õúâô6à",
	"it": "3à4è5ùòìé", "ca": "4àéèóíò5çúï6ü",
	"pl": "2ł3ęąóżś4ćń6ź", "cs": "2ě3íáéřýžčš4ů6úň7ťďó", "sk": "3áíčýžšéúťľ5ôóňäď8ĺŕ", "hu": "2é3áöóő4üíú5ű",
	"hr": "3čšžć5đ", "ro": "1ă3îşţâ", "tr": "1ı2üşğİ3çö8âîû",
	"lt": "2šė3ųž4ąįūč5ę", "lv": "1ā2ēī3š4ūņļž5ķč6ģ", "et": "2äõü4ö7šž",
	"ru": "0оеаинт1срвлкмдпу2яыьгзбч3йхжш4юцщёэф7ъ",
	"uk": "0оаниі1ветрсклудмп2язьгб3чхйжцшю4їєщф8ґ",
	"bg": "0аоеинт1рсвлкдпм2зяъубгч3цжйшщх4фю8ь",
	"sr": "0аиоен1рстјудвмклп2згб3чшцћњжх4љђф7џ",
	"mk": "0аоеинт1рсвкдлпм2ујзгб3чшц4жфњќх6џѓ8ѕљ",
	"el": "0αοτ1ειρνςσκπμληυ2άίόέήγωδ3ύχθφβώ4ξζ5ψ8ϊ",
	"he": "0יוהלר1תמאבשנ2עםדחקכפס3גטןצז4ך5ףץ",
	"ar": "0الي1مونرتبةعد2سفهكقحأج3طصشخىزإ4ضذثغءئ6ظآؤ",
	"fa": "0ايرند1هومتبسل2کكشزفگقعخج3حپآصطچ5ضغظذثئژ",
}

// speller scores words in one language. It caches each letter's score, which is slow to compute.
type speller struct {
	language string
	known    map[rune]int
}

func (s speller) oddLetters(word string) (odd int) {
	for _, r := range word {
		if _, isKnown := s.known[r]; !isKnown {
			s.known[r] = oddLetter(r, s.language)
		}
		odd += s.known[r]
	}
	return odd
}

func oddLetter(r rune, language string) int {
	a, listed := alphabet.For(language), letterOddness[language]
	switch at := max(strings.IndexRune(listed, r), strings.Index(listed, a.Lower(string(r)))); {
	case !alphabet.IsLetter(r), r < utf8.RuneSelf && a.Has(r):
		return 0
	case at >= 0:
		return int(listed[strings.LastIndexAny(listed[:at], "0123456789")] - '0')
	case a.Has(r):
		return impossible - 2*unusual
	}
	return impossible
}

// oddShape scores how little some characters look like a word, regardless of language.
func oddShape(word []rune) (odd int) {
	at := func(i int) rune {
		if i < 0 || i >= len(word) {
			return ' '
		}
		return word[i]
	}
	for i, r := range word {
		before, after := at(i-1), at(i+1)
		if unicode.IsLower(before) && unicode.IsUpper(r) && max(before, r) >= utf8.RuneSelf {
			odd += impossible
		}
		switch {
		case r < utf8.RuneSelf:
		case alphabet.IsLetter(r):
			odd += oddPlace(before, r, after)
		default:
			odd += oddSign(before, r, after)
		}
	}
	last := at(len(word) - 1)
	isStressed := func(r rune) bool { return strings.ContainsRune("άέήίόύώΆΈΉΊΌΎΏ", r) }
	if len(word) > 3 && unicode.Is(unicode.Greek, last) && unicode.IsLower(last) && count(word, isStressed) != 1 {
		odd += unlikely
	}
	return odd
}

// oddSign allows punctuation, which is the same in most code pages, and signs that stand beside a word.
func oddSign(before, r, after rune) int {
	isFirst, isLast := before == ' ', after == ' '
	switch {
	case unicode.IsMark(r) && alphabet.IsRightToLeft(before), strings.ContainsRune("’–\u00a0", r):
		return unusual
	case strings.ContainsRune("´—…\u00ad\u200c", r), (isFirst || isLast) && strings.ContainsRune("‘“”„«»•€°§×،؛؟", r):
		return 2 * unusual
	case isFirst && strings.ContainsRune("¿¡£½¼¾©®±·", r), isLast && strings.ContainsRune("²³ºª™®©", r), r == '·':
		return unlikely + unusual
	}
	return impossible + unlikely
}

// oddPlace is how odd a letter is between its neighbours. Vowels and consonants mostly take turns.
func oddPlace(before, r, after rune) (odd int) {
	isFirst, isLast := !unicode.IsLetter(before), !unicode.IsLetter(after) && !unicode.IsMark(after)
	switch {
	case isFirst && isLast && !unicode.Is(unicode.Latin, r), r == 'þ' && !isFirst:
		return unlikely
	case !isLast && strings.ContainsRune("ςךםןףץة", r), isLast && !isFirst && strings.ContainsRune("σñכמנצ", r),
		isFirst && !isLast && strings.ContainsRune("ьыðğßęńůě", unicode.ToLower(r)):
		return impossible
	case alphabet.IsRightToLeft(r): // Its vowels are not written.
		return 0
	}
	for _, other := range []rune{before, after} {
		if unicode.IsLetter(other) && other != r && isVowel(other) == isVowel(r) {
			// Two letters beyond a to z each count their meeting.
			odd += unusual / min(2, utf8.RuneLen(other))
		}
	}
	return odd
}

func isVowel(r rune) bool {
	r = unicode.ToLower(r)
	base, _ := utf8.DecodeRuneInString(norm.NFD.String(string(r)))
	return r != 'й' && r != 'ў' && strings.ContainsRune("aeiouyæøœıаеиоуыэюяієъьαεηιουω", base)
}
