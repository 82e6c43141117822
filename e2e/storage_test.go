//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"parlour/e2e/desk"
)

// mountFirst starts the room's programs in a mount namespace of their own, after
// a shell command in which $DATA and $FOLDER are set. Unlike mode bits, a read-only
// mount also stops root.
func (r *room) mountFirst(mount string) {
	r.env = append(r.env, "DATA="+r.data, "FOLDER="+r.folder)
	r.wrapper = []string{"unshare", "--mount", "sh", "-c", mount + ` && cd "$FOLDER" && exec "$@"`, "sh"}
	if os.Geteuid() != 0 {
		r.wrapper = slices.Insert(r.wrapper, 1, "--map-root-user")
	}
}

// lockData holds the data directory's lock, as another program that writes does.
func (r *room) lockData() {
	lock := flock.New(r.data, flock.SetFlag(os.O_RDONLY))
	must(r.t, lock.Lock())
	r.t.Cleanup(func() { lock.Close() })
}

// seeWriteFailure waits for the message, checks it, and sends it away.
func (g *game) seeWriteFailure(cause string) {
	g.t.Helper()
	message := g.wait("a message", func(s desk.Screen) bool { return s.Dialog == "error" }).Node("message").Label
	g.screenshot("message")
	if !strings.Contains(message, g.room.data) || !strings.Contains(message, cause) {
		g.t.Errorf("%q does not name the file and %q", message, cause)
	}
	g.click("ok")
}

func TestKioskOnReadOnlyFolders(t *testing.T) {
	r := newRoom(t, desk.Options{})
	r.put("Words/space.txt", "planet\n")
	r.mountFirst(`mount --bind -o ro "$DATA" "$DATA" && mount --bind -o ro "$FOLDER" "$FOLDER"`)
	g := r.startKiosk(`{"hangman": {"words": "Words/space.txt"}, "kiosk": {"idleSeconds": 3600}}`)
	g.click("hangman") // The visit is counted at the first press.
	g.seeWriteFailure("read-only")
	g.click("nickname-fox", "start")
	g.solve("planet")
	g.click("stop", "scores")
	expect(t, "the high score", g.see("scores", "").Node("score-1").Label, "1. Fox, 6 points, 1 game")
	g.click("menu", "memory", "start")
	g.seeBoard(16)
	g.turn(0, g.byMouse)
	g.end(syscall.SIGTERM)
}

func TestFullDisk(t *testing.T) {
	r := newRoom(t, desk.Options{})
	r.mountFirst(`mount -t tmpfs -o size=256k small "$DATA"`)
	g := r.startKiosk(patientKiosk, r.words("planet"))
	inside := *r // The small disk is only seen from within the program's namespace.
	inside.data = fmt.Sprintf("/proc/%d/root%s", g.ID(), r.data)
	g.click("hangman", "nickname-fox", "start")
	g.solve("planet")
	g.click("stop")
	inside.awaitScores("Fox 6 1")
	g.until("the saved game to go", func() bool {
		saves, err := os.ReadFile(filepath.Join(inside.data, "games", "hangman.json"))
		// Only the mark that it has ended stays.
		return err == nil && !strings.Contains(string(saves), `"state"`) && !strings.Contains(string(saves), `"earned"`)
	})

	ballast := filepath.Join(inside.data, "ballast")
	if os.WriteFile(ballast, make([]byte, 1<<20), 0o644) == nil {
		t.Fatal("the disk did not fill")
	}
	g.click("again", "nickname-owl", "start")
	g.seeWriteFailure("no space")
	g.solve("planet")
	g.click("stop", "scores")
	expect(t, "the second score", g.see("scores", "").Node("score-2").Label, "2. Owl, 6 points, 1 game")
	inside.awaitScores("Fox 6 1")

	must(t, os.Remove(ballast))
	inside.awaitScores("Fox 6 1", "Owl 6 1")
	g.end(syscall.SIGTERM)
}

func TestTwoProgramsOnOneDataDirectory(t *testing.T) {
	const runs = 4
	first := newRoom(t, desk.Options{})
	second := newQuietRoom(t, desk.Options{})
	second.data = first.data
	games := []*game{
		first.start("-scene", "hangman", "-name", "Ada", first.words("planet")),
		second.start("-scene", "hangman", "-name", "Bo", second.words("cat")),
	}
	for range runs {
		games[0].solve("planet")
		games[1].solve("cat")
		for _, id := range []string{"stop", "again"} {
			games[0].click(id)
			games[1].click(id)
		}
	}
	first.awaitScores(append(slices.Repeat([]string{"Ada 6 1"}, runs), slices.Repeat([]string{"Bo 3 1"}, runs)...)...)
	for _, g := range games {
		g.seeNewWord()
		g.click("menu-game", "item-main-menu", "scores")
		g.wait("both programs' scores", func(s desk.Screen) bool { return s.Has("score-8") && !s.Has("score-9") })
		g.end(syscall.SIGTERM)
		expect(t, "standard error", g.Stderr(), "")
	}
}

func TestHundredThousandScores(t *testing.T) {
	const stored = 100_000
	r := newRoom(t, desk.Options{})
	rows := make([]string, stored)
	for i := range rows {
		rows[i] = fmt.Sprintf(
			`{"id":"%016x","time":%d,"name":"Penguin","points":%d,"games":1}`,
			i,
			1_700_000_000_000+i,
			i%6,
		)
	}
	file := `{"version": 1, "scores": [` + "\n" + strings.Join(rows, ",\n") + "\n]}\n"
	must(t, os.WriteFile(filepath.Join(r.data, "scores.json"), []byte(file), 0o644))

	var g *game
	timed := func(what string, do func()) {
		began := time.Now()
		do()
		t.Log(what, time.Since(began).Round(time.Millisecond))
	}
	timed("start to window:", func() { g = r.start("-name", "Ada", r.words("planet")) })
	timed("click to high scores:", func() {
		g.click("scores")
		g.seeValue("score-1", "5")
	})
	g.click("menu", "hangman")
	g.solve("planet")
	timed("click to end of run:", func() {
		g.click("stop")
		g.see("hangman", "run-over")
	})
	timed("click to high scores again:", func() {
		g.click("scores")
		g.wait("the new best", func(s desk.Screen) bool {
			return s.Node("score-1").Label == "1. Ada, 6 points, 1 game"
		})
	})
	g.screenshot("scores")
	g.until("the score to be stored", func() bool { return len(r.scores()) == stored+1 })
	g.end(syscall.SIGTERM)
}

func TestClosingTheWindowAsksWhileWorkIsUnsaved(t *testing.T) {
	r := newRoom(t, desk.Options{WindowManager: true})
	r.data = r.put("not-a-folder", "")
	g := r.start("-scene", "hangman", "-name", "Ada", r.words("planet"))
	g.seeWriteFailure("not a folder")
	must(t, g.RequestClose())
	g.see("hangman", "unsaved")
	g.click("cancel")
	g.see("hangman", "")
	must(t, g.RequestClose())
	g.see("hangman", "unsaved")
	must(t, g.RequestClose())
	g.expectCleanExit()
}
