package rules

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"parlour/engine/alphabet"
)

func in(language string) Rule { return RuleFor(alphabet.For(language)) }

func TestLetters(t *testing.T) {
	unknown, old := in(""), Rule{}
	for _, c := range []struct {
		rule                 Rule
		word, typed, pattern string
		tries, points        int
	}{
		{unknown, "Café", "E", "___é", 10, 0},
		{unknown, "tee", "é", "_ee", 10, 0},
		{unknown, "garçon naïve", "cin", "___ç_n n_ï__", 10, 0},
		{unknown, "blåbær", "ae", "______", 8, 0},
		{unknown, "über öl ñu", "uon", "____ __ _u", 8, 0},
		{unknown, "Straße", "s", "s_____", 10, 0},
		{unknown, "йод и", "и", "___ и", 10, 0},
		{unknown, "ёж", "е", "__", 9, 0},
		{unknown, "R2-D2, go!", "rdgo", "r2-d2, go!", 10, 4},
		{unknown, "a", "1 -?ʼº", "_", 10, 0},
		{unknown, "cat", "bdefghijklc", "cat", 0, 0},
		{unknown, "(To) go [v]", "", "(to) __ [v]", 10, 0},
		{unknown, "(to) go", "tgo", "(to) go", 9, 2},
		{unknown, "a (b", "a", "a (_", 10, 0},
		{unknown, "nº 1ª", "n", "nº 1ª", 10, 1},
		{unknown, "cœur", "oe", "____", 8, 0},
		{in("uk"), "мʼяч", "", "_ʼ__", 10, 0},
		{in("uk"), "їжак ґава", "іг", "____ ____", 8, 0},
		{in("pl"), "Żółw", "zoló", "_ó__", 7, 0},
		{in("cs"), "řeka dům", "ruŘ", "ř___ ___", 8, 0},
		{in("tr"), "IŞIK iç", "I", "ı_ı_ __", 10, 0},
		{in("tr"), "İzmir kâğıt", "İa", "i__i_ _â___", 10, 0},
		{in("es"), "pingüino año", "un", "__n_ü_n_ ___", 10, 0},
		{in("fr"), "Œuf aigüe", "ou", "o_u_ ___ü_", 10, 0},
		{in("fr"), "cœur", "cœur", "coeur", 10, 5},
		{in("el"), "Οδός", "οσδ", "οδός", 10, 4},
		{in("el"), "ἀΐδιος", "αις", "ἀΐ_ι_ς", 10, 0},
		{in("vi"), "Việt phở", "eoê", "__ệ_ ___", 8, 0},
		{in("ar"), "أَسَد", "ا", "أَ__", 10, 0},
		{in("ar"), "أَسَد", "إسد", "أَسَد", 10, 3},
		{in("ar"), "ﻻ", "لا", "لا", 10, 2},
		{in("he"), "שָׁלוֹם", "מ", "___ם", 10, 0},
		{in("fa"), "می\u200cروم", "مي", "می\u200c__م", 10, 0},
		{in("hi"), "बिल्ली", "ल", "_ल्ली", 10, 0},
		{in("th"), "น้ำแข็ง", "น", "น้ำ___", 10, 0},
		{in("am"), "ድመት", "ደመተ", "ድመት", 10, 3},
		{old, "(to) go", "go", "(_o) go", 10, 0},
		{old, "(to) go nº", "gotnº", "(to) go nº", 10, 6},
		{old, "żółw", "o", "_ó__", 10, 0},
	} {
		game := Game{Word: norm.NFC.String(c.word), Rule: c.rule}
		for _, typed := range c.typed {
			for _, key := range c.rule.KeysFor(string(typed)) {
				game.Guess(key)
			}
		}
		if game.Pattern() != c.pattern || game.TriesLeft() != c.tries || game.Points() != c.points {
			t.Errorf(
				"%v: %s after %s: %s, %d tries, %d points",
				c.rule,
				c.word,
				c.typed,
				game.Pattern(),
				game.TriesLeft(),
				game.Points(),
			)
		}
	}
}

func TestAnEmojiTakesOnePlace(t *testing.T) {
	if places := (Game{Word: "a👩‍🚀🇳🇴", Rule: in("en")}).Places(); len(places) != 3 {
		t.Errorf("the places are %v", places)
	}
}

