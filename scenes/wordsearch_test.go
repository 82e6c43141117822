package scenes_test

import (
	"errors"
	"fmt"

	"os"
	"slices"
	"strings"
	"testing"

	"parlour/engine/game"
	"parlour/engine/input"
	"parlour/engine/lettergrid"
	"parlour/engine/prefs"
	"parlour/engine/sound"
	"parlour/engine/ui"
	"parlour/scenes/wordsearch"
)

const searchedAnimals = "horse\thest\nturtle\tskilpadde\nrabbit\tkanin\nzebra\tsebra\notter\toter\nfox\trev\n" +
	"badger\tgrevling\nwhale\thval\nsheep\tsau\ncamel\tkamel\nmouse\tmus\nsea lion\tsjøløve\nduck\tand\n"

func searchRoom(t testing.TB, words string, width, height int) *room {
	r := newRoom(t, "Words/list.txt", words)
	r.viewport.Width, r.viewport.Height = width, height
	r.glances = true
	return r
}

func (r *room) startSearch(args ...string) *player {
	p := r.start(append([]string{"-scene", "wordsearch", "-name", "Ada"}, args...)...)
	p.at("wordsearch", "")
	return p
}

// listedWords is the words of a word search whose value begins with "open" or "found".
func (p *player) listedWords(status string) (words []string) {
	for _, node := range p.last.Nodes {
		if word, has := strings.CutPrefix(node.Value, status+" "); has && strings.HasPrefix(node.ID, "word-") {
			words = append(words, word)
		}
	}
	return words
}

// placesOf reads the screen as a player does, and returns the first and the last cell of each place that has a word.
func (p *player) placesOf(word string, directions []lettergrid.Direction) (ends []string) {
	id := func(cell lettergrid.Cell) string { return fmt.Sprintf("cell-%d-%d", cell.Row, cell.Column) }
	letters := map[lettergrid.Cell]string{}
	for _, node := range p.last.Nodes {
		var cell lettergrid.Cell
		if _, err := fmt.Sscanf(node.ID, "cell-%d-%d", &cell.Row, &cell.Column); err == nil {
			letters[cell] = node.Value
		}
	}
	wanted := strings.ToUpper(strings.ReplaceAll(word, " ", ""))
	length := len([]rune(wanted))
	for cell := range letters {
		for _, direction := range directions {
			var read strings.Builder
			for i := range length {
				read.WriteString(letters[cell.Step(direction, i)])
			}
			if read.String() == wanted {
				ends = append(ends, id(cell), id(cell.Step(direction, length-1)))
			}
		}
	}
	return ends
}

// endsOf wants the word in exactly one place.
func (p *player) endsOf(word string) (first, last string) {
	p.t.Helper()
	ends := p.placesOf(word, lettergrid.Hard.Directions())
	if len(ends) != 2 {
		p.t.Fatalf("%s lies at %v", word, ends)
	}
	return ends[0], ends[1]
}

// dragOverCells lifts a little beside the last cell's middle, as a finger does.
func (p *player) dragOverCells(first, last string) {
	down, up := tap(p.node(first))[0], tap(p.node(last))[1]
	up.X += 12
	up.Y -= 12
	p.do(down, input.Event{Kind: input.Move, X: up.X, Y: up.Y}, up)
}

func (p *player) findAllWords() {
	for _, word := range p.listedWords("open") {
		p.click(p.endsOf(word))
	}
	p.wait(2 * ui.Slow)
}

func TestWordsAreFoundByDraggingOrByTheirEnds(t *testing.T) {
	t.Parallel()
	r := searchRoom(t, searchedAnimals, 1280, 800)
	r.settings = prefs.Values{"wordsearch.level": "hard"}
	p := r.startSearch()
	words := p.listedWords("open")
	if len(words) != 12 {
		t.Fatalf("the words are %v", words)
	}
	p.dragOverCells(p.endsOf(words[0]))
	first, last := p.endsOf(words[1])
	p.dragOverCells(last, first)
	first, last = p.endsOf(words[2])
	p.click(last, first)
	p.click("cell-1-1", "cell-1-2") // No word has two letters.
	p.click("cell-2-2")
	p.click(p.endsOf(words[3]))
	same(t, p.listedWords("found"), words[:4]...)
	same(t, p.window.played[:4], sound.Yes, sound.Yes, sound.Yes, sound.No)

	p.findAllWords()
	p.at("wordsearch", "finished")
	p.node("sticker")
	p.click("again")
	p.at("wordsearch", "")
	same(t, p.listedWords("found"))
}

func TestHintLeadsTheKeysToAFirstLetter(t *testing.T) {
	t.Parallel()
	p := searchRoom(t, "cat\n", 1024, 700).startSearch()
	first, last := p.endsOf("cat")
	p.click("hint")
	p.reads(first, "a word begins here")
	p.press(input.Confirm)
	p.reads(first, "chosen")
	p.press(input.Back)
	p.at("wordsearch", "")
	p.press(input.Confirm)
	p.until("the last letter", func() bool {
		p.typeText("t")
		return p.last.Focus == last
	})
	p.press(input.Confirm)
	p.expect("word-1", "found cat")
}

