//go:build e2e

package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"parlour/e2e/desk"
)

// savedGame is what the tests need of a file in the data directory's games folder.
type savedGame struct {
	Game     string
	Finished bool
	Earned   struct {
		Name   string
		Points int `json:"value"`
	}
	Setup struct {
		Seats []struct{ Player, Name string }
	}
	State struct {
		Run struct {
			Games []struct{ Guesses string }
		}
		Game struct {
			Cards []struct{ Status int }
			Turn  int
		}
	}
}

// saved is a game's save, or the zero value.
func (r *room) saved(scene string) (save savedGame) {
	r.t.Helper()
	data, err := os.ReadFile(filepath.Join(r.data, "games", scene+".json"))
	if !errors.Is(err, fs.ErrNotExist) {
		must(r.t, errors.Join(err, json.Unmarshal(data, &save)))
	}
	for i, seat := range save.Setup.Seats {
		if seat.Player != "" {
			save.Setup.Seats[i].Name = r.playerName(seat.Player)
		}
	}
	return save
}

// playerName is the stored name of a player, or "" if the player has not reached the disk.
func (r *room) playerName(id string) string {
	r.t.Helper()
	var stored struct{ Players []struct{ ID, Name string } }
	data, err := os.ReadFile(filepath.Join(r.data, "players.json"))
	if !errors.Is(err, fs.ErrNotExist) {
		must(r.t, errors.Join(err, json.Unmarshal(data, &stored)))
	}
	for _, player := range stored.Players {
		if player.ID == id {
			return player.Name
		}
	}
	return ""
}

// positionText is a position in a form that both a save and a screen can give. It
// is "" when no game is in progress.
func (save savedGame) positionText() string {
	switch run, board := save.State.Run, save.State.Game; {
	case save.Game == "" || save.Finished:
		return ""
	case save.Game == "hangman":
		guessed := strings.Split(run.Games[len(run.Games)-1].Guesses, "")
		return fmt.Sprintln(save.Setup.Seats[0].Name, save.Earned.Points, slices.Sorted(slices.Values(guessed)))
	default:
		var statuses []string
		for _, c := range board.Cards {
			statuses = append(statuses, []string{"hidden", "visible", "missing"}[c.Status])
		}
		return fmt.Sprintln(statuses, board.Turn+1)
	}
}

func positionText(s desk.Screen) string {
	var guessed, statuses []string
	for _, n := range s.Nodes {
		if letter, ok := strings.CutPrefix(n.ID, "key-"); ok && n.Value != "" {
			guessed = append(guessed, letter)
		} else if strings.HasPrefix(n.ID, "card-") {
			statuses = append(statuses, strings.Fields(n.Value)[0])
		}
	}
	switch {
	case s.Dialog != "" && s.Dialog != "solved":
		return ""
	case s.Value("word") != "":
		return fmt.Sprintln(s.Value("player"), s.Value("points"), guessed)
	case statuses != nil:
		return fmt.Sprintln(statuses, s.Value("turn"))
	}
	return ""
}
