// Package tallies keeps how often each of the same players has won.
package tallies

import (
	"maps"
	"slices"

	"parlour/engine/storage"
)

// Tally is how often each of the same players has won a game.
type Tally struct {
	Game string         `json:"game"`
	Wins map[string]int `json:"wins"` // by player, every one of them
	// Winners has the winner of each game, by the game's ID. Version 1 had none, so Wins may count more.
	Winners map[string]string `json:"winners,omitempty"`
}

// Has reports whether a player is one of those in the tally.
func (t Tally) Has(player string) bool {
	_, found := t.Wins[player]
	return found
}

func (t Tally) isOf(game string, players []string) bool {
	return t.Game == game &&
		slices.Equal(t.players(), slices.Compact(slices.Sorted(slices.Values(players))))
}

// WinsIn returns the wins in the tally of exactly these players, or nil if they have none.
func WinsIn(all []Tally, game string, players []string) map[string]int {
	if i := slices.IndexFunc(all, func(t Tally) bool { return t.isOf(game, players) }); i >= 0 {
		return all[i].Wins
	}
	return nil
}

// WithWin is the tallies after one of some players has won the game with an ID. A game counts only once.
func WithWin(all []Tally, game string, players []string, id, winner string) []Tally {
	if slices.ContainsFunc(all, func(t Tally) bool { return t.Winners[id] != "" }) {
		return all
	}
	won := Tally{Game: game, Wins: map[string]int{}, Winners: map[string]string{id: winner}}
	for _, player := range players {
		won.Wins[player] = 0
	}
	won.Wins[winner] = 1
	return merged(all, won)
}

// WithoutWin is the tallies without the win of the game with an ID.
func WithoutWin(all []Tally, id string) []Tally {
	i := slices.IndexFunc(all, func(t Tally) bool { return t.Winners[id] != "" })
	if i < 0 {
		return all
	}
	tally := Tally{Game: all[i].Game, Wins: maps.Clone(all[i].Wins), Winners: maps.Clone(all[i].Winners)}
	tally.Wins[tally.Winners[id]]--
	delete(tally.Winners, id)
	return slices.Replace(slices.Clone(all), i, i+1, tally)
}

// Tallies stores the tallies of the players who are remembered.
type Tallies struct{ document *storage.Document[[]Tally] }

const talliesFile = "tallies.json"

func talliesFormat() storage.Format[[]Tally] {
	return storage.Lines("tallies", 2, func(t Tally) bool { return t.Game != "" && len(t.Wins) > 0 })
}

// All returns every tally. The result must not be modified.
func (t *Tallies) All() []Tally { return t.document.Value() }

// Add counts the win of the game with an ID, unless it has been counted.
func (t *Tallies) Add(game string, players []string, id, winner string) {
	t.document.Update(func(all []Tally) []Tally { return WithWin(all, game, players, id, winner) })
}

// TakeBack removes the win of a game that has turned out not to be over.
func (t *Tallies) TakeBack(id string) {
	t.document.Update(func(all []Tally) []Tally { return WithoutWin(all, id) })
}

// New returns the tallies, which have not been read from their file yet.
func New(files storage.Files, queue *storage.Queue) *Tallies {
	return &Tallies{storage.NewDocument(queue, files, talliesFile, talliesFormat())}
}

// Reload reads the file, in the background.
func (t *Tallies) Reload() { t.document.Reload() }

// Forget removes the tallies that a player is in, and returns what brings them back.
func (t *Tallies) Forget(playerID string) (undo func()) {
	return storage.RemoveRows(t.document, func(tally Tally) bool { return tally.Has(playerID) })
}
