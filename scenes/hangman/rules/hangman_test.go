package rules

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestAWorkedRun(t *testing.T) {
	run := Run{Name: "Yrjan"}
	for _, game := range []struct {
		word, guesses string
		points        int
	}{
		{"klartskuende", "e10 r10 s10 n10 f9 l9 a9 f9 t9 k9 j8 i7 v6 m5 p4 o3 i3 u3 y2 d2", 12},
		{"prognosemakerne", "e10 r10 t9 a9 v8 g8 l7 p7 o7 t7 v7 b6 n6 s6 m6 k6", 15},
	} {
		run.Begin(game.word)
		for guess := range strings.FieldsSeq(game.guesses) {
			if run.Current().Over() {
				t.Fatalf("%s is over before %s", game.word, guess)
			}
			run.Current().Guess(rune(guess[0]))
			if left := strconv.Itoa(run.Current().TriesLeft()); left != guess[1:] {
				t.Fatalf("%s: %s tries after %s", game.word, left, guess)
			}
			if pattern := run.Current().Pattern(); guess == "a9" && len(run.Games) == 1 && pattern != "_lar_s__en_e" {
				t.Errorf("the word reads %s", pattern)
			}
		}
		if points := run.Current().Points(); points != game.points {
			t.Errorf("%s scores %d", game.word, points)
		}
	}
	if run.Begin("unfinished"); run.Points() != 27 || len(run.Finished()) != 2 {
		t.Errorf("%d points in %d games", run.Points(), len(run.Finished()))
	}
}

func TestLetters(t *testing.T) {
	for _, c := range []struct {
		word, guesses, pattern string
		tries, points          int
	}{
		{"Café", "E", "___é", 10, 0},
		{"tee", "é", "_ee", 10, 0},
		{"garçon naïve", "cin", "___ç_n n_ï__", 10, 0},
		{"blåbær", "ae", "______", 8, 0},
		{"über öl ñu", "uon", "____ __ _u", 8, 0},
		{"Straße", "s", "s_____", 10, 0},
		{"йод и", "и", "___ и", 10, 0},
		{"ёж", "е", "__", 9, 0},
		{"Οδός", "οσδ", "οδός", 10, 4},
		{"R2-D2, go!", "rdgo", "r2-d2, go!", 10, 4},
		{"a", "1 -?", "_", 10, 0},
		{"cat", "bdefghijklc", "cat", 0, 0},
	} {
		game := Game{Word: c.word}
		for _, letter := range c.guesses {
			game.Guess(letter)
		}
		if game.Pattern() != c.pattern || game.TriesLeft() != c.tries || game.Points() != c.points {
			t.Errorf("%s after %s: %s, %d tries, %d points", c.word, c.guesses, game.Pattern(), game.TriesLeft(), game.Points())
		}
	}
}

func TestKeyboard(t *testing.T) {
	const latin = "abcdefghijklmnopqrstuvwxyz"
	for _, c := range [][3]string{
		{"café naïve", "", latin},
		{"katt", "æøå", latin + "æøå"},
		{"öl år ägg", "", latin + "åäö"},
		{"Straße über", "", latin + "ßü"},
		{"кот", "", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"},
		{"γάτα", "", "αβγδεζηθικλμνξοπρστυφχψω"},
	} {
		if keys := string(Keyboard(strings.FieldsSeq(c[0]), c[1])); keys != c[2] {
			t.Errorf("%s: %s", c[0], keys)
		}
	}
}

func TestEveryWordCanBeWonWithItsKeyboard(t *testing.T) {
	letters := []rune("abcXYZéÈêçëïÿåÄöæØüñßẞİıйЁѓжΣςάΐǿ -'3")
	rapid.Check(t, func(t *rapid.T) {
		list := rapid.SliceOfN(rapid.StringOfN(rapid.SampledFrom(letters), 1, 20, -1), 1, 8).Draw(t, "list")
		keys := Keyboard(slices.Values(list), "")
		for _, word := range list {
			game := Game{Word: word}
			for _, key := range keys {
				if game.Has(key) {
					game.Guess(key)
				}
			}
			if !game.Solved() || game.TriesLeft() != MaxTries {
				t.Fatalf("%q with the keys %q ends as %q", word, string(keys), game.Pattern())
			}
		}
	})
}

func TestNoWordRepeatsEarly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		count := rapid.IntRange(1, 60).Draw(t, "count")
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		var bag WordBag
		last := -1
		for range 4 {
			drawn := map[int]bool{}
			for range count {
				list := Words{count, strconv.Itoa}
				index, allReturn := bag.Draw(list, random)
				if allReturn {
					bag = bag.Refilled(list)
				}
				bag = bag.Without(list.At(index))
				if drawn[index] || count > 1 && index == last {
					t.Fatalf("word %d came again", index)
				}
				drawn[index], last = true, index
			}
		}
	})
}
