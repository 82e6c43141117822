package scenes_test

import (
	"flag"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"parlour/engine/game"
	"parlour/engine/input"
	"parlour/engine/tick"
	"parlour/engine/ui"
	"parlour/scenes"
)

var soakTicks = flag.Int("ticks", 30_000, "how long the random visitors play; 5200000 is a day")

var soakSeed = flag.Uint64("visitors", 6, "the seed of the random visitors")

// visitor does anything at all, and now and then walks away.
type visitor struct {
	*player
	random *rand.Rand
}

func (v visitor) act() (events []input.Event, pause int) {
	v.trace = nil
	var buttons []ui.NodeDescription
	for _, node := range v.last.Nodes {
		if node.Role == ui.RoleButton && !node.Disabled {
			buttons = append(buttons, node)
		}
	}
	if len(buttons) == 0 && v.last.Dialog != "progress" {
		v.t.Fatalf("a dead end: %s", v)
	}
	anywhere := input.Event{
		X: v.random.Float64() * float64(v.viewport.Width),
		Y: v.random.Float64() * float64(v.viewport.Height),
	}
	pause = v.random.IntN(12)
	switch dice := v.random.IntN(1000); {
	case dice < 80 && len(buttons) > 0:
		double := slices.Repeat(tap(buttons[v.random.IntN(len(buttons))]), 2)
		v.clock += time.Second
		for i := range double {
			double[i].At = v.clock + time.Duration(i)*60*time.Millisecond
		}
		return double, pause
	case dice < 500 && len(buttons) > 0:
		return tap(buttons[v.random.IntN(len(buttons))]), pause
	case dice < 650:
		return []input.Event{
			{Kind: input.Char, Text: string([]rune("etaoinsrlhdcumpgbfåøЖ17\x00<")[v.random.IntN(25)])},
		}, pause
	case dice < 800:
		return []input.Event{
			{Kind: input.Confirm + input.Kind(v.random.IntN(int(input.Fullscreen-input.Confirm)+1))},
		}, pause
	case dice < 990:
		anywhere.Kind = input.Kind(v.random.IntN(int(input.Up) + 1))
		return []input.Event{anywhere}, pause
	case dice < 992:
		return []input.Event{{Kind: input.Operator}}, pause
	case dice < 994:
		return []input.Event{{Kind: input.Drop, Files: dropped("a.txt", "cat\tpurrs\n", "owl.png", picture(1))}}, pause
	case dice < 997:
		v.viewport = ui.Viewport{Width: 1 + v.random.IntN(2000), Height: 1 + v.random.IntN(1400), Density: 1}
		return nil, pause
	}
	return nil, v.random.IntN(tick.In(30))
}

// roam plays at random, and checks each tick. It returns how often each scene was seen.
func roam(p *player, ticks int, check func()) map[string]int {
	v, seen := visitor{p, rand.New(rand.NewPCG(*soakSeed, 7))}, map[string]int{}
	for int(p.stage.Now()) < ticks {
		events, pause := v.act()
		for range pause + 1 {
			p.tick(events...)
			events = nil
			check()
		}
		seen[p.last.Scene]++
	}
	return seen
}

func TestRandomVisitorsFindNoWayOutOfTheKiosk(t *testing.T) {
	t.Parallel()
	const settings = `{"memory": {"delaySeconds": 0.2}, "kiosk": {"idleSeconds": 5, "pin": "90210463"}}`
	p := kiosk(t, settings)
	seen := roam(p, *soakTicks, func() {
		if p.program.Shell.HasQuit() || !p.window.Fullscreen() || !p.program.Shell.Kiosk.IsVisitor() ||
			p.last.Dialog == "operator" ||
			p.last.Dialog == "error" ||
			!slices.Contains([]string{"menu", "hangman", "memory", "scores", "attract"}, p.last.Scene) {
			t.Fatalf("a way out at tick %d: %s", p.stage.Now(), p)
		}
	})
	if len(seen) != 5 || p.settingsFile() != settings || len(p.runs()) == 0 {
		t.Errorf("the visitors saw %v, left %d scores and the settings %s", seen, len(p.runs()), p.settingsFile())
	}
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	t.Logf(
		"%d ticks, %d visits, %d runs, actions by scene %v; %d MiB of heap and %d goroutines at the end",
		p.stage.Now(),
		p.program.Shell.Kiosk.VisitNumber(),
		len(p.runs()),
		seen,
		memory.HeapAlloc>>20,
		runtime.NumGoroutine(),
	)
}

func TestRandomInputBreaksNoScene(t *testing.T) {
	t.Parallel()
	walk := func(ticks int, clicks ...string) map[string]int {
		r := newRoom(t, "settings.json", `{"memory": {"delaySeconds": 0.2}}`)
		r.browser = true
		p := r.start()
		p.click(clicks...)
		return roam(p, ticks, func() {
			if p.stage.Screen().Focus == "" && len(p.last.Nodes) > 0 {
				t.Fatalf("nothing has the focus: %s", p)
			}
		})
	}
	seen := walk(*soakTicks)
	// Where a walk leads changes with every layout, so another begins in each scene that it has missed.
	behindMenu := append(game.Names(scenes.Games), "players", "scores", "settings", "library", "classes")
	for _, scene := range behindMenu {
		if seen[scene] == 0 {
			maps.Copy(seen, walk(*soakTicks/4, scene))
		}
	}
	for _, scene := range append(behindMenu, "menu") {
		if seen[scene] == 0 {
			t.Errorf("%s is not among the scenes that were seen: %v", scene, seen)
		}
	}
}

func BenchmarkTickAtRest(b *testing.B) {
	p := board(newRoom(b), 10, 10)
	p.until("rest", p.stage.Resting)
	for b.Loop() {
		p.stage.Tick(p.viewport, nil)
	}
}

func BenchmarkTickThatDescribes100Cards(b *testing.B) {
	p := board(newRoom(b), 10, 10)
	for b.Loop() {
		p.stage.Tick(p.viewport, []input.Event{{Kind: input.Move, X: 5, Y: 300}})
	}
}
