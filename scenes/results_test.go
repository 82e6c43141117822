package scenes_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/formats/share"
	"parlour/engine/formats/spreadsheet/spreadsheettest"
	"parlour/engine/input"
	"parlour/engine/records/players"
	"parlour/engine/records/progress"
	"parlour/engine/records/results"
)

func numberedCard(number int) cards.Card {
	return cards.Card{ID: cards.ID(number), Texts: []string{"word " + strconv.Itoa(number), "hint"}}
}

// hasPractised gives a player an answer to some words: each is known, after so many misses.
func (p *player) hasPractised(name, set string, misses ...int) players.Player {
	who := p.program.Records.Players.Enter(name)
	for i, wrong := range misses {
		card := numberedCard(i + 1)
		p.program.Records.Progress.ForPlayer(who.ID).
			Answer(progress.SetLabel{Identity: set, Name: "Week " + set, Size: len(misses)}, card, progress.Question{Shown: 1}, func(c progress.Card) progress.Card {
				c.Right, c.Wrong, c.Level = c.Right+2, c.Wrong+wrong, 1
				return c
			})
	}
	return who
}

// sentLink is the link that the first player sends for their latest set.
func (p *player) sentLink() string {
	p.click("players", "player-1", "send-1")
	link := p.node("summary").Value
	p.click("close", "close", "menu")
	return link
}

func (p *player) pasteText(text string) {
	p.do(input.Event{Kind: input.Paste, Text: text})
	p.do()
}

// classLinks is a link for each of so many pupils in each of so many sets, with 15 words.
func classLinks(pupils, sets int) string {
	var text strings.Builder
	for n := range pupils * sets {
		pupil, set := n%pupils, strconv.Itoa(n/pupils)
		result := share.Result{
			Pupil:   strconv.Itoa(pupil),
			Name:    fmt.Sprintf("Anne-Margrethe %02d", pupil),
			Set:     set,
			SetName: "Week " + set,
			Time:    1798185600000,
		}
		for word := range 15 {
			result.Words = append(result.Words, share.WordResult{
				Card:  cards.ID(word),
				Word:  "rettighet " + strconv.Itoa(word),
				Right: 40,
				Wrong: word * pupil % 13,
				Known: word > pupil%5,
			})
		}
		link, _ := share.EncodeResult(result)
		text.WriteString(pageAddress + "#" + link + "\n")
	}
	return text.String()
}

func TestResultsCountOnceAndTheNewestStays(t *testing.T) {
	sender := teacher(t)
	set := sender.items()[0].Identity()
	sender.lacks("results")
	sender.program.Records.Library.Edit(sender.items()[0].ID, func(list cards.Set) cards.Set {
		list.Cards = []cards.Card{numberedCard(1), numberedCard(2), numberedCard(3)}
		return list
	})
	sender.hasPractised("Cy", set, 0, 1)
	sender.click("close", "menu")
	own := sender.sentLink()

	ada, bo := browserRoom(t).start(), newRoom(t).start() // Bo's desktop has no site.
	ada.hasPractised("Ada", set, 1, 0, 0)
	bo.hasPractised("Bo", set, 0, 2)
	older := ada.sentLink()
	ada.hasPractised("Ada", set, 0, 3)
	sender.click("library")
	sender.pasteText(
		strings.Join([]string{ada.sentLink(), older, bo.sentLink(), own, older, "#result=1.eNcut"}, "\nSee: "),
	)
	sender.reads("message", "1 result is damaged")
	sender.click("ok")
	sender.at("players", "results")
	table := []string{
		"word-1", "word 2", "pupil-1", "Ada", "pupil-2", "Bo", "pupil-3", "Cy",
		"cell-1-1", "3", "cell-1-2", "2", "cell-1-3", "1", "cell-2-1", "1", "cell-3-1", "0", "cell-3-2", "",
	}
	sender.expect(table...)
	sender.lacks("pupil-4")
	sender.drop(dropped("mail.eml", older))
	sender.expect(table...)
	if !sender.hasSaid("Already here: 1") {
		t.Error("the repeat was not told")
	}

	sender.click("export-set")
	csv := spreadsheettest.Lines(t, sender.window.exported.String())
	if !strings.Contains(csv, "\nBo,Week 3: animals,word 2,2,2,1,1,") {
		t.Error(csv)
	}
	sender.click("ok", "pupil-1", "delete")
	sender.expect("pupil-1", "Bo")
	sender.click("delete-sent", "ok")
	sender.expect("pupil-1", "Cy")
	sender.click("undo", "undo")
	sender.end()
	again := sender.start()
	again.click("library", "item-1", "results")
	again.expect(table...)
}

