//go:build e2e

package e2e

import (
	"os/exec"
	"strings"
	"testing"

	"parlour/e2e/desk"
)

func runWithoutDisplay(t *testing.T, env []string, args ...string) (status int, stderr string) {
	t.Helper()
	var messages strings.Builder
	command := exec.Command(program, args...)
	command.Dir = t.TempDir()
	command.Env = append(env, "HOME="+t.TempDir())
	command.Stderr = &messages
	output, err := command.Output()
	if command.ProcessState == nil {
		t.Fatal(err)
	}
	expect(t, "standard output", string(output), "")
	return command.ProcessState.ExitCode(), messages.String()
}

func TestNoDisplay(t *testing.T) {
	t.Parallel()
	for _, env := range [][]string{nil, {"DISPLAY="}, {"DISPLAY=no display"}} {
		status, stderr := runWithoutDisplay(t, env)
		expect(t, "exit status", status, 1)
		expect(t, "standard error", stderr, "parlour: There is no display to open a window on.\n")
	}
}

func TestWrongFlag(t *testing.T) {
	t.Parallel()
	for flag, told := range map[string]string{"-scene=chess": "menu, hangman, memory", "-rows=13": "12", "-colour": "-colour"} {
		status, stderr := runWithoutDisplay(t, nil, flag)
		expect(t, "exit status", status, 2)
		if first, _, _ := strings.Cut(stderr, "\n"); !strings.Contains(first, told) {
			t.Errorf("%s: %q does not tell %q", flag, first, told)
		}
	}
}

func TestStartsQuietlyWithNoSoundDevice(t *testing.T) {
	r := newRoom(t, desk.Options{WindowManager: true})
	g := r.start(r.words("cat"), "-name", "Ada")
	g.see("menu", "")
	g.screenshot("menu")
	g.click("hangman")
	g.seeValue("word", "___")
	from := g.mark()
	g.write("a")
	g.find(from, "the sound to be asked for", func(s desk.Screen) bool { return s.Sound == "yes" })
	g.click("menu-game", "item-main-menu", "quit")
	g.expectCleanExit()
	expect(t, "standard error", g.Stderr(), "")
}

func TestDroppedWordList(t *testing.T) {
	r := newRoom(t, desk.Options{})
	g := r.start("-name", "Ada")
	g.see("menu", "")
	must(t, g.Drop(r.put("fra læreren/uke 12.txt", "blåbær\n")))
	g.see("library", "preview")
	g.screenshot("preview")
	g.click("play-hangman")
	g.seeValue("word", "______")
	g.click("key-å")
	g.seeValue("word", "__å___")
}
