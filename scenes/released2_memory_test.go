package scenes_test

import (
	"fmt"
	"strings"
	"testing"
)

// showsCards fails unless the cards have these values, which are joined by "|".
func (p *player) showsCards(values string) {
	p.t.Helper()
	same(p.t, p.cards(), strings.Split(values, "|")...)
}

// turnsUp turns cards and waits out each reveal. It fails unless they have these names, which are joined by "|".
func (p *player) turnsUp(names string, places ...int) {
	p.t.Helper()
	var seen []string
	for _, place := range places {
		p.turn(place)
		seen = append(seen, strings.TrimPrefix(p.node(card(place)).Value, "visible "))
		p.awaitOutcome()
	}
	same(p.t, seen, strings.Split(names, "|")...)
}

// endsAlone fails unless the game is over, and its result is on the board of 2 × 3.
func (p *player) endsAlone(name, guesses string) {
	p.t.Helper()
	p.at("memory", "finished")
	p.reads("message", name, guesses)
	p.click("menu")
	p.hasBoardScore(name + ", " + guesses)
}

func (p *player) hasBoardScore(row string) {
	p.t.Helper()
	p.click("scores", "tab-memory", "board-more")
	p.expect("board", "2 × 3")
	if scores := strings.Join(p.labels("score-"), "\n"); strings.Count(scores, row) != 1 {
		p.t.Fatalf("want %q once among the scores:\n%s", row, scores)
	}
	p.click("menu")
}

// soloBoard is a board of 2 × 3 that was saved after a miss, a pair and one more card.
type soloBoard struct {
	player, cards string
	places        []int // the three that are left, in an order that makes pairs
	names         string
}

func (b soloBoard) play(p *player) {
	p.click("resume")
	p.showsCards(b.cards)
	p.showsRows("player", b.player+": 1 pair")
	p.expect("guesses", "2")
	p.turnsUp(b.names, b.places...)
	p.endsAlone(b.player, "4 guesses")
}

// findsTheFarmPairsThatStay plays a board on which won pairs stay, and are shown large.
func (p *player) findsTheFarmPairsThatStay() {
	p.t.Helper()
	p.showsCards("found red hen|hidden|hidden|hidden|found red hen|hidden")
	p.turnsUp("cow|cow", 1, 3)
	p.reads("fact", "It eats grass.")
	p.click("ok")
	p.turnsUp("goat|goat", 2, 5)
	p.click("ok")
	p.at("memory", "finished")
}

