//go:build !js

package records

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"parlour/engine/records/saves"
	"parlour/engine/storage"
)

// gamesIn is what a user can see of the unfinished games and the tallies.
func gamesIn(p *program) string {
	text := fmt.Sprint(p.written().Tallies.All())
	for _, save := range p.saves.Unfinished() {
		text += fmt.Sprint(" ", save.ID, string(save.State))
	}
	return text
}

func mergeGames(into *program, from ...*program) (changed int) {
	for _, other := range from {
		games, _ := into.saves.Merge(other.written().files)
		wins, _ := into.Tallies.Merge(other.files)
		changed += games + wins
	}
	into.written()
	return changed
}

func TestSavesAndTalliesMergeInAnyOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		device := func() *program { return start(new(storage.Volatile)) }
		all := []*program{device(), device(), device()}
		finished := map[string]bool{}
		for step := range rapid.IntRange(1, 14).Draw(t, "steps") {
			p := all[rapid.IntRange(0, 2).Draw(t, "device")]
			latest := p.saves.Latest()
			switch action := rapid.IntRange(0, 3).Draw(t, "action"); {
			case action == 0 || latest.ID == "":
				p.saves.Begin(saves.Setup{}, step)
			case action == 1:
				p.saves.Resume(latest, saves.Setup{}).Keep(step, nil)
			case action == 2:
				p.saves.Resume(latest, saves.Setup{}).Finish(nil)
				p.Tallies.Add("memory", []string{"a", "b"}, latest.ID, []string{"a", "b"}[step%2])
				finished[latest.ID] = true
			default:
				mergeGames(all[step%3], p)
			}
			p.written()
		}
		forwards, backwards, grouped := device(), device(), device()
		mergeGames(forwards, all...)
		mergeGames(grouped, all[1], all[0])
		mergeGames(backwards, all[2], grouped)
		if a, b := gamesIn(forwards), gamesIn(backwards); a != b || mergeGames(forwards, all...) != 0 {
			t.Fatalf("%s\n%s", a, b)
		}
		wins := 0
		for _, tally := range forwards.Tallies.All() {
			wins += tally.Wins["a"] + tally.Wins["b"]
		}
		for id := range finished {
			if forwards.saves.WithID(id).ID != "" || wins != len(finished) {
				t.Fatalf("%d games are finished, but there is %s", len(finished), gamesIn(forwards))
			}
		}
	})
}

func TestWinsOfVersion1MergeByTheLargerCount(t *testing.T) {
	device := func(wins string) *program {
		files := new(storage.Volatile)
		_ = files.Write("tallies.json", []byte(`{"version": 1, "tallies": [{"game":"memory","wins":`+wins+`}]}`))
		return start(files)
	}
	home, school := device(`{"a":3,"b":1}`), device(`{"a":2,"b":2}`)
	school.Tallies.Add("memory", []string{"a", "b"}, "x", "a")
	mergeGames(home, school, school)
	if got := fmt.Sprint(home.Tallies.All()[0].Wins); got != "map[a:4 b:2]" {
		t.Error(got)
	}
}

func TestAGameWithNoScoreIsFinishedOnce(t *testing.T) {
	files := new(storage.Volatile)
	a := start(files)
	play := a.saves.Begin(saves.Setup{}, 0)
	b := start(a.written().files)
	b.saves.Resume(b.saves.Latest(), saves.Setup{}).Finish(nil)
	b.written()
	play.Keep(1, nil)
	a.written()
	if !play.Outdated() || play.AbandonForNewerSave().ID != "" || len(a.Unfinished()) > 0 {
		t.Error("the game goes on")
	}
}

func TestEndedGamesDoNotPileUp(t *testing.T) {
	p := start(new(storage.Volatile))
	for range 205 {
		p.saves.Begin(saves.Setup{}, 0).Finish(nil)
	}
	if data, _ := p.written().files.Read("games/hangman.json"); strings.Count(string(data), `"id"`) != 200 {
		t.Errorf("%s", data)
	}
}
