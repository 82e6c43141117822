package scenes_test

import (
	"slices"
	"strconv"

	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/records/saves"
	"parlour/scenes/hangman"
)

// This file is what a player does and sees in the games.

func card(place int) string { return "card-" + strconv.Itoa(place) }

// cards is the value of every card.
func (p *player) cards() (values []string) {
	for p.has(card(len(values))) {
		values = append(values, p.node(card(len(values))).Value)
	}
	return values
}

// deal is the pair that each card belongs to, as the saved game has it.
func (p *player) deal() (pairs []int) {
	var saved struct {
		Game struct{ Cards []struct{ Picture int } }
	}
	p.saved("memory", &saved)
	for _, card := range saved.Game.Cards {
		pairs = append(pairs, card.Picture)
	}
	return pairs
}

// hidden is the places of two hidden cards that are a pair, or that are not.
func (p *player) hidden(pair bool) (first, second int) {
	p.t.Helper()
	deal, cards := p.deal(), p.cards()
	first = slices.Index(cards, "hidden")
	for second = first + 1; first >= 0 && second < len(cards); second++ {
		if cards[second] == "hidden" && (deal[first] == deal[second]) == pair {
			return first, second
		}
	}
	p.t.Fatalf("no such cards in %v", cards)
	return 0, 0
}

func (p *player) turn(places ...int) {
	p.t.Helper()
	for _, place := range places {
		p.click(card(place))
		p.until("a visible card", func() bool { return p.node(card(place)).Value != "hidden" })
	}
}

func (p *player) awaitOutcome() {
	p.t.Helper()
	p.until("the end of the reveal", func() bool { return !p.stage.Screen().Locked })
}

// guess plays one turn of Memory, to its outcome.
func (p *player) guess(pair bool) {
	p.t.Helper()
	p.turn(p.hidden(pair))
	p.awaitOutcome()
}

func (p *player) clearBoard() {
	p.t.Helper()
	for slices.Contains(p.cards(), "hidden") {
		p.guess(true)
	}
}

// secret is the Hangman word, as the saved game has it.
func (p *player) secret() string {
	var saved struct {
		Run struct{ Games []struct{ Word string } }
	}
	p.saved("hangman", &saved)
	return saved.Run.Games[len(saved.Run.Games)-1].Word
}

func (p *player) runs() (rows []string) {
	p.t.Helper()
	p.end()
	all, _, err := saves.ReadScores(p.data, game.Names(p.games))
	if err != nil {
		p.t.Fatal(err)
	}
	order := hangman.Definition.Ranking
	for i, run := range order.Sorted(all, "hangman", "") {
		rows = append(rows, order.Row(i+1, run).In(locale.English))
	}
	return rows
}