func TestRelease2MemoryBoardsResume(t *testing.T) {
	drawings := soloBoard{
		"Bo", "missing|visible cake|hidden|missing|hidden|hidden", []int{2, 4, 5}, "cake|rainbow|rainbow",
	}
	photos := soloBoard{"Bo", "missing|visible cow|hidden|hidden|missing|hidden", []int{3, 2, 5}, "cow|goat|goat"}
	tools := soloBoard{"Bo", "missing|visible plane|hidden|hidden|missing|hidden", []int{3, 2, 5}, "plane|saw|saw"}
	playRelease2Saves(t, "memory", map[string]func(p *player){
		"drawings": drawings.play,
		"photos":   photos.play,
		"folder":   tools.play,
		"path":     tools.play,
		"clocks": soloBoard{
			"Bo", "missing|visible 4:00|missing|hidden|hidden|hidden", []int{3, 4, 5}, "4:00|7:00|7:00",
		}.play,
		"word-hint": soloBoard{
			"Bo", "missing|visible Grilled patty in a bun|hidden|hidden|hidden|missing",
			[]int{4, 2, 3}, "hamburger|Bowl of greens with dressing|salad",
		}.play,
		"sums": soloBoard{
			"Bo", "missing|visible 10|hidden|missing|hidden|hidden", []int{2, 4, 5}, "6 + 4|3 + 3|6",
		}.play,
		"columns": soloBoard{
			"Bo", "missing|missing|visible lis|hidden|hidden|hidden", []int{5, 3, 4}, "Fuchs|Eule|sowa",
		}.play,
		"picture-word": func(p *player) {
			photos.play(p)
			p.click("memory")
			p.reads("pairs", "Picture and word")
			p.reads("deck", "Farm")
		},
		"named-players": func(p *player) {
			p.click("resume")
			p.showsCards(drawings.cards)
			p.showsRows("player", "Åse: 0 pairs", "Bo: 1 pair")
			p.expect("turn", "2")
			p.turnsUp(drawings.names, drawings.places...)
			p.reads("message", "Bo wins with 3 pairs")
			p.reads("tally", "Åse\u00a02 · Bo\u00a02")
		},
		"computers": func(p *player) {
			p.click("resume")
			p.showsRows("player", "Åse: 0 pairs", "Computer 2: 0 pairs", "Computer 3: 0 pairs", "Computer 4: 0 pairs")
			p.expect("turn", "2")
			p.until("the end", func() bool { return p.last.Dialog == "finished" })
			p.expect("player-1", "0", "player-2", "1", "player-3", "1", "player-4", "2")
			p.click("menu", "memory", "seats")
			p.expect("seat-2", "hard", "seat-3", "medium", "seat-4", "easy")
		},
		"numbers": func(p *player) {
			p.click("resume")
			p.showsCards(drawings.cards)
			for _, number := range []string{"3", "5", "6"} {
				p.typeText(number)
				p.awaitOutcome()
			}
			p.endsAlone("Bo", "4 guesses")
		},
		"face-up": func(p *player) {
			p.click("resume")
			p.showsCards("missing|visible cake|visible cake|missing|visible rainbow|visible rainbow")
			p.turnsUp("cake|cake|rainbow|rainbow", 1, 2, 4, 5)
			p.at("memory", "finished")
			p.reads("message", "Bo", "3 guesses")
		},
		"pairs-stay": func(p *player) {
			p.click("resume")
			p.findsTheFarmPairsThatStay()
			p.reads("tally", "Åse\u00a03 · Bo\u00a01")
		},
		"gentle": func(p *player) {
			p.click("resume")
			p.lacks("guesses")
			p.findsTheFarmPairsThatStay()
			p.click("menu")
			p.hasBoardScore("Bo, 3 guesses")
		},
		"reveal-miss": func(p *player) {
			p.click("resume")
			p.wait(150) // Of the 180 ticks that were left.
			p.showsCards("visible teapot|visible cake|hidden|hidden|hidden|hidden")
			p.expect("turn", "1")
			p.wait(60)
			p.expect("turn", "2", card(0), "hidden")
			p.click("menu-settings", "item-time")
			p.expect("time", "3")
			p.click("ok")
			p.turnsUp("teapot|teapot|cake|cake|rainbow|rainbow", 0, 3, 1, 2, 4, 5)
			p.reads("tally", "Åse\u00a02 · Bo\u00a02")
		},
		"reveal-last-pair": func(p *player) {
			p.click("resume")
			p.showsCards("missing|missing|missing|missing|visible rainbow|visible rainbow")
			p.awaitOutcome()
			p.endsAlone("Bo", "3 guesses")
		},
		"finished": func(p *player) {
			p.lacks("resume")
			p.end()
			p.start().hasBoardScore("Bo, 3 guesses")
		},
		"replaced": func(p *player) {
			p.click("resume")
			p.showsCards("hidden|hidden|hidden|hidden|hidden|hidden")
			p.click("undo", "menu-game", "item-main-menu")
			drawings.play(p)
		},
		"others": func(p *player) {
			latest := photos
			latest.player = "Łucja"
			latest.play(p)
			drawings.play(p)
		},
	})
}

func TestASeedDealsTheBoardThatRelease2Dealt(t *testing.T) {
	for _, deal := range []struct{ seed, language, pairs, key, set, names string }{
		{"1", "de", "picture-picture", "deck", "", "Teekanne|Kuchen|Kuchen|Teekanne|Regenbogen|Regenbogen"},
		{"2", "en", "picture-picture", "deck", "classroom",
			"backpack|paintbrush|paintbrush|computer|backpack|computer"},
		{"3", "en", "picture-word", "deck", "clock-faces", "5:00|8:00|11:30|5:00|8:00|11:30"},
		{"4", "en", "word-hint", "words", "times-tables", "10 × 10|18|3 × 6|5 × 8|40|100"},
		{"5", "sv", "word-hint", "words", "capital-and-small", "C|B|Ä|b|ä|c"},
		{"6", "en", "word-hint", "words", release2List + "|de|pl", "koń|sowa|Fuchs|Pferd|lis|Eule"},
	} {
		t.Run(deal.seed, func(t *testing.T) {
			settings := fmt.Sprintf(`{"memory": {"pairs": %q, %q: %q}}`, deal.pairs, deal.key, deal.set)
			r := release2RoomAtRest(t, "settings.json", settings)
			p := board(r, 2, 3, "-seed", deal.seed, "-lang", deal.language, "-delay", "0.2s")
			p.turnsUp(deal.names, 0, 1, 2, 3, 4, 5)
		})
	}
}
