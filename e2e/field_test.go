//go:build e2e

package e2e

import (
	"image"
	"os/exec"
	"strings"
	"testing"

	"parlour/e2e/desk"
)

// clipboard is what another program gets when it pastes.
func (r *room) clipboard() string {
	command := exec.Command("xclip", "-selection", "clipboard", "-out")
	command.Env = r.Environment()
	text, _ := command.Output() // It fails while nothing has been copied.
	return string(text)
}

// copyElsewhere has another program copy a text.
func (r *room) copyElsewhere(text string) {
	command := exec.Command("xclip", "-selection", "clipboard", "-quiet")
	command.Env, command.Stdin = r.Environment(), strings.NewReader(text)
	_, err := r.Spawn(command)
	must(r.t, err)
	must(r.t, desk.Until("the copy", func() bool { return r.clipboard() == text }))
}

// edit presses keys one by one, and waits for each to show, since the order of those in one frame is not known.
func (g *game) edit(keys ...string) {
	g.t.Helper()
	for _, key := range keys {
		from := g.mark()
		g.key(key)
		g.until(key+" to show", func() bool { return g.mark() > from })
	}
}

func TestAFieldCanBeCorrected(t *testing.T) {
	r := newRoom(t, desk.Options{WindowManager: true, Keyboard: "fr"}) // Its A is where others have Q.
	g := r.start("-scene", "hangman", "-lang", "en")
	g.see("hangman", "name")
	g.key("ctrl+v") // There is nothing to paste yet.
	g.edit("A", "n", "a", "Left", "n", "Home", "Delete", "H", "a", "End", "space", "B", "o", "ctrl+shift+Left")
	g.seeValue("name", "Hanna Bo")
	g.screenshot("selected")
	g.edit("ctrl+x", "Home", "ctrl+v")
	g.seeValue("name", "BoHanna ")
	expect(t, "the clipboard", r.clipboard(), "Bo")

	name := g.Screen().Node("name")
	from := g.mark()
	must(t, r.ClickAt(g.bounds().Min.Add(image.Pt(name.X+10, name.Middle().Y))))
	g.until("the caret to move", func() bool { return g.mark() > from })
	g.edit("X")
	g.seeValue("name", "XBoHanna ")
	g.edit("ctrl+a", "BackSpace")

	// So long a text comes in pieces. Enter waits for it.
	r.copyElsewhere("Åse" + strings.Repeat("\t", 2<<20) + "Li\n")
	must(t, r.Xdotool("key", "--delay", "200", "ctrl+v", "Return"))
	g.seeValue("player", "Åse Li")
}
