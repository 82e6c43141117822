//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"parlour/e2e/desk"
)

func card(place int) string { return "card-" + strconv.Itoa(place) }

// places is where the cards lie that are hidden, visible or missing.
func places(s desk.Screen, status string) (found []int) {
	for place := 0; s.Has(card(place)); place++ {
		if strings.HasPrefix(s.Value(card(place)), status) {
			found = append(found, place)
		}
	}
	return found
}

func (g *game) seeBoard(cards int) {
	g.t.Helper()
	g.wait("a new board", func(s desk.Screen) bool { return s.Dialog == "" && len(places(s, "hidden")) == cards })
}

// turn has a card turned, and returns its picture's name and the mark after that.
func (g *game) turn(place int, press func(id string)) (name string, mark int) {
	g.t.Helper()
	from := g.mark()
	press(card(place))
	s, mark := g.find(from, card(place)+" to turn", func(s desk.Screen) bool {
		return slices.Contains(places(s, "visible"), place)
	})
	return strings.TrimPrefix(s.Value(card(place)), "visible "), mark
}

func (g *game) byMouse(id string) {
	g.t.Helper()
	g.click(id)
}

// byKeyboard walks there with the arrows, and presses Enter.
func (g *game) byKeyboard(id string) {
	g.t.Helper()
	for steps, s := 0, g.Screen(); s.Focus != id; steps++ {
		if steps > 30 {
			g.t.Fatalf("the arrows do not lead to %s: %v", id, s)
		}
		from, to, focus := s.Node(s.Focus), s.Node(id), s.Focus
		switch {
		case to.Y >= from.Y+from.H:
			g.key("Down")
		case to.Y+to.H <= from.Y:
			g.key("Up")
		case to.X > from.X:
			g.key("Right")
		default:
			g.key("Left")
		}
		s = g.wait("the focus to move", func(s desk.Screen) bool { return s.Focus != focus })
	}
	g.key("Return")
}

// playMemory plays two players' game to its end with a perfect memory, and
// checks the score and the turn after each guess.
func (g *game) playMemory(press func(id string)) {
	g.t.Helper()
	known, pairs, player := map[int]string{}, [2]int{}, 0
	for s, guesses := g.Screen(), 1; s.Dialog != "finished"; guesses++ {
		hidden := places(s, "hidden")
		twin := func(place int) int {
			return slices.IndexFunc(hidden, func(other int) bool {
				return other != place && known[other] != "" && known[other] == known[place]
			})
		}
		unseen := func() int { return slices.IndexFunc(hidden, func(place int) bool { return known[place] == "" }) }
		either := func(best, other int) int {
			if best < 0 {
				best = other
			}
			return hidden[best]
		}
		first := either(slices.IndexFunc(hidden, func(place int) bool { return twin(place) >= 0 }), unseen())
		known[first], _ = g.turn(first, press)
		if guesses == len(s.Nodes)/3 {
			g.screenshot("playing")
		}
		second, mark := either(twin(first), unseen()), 0
		known[second], mark = g.turn(second, press)

		s, _ = g.find(mark, "the reveal to end", func(s desk.Screen) bool { return len(places(s, "visible")) == 0 })
		want := "hidden"
		if known[first] == known[second] {
			want = "missing"
			pairs[player]++
		} else {
			player = 1 - player
		}
		expect(
			g.t,
			"cards, turn and pairs",
			fmt.Sprintln(
				s.Value(card(first)),
				s.Value(card(second)),
				s.Value("turn"),
				s.Value("player-1"),
				s.Value("player-2"),
			),
			fmt.Sprintln(want, want, player+1, pairs[0], pairs[1]),
		)
	}
	g.screenshot("finished")
}

func TestMemoryByMouseAlone(t *testing.T) {
	r := newRoom(t, desk.Options{WindowManager: true})
	g := r.start("-delay", "0.2s")
	g.click("memory", "rows-less")
	g.seeValue("rows", "3")
	g.screenshot("size")
	g.click("start")
	g.seeBoard(12)
	g.playMemory(g.byMouse)
	g.click("again")
	g.seeBoard(12)
	g.click("quit")
	g.expectCleanExit()
}

func TestMemoryByKeyboardAlone(t *testing.T) {
	r := newRoom(t, desk.Options{WindowManager: true})
	g := r.start("-delay", "0.2s")
	g.see("menu", "")
	g.byKeyboard("memory")
	g.see("memory", "size")
	g.byKeyboard("rows-less")
	g.seeValue("rows", "3")
	g.byKeyboard("start")
	g.seeBoard(12)
	g.playMemory(g.byKeyboard)
	g.key("Return")
	g.seeBoard(12)
	g.key("F10")
	g.wait("the menu", func(s desk.Screen) bool { return s.Has("item-quit") })
	g.screenshot("menu")
	g.byKeyboard("item-quit")
	g.expectCleanExit()
}

