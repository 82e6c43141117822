package scenes_test

import (
	"fmt"
	"strings"
	"testing"
)

// finishRun types the rest of the word, stops, reads the result and goes to the menu.
func (p *player) finishRun(letters string, result ...string) {
	p.t.Helper()
	p.typeText(letters)
	p.click("stop")
	p.at("hangman", "run-over")
	p.reads("message", result...)
	p.click("menu")
}

// bosRun is a run of Bo's that was saved in its second word.
type bosRun struct {
	list, shown, tries, points string
	hint                       string // "" if it was not shown
	rest                       string
	total                      int
}

func (run bosRun) play(p *player) {
	p.click("resume")
	p.reads("player", run.list, "word 2")
	p.expect("player", "Bo", "word", run.shown, "tries", run.tries, "points", run.points, "hint", run.hint)
	p.expect("key-z", "wrong")
	p.finishRun(run.rest, fmt.Sprintf("Bo got %d points in 2 games", run.total))
	p.click("scores")
	scores := strings.Join(p.labels("score-"), "\n")
	if !strings.Contains(scores, fmt.Sprintf("Bo, %d points", run.total)) {
		p.t.Errorf("the run is not among the scores:\n%s", scores)
	}
}

func TestRelease2HangmanRunsResume(t *testing.T) {
	inTheLibrary := bosRun{"Djur", "b___", "8", "5", "", "ear", 9}
	playRelease2Saves(t, "hangman", map[string]func(p *player){
		"alone":          bosRun{"Mixed words", "a__", "8", "10", "", "rm", 13}.play,
		"other-language": bosRun{"Animals", "k___", "8", "11", "", "at", 15}.play,
		"columns":        bosRun{"Djur", "n_________", "9", "3", "Bär", "iedźw", 13}.play,
		"link":           bosRun{"Week 3: sea", "s__", "8", "5", "seal", "äl", 8}.play,
		"folder":         bosRun{"Coast", "s___", "8", "9", "", "eal", 13}.play,
		"path":           bosRun{"ängen", "v_____", "8", "9", "", "almo", 15}.play,
		"drawings":       bosRun{"Drawings", "c_c___", "8", "5", "", "atus", 11}.play,
		"photos":         bosRun{"Farm", "r__ ___", "8", "4", "", "edhn", 10}.play,
		"gentle": func(p *player) { // Gentle is off in the settings, so only the save can tell.
			p.click("resume")
			p.expect("word", "_____", "tries", "1", "key-m", "wrong")
			p.typeText("au")
			p.expect("tries", "1", "key-u", "wrong")
			p.finishRun("horse", "Bo got 5 points in 1 game")
		},
		"between-words": func(p *player) {
			p.click("resume")
			p.at("hangman", "solved")
			p.expect("solution", "salt", "points", "13")
			p.click("keep-playing")
			p.reads("player", "Food", "word 3")
			p.typeText("zqxjvwykfgbdmph")
			p.at("hangman", "run-over")
			p.reads("message", "Bo got 13 points in 3 games")
		},
		"together": func(p *player) {
			p.click("resume")
			p.showsRows("player", "Åse: 5 points", "Bo: 1 point")
			p.expect("word", "b___", "tries", "9", "turn", "2")
			p.finishRun("ear", "Åse: 5 points · Bo: 4 points", "Åse\u00a01 · Bo\u00a01")
		},
		"together-between-words": func(p *player) {
			p.click("resume")
			p.at("hangman", "solved")
			p.expect("solution", "horse", "tries", "8", "turn", "3")
			p.finishRun("", "Åse: 0 points · Bo: 0 points · Łucja: 5 points",
				"Åse\u00a00 · Bo\u00a00 · Łucja\u00a01")
		},
		"secret": func(p *player) {
			p.click("resume")
			p.showsRows("player", "Åse: 2 points", "Bo: 3 points")
			p.expect("word", "b__b__", "tries", "9", "turn", "1")
			p.typeText("låär")
			p.expect("solution", "blåbär")
			p.click("keep-playing")
			p.reads("dialog-title", "Åse")
			p.enter("ox")
			p.finishRun("ox", "Åse: 6 points · Bo: 5 points", "Åse\u00a01 · Bo\u00a01")
		},
		"secret-lost": func(p *player) {
			p.click("resume")
			p.at("hangman", "lost")
			p.expect("solution", "quiz", "tries", "0")
			p.click("keep-playing")
			p.reads("dialog-title", "Player 2")
			p.enter("ox")
			p.finishRun("ox", "Åse: 2 points · Player 2: 0 points")
		},
		"finished": func(p *player) {
			p.lacks("resume")
			p.end()
			p = p.start()
			p.click("scores")
			p.showsRows("score", "Åse, 15 points", "Łucja, 9 points", "Bo, 9 points, 2 games")
		},
		"replaced": func(p *player) {
			p.click("scores")
			p.showsRows("score", "Åse, 15 points", "Łucja, 9 points", "Bo, 5 points, 1 game")
			p.click("menu", "resume")
			p.expect("player", "Łucja", "word", "___", "tries", "10")
			p.click("undo", "menu-game", "item-main-menu")
			inTheLibrary.play(p)
			p.lacks("score-4")
		},
		"others": func(p *player) {
			p.click("resume")
			p.expect("player", "Łucja", "word", "c________", "tries", "10")
			p.finishRun("ranbey", "Łucja got 9 points in 1 game")
			inTheLibrary.play(p)
		},
	})
}

func TestASeedDealsTheWordsThatRelease2Dealt(t *testing.T) {
	for _, deal := range []struct{ seed, language, list, words string }{
		{"1", "de", "", "Hausaufgabe|Frosch|Tafel|Ferien"},
		{"2", "pl", "animals", "lis|koń|małpa|bóbr"},
		{"3", "uk", "", "крокодил|острів|кенгуру|вірш"},
		{"4", "en", "food|fi|", "mansikka|hunaja|päärynä|vesimeloni"},
		{"5", "en", "pictures/classroom", "table|glue|ruler|backpack"},
		{"6", "en", release2List + "|de|pl", "Fuchs|Pferd|Bär|Eule"},
	} {
		t.Run(deal.seed, func(t *testing.T) {
			r := release2RoomAtRest(t, "settings.json", fmt.Sprintf(`{"hangman": {"words": %q}}`, deal.list))
			p := r.start("-scene", "hangman", "-name", "Di", "-seed", deal.seed, "-lang", deal.language)
			for word := range strings.SplitSeq(strings.ToLower(deal.words), "|") {
				p.typeText(word)
				p.expect("solution", word, "tries", "10")
				p.click("keep-playing")
			}
		})
	}
}
