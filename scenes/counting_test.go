package scenes_test

import (
	"encoding/json"
	"fmt"
	"testing/fstest"

	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/prefs"
	"parlour/engine/ranking"
	"parlour/engine/ui"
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
