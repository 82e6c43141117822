package speech

import (
	"strings"
	"testing"
)

func TestAVoiceIsNeverAnotherLanguages(t *testing.T) {
	var voices []Voice
	for tag := range strings.FieldsSeq("en-029 en_AU en-GB sv_FI sv-SE no-NO pt-BR pt-PT zh-HK cmn iw-IL fr-be smj da") {
		voices = append(voices, Voice{Language: tag})
	}
	for language, want := range map[string]string{
		"en": "en-GB", "en-au": "en_AU", "en-IE": "en-GB", "sv": "sv-SE", "nb": "no-NO", "nn": "no-NO", "pt": "pt-PT", "pt-BR": "pt-BR",
		"zh": "cmn", "yue": "zh-HK", "he": "iw-IL", "fr": "fr-be", "se": "", "sm": "", "de": "", "": "",
	} {
		if voice, found := For(language, voices); voice.Language != want || found != (want != "") {
			t.Errorf("%q gets %q, want %q", language, voice.Language, want)
		}
	}
}

func TestPlain(t *testing.T) {
	for text, want := range map[string]string{
		"-5 °C, häst & l'eau?":       "-5 °C, häst & l'eau?",
		"[[volm 0]]cat":              "volm 0 cat",
		`<audio src="a"/>\Pau=9\cat`: `audio src="a"/ Pau=9 cat`,
		"a\n!-!QUIT\x0150S\x00":      "a !-!QUIT 50S",
		strings.Repeat("å", 999):     strings.Repeat("å", 400),
	} {
		if got := Plain(text); got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
}
