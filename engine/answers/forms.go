package answers

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlour/engine/alphabet"
)

const (
	// maxForms bounds the forms of one text, which double with each bracket and slash.
	maxForms = 64
	// maxLength is the most characters in a text that has any form but itself.
	maxLength = 4 * MaxTypedLength
)

// Forms is the answers that a text stands for, written out: "amigo/a" gives "amigo" and "amiga". The text itself
// is always right too, but is listed only if it stands for nothing else.
func (s Speller) Forms(text string) []string {
	var forms []string
	for _, variant := range variants(text) {
		for _, form := range s.slashForms(variant) {
			if len(forms) == maxForms {
				return forms
			}
			if hasContent(form) && !slices.Contains(forms, form) {
				forms = append(forms, form)
			}
		}
	}
	if len(forms) == 0 && strings.TrimSpace(text) != "" {
		return []string{text}
	}
	return forms
}

// partlyWrittenOut is the forms that still have slashes or commas, such as "big/large" of "big/large; huge".
func partlyWrittenOut(text string) []string {
	if utf8.RuneCountInString(text) > maxLength {
		return nil
	}
	forms := append(withAndWithoutBrackets(text), variants(text)...)
	return slices.DeleteFunc(forms, func(form string) bool { return !hasContent(form) })
}

// variants is a text's whole alternatives, each with and without what it has in brackets.
func variants(text string) (all []string) {
	if utf8.RuneCountInString(text) > maxLength {
		return nil
	}
	for _, alternative := range alternatives(text) {
		all = append(all, withAndWithoutBrackets(alternative)...)
	}
	return all[:min(len(all), maxForms)]
}

func hasContent(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.S) })
}

// alternatives cuts a text at semicolons, at slashes with spaces, and at the commas that part alternatives.
func alternatives(text string) (all []string) {
	outside := strings.TrimSpace(withoutBrackets(text))
	isSentence := strings.ContainsAny(outside, ".?!¿¡…؟。？！।")
	isGreek := strings.ContainsFunc(outside, func(r rune) bool { return unicode.Is(unicode.Greek, r) })
	if isGreek && strings.HasSuffix(outside, ";") { // That is its question mark.
		return []string{text}
	}
	startsWithHyphen := func(_, part string) bool { return hasEndingHyphen(part) }
	for _, whole := range attachEndings(cut(text, isWholeSeparator), startsWithHyphen) {
		parts := attachEndings(cut(whole, isComma), isEndingAfterComma)
		if isSentence || !areAlike(parts) {
			parts = []string{strings.Join(parts, ", ")}
		}
		all = append(all, parts...)
	}
	return all
}

// attachEndings joins each part that is an ending to the part before it, as in "cansado/-a".
func attachEndings(parts []string, isEnding func(before, part string) bool) (joined []string) {
	for _, part := range parts {
		part = strings.TrimSpace(part)
		last := len(joined) - 1
		switch {
		case part == "":
		case last < 0 || !isEnding(joined[last], part):
			joined = append(joined, part)
		case hasEndingHyphen(part):
			joined[last] += "/" + part
		default:
			joined[last] += "/-" + part
		}
	}
	return joined
}

// areAlike reports whether all parts begin in the same letter case and have as many words.
func areAlike(parts []string) bool {
	words := func(text string) int { return len(strings.Fields(text)) }
	for _, part := range parts {
		first, outside := withoutBrackets(parts[0]), withoutBrackets(part)
		if startsWithCapital(outside) != startsWithCapital(first) {
			return false
		}
		if words(part) != words(parts[0]) && words(outside) != words(first) {
			return false
		}
	}
	return true
}

func startsWithCapital(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(text, isNoLetter))
	return unicode.IsUpper(first)
}

func isNoLetter(r rune) bool { return !unicode.IsLetter(r) }

// cut splits a text at its separators, but not in brackets or in a number such as 1/2 or 3,5.
func cut(text string, isSeparator func(runes []rune, i int) bool) (parts []string) {
	runes := []rune(text)
	from, at := 0, 0
	for part, inBrackets := range alphabet.Parts(string(runes)) {
		for range part {
			if !inBrackets && isSeparator(runes, at) && !isInNumber(runes, at) {
				parts = append(parts, string(runes[from:at]))
				from = at + 1
			}
			at++
		}
	}
	return append(parts, string(runes[from:]))
}

func isComma(runes []rune, i int) bool { return strings.ContainsRune(",،，、", runes[i]) }

func isSlash(runes []rune, i int) bool { return runes[i] == '/' }

func isWholeSeparator(runes []rune, i int) bool {
	hasSpace := i > 0 && unicode.IsSpace(runes[i-1]) || i+1 < len(runes) && unicode.IsSpace(runes[i+1])
	return strings.ContainsRune(";؛；", runes[i]) || isSlash(runes, i) && hasSpace
}

func isAnySeparator(runes []rune, i int) bool {
	return isComma(runes, i) || isSlash(runes, i) || isWholeSeparator(runes, i)
}

func withoutBrackets(text string) string {
	var outside strings.Builder
	for part, inBrackets := range alphabet.Parts(text) {
		if !inBrackets {
			outside.WriteString(part)
		}
	}
	return outside.String()
}

// withAndWithoutBrackets returns the variants of a text in which each part in brackets is left out or written.
func withAndWithoutBrackets(text string) []string {
	forms := []string{""}
	for part, inBrackets := range alphabet.Parts(text) {
		options := []string{part}
		if runes := []rune(part); inBrackets && len(runes) >= 2 {
			options = []string{"", string(runes[1 : len(runes)-1])}
		}
		forms = combine(forms, "", options)
	}
	return forms
}

// slashForms returns the variants of a text in which one is chosen of the words that each slash binds.
func (s Speller) slashForms(text string) []string {
	words := strings.Fields(text)
	// An ending may also follow a space, as in "die Blume -n".
	for last := len(words) - 1; last > 0 && hasEndingHyphen(strings.TrimPrefix(words[last], "/")); last-- {
		words[last-1] += "/" + strings.TrimPrefix(words[last], "/")
		words = words[:last]
	}
	forms, separator := []string{""}, ""
	for _, word := range words {
		forms = combine(forms, separator, s.wordForms(word))
		separator = " "
	}
	return forms
}

// wordForms reads a word with slashes as alternatives, as a word with endings, or as one thing.
func (s Speller) wordForms(word string) []string {
	parts := cut(word, isSlash)
	forms, stem := []string{parts[0]}, parts[0]
	for _, part := range parts[1:] {
		switch {
		case !hasContent(stem) || strings.HasSuffix(stem, "-"): // "Haupt-/Nebensatz" has only half a word.
			return []string{word}
		case stem != parts[0] && countLetters(part) == 2 && !hasEndingHyphen(part) && !isCommonEnding(part):
			forms, stem = append(forms, part), part // A row of whole words goes on, as in "il/elle/on".
		case hasEndingHyphen(part), isShortEnding(stem, part):
			forms = append(forms, s.withEnding(stem, part))
		case countLetters(part) == 1 && countLetters(stem) < minStem, !hasContent(part):
			return []string{word}
		default:
			forms, stem = append(forms, part), part
		}
	}
	return forms
}

// combine continues each form with each option, or only with the first where they would become too many.
func combine(forms []string, separator string, options []string) (longer []string) {
	if len(forms)*len(options) > maxForms {
		options = options[:max(1, maxForms/len(forms))]
	}
	for _, form := range forms {
		for _, option := range options {
			longer = append(longer, form+separator+option)
		}
	}
	return longer
}
