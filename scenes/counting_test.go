package scenes_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing/fstest"

	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/prefs"
	"parlour/engine/ranking"
	"parlour/engine/ui"
	"parlour/scenes"
)

// countingGame is a whole game: press once for each card in a set.
func countingGame(name, title string) game.Definition {
	words := prefs.Text(name + ".words")
	texts := fmt.Sprintf(`{"%[1]s.title": %[2]q, "%[1]s.tagline": "One by one", "%[1]s.needs": "Cards."}`, name, title)
	return game.Definition{
		Name:       name,
		Texts:      fstest.MapFS{"locales/en.json": {Data: []byte(texts)}},
		Settings:   []*prefs.Setting{words.Setting},
		Words:      &words,
		Ranking:    &ranking.Ranking{Value: "unit.words"},
		Suits:      func(cards.Summary) game.Fit { return game.Playable },
		Illustrate: func(s *ui.Screen, box ui.Rect, _ game.Pose) { s.DrawTruncated(box, "1 2 3", ui.TextStyle{Size: 20}) },
		Prepare:    func(from game.Source) (game.Stock, error) { return pile(len(from.Set.Cards)), nil },
		Restore: func(saved json.RawMessage, _ game.Source) (game.State, error) {
			state := &count{}
			return state, json.Unmarshal(saved, state)
		},
	}
}

// pile is the game's stock: how many cards there are.
type pile int

func (p pile) Sides() game.Sides                            { return game.Sides{Shown: cards.HintSide} }
func (p pile) Controls(*ui.Screen, game.Form) game.Controls { return game.Controls{} }
func (p pile) Objection(game.Table) string                  { return "" }
func (p pile) Deal(game.Table) game.State                   { return &count{Of: int(p)} }

// count is the game's state.
type count struct{ At, Of int }

func (c *count) Begin(game.Table) []game.Effect { return nil }
func (c *count) SeatCount() int                 { return 1 }

func (c *count) Apply(game.Move) []game.Effect {
	c.At++
	if c.At == c.Of {
		return []game.Effect{game.ShowClosing{}}
	}
	return nil
}

func (c *count) Describe(s *ui.Screen, area ui.Rect, view game.View) {
	press := func() { view.Send("one more") }
	s.Button(area, ui.Button{ID: "count", Label: "Count", Value: fmt.Sprint(c.At, "/", c.Of), Press: press})
}

func (c *count) Result() game.Result {
	if c.At < c.Of {
		return game.Result{}
	}
	return game.Result{Over: true, Score: &game.Score{Value: c.Of, Rounds: 1}}
}

func (c *count) Closing(game.Place) game.Closing {
	return game.Closing{ID: "finished", Title: "Done", Message: "All are counted.", Again: "Again"}
}

// sixGames is the real games and three more, whose controls ask for the IDs that Memory's have.
func sixGames() []game.Definition {
	games := slices.Clone(scenes.Games)
	for _, title := range []string{"Quiz", "Word search", "Look"} {
		name := "stub" + strings.ToLower(title[:4])
		players := prefs.Whole(name+".players", 1, 1, game.MaxSeats)
		numbers := prefs.Toggle(name+".numbers", false)
		stub := countingGame(name, title)
		stub.Extra = title != "Quiz"
		stub.Settings = append(stub.Settings, players.Setting, numbers.Setting)
		stub.OwnerCounts = []game.Count{{ID: "players", Title: "seats.title", Key: players, Max: game.MaxSeats}}
		stub.Switches = []game.Switch{{ID: "numbers", Title: "settings.sound", Key: numbers}}
		games = append(games, stub)
	}
	return games
}

// addedGames plays each of the three to its end, and leaves another unfinished for the menu to offer.
func (o tour) addedGames() {
	p := o.room("Words/a.txt", "cat\tkatt\ndog\thund\n").start("-lang", o.language)
	for _, stub := range o.games[len(scenes.Games):] {
		o.visit(p, stub.Name, "start", "count", "count", "again", "start", "menu-game", "item-main-menu")
	}
	o.visit(p, "scores", "tab-memory", "menu")
}
