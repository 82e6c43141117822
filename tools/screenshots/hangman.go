package main

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"parlour/assets"
	"parlour/e2e/desk"
)

// hangman solves words until there are points to show and a word of a good
// length, and leaves that one half guessed, with its hint and four misses.
func (d *driver) hangman(size image.Point) (image.Image, error) {
	g := d.start(size, "-scene", "hangman", "-name", "Ada")
	defer g.end()
	for solved := 0; g.err == nil && solved < 30; solved++ {
		word := g.askForWord()
		letters := distinct(word)
		if solved == 0 || len(letters) < 6 || len(word) > 9 {
			g.guess(letters)
			g.click("keep-playing", desk.Showing("hangman", ""))
			continue
		}
		misses := slices.DeleteFunc([]rune("aseotinrlmudcpb"), func(r rune) bool { return slices.Contains(letters, r) })
		g.guess(misses[:4])
		for i := 0; i < len(letters); i += 2 {
			g.guess(letters[i : i+1])
		}
		return g.grabWhenStill()
	}
	return nil, errors.Join(g.err, errors.New("no word of a good length came up"))
}

// askForWord takes the hint and looks it up, since the trace never has the hidden word.
func (g *playthrough) askForWord() string {
	hint := g.click("hint", func(s desk.Screen) bool { return s.Value("hint") != "" }).Value("hint")
	for _, list := range assets.Language("en") {
		for line := range strings.Lines(list) {
			if word, itsHint, _ := strings.Cut(strings.TrimSpace(line), "\t"); itsHint == hint {
				return strings.ToLower(word)
			}
		}
	}
	g.err = errors.Join(g.err, fmt.Errorf("no built-in word has the hint %q", hint))
	return ""
}

func (g *playthrough) guess(letters []rune) {
	for _, letter := range letters {
		key := "key-" + string(letter)
		g.click(key, func(s desk.Screen) bool { return !s.Offers(key) })
	}
}

func distinct(word string) (letters []rune) {
	for _, r := range word {
		if r >= 'a' && r <= 'z' && !slices.Contains(letters, r) {
			letters = append(letters, r)
		}
	}
	return letters
}
