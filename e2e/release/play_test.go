//go:build e2e

package release

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"parlour/e2e/desk"
)

// A file that was never committed shows only in a clone.
func TestInstallFromAFreshClone(t *testing.T) {
	clone, bin := filepath.Join(t.TempDir(), "clone"), t.TempDir()
	run(t, checkout, "git", "clone", "--quiet", ".", clone)
	t.Setenv("GOBIN", bin)
	run(t, clone, "go", "install")
	must(t, os.RemoveAll(clone))

	program := filepath.Join(bin, "parlour")
	expectText(t, "-version", run(t, t.TempDir(), program, "-version"), "parlour ", "(commit ")
	playBothGames(t, program)
}

// playBothGames starts in an empty folder, so that all it meets is built in.
func playBothGames(t *testing.T, program string) {
	d, err := desk.Open(desk.Options{})
	must(t, err)
	defer d.Close()
	folder := t.TempDir()
	app, err := d.Start(desk.Command{
		Path: program,
		Args: []string{"-rows", "1", "-columns", "2", "-delay", "0.2s"},
		Dir:  folder,
	})
	must(t, err)
	click := func(id string, answered func(desk.Screen) bool) {
		t.Helper()
		from := len(app.Screens())
		must(t, app.Click(id))
		_, err := app.Find(from, "an answer to the click on "+id, answered)
		must(t, err)
	}
	must(t, desk.Until("the menu to be drawn", func() bool { return isDrawn(app) }))

	click("memory", func(s desk.Screen) bool { return s.Has("card-0") })
	click("card-0", func(s desk.Screen) bool { return strings.HasPrefix(s.Value("card-0"), "visible ") })
	click("card-1", desk.Showing("memory", "finished"))
	click("menu", desk.Showing("menu", ""))

	click("hangman", desk.Showing("hangman", "name"))
	click("name-keys", func(s desk.Screen) bool { return s.Has("name-key-a") })
	click("name-key-a", func(s desk.Screen) bool { return s.Value("name") != "" })
	click("start", func(s desk.Screen) bool { return s.Dialog == "" && s.Has("word") })
	for letter := 'a'; letter <= 'z' && !wordIsOver(app.Screen()); letter++ {
		key := "key-" + string(letter)
		click(key, func(s desk.Screen) bool { return !s.Offers(key) })
	}
	_, err = app.Wait("the word's end", func(s desk.Screen) bool {
		return s.Dialog == "solved" || s.Dialog == "run-over"
	})
	must(t, err)

	if status, err := app.Stop(syscall.SIGTERM); status != 0 || err != nil || app.Stderr() != "" {
		t.Errorf("exit status %d, %v\n%s", status, err, app.Stderr())
	}
	if left := filesIn(t, folder); len(left) > 0 {
		t.Errorf("the working directory got %v", left)
	}
}

func wordIsOver(s desk.Screen) bool {
	return s.Value("tries") == "0" || !strings.Contains(s.Value("word"), "_")
}

func isDrawn(app *desk.App) bool {
	picture, err := app.Grab()
	if err != nil {
		return false
	}
	colours := map[[3]byte]bool{}
	for i := 0; i < len(picture.Pix); i += 4 {
		colours[[3]byte(picture.Pix[i:])] = true
	}
	return len(colours) > 100
}
