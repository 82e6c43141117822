package scenes_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"parlour/engine/alphabet"
	"parlour/engine/input"
	"parlour/engine/ui"
)

// keys is the ends of the IDs that have a prefix, in the nodes' order.
func (p *player) keys(prefix string) (keys string) {
	for _, node := range p.last.Nodes {
		if key, found := strings.CutPrefix(node.ID, prefix); found {
			keys += key
		}
	}
	return keys
}

// tiles is the single characters that are painted on a node, line by line from the left.
func (p *player) tiles(id string) (tiles string) {
	p.wait(ui.Slow)
	screen := p.stage.Screen()
	shapes := slices.DeleteFunc(slices.Clone(screen.Shapes), func(s ui.Shape) bool {
		return !screen.Node(id).Box.Contains(s.Box.Middle())
	})
	slices.SortStableFunc(shapes, func(a, b ui.Shape) int {
		const halfALine = 20
		return cmp.Or(int((a.Box.Y-b.Box.Y)/halfALine), cmp.Compare(a.Box.X, b.Box.X))
	})
	for _, shape := range shapes {
		tiles += shape.Text
	}
	return tiles
}

func playing(t *testing.T, list string) *player {
	return newRoom(t, "Words/a.txt", list).start("-scene", "hangman", "-name", "Ada")
}

func TestTurkishHasTwoDifferentIs(t *testing.T) {
	p := playing(t, "ışık izi\tIŞIK İZİ kaldı\n")
	same(
		t,
		[]string{p.keys("key-"), p.node("key-ı").Label, p.node("key-i").Label},
		"abcçdefgğhıijklmnoöprsştuüvyz",
		"I",
		"İ",
	)
	p.typeText("Iq")
	p.expect("word", "ı_ı_ ___", "tries", "10", "key-i", "")
	p.click("key-i", "hint")
	p.reads("word", "I, blank, I, blank, Space, İ, blank, İ")
	p.expect("hint", "… kaldı")
	same(t, []string{p.tiles("word")}, "IIİİ")
}

func TestArabicRunsFromTheRight(t *testing.T) {
	p := playing(t, "قطة 12 (أب)\n")
	if p.node("key-ا").X <= p.node("key-ب").X {
		t.Error("the keys start on the left")
	}
	p.typeText("قط")
	p.expect("word", "قط_ 12 (أب)")
	same(t, []string{p.tiles("word")}, "12طق"+"(بأ)")
	p.click("key-ة")
	p.expect("joined", "قطة 12 (أب)", "points", "3")
}

func TestAHintDoesNotGiveAwayWhatIsOutsideBrackets(t *testing.T) {
	p := playing(t, "(to) run\tWhat you do on a run\n")
	p.click("hint")
	p.expect("word", "(to) ___", "hint", "What you do on a …")
}

func TestListsInTwoLanguagesAreNotPlayedInTheFirstOnes(t *testing.T) {
	p := newRoom(t, "Words/a.txt", "łapa\n", "Words/b.txt", "blåbär\n").start("-scene", "hangman", "-name", "Ada")
	same(t, []string{p.keys("key-")}, "abcdefghijklmnopqrstuvwxyzåäł")
}

func TestADeclaredLanguageDecides(t *testing.T) {
	same(
		t,
		[]string{playing(t, "# Parlour word list, version 2\n# language: es\npingüino\n").keys("key-")},
		"abcdefghijklmnñopqrstuvwxyz",
	)
}

