package scenes_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlour/engine/input"
)

// The answers to the prompts of the samples' sets.
var (
	animalAnswers = map[string]string{"häst": "horse", "räv": "fox", "uggla": "owl", "björn": "bear"}
	seaAnswers    = map[string]string{"otter": "utter", "seal": "säl", "utter": "otter", "säl": "seal"}
)

// choices is the answers that there are to choose among.
func (p *player) choices() []string {
	var values []string
	for number := 1; p.has("choice-" + strconv.Itoa(number)); number++ {
		values = append(values, p.node("choice-"+strconv.Itoa(number)).Value)
	}
	return values
}

// asks fails unless these are the prompt and the choices, which are joined by "|". An answer that is typed has none.
func (p *player) asks(prompt, choices string) {
	p.t.Helper()
	p.expect("prompt", prompt)
	same(p.t, []string{strings.Join(p.choices(), "|")}, choices)
}

// awaitNextCard waits while a right answer is praised.
func (p *player) awaitNextCard() {
	p.t.Helper()
	p.lacks("solution")
	p.awaitOutcome()
}

// finishRound answers rightly, and fails unless the round ends after just so many answers.
func (p *player) finishRound(answers map[string]string, count int) {
	p.t.Helper()
	for range count {
		p.at("practice", "")
		answer := answers[p.node("prompt").Value]
		if p.node("step").Value == "type" {
			p.typeText(answer)
			p.press(input.Confirm)
		} else {
			p.click("choice-" + strconv.Itoa(1+slices.Index(p.choices(), answer)))
		}
		p.awaitNextCard()
	}
	p.at("practice", "all-known")
}

// openResults goes from the menu, or from the end of a round, to the results of a set.
func (p *player) openResults(set string) {
	p.t.Helper()
	if p.last.Scene != "menu" {
		p.click("menu")
	}
	p.click("players", "tab-results")
	number := 1
	for !strings.Contains(p.node("set-"+strconv.Itoa(number)).Label, set) {
		number++
	}
	p.click("set-" + strconv.Itoa(number))
}

// hasResults fails unless these are the cells of a set's results, but for those that Cy has sent in.
func (p *player) hasResults(set string, cells ...string) {
	p.t.Helper()
	p.openResults(set)
	own := slices.DeleteFunc(p.labels("cell-"), func(cell string) bool { return strings.HasPrefix(cell, "Cy,") })
	same(p.t, own, cells...)
}

// knows is the cell of a word that is known.
func knows(name, word string, right, wrong int) string {
	return fmt.Sprintf("%s, %s: %d right, %d wrong, known", name, word, right, wrong)
}

// savedRound is a round where it was saved, and what comes of answering the rest rightly.
type savedRound struct {
	player, set, known string
	prompt, choices    string
	answers            map[string]string
	left               int // how many answers it takes to end it
	results            []string
}

func (r savedRound) play(p *player) {
	p.click("resume")
	p.reads("player", r.player, r.set)
	p.reads("known", r.known)
	p.asks(r.prompt, r.choices)
	p.finishRound(r.answers, r.left)
	p.hasResults(r.set, r.results...)
}

