package suggest

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// term is a word as it is looked up: folded, and without its article.
type term struct {
	text   string
	isVerb bool // it was marked as one, so "to fly" is no insect
}

var (
	brackets = regexp.MustCompile(`\([^)]*\)|\[[^\]]*\]|\{[^}]*\}`)
	verbNote = regexp.MustCompile(`(?i)[(\[](to|v|vb|verb|att|at|å)\.?[)\]]`)
	// spellings evens out letters that people write in more than one way.
	spellings = strings.NewReplacer(
		"ı", "i", "ß", "ss", "œ", "oe", "ʼ", " ", "أ", "ا", "إ", "ا", "آ", "ا", "ة", "ه", "ـ", "",
	)
)

// fold returns the words of a text in lower case, without punctuation, stress marks or Arabic vowel marks.
func fold(text string) []string {
	text = spellings.Replace(strings.ToLower(norm.NFC.String(text)))
	words := strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsMark(r):
			return -1
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return r
		}
		return ' '
	}, text))
	for i, word := range words {
		if rest, hasArticle := strings.CutPrefix(word, "ال"); hasArticle && rest != "" {
			words[i] = rest
		}
	}
	return words
}

// terms returns the alternatives in a text, such as "the dog/hound (animal)". A sentence has none.
func (g grammar) terms(text string) (terms []term) {
	const mostWordsInAlternative = 2
	isVerb := false
	if strings.ContainsAny(text, "([{") {
		isVerb = verbNote.MatchString(text)
		text = brackets.ReplaceAllString(text, " ")
	}
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("/,;|،", r) })
	for _, part := range parts {
		each := g.term(part)
		if len(parts) > 1 && strings.Count(each.text, " ") >= mostWordsInAlternative {
			return nil
		}
		// In "der/die Lehrer" and "hund, en" the article is no alternative. Nor is the ending in "Hund, -e".
		isArticle := len(parts) > 1 && hasWord(g.articles, each.text)
		if each.text == "" || isArticle || strings.HasPrefix(strings.TrimSpace(part), "-") && len(terms) > 0 {
			continue
		}
		isVerb = isVerb || each.isVerb
		terms = append(terms, term{each.text, isVerb})
	}
	return terms
}

func (g grammar) term(text string) term {
	words, isVerb := fold(text), false
	for len(words) > 1 && (hasWord(g.articles, words[0]) || hasWord(g.verbMarks, words[0])) {
		isVerb = hasWord(g.verbMarks, words[0])
		words = words[1:]
	}
	return term{strings.Join(words, " "), isVerb}
}

// stems returns what a word may be without an ending.
func (g grammar) stems(word string) (stems []string) {
	const shortestStem = 3
	for ending := range strings.FieldsSeq(g.endings) {
		if stem, ok := strings.CutSuffix(word, ending); ok && len(stem) >= shortestStem {
			stems = append(stems, stem)
		}
	}
	return stems
}

// isHead reports whether a name is a kind of what a word says. A red apple is an apple, but is not red itself.
func (g grammar) isHead(word, name string) bool {
	if slices.Contains(g.stems(name), word) {
		return true
	}
	if g.headFirst {
		return strings.HasPrefix(name, word+" ")
	}
	const shortestInCompound = 4
	return strings.HasSuffix(name, " "+word) || len(word) >= shortestInCompound && strings.HasSuffix(name, word)
}

func hasWord(list, word string) bool { return slices.Contains(strings.Fields(list), word) }
