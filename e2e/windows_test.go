//go:build e2e

package e2e

import (
	"testing"
	"time"

	"parlour/e2e/desk"
)

func TestASleepingWindowCatchesUpAtTheFocus(t *testing.T) {
	r := newRoom(t, desk.Options{WindowManager: true})
	first := r.start()
	second := r.start("-scene", "hangman", "-name", "Bo", r.words("cat"))
	second.seeNewWord()
	second.until("the game to be saved", func() bool { return r.saved("hangman").Game != "" })
	time.Sleep(time.Second) // The first window falls asleep.
	if first.Screen().Has("resume") {
		t.Fatal("the game was known before the focus came")
	}
	if err := r.Xdotool("windowactivate", first.Window()); err != nil {
		t.Fatal(err)
	}
	first.wait("the other window's game", func(s desk.Screen) bool { return s.Has("resume") })

	third := r.start("-scene", "hangman", "-name", "Cy", r.words("owl"))
	third.click("menu-game", "item-main-menu")
	third.wait("both games", func(s desk.Screen) bool { return s.Has("unfinished-hangman") })
}
