package scenes_test

import (
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/engine/game"
	"parlour/engine/input"
	"parlour/engine/prefs"
	"parlour/engine/tick"
	"parlour/engine/ui"
	"parlour/scenes"
)

const scanTicks = 30

func oneSwitch() prefs.Values { return prefs.Values{"switches": "one", "scanSeconds": 0.5} }

// keyEvents is a switch's key, with all else that a keyboard may send for it.
func keyEvents(key input.Kind, at time.Duration) []input.Event {
	return []input.Event{{Kind: key, At: at}, {Kind: input.OtherKey, At: at}}
}

// step lets the scan take one step: by the first of two switches, or else by waiting.
func (p *player) step() {
	if prefs.Switches.Get(p.program.Shell.Prefs) == prefs.TwoSwitches {
		p.do(keyEvents(input.Space, 0)...)
		return
	}
	focus, group := p.last.Focus, p.stage.Screen().Group
	for range scanTicks {
		p.tick()
		if p.last.Focus != focus || !slices.Equal(p.stage.Screen().Group, group) {
			return
		}
	}
}

// pressSwitch presses 0.5 s after the press before, which is within the time of the tremor filter, if the scan has
// moved on since.
func (p *player) pressSwitch(hasStepped bool) {
	p.clock += map[bool]time.Duration{true: 500 * time.Millisecond, false: time.Second}[hasStepped]
	key := input.Space
	if prefs.Switches.Get(p.program.Shell.Prefs) == prefs.TwoSwitches {
		key = input.Confirm
	}
	p.do(keyEvents(key, p.clock)...)
}

// choose presses a node with the switches alone, and returns how many steps that took. With switches that are off,
// it clicks.
func (p *player) choose(id string) (steps int) {
	p.t.Helper()
	if prefs.Switches.Get(p.program.Shell.Prefs) == prefs.NoSwitches {
		p.click(id)
		return 0
	}
	hasStepped := false
	for p.last.Focus != id {
		if steps > 150 {
			p.t.Fatalf("the scan never reaches %s; %s", id, p)
		}
		if slices.Contains(p.stage.Screen().Group, id) {
			p.pressSwitch(hasStepped)
			hasStepped = false
			continue
		}
		p.step()
		hasStepped = true
		steps++
	}
	p.pressSwitch(hasStepped)
	return steps
}

// firstOffered is the first of some nodes that can be pressed, or "".
func (p *player) firstOffered(ids ...string) string {
	for _, id := range ids {
		if node, isThere := p.find(id); isThere && !node.Disabled && node.Role == ui.RoleButton {
			return id
		}
	}
	return ""
}

// playThrough plays a game from the menu to its end and back, and calls look at each screen on the way.
func (p *player) playThrough(game string, look func(*player)) {
	p.t.Helper()
	choose := func(id string) {
		p.t.Helper()
		look(p)
		p.choose(id)
	}
	choose(game)
	if p.firstOffered("name-key-a") != "" {
		choose("name-key-a")
	}
	if p.has("start") {
		choose("start")
	}
	switch game {
	case "hangman":
		for _, letter := range "z" + p.secret() {
			choose("key-" + string(letter))
		}
		p.at(game, "solved")
		choose("stop")
		p.at(game, "run-over")
	case "memory":
		for slices.Contains(p.cards(), "hidden") {
			first, second := p.hidden(true)
			choose(card(first))
			p.choose(card(second))
			p.until("the reveal", func() bool { return p.node(card(second)).Value != "hidden" })
			p.awaitOutcome()
			if p.last.Dialog == "found" {
				choose("ok")
			}
		}
		p.until("the end", func() bool { return p.last.Dialog == "finished" })
	case "practice":
		for p.last.Dialog == "" {
			p.answerBySwitch(choose)
		}
	case "quiz":
		for p.last.Dialog == "" {
			choose(p.firstOffered("next", "choice-1"))
			p.wait(ui.Slow)
			p.awaitOutcome()
		}
	case "wordsearch":
		for p.hasOpenWord() {
			first, last := p.openWordEnds()
			choose(first)
			choose(last)
		}
		p.until("the end", func() bool { return p.last.Dialog == "finished" })
	case "look":
		for _, id := range []string{"next", "next", "menu-game", "item-main-menu"} {
			choose(id)
		}
		p.at("menu", "")
		return
	default:
		p.t.Fatalf("no way to play %s is known", game)
	}
	p.wait(ui.Slow)
	choose(p.firstOffered("menu", "main-menu"))
	p.at("menu", "")
}

var switchAnswers = map[string]string{"To exist": "be", "To leave": "go"}

