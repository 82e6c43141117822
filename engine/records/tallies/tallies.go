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
}

// Has reports whether a player is one of those in the tally.
func (t Tally) Has(player string) bool {
	_, found := t.Wins[player]
	return found
}

func (t Tally) isOf(game string, players []string) bool {
	return t.Game == game &&
		slices.Equal(slices.Sorted(maps.Keys(t.Wins)), slices.Compact(slices.Sorted(slices.Values(players))))
}

// WinsIn returns the wins in the tally of exactly these players, or nil if they have none.
func WinsIn(all []Tally, game string, players []string) map[string]int {
	if i := slices.IndexFunc(all, func(t Tally) bool { return t.isOf(game, players) }); i >= 0 {
		return all[i].Wins
	}
	return nil
}

// WithWin is the tallies after one of some players has won.
func WithWin(all []Tally, game string, players []string, winner string) []Tally {
	wins := map[string]int{}
	for _, player := range players {
		wins[player] = 0
	}
	maps.Copy(wins, WinsIn(all, game, players))
	wins[winner]++
	others := slices.DeleteFunc(slices.Clone(all), func(t Tally) bool { return t.isOf(game, players) })
	return append(others, Tally{game, wins})
}

// Tallies stores the tallies of the players who are remembered.
type Tallies struct{ document *storage.Document[[]Tally] }

func talliesFormat() storage.Format[[]Tally] {
	return storage.Lines("tallies", 1, func(t Tally) bool { return t.Game != "" && len(t.Wins) > 0 })
}

// All returns every tally. The result must not be modified.
func (t *Tallies) All() []Tally { return t.document.Value() }

// Add counts a win.
func (t *Tallies) Add(game string, players []string, winner string) {
	t.document.Update(func(all []Tally) []Tally { return WithWin(all, game, players, winner) })
}

// New returns the tallies, which have not been read from their file yet.
func New(files storage.Files, queue *storage.Queue) *Tallies {
	return &Tallies{storage.NewDocument(queue, files, "tallies.json", talliesFormat())}
}

// Reload reads the file, in the background.
func (t *Tallies) Reload() { t.document.Reload() }

// Forget removes the tallies that a player is in, and returns what brings them back.
func (t *Tallies) Forget(playerID string) (undo func()) {
	return storage.RemoveRows(t.document, func(tally Tally) bool { return tally.Has(playerID) })
}
