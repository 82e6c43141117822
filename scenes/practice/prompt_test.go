package practice

import (
	"testing"

	"parlour/engine/alphabet"
	"parlour/engine/answers"
)

func TestAHintNeverShowsTheSpelling(t *testing.T) {
	for _, test := range []struct{ language, word, hint, want string }{
		{"en", "their", "Their house is theirs.", "… house is …s."},
		{"en", "at", "Look at that.", "Look … that."},
		{"tr", "inek", "İnek süt verir.", "… süt verir."},
		{"tr", "ılık", "Ilık su iç.", "… su iç."},
		{"ru", "молоко́", "Я пью молоко.", "Я пью …."},
		{"ru", "окно", "Закрой окно́!", "Закрой …!"},
		{"ar", "كِتَاب", "هذا الكتاب جديد", "هذا ال… جديد"},
		{"he", "ספר", "זה סֵפֶר טוב", "זה … טוב"},
		{"es", "año", "another year", "another year"},
	} {
		speller := answers.Speller{Alphabet: alphabet.For(test.language)}
		if got := blanked(test.hint, test.word, speller); got != test.want {
			t.Errorf("%q without %q is %q", test.hint, test.word, got)
		}
	}
}