func TestAResultIsOpenedOrDroppedButNotInAKiosk(t *testing.T) {
	_, link, _ := strings.Cut(strings.TrimSpace(classLinks(1, 1)), "#")
	browserRoom(t).open(link).at("players", "results")
	p := newRoom(t).start()
	p.drop(dropped("answers.csv", "link\n"+classLinks(2, 2)))
	p.do()
	p.reads("set-2", "2 pupils")
	p.pasteText("no link")
	p.drop(dropped("list.csv", week))
	p.reads("message", "no link to a result", "My words and pictures")

	kiosk := browserRoom(t).open(link, "-kiosk")
	kiosk.lacks("players")
	kiosk.drop(dropped("answers.csv", "#"+link))
	if sets, _, _ := results.Read(kiosk.data, nil); len(sets) > 0 || kiosk.last.Scene == "players" {
		t.Errorf("%s has %v", kiosk, sets)
	}
}

func TestADeletedPlayersUnfinishedGamesGoWithThem(t *testing.T) {
	p := newRoom(t, "Words/a.txt", "cat;pet\ndog;barks\n").start("-name", "Ada", "-scene", "hangman")
	p.typeText(p.secret())
	p.click("keep-playing", "menu-game", "item-main-menu", "practice")
	p.end()
	p = p.start()
	p.click("players", "player-1", "delete", "ok")
	if left := p.program.Records.Unfinished(); len(left) > 0 {
		t.Errorf("%v can be resumed", left)
	}
	p.click("undo")
	same(t, p.program.Records.Unfinished(), "practice", "hangman")
	p.click("player-1", "delete", "ok", "menu", "hangman", "start")
	p.typeText("q")
	same(t, p.runs())
}

func TestAPlayerIsChangedExportedAndDeleted(t *testing.T) {
	p := newRoom(t).start()
	ada := p.hasPractised("Ada", "1", 0, 4)
	p.hasPractised("Bo", "1", 1)
	p.click("players", "player-1", "rename")
	p.enter("bo")
	p.at("players", "player-name")
	p.click("cancel", "rename")
	p.enter("Alva")
	p.click("picture", "pick-bee", "export-player")
	for _, part := range []string{`"name": "Alva"`, `"picture": "bee"`, `"wrong": 4`} {
		if !strings.Contains(p.window.exported.String(), part) {
			t.Errorf("no %s in %s", part, &p.window.exported)
		}
	}
	p.click("ok", "delete", "ok")
	p.expect("player-1", "Bo")
	if progress, _, _ := progress.Read(p.data, ada.ID); len(progress) > 0 {
		t.Errorf("left: %v", progress)
	}
	p.click("undo", "player-1")
	p.reads("progress-1", "Week 1", "2 to practise")
}

func (o tour) results() {
	p := o.room().start("-lang", o.language)
	p.click("players")
	o.visit(p, "tab-results", "paste", "cancel", "tab-players", "new-player", "cancel")
	for set := range 9 {
		p.hasPractised("Anne-Margrethe Bjørnsen", strconv.Itoa(set), make([]int, 15)...)
	}
	p.click("tab-players")
	o.visit(p, "player-1", "send-1", "close", "delete", "cancel", "close")
	p.pasteText(classLinks(30, 1))
	o.visit(p, "pupil-2", "delete")
	if p.has("pupils-next") {
		o.visit(p, "pupils-next")
	}
	o.visit(p, "close")
}

// BenchmarkOpenResults goes from the menu of a new start to a table, with a school year of 30 pupils, 40 sets and 15 words on the disk.
func BenchmarkOpenResults(b *testing.B) {
	for name, fill := range map[string]func(*player){
		"sent": func(p *player) { p.pasteText(classLinks(30, 40)) },
		"local": func(p *player) {
			for n := range 30 * 40 {
				p.hasPractised("Pupil "+strconv.Itoa(n/40), strconv.Itoa(n%40), make([]int, 15)...)
			}
		},
	} {
		b.Run(name, func(b *testing.B) {
			p := newRoom(b).start()
			p.click("players")
			fill(p)
			p.end()
			for b.Loop() {
				b.StopTimer()
				p := p.start()
				b.StartTimer()
				p.click("players", "tab-results", "set-1")
				p.reads("pupils", "of 30")
			}
		})
	}
}