func TestSixBySixFromJPEGs(t *testing.T) {
	r := newRoom(t, desk.Options{})
	colours := map[string]color.RGBA{}
	for i := range 18 {
		name := fmt.Sprintf("photo %c", 'a'+i)
		shade := color.RGBA{uint8(30 + i%3*100), uint8(30 + i/3%3*100), uint8(60 + i/9*140), 255}
		photo := image.NewRGBA(image.Rect(0, 0, 1600, 1200))
		draw.Draw(photo, photo.Rect, image.NewUniform(shade), image.Point{}, draw.Src)
		var file strings.Builder
		must(t, jpeg.Encode(&file, photo, nil))
		r.put("CardImages/"+strings.ReplaceAll(name, " ", "_")+".JPG", file.String())
		colours[name] = shade
	}
	g := r.start("-scene", "memory", "-rows", "6", "-columns", "6", "-delay", "0.2s")
	g.seeBoard(36)
	g.playMemory(func(id string) {
		// The first card of each guess lies still, and has to show its own photo.
		s := g.Screen()
		for _, place := range places(s, "visible") {
			open := s.Node(card(place))
			want := colours[strings.TrimPrefix(open.Value, "visible ")]
			g.until("the colour of "+open.Value, func() bool {
				return alike(g.grab().RGBAAt(open.Middle().X, open.Middle().Y), want, 6)
			})
		}
		g.click(id)
	})
	expect(t, "standard error", g.Stderr(), "")
}

func alike(a, b color.RGBA, tolerance int) bool {
	near := func(x, y uint8) bool { return int(max(x, y)-min(x, y)) <= tolerance }
	return near(a.R, b.R) && near(a.G, b.G) && near(a.B, b.B)
}

// startReveal turns the first two cards, and returns the mark after the second.
func (g *game) startReveal() (mark int) {
	g.t.Helper()
	g.seeBoard(16)
	g.turn(0, g.byMouse)
	_, mark = g.turn(1, g.byMouse)
	return mark
}

var memory4x4 = []string{"-scene", "memory", "-rows", "4", "-columns", "4", "-seed", "1"}

func TestRevealLasts90Ticks(t *testing.T) {
	g := newRoom(t, desk.Options{}).start(memory4x4...)
	mark := g.startReveal()
	outcome, _ := g.find(mark, "the outcome", func(s desk.Screen) bool { return len(places(s, "visible")) == 0 })
	expect(t, "ticks from the second card to the outcome", outcome.Tick-g.Screens()[mark-1].Tick, 90)
}

// The reveal is long here, so that even a slow machine gets all its input in.
func TestRevealDropsInput(t *testing.T) {
	r := newRoom(t, desk.Options{WindowManager: true})
	g := r.start(append(memory4x4, "-delay", "10s")...)
	mark := g.startReveal()
	second, window := g.Screen(), g.bounds()
	for _, id := range []string{"card-5", "new-game", "quit", "menu-game"} {
		must(t, r.ClickAt(window.Min.Add(second.Node(id).Middle())))
	}
	g.key("Right", "Return", "space", "Escape", "F10", "F11")
	expect(t, "lines during the reveal", g.mark(), mark)

	outcome, _ := g.find(mark, "the outcome", func(desk.Screen) bool { return true })
	expect(t, "ticks from the second card to the outcome", outcome.Tick-second.Tick, 600)
	g.turn(9, g.byMouse) // Anything that was queued would come before this.
	s := g.Screen()
	expect(t, "the visible cards", fmt.Sprint(places(s, "visible")), "[9]")
	expect(t, "the turn", s.Value("turn"), outcome.Value("turn"))
	expect(t, "the window", g.bounds(), window)
}

func TestClosingDuringRevealAndResuming(t *testing.T) {
	r := newRoom(t, desk.Options{WindowManager: true})
	g := r.start(append(memory4x4, "-delay", "10s")...)
	g.startReveal()
	must(t, g.RequestClose())
	g.expectCleanExit()
	last := g.Screen()
	expect(t, "visible cards at the end", len(places(last, "visible")), 2)

	g = r.start()
	g.screenshot("menu")
	g.click("resume")
	g.find(0, "the same position", func(s desk.Screen) bool { return position(s) == position(last) })
	g.end(syscall.SIGINT)
}
