//go:build e2e && linux

package wine

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"parlour/e2e/desk"
)

// isStored reads the file itself, since the scores command also counts what a saved game still owes.
func (u *user) isStored(name string) bool {
	scores, _ := os.ReadFile(pc.path(u.data + `\scores.json`)) // It may not be there yet.
	return strings.Contains(string(scores), name)
}

func TestTwoProgramsAndAKillUnderTheLock(t *testing.T) {
	u := newUser(t)
	play := func(name, word string) *game {
		return u.start("-scene", "hangman", "-name", name, "-size", "640x480", "-words", u.put(word+".txt", word))
	}
	first := play("Åse", "fisk")
	second := play("Bo", "sol")
	second.solve("sol")
	u.must(desk.Until("the first score", func() bool { return u.isStored("Bo") }))

	first.raise()
	first.click("key-f", "key-i", "key-s", "key-k") // Wine gives the keyboard back only at a click.
	first.see("hangman", "solved")
	holder, _ := u.spawn(standIn, "hold-lock", u.data)
	u.must(desk.Until("the lock to be taken", func() bool { return holder.Stderr() == "held" }))
	first.click("stop")
	u.expect("the message", first.see("hangman", "error").Node("message").Label, u.data)
	if u.isStored("Åse") {
		t.Error("a score was written under another program's lock")
	}

	holder.Kill()
	u.must(desk.Until("the score to be written", func() bool { return u.isStored("Åse") }))
	first.close()
	second.close()
	u.expectScores("1,Åse,4,", "2,Bo,3,")
}

// Windows refuses to replace a file while another program reads it.
func TestWritersAndReadersAtOnce(t *testing.T) {
	const programs, times = 3, 40
	u := newUser(t)
	var counters []*desk.Process
	for range programs {
		counter, _ := u.spawn(standIn, "count", u.data, strconv.Itoa(times))
		counters = append(counters, counter)
	}
	for _, counter := range counters {
		u.expectStatus(counter, 0)
	}
	if counted, err := os.ReadFile(pc.path(u.data + `\count`)); len(counted) != programs*times {
		t.Errorf("%d changes of %d were kept: %v", len(counted), programs*times, err)
	}
}
