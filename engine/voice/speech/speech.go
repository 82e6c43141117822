// Package speech is the system's own voices: which one speaks a language, and
// how a desktop's synthesisers are run.
package speech

import (
	"context"
	"strings"
	"unicode"

	"parlour/engine/formats/recording"
)

// System is a platform's way to speak. The zero value has no voice.
type System struct {
	// Voices lists those that need no network, the better ones first. It may block.
	Voices func(ctx context.Context) []Voice
	// Watch has changed called, on any goroutine, when voices come or go. It may be nil.
	Watch func(changed func())
	// Advice is the key of a text that says how to get more voices.
	Advice    string
	DecodeMP3 recording.MP3Decoder
}

// Voice speaks one language.
type Voice struct {
	Language string // a tag, such as "sv" or "en_GB"
	// Say may block, and takes only a text that is Plain. It returns PCM for the speaker. A voice
	// that can make none returns nil and speaks by itself, at a gain from 0 to 1, until ctx ends.
	Say func(ctx context.Context, text string, gain float64) (pcm []byte, err error)
}

// For is the voice that suits a language best. It may be that of another
// region, but never that of another language.
func For(language string, voices []Voice) (best Voice, found bool) {
	wanted, bestFit := parseTag(language), 0
	for _, voice := range voices {
		if fit := parseTag(voice.Language).fit(wanted); fit > bestFit {
			best, bestFit = voice, fit
		}
	}
	return best, bestFit > 0
}

type tag struct{ language, variant string }

// sameAs has the codes that systems use in place of the usual one.
var sameAs = map[string]string{"no": "nb", "nn": "nb", "cmn": "zh", "iw": "he", "in": "id", "tl": "fil"}

func parseTag(text string) tag {
	language, variant, _ := strings.Cut(strings.ToLower(strings.ReplaceAll(text, "_", "-")), "-")
	if usual, ok := sameAs[language]; ok {
		language = usual
	}
	if language == "zh" && (variant == "hk" || variant == "yue") { // Cantonese, which is not Mandarin.
		language = "yue"
	}
	return tag{language, variant}
}

// homeRegions are those whose code is not the language's own, as in de-DE.
var homeRegions = map[string]string{"en": "gb us", "sv": "se", "zh": "cn"}

// fit is 0 for another language, and higher the better a voice suits.
func (t tag) fit(wanted tag) int {
	switch {
	case t.language != wanted.language || t.language == "":
		return 0
	case t.variant == wanted.variant:
		return 3
	case t.variant == "" || t.variant == t.language || strings.Contains(homeRegions[t.language], t.variant):
		return 2
	}
	return 1
}

// Plain is a text as one short line, with nothing that a synthesiser takes for a
// command: control characters, [[phonemes]], <tags> or \escapes\.
func Plain(text string) string {
	const longest = 400 // characters; about half a minute
	words := strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || strings.ContainsRune(`[]<>{}\`, r)
	})
	line := []rune(strings.Join(words, " "))
	return string(line[:min(len(line), longest)])
}
