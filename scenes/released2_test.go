package scenes_test

// The released2 tests open what release 2 stored. They go only by what a player sees,
// so they hold however the inside changes. No expected value in them may change.

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"parlour/engine/formats/spreadsheet/spreadsheettest"
	"parlour/engine/input"
	"parlour/engine/prefs"
)

const release2 = "testdata/release-2"

// noAnimation spares the tests a new description of the screen at every tick.
var noAnimation = prefs.Values{"reducedMotion": true}

func release2File(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(release2, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// putRelease2 copies a folder of samples into the data directory, but for the files and folders that are left out.
func (r *room) putRelease2(folder string, leftOut ...string) {
	r.t.Helper()
	samples := os.DirFS(filepath.Join(release2, folder))
	err := fs.WalkDir(samples, ".", func(name string, entry fs.DirEntry, err error) error {
		top, _, _ := strings.Cut(name, "/")
		if err != nil || entry.IsDir() || slices.Contains(leftOut, top) {
			return err
		}
		content := release2File(r.t, folder+"/"+name)
		if top == "games" {
			content = strings.ReplaceAll(content, "FOLDER", filepath.ToSlash(r.dir))
		}
		r.putReleased(name, content)
		return nil
	})
	if err != nil {
		r.t.Fatal(err)
	}
}

// release2Room has the data directory without its settings, whose language and text size change every screen.
func release2Room(t *testing.T) *room {
	r := newRoom(t)
	r.settings = noAnimation
	r.putRelease2("data", "settings.json")
	return r
}

// release2RoomAtRest has the library, players, scores, tallies and results, and nothing that is under way.
func release2RoomAtRest(t *testing.T, files ...string) *room {
	r := newRoom(t, files...)
	r.settings = noAnimation
	r.putRelease2("data", "settings.json", "games", "notes", "progress")
	return r
}

// playRelease2Saves starts the program on each of a game's folders in saves/, and runs the test of that name.
func playRelease2Saves(t *testing.T, game string, tests map[string]func(p *player)) {
	folders, err := filepath.Glob(filepath.Join(release2, "saves", game+"-*"))
	if err != nil || len(folders) != len(tests) {
		t.Fatalf("there are %d saves and %d tests: %v", len(folders), len(tests), err)
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			var gameFolder []string
			if name == "folder" || name == "path" {
				gameFolder = museumFolder()
			}
			r := release2RoomAtRest(t, gameFolder...)
			r.putRelease2("saves/" + game + "-" + name)
			p := r.start()
			test(p)
			p.end()
			r.start().lacks("resume")
		})
	}
}

// labels is the sorted labels of the nodes whose IDs have a prefix.
func (p *player) labels(prefix string) []string {
	var labels []string
	for _, node := range p.last.Nodes {
		if strings.HasPrefix(node.ID, prefix) && !node.Behind {
			labels = append(labels, node.Label)
		}
	}
	slices.Sort(labels)
	return labels
}

func TestRelease2SettingsOpen(t *testing.T) {
	r := newRoom(t)
	r.putRelease2("data", "games")
	r.twice(nil, func(p *player) {
		p.click("settings")
		p.expect("language-sv", "on", "figure-balloons", "on", "volume", "80", "speech", "on", "reduced-motion", "on")
		p.click("access")
		p.expect("theme", "dark", "text-size", "125", "scan", "2")
		p.click("close", "save")
	})

	p := r.start("-kiosk")
	p.press(input.Operator)
	p.click("operator-settings", "kiosk")
	p.expect("idle", "90", "quick-start", "on")
	p.end()

	p = r.start()
	p.click("library")
	for range 6 { // The sets are in order of name.
		if !p.has("item-6") {
			p.click("page-next")
		}
	}
	p.click("item-6", "share")
	if link := p.node("qr").Value; !strings.HasPrefix(link, "https://example.org/games/#list=") {
		t.Errorf("the link is %s", link)
	}
}

func TestRelease2ScoresOpen(t *testing.T) {
	p := release2Room(t).start()
	p.click("scores")
	p.showsRows("score", "Åse, 15 points, 2 games", "Łucja, 9 points, 1 game")
	p.click("tab-memory")
	p.expect("board", "2 × 2")
	p.showsRows("score", "Łucja, 2 guesses", "Åse, 3 guesses")
}

func TestRelease2OpeningDialogsOfferTheLastChoices(t *testing.T) {
	p := release2Room(t).start("-scene", "hangman")
	p.expect("name", "Łucja", "players", "1", "show-hint", "on")
	p.reads("list", "Djur")
	p.reads("asked", "Svenska")
	p.reads("shown", "English")

	p = release2Room(t).start("-scene", "memory")
	p.expect("rows", "2", "columns", "3")
	p.reads("deck", "Farm")
	p.reads("pairs", "Picture and word")
	p.click("seats")
	p.expect("players", "3", "seat-3", "medium")
	p.reads("seat-1-name", "Åse")
	p.reads("seat-2-name", "Bo")

	p = release2Room(t).start("-scene", "practice")
	p.expect("second", "choose")
	p.reads("set-1", "Week 3: sea")
	p.reads("set-2", "Djur")
}

