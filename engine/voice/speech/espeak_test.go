//go:build system && unix

package speech

import (
	"bytes"
	"strings"
	"testing"

	"parlour/engine/formats/wav"
)

// This needs espeak-ng itself.
func TestEspeakSpeaksEachLanguageItsOwnWay(t *testing.T) {
	say := func(language, text string) []byte {
		pcm, err := voiceFor(t, "linux", language).Say(t.Context(), Plain(text), 1)
		if err != nil || len(pcm) < wav.Rate {
			t.Fatalf("%s: %d bytes of PCM, %v", language, len(pcm), err)
		}
		return pcm
	}
	heard := map[string]string{}
	for language := range strings.FieldsSeq("en sv nb da de fi fr pl tr uk ar pt pt-BR zh") {
		heard[string(say(language, "123"))] = language
	}
	if len(heard) != 14 || heard[string(say("nn", "123"))] != "nb" || voiceFor(t, "linux", "en").Language != "en-gb" {
		t.Errorf("%d different voices", len(heard))
	}
	if !bytes.Equal(say("en", "[[kat]]"), say("en", "kat")) {
		t.Error("brackets were taken for phonemes")
	}
	say("en", "--version")
}
