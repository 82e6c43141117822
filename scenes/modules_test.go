package scenes_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"parlour/engine/game"
	"parlour/engine/input"
	"parlour/engine/prefs"
	"parlour/engine/tick"
	"parlour/engine/ui"
	"parlour/scenes"
)

func TestOneDefinitionAddsAGameEverywhere(t *testing.T) {
	r := newRoom(t, "settings.json", `{"kiosk": {"idleSeconds": 5, "games": ["counting"]}}`)
	r.games = append(slices.Clone(r.games), countingGame("counting", "Counting"))
	p := r.start("-name", "Ada")
	p.reads("counting", "Counting")
	p.drop(dropped("a.txt", "cat\ndog\nowl\n"))
	p.click("keep", "item-1", "play-counting", "count")
	p.end()

	p = r.start()
	p.click("resume")
	p.expect("count", "1/3")
	p.click("count", "count", "menu", "scores")
	p.expect("tab-counting", "on")
	p.reads("score-1", "1. Ada, 3 words")
	p.click("tab-hangman")
	p.lacks("score-1")
	same(t, p.runs())

	p = r.start("-kiosk", "-scene", "counting")
	p.wait(tick.In(16))
	p.at("attract", "")
	if !slices.ContainsFunc(p.stage.Screen().Shapes, func(shape ui.Shape) bool {
		return shape.Text == "1 2 3"
	}) || p.messages.Len() > 0 {
		t.Errorf("the attract screen does not show it; %s", &p.messages)
	}
}

func TestTheShippedSettingsHoldTheDefaults(t *testing.T) {
	shipped, err := os.ReadFile("../settings.json")
	if err != nil {
		t.Fatal(err)
	}
	look := func(r *room) (seen []ui.Description) {
		p := r.start()
		p.click("settings", "menu", "memory", "start", "menu-settings", "item-time")
		return p.trace
	}
	if !reflect.DeepEqual(look(newRoom(t, "settings.json", string(shipped))), look(newRoom(t))) {
		t.Error("the file changes something")
	}
}

func TestVersion1SettingsOpen(t *testing.T) {
	data, err := os.ReadFile("testdata/settings/v1/settings.json")
	values, problems := game.Schema(scenes.Games).Check("settings.json", data)
	got, _ := json.Marshal(values)
	const want = `{"fullscreen":true,"hangman.figure":"balloons","hangman.words":"animals","kiosk.games":["memory"],"kiosk.idleSeconds":90,` +
		`"kiosk.logo":"logo.png","kiosk.pin":"0451","kiosk.title":"The Museum","language":"sv","memory.columns":6,"memory.deck":"Birds",` +
		`"memory.delaySeconds":2.5,"memory.pairs":"picture-word","memory.players":3,"memory.rows":5,` +
		`"memory.seats":[{"name":"Åse"},{"computer":"hard"},{},{},{},{}],"memory.words":"food","reducedMotion":true,"sound":false,"volume":40}`
	if err != nil || len(problems) > 0 || string(got) != want {
		t.Errorf("%v %v\n%s", err, problems, got)
	}
}

func TestAListFromAFolderCalledLibraryStaysPlayable(t *testing.T) {
	r := newRoom(t, "library/w.txt", "cat\n")
	p := r.start("-words", r.dir+"/library/w.txt", "-name", "Ada")
	p.click("library", "menu", "hangman")
	p.expect("word", "___")
}

func TestABuiltInListBesideAFoldersOwnFollowsTheLanguage(t *testing.T) {
	p := newRoom(
		t,
		"Words/ours.txt",
		"cat\n",
		"settings.json",
		`{"hangman": {"words": "animals"}}`,
	).start("-name", "Ada")
	p.click("hangman", "menu-game", "item-main-menu", "settings", "language-nb", "menu", "hangman")
	p.reads("player", "Dyr")
	p.expect("key-ø", "")
}

func TestTheOperatorLocksNothingByTryingAList(t *testing.T) {
	p := kiosk(t, `{"kiosk": {"idleSeconds": 5}}`)
	p.press(input.Operator)
	p.click("operator-library")
	p.drop(dropped("Trial.txt", "cat\n"))
	p.click("play-hangman")
	p.reads("list", "Trial")
	p.wait(tick.In(16))
	p.press(input.OtherKey)
	p.click("hangman")
	p.reads("list", "Mixed words")
}

func TestAListThatTheSettingsNameIsLocked(t *testing.T) {
	p := kiosk(t, `{"hangman": {"words": "food"}}`)
	p.click("hangman")
	p.lacks("list")
}

func TestTheOperatorSavesOnlyChangesAndCanGoBackToTheFolder(t *testing.T) {
	r := newRoom(t)
	p := r.start("-kiosk")
	p.click("memory", "rows-more", "rows-more", "start")
	p.press(input.Operator)
	p.click("operator-settings", "language-sv", "save")
	p.end()

	r.write("settings.json", `{"language": "nb", "memory": {"rows": 2, "players": 1}}`)
	if err := os.Chmod(filepath.Join(r.dir, "settings.json"), 0o444); err != nil {
		t.Fatal(err)
	}
	p = r.start("-kiosk")
	p.click("memory")
	p.expect("rows", "2")
	p.reads("seats", "1 spelare")
	p.press(input.Operator)
	for _, step := range [][2]string{{"operator-reset", "nb"}, {"undo", "sv"}, {"operator-reset", "nb"}} {
		p.click(step[0])
		if p.last.Language != step[1] || r.start("-kiosk").last.Language != step[1] {
			t.Fatalf("after %s the language is %s", step[0], p.last.Language)
		}
	}
}

func TestAShortListLeavesTheBoardAsItWas(t *testing.T) {
	p := newRoom(t, "settings.json", `{"memory": {"rows": 4, "columns": 7}}`).start()
	for words, cards := range map[int][2]int{3: {2, 3}, 8: {4, 4}, 14: {4, 7}} {
		var list strings.Builder
		for i := range words {
			fmt.Fprintf(&list, "word%c\thint%c\n", 'a'+i, 'a'+i)
		}
		p.drop(dropped(fmt.Sprint(words, ".txt"), list.String()))
		p.click("play-memory")
		p.reads(card(2*words-1), fmt.Sprintf("Row %d, column %d", cards[0], cards[1]))
		p.click("menu-game", "item-main-menu", "memory")
		p.expect("rows", "4", "columns", "7")
	}
}

func TestTwoGamesMayAskForTheSameNodeID(t *testing.T) {
	added := countingGame("counting", "Counting")
	numbers := prefs.Toggle("counting.numbers", false)
	added.Settings = append(added.Settings, numbers.Setting)
	added.Switches = []game.Switch{{ID: "numbers", Title: "settings.sound", Key: numbers}}
	r := newRoom(t)
	r.games = append(slices.Clone(r.games), added)
	r.viewport.Width, r.viewport.Height = 1600, 1200
	p := r.start()
	p.click("settings", "access", "counting-numbers")
	p.expect("counting-numbers", "on", "numbers", "off")
}