func TestRelease2PracticeRoundsResume(t *testing.T) {
	bosAnimals := func(bearWrong, foxWrong, horseWrong, owlWrong int) []string {
		return []string{
			knows("Bo", "bear", 2, bearWrong), knows("Bo", "fox", 2, foxWrong),
			knows("Bo", "horse", 2, horseWrong), knows("Bo", "owl", 2, owlWrong),
		}
	}
	bosSea := []string{knows("Bo", "säl", 2, 0), knows("Bo", "utter", 2, 0)}
	playRelease2Saves(t, "practice", map[string]func(p *player){
		"choosing": savedRound{
			player: "Bo", set: "Djur", known: "0 of 4", prompt: "björn", choices: "bear|fox|horse|owl",
			answers: animalAnswers, left: 7, results: bosAnimals(0, 0, 1, 0),
		}.play,
		"typing": savedRound{
			player: "Bo", set: "Djur", known: "1 of 4", prompt: "björn",
			answers: animalAnswers, left: 3, results: bosAnimals(0, 0, 1, 0),
		}.play,
		"choosing-twice": savedRound{
			player: "Bo", set: "Djur", known: "1 of 4", prompt: "häst", choices: "bear|horse|owl|fox",
			answers: animalAnswers, left: 3, results: bosAnimals(0, 0, 0, 0),
		}.play,
		"backward": savedRound{
			player: "Bo", set: "Week 3: sea", known: "0 of 2", prompt: "utter", choices: "otter|seal",
			answers: seaAnswers, left: 3, results: bosSea,
		}.play,
		"both-ways": savedRound{
			player: "Bo", set: "Week 3: sea", known: "1 of 4", prompt: "otter", choices: "säl|utter",
			answers: seaAnswers, left: 4, results: []string{knows("Bo", "säl", 4, 0), knows("Bo", "utter", 4, 1)},
		}.play,
		"columns": savedRound{
			player: "Bo", set: "Djur", known: "0 of 4", prompt: "Eule", choices: "niedźwiedź|lis|sowa|koń",
			answers: map[string]string{"Pferd": "koń", "Fuchs": "lis", "Eule": "sowa", "Bär": "niedźwiedź"},
			left:    6,
			results: []string{
				knows("Bo", "Bär", 2, 1), knows("Bo", "Eule", 2, 0),
				knows("Bo", "Fuchs", 2, 0), knows("Bo", "Pferd", 2, 0),
			},
		}.play,
		// With no voice, a word that is asked by ear is shown with gaps.
		"by-ear": savedRound{
			player: "Bo", set: "Week 3: sea", known: "0 of 2", prompt: "u_t_r", choices: "utter|säl",
			answers: map[string]string{"u_t_r": "utter", "s_l": "säl"}, left: 4,
			results: []string{knows("Bo", "säl", 2, 1), knows("Bo", "utter", 2, 0)},
		}.play,
		"folder": savedRound{
			player: "Bo", set: "birds 2", known: "0 of 2", prompt: "o_l", choices: "owl|rook",
			answers: map[string]string{"o_l": "owl", "r_o_": "rook"}, left: 4,
			results: []string{knows("Bo", "owl", 2, 0), knows("Bo", "rook", 2, 1)},
		}.play,
		"going-over": savedRound{
			player: "Åse", set: "Djur", known: "1 of 4", prompt: "häst", answers: animalAnswers, left: 3,
			results: []string{
				knows("Åse", "bear", 3, 0), knows("Åse", "fox", 3, 1),
				knows("Åse", "horse", 3, 0), knows("Åse", "owl", 3, 0),
			},
		}.play,
		"built-in": func(p *player) {
			const frog, swan = "Starts life as a tadpole", "White bird with a long, graceful neck"
			p.click("resume")
			p.reads("known", "18 of 20")
			p.asks(frog, "butterfly|owl|lion|frog")
			p.finishRound(map[string]string{frog: "frog", swan: "swan"}, 3)
			p.click("menu", "players", "player-1")
			p.showsRows("progress", "Animals: 2 known · 18 to practise · 0 learning")
		},
		"pictures": func(p *player) {
			p.click("resume")
			p.asks("goat", "||")
			for _, number := range "313222" {
				p.typeText(string(number))
				p.awaitNextCard()
			}
			p.at("practice", "all-known")
			p.hasResults("Farm", knows("Bo", "cow", 2, 0), knows("Bo", "goat", 2, 0), knows("Bo", "red hen", 2, 1))
		},
		"finished": func(p *player) {
			p.lacks("resume")
			p.hasResults("Week 3: sea", bosSea...)
		},
		"replaced": func(p *player) {
			p.click("resume")
			p.expect("player", "Łucja")
			p.asks("seal", "utter|säl")
			p.click("undo")
			p.expect("player", "Bo", "step", "type")
			p.finishRound(seaAnswers, 2)
			p.hasResults("Week 3: sea", bosSea...)
		},
		"others": func(p *player) {
			p.click("resume")
			p.expect("player", "Łucja")
			p.asks("otter", "utter|säl")
			p.finishRound(seaAnswers, 3)
			p.click("menu", "resume")
			p.expect("player", "Bo", "known", "1")
			p.finishRound(seaAnswers, 1)
			p.hasResults("Week 3: sea", bosSea[0], bosSea[1],
				knows("Łucja", "säl", 2, 0), knows("Łucja", "utter", 2, 0))
		},
	})
}

func TestASeedDealsTheRoundThatRelease2Dealt(t *testing.T) {
	type question struct{ prompt, choices string }
	for _, deal := range []struct {
		seed, language, set, way string
		questions                []question // when the first choice is taken each time
	}{
		{"1", "en", "", "forward", []question{
			{"Clucks and lays your breakfast egg", "frog|hen|hamster|armadillo"},
			{"Buzzes about and makes honey", "koala|hippopotamus|bee|monkey"},
			{"Purrs on your lap", "cat|frog|bee|whale"},
		}},
		{"2", "sv", "food", "forward", []question{
			{"Inlagd fisk på både jul och midsommar", "ris|pepparkaka|semla|sill"},
			{"Tomten vill ha ett fat på julafton", "smör|pepparkaka|makaroner|gröt"},
			{"Söt dryck som blandas med vatten", "makaroner|gröt|rabarber|saft"},
		}},
		{"3", "en", "pictures/|en|nb", "backward", []question{
			{"elephant", "pinnsvin|traktor|løve|elefant"},
			{"frog", "pizza|snegle|frosk|helikopter"}, //nolint:misspell // It is Norwegian.
			{"crab", "fly|krabbe|måne|pære"},
		}},
		{"4", "en", release2List, "both", []question{
			{"horse", "räv|uggla|häst|björn"},
			{"räv", "horse|bear|owl|fox"},
			{"häst", "fox|horse|owl|bear"},
		}},
		{"5", "en", "times-tables", "forward", []question{
			{"2 × 5", "8|30|36|10"},
			{"4 × 5", "15|20|56|9"},
			{"4 × 8", "54|36|32|20"},
		}},
	} {
		t.Run(deal.seed, func(t *testing.T) {
			settings := fmt.Sprintf(`{"practice": {"words": %q, "way": %q}}`, deal.set, deal.way)
			r := release2RoomAtRest(t, "settings.json", settings)
			p := r.start("-scene", "practice", "-name", "Di", "-seed", deal.seed, "-lang", deal.language)
			for _, q := range deal.questions {
				p.asks(q.prompt, q.choices)
				p.click("choice-1")
				if p.has("next") {
					p.click("next")
				}
				p.awaitOutcome()
			}
		})
	}
}
