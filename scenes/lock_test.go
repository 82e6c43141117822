package scenes_test

import (
	"fmt"
	"image"
	"strconv"
	"testing"

	"parlour/engine/input"
	"parlour/engine/prefs"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

func lockedRoom(t *testing.T, kind string) *room {
	return newRoom(t, "settings.json", fmt.Sprintf(`{"parentLock": %q}`, kind))
}

// lockAnswer works out the sum that the lock asks.
func (p *player) lockAnswer() string {
	p.t.Helper()
	var first, second int
	if _, err := fmt.Sscanf(p.node("lock-sum").Label, "What is %d times %d?", &first, &second); err != nil {
		p.t.Fatal(err)
	}
	if first <= 12 {
		p.t.Fatalf("%d × %d is in the times tables", first, second)
	}
	return strconv.Itoa(first * second)
}

func (p *player) openLock() {
	p.t.Helper()
	for _, digit := range p.lockAnswer() {
		p.click("lock-key-" + string(digit))
	}
	p.click("ok")
}

func TestTheLockIsOffUntilAParentSetsItAndShutsAtTheMenu(t *testing.T) {
	t.Parallel()
	r := newRoom(t)
	p := r.start()
	p.click("settings", "parent-lock", "lock-sum", "ok", "save")
	p.at("settings", "")
	p.click("menu", "library")
	p.at("menu", "lock")
	p.lacks("lock-hold")
	p.typeText("7")
	p.press(input.Confirm)
	p.at("menu", "lock")
	p.expect("lock-sum", "")
	p.typeText(p.lockAnswer())
	p.press(input.Confirm)
	p.at("library", "")
	p.click("menu", "settings")
	p.at("menu", "lock")
	p.end()

	p = r.start()
	p.click("settings")
	p.press(input.Back)
	p.at("menu", "")
	p.click("settings")
	p.openLock()
	p.click("parent-lock", "lock-off", "ok", "menu", "library")
	p.at("library", "")
}

func TestOnlyALongPressOpensTheLock(t *testing.T) {
	t.Parallel()
	r := lockedRoom(t, prefs.HoldLock)
	r.glances = true
	p := r.start()
	p.click("settings")
	press := tap(p.node("lock-hold"))
	for range 2 {
		p.do(press[0])
		p.wait(tick.In(2))
		p.do(press[1])
		p.at("menu", "lock")
	}
	p.do(press[0])
	p.wait(tick.In(3))
	p.do(press[1])
	p.at("settings", "")
}

func TestTheLockStopsDropsDeletingAndSave(t *testing.T) {
	t.Parallel()
	r := lockedRoom(t, prefs.SumLock)
	p := r.start("-scene", "hangman", "-name", "Ada")
	p.click("menu-settings", "item-save")
	p.at("hangman", "lock")
	p.click("cancel", "menu-game", "item-main-menu")
	p.drop(dropped("pets.txt", "cat\ndog"))
	p.at("menu", "lock")
	p.click("cancel", "players", "player-1", "delete")
	p.at("players", "lock")
	p.openLock()
	p.at("players", "confirm")
	p.press(input.Back, input.Back, input.Back)
	p.drop(dropped("pets.txt", "cat\ndog"))
	p.openLock()
	p.do()
	p.at("library", "preview")
}

func TestALockThatCannotBeReadStaysShut(t *testing.T) {
	t.Parallel()
	for text, dialog := range map[string]string{
		`{"parentLock": "sum", "sound": `: "lock",
		`{"parentLock": true}`:            "lock",
		`{"parentLok": "sum"}`:            "lock",
		`{"sound": `:                      "",
	} {
		p := newRoom(t, "settings.json", text).start()
		p.click("ok", "settings")
		if p.last.Dialog != dialog {
			t.Errorf("%s: %s", text, p)
		}
	}

	p := newRoom(t, "settings.json", `{"parentLock": "sum", "sound": `).start()
	p.click("ok", "settings")
	p.openLock()
	p.reads("kept", "cannot")
	p.click("save", "menu", "settings")
	p.at("menu", "lock")
}

func TestTheLockFitsAPhone(t *testing.T) {
	t.Parallel()
	for _, size := range []image.Point{{375, 667}, {667, 375}, {760, 560}} {
		for _, language := range []string{"de", "uk", "ar"} {
			o := newTour(t, size, language, nil)
			o.visit(o.room().start("-lang", language), "settings", "parent-lock", "lock-hold", "ok", "menu", "settings")
		}
	}
}

func TestTheTextSizeTellsTheTruthInGentlePlay(t *testing.T) {
	t.Parallel()
	p := newRoom(t, "settings.json", `{"gentle": true}`).start()
	p.click("settings", "access")
	p.expect("text-size", "150")
	p.click("text-size-more")
	p.expect("text-size", "175")
}

func TestAToastCoversNoText(t *testing.T) {
	t.Parallel()
	const sentence = "Three results came in."
	for _, size := range []image.Point{{375, 667}, {1280, 800}} {
		for _, scene := range []string{ui.PlayersScene, ui.ScoresScene, ui.LibraryScene} {
			r := newRoom(t)
			r.viewport = ui.Viewport{Width: size.X, Height: size.Y, Density: 1}
			p := r.start()
			p.program.Shell.Notices.Toast(sentence)
			p.click(scene)
			texts := map[string]ui.Rect{}
			for _, shape := range p.stage.Screen().Shapes {
				texts[shape.Text] = shape.Box
			}
			toast := texts[sentence].Inset(-6)
			for text, box := range texts {
				if text != "" && text != sentence && box.Overlap(toast) > 0 || texts[sentence].W == 0 {
					t.Errorf("%v %s: the toast at %v covers %q", size, scene, toast, text)
				}
			}
		}
	}
}
