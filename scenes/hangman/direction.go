package hangman

import (
	"slices"

	"parlour/scenes/hangman/rules"
)

// startsOnTheRight goes by the word's first letter.
func startsOnTheRight(places []rules.Place) bool {
	first := slices.IndexFunc(places, func(p rules.Place) bool {
		return p.Direction == rules.LeftToRight || p.Direction == rules.RightToLeft
	})
	return first >= 0 && places[first].Direction == rules.RightToLeft
}

var mirrored = map[string]string{"(": ")", ")": "(", "[": "]", "]": "[", "{": "}", "}": "{", "«": "»", "»": "«"}

// inVisualOrder is a line's places from left to right. A stretch that runs against
// the line, such as a number or a Latin name in Arabic, keeps its own order.
func inVisualOrder(line []rules.Place, fromRight bool) []rules.Place {
	line = slices.Clone(line)
	for from := 0; from < len(line); from++ {
		if length := stretchAgainst(line[from:], fromRight); length > 0 {
			turn(line[from : from+length])
			from += length - 1
		}
	}
	if fromRight {
		turn(line)
	}
	return line
}

// stretchAgainst is how many of the first places run against the line.
func stretchAgainst(places []rules.Place, fromRight bool) (length int) {
	for i, place := range places {
		switch direction := place.Direction; {
		case direction == rules.Neutral:
			// A space or a sign is part of the stretch if that goes on after it, but two numbers are two stretches.
			if i == 0 || places[0].Direction == rules.Digit && place.Text == " " {
				return length
			}
		case (direction == rules.RightToLeft) == fromRight:
			return length
		default:
			length = i + 1
		}
	}
	return length
}

// turn reverses places, and their brackets with them.
func turn(places []rules.Place) {
	slices.Reverse(places)
	for i, place := range places {
		if other, found := mirrored[place.Text]; found {
			places[i].Text = other
		}
	}
}
