//go:build e2e

package e2e

import (
	"math"
	"os/exec"
	"slices"
	"testing"

	"parlour/e2e/desk"
	"parlour/engine/formats/pictures/picturetest"
	"parlour/engine/formats/recording/recordingtest"
	"parlour/engine/formats/wav"
)

// loudness is the peak of each 10 ms, from the first that is audible to the last.
func loudness(samples []int16, rate int) (peaks []float64) {
	for block := range slices.Chunk(samples, rate/100) {
		if peak := slices.Max(block); peak > 300 || len(peaks) > 0 {
			peaks = append(peaks, float64(peak))
		}
	}
	for len(peaks) > 0 && peaks[len(peaks)-1] <= 300 {
		peaks = peaks[:len(peaks)-1]
	}
	return peaks
}

// espeakLoudness is that of a word as espeak-ng says it by itself.
func espeakLoudness(t *testing.T, language, word string) []float64 {
	file, err := exec.Command("espeak-ng", "-v", language, "--stdout", word).Output()
	must(t, err)
	said, err := wav.Decode(file, wav.MaxSeconds)
	must(t, err)
	left := make([]int16, len(said.PCM)/4)
	for i := range left {
		left[i] = int16(said.PCM[4*i]) | int16(said.PCM[4*i+1])<<8
	}
	return loudness(left, wav.Rate)
}

// likeness is the correlation of two courses of loudness: 1 for the same, and near 0 for unrelated ones.
func likeness(a, b []float64) float64 {
	length := max(len(a), len(b))
	a = append(slices.Clone(a), make([]float64, length-len(a))...)
	b = append(slices.Clone(b), make([]float64, length-len(b))...)
	var sumA, sumB, aa, bb, ab float64
	for i := range length {
		sumA = sumA + a[i]
		sumB = sumB + b[i]
		aa = aa + a[i]*a[i]
		bb = bb + b[i]*b[i]
		ab = ab + a[i]*b[i]
	}
	n := float64(length)
	return (n*ab - sumA*sumB) / math.Sqrt((n*aa-sumA*sumA)*(n*bb-sumB*sumB))
}

func TestListenSpeaksWithEspeakInTheWordsLanguage(t *testing.T) {
	const word = "sjuksköterska"
	r, server := newSoundRoom(t, desk.Options{Keyboard: "se"})
	swedish, english := espeakLoudness(t, "sv", word), espeakLoudness(t, "en", word)
	heard := server.record()
	g := r.start("-lang", "en", "-scene", "hangman", "-name", "Ada", r.words("# language: sv", word))
	g.solve(word)
	heard.awaitTones(yesHertz)
	heard.awaitSilence()

	var got []float64
	err := desk.Until(
		"the word as espeak-ng says it",
		func() bool { // A loaded machine may drop out in the middle of it.
			from := len(heard.samples())
			heard.delay(func() { g.click("listen") })
			heard.awaitSilence()
			got = loudness(heard.samples()[from:], sampleRate)
			t.Logf("likeness to Swedish %.2f, and to English %.2f", likeness(got, swedish), likeness(got, english))
			return likeness(got, swedish) > 0.8
		},
	)
	must(t, err)
	if likeness(got, english) > 0.8 {
		t.Error("the word could as well be English")
	}
	expect(t, "standard error", g.Stderr(), "")
}

// The server has just started, with a sink that takes up to 2 s to answer, and the word is solved at once.
func TestListenPlaysACardsOwnRecording(t *testing.T) {
	t.Parallel()
	const wavHertz = 600
	for name, recorded := range map[string]struct {
		data  []byte
		hertz int
	}{
		"fox.wav": {recordingtest.WAV(wavHertz, 0.5), wavHertz},
		"fox.mp3": {recordingtest.MP3("tagged"), recordingtest.MP3Hertz},
	} {
		t.Run(name, func(t *testing.T) {
			r, server := newSilentRoom(t, desk.Options{})
			r.put("settings.json", `{"hangman": {"words": "pictures/"}}`)
			r.put("CardImages/fox.gif", string(picturetest.Plain(1)))
			r.put("CardImages/"+name, string(recorded.data))
			server.startSink("")
			heard := server.startRecorder()
			g := r.start("-scene", "hangman", "-name", "Ada")
			g.solve("fox")
			heard.awaitTones(yesHertz)
			heard.awaitSilence()
			g.click("listen")
			heard.awaitTones(yesHertz, recorded.hertz)
			expect(t, "standard error", g.Stderr(), "")
		})
	}
}
