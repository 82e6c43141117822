package scenes_test

import (
	"os"
	"path/filepath"
	"testing"
)

// dictionary is a million different words in Latin-1, about as long as Norwegian ones.
func dictionary() (text []byte) {
	const letters = "abdefgiklmnoprstuv\xe5\xf8"
	for number := range 1_000_000 {
		text = append(text, "barne"...)
		for range 5 {
			text = append(text, letters[number%len(letters)])
			number /= len(letters)
		}
		text = append(text, "ene\n"...)
	}
	return text
}

func BenchmarkFirstWordOfADictionary(b *testing.B) {
	file := filepath.Join(b.TempDir(), "words.txt")
	if err := os.WriteFile(file, dictionary(), 0o644); err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	for b.Loop() {
		p := newRoom(b).start("-scene", "hangman", "-name", "Ada", "-words", file)
		p.until("the first word", func() bool { return p.has("word") })
	}
}