func TestAResumedRunKeepsItsRule(t *testing.T) {
	const list = "żółw (gad)\nłódź (na)\n"
	t.Run("of release 1", func(t *testing.T) {
		r := newRoom(t, "Words/a.txt", list)
		r.putReleased("games/hangman.json", `{"version":1,"game":"hangman","id":"a","time":1,"state":
			{"run":{"name":"Åse","games":[{"word":"żółw (gad)","guesses":"o"}]},"list":"","language":"en"}}`)
		p := r.start()
		p.click("resume")
		p.expect("word", "_ó__ (___)", "tries", "10")
		same(t, []string{p.keys("key-")}, "abcdefghijklmnopqrstuvwxyzłż")
		p.typeText("żłwgad")
		p.click("keep-playing")
		p.end()

		p = r.start()
		p.click("resume")
		p.expect("word", "____ (__)", "points", "7")
	})
	t.Run("though its list has changed", func(t *testing.T) {
		r := newRoom(t, "Words/a.txt", "żółw (gad)\n")
		p := r.start("-scene", "hangman", "-name", "Ada")
		p.typeText("ó")
		p.end()
		r.write("Words/a.txt", "żółw (gad)\nblåbär\nsmörgås\nräksmörgås\n")
		p = r.start()
		p.click("resume")
		p.expect("word", "_ó__ (gad)", "tries", "10", "key-ó", "right", "key-o", "")
	})
}

func TestWordsWithNoAlphabetAreLeftOut(t *testing.T) {
	p := playing(t, "猫\ncat\nねこ\n(all)\n")
	same(t, []string{p.keys("key-"), p.solveWords(3)}, "abcdefghijklmnopqrstuvwxyz", "cat|cat|cat")

	p = playing(t, "猫\n狗\n")
	p.reads("message", "a: ", "needs an alphabet")
	p.click("ok")
	p.solveWords(1)

	p = newRoom(t).start()
	p.drop(fstest.MapFS{"Chinese.txt": {Data: []byte("猫;cat\n狗;dog\n")}})
	p.lacks("play-hangman")
	p.click("keep", "item-1")
	if !p.node("play-hangman").Disabled || p.node("play-memory").Disabled {
		t.Error("it is to be offered for Memory alone")
	}
}

// pickAlphabet turns the pages until it finds one.
func (p *player) pickAlphabet(code string) {
	p.t.Helper()
	p.click("name-key-alphabet")
	for p.has("name-alphabets") && !p.node("name-alphabets-previous").Disabled {
		p.click("name-alphabets-previous")
	}
	for turns := 0; !p.has("name-alphabet-"+code) && turns < 20; turns++ {
		p.click("name-alphabets-next")
	}
	p.click("name-alphabet-" + code)
}

func TestANameInAnyAlphabet(t *testing.T) {
	p := newRoom(t).start("-scene", "hangman", "-lang", "nb")
	p.lacks("name-key-a")
	p.click("name")
	same(t, []string{p.keys("name-key-")}, "abcdefghijklmnopqrstuvwxyzæøå"+"symbols"+"alphabet"+"space"+"erase")
	p.click("name-key-alphabet")
	p.press(input.Back)
	p.at("hangman", "name")

	p.pickAlphabet("tr")
	p.click("name-key-i", "name-key-ı", "name-key-symbols", "name-key-hyphen", "name-key-symbols")
	p.pickAlphabet("vi")
	p.click("name-key-l", "name-key-ê", "name-key-\u0323", "name-key-space")
	p.pickAlphabet("am")
	p.click("name-key-more", "name-key-ቤ", "name-key-symbols", "name-key-2", "start")
	p.expect("player", "İı-Lệ ቤ2")
}

func TestEveryAlphabetFitsAPhone(t *testing.T) {
	t.Parallel()
	for _, size := range windows[:4] {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			t.Parallel()
			tour := newTour(t, size, "en", nil)
			p := tour.room().start("-scene", "hangman")
			tour.visit(p, "name-keys", "name-key-symbols", "name-key-alphabet", "name-alphabets-next")
			p.press(input.Back)
			for _, letters := range alphabet.All() {
				if len(letters.Letters()) > 0 {
					p.pickAlphabet(letters.Code)
					tour.visit(p)
				}
			}
			for _, word := range []string{"příliš žluťoučký", "ľudský kôň", "Україна", "مستشفى الأطفال", "בית ספר", "बिल्ली", "น้ำแข็ง", "ትምህርት ቤት"} {
				p := tour.room("Words/a.txt", word).start("-scene", "hangman", "-name", "Ada")
				tour.visit(p)
				p.typeText(word)
				p.at("hangman", "solved")
				tour.visit(p)
			}
		})
	}
}
