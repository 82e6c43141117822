package scenes_test

import (
	"path/filepath"
	"strings"
	"testing"

	"parlour/engine/input"
	"parlour/engine/tick"
)

// Neither the tests' fonts nor Debian's Noto have Nag Mundari, Kawi or the numeral U+1D2C0.
const mundari, kawi = "\U0001E4D0\U0001E4D1", "\U00011F12"

func (p *player) fontNotices() (said []string) {
	for _, d := range p.trace {
		if _, script, found := strings.Cut(d.Say, "no font for "); found {
			said = append(said, strings.Split(script, ".")[0])
		}
	}
	return said
}

func TestBoxesAreExplainedOnceForEachScript(t *testing.T) {
	p := newRoom(t).start("-scene", "hangman")
	p.typeText("قطة 猫🐈")
	same(t, p.fontNotices())

	p.typeText(mundari + kawi + "\U0001D2C0")
	p.expect("name", "قطة 猫🐈"+mundari+kawi+"\U0001D2C0") // The notice took no typing.
	p.wait(30 * tick.PerSecond)
	p.press(input.Confirm)
	p.wait(10 * tick.PerSecond)
	same(t, p.fontNotices(), "Nag Mundari letters", "Kawi letters", "signs such as U+1D2C0")
	if got := strings.Count(p.messages.String(), "no font for"); got != 3 || !p.stage.Resting() {
		t.Errorf("standard error has %q, and the stage rests: %v", p.messages.String(), p.stage.Resting())
	}
}

func TestBoxesFromAListAreExplained(t *testing.T) {
	r := newRoom(t, "Words/pets.txt", "cat;"+kawi+"\n")
	p := r.start("-scene", "hangman", "-name", "Ada", "-words", filepath.Join(r.dir, "Words", "pets.txt"))
	same(t, p.fontNotices())
	p.click("hint")
	same(t, p.fontNotices(), "Kawi letters")
}
