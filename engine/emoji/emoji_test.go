package emoji

import (
	"slices"
	"testing"
)

func TestNameTakesJustOneOfOurEmoji(t *testing.T) {
	for text, want := range map[string]string{
		"🐶": "🐶", " ❤\uFE0F\n": "❤", "👍🏽": "👍", "3\uFE0F\u20E3": "3\u20E3",
		"👩🏿\u200D🏫": "🧑\u200D🏫", "🏃\u200D♀\uFE0F": "🏃",
		"": "", "3": "", "dog": "", "猫": "", "🐶🐶": "", "a 🐶": "", "🏽": "", "\xff": "",
		"🇸🇪": "", "🔫": "", "🍺": "", "🚬": "", "🎰": "", "🖕": "", "💀": "",
	} {
		if got, ok := Name(text); got != want || ok != (want != "") {
			t.Errorf("%q gives %q, %v, want %q", text, got, ok, want)
		}
	}
}

func TestEveryPictureHasANameInEveryLanguage(t *testing.T) {
	all := All()
	for _, language := range Languages() {
		words, err := Words(language)
		if err != nil || len(words) != len(all) {
			t.Fatalf("%s has %d names for %d pictures: %v", language, len(words), len(all), err)
		}
		for _, name := range all {
			if found, _ := Name(name); found != name || words[name].Name == "" {
				t.Errorf("%s is not found, or has no name in %s", name, language)
			}
		}
	}
	if words, _ := Words("nb"); words["🐕"].Name != "hund" || !slices.Contains(words["🐶"].Keywords, "hund") {
		t.Errorf("a Norwegian dog is %v", words["🐕"])
	}
	if _, err := Words("../en"); err == nil {
		t.Error("an unknown language has words")
	}
}
