package scenes_test

import (
	"strings"
	"testing"

	"parlour/engine/cards"
	"parlour/engine/formats/share"
	"parlour/engine/input"
	"parlour/engine/records/library"
)

const week = "Svenska;English\nutter;otter\nsäl;seal\n"

// teacher has one list, and is in its dialog.
func teacher(t *testing.T) *player {
	p := browserRoom(t).start()
	p.drop(dropped("Week 3: animals.csv", week))
	p.click("keep", "item-1")
	return p
}

// sharedLink is the fragment that the dialog "share" gives for a game.
func (p *player) sharedLink(game string) string {
	p.t.Helper()
	p.click("share", "game-"+game, "copy-link")
	p.expect("qr", p.window.copied)
	p.click("close")
	return strings.TrimPrefix(p.window.copied, pageAddress+"#")
}

func (r *room) open(fragment string, args ...string) *player {
	r.link = fragment
	p := r.start(args...)
	p.do()
	p.end()
	return p
}

func (p *player) items() []library.Item {
	p.program.Records.Library.Refresh()
	return p.program.Records.Library.Items()
}

// sets is each set in the library, as its name and its words.
func (p *player) sets() (sets []string) {
	for _, item := range p.items() {
		set, _ := p.program.Records.Library.Read(item.ID)
		text := set.Name + ":"
		for _, card := range set.Cards {
			text += " " + card.Text(cards.WordSide)
		}
		sets = append(sets, text)
	}
	return sets
}

func (p *player) addWord(word string) {
	library, id := p.program.Records.Library, p.items()[0].ID
	_, _ = library.Read(id)
	library.Edit(id, func(set cards.Set) cards.Set {
		return withCard(set, cards.Card{ID: cards.IDOf(word), Texts: []string{word, word + "?"}})
	})
	p.do()
}

func TestALinkIsKeptOnceAndANewerOneUpdatesIt(t *testing.T) {
	sender, pupil := teacher(t), browserRoom(t)
	first := sender.sharedLink("memory")
	p := pupil.open(first)
	same(t, []string{p.last.Scene, p.items()[0].Identity()}, "memory", sender.items()[0].Identity())
	same(t, p.items()[0].Columns, sender.items()[0].Columns...)
	id := p.items()[0].ID
	p = pupil.open(first, "-scene", "menu")
	same(t, append(p.sets(), p.last.Scene), "Week 3: animals: utter säl", "menu")

	sender.addWord("val")
	second := sender.sharedLink("hangman")
	p = pupil.open(second)
	if p.last.Scene != "hangman" || p.items()[0].ID != id || !p.hasSaid("updated") {
		t.Errorf("%s, with %v", p, p.items())
	}
	sender.end()
	for _, r := range []*room{pupil, sender.room} {
		for _, link := range []string{second, first} {
			same(t, r.open(link).sets(), "Week 3: animals: utter säl val")
		}
	}
}

func TestAReceiversChangesOutlastANewerLink(t *testing.T) {
	sender, pupil := teacher(t), browserRoom(t)
	first := sender.sharedLink("hangman")
	sender.addWord("val")
	p := pupil.open(first)
	p.addWord("haj") // Later than the sender's change.
	p.end()
	same(t, pupil.open(first).sets(), "Week 3: animals: utter säl haj")

	p = pupil.open(sender.sharedLink("hangman"))
	p.reads("message", "Your own version is kept", "(my version)")
	same(t, p.sets(), "Week 3: animals: utter säl val", "Week 3: animals (my version): utter säl haj")
	p.click("ok")
	same(t, []string{p.last.Scene}, "hangman")
}

func TestAKioskPlaysALinkAndKeepsNothing(t *testing.T) {
	p := browserRoom(t).open(teacher(t).sharedLink("memory"), "-kiosk")
	if p.last.Scene != "memory" || len(p.items()) > 0 || p.messages.Len() > 0 {
		t.Errorf("%s, with %v and %q", p, p.items(), &p.messages)
	}
}

