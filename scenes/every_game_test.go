package scenes_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlour/engine/game"
	"parlour/engine/input"
	"parlour/engine/lettergrid"
	"parlour/engine/prefs"
	"parlour/engine/tick"
	"parlour/engine/ui"
	"parlour/scenes"
)

// This file holds each game in the list of games to the rules that they share.

func inEveryGame(t *testing.T, test func(t *testing.T, g game.Definition)) {
	t.Parallel()
	for _, g := range scenes.Games {
		t.Run(g.Name, func(t *testing.T) {
			t.Parallel()
			test(t, g)
		})
	}
}

// kioskOffers is the setting that makes a kiosk offer every game.
func kioskOffers() prefs.Values { return prefs.Values{"kiosk.games": game.Names(scenes.Games)} }

// firstMove has, for each game, the node that makes a move in a game that has just begun.
var firstMove = map[string]string{
	"hangman":    "key-z",
	"memory":     "card-0",
	"practice":   "choice-1",
	"quiz":       "choice-1",
	"wordsearch": "hint",
	"look":       "next",
}

// position is the values of all nodes that have one.
func (p *player) position() (values []string) {
	for _, node := range p.last.Nodes {
		if node.Value != "" {
			values = append(values, node.ID+"="+node.Value)
		}
	}
	return values
}

func (p *player) startFromMenu(name string) {
	p.t.Helper()
	p.click(name)
	if p.has("start") {
		p.click("start")
	}
	p.at(name, "")
}

func TestEveryGameResumesWhereItWasLeft(t *testing.T) {
	inEveryGame(t, func(t *testing.T, g game.Definition) {
		r := switchRoom(t, nil)
		p := r.start()
		p.startFromMenu(g.Name)
		if !g.KeepsProgress { // Such a game may ask a card afresh.
			p.click(firstMove[g.Name])
		}
		p.wait(tick.In(1))
		left := p.position()
		p.end()

		p = r.start()
		p.click("resume")
		p.wait(tick.In(1))
		p.at(g.Name, "")
		same(t, p.position(), left...)
	})
}

func TestEveryGameWithAnEndEarnsAStickerButNotInGentlePlayOrAKiosk(t *testing.T) {
	inEveryGame(t, func(t *testing.T, g game.Definition) {
		stickers := func(settings prefs.Values, flags ...string) int {
			p := switchRoom(t, settings).start(append(flags, "-name", "Ada")...)
			p.playThrough(g.Name, func(*player) {})
			return len(p.album("Ada"))
		}
		usual := 1
		if g.Name == "look" {
			usual = 0
		}
		earned := []int{stickers(nil), stickers(prefs.Values{"gentle": true}), stickers(kioskOffers(), "-kiosk")}
		same(t, earned, usual, 0, 0)
	})
}

func TestAKioskOffersAnExtraGameOnlyIfItsOperatorDoes(t *testing.T) {
	inEveryGame(t, func(t *testing.T, g game.Definition) {
		p := kiosk(t, `{"kiosk": {"idleSeconds": 5}}`)
		isOffered := g.Name == "hangman" || g.Name == "memory"
		same(t, []bool{p.has(g.Name)}, isOffered)
		if !isOffered {
			p.press(input.Operator)
			p.click("operator-own", "tab-games", "offer-"+g.Name, "menu", "operator-close")
		}
		p.glances = true
		p.startFromMenu(g.Name)
		p.click(firstMove[g.Name])
		p.until("the attract screen", func() bool { return p.last.Scene == ui.AttractScene })
		p.press(input.OtherKey)
		p.at("menu", "")
		p.lacks("resume")
	})
}

func TestALinkOpensEveryGame(t *testing.T) {
	inEveryGame(t, func(t *testing.T, g game.Definition) {
		pupil := browserRoom(t).open(teacher(t).sharedLink(g.Name))
		same(t, []string{pupil.last.Scene}, g.Name)
	})
}

