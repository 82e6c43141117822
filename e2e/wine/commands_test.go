//go:build e2e && linux

package wine

import (
	"image"
	"image/png"
	"strings"
	"testing"
)

func picture(u *user) string {
	var file strings.Builder
	u.must(png.Encode(&file, image.NewGray(image.Rect(0, 0, 64, 64))))
	return file.String()
}

func TestCommands(t *testing.T) {
	u := newUser(t)
	u.put(`vårt spill\Words\på fjellet.txt`, "blåbær\tblueberry\r\nrøye\tchar\r\n")
	u.put(`vårt spill\CardImages\grå sel.png`, picture(u))

	u.expect("-version", u.run(parlour, "-version"), "parlour "+version)
	u.expect("pack", u.run(parlour, "pack", "-o", "til påske.zip", u.home+"vårt spill"), "til påske.zip")
	for _, path := range []string{`.\vårt spill\`, u.home + "til påske.zip"} {
		u.expect("check of "+path, u.run(parlour, "check", "-json", path), `"blåbær"`, "grå sel.png")
	}
	u.run(parlour, "print", "-o", "små kort.html", `vårt spill\Words\på fjellet.txt`)
	u.expect("the cards", u.read("små kort.html"), "blåbær", "blueberry")
	u.expect("visits", u.run(parlour, "visits", "-csv"), "date,visits,games,seconds")

	missing, _ := u.spawn(parlour, "check", `vårt spill\på gården.txt`)
	u.expectStatus(missing, 1)
	u.expect("the message", missing.Stderr(), "på gården.txt")
	misused, _ := u.spawn(parlour, "-colour")
	u.expectStatus(misused, 2)
}

func TestLettersInATerminal(t *testing.T) {
	u := newUser(t)
	const name = "ord.txt"
	u.put(name, "blåbær\n")
	u.put(
		`lagret på skolen\scores.json`,
		`{"version": 1, "scores": [{"id": "01", "time": 1700000000000, "name": "Åse Їжак", "points": 6, "games": 1}]}`,
	)
	typed := func(line ...string) string { return u.run(append([]string{standIn, "terminal"}, line...)...) }
	scores := []string{parlour, "scores", "-data", u.data}

	u.expect("the console", typed(append([]string{"cmd", "/c", "call"}, scores...)...), "Åse Їжак")
	u.expect("more", typed(append(scores, "|", more)...), "Åse ????") // The console's code page has no Cyrillic.
	u.expect("a script's pipe", typed(append(scores, "|")...), "Åse Їжак")
	u.expect("a file", u.run(scores...), "Åse Їжак")
	// These are the UTF-8 bytes of Å and å, as the code page shows them.
	u.expect("CSV through more", typed(append(scores, "-csv", "|", more)...), "├àse")
	u.expect("JSON through more", typed(parlour, "check", "-json", name, "|", more), "bl├Ñb")
}
