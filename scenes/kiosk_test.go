package scenes_test

import (
	"testing"

	"parlour/engine/input"
	"parlour/engine/prefs"
	"parlour/engine/tick"
)

func kiosk(t testing.TB, settings string, files ...string) *player {
	return newRoom(t, append(files, "settings.json", settings)...).start("-kiosk")
}

func TestVisitorsGetOnlyTheGames(t *testing.T) {
	p := kiosk(t, `{}`)
	p.lacks("quit", "settings", "library")
	p.drop(dropped("a.txt", "cat\n"))
	p.press(input.Fullscreen, input.Back)
	p.at("menu", "")
	p.click("memory", "seats", "seat-1-name")
	p.at("memory", "players")
	p.click("ok", "start", "menu-game")
	p.lacks("quit", "item-quit")
	p.click("menu-settings")
	p.lacks("item-save")
	p.press(input.Back)
	p.click("main-menu", "hangman", "nickname-owl")
	p.typeText("rude")
	p.expect("name", "Owl")
	if !p.window.Fullscreen() {
		t.Error("it left fullscreen")
	}
}

func TestAnIdleKioskForgetsItsVisitorButKeepsThePoints(t *testing.T) {
	p := kiosk(t, `{"kiosk": {"idleSeconds": 5}}`, "Words/a.txt", "cat\ndog\n")
	p.click("language-sv", "hangman", "nickname-fox", "start", "menu-settings", "item-sound")
	p.typeText(p.secret())
	p.click("keep-playing")
	p.wait(tick.In(4.8))
	p.at("hangman", "")
	p.wait(tick.In(0.2))
	p.at("hangman", "still-there")
	p.typeText("q")
	p.expect("tries", "10")
	p.wait(tick.In(14.8))
	p.at("hangman", "still-there")
	p.wait(tick.In(0.3))
	p.at("attract", "")
	same(t, p.runs(), "1. Räv, 3 points, 1 game")
	if !p.program.ShouldHidePointer() {
		t.Error("the pointer shows")
	}

	p.do(input.Event{Kind: input.Move, X: 300, Y: 300}, input.Event{Kind: input.Down, X: 300, Y: 300})
	p.do(input.Event{Kind: input.Up, X: 300, Y: 300})
	p.at("menu", "")
	p.lacks("resume")
	p.reads("scores", "High scores")
	if !prefs.Sound.Get(p.program.Shell.Prefs) {
		t.Error("the sound is still off")
	}
}

func TestTheCornerOpensTheOperatorsPanel(t *testing.T) {
	p := kiosk(t, `{}`)
	p.click("memory", "start")
	for seconds, dialog := range []string{2: "", 3: "operator"} {
		p.do(input.Event{Kind: input.Down, X: 4, Y: 4})
		p.wait(tick.In(float64(seconds)))
		p.do(input.Event{Kind: input.Up, X: 4, Y: 4})
		p.at("memory", dialog)
	}
	p.click("operator-exit")
	if !p.program.Shell.HasQuit() {
		t.Error("it did not exit")
	}
}

func TestThePinWaitGrows(t *testing.T) {
	p := kiosk(t, `{"kiosk": {"pin": "42"}}`)
	try := func(pin string) {
		p.press(input.Operator)
		p.typeText(pin)
		p.press(input.Confirm)
	}
	for _, seconds := range []float64{1, 2, 4} {
		try("41")
		p.click("cancel")
		p.wait(tick.In(seconds - 0.7))
		try("42")
		p.at("menu", "pin")
		p.wait(tick.In(0.7))
	}
	try("42")
	p.at("menu", "operator")
}

func TestTheOperatorsChoicesLastAndTheVisitorsDoNot(t *testing.T) {
	p := kiosk(t, `{"kiosk": {"idleSeconds": 5, "title": "Our Hall"}}`)
	p.reads("title", "Our Hall")
	p.click("language-nb", "hangman", "start")
	p.typeText(p.secret())
	p.click("stop")
	p.press(input.Operator)
	p.click(
		"operator-scores",
		"delete-1",
		"ok",
		"menu",
		"operator-own",
		"tab-games",
		"offer-memory",
		"game-options",
		"list",
		"pick-food",
		"ok",
	)
	same(t, p.runs())
	p.wait(tick.In(16))
	p.press(input.OtherKey)
	for _, p := range []*player{p, p.start("-kiosk")} {
		p.at("menu", "")
		p.lacks("memory")
		p.click("hangman")
		p.lacks("list")
		p.click("start")
		p.reads("player", "Food")
	}
}

func TestAPinThatCannotBeReadKeepsThePanelShut(t *testing.T) {
	for _, settings := range []string{
		`{"kiosk": {"pin": "42" "title": "x"}}`, `{"kiosk": {"pin": 0420}}`, `{"kiosk": {"pin": [4, 2]}}`, `{"kiosk": {"pin": 4.2}}`, `{"kiosk": "42"}`, ``,
		`{"kiosk": {"pinn": "42"}}`, `{"kiosk": {"pin_code": "42"}}`, `{"kiosk": {"password": "42"}}`, `{"kioks": {"pin": "42"}}`, `{"pin": "42"}`, `{"kiosk.pin": 42}`,
	} {
		p := kiosk(t, settings)
		p.click("ok")
		p.press(input.Operator)
		p.at("menu", "error")
		p.reads("message", "stays shut", "settings.json")
	}
	p := newRoom(t, "settings.json.txt", `{"kiosk": {"pin": "42"}}`).start("-kiosk")
	p.press(input.Operator)
	p.reads("message", "stays shut", "settings.json.txt")

	p = kiosk(t, `{"KIOSK": {"PIN": "42"}}`)
	p.press(input.Operator)
	p.enter("42")
	p.at("menu", "operator")
}

func TestThePinWaitDecaysAndTakesNoDigits(t *testing.T) {
	t.Parallel()
	p := kiosk(t, `{"kiosk": {"pin": "42", "idleSeconds": 3600}}`)
	p.press(input.Operator)
	for wait := 1.0; wait <= 16; wait *= 2 {
		p.enter("1")
		p.wait(tick.In(wait))
	}
	p.wait(tick.In(300))
	p.enter("1")
	p.reads("pin", "Wait 1 s")
	p.click("pin-key-7")
	p.wait(tick.In(1))
	p.enter("42")
	p.at("menu", "operator")
}

func TestAVisitorSignsAMemoryResult(t *testing.T) {
	p := kiosk(t, `{"memory": {"rows": 1, "columns": 2, "players": 1}}`)
	p.click("memory", "start")
	p.clearBoard()
	p.click("nickname-fox", "nickname-owl", "again")
	p.clearBoard()
	p.click("menu", "scores")
	p.reads("score-1", "Owl")
	p.reads("score-2", "Owl")
}
