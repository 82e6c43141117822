//go:build e2e && full

package e2e

import (
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"parlour/e2e/desk"
)

var soakLength = flag.Duration("soak", 4*time.Minute, "how long the random visitors keep coming")

func TestSoak(t *testing.T) {
	r := newRoom(t, desk.Options{Size: image.Pt(1024, 768)})
	r.put(
		"settings.json",
		`{"memory": {"rows": 2, "columns": 4, "delaySeconds": 0.3}, "kiosk": {"idleSeconds": 5, "pin": "73914628"}}`,
	)
	r.newSoundServer().start()
	r.restSoundAfter(time.Hour) // The open files would otherwise depend on whether a visitor has turned sound off.
	readVitals := r.watchVitals()
	g := r.start("-kiosk", "-seed", fmt.Sprint(*seed))
	g.awaitSize(r.Size)

	random := rand.New(rand.NewPCG(*seed, 0))
	var resident, files []int
	visitors, actions, seen := 0, 0, map[string]bool{}
	for end := time.Now().Add(*soakLength); time.Now().Before(end); visitors++ {
		for left := 50 + random.IntN(400); left > 0 && time.Now().Before(end); left-- {
			g.actAtRandom(random)
			time.Sleep(60 * time.Millisecond)
			for _, s := range g.Screens() {
				seen[s.Scene+"/"+s.Dialog] = true
				if s.Scene == "settings" || s.Scene == "library" || s.Dialog == "operator" || s.Dialog == "error" {
					t.Fatal("a visitor came to ", s)
				}
			}
			g.Forget()
			actions++
			if actions%10 == 0 {
				resident, files = append(resident, g.residentMiB()), append(files, g.openFiles())
			}
		}
		if visitors%2 == 0 { // Otherwise the next one takes over at once.
			g.see("attract", "")
			time.Sleep(time.Duration(random.IntN(5)) * time.Second)
		}
	}
	expect(t, "the window", g.bounds(), image.Rectangle{Max: r.Size})
	g.end(syscall.SIGTERM)

	lines := readVitals()
	t.Logf("%d visitors, %d actions, %d ticks, %d different screens, %d Hangman runs recorded",
		visitors, actions, lines[len(lines)-1].Tick, len(seen), len(r.scores()))
	column := func(pick func(vitals) int) (figures []int) {
		for _, line := range lines {
			figures = append(figures, pick(line))
		}
		return figures
	}
	// The margins are for caches that are still filling. They do not grow with the length, so a longer soak finds
	// slower leaks.
	heapMargin := 6
	if *soakLength < 20*time.Minute { // The 12 MiB of decoded pictures may still have to come.
		heapMargin = 12
	}
	expectFlat(t, "live heap, MiB", column(func(v vitals) int { return v.HeapBytes >> 20 }), heapMargin)
	expectFlat(t, "resident memory, MiB", resident, 32)
	expectFlat(t, "goroutines", column(func(v vitals) int { return v.Goroutines }), 1)
	expectFlat(t, "textures", column(func(v vitals) int { return v.Textures }), 200)
	expectFlat(t, "texture memory, MiB", column(func(v vitals) int { return v.TextureBytes >> 20 }), 16)
	expectFlat(t, "open files", files, 0)
	expect(t, "standard error", g.Stderr(), "")
}

// expectFlat compares the last quarter with the second, when the start is over.
func expectFlat(t *testing.T, what string, figures []int, margin int) {
	t.Helper()
	if len(figures) < 4 {
		t.Fatalf("%s: only %d figures", what, len(figures))
	}
	var medians, highest [4]int
	for i := range medians {
		quarter := slices.Sorted(slices.Values(figures[len(figures)*i/4 : len(figures)*(i+1)/4]))
		medians[i], highest[i] = quarter[len(quarter)/2], quarter[len(quarter)-1]
	}
	t.Logf("%s, by quarter: median %v, highest %v", what, medians, highest)
	if medians[3] > medians[1]+margin {
		t.Errorf("%s grew by more than %d", what, margin)
	}
}

// actAtRandom does what a visitor might, and does not wait to see what comes of it.
func (g *game) actAtRandom(random *rand.Rand) {
	g.t.Helper()
	if g.Ended() {
		g.t.Fatalf("the kiosk ended at %v\n%s", g.Screen(), g.Stderr())
	}
	var buttons, pieces []desk.Node
	for _, n := range g.Screen().Nodes {
		if n.Role == "button" && !n.Disabled {
			buttons = append(buttons, n)
			if strings.HasPrefix(n.ID, "card-") || strings.HasPrefix(n.ID, "key-") || n.ID == "start" {
				pieces = append(pieces, n)
			}
		}
	}
	keys := strings.Fields(
		"Return Escape Tab space Left Right Up Down BackSpace Next F10 F11 alt+F4 ctrl+q ctrl+shift+o a e r s t 1",
	)
	switch roll := random.IntN(100); {
	case roll < 65 && len(pieces) > 0: // Mostly they play, so that games come to an end.
		must(g.t, g.room.ClickAt(pieces[random.IntN(len(pieces))].Middle()))
	case roll < 80 && len(buttons) > 0:
		must(g.t, g.room.ClickAt(buttons[random.IntN(len(buttons))].Middle()))
	case roll < 88:
		must(g.t, g.room.ClickAt(image.Pt(random.IntN(g.room.Size.X), random.IntN(g.room.Size.Y))))
	default:
		g.key(keys[random.IntN(len(keys))])
	}
}

func (g *game) residentMiB() int {
	g.t.Helper()
	figures, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", g.ID()))
	must(g.t, err)
	var size, pages int
	_, err = fmt.Sscan(string(figures), &size, &pages)
	must(g.t, err)
	return pages * os.Getpagesize() >> 20
}

func (g *game) openFiles() int {
	g.t.Helper()
	files, err := os.ReadDir(fmt.Sprintf("/proc/%d/fd", g.ID()))
	must(g.t, err)
	return len(files)
}