// fataler is a test, or one case of a property.
type fataler interface{ Fatalf(string, ...any) }

// winAll plays each word with the list's keys, as a player who knows it.
func winAll(t fataler, rule Rule, list []string) {
	keys := rule.Keyboard(slices.Values(list))
	labels := map[string]bool{}
	for _, key := range keys {
		label := rule.Alphabet().Upper(string(key))
		if labels[label] || !slices.Equal(rule.KeysFor(string(key)), []rune{key}) {
			t.Fatalf("%v: %q is on two of the keys %q, or cannot be typed", rule, label, string(keys))
		}
		labels[label] = true
	}
	for _, word := range list {
		game := Game{Word: word, Rule: rule}
		hidden := 0
		for _, place := range game.Places() {
			if place.Text == "" {
				hidden++
			}
		}
		for _, key := range rule.KeysFor(word) {
			if slices.Contains(keys, key) {
				game.Guess(key)
			}
		}
		if !game.Solved() || game.TriesLeft() != MaxTries || game.Points() != hidden || hidden == 0 {
			t.Fatalf(
				"%v: %q with the keys %q ends as %q, with %d points for %d letters",
				rule,
				word,
				string(keys),
				game.Pattern(),
				game.Points(),
				hidden,
			)
		}
	}
}

func TestEveryWordCanBeWonWithItsKeyboard(t *testing.T) {
	awkward := []rune("abcXYZéÈêçëïÿåÄöæØüñßẞİıIйЁѓжΣςάΐᾳǿœŒﬁǆµſậỞأئةﻻךשִำแक्िድቈ -'ʼº3()[]\u0301\u200c\u00ad猫")
	rapid.Check(t, func(t *rapid.T) {
		spelled := rapid.SampledFrom(alphabet.All()).Draw(t, "spelled in")
		declared := rapid.SampledFrom([]string{
			"",
			spelled.Code,
			rapid.SampledFrom(alphabet.All()).Draw(t, "other").Code,
		}).Draw(t, "declared")
		own := []rune(cmp.Or(string(spelled.Characters())+spelled.Upper(string(spelled.Letters())), "a"))
		character := rapid.OneOf(rapid.SampledFrom(own), rapid.SampledFrom(own), rapid.SampledFrom(awkward))
		list := rapid.SliceOfN(rapid.Map(rapid.StringOfN(character, 1, 20, -1), norm.NFC.String), 1, 8).Draw(t, "list")

		old := slices.DeleteFunc(slices.Clone(list), func(word string) bool { return !Rule{}.Plays(word) })
		winAll(t, Rule{}, old)
		list = slices.DeleteFunc(list, func(word string) bool { return !alphabet.Playable(word) })
		winAll(t, RuleFor(alphabet.ForList(declared, slices.Values(list))), list)
	})
}

func TestEveryLetterInUnicodeCanBeWon(t *testing.T) {
	for _, language := range strings.Fields("en tr fa") {
		rule := in(language)
		for first := rune(0); first < 0x20000; first += 0x400 {
			var list []string
			for r := first; r < first+0x400; r++ {
				if word := string(r); rule.Plays(word) && norm.NFC.IsNormalString(word) {
					list = append(list, "a"+word)
				}
			}
			winAll(t, rule, list)
		}
	}
}

func TestNothingButTheShownPartsIsSeenBeforeAGuess(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		letters := rapid.SampledFrom(slices.DeleteFunc(alphabet.All(), func(a *alphabet.Alphabet) bool {
			return len(a.Letters()) == 0
		})).Draw(t, "alphabet")
		word := string(letters.Letters()[0]) + rapid.StringOf(rapid.SampledFrom(letters.Characters())).Draw(t, "rest")
		game := Game{Word: norm.NFC.String(word), Rule: RuleFor(letters)}
		if seen := strings.Trim(game.Pattern(), "_"); seen != "" {
			t.Fatalf("%q shows %q", word, seen)
		}
	})
}

// The total is worked out anew for each frame.
func BenchmarkPointsOfALongRun(b *testing.B) {
	run := Run{Games: slices.Repeat([]Game{{Word: "żyrafa", Guesses: "żyrafk", Rule: in("pl")}}, 100)}
	for b.Loop() {
		run.Points()
	}
}
