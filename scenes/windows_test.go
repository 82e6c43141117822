//go:build !js

package scenes_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/input"
	"parlour/engine/records/players"
	"parlour/engine/records/saves"
	"parlour/engine/records/tallies"
	"parlour/engine/storage"
	"parlour/engine/ui"
)

// startTab starts or reloads a tab, beside which all the others are open.
func (r *room) startTab(id string, args ...string) *player {
	r.t.Helper()
	r.tab = saves.Window{ID: id, IsOpen: func(string) bool { return true }}
	defer func() { r.tab = saves.Window{} }()
	return r.start(args...)
}

func (p *player) activate() {
	p.do(input.Event{Kind: input.Activated})
	p.do()
}

// leaveUnfinished stores games that belong to other windows. They cannot be resumed.
func leaveUnfinished(r *room, game string, count int) {
	var rows []string
	for i := range count {
		const row = `"id":"g%d","time":%d,"window":"w%d","setup":{"seats":[{"name":"Guest %d"},{"name":"Wilhelmina"}]}`
		rows = append(rows, fmt.Sprintf(row, i, 1798185600000+i, i, i))
	}
	file := `{"version":2,` + rows[0] + `,"others":[{` + strings.Join(rows[1:], "},{") + `}]}`
	_ = r.data.Write("games/"+game+".json", []byte(file))
}

func TestEachTabResumesItsOwnGame(t *testing.T) {
	t.Parallel()
	r := newRoom(t)
	a := r.startTab("a", "-name", "Ada")
	a.click("memory", "start", "card-0")
	b := r.startTab("b", "-name", "Bo")
	b.click("memory", "start")
	b.lacks("undo")
	b.click("card-3", "menu-game", "item-main-menu", "hangman", "key-e")
	cards := a.cards()

	a = r.startTab("a")
	a.click("resume")
	same(t, a.cards(), cards...)
	a.click("menu-game", "item-main-menu", "unfinished-memory")
	a.reads("game-1", "Bo")
	a.reads("game-2", "Ada")
	a.click("game-1")
	a.reads("player-1", "Bo")

	// With both closed, a new start gives up the latest game, and only that.
	later := r.start("-name", "Cy")
	later.click("memory", "start", "card-0", "menu-game", "item-main-menu", "unfinished-memory")
	later.reads("game-1", "Cy")
	later.reads("game-2", "Ada")
	later.lacks("game-3")
}

func TestAResumedGameIsSafeFromALaterWindow(t *testing.T) {
	t.Parallel()
	r := newRoom(t)
	r.start("-name", "Ada", "-scene", "hangman").click("key-e")
	r.tab = saves.Window{ID: "a"}
	r.start().click("resume")
	r.tab = saves.Window{ID: "b", IsOpen: func(id string) bool { return id == "a" }}
	b := r.start("-name", "Bo", "-scene", "hangman")
	b.click("key-e", "menu-game", "item-main-menu", "unfinished-hangman")
	b.reads("game-2", "Ada")
}

func TestRoomForAnotherGameIsMadeOnlyByAsking(t *testing.T) {
	t.Parallel()
	r := newRoom(t)
	leaveUnfinished(r, "hangman", 12)
	p := r.startTab("a", "-name", "Ada")
	stored := p.program.Records.Saves("hangman")
	p.click("hangman")
	p.reads("message", "Guest 0")
	p.click("cancel")
	same(t, []string{stored.WithID("g0").ID}, "g0")
	p.click("hangman", "ok", "key-e")
	if len(stored.Unfinished()) != 12 || stored.WithID("g0").ID != "" {
		t.Error(stored.Unfinished())
	}
}

func copyData(r *room, dir string, names ...string) {
	r.t.Helper()
	for _, name := range names {
		data, err := os.ReadFile("testdata/" + dir + "/" + name)
		if err != nil {
			r.t.Fatal(err)
		}
		_ = r.data.Write(name, data)
	}
}

// gameOfTwo starts Memory between Åse and Bo, who have won three times and once.
func gameOfTwo(t *testing.T) *player {
	r := newRoom(t)
	copyData(r, "players/v1", "players.json")
	copyData(r, "players/v2", "tallies.json")
	recent, _ := os.ReadFile("testdata/players/v1/memory-recent.json")
	_ = r.data.Write("notes/memory-recent.json", recent)
	p := r.startTab("a")
	p.click("memory", "start")
	return p
}

func TestAGameThatIsFinishedInTwoWindowsCountsOnce(t *testing.T) {
	t.Parallel()
	for _, getsFocus := range []bool{true, false} {
		a := gameOfTwo(t)
		b := a.startTab("b")
		b.click("resume")
		b.clearBoard()
		b.do()
		b.reads("tally", "Åse\u00a04 · Bo\u00a01")
		if getsFocus {
			a.activate()
		} else {
			a.click("card-0")
			a.do()
		}
		a.at("menu", "")
		a.lacks("resume")
		if !a.announced("finished in another window") {
			t.Error("nothing was said")
		}
		stored := tallies.New(a.data, storage.NewQueue(func(...error) {}))
		stored.Merge(a.data)
		same(t, []int{stored.All()[0].Wins["5f0c2b7e91d4a366"]}, 4)
	}
}

