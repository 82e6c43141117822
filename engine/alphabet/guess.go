package alphabet

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Guess is the code of the language that texts are in, where their letters leave
// no real doubt, as ł does and ä does not. Otherwise it is "".
func Guess(texts iter.Seq[string]) string { return countLetters(texts).guess() }

// ForList is the alphabet for words in a declared language, or "" for none. It
// goes by their letters if there is none, or if they are in another script.
func ForList(tag string, words iter.Seq[string]) *Alphabet {
	declared := For(tag)
	if tag != "" && (declared.lenient || declared.letters == "") {
		return declared
	}
	found := countLetters(words)
	if second := secondAlphabet(declared); found.isMostlyIn(second.script()) {
		return second
	}
	if found.in(declared.script()) > 0 {
		return declared
	}
	return For(found.guess())
}

func secondAlphabet(a *Alphabet) *Alphabet {
	for _, twin := range otherScripts {
		if twin.of == a.Code {
			return For(twin.code + "-" + twin.variant)
		}
	}
	return unknown
}

// tally is how often each letter occurs in some texts.
type tally struct {
	letters      map[rune]int
	total, texts int
}

func (t *tally) add(letter rune, count int) {
	t.letters[letter] += count
	t.total += count
}

func countLetters(texts iter.Seq[string]) tally {
	characters, textCount := countCharacters(texts)
	found := tally{letters: map[rune]int{}, texts: textCount}
	for r, count := range characters {
		if IsLetter(r) {
			found.add(r, count)
		}
	}
	return found
}

// countCharacters keeps a map out of the inner loop, since a dictionary has millions of letters.
func countCharacters(texts iter.Seq[string]) (counts map[rune]int, textCount int) {
	common, counts := make([]int, 0x2000), map[rune]int{}
	for text := range texts {
		if text != "" {
			textCount++
		}
		for _, r := range text {
			if int(r) < len(common) {
				common[r]++
			} else {
				counts[r]++
			}
		}
	}
	for r, count := range common {
		if count > 0 {
			counts[rune(r)] = count
		}
	}
	return counts, textCount
}

func (t tally) in(s *script) (sum int) {
	for letter, count := range t.letters {
		if s != nil && unicode.Is(s.letters, letter) {
			sum += count
		}
	}
	return sum
}

// isMuchIn is false for a stray α in a list of science words.
func (t tally) isMuchIn(s *script) bool { return t.total > 0 && 4*t.in(s) >= t.total }

func (t tally) isMostlyIn(s *script) bool { return 2*t.in(s) > t.total }

func (t tally) guess() string {
	for _, s := range scripts {
		// Japanese has more Chinese signs than kana.
		if t.isMostlyIn(s) || s == kana && t.isMuchIn(s) {
			return t.guessIn(s)
		}
	}
	return ""
}

// guessIn takes the language that has its telltale letters in the texts, and leaves the fewest unexplained.
func (t tally) guessIn(s *script) string {
	best, fewest := "", t.total
	for i := range languages {
		a := &languages[i]
		if a.telltale == "" || a.script() != s {
			continue
		}
		// Loan words bring telltale letters too, but to few of a long list's words.
		telltale, own, foreign := t.weigh(a)
		switch {
		case telltale <= foreign || 50*telltale < t.texts || 10*own < t.texts:
		case foreign < fewest:
			best, fewest = a.Code, foreign
		case foreign == fewest:
			best = ""
		}
	}
	if best == "" && s.telling && t.fits(For(s.usual)) {
		return s.usual
	}
	return best
}

// weigh counts the letters beyond a to z in a language's script: its telltale
// ones, all that it has, and those that it has not.
func (t tally) weigh(a *Alphabet) (telltale, own, foreign int) {
	for letter, count := range t.letters {
		switch {
		case letter < utf8.RuneSelf || scriptOf(letter) != a.script():
		case !a.Has(letter):
			foreign += count
		default:
			own += count
			if strings.ContainsRune(a.telltale, letter) || strings.ContainsRune(a.telltale, a.lower(letter)) {
				telltale += count
			}
		}
	}
	return telltale, own, foreign
}

// fits reports whether a language has a key for nearly every letter in its script.
func (t tally) fits(a *Alphabet) bool {
	foreign := 0
	for letter, count := range t.letters {
		if scriptOf(letter) == a.script() && a.letters != "" && !a.Has(a.Key([]rune(a.Unjoin(string(letter)))[0])) {
			foreign += count
		}
	}
	return 20*foreign <= t.total
}