func (p *player) answerBySwitch(choose func(id string)) {
	p.t.Helper()
	want := switchAnswers[p.node("prompt").Value]
	switch {
	case p.firstOffered("next") != "":
		choose("next")
		return
	case p.node("step").Value != "type":
		choose(map[bool]string{true: "choice-1", false: "choice-2"}[p.node("choice-1").Value == want])
	case p.has("answer-key-alphabet") && !p.has("answer-key-a"): // The list is too short to tell its language.
		choose("answer-key-alphabet")
		for !p.has("answer-alphabet-en") {
			choose("answer-alphabets-previous")
		}
		choose("answer-alphabet-en")
		return
	case p.has("answer-key-a"):
		for _, letter := range want {
			choose("answer-key-" + string(letter))
		}
		choose("check")
	default:
		p.typeText(want)
		choose("check")
	}
	p.wait(tick.In(1))
}

func switchRoom(t *testing.T, settings prefs.Values) *room {
	r := newRoom(t,
		"Words/a.txt", "be\tTo exist\ngo\tTo leave\n",
		"settings.json", `{"memory": {"rows": 2, "columns": 2, "delaySeconds": 0.2}}`)
	r.settings = settings
	r.glances = true
	return r
}

func TestOneSwitchPlaysEveryGameFromTheMenuAndBack(t *testing.T) {
	t.Parallel()
	for _, name := range game.Names(scenes.Games) {
		for _, isGentle := range []bool{false, true} {
			t.Run(fmt.Sprintf("%s/gentle=%t", name, isGentle), func(t *testing.T) {
				settings := oneSwitch()
				settings["gentle"] = isGentle
				switchRoom(t, settings).start().playThrough(name, func(*player) {})
			})
		}
	}
}

// need is one way in which someone needs the program to differ.
type need struct {
	name     string
	settings prefs.Values
	flags    []string
}

var needs = []need{
	{name: "gentle", settings: prefs.Values{"gentle": true}},
	{name: "one-switch", settings: oneSwitch()},
	{name: "two-switches", settings: prefs.Values{"switches": "two"}},
	{name: "large", settings: prefs.Values{"textSize": 200}},
	{name: "dark", settings: prefs.Values{"theme": "dark"}},
	{name: "contrast", settings: prefs.Values{"theme": "contrast"}},
	{name: "kiosk", settings: kioskOffers(), flags: []string{"-kiosk"}},
	{name: "right-to-left", flags: []string{"-lang", "ar"}},
}

// TestEachPairOfNeedsIsMet plays the games and checks each screen's layout. The pairs take turns at three
// windows, unless -every-size is given.
func TestEachPairOfNeedsIsMet(t *testing.T) {
	t.Parallel()
	sizes := []int{2, 3, 6}
	for pair := range uint(1) << len(needs) {
		if bits.OnesCount(pair) != 2 {
			continue
		}
		first, second := needs[bits.TrailingZeros(pair)], needs[bits.Len(pair)-1]
		settings := prefs.Values{}
		maps.Copy(settings, first.settings)
		maps.Copy(settings, second.settings)
		if second.settings["theme"] != nil && first.settings["theme"] != nil ||
			second.settings["switches"] != nil && first.settings["switches"] != nil {
			continue // They are two values of one setting.
		}
		sizes = append(sizes[1:], sizes[0])
		for i, size := range windows {
			if i != sizes[0] && !*everySize {
				continue
			}
			t.Run(fmt.Sprintf("%s+%s/%dx%d", first.name, second.name, size.X, size.Y), func(t *testing.T) {
				t.Parallel()
				o := newTour(t, size, "en", settings)
				r := switchRoom(t, settings)
				r.viewport = o.viewport
				p := r.start(slices.Concat(first.flags, second.flags)...)
				if p.last.Scene == ui.AttractScene {
					p.press(input.Space)
				}
				for _, name := range game.Names(scenes.Games) {
					if name != "practice" || !p.program.Shell.Kiosk.On() {
						p.playThrough(name, o.check)
					}
				}
			})
		}
	}
}

func TestEveryLetterIsAFewStepsAwayInGroups(t *testing.T) {
	t.Parallel()
	settings := oneSwitch()
	settings["scanGroups"] = true
	for _, letter := range "agmtz" {
		p := switchRoom(t, settings).start("-scene", "hangman", "-name", "Ada")
		if steps := p.choose("key-" + string(letter)); steps > 13 {
			t.Errorf("%c takes %d steps", letter, steps)
		}
	}
}

