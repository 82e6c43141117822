//go:build e2e && linux

package wine

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlour/e2e/desk"
)

// user is one test's folder on the machine. Its methods fail the test instead of returning errors.
type user struct {
	*testing.T
	home, data string // as Windows names them
}

func newUser(t *testing.T) *user {
	home := `C:\Åse Ødegård\` + t.Name() + `\`
	u := &user{T: t, home: home, data: home + "lagret på skolen"}
	u.must(os.RemoveAll(pc.path(home))) // With -count, the test has been here before.
	u.must(os.MkdirAll(pc.path(home), 0o755))
	return u
}

func (u *user) must(err error) {
	u.Helper()
	if err != nil {
		u.Fatal(err)
	}
}

func (u *user) expect(what, text string, parts ...string) {
	u.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			u.Errorf("%s lacks %q:\n%s", what, part, text)
		}
	}
}

// put writes a file, and returns its path on Windows.
func (u *user) put(name, content string) string {
	u.Helper()
	path := pc.path(u.home + name)
	u.must(os.MkdirAll(filepath.Dir(path), 0o755))
	u.must(os.WriteFile(path, []byte(content), 0o644))
	return u.home + name
}

func (u *user) read(name string) string {
	u.Helper()
	content, err := os.ReadFile(pc.path(u.home + name))
	u.must(err)
	return string(content)
}

// spawn starts a Windows program in the user's folder, with its output redirected to a file.
func (u *user) spawn(line ...string) (process *desk.Process, output func() string) {
	u.Helper()
	file, err := os.CreateTemp(pc.dir, "output")
	u.must(err)
	defer file.Close()
	command := pc.command("wine", line...)
	command.Dir, command.Stdout = pc.path(u.home), file
	process, err = pc.Spawn(command)
	u.must(err)
	u.Cleanup(process.Kill)
	return process, func() string {
		text, err := os.ReadFile(file.Name())
		u.must(err)
		return string(text)
	}
}

func (u *user) expectStatus(process *desk.Process, want int) {
	u.Helper()
	if status, err := process.Status(); status != want || err != nil {
		u.Fatalf("exit status %d, want %d: %v\n%s", status, want, err, process.Stderr())
	}
}

// run returns what a Windows program prints. It must succeed.
func (u *user) run(line ...string) string {
	u.Helper()
	process, output := u.spawn(line...)
	u.expectStatus(process, 0)
	return output()
}

// expectScores looks for Hangman runs, each as "place,name,points,".
func (u *user) expectScores(rows ...string) {
	u.Helper()
	u.expect("scores", u.run(parlour, "scores", "-csv", "-data", u.data), rows...)
}

// game is the program's window.
type game struct {
	*desk.App
	u *user
}

func (u *user) start(args ...string) *game {
	u.Helper()
	line := append([]string{parlour, "-data", u.data}, args...)
	app, err := pc.Start(desk.Command{Path: "wine", Args: line, Dir: pc.path(u.home), Env: pc.environment()})
	if app != nil && app.Process != nil {
		u.Cleanup(app.Kill)
	}
	u.must(err)
	g := &game{App: app, u: u}
	g.raise()
	return g
}

// raise gives the window the mouse and the keyboard, as there is no window manager to do it.
func (g *game) raise() {
	g.u.Helper()
	g.u.must(pc.Xdotool("windowraise", g.Window(), "windowfocus", "--sync", g.Window()))
}

func (g *game) wait(what string, holds func(desk.Screen) bool) desk.Screen {
	g.u.Helper()
	screen, err := g.Wait(what, holds)
	g.u.must(err)
	return screen
}

func (g *game) see(scene, dialog string) desk.Screen {
	g.u.Helper()
	return g.wait(fmt.Sprintf("the scene %s with the dialog %q", scene, dialog), desk.Showing(scene, dialog))
}

func (g *game) seeValue(id, value string) {
	g.u.Helper()
	g.wait(fmt.Sprintf("%s to be %q", id, value), func(s desk.Screen) bool { return s.Value(id) == value })
}

// click waits for each click to show, since two within one frame would be seen as one.
func (g *game) click(ids ...string) {
	g.u.Helper()
	for _, id := range ids {
		at, err := g.Locate(id)
		g.u.must(err)
		from := len(g.Screens())
		g.u.must(pc.ClickAt(at))
		g.wait("the click on "+id+" to show", func(desk.Screen) bool { return len(g.Screens()) > from })
	}
}

// solve types a word in Hangman, and ends the run.
func (g *game) solve(word string) {
	g.u.Helper()
	g.seeValue("word", strings.Repeat("_", len([]rune(word))))
	g.u.must(pc.Type(word))
	g.see("hangman", "solved")
	g.click("stop")
	g.see("hangman", "run-over")
}

// close presses the window's close button, which must end the program cleanly.
func (g *game) close() {
	g.u.Helper()
	g.u.must(g.RequestClose())
	g.u.expectStatus(g.Process, 0)
}
