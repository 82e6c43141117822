package rules

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func anyGame(t *rapid.T) *Game {
	size := Size{
		rapid.IntRange(1, MaxSide).Draw(t, "rows"),
		2 * rapid.IntRange(1, MaxSide/2).Draw(t, "half the columns"),
	}
	return Deal(
		size,
		size.Pairs()+rapid.IntRange(0, 20).Draw(t, "spares"),
		rapid.IntRange(1, MaxPlayers).Draw(t, "players"),
		rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)),
	)
}

func TestEachPictureLiesOnExactlyTwoCards(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game, cards := anyGame(t), map[int]int{}
		for _, card := range game.Cards {
			cards[card.Picture]++
		}
		for picture, count := range cards {
			if count != 2 || len(cards) != game.Size.Pairs() {
				t.Fatalf("picture %d of %d lies on %d cards", picture, len(cards), count)
			}
		}
	})
}

func TestDealsAreUniform(t *testing.T) {
	// Three pictures of five, two cards each, on six places: 10 × 90 boards.
	const boards, each = 900, 200
	random, dealt := rand.New(rand.NewPCG(1, 2)), map[[6]int]float64{}
	for range boards * each {
		var board [6]int
		for place, card := range Deal(Size{2, 3}, 5, 1, random).Cards {
			board[place] = card.Picture
		}
		dealt[board]++
	}
	chiSquare := 0.0
	for _, times := range dealt {
		chiSquare += (times - each) * (times - each) / each
	}
	if len(dealt) != boards || math.Abs(chiSquare-boards) > 4*math.Sqrt(2*boards) {
		t.Errorf("%d different boards, χ² = %.0f", len(dealt), chiSquare)
	}
}

func TestNoInputLeavesACardStuckAndPairsAddUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := anyGame(t)
		for _, move := range rapid.SliceOfN(rapid.IntRange(-3, len(game.Cards)-1), 0, 300).Draw(t, "moves") {
			if move < 0 {
				game.Tick()
			} else {
				game.Flip(move, 2)
			}
			if !game.Valid() {
				t.Fatalf("not valid: %+v", game)
			}
		}
		for range game.Size.Pairs() + 1 {
			game.Tick()
			game.Tick()
			first := slices.Index(game.Table(), Hidden)
			if open := game.Open(); len(open) > 0 {
				first = open[0]
			}
			for place, card := range game.Cards {
				if first >= 0 && card.SamePicture(game.Cards[first]) {
					game.Flip(place, 2)
				}
			}
		}
		if won := len(slices.Concat(game.Won...)); !game.Over() || won != game.Size.Pairs() {
			t.Fatalf("%d pairs won, and the table is %v", won, game.Table())
		}
	})
}

func TestATurn(t *testing.T) {
	game := &Game{
		Size:  Size{2, 2},
		Cards: []Card{{Picture: 0}, {Picture: 1}, {Picture: 0}, {Picture: 1}},
		Won:   make([][]int, 2),
	}
	reveal := func(first, second int, want Outcome, turn int) {
		t.Helper()
		got := []Outcome{game.Flip(first, 90), game.Flip(first, 90), game.Flip(second, 90)}
		if !slices.Equal(got, []Outcome{FirstCard, Nothing, want}) {
			t.Fatalf("the outcomes are %v", got)
		}
		for tick := 1; tick < 90; tick++ {
			if game.Flip(3, 90) != Nothing || game.Tick() != Nothing {
				t.Fatalf("something happened at tick %d", tick)
			}
		}
		if game.Tick() != want || game.Turn != turn {
			t.Fatalf("after 90 ticks: %+v", game)
		}
	}
	reveal(0, 1, NoPair, 1)
	reveal(0, 2, Pair, 1)
	if game.Flip(0, 90) != Nothing || game.Guesses != 2 || !slices.Equal(game.Winners(), []int{1}) {
		t.Errorf("%+v", game)
	}
	game.Won[0] = []int{1}
	if !slices.Equal(game.Winners(), []int{0, 1}) {
		t.Errorf("a tie has the winners %v", game.Winners())
	}
}

func TestNearestSize(t *testing.T) {
	for _, c := range []struct {
		size     Size
		pictures int
		want     Size
	}{
		{Size{3, 3}, 50, Size{3, 4}}, {Size{1, 1}, 50, Size{1, 2}}, {Size{11, 11}, 50, Size{10, 10}},
		{Size{4, 4}, 6, Size{3, 4}}, {Size{12, 12}, 1, Size{1, 2}}, {Size{4, 4}, 8, Size{4, 4}},
	} {
		if got := c.size.Nearest(c.pictures); got != c.want {
			t.Errorf("%v with %d pictures: %v", c.size, c.pictures, got)
		}
	}
}

// play lets computers finish a game, and returns the places that they turned.
func play(game *Game, computers []Computer, random *rand.Rand, mostMoves int) (moves []int) {
	for !game.Over() && len(moves) < mostMoves {
		place := computers[game.Turn].Choose(game.Table(), random)
		game.Flip(place, 1)
		for i := range computers {
			computers[i].See(Sighting{place, game.Cards[place].Picture}, random)
		}
		game.Tick()
		moves = append(moves, place)
	}
	return moves
}

func TestStrengthsAreInOrder(t *testing.T) {
	const games = 1000
	for _, pairing := range [][2]Strength{{Easy, Medium}, {Medium, Hard}, {Easy, Hard}} {
		random := rand.New(rand.NewPCG(3, 4))
		var wins [2]int
		for i := range games {
			game := Deal(Size{4, 6}, 50, 2, random)
			game.Turn = i % 2
			play(game, []Computer{{Strength: pairing[0]}, {Strength: pairing[1]}}, random, math.MaxInt)
			if winners := game.Winners(); len(winners) == 1 {
				wins[winners[0]]++
			}
		}
		t.Logf("%s %d, %s %d, ties %d", pairing[0], wins[0], pairing[1], wins[1], games-wins[0]-wins[1])
		if wins[1] < 2*wins[0] {
			t.Errorf("%s is not clearly stronger than %s", pairing[1], pairing[0])
		}
	}
}

// A computer that could peek would choose otherwise when the unseen cards are changed.
func TestTheComputerCannotSeeHiddenCards(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed, length := rapid.Uint64().Draw(t, "seed"), rapid.IntRange(1, 30).Draw(t, "moves")
		strength := rapid.SampledFrom(Strengths).Draw(t, "strength")
		replay := func(change func(*Game)) []int {
			random := rand.New(rand.NewPCG(seed, 0))
			game := Deal(Size{6, 6}, 18, 1, random)
			change(game)
			return play(game, []Computer{{Strength: strength}}, random, length)
		}
		moves := replay(func(*Game) {})
		again := replay(func(game *Game) {
			for place := range game.Cards {
				if !slices.Contains(moves[:length-1], place) {
					game.Cards[place].Picture = 100 + place
				}
			}
		})
		if !slices.Equal(moves, again) {
			t.Fatalf("it turned %v, and with other hidden cards %v", moves, again)
		}
	})
}