func TestTheScanStaysOnTheGameAndStillLeadsToTheMenu(t *testing.T) {
	t.Parallel()
	p := switchRoom(t, oneSwitch()).start("-scene", "memory", "-rows", "2", "-columns", "2")
	for range 12 {
		p.step()
		if !strings.HasPrefix(p.last.Focus, "card-") {
			t.Fatalf("the scan has left the board for %s", p.last.Focus)
		}
	}
	p.choose("menu-game")
	same(t, []string{p.last.Focus}, "item-close")
	p.choose("item-close")
	p.lacks("item-new-game")
	p.choose("menu-game")
	same(t, []int{p.choose("item-main-menu")}, 1)
	p.at("menu", "")
}

func TestASwitchThatBouncesCountsOnceInGentlePlay(t *testing.T) {
	settings := oneSwitch()
	settings["gentle"] = true
	settings["scanGroups"] = true
	p := switchRoom(t, settings).start("-scene", "hangman", "-name", "Ada")
	p.until("a group of letters", func() bool { return slices.Contains(p.stage.Screen().Group, "key-a") })
	p.pressSwitch(false)
	p.do(input.Event{Kind: input.Space, At: p.clock + 200*time.Millisecond})
	p.expect("key-a", "")
	p.pressSwitch(false)
	p.expect("key-a", "wrong")
}

func TestTheScanWaitsWhileSomeoneTypesOrPoints(t *testing.T) {
	t.Parallel()
	p := switchRoom(t, oneSwitch()).start()
	p.do(input.Event{Kind: input.Move, X: 9, Y: 9})
	focus := p.last.Focus
	p.wait(tick.In(4))
	same(t, []string{p.last.Focus}, focus)
	p.until("the scan", func() bool { return p.last.Focus != focus })

	p.click("hangman")
	p.typeText("Ada")
	p.press(input.Space)
	p.wait(tick.In(60))
	p.typeText("May")
	p.expect("name", "Ada May")
	p.wait(tick.In(60))
	same(t, []string{p.last.Focus}, "name")
	p.press(input.Space) // The carer has gone, and the switch takes over.
	p.choose("start")
	p.expect("player", "Ada May")
}

func TestTheScanPassesAFieldWithoutSelectingItsText(t *testing.T) {
	t.Parallel()
	p := switchRoom(t, oneSwitch()).start()
	p.choose("hangman")
	p.choose("name-key-a")
	p.until("the field", func() bool { return p.last.Focus == "name" })
	p.choose("name-key-l")
	p.expect("name", "Al")
}

// openLayer names the dialog or the menu that is open, or is "".
func (p *player) openLayer() string {
	switch {
	case p.last.Dialog != "":
		return p.last.Scene + "/" + p.last.Dialog
	case p.has("item-main-menu"):
		return p.last.Scene + "/menu-game"
	case p.has("item-sound"):
		return p.last.Scene + "/menu-settings"
	}
	return ""
}

// TestASwitchClosesEveryDialog takes each part of the tour again for each dialog in it, and leaves it there.
func TestASwitchClosesEveryDialog(t *testing.T) {
	t.Parallel()
	closed := map[string]bool{"": true}
	for _, part := range tourParts {
		for closesNextDialog(t, part, closed) {
		}
	}
	if len(closed) < 40 {
		t.Errorf("the tour has only %v", closed)
	}
}

// closesNextDialog follows a part of the tour to the first dialog that is not yet closed, and reports if it met one.
func closesNextDialog(t *testing.T, part func(tour), closed map[string]bool) (hasMetOne bool) {
	type leaveTour struct{}
	o := newTour(t, windows[6], "en", nil)
	o.inspect = func(p *player) {
		layer := p.openLayer()
		if closed[layer] {
			return
		}
		closed[layer], hasMetOne = true, true
		p.closeBySwitch(layer)
		panic(leaveTour{})
	}
	defer func() {
		if reason := recover(); reason != nil && reason != (leaveTour{}) {
			panic(reason)
		}
	}()
	part(o)
	return false
}

// closeBySwitch uses two switches, which have the same stops in a dialog as one, and need no waiting.
func (p *player) closeBySwitch(layer string) {
	prefs.Switches.Set(p.program.Shell.Prefs, prefs.TwoSwitches)
	p.stage.Refresh()
	p.do()
	closer := p.firstOffered("item-close", "cancel", "close", "operator-close", "discard", "menu", "ok", "stop")
	if closer == "" {
		p.pressSwitch(false)
	} else {
		p.choose(closer)
	}
	if p.openLayer() == layer {
		p.t.Errorf("%q does not close %s; %s", closer, layer, p)
	}
}
