//go:build !js

package typeface

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/segmenter"
)

// breaks follows Unicode's rules, which leave the scripts of South-East Asia to a dictionary.
func (s *fontShaper) breaks(paragraph string) (offsets []int) {
	text := []rune(paragraph)
	allowed := make([]bool, len(text))
	var rules segmenter.Segmenter
	rules.Init(text)
	for lines := rules.LineIterator(); lines.Next(); {
		allowed[lines.Line().Offset] = true
	}
	isThai := func(r rune) bool { return unicode.Is(unicode.Thai, r) }
	var words []int
	if !s.ignoresDictionary && slices.ContainsFunc(text, isThai) && thaiDictionary() != nil {
		words = thaiDictionary()(text)
	}
	i := 0
	for offset, r := range paragraph {
		switch {
		case i == 0:
		case words != nil && isThai(text[i-1]) && isThai(r):
			_, allowed[i] = slices.BinarySearch(words, i)
		case !allowed[i]:
			allowed[i] = beginsSyllable(text[i-1], text[i:])
		}
		if allowed[i] {
			offsets = append(offsets, offset)
		}
		i++
	}
	return offsets
}

// beginsSyllable finds those syllables of Thai, Lao, Khmer and Burmese that can be told with no dictionary.
func beginsSyllable(before rune, rest []rune) bool {
	const (
		leadingVowels = "เแโใไເແໂໃໄ"
		finalVowels   = "ะำๆະຳໆ"
		finalSigns    = "ๆฯໆຯ"
		silencers     = "์໌"
		stackers      = "\u17d2\u1039" // They put the next consonant under the one before.
		enders        = "\u17cb\u103a" // They make a consonant the last of its syllable.
	)
	in := func(set string, r rune) bool { return strings.ContainsRune(set, r) }
	r, next := rest[0], rest[min(1, len(rest)-1)]
	switch {
	case !unicode.IsLetter(r):
		return false
	case unicode.In(before, unicode.Thai, unicode.Lao) && unicode.In(r, unicode.Thai, unicode.Lao):
		return !in(leadingVowels, before) &&
			(in(leadingVowels, r) || in(finalVowels, before) && !in(finalSigns, r) && !in(silencers, next))
	case unicode.In(before, unicode.Khmer, unicode.Myanmar) && unicode.In(r, unicode.Khmer, unicode.Myanmar):
		return !in(stackers, before) && unicode.IsMark(next) && !in(enders, next) && next != '\u1039'
	}
	return false
}
