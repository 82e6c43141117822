package scenes_test

// These tests open what release 1 stored. They go only by what a player sees,
// so they hold however the inside changes. No expected value here may change.

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
)

const release1 = "testdata/release-1"

func releasedFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(release1, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func (r *room) putReleased(name, content string) {
	r.t.Helper()
	if err := r.data.Write(name, []byte(content)); err != nil {
		r.t.Fatal(err)
	}
}

// releasedRoom has the release's data directory, but for the files and folders that are left out.
func releasedRoom(t *testing.T, folder []string, leftOut ...string) *room {
	r := newRoom(t, folder...)
	err := fs.WalkDir(os.DirFS(release1+"/data"), ".", func(name string, entry fs.DirEntry, err error) error {
		if top, _, _ := strings.Cut(name, "/"); err == nil && !entry.IsDir() && !slices.Contains(leftOut, top) {
			r.putReleased(name, releasedFile(t, "data/"+name))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// roomWithReleasedSave has the release's scores and library, one file of saves/, and the game folder that it was played in.
func roomWithReleasedSave(t *testing.T, save string) *room {
	var folder []string
	if strings.Contains(save, "folder") || strings.Contains(save, "path") {
		folder = museumFolder()
	}
	r := releasedRoom(t, folder, "games", "settings.json")
	game, _, _ := strings.Cut(save, "-")
	r.putReleased(
		"games/"+game+".json",
		strings.ReplaceAll(releasedFile(t, "saves/"+save+".json"), "FOLDER", filepath.ToSlash(r.dir)),
	)
	return r
}

// museumFolder is a game folder whose names differ in the ways that decide their order.
func museumFolder() []string {
	files := []string{
		"Words/Coast.txt",
		"seal; Basks on rocks\ncrab; Walks sideways\neider; A sea duck\nkelp; A forest under water\nsea urchin\n",
		"Words/ängen.csv",
		"word,hint\nblåklocka,En blå blomma\nhumla,Surrar\nCrab,Also in the other list\nvallmo,En röd blomma\n",
		"Words/birds 10.txt",
		"tern\nwren\n",
		"Words/birds 2.txt",
		"owl\nrook\n",
		"CardImages/captions.csv",
		"file,name,fact\nIMG_0007.png,compass,It points north.\n",
	}
	for i, name := range []string{
		"anchor", "Buoy", "boat 10", "boat 2", "IMG_0007", "IMG_0008", "åra", "old_map", "Tools/saw", "Tools/Axe", "Tools/plane",
	} {
		files = append(files, "CardImages/"+name+".png", picture(i))
	}
	return files
}

// solveWords solves words, and returns them. It stops at the last one's question.
func (p *player) solveWords(count int) string {
	p.t.Helper()
	var words []string
	for i := range count {
		if i > 0 {
			p.click("keep-playing")
		}
		words = append(words, p.secret())
		p.typeText(p.secret())
		p.at("hangman", "solved")
	}
	return strings.Join(words, "|")
}

// uncoverBoard finds every pair that is left. It returns the cards' names by
// place, with "-" for those that were not hidden, and the facts that were shown.
func (p *player) uncoverBoard() (names string, facts []string) {
	p.t.Helper()
	shown := slices.Repeat([]string{"-"}, len(p.cards()))
	for slices.Contains(p.cards(), "hidden") {
		first, second := p.hidden(true)
		p.turn(first, second)
		for _, place := range []int{first, second} {
			shown[place] = strings.TrimPrefix(p.node(card(place)).Value, "visible ")
		}
		if caption, ok := p.find("caption"); ok {
			facts = append(facts, caption.Label)
		}
		p.awaitOutcome()
	}
	p.at("memory", "finished")
	return strings.Join(shown, "|"), facts
}

// showsRows fails unless the nodes PREFIX-1 and on have these in their labels, and there are no more.
func (p *player) showsRows(prefix string, rows ...string) {
	p.t.Helper()
	for i, row := range rows {
		p.reads(prefix+"-"+strconv.Itoa(i+1), row)
	}
	p.lacks(prefix + "-" + strconv.Itoa(len(rows)+1))
}

var (
	releasedRuns = []string{
		"Łucja, 10 points, 2 games",
		"Åse, 7 points, 1 game",
		`Zoë "Z" O'Neill, 5 points, 1 game`,
	}
	releasedEntries = []string{
		"älg: Skogens konung",
		"räv: Röd, med yvig svans",
		"ekorre: Samlar kottar; bor i träd",
		"grävling: Randig i ansiktet",
		"blå kärrhök: En rovfågel",
		"igelkott",
		"lo: Har tofsar på öronen",
	}
)

// twice runs a test at two starts, since the first may convert the files that the second reads.
func (r *room) twice(args []string, test func(p *player)) {
	for range 2 {
		p := r.start(args...)
		test(p)
		p.end()
	}
}

var inEnglish = []string{"-lang", "en"}

func TestReleasedSettingsOpen(t *testing.T) {
	releasedRoom(t, nil).twice(nil, func(p *player) {
		p.click("settings")
		p.expect("language-sv", "on", "figure-balloons", "on", "sound", "off", "volume", "70", "reduced-motion", "on")
		p.click("save", "menu", "hangman")
		p.reads("list", "Skogens djur")
		p.click("cancel", "memory")
		p.expect("rows", "2", "columns", "5")
		p.reads("pairs", "Bild och ord")
		p.reads("deck", "Gården")
		p.click("seats")
		p.expect("players", "3", "seat-1", "", "seat-2", "hard", "seat-3", "")
		p.reads("seat-1-name", "Märta")
		p.reads("seat-3-name", "Björn")
		p.click("ok", "pairs", "pick-word-hint")
		p.reads("list", "Skogens djur")
		p.click("pairs", "pick-picture-word", "start", "menu-settings", "item-time")
		p.expect("time", "1")
	})
}

func TestReleasedKioskSettingsOpen(t *testing.T) {
	p := releasedRoom(t, nil).start("-kiosk")
	p.lacks("hangman")
	p.click("memory")
	p.lacks("deck") // The settings name one, so visitors cannot choose.
	p.wait(119 * 60)
	p.at("memory", "size")
	p.wait(60)
	p.at("memory", "still-there")
}

func TestReleasedScoresOpen(t *testing.T) {
	releasedRoom(t, nil).twice(inEnglish, func(p *player) {
		p.click("scores")
		p.showsRows("score", releasedRuns...)
		p.click("tab-memory")
		p.showsRows("score", "Björn, 2 guesses", "Märta, 3 guesses")
		p.click("board-more")
		p.expect("board", "2 × 3")
		p.showsRows("score", "Märta, 5 guesses")
	})
}

func TestReleasedGamesResume(t *testing.T) {
	r := releasedRoom(t, nil)
	r.twice(inEnglish, func(p *player) {
		p.click("resume")
		p.expect(
			"player",
			"Märta",
			"word",
			"g______g",
			"tries",
			"8",
			"points",
			"3",
			"hint",
			"Randig i ansiktet",
			"key-z",
			"wrong",
			"key-ö",
			"",
		)
		p.reads("player", "Skogens djur")
	})
	p := r.start(inEnglish...)
	p.click("resume")
	p.typeText("rävlin")
	p.click("stop", "scores")
	p.showsRows("score", slices.Insert(slices.Clone(releasedRuns), 0, "Märta, 11 points, 2 games")...)

	p.click("menu", "resume")
	same(
		t,
		p.cards(),
		slices.Concat(
			[]string{"missing", "visible red hen"},
			slices.Repeat([]string{"hidden"}, 9),
			[]string{"missing"},
		)...)
	p.showsRows("player", "Märta: 1 pair", "Computer: 0 pairs", "Björn: 0 pairs")
	p.expect("turn", "3")
	p.turn(8)
	p.awaitOutcome()
	p.turn(3, 10)
	p.awaitOutcome()
	// It makes three pairs with no miss only if it remembers the cards that it saw before the save.
	p.until("the computer's three pairs", func() bool { return p.node("player-2").Value == "3" })
	same(
		t,
		p.cards(),
		"missing",
		"hidden",
		"missing",
		"missing",
		"missing",
		"hidden",
		"hidden",
		"hidden",
		"missing",
		"missing",
		"missing",
		"missing",
	)
}

func TestTheReleasedLibraryOpens(t *testing.T) {
	releasedRoom(t, nil, "settings.json").twice([]string{"-players", "1"}, func(p *player) {
		p.click("library")
		p.showsRows("item", "7 words: Skogens djur", "0 words: Nästa vecka", "6 pictures: Gården")
		p.playsReleasedItems("item-1", "item-3")
	})
}

func TestTheReleasedExportOpens(t *testing.T) {
	p := newRoom(t).start("-players", "1")
	p.drop(fstest.MapFS{"library.zip": {Data: []byte(releasedFile(t, "library.zip"))}})
	p.lacks("left-out")
	p.click("keep")
	p.showsRows("item", "7 words: Skogens djur", "6 pictures: Gården")
	p.playsReleasedItems("item-1", "item-2")
}

// playsReleasedItems looks at every word of the library's list, and every card of its deck.
func (p *player) playsReleasedItems(list, deck string) {
	p.t.Helper()
	p.click(list, "edit")
	p.showsRows("entry", releasedEntries...)
	p.click("close", "close", deck, "play-memory")
	names, facts := p.uncoverBoard()
	same(
		p.t,
		slices.Compact(slices.Sorted(strings.SplitSeq(names, "|"))),
		"IMG 0002",
		"cow",
		"får",
		"goat",
		"häst",
		"red hen",
	)
	same(p.t, slices.Sorted(slices.Values(facts)), "A cow has four stomachs, in a way.", "Hästar kan sova stående.")
}

func TestTheReleasedPackedGameOpens(t *testing.T) {
	r := newRoom(t)
	r.dir = filepath.Join(r.dir, "game.zip")
	if err := os.WriteFile(r.dir, []byte(releasedFile(t, "game.zip")), 0o644); err != nil {
		t.Fatal(err)
	}
	p := r.start("-kiosk")
	p.at("menu", "") // A logo that could not be read would be told.
	p.reads("title", "Sjøfartsmuseet")
	p.end()

	p = r.start("-name", "Åse")
	p.click("settings")
	p.expect("language-nb", "on", "figure-balloons", "on")
	p.click("menu", "hangman")
	same(t, []string{p.solveWords(1)}, "sea urchin")
	p.click("keep-playing", "hint")
	p.expect("hint", "Basks on rocks")
	same(t, []string{p.solveWords(4)}, "seal|crab|eider|kelp")
	p.click("stop", "menu", "memory", "start")
	names, _ := p.uncoverBoard()
	same(t, []string{names}, "Axe|saw|hammer|hammer|Axe|plane|plane|saw")
	p.click("menu", "memory", "deck", "pick-default", "rows-more", "rows-more", "start")
	names, facts := p.uncoverBoard()
	same(
		t,
		append(facts, names),
		"It points north.",
		"Buoy|boat 2|åra|boat 2|IMG 0008|anchor|old map|Buoy|compass|anchor|åra|IMG 0008|boat 10|old map|boat 10|compass",
	)

	p.click("menu")
	p.drop(fstest.MapFS{"game.zip": {Data: []byte(releasedFile(t, "game.zip"))}})
	p.reads("left-out", "settings.json") // It has a kiosk's settings, which no drop sets.
	p.click("keep")
	p.showsRows(
		"item",
		"2 ord: birds 10",
		"2 ord: birds 2",
		"5 ord: Coast",
		"4 ord: ängen",
		"8 bilder",
		"4 bilder: Tools",
	)
}

func TestTheReleasedLinkOpens(t *testing.T) {
	r := newRoom(t)
	r.link = strings.TrimSpace(releasedFile(t, "link.txt"))
	p := r.start("-name", "Åse")
	p.reads("player", "Skogens djur")
	same(t, []string{p.solveWords(5)}, "igelkott|älg|räv|blå kärrhök|grävling")
	p.click("keep-playing", "hint")
	p.expect("word", "______", "hint", "Samlar kottar; bor i träd")
}

func TestEveryKindOfReleasedRunResumes(t *testing.T) {
	const inPicture = "The picture shows the word"
	for save, want := range map[string]struct{ shown, points, hint, word, list string }{
		"all-words":        {"r_____r___r", "9", "Piper i taket når maten svir seg", "røykvarsler", "Mixed words"},
		"link":             {"e____e", "10", "Samlar kottar; bor i träd", "ekorre", "Skogens djur"},
		"folder":           {"c___", "6", "Also in the other list", "crab", "ängen"},
		"path":             {"e__e_", "4", "A sea duck", "eider", "Coast"},
		"pictures":         {"n_____", "8", inPicture, "nyckel", "Drawings"},
		"folder-pictures":  {"p____", "3", inPicture, "plane", "Tools"},
		"library-pictures": {"f__", "4", inPicture, "får", "Gården"},
	} {
		t.Run(save, func(t *testing.T) {
			p := roomWithReleasedSave(t, "hangman-"+save).start()
			p.click("resume")
			p.expect("player", "Åse", "word", want.shown, "tries", "8", "points", want.points, "hint", want.hint)
			p.reads("player", want.list)
			p.typeText(want.word)
			p.click("keep-playing")
			p.expect("tries", "10")
		})
	}
	t.Run("solved", func(t *testing.T) {
		p := roomWithReleasedSave(t, "hangman-solved").start()
		p.click("resume")
		p.expect("solution", "peach", "points", "5")
		p.reads("player", "Food")
		p.click("stop")
		p.reads("message", "Åse got 5 points in 1 game")
	})
}

func TestEveryKindOfReleasedBoardResumes(t *testing.T) {
	for save, want := range map[string]struct {
		open, twin int
		name, rest string
	}{
		"word-hint":    {1, 2, "grävling", "-|-|-|-|älg|Skogens konung"},
		"picture-word": {2, 3, "ice cream", "-|-|-|-|bicycle|bicycle"},
		"folder-main":  {1, 2, "boat 10", "-|-|-|IMG 0008|-|IMG 0008"},
		"folder":       {1, 5, "saw", "-|-|plane|plane|-|-"},
		"path":         {1, 5, "saw", "-|-|plane|plane|-|-"},
	} {
		t.Run(save, func(t *testing.T) {
			p := roomWithReleasedSave(t, "memory-"+save).start()
			p.click("resume")
			p.expect(card(0), "missing", card(want.open), "visible "+want.name, "player-1", "1", "guesses", "1")
			p.turn(want.twin)
			p.awaitOutcome()
			names, _ := p.uncoverBoard()
			same(t, []string{names}, want.rest)
			p.reads("message", "3 guesses")
		})
	}
	t.Run("reveal", func(t *testing.T) {
		p := roomWithReleasedSave(t, "memory-reveal").start()
		p.click("resume")
		p.wait(9 * 60) // Of the 10 s that were left.
		same(t, p.cards(), "visible carrot", "hidden", "visible ice cream", "hidden", "hidden", "hidden")
		p.awaitOutcome()
		p.expect("turn", "2", card(0), "hidden")
	})
}

func TestAReleasedGameThatWasKilledAsItEndedIsRecordedOnce(t *testing.T) {
	roomWithReleasedSave(t, "hangman-finished").twice(nil, func(p *player) {
		p.lacks("resume")
		p.click("scores")
		p.showsRows("score", slices.Insert(slices.Clone(releasedRuns), 1, "Søren, 9 points, 1 game")...)
	})
	roomWithReleasedSave(t, "memory-finished").twice(nil, func(p *player) {
		p.lacks("resume")
		p.click("scores", "tab-memory", "board-more")
		p.showsRows("score", "Søren, 3 guesses", "Märta, 5 guesses")
	})
}

func TestASeedDealsWhatTheReleaseDealt(t *testing.T) {
	const list, deck = "library/01a2ad5cdb0dc432fcf8", "library/01a2ad5cf4949eea3239"
	type deal struct {
		seed, language string
		folder         []string
		settings, want string
	}
	start := func(t *testing.T, d deal, args ...string) *player {
		r := releasedRoom(t, d.folder, "games", "settings.json")
		r.write("settings.json", d.settings)
		return r.start(append(args, "-seed", d.seed, "-lang", d.language)...)
	}
	museum := museumFolder()

	words := func(id string) string { return `{"hangman": {"words": "` + id + `"}}` }
	for name, d := range map[string]deal{
		"English":            {"1", "en", nil, "{}", "restaurant|arm|surfing|road|cauldron"},
		"another seed":       {"2", "en", nil, "{}", "donkey|spider|shower|smoothie|walrus"},
		"a large seed":       {"9007199254740993", "en", nil, "{}", "ship|dwarf|quiz|shoulder|forehead"},
		"Norwegian":          {"1", "nb", nil, "{}", "luftballong|arm|stuping|buss|prinsesse"},
		"Swedish":            {"3", "sv", nil, "{}", "finger|skolgård|hicka|tränare|hackspett"},
		"a theme":            {"1", "en", nil, words("animals"), "hippopotamus|fox|jellyfish|rhinoceros|horse"},
		"a Swedish theme":    {"2", "sv", nil, words("fairy-tales"), "ärta|kista|sköld|pirat|fabel"},
		"pictures":           {"1", "en", nil, words("pictures/"), "whale|cactus|tractor|tree|elephant"},
		"Norwegian pictures": {"2", "nb", nil, words("pictures/"), "bie|hus|gitar|sykkel|lampe"},
		"a folder":           {"1", "en", museum, "{}", "vallmo|wren|humla|rook|blåklocka|eider|seal|crab"},
		"a list, and again":  {"2", "en", museum, words("Coast"), "seal|eider|crab|sea urchin|kelp|eider|crab|seal"},
		"a folder's deck":    {"3", "en", museum, words("pictures/"), "compass|old map|Buoy|boat 2|åra|boat 10|anchor|old map"},
		"a library list":     {"1", "en", nil, words(list), "lo|älg|räv|igelkott|grävling|ekorre|blå kärrhök|räv"},
		"a library deck":     {"2", "en", nil, words("pictures/" + deck), "häst|får|cow|red hen|goat|får|cow|häst"},
	} {
		t.Run("hangman/"+name, func(t *testing.T) {
			p := start(t, d, "-scene", "hangman", "-name", "Åse")
			same(t, []string{p.solveWords(strings.Count(d.want, "|") + 1)}, d.want)
		})
	}

	pairs := func(kind, key, id string) string {
		return `{"memory": {"pairs": "` + kind + `", "` + key + `": "` + id + `"}}`
	}
	// Each is two boards of 2×3, the second from New game.
	for name, d := range map[string]deal{
		"English": {"1", "en", nil, "{}",
			"teapot|cake|cake|teapot|rainbow|rainbow / " +
				"ice cream|airplane|airplane|banana|ice cream|banana"},
		"another seed":     {"2", "en", nil, "{}", "airplane|rocket|car|airplane|rocket|car / mushroom|rainbow|house|rainbow|house|mushroom"},
		"Norwegian":        {"1", "nb", nil, "{}", "tekanne|kake|kake|tekanne|regnbue|regnbue / is|fly|fly|banan|is|banan"},
		"Swedish":          {"3", "sv", nil, "{}", "måne|måne|regnbåge|kanin|kanin|regnbåge / kanin|kanin|cykel|cykel|uggla|uggla"},
		"picture and word": {"2", "sv", nil, pairs("picture-word", "deck", ""), "flygplan|raket|bil|flygplan|raket|bil / svamp|regnbåge|hus|regnbåge|hus|svamp"},
		"word and hint": {"1", "en", nil, pairs("word-hint", "words", ""),
			"witch|attic|Wide, fast road between cities|highway|Dusty room right under the roof|Rides a broomstick / " +
				"White drink you pour on cereal|Thin and round, and flipped in a frying pan|jellyfish|pancake|See-through sea drifter with tentacles|milk"},
		"a Norwegian theme": {"2", "nb", nil, pairs("word-hint", "words", "food"),
			"popkorn|smør|appelsin|Smeller i gryta og spises på kino|Kjernes av fløte|Saftig frukt som skrelles på påsketuren / " +
				"gulrot|Frukt med samme navn som det som lyser i lampa|jordbær|Rød sommerfavoritt med frøene utenpå|pære|Oransje grønnsak som blir snømannens nese"},
		"a folder": {"1", "en", museum, "{}",
			"boat 2|compass|IMG 0008|boat 2|IMG 0008|compass / " +
				"compass|boat 2|compass|boat 2|old map|old map"},
		"a subfolder":      {"2", "en", museum, pairs("picture-picture", "deck", "Tools"), "Axe|plane|Axe|plane|saw|saw / Axe|saw|Axe|plane|saw|plane"},
		"a folder's names": {"3", "en", museum, pairs("picture-word", "deck", ""), "åra|compass|åra|Buoy|compass|Buoy / boat 2|boat 2|boat 10|old map|old map|boat 10"},
		"a folder's hints": {"1", "en", museum, pairs("word-hint", "words", ""),
			"seal|En blå blomma|crab|Walks sideways|Basks on rocks|blåklocka / " +
				"En röd blomma|En blå blomma|vallmo|crab|blåklocka|Walks sideways"},
		"a library deck": {"2", "en", nil, pairs("picture-picture", "deck", deck), "red hen|häst|häst|får|får|red hen / red hen|häst|red hen|häst|IMG 0002|IMG 0002"},
		"a library list": {"3", "en", nil, pairs("word-hint", "words", list),
			"ekorre|Har tofsar på öronen|lo|Samlar kottar; bor i träd|Röd, med yvig svans|räv / " +
				"Skogens konung|En rovfågel|älg|blå kärrhök|Röd, med yvig svans|räv"},
	} {
		t.Run("memory/"+name, func(t *testing.T) {
			p := start(t, d, "-scene", "memory", "-rows", "2", "-columns", "3", "-delay", "0.2s")
			first, _ := p.uncoverBoard()
			p.click("again")
			second, _ := p.uncoverBoard()
			same(t, []string{first + " / " + second}, d.want)
		})
	}
}