func TestADeletedPlayerLeavesASharedGameUntilUndo(t *testing.T) {
	t.Parallel()
	p := gameOfTwo(t)
	p.click("menu-game", "item-main-menu")
	undo := p.program.Records.ForgetPlayer("5f0c2b7e91d4a366")
	p.click("resume")
	p.reads("player-1", "Player 1")
	p.reads("player-2", "Bo")
	p.click("card-0", "menu-game", "item-main-menu")
	undo()
	p.click("resume")
	p.reads("player-1", "Åse")
}

func TestAReleasedSaveFollowsItsPlayer(t *testing.T) {
	t.Parallel()
	r := newRoom(t)
	copyData(r, "players/v1", "players.json")
	copyData(r, "v2", "games/memory.json")
	p := r.start()
	undo := p.program.Records.ForgetPlayer("5f0c2b7e91d4a366")
	p.do()
	if data, _ := r.data.Read("games/memory.json"); len(data) == 0 || strings.Contains(string(data), "Åse") {
		t.Errorf("%s", data)
	}
	other := r.startTab("b")
	other.click("resume")
	other.reads("player-1", "Player 1")
	undo()
	p.renameStored("Åse", "Siri")
	p.click("resume")
	p.reads("player-1", "Siri")
}

func (p *player) renameStored(from, to string) {
	known := p.program.Records.Players
	known.Change(known.Named(from).ID, func(player players.Player) players.Player {
		player.Name = to
		return player
	})
	p.do()
}

func TestAResumedRunHasItsPlayersNewName(t *testing.T) {
	t.Parallel()
	p := newRoom(t, "Words/a.txt", "cat\ndog\n").start("-scene", "hangman", "-name", "Ada")
	p.typeText(p.secret())
	p.renameStored("Ada", "Eva")
	p = p.start()
	p.click("resume", "stop")
	same(t, p.runs(), "1. Eva, 3 points, 1 game")
}

func TestAGameKnowsAPlayerThatAnotherWindowMade(t *testing.T) {
	t.Parallel()
	r := newRoom(t)
	atMenu, atOpening := r.startTab("b"), r.startTab("c", "-scene", "hangman")
	a := r.startTab("a", "-name", "Ada")
	a.click("memory", "start")
	atMenu.click("memory", "start")
	atMenu.reads("player-1", "Ada")

	atOpening.enter("Ada")
	seated := atOpening.program.Records.Saves("hangman").Own().Player
	same(t, []string{seated}, a.program.Records.Players.Named("Ada").ID)
}

func TestEachScreenFollowsAnotherWindowAtTheFocus(t *testing.T) {
	t.Parallel()
	r := newRoom(t, "Words/a.txt", "cat\ndog\n")
	menu, scores, people, library := r.startTab("b"), r.startTab("c"), r.startTab("d"), r.startTab("e")
	scores.click("scores")
	people.click("players")
	library.click("library")

	a := r.startTab("a", "-scene", "hangman", "-name", "Ada")
	a.typeText(a.secret())
	a.click("stop", "menu", "hangman", "menu-game", "item-main-menu", "settings", "language-sv")
	a.program.Records.Library.Create(cards.Set{Name: "Week 9"}.WithColumns(2))
	a.do()
	menu.lacks("resume")
	for _, p := range []*player{menu, scores, people, library} {
		p.activate()
	}
	menu.reads("resume", "Fortsätt")
	scores.reads("score-1", "Ada")
	people.reads("player-1", "Ada")
	if !slices.ContainsFunc(
		library.last.Nodes,
		func(n ui.NodeDescription) bool { return strings.Contains(n.Label, "Week 9") },
	) {
		t.Error(library)
	}
}

func TestTheFocusIsNoVisitorToAKiosk(t *testing.T) {
	t.Parallel()
	p := newRoom(t, "settings.json", `{"kiosk": {"idleSeconds": 5}}`).start("-kiosk")
	p.glances = true
	p.wait(20 * 60)
	p.at("attract", "")
	p.activate()
	p.at("attract", "")
}

func TestAScreenOutlivesWhatAnotherWindowDeletes(t *testing.T) {
	t.Parallel()
	r := newRoom(t)
	a := r.startTab("a")
	ada := a.program.Records.Players.Enter("Ada")
	set := a.program.Records.Library.Create(cards.Set{Name: "Week 9"}.WithColumns(2))
	a.do()
	editor, person := r.startTab("b"), r.startTab("c")
	editor.click("library", "item-1", "edit")
	person.click("players", "player-1")

	a.program.Records.ForgetPlayer(ada.ID)
	a.program.Records.Library.Delete(set)
	a.end()
	for _, p := range []*player{editor, person} {
		p.activate()
		p.press(input.Back, input.Back)
		if len(p.program.Records.Library.Items()) > 0 || len(p.program.Records.Players.All()) > 0 {
			t.Error("something has come back", p)
		}
	}
}
