package scenes_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/engine/game"
	"parlour/engine/records/scores"
	"parlour/engine/ui"
)

// storedSave is what the ledger reads of a save.
type storedSave struct {
	ID       string
	Player   string
	Finished bool
	Earned   *struct{ Value int }
	Replaced *storedSave
	Others   []storedSave
}

// ledger remembers all that has been on the disk, and fails the test if any of
// it goes away other than by play, or with an offer to undo.
type ledger struct {
	*room
	points map[string]int // the most that each run has earned
	saves  map[string]storedSave
	items  []string
	offers int
}

func (l *ledger) read(name string, value any) {
	if data, err := l.data.Read(name); err == nil && json.Unmarshal(data, value) != nil {
		l.t.Fatalf("%s is damaged: %s", name, data)
	}
}

// check is called after each of a player's actions, with the screens that it led to.
func (l *ledger) check(p *player, pressedUndo bool) {
	l.t.Helper()
	p.program.Shell.Storage.Wait(time.Minute)
	saw := func(is func(ui.Description) bool) bool { return is(p.last) || slices.ContainsFunc(p.trace, is) }
	offered := saw(func(d ui.Description) bool {
		return d.Dialog == "error" ||
			slices.ContainsFunc(d.Nodes, func(n ui.NodeDescription) bool { return n.ID == "undo" })
	})
	ended := saw(func(d ui.Description) bool {
		isCountSaid := func(n ui.NodeDescription) bool { return n.ID == "known" && strings.HasSuffix(d.Say, n.Label) }
		if slices.ContainsFunc(
			d.Nodes,
			isCountSaid,
		) { // The last right answer ends the round, a moment before its dialog.
			return true
		}
		return slices.Contains([]string{"run-over", "finished", "found", "all-known"}, d.Dialog) ||
			strings.Contains(d.Say, "another window") ||
			strings.Contains(d.Say, "has been deleted")
	})

	isPlayersDeletion := offered && p.last.Scene == "players"

	saves, replaced, points := l.stored()
	for id, before := range l.saves {
		switch _, stays := saves[id]; {
		case stays, ended, isPlayersDeletion && before.Player != "":
		case replaced[id] && offered:
			l.offers++
		case before.Replaced != nil && (pressedUndo || replaced[before.Replaced.ID]): // No move had been made in it.
		default:
			l.t.Fatalf("a saved game is lost at tick %d: %s", p.stage.Now(), p)
		}
	}
	for id, before := range l.points {
		if points[id] < before && !isPlayersDeletion {
			l.t.Fatalf("a run of %d points has %d at tick %d: %s", before, points[id], p.stage.Now(), p)
		}
	}
	items, _ := l.data.List("library")
	for _, item := range l.items {
		if strings.HasSuffix(item, ".item") && !slices.Contains(items, item) && !offered && !pressedUndo {
			l.t.Fatalf("a set is lost at tick %d: %s", p.stage.Now(), p)
		}
	}
	l.saves, l.points, l.items = saves, points, items
}

func (l *ledger) stored() (saves map[string]storedSave, replaced map[string]bool, points map[string]int) {
	saves = map[string]storedSave{}
	replaced = map[string]bool{}
	points = map[string]int{}
	var recorded struct{ Scores []scores.Score }
	l.read("scores.json", &recorded)
	for _, score := range recorded.Scores {
		points[score.ID] = score.Value
	}
	for _, name := range game.Names(l.games) {
		var file storedSave
		l.read("games/"+name+".json", &file)
		for _, save := range append(file.Others, file) {
			if save.ID != "" && !save.Finished {
				saves[save.ID] = save
			}
			if save.Replaced != nil {
				replaced[save.Replaced.ID] = true
			}
			if save.Earned != nil {
				points[save.ID] = max(points[save.ID], save.Earned.Value)
			}
		}
	}
	return saves, replaced, points
}

func TestCarelessVisitorsInTwoTabsLoseNothing(t *testing.T) {
	t.Parallel()
	r := newRoom(
		t,
		"settings.json",
		`{"memory": {"rows": 2, "columns": 2, "delaySeconds": 0.2}}`,
		"Words/a.txt",
		"at\tx\nto\ty\nit\tz\n",
	)
	r.browser = true
	random, book := rand.New(rand.NewPCG(*soakSeed, 11)), &ledger{room: r}
	tabs, reloads := []*player{r.start(), r.start()}, 0
	for at := 0; reloads < *soakTicks/1500; {
		switch dice := random.IntN(200); {
		case dice < 4:
			at = 1 - at
		case dice < 6:
			tabs[at].end()
			tabs[at] = r.start(
				[][]string{nil, nil, {"-scene", "hangman", "-name", "Ada"}, {"-scene", "memory", "-rows", "2", "-columns", "2"}}[random.IntN(4)]...)
			reloads++
			book.check(tabs[at], false)
		}
		p := tabs[at]
		_, hadUndo := p.find("undo")
		events, pause := visitor{p, random}.act()
		for p.do(events...); pause > 0; pause -= 10 {
			p.tick()
		}
		book.check(p, hadUndo)
	}
	t.Logf("%d offers to undo, %d runs with points", book.offers, len(book.points))
	if book.offers == 0 || len(book.points) == 0 {
		t.Error("the visitors put nothing at risk")
	}
}
