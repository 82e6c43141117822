package scenes_test

import "testing"

func TestAMissIsAnnouncedWithItsLetterAndTheTriesLeft(t *testing.T) {
	p := newRoom(t).start("-scene", "hangman", "-name", "Bo", "-seed", "1")
	p.typeText("q")
	if !p.announced("No Q. 9 tries left.") {
		t.Error("the miss was not announced whole")
	}
}
