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
func (s *studio) memory(size image.Point, rows, columns int) (image.Image, error) {
	board := []string{"-scene", "memory", "-rows", strconv.Itoa(rows), "-columns", strconv.Itoa(columns)}
	pairs, err := s.findPairs(size, board, rows*columns)
	if err != nil {
		return nil, err
	}
	g := s.start(size, append(board, "-delay", "4s")...) // Long enough to take the picture in.
	defer g.end()
	const star, spare, firstPlayers = 0, 1, 2
	pairs[star], pairs[len(pairs)/2] = pairs[len(pairs)/2], pairs[star] // The first pair found tends to lie in the top row.
	for i, pair := range pairs[spare+1:][:len(pairs)/3] {
		if i == firstPlayers { // A miss hands over the turn.
			g.playTurn(pairs[star][0], pairs[spare][0])
		}
		g.playTurn(pair[0], pair[1])
	}
	g.turnUp(pairs[star][0])
	g.turnUp(pairs[star][1])
	picture, err := g.still()
	if err == nil && !isFaceUp(g.app.Screen(), pairs[star][1]) {
		return nil, errors.New("the pair was gone before the window stood still")
	}
	return picture, err
}

// findPairs turns every card in a game of its own. The seed deals the same board again.
func (s *studio) findPairs(size image.Point, board []string, cards int) (pairs [][2]string, err error) {
	g := s.start(size, append(slices.Clone(board), "-delay", "0.2s")...)
	defer g.end()
	seen := map[string]string{}
	for place := range cards {
		card := "card-" + strconv.Itoa(place)
		face := g.turnUp(card)
		if twin, ok := seen[face]; ok {
			pairs = append(pairs, [2]string{twin, card})
		}
		if seen[face] = card; place%2 == 1 && place < cards-1 {
			g.awaitNextTurn(card)
		}
	}
	return pairs, g.err
}

func (g *sitting) playTurn(first, second string) {
	g.turnUp(first)
	g.turnUp(second)
	g.awaitNextTurn(second)
}

func (g *sitting) turnUp(card string) (face string) {
	return g.click(card, func(s desk.Screen) bool { return isFaceUp(s, card) }).Value(card)
}

func (g *sitting) awaitNextTurn(lastCard string) {
	g.wait("the next turn", func(s desk.Screen) bool { return !isFaceUp(s, lastCard) })
}

func isFaceUp(s desk.Screen, card string) bool { return strings.HasPrefix(s.Value(card), "visible") }
