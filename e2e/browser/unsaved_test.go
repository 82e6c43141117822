//go:build e2e

package browser

import "testing"

func TestThePageAsksBeforeLeavingOnlyWhileWorkIsUnsaved(t *testing.T) {
	b := inChromium(t, plainSite, desktop)
	b.open("?name=Ada" + b.linkTo("fox"))
	b.untilValue("word", "___")
	b.until(leavesFreely)

	b.run(fillStorage)
	b.write("o")
	b.untilText("message", "no space left")
	b.press("ok", "unsaved")
	b.untilScreen("hangman", "unsaved")
	b.expect("!" + leavesFreely)

	b.reloadAtOnce()
	b.until(leavesFreely)
	b.expect(`!document.getElementById("unsaved")`)
}