func TestWordsRunInTheirOwnDirectionInEveryInterface(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"en", "ar"} {
		for words, fromRight := range map[string]bool{"قمر\nبيت\nشمس\n": true, "cat\nsun\nowl\n": false} {
			p := searchRoom(t, words, 1024, 700).startSearch("-lang", language)
			for _, word := range p.listedWords("open") {
				first, last := p.endsOf(word)
				if along := p.node(last).X - p.node(first).X; along != 0 && along < 0 != fromRight {
					t.Errorf("%s runs backwards in %s", word, language)
				}
				p.dragOverCells(first, last)
			}
			p.wait(2 * ui.Slow)
			p.at("wordsearch", "finished")
		}
	}
}

func TestAWordSearchIsResumedInAnyWindow(t *testing.T) {
	t.Parallel()
	r := searchRoom(t, searchedAnimals, 1280, 800)
	p := r.startSearch()
	words := p.listedWords("open")
	first, last := p.endsOf(words[0])
	p.click(first, last)
	p.end()

	r.viewport.Width, r.viewport.Height = 360, 640
	p = r.start()
	p.click("resume")
	onPhone := p.listedWords("open")
	if side := p.node("cell-1-1").W; side < ui.MinTouchSize || len(onPhone) < 4 {
		t.Fatalf("the cells are %d px, and the words are %v", side, onPhone)
	}
	p.click(p.endsOf(onPhone[0]))

	r.viewport.Width, r.viewport.Height = 1280, 800
	p.do()
	same(t, p.listedWords("found"), words[0], onPhone[0])
	if at, _ := p.endsOf(words[0]); at != first {
		t.Errorf("%s has moved from %s to %s", words[0], first, at)
	}
}

func TestTurningAPhoneKeepsItsGrid(t *testing.T) {
	t.Parallel()
	p := searchRoom(t, searchedAnimals, 375, 667).startSearch()
	words := p.listedWords("open")
	first, last := p.endsOf(words[0])
	p.viewport.Width, p.viewport.Height = 667, 375
	p.do()
	same(t, p.listedWords("open"), words...)
	p.click(first, last)
	p.expect("word-1", "found "+words[0])
}

func TestWordsThatAreTooLongForAPhoneAreToldSo(t *testing.T) {
	t.Parallel()
	p := searchRoom(t, "hippopotamus\n", 375, 667).start("-scene", "wordsearch", "-name", "Ada")
	p.click("start")
	p.reads("message", "too long for this screen")
}

func TestTheListCanShowHints(t *testing.T) {
	t.Parallel()
	p := searchRoom(t, "cat\tIt purrs\ndog\tIt barks\n", 1024, 700).start("-scene", "wordsearch")
	p.click("level-medium", "clues", "pick-hints", "start")
	word := p.listedWords("open")[0]
	p.reads("word-1", "It ")
	p.click(p.endsOf(word))
	p.reads("word-1", word)
}

func TestSwitchesFindAWordInFewSteps(t *testing.T) {
	t.Parallel()
	r := searchRoom(t, searchedAnimals, 1280, 800)
	r.settings = prefs.Values{"switches": prefs.TwoSwitches}
	p := r.startSearch()
	steps, words := 0, p.listedWords("open")
	for _, word := range words {
		first, last := p.endsOf(word)
		for _, end := range []string{first, last} {
			for ; p.last.Focus != end && steps < 200; steps++ {
				p.press(input.Space)
			}
			p.press(input.Confirm)
		}
	}
	same(t, p.listedWords("found"), words...)
}

func TestAGentleWordSearchForgivesASlideAndCountsNothing(t *testing.T) {
	t.Parallel()
	r := searchRoom(t, searchedAnimals, 1280, 800)
	r.settings = prefs.Values{"gentle": true}
	p := r.startSearch()
	p.dragOverCells("cell-2-2", "cell-2-3")
	p.reads("cell-2-2", "chosen")
	p.click("cell-2-3")
	same(t, p.window.played)
	p.click(p.endsOf(p.listedWords("open")[0]))
	p.lacks("status", "word-7")
	p.findAllWords()
	p.at("wordsearch", "finished")
	p.lacks("sticker")
}

func TestADamagedWordSearchIsRefused(t *testing.T) {
	t.Parallel()
	sample, err := os.ReadFile("testdata/wordsearch-state.json")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := wordsearch.Definition.Restore(sample, game.Source{}); err != nil {
		t.Fatal(err)
	}
	for damage := range slices.Chunk([]string{
		`"index":0`, `"index":1`, `"column":1`, `"column":2`, `["A","B"]`, `["A"]`, `"ox"`, `"ox","found":true`,
	}, 2) {
		damaged := strings.Replace(string(sample), damage[0], damage[1], 1)
		if _, err := wordsearch.Definition.Restore([]byte(damaged), game.Source{}); !errors.Is(err, game.ErrDamaged) {
			t.Errorf("with %s the error is %v", damage[1], err)
		}
	}
}

// wordSearch plays the built-in words with their pictures, and then a list with hints that have no room.
func (o tour) wordSearch() {
	p := o.room().start("-lang", o.language, "-scene", "wordsearch")
	o.visit(p, "level-hard", "start", "hint", "cell-1-1")
	hint := strings.Repeat("A small animal that sleeps all day. ", 20)
	p = o.room("Words/a.txt", "cat\t"+hint+"\nowl\tA bird\n").start("-lang", o.language, "-scene", "wordsearch")
	o.visit(p, "clues", "pick-hints", "start")
	p.click(p.endsOf("owl"))
	o.visit(p)
	p.findAllWords()
	o.visit(p)
}
