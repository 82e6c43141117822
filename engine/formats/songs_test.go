package formats

import (
	"slices"
	"testing"

	"parlour/engine/formats/recording/recordingtest"
)

func TestRecordingsWithNoPictureBecomeCards(t *testing.T) {
	found := inspect(t, files{
		"week.txt":           "cat\ndog\n",
		"Cat.wav":            beep,
		"yes.wav":            beep,
		"memo.m4a":           "\x00\x00\x00\x20ftypM4A ",
		"Songs/Blue_sky.mp3": string(recordingtest.MP3("16khz")),
		"Songs/dog.wav":      beep,
	}.fs(), ".")
	wantProblems(t, found.Problems, "memo.m4a recording.other-kind")
	var got []string
	for _, set := range found.Sets() {
		for _, card := range set.Cards {
			if card.Recording != nil {
				got = append(got, set.Name+": "+card.Text(0)+": "+card.Recording.Path)
			}
		}
	}
	want := []string{"week: cat: Cat.wav", "Songs: Blue sky: Songs/Blue_sky.mp3", "Songs: dog: Songs/dog.wav"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
