package rules

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"parlour/engine/alphabet"
)

// Verdict is what an answer is found to be.
type Verdict int

// The verdicts, from worst to best.
const (
	Wrong Verdict = iota
	WrongAccents
	Right
)

// MaxTypedLength is the most characters in an answer that is asked to be typed.
const MaxTypedLength = 80

// Speller compares texts in one language.
type Speller struct{ *alphabet.Alphabet }

// keyboardMarks replaces the typographic marks of word processors and phones with those on a keyboard.
var keyboardMarks = strings.NewReplacer(
	"’", "'",
	"‘", "'",
	"ʼ", "'",
	"´", "'",
	"“", `"`,
	"”", `"`,
	"–", "-",
	"‑", "-",
	"−", "-",
	"…", "...",
	"ς", "σ",
)

// Plain is a text without letter case, extra spaces and end punctuation.
func (s Speller) Plain(text string) string {
	text = s.Unjoin(norm.NFC.String(text))
	text = keyboardMarks.Replace(s.Lower(text))
	text = strings.Join(strings.Fields(text), " ")
	bare := strings.TrimRightFunc(strings.TrimLeft(text, "¿¡ "), func(r rune) bool {
		return r == ' ' || unicode.Is(unicode.Terminal_Punctuation, r)
	})
	if bare == "" {
		return text
	}
	return bare
}

// Forms is all that may be typed for an answer, made plain. The first is the whole of it.
func (s Speller) Forms(answer string) (forms []string) {
	for _, alternative := range append([]string{answer}, alternatives(answer)...) {
		for _, text := range append([]string{alternative}, withAndWithoutBrackets(alternative)...) {
			if form := s.Plain(text); form != "" && !slices.Contains(forms, form) {
				forms = append(forms, form)
			}
		}
	}
	return forms
}

// alternatives cuts at slashes and commas, but not in brackets or in a number such as 1/2 or 3,5.
// An answer of three or more words that ends like a sentence is cut only at slashes.
func alternatives(answer string) (parts []string) {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(answer))
	separators := "/,;،"
	if unicode.Is(unicode.Sentence_Terminal, last) && len(strings.Fields(answer)) > 2 {
		separators = "/"
	}
	parts = []string{""}
	for part, inBrackets := range alphabet.Parts(answer) {
		runes := []rune(part)
		for i, r := range runes {
			inNumber := i > 0 && i+1 < len(runes) && unicode.IsDigit(runes[i-1]) && unicode.IsDigit(runes[i+1])
			if !inBrackets && !inNumber && strings.ContainsRune(separators, r) {
				parts = append(parts, "")
			} else {
				parts[len(parts)-1] += string(r)
			}
		}
	}
	return parts
}

// withAndWithoutBrackets returns every variant of a text, where each part in brackets is left out, written without
// its brackets, or kept as it is.
func withAndWithoutBrackets(text string) []string {
	const most = 81 // This allows for four parts in brackets. Any further ones are always left out.
	forms := []string{""}
	for part, inBrackets := range alphabet.Parts(text) {
		endings := []string{part}
		if runes := []rune(part); inBrackets && len(runes) >= 2 {
			endings = []string{"", string(runes[1 : len(runes)-1]), part}
			if len(forms) >= most {
				endings = endings[:1]
			}
		}
		var longer []string
		for _, form := range forms {
			for _, ending := range endings {
				longer = append(longer, form+ending)
			}
		}
		forms = longer
	}
	return forms
}

// Judge compares what is typed with the accepted answers. Several of an answer's alternatives may be typed, in any
// order.
func (s Speller) Judge(typed string, answers ...string) Verdict {
	var forms []string
	for _, answer := range answers {
		forms = append(forms, s.Forms(answer)...)
	}
	judge := func(text string) Verdict {
		plain := s.Plain(text)
		sameButForAccents := func(form string) bool { return withoutAccents(form) == withoutAccents(plain) }
		switch {
		case slices.Contains(forms, plain):
			return Right
		case slices.ContainsFunc(forms, sameButForAccents):
			return WrongAccents
		}
		return Wrong
	}
	ofParts := Right
	for _, part := range alternatives(typed) {
		ofParts = min(ofParts, judge(part))
	}
	return max(judge(typed), ofParts)
}

// strokes replaces the marked letters that Unicode does not decompose into a letter and an accent.
var strokes = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ı", "i")

func withoutAccents(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(strokes.Replace(text)))
}

// CanBeTyped reports whether an answer is short enough, and needs no more than the letters, digits and punctuation
// of a keyboard.
func CanBeTyped(answer string) bool {
	isUntypable := func(r rune) bool { return alphabet.HasNoAlphabet(r) || unicode.In(r, unicode.S, unicode.No) }
	isLetterOrDigit := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	hasKey := false
	for part, inBrackets := range alphabet.Parts(keyboardMarks.Replace(answer)) {
		if inBrackets {
			continue
		}
		if strings.ContainsFunc(part, isUntypable) {
			return false
		}
		hasKey = hasKey || strings.ContainsFunc(part, isLetterOrDigit)
	}
	return hasKey && utf8.RuneCountInString(answer) <= MaxTypedLength
}

// Differences tells, for each rune of two texts, whether it is outside the longest sequence that they share.
func (s Speller) Differences(one, other string) (inOne, inOther []bool) {
	a, b := []rune(one), []rune(other)
	same := func(i, j int) bool { return s.Lower(string(a[i])) == s.Lower(string(b[j])) }
	// shared[i][j] is the length of the longest common subsequence of a[i:] and b[j:].
	shared := make([][]int, len(a)+1)
	for i := len(a); i >= 0; i-- {
		shared[i] = make([]int, len(b)+1)
		for j := len(b) - 1; j >= 0 && i < len(a); j-- {
			shared[i][j] = max(shared[i+1][j], shared[i][j+1])
			if same(i, j) {
				shared[i][j] = shared[i+1][j+1] + 1
			}
		}
	}
	inOne = slices.Repeat([]bool{true}, len(a))
	inOther = slices.Repeat([]bool{true}, len(b))
	for i, j := 0, 0; i < len(a) && j < len(b); {
		switch {
		case same(i, j):
			inOne[i], inOther[j] = false, false
			i, j = i+1, j+1
		case shared[i+1][j] >= shared[i][j+1]:
			i++
		default:
			j++
		}
	}
	return inOne, inOther
}