func TestFlagsStartAGameAtOnceWithTheirSet(t *testing.T) {
	t.Parallel()
	r := newRoom(t, "list.txt", "otter\tswims\nbadger\tdigs\nmagpie\tflies\nlizard\tcreeps\n")
	names := []string{"otter", "badger", "magpie", "lizard"}
	for i, name := range names {
		r.write("photos/"+name+".png", picture(i))
	}
	sets := map[string]string{"-words": "list.txt", "-cards": "photos"}
	for _, flags := range []string{
		"practice -name Ada",
		"quiz -name Ada", "quiz -players 1", "quiz -players 3",
		"wordsearch -name Ada", "wordsearch -players 1",
		"look -name Ada", "look -players 2",
	} {
		for flag, path := range sets {
			args := strings.Fields("-scene " + flags)
			p := r.start(append(args, flag, filepath.Join(r.dir, path))...)
			p.at(args[1], "")
			if flag == "-words" && p.has("turn-over") {
				p.click("turn-over")
			}
			shown := strings.ToLower(strings.Join(p.position(), " "))
			if !slices.ContainsFunc(names, func(name string) bool { return strings.Contains(shown, name) }) {
				t.Errorf("%s %s shows %s", flags, flag, shown)
			}
			same(t, []bool{p.has("player-3"), p.has("player-4")}, flags == "quiz -players 3", false)
			p.end()
		}
	}
}

func TestPlayersAndCardsLeaveHangmanAlone(t *testing.T) {
	r := newRoom(t, "Words/a.txt", "cat\n", "photos/badger.png", picture(1))
	p := r.start("-scene", "hangman", "-players", "3", "-cards", filepath.Join(r.dir, "photos"))
	p.at("hangman", "name")
	p.click("start")
	p.expect("word", "___")
	p.lacks("player-2")
}

func TestASetThatDoesNotSuitAGameIsToldWhatWould(t *testing.T) {
	t.Parallel()
	const needs = "Hangman needs words that are spelled with letters."
	p := browserRoom(t).start()
	p.drop(dropped("Chinese.txt", "猫;cat\n狗;dog\n"))
	p.click("keep", "item-1")
	p.reads("play-hangman", needs)
	link := p.sharedLink("memory")
	p.click("why-not")
	p.reads("message", needs)
	p.click("ok", "close", "menu", "hangman", "list")
	p.reads("needs", needs)

	pupil := browserRoom(t).open(link, "-scene", "hangman")
	if !pupil.announced(needs) || pupil.last.Scene == "hangman" {
		t.Errorf("the link gives no reason; %s", pupil)
	}
}

// unsuited opens a set that few games can play.
func (o tour) unsuited() {
	p := o.room().start("-lang", o.language)
	p.drop(dropped("IMG_0001.png", picture(1), "IMG_0002.png", picture(2)))
	p.click("keep")
	o.visit(p, "item-1", "why-not", "ok")
	p.click("close", "menu", "hangman")
	o.visit(p, "list")
}

// fullMenu leaves every game unfinished, for the menu to offer.
func (o tour) fullMenu() {
	r := o.room()
	for _, g := range scenes.Games {
		leaveUnfinished(r, g.Name, 1)
	}
	o.visit(r.start("-lang", o.language))
}

func (p *player) hasOpenWord() bool {
	return slices.ContainsFunc(
		p.last.Nodes,
		func(n ui.NodeDescription) bool { return strings.HasPrefix(n.Value, "open ") },
	)
}

// openWordEnds is the cells of the first and the last letter of a word that is still to be found in Word search.
func (p *player) openWordEnds() (first, last string) {
	p.t.Helper()
	// These are the directions of the easy level, also in a script that runs from right to left.
	directions := append(lettergrid.Easy.Directions(), lettergrid.Direction{Along: -1})
	open := p.listedWords("open")
	ends := p.placesOf(open[len(open)-1], directions)
	if len(ends) == 0 {
		p.t.Fatalf("the last of %q is not in the grid", open)
	}
	return ends[0], ends[1]
}
