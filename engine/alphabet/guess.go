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

// ForList returns the alphabet for a list of words whose declared language is tag. The language is guessed from
// the letters if tag is "", or if the words are in another script than that language.
func ForList(tag string, words iter.Seq[string]) *Alphabet {
	declared := For(tag)
	if tag != "" && (declared.lenient || declared.letters == "") {
		return declared
	}
	found := countLetters(words)
	if second := secondAlphabet(declared); found.isMostlyIn(second.script()) {
		return second
	}
	if found.countIn(declared.script()) > 0 {
		return declared
	}
	return For(found.guess())
}

func secondAlphabet(a *Alphabet) *Alphabet {
	for _, other := range otherScripts {
		if other.of == a.Code {
			return For(other.code + "-" + other.variant)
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

// countCharacters counts each character, and the texts that are not empty. Common characters are counted in a
// slice, since a map is too slow for the millions of letters in a dictionary.
func countCharacters(texts iter.Seq[string]) (counts map[rune]int, textCount int) {
	common := make([]int, 0x2000)
	counts = map[rune]int{}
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

func (t tally) countIn(s *script) (sum int) {
	for letter, count := range t.letters {
		if s != nil && unicode.Is(s.letters, letter) {
			sum += count
		}
	}
	return sum
}

// isQuarterIn reports whether at least a quarter of the letters are in a script. So a stray α in a list of science
// words does not count as Greek.
func (t tally) isQuarterIn(s *script) bool { return t.total > 0 && 4*t.countIn(s) >= t.total }

func (t tally) isMostlyIn(s *script) bool { return 2*t.countIn(s) > t.total }

func (t tally) guess() string {
	for _, s := range scripts {
		// Japanese has more Chinese signs than kana.
		if t.isMostlyIn(s) || s == kana && t.isQuarterIn(s) {
			return t.guessIn(s)
		}
	}
	return ""
}

// guessIn chooses among the languages of a script whose telltale letters are in the texts. The one with the fewest
// foreign letters wins, and a tie has no winner.
func (t tally) guessIn(s *script) string {
	best, fewest := "", t.total
	for i := range languages {
		a := &languages[i]
		if a.telltale == "" || a.script() != s {
			continue
		}
		// Loan words bring telltale letters too, but to few of a long list's words.
		telltale, own, foreign := t.countFor(a)
		switch {
		case telltale <= foreign || 50*telltale < t.texts || 10*own < t.texts:
			// There is too little evidence for this language.
		case foreign < fewest:
			best, fewest = a.Code, foreign
		case foreign == fewest:
			best = ""
		}
	}
	if best == "" && s.impliesLanguage && t.fits(For(s.defaultLanguage)) {
		return s.defaultLanguage
	}
	return best
}

// countFor counts the letters beyond a to z in a language's script: its telltale
// ones, all that it has, and those that it has not.
func (t tally) countFor(a *Alphabet) (telltale, own, foreign int) {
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
		if scriptOf(letter) != a.script() || a.letters == "" {
			continue
		}
		first := []rune(a.Unjoin(string(letter)))[0]
		if !a.Has(a.Key(first)) {
			foreign += count
		}
	}
	return 20*foreign <= t.total
}