func TestRelease2UsedWordsDoNotComeAgain(t *testing.T) {
	r := newRoom(t, "Words/a.txt", "magnet\ndetective\ngeography\nrestaurant\nhäst\nbjörn\nräv\nox\n")
	r.putReleased("notes/hangman.json", release2File(t, "data/notes/hangman.json"))
	r.unseeded = true
	r.start("-scene", "hangman", "-name", "Åse").expect("word", "__")
}

// The samples are from 2025, so every word that was known then is due, like one that was missed and left.
func TestRelease2PlayersAndProgressOpen(t *testing.T) {
	p := release2Room(t).start()
	p.click("players")
	p.showsRows(
		"player",
		"Bo: 0 known · 2 to practise · 0 learning",
		"Åse: 0 known · 4 to practise",
		"Łucja: 0 known · 0 to practise",
	)
	p.click("player-1")
	p.showsRows("progress", "Week 3: sea: 0 known · 2 to practise · 0 learning")

	p.click("close", "menu", "practice")
	p.reads("who-2", "Åse")
	p.click("who-2", "set-2", "second", "pick-type", "start")
	p.expect("player", "Åse", "step", "type", "known", "0")
	p.finishRound(animalAnswers, 4)
	p.reads("message", "3 days")
}

func TestRelease2ExportOfAPlayerIsStillWritten(t *testing.T) {
	p := release2Room(t).start()
	p.click("players", "player-2", "export-player")
	var got, want any
	if err := json.Unmarshal(p.window.exported.Bytes(), &got); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal([]byte(release2File(t, "player.json")), &want); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("the export differs from player.json:\n%s", &p.window.exported)
	}
}

var cysResults = []string{
	"Cy, bear: 2 right, 0 wrong, known", "Cy, fox: 1 right, 2 wrong, learning",
	"Cy, horse: 2 right, 1 wrong, known", "Cy, owl: 2 right, 0 wrong, known",
}

func TestRelease2ResultsOpen(t *testing.T) {
	own := []string{
		"Åse, bear: 2 right, 0 wrong, known", "Åse, fox: 2 right, 1 wrong, known",
		"Åse, horse: 2 right, 0 wrong, known", "Åse, owl: 2 right, 0 wrong, known",
	}
	p := release2Room(t).start()
	p.click("library", "item-1", "results")
	same(t, p.labels("cell-"), slices.Concat(cysResults, own)...)

	p.pasteText("#" + release2File(t, "links/result.txt"))
	if !p.hasSaid("Already here: 1") {
		t.Error("the link of a stored result was taken for a new one")
	}
}

func TestRelease2ResultLinkOpens(t *testing.T) {
	p := browserRoom(t).open(release2Link(t, "result"))
	p.at("players", "results")
	p.reads("dialog-title", "Djur")
	same(t, p.labels("cell-"), cysResults...)
}

func TestRelease2VisitsOpen(t *testing.T) {
	p := release2Room(t).start("-kiosk")
	p.press(input.Operator)
	p.click("operator-visits", "export-visits")
	same(t, strings.Fields(spreadsheettest.Lines(t, p.window.exported.String())),
		"date,visits,games,seconds,en,sv", "2025-09-01,2,2,6,1,1", "2025-09-02,1,1,3,0,1")
}

// The same beep was dropped for both sounds, and the standard ones differ.
func TestRelease2OwnSoundsOpen(t *testing.T) {
	p := release2Room(t).start()
	areAlike := soundsInForce(p)
	if !areAlike() {
		t.Fatal("the stored sounds are not in force")
	}
	p.click("settings", "standard-sounds")
	if areAlike() {
		t.Error("the standard sounds did not come back")
	}
}

func TestRelease2GamesResumeSideBySide(t *testing.T) {
	p := release2Room(t).start()
	p.reads("resume", "Hangman")
	p.click("resume")
	p.expect("player", "Łucja", "word", "r__", "tries", "9", "points", "9", "hint", "fox")
	p.finishRun("äv", "Łucja got 12 points in 3 games, and is number 2 of 3")

	p.reads("resume", "Memory")
	p.click("resume")
	p.showsRows("player", "Åse: 1 pair", "Bo: 0 pairs", "Computer: 0 pairs")
	p.turnsUp("cow|cow|goat|goat", 1, 3, 2, 5)
	p.reads("message", "Åse wins with 3 pairs")

	p.click("menu", "resume")
	p.expect("player", "Bo", "known", "1")
	p.asks("otter", "säl|utter")
	p.finishRound(seaAnswers, 2)
	p.hasResults("Week 3", "Bo, säl: 2 right, 0 wrong, known", "Bo, utter: 2 right, 1 wrong, known")
}
