//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"parlour/e2e/desk"
)

// bokmaal is Debian's wnorwegian: 935,000 lines of Latin-1.
const bokmaal = "/usr/share/dict/bokmaal"

// guess types a letter, and returns the screen that answers it.
func (g *game) guess(letter rune) desk.Screen {
	g.t.Helper()
	from := g.mark()
	g.write(string(letter))
	answer, _ := g.find(from, "an answer to "+string(letter), func(s desk.Screen) bool { return s.Say != "" })
	return answer
}

// seeNewWord waits for a word that nothing has been guessed of.
func (g *game) seeNewWord() desk.Screen {
	g.t.Helper()
	return g.wait("a new word", func(s desk.Screen) bool {
		return s.Scene == "hangman" && s.Dialog == "" && strings.Contains(s.Value("word"), "_") &&
			!slices.ContainsFunc(s.Nodes, func(n desk.Node) bool { return n.Value == "right" || n.Value == "wrong" })
	})
}

// solve guesses a word that has no letter twice.
func (g *game) solve(word string) {
	g.t.Helper()
	g.seeNewWord()
	g.write(word)
	g.see("hangman", "solved")
}

func TestWorkedRun(t *testing.T) {
	// Each letter is followed by the tries that are then left.
	guessesByLength := map[int]string{
		12: "e10 r10 s10 n10 f9 l9 a9 f9 t9 k9 j8 i7 v6 m5 p4 o3 i3 u3 y2 d2",
		15: "e10 r10 t9 a9 v8 g8 l7 p7 o7 t7 v7 b6 n6 s6 m6 k6",
	}
	r := newRoom(t, desk.Options{WindowManager: true})
	g := r.start("-lang", "nb", r.words("klartskuende", "prognosemakerne"))
	g.click("hangman")
	g.see("hangman", "name")
	g.write("Yrjan")
	g.key("Return")
	for round, points := 1, 0; round <= 2; round++ {
		length := len(g.seeNewWord().Value("word"))
		for _, step := range strings.Fields(guessesByLength[length]) {
			answer := g.guess(rune(step[0]))
			expect(t, "tries after "+step, answer.Value("tries"), step[1:])
			if length == 12 && step == "a9" {
				expect(t, "the word", answer.Value("word"), "_lar_s__en_e")
				g.screenshot("playing")
			}
		}
		points += length
		expect(t, "points", g.see("hangman", "solved").Value("points"), strconv.Itoa(points))
		if round == 1 {
			g.screenshot("solved")
			g.key("Return")
		}
	}
	g.click("stop")
	g.see("hangman", "run-over")
	g.screenshot("run-over")
	g.click("scores")
	const row = "1. Yrjan, 27 poeng, 2 spill"
	expect(t, "the high score", g.see("scores", "").Node("score-1").Label, row)
	g.screenshot("scores")
	g.end(syscall.SIGTERM)

	g = r.start("-lang", "nb")
	g.click("scores")
	g.wait("the high score after a new start", func(s desk.Screen) bool { return s.Node("score-1").Label == row })
}

func TestNorwegianKeyboard(t *testing.T) {
	r := newRoom(t, desk.Options{Keyboard: "no"})
	g := r.start("-scene", "hangman", r.words("blåbærøké"))
	g.see("hangman", "name")
	g.write("Åse Sæbøx")
	g.seeValue("name", "Åse Sæbøx")
	g.key("BackSpace")
	g.seeValue("name", "Åse Sæbø")
	g.key("Return")
	g.seeNewWord()
	expect(t, "tries after A, which is not Å", g.guess('a').Value("tries"), "9")
	g.write("åÆø")
	g.seeValue("word", "__å_æ_ø__")
	g.key("dead_acute", "e")
	expect(t, "tries", g.seeValue("word", "__å_æ_ø_é").Value("tries"), "9")
}

// TestBokmaalRun always guesses the commonest letter among the words that
// still fit.
func TestBokmaalRun(t *testing.T) {
	const wanted = 3
	latin1, err := os.ReadFile(bokmaal)
	must(t, err)
	text, err := charmap.ISO8859_1.NewDecoder().String(string(latin1))
	must(t, err)
	dictionary := strings.Fields(strings.ToLower(text))

	r := newRoom(t, desk.Options{Keyboard: "no"})
	g := r.start("-scene", "hangman", "-lang", "nb", "-words", bokmaal, "-name", "Kari", "-seed", "3")
	games, s := 0, desk.Screen{}
	for s.Dialog != "run-over" {
		s = g.seeNewWord()
		for fitting, tried := slices.Clone(dictionary), ""; s.Dialog == ""; {
			fitting = slices.DeleteFunc(fitting, func(word string) bool { return !fits(word, s.Value("word"), tried) })
			letter := likeliest(fitting, tried)
			if letter == 0 {
				t.Fatalf("no word in the list fits %q after %q", s.Value("word"), tried)
			}
			s, tried = g.guess(letter), tried+string(letter)
			if games == 0 && len(tried) == 5 {
				g.screenshot("playing")
			}
		}
		t.Log(s.Dialog, s.Value("word"))
		games++
		if s.Dialog == "solved" && games < wanted {
			g.key("Return")
		} else if s.Dialog == "solved" {
			g.click("stop")
			s = g.see("hangman", "run-over")
		}
	}
	if s.Value("points") == "0" {
		t.Error("no word was solved")
	}
	r.awaitScores(fmt.Sprint("Kari ", s.Value("points"), " ", games))
	expect(t, "standard error", g.Stderr(), "")
}

var unaccented = strings.NewReplacer(
	"é",
	"e",
	"è",
	"e",
	"ê",
	"e",
	"ó",
	"o",
	"ò",
	"o",
	"ô",
	"o",
	"à",
	"a",
	"á",
	"a",
	"â",
	"a",
	"ç",
	"c",
)

func fits(word, pattern, tried string) bool {
	if utf8.RuneCountInString(word) != utf8.RuneCountInString(pattern) {
		return false
	}
	shown := []rune(unaccented.Replace(pattern))
	for i, letter := range []rune(unaccented.Replace(word)) {
		if shown[i] != letter && (shown[i] != '_' || strings.ContainsRune(tried, letter)) {
			return false
		}
	}
	return true
}

func likeliest(words []string, tried string) (best rune) {
	most := 0
	for _, letter := range "abcdefghijklmnopqrstuvwxyzæøå" {
		count := 0
		for _, word := range words {
			if strings.ContainsRune(word, letter) {
				count++
			}
		}
		if count > most && !strings.ContainsRune(tried, letter) {
			best, most = letter, count
		}
	}
	return best
}
