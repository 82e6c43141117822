package words

import (
	"slices"
	"strings"
	"testing"
)

func TestAGuessAboutTheColumnsIsReported(t *testing.T) {
	for text, want := range map[string]bool{
		"nóż;das;Messer\ntalerz;der;Teller":                                  true,
		"STT;Từ;Nghĩa\n1;火车;tàu hỏa\n2;飞机;máy bay":                           true,
		"English;Romaji\nGood night;Oyasumi\nGood day;Konnichiwa":            true,
		"2;deux\n7;sept\n30;trente":                                          true,
		"Pogoda\nwersja druga\n3\nthunder#grzmot\npuddle#kałuża\nfrost#mróz": true,
		"cat\ndog\nhen":        false,
		"cat;meows\ndog;barks": false,
		"1;cat\n2;dog\n3;hen":  false,
		"Nr;Word;Hint;Other\n1;cat;meows;x\n2;dog;barks;y": false,
		"English;Deutsch;Polski\ncat;Katze;kot":            false,
	} {
		list, err := read("list.txt", []byte(text))
		if err != nil || list.IsGuessed != want || slices.ContainsFunc(list.Problems, IsGuess) != want {
			t.Errorf("%q: guessed is %v, with problems %v and error %v", text, list.IsGuessed, list.Problems, err)
		}
	}
}

func TestListsThatNeedNoQuestion(t *testing.T) {
	question := strings.Repeat("why ", 20) + "not"
	for text, want := range map[string]string{
		"sun;soleil\n2;deux\nsky;ciel":                               "sun (soleil) / 2 (deux) / sky (ciel)",
		"cat\tmeows\n" + question + "\tbecause":                      "cat (meows) / " + question + " (because)",
		"oar/////rows\nmast/////a pole\nset sail/off/////go":         "oar (rows) / mast (a pole) / set sail/off (go)",
		"francais;autre;allemand;autre\npluie;;Regen\nneige;;Schnee": "pluie (Regen) / neige (Schnee)",
	} {
		wantList(t, "list.txt", []byte(text), want)
	}
}

func TestAColumnGetsAnotherUse(t *testing.T) {
	data := []byte("water;l';eau;eaux\nbread;le;pain;pains")
	guessed, _ := read("list.csv", data)
	for _, c := range []struct {
		column int
		use    Use
		want   string
	}{
		{2, Joined, "water (l'eau | eaux) / bread (le pain | pains)"},
		{2, LeftOut, "water (eau | eaux) / bread (pain | pains)"},
		{2, AsWord, "l' (water | eau | eaux) / le (bread | pain | pains)"},
		{4, AsHint, "water (eaux | l' | eau) / bread (pains | le | pain)"},
		{1, LeftOut, "l' (eau | eaux) / le (pain | pains)"},
		{1, Joined, "water l' (eau | eaux) / bread le (pain | pains)"},
	} {
		options, isPossible := Options{}.WithUse(guessed, c.column, c.use)
		list, err := readWith("list.csv", data, options)
		if got := summary(list); !isPossible || err != nil || got != c.want || list.IsGuessed {
			t.Errorf("column %d as %s gives %s (error: %v), want %s", c.column, c.use, got, err, c.want)
		}
	}
	if _, isPossible := (Options{}).WithUse(guessed, 4, Joined); isPossible {
		t.Error("the last column can be joined to the next")
	}
}
