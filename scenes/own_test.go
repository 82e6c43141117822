package scenes_test

import (
	"slices"
	"strings"
	"testing"

	"parlour/engine/input"
	"parlour/engine/prefs"
	"parlour/engine/ui"
)

func (o tour) own() {
	r := o.room("logo.png", picture(4))
	r.browser = true
	p := r.start("-lang", o.language)
	o.visit(p, "settings", "own", "titles", "title-all", "cancel", "ok", "logo", ui.PickID("logo.png"))
	o.visit(p, "colours", "back-colour", "colour-code", "cancel", "ok")
	o.visit(p, "tab-games", "offer-quiz", "offer-look", "sets", "set-1", "ok", "game-options", "ok")
	o.visit(p, "tab-visitors", "kiosk-languages", "only-this", "ok", "choose-pin", "pin-key-1", "ok")
}

// storedLogos waits for the disk, and counts the pictures that it has.
func (p *player) storedLogos() int {
	p.t.Helper()
	p.end()
	names, err := p.data.List("logos/1")
	if err != nil {
		p.t.Fatal(err)
	}
	return len(names)
}

func (p *player) awaitLogo() {
	p.t.Helper()
	p.until("the logo", func() bool { return p.stage.Screen().Sign.Logo != nil })
}

func TestAMuseumIsSetUpWithNoFileWritten(t *testing.T) {
	t.Parallel()
	p := newRoom(t).start()
	p.click("settings", "own", "own-title")
	p.typeText("The Finds")
	p.expect("preview", "The Finds")
	p.drop(dropped("Our logo.png", picture(1)))
	p.awaitLogo()
	p.click("palette-2", "card-back", "pick-fox", "tab-games", "offer-hangman", "offer-quiz")
	p.click("tab-visitors", "kiosk-languages", "only-this", "offer-sv", "ok")
	p.click("tab-design", "titles", "title-sv")
	p.typeText("Fynden")
	p.click("ok", "ok", "preview-sv")
	p.expect("preview", "Fynden")
	same(t, []int{p.storedLogos()}, 2)

	p = p.start("-kiosk")
	p.awaitLogo()
	p.until("the card back", func() bool { return p.stage.Screen().CardBackPicture != nil })
	p.reads("title", "The Finds")
	p.lacks("hangman", "language-de")
	p.click("language-sv")
	p.reads("title", "Fynden")
	p.click("quiz")
	same(t, []string{prefs.CardBackColour.Get(p.program.Shell.Prefs), p.messages.String()}, "#14402f", "")
}

func TestAReplacedLogoCanBeBroughtBackAndOnlyTheUsedOneStays(t *testing.T) {
	t.Parallel()
	p := newRoom(t).start()
	p.click("settings", "own")
	p.drop(dropped("first.png", picture(1)))
	first := p.node("logo").Value
	p.drop(dropped("second.png", picture(2)))
	if second := p.node("logo").Value; second == first || second == "" {
		t.Fatalf("%q was not replaced, but is %q", first, second)
	}
	p.click("undo")
	p.expect("logo", first)
	p.click("menu")
	same(t, []int{p.storedLogos()}, 1)
	p.start().awaitLogo()
}

func TestABackupBringsTheLogoBack(t *testing.T) {
	t.Parallel()
	old := newRoom(t).start()
	old.click("settings", "own", "logo", "pick-fox", "menu")
	carried := old.backUp()

	p := newRoom(t).start()
	p.drop(carried)
	if p.node("take-settings").Value == "off" {
		p.click("take-settings")
	}
	p.click("ok")
	p.reads("summary", "Logo")
	p.awaitLogo()
	same(t, []int{p.storedLogos()}, 1)
}

func TestOnlyAWholePictureBecomesTheLogo(t *testing.T) {
	t.Parallel()
	p := newRoom(t).start()
	p.click("settings", "own")
	p.drop(dropped("broken.png", picture(1)[:20]))
	p.reads("message", "broken.png")
	p.click("ok")
	p.expect("logo", "")
	p.drop(dropped("Pets.txt", "cat\n"))
	p.until("the list's preview", func() bool { return p.last.Dialog == "preview" })
	p.click("keep", "menu", "settings", "own", "tab-games", "sets")
	p.reads("set-1", "Pets")
	p.click("set-1", "ok")
	p.expect("sets", "1")
	if chosen := prefs.KioskSets.Get(p.program.Shell.Prefs); !strings.HasPrefix(chosen[0], "library/") {
		t.Error(chosen)
	}
}

func TestAHouseColourIsCheckedAndWarnedOf(t *testing.T) {
	t.Parallel()
	p := newRoom(t).start()
	p.click("settings", "own", "colours", "colour-code")
	p.typeText("green")
	p.click("ok")
	p.reads("message", "six characters")
	p.click("cancel", "colour-code")
	p.typeText("2F62D0")
	p.click("ok")
	p.reads("message", "hard to see")
	p.click("standard")
	p.lacks("message")
}

func TestTheLastGameStaysOnOffer(t *testing.T) {
	t.Parallel()
	p := kiosk(t, `{"kiosk": {"games": ["memory"]}}`)
	p.press(input.Operator)
	p.click("operator-own", "tab-games", "offer-memory")
	p.expect("offer-memory", "on", "offer-hangman", "off")
	if !slices.ContainsFunc(
		p.stage.Screen().Shapes,
		func(s ui.Shape) bool { return s.Text == "At least one must stay." },
	) {
		t.Error("it does not say why")
	}
}

func TestAPinIsSetAndRemovedOnTheScreen(t *testing.T) {
	t.Parallel()
	p := newRoom(t).start()
	p.click("settings", "own", "tab-visitors", "choose-pin", "pin-key-4", "pin-key-2", "ok", "remove-pin")
	p.expect("choose-pin", "off")
	p.click("undo")
	p.end()
	p = p.start("-kiosk")
	p.press(input.Operator)
	p.click("pin-key-4", "pin-key-2", "ok")
	p.at("menu", "operator")
}
