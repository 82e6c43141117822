package words

import (
	"strconv"
	"strings"

	"parlour/engine/locale"
)

// Parlour's own lists begin with this line, which switches all guessing off.
const (
	ownHeading = "# Parlour word list, version "
	ownVersion = 1
)

// Encode writes entries as a text that Read gives back exactly, provided that
// they come from Read or NewEntry and that none repeats another.
func Encode(entries []Entry) []byte {
	text := []byte(ownHeading + strconv.Itoa(ownVersion) + "\n")
	for _, entry := range entries {
		word, hint := cleanWord(entry.Word), clean(entry.Hint)
		if strings.HasPrefix(word, "#") {
			text = append(text, ' ') // Only the very start of a line makes a comment.
		}
		text = append(text, word...)
		if hint != "" {
			text = append(append(text, '\t'), hint...)
		}
		text = append(text, '\n')
	}
	return text
}

// versionOf is 0 for a list that is not in Parlour's format. That includes one that
// a spreadsheet has saved again, which pads the first line and adds quotes.
func versionOf(text string) int {
	first, _, _ := strings.Cut(startOf(text), "\n")
	digits, found := strings.CutPrefix(first, ownHeading)
	version, err := strconv.Atoi(strings.TrimRight(digits, " "))
	if !found || err != nil {
		return 0
	}
	return version
}

func isOwn(text string) bool { return versionOf(text) > 0 }

func readOwn(text string, t *table, p *progressMeter) error {
	if versionOf(text) > ownVersion {
		return locale.NewMessage("words.newer")
	}
	t.exact = true
	t.reserveFor(text)
	number, done := 0, 0
	for line := range strings.Lines(text) {
		number++
		done += len(line)
		if err := p.step(done, len(text)); err != nil {
			return err
		}
		if line[0] != '#' {
			word, hint, _ := strings.Cut(line, "\t")
			t.add(number, strings.TrimSpace(word), strings.TrimSpace(hint))
		}
	}
	return nil
}
