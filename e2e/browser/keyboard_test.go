//go:build e2e

package browser

import "testing"

// tabTo presses Tab until a node has the focus.
func (b *tab) tabTo(id string) {
	b.t.Helper()
	b.centre(id)
	for range 100 {
		if get[string](b, `document.activeElement.id`) == id {
			return
		}
		b.keys("Tab")
	}
	b.t.Fatalf("Tab never reaches %s", id)
}

func TestBothGamesByKeyboard(t *testing.T) {
	inChromiumAndWebKit(t, plainSite, desktop, func(_ *testing.T, b *tab) {
		b.open("?scene=menu&rows=1&players=1&delay=0.2s&seed=1" + b.linkTo("blå"))
		b.untilFocus("hangman")
		b.keys("Enter")
		b.untilFocus("name")
		b.write("Åse Bx")
		b.keys("Backspace", "Enter")
		b.untilValue("player", "Åse B")
		b.untilFocus("word")

		b.run(`addEventListener("keydown", (event) => window.wasTaken = event.defaultPrevented)`)
		b.chord(ctrl, "c")
		b.expect(`!wasTaken`)
		b.write("b")
		b.untilValue("word", "b__")
		b.expect(`document.getElementById("key-c").dataset.value === ""`)
		b.untilSaid("B is in the word")
		b.screenshot("hangman")

		b.keys("Escape")
		b.untilFocus("item-new-game")
		b.keys("Escape")
		b.untilFocus("word")
		b.write("lå")
		b.untilFocus("keep-playing")
		b.keys("ArrowRight", "Enter")
		b.untilScreen("hangman", "run-over")
		b.keys("Escape")

		// The last name is offered, and typing replaces it.
		b.untilFocus("hangman")
		b.keys(" ")
		b.untilValue("name", "Åse B")
		b.write("Bo")
		b.untilValue("name", "Bo")
		b.keys("Escape")

		b.tabTo("memory")
		b.keys("Enter")
		b.tabTo("start")
		b.keys("Enter")
		b.clearBoard(4, func(id string) {
			b.tabTo(id)
			b.keys(" ")
		})
		b.untilFocus("again")

		b.tabTo("menu")
		b.keys("Tab")
		b.expect(`!wasTaken`)
		if _, ok := b.driver.(chromium); ok { // Its own controls are next. WebKit's small browser starts over.
			b.expect(`!document.hasFocus() || document.activeElement === document.body`)
		}
	})
}
