package hangman

import (
	"slices"

	"parlour/scenes/hangman/rules"
)

// isRightToLeft reports whether a word is read from the right, which its first letter decides.
func isRightToLeft(places []rules.Place) bool {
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
		if length := oppositeRunLength(line[from:], fromRight); length > 0 {
			reverseAndMirror(line[from : from+length])
			from += length - 1
		}
	}
	if fromRight {
		reverseAndMirror(line)
	}
	return line
}

// oppositeRunLength returns how many places at the start are read in the opposite direction to the line.
func oppositeRunLength(places []rules.Place, fromRight bool) (length int) {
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

// reverseAndMirror reverses places, and mirrors their brackets so that these still face inwards.
func reverseAndMirror(places []rules.Place) {
	slices.Reverse(places)
	for i, place := range places {
		if other, found := mirrored[place.Text]; found {
			places[i].Text = other
		}
	}
}
