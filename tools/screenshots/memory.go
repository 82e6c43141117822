package main

import (
	"errors"
	"image"
	"slices"
	"strconv"
	"strings"

	"parlour/e2e/desk"
)

// memory gives both players some pairs, and ends with one more lying face up.
func (d *driver) memory(size image.Point, rows, columns int) (image.Image, error) {
	board := []string{"-scene", "memory", "-rows", strconv.Itoa(rows), "-columns", strconv.Itoa(columns)}
	pairs, err := d.findPairs(size, board, rows*columns)
	if err != nil {
		return nil, err
	}
	g := d.start(size, append(board, "-delay", "4s")...) // Long enough to take the picture in.
	defer g.end()
	const shown, missed, firstPlayersPairs = 0, 1, 2
	pairs[shown], pairs[len(pairs)/2] = pairs[len(pairs)/2], pairs[shown] // The first pair found tends to lie in the top row.
	for i, pair := range pairs[missed+1:][:len(pairs)/3] {
		if i == firstPlayersPairs { // A miss hands over the turn.
			g.playTurn(pairs[shown][0], pairs[missed][0])
		}
		g.playTurn(pair[0], pair[1])
	}
	g.turnUp(pairs[shown][0])
	g.turnUp(pairs[shown][1])
	picture, err := g.grabWhenStill()
	if err == nil && !isFaceUp(g.app.Screen(), pairs[shown][1]) {
		return nil, errors.New("the pair was gone before the window stood still")
	}
	return picture, err
}

// findPairs turns every card in a game of its own. The seed deals the same board again.
func (d *driver) findPairs(size image.Point, board []string, cards int) (pairs [][2]string, err error) {
	g := d.start(size, append(slices.Clone(board), "-delay", "0.2s")...)
	defer g.end()
	seen := map[string]string{}
	for place := range cards {
		card := "card-" + strconv.Itoa(place)
		face := g.turnUp(card)
		if twin, ok := seen[face]; ok {
			pairs = append(pairs, [2]string{twin, card})
		}
		seen[face] = card
		if place%2 == 1 && place < cards-1 {
			g.awaitNextTurn(card)
		}
	}
	return pairs, g.err
}

func (g *playthrough) playTurn(first, second string) {
	g.turnUp(first)
	g.turnUp(second)
	g.awaitNextTurn(second)
}

func (g *playthrough) turnUp(card string) (face string) {
	return g.click(card, func(s desk.Screen) bool { return isFaceUp(s, card) }).Value(card)
}

func (g *playthrough) awaitNextTurn(lastCard string) {
	g.wait("the next turn", func(s desk.Screen) bool { return !isFaceUp(s, lastCard) })
}

func isFaceUp(s desk.Screen, card string) bool { return strings.HasPrefix(s.Value(card), "visible") }