func TestALinksDrawingsArePlayed(t *testing.T) {
	set := cards.Set{Name: "Two", Deck: true, Columns: []cards.Column{{Language: "en"}}}
	for _, name := range []string{"fox", "owl"} {
		set.Cards = append(set.Cards, cards.Card{
			ID:      cards.IDOf(name),
			Texts:   []string{name},
			Picture: &cards.Picture{Drawing: name},
		})
	}
	fragment, _ := share.Encode(share.Link{Game: "one that is not here", Set: set})
	for _, args := range [][]string{nil, {"-kiosk"}} {
		r := browserRoom(t)
		r.link = fragment
		p := r.start(args...)
		p.do()
		if p.has("start") {
			p.click("start")
		}
		same(t, []int{len(p.cards()), p.messages.Len()}, 4, 0)
	}
}

func TestADroppedOrPastedLinkIsTakenIn(t *testing.T) {
	message := "Homework: " + pageAddress + "#" + teacher(t).sharedLink("hangman") + "\n"
	for _, event := range []input.Event{{Kind: input.Drop, Files: dropped("Link.txt", message)}, {Kind: input.Paste, Text: message}} {
		p := newRoom(t).start()
		p.click("library")
		p.do(event)
		p.wait(10)
		same(t, append(p.sets(), p.last.Scene), "Week 3: animals: utter säl", "hangman")
	}
}

func TestTheDesktopAsksForASiteAndKeepsIt(t *testing.T) {
	r := newRoom(t)
	p := r.start()
	p.drop(dropped("Week 3: animals.csv", week))
	p.click("keep", "item-1")
	p.lacks("copy-link")
	p.click("share")
	p.lacks("qr")
	p.click("share-file")
	p.reads("message", "Week 3 animals.zip")
	p.click("ok", "site")
	p.enter("our school")
	p.reads("message", "not a web address")
	p.click("cancel", "site")
	p.enter("example.org/games/")
	p.end()

	p = r.start()
	p.click("library", "item-1")
	p.node("copy-link")
	p.click("share")
	if link := p.node("qr").Value; !strings.HasPrefix(link, "https://example.org/games/#list=2.") {
		t.Error(link)
	}
}

func TestPhotosAreOfferedAsAFile(t *testing.T) {
	p := browserRoom(t).start()
	p.drop(dropped("Trip/fox.png", picture(1), "Trip/owl.png", picture(2)))
	p.click("keep", "item-1")
	p.lacks("copy-link")
	p.click("share")
	p.reads("message", "own photos")
	p.click("share-file")
	p.reads("message", "Trip.zip")
}

func (o tour) sharing() {
	p := o.room().start("-lang", o.language)
	p.drop(dropped("Week 3.csv", week))
	p.click("keep", "item-1")
	o.visit(p, "share", "site")
	p.enter("example.org")
	o.visit(p, "game-memory", "qr", "close")

	link := strings.TrimPrefix(p.node("qr").Value, "https://example.org#")
	p.addWord("val")
	p.click("close", "share")
	pupil := o.room()
	changed := pupil.open(link)
	changed.addWord("haj")
	changed.end()
	o.visit(pupil.open(share.Find(p.node("qr").Value), "-lang", o.language))
}

func TestALinkWithOddCardsEndsNothing(t *testing.T) {
	long := strings.Repeat("ab", 2000)
	for _, set := range []cards.Set{
		{Columns: make([]cards.Column, 2), Cards: []cards.Card{{Texts: []string{long, long}}, {Texts: []string{long, long}}}},
		{Columns: []cards.Column{{Language: "../x"}}, Cards: []cards.Card{{Texts: []string{"\x01"}}}},
		{Deck: true, Columns: make([]cards.Column, 1), Cards: []cards.Card{{Texts: []string{"no picture"}}}},
		{Cards: []cards.Card{{Picture: &cards.Picture{Drawing: "fox"}}}},
	} {
		for _, game := range []string{"hangman", "memory"} {
			r := browserRoom(t)
			r.link, _ = share.Encode(share.Link{Game: game, Set: set})
			p := r.start()
			p.do()
			if p.has("start") {
				p.click("start")
			}
			same(t, []int{len(p.items())}, 1)
			same(t, []string{p.messages.String()}, "")
		}
	}
}

func TestAReleaseThatKnowsItsSiteAsksForNone(t *testing.T) {
	t.Parallel()
	p := newRoom(t).start()
	p.program.Shell.Home = "https://example.org/parlour/"
	p.drop(dropped("Week 3.csv", week))
	p.click("keep", "item-1", "share")
	if link := p.node("qr").Value; !strings.HasPrefix(link, "https://example.org/parlour/#list=2.") {
		t.Error(link)
	}
}
