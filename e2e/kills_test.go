//go:build e2e

package e2e

import (
	"encoding/json"
	"flag"
	"fmt"
	"image"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/e2e/desk"
)

var kills = flag.Int("kills", 12, "how many times the program is killed")

// killRoom is a room whose program is killed over and over.
type killRoom struct {
	*room
	random      *rand.Rand
	runs        int
	recorded    []string       // the stored scores after the last kill
	savedPoints map[string]int // each player's points, as far as they have reached the disk
	tally       map[string]int
}

// TestKills gives each Hangman run a name of its own, so that a lost or a doubled one shows.
func TestKills(t *testing.T) {
	k := &killRoom{
		room: newRoom(t, desk.Options{Size: image.Pt(640, 480)}), random: rand.New(rand.NewPCG(*seed, 1)),
		savedPoints: map[string]int{}, tally: map[string]int{},
	}
	list := k.words("a", "ab", "ba")
	for round := range *kills {
		args := []string{
			list,
			"-size",
			"640x480",
			"-rows",
			"2",
			"-columns",
			"2",
			"-delay",
			"0.2s",
			"-seed",
			fmt.Sprint(round),
		}
		if k.random.IntN(8) == 0 {
			k.killWhileStarting(args)
		} else {
			k.killWhilePlaying(k.start(args...))
		}
		k.checkFiles()
		k.checkScores()
	}

	// A new run gives up the last one, and then all points must be on the list.
	g := k.start(list, "-scene", "hangman", "-name", "Last")
	g.seeNewWord()
	g.end(os.Interrupt)
	points := k.checkScores()
	for name, savedPoints := range k.savedPoints {
		if points[name] < savedPoints {
			t.Errorf("%s had %d points saved, but %d are recorded", name, savedPoints, points[name])
		}
	}
	t.Logf("%d kills, %d Hangman runs recorded, %v", *kills, len(k.recorded), k.tally)
}

func (k *killRoom) killWhileStarting(args []string) {
	app, err := k.Launch(k.command(args...))
	must(k.t, err)
	time.Sleep(time.Duration(k.random.IntN(200)) * time.Millisecond)
	app.Kill()
	k.tally["while starting"]++
}

func (k *killRoom) killWhilePlaying(g *game) {
	k.t.Helper()
	if g.see("menu", "").Has("resume") && k.random.IntN(4) > 0 {
		k.resume(g)
	} else {
		g.click([]string{"hangman", "hangman", "memory"}[k.random.IntN(3)])
	}
	for range 2 + k.random.IntN(12) {
		k.move(g)
	}
	if k.random.IntN(4) == 0 {
		g.wait("the position to reach the disk", func(s desk.Screen) bool {
			return positionText(s) == "" || positionText(s) == k.saved(s.Scene).positionText()
		})
		k.tally["at rest"]++
	} else {
		time.Sleep(time.Duration(k.random.IntN(3000)) * time.Microsecond)
		k.tally["just after a move"]++
	}
	if g.Ended() {
		k.t.Fatal("the program ended by itself: ", g.Stderr())
	}
	g.Kill()
	expect(k.t, "standard error", g.Stderr(), "")
	if s := g.Screen(); positionText(s) != "" && positionText(s) != k.saved(s.Scene).positionText() {
		k.tally["before the last move was written"]++
	}
}

func (k *killRoom) resume(g *game) {
	k.t.Helper()
	saves := map[string]savedGame{"hangman": k.saved("hangman"), "memory": k.saved("memory")}
	from := g.mark()
	g.click("resume")
	s, _ := g.find(from, "the resumed game", func(s desk.Screen) bool { return positionText(s) != "" })
	expect(k.t, "the resumed position", positionText(s), saves[s.Scene].positionText())
	k.tally["resumed"]++
}

// move makes one move, and returns the moment that it shows, which is when the writing begins.
func (k *killRoom) move(g *game) {
	k.t.Helper()
	s := g.wait("a screen that takes a move", func(s desk.Screen) bool {
		return s.Dialog != "progress" && (s.Dialog != "" || positionText(s) != "" && len(places(s, "visible")) < 2)
	})
	pick := func(ids ...string) string { return ids[k.random.IntN(len(ids))] }
	var id string
	switch s.Dialog {
	case "name":
		k.runs++
		g.write(fmt.Sprint(k.runs))
		g.seeValue("name", fmt.Sprint(k.runs))
		id = "start"
	case "solved":
		id = pick("stop", "stop", "keep-playing")
	case "run-over", "finished":
		id = "again"
	default:
		ids := []string{"key-a", "key-b", "key-" + string(rune('c'+k.random.IntN(24)))}
		for _, place := range places(s, "hidden") {
			ids = append(ids, card(place))
		}
		id = pick(slices.DeleteFunc(ids, func(id string) bool { return !s.Offers(id) })...)
	}
	from := g.mark()
	must(k.t, k.ClickAt(g.bounds().Min.Add(s.Node(id).Middle())))
	for deadline := time.Now().Add(desk.Patience); g.mark() == from; time.Sleep(100 * time.Microsecond) {
		if time.Now().After(deadline) {
			k.t.Fatalf("the click on %s did nothing: %v", id, s)
		}
	}
}

func (k *killRoom) checkFiles() {
	k.t.Helper()
	must(k.t, filepath.WalkDir(k.data, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || entry.IsDir() || entry.Name() == ".lock":
			return err
		case strings.HasSuffix(path, ".tmp"): // The program deletes it only when it is old, so it would be counted again.
			k.tally["in the middle of a write"]++
			return os.Remove(path)
		}
		if data, err := os.ReadFile(path); err != nil || !json.Valid(data) || filepath.Ext(path) != ".json" {
			k.t.Fatalf("%s is damaged: %q", path, data)
		}
		return nil
	}))
	if earned := k.saved("hangman").Earned; earned.Name != "" {
		k.savedPoints[earned.Name] = earned.Points
	}
}

// checkScores returns each player's points.
func (k *killRoom) checkScores() map[string]int {
	k.t.Helper()
	rows, points := k.scores(), map[string]int{}
	for _, row := range rows {
		var name string
		var total int
		_, err := fmt.Sscan(row, &name, &total)
		must(k.t, err)
		if _, doubled := points[name]; doubled {
			k.t.Fatalf("the run %s is recorded twice: %q", name, rows)
		}
		points[name] = total
	}
	for _, row := range k.recorded {
		if !slices.Contains(rows, row) {
			k.t.Fatalf("the score %q is lost: %q", row, rows)
		}
	}
	k.recorded = rows
	return points
}
