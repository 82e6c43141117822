package listing

import (
	"cmp"
	"strings"
)

// CompareNames orders names as people do: in any letter case, and with "Week 2" before "Week 10".
// It returns 0 only for equal names.
func CompareNames(a, b string) int {
	restA, restB := Fold(a), Fold(b)
	for restA != "" && restB != "" {
		numberA, numberB := leadingDigits(restA), leadingDigits(restB)
		if numberA != "" && numberB != "" {
			if order := compareNumbers(numberA, numberB); order != 0 {
				return order
			}
			restA, restB = restA[len(numberA):], restB[len(numberB):]
			continue
		}
		if restA[0] != restB[0] {
			return cmp.Compare(restA[0], restB[0])
		}
		restA, restB = restA[1:], restB[1:]
	}
	return cmp.Or(cmp.Compare(len(restA), len(restB)), strings.Compare(a, b))
}

func leadingDigits(text string) string {
	return text[:len(text)-len(strings.TrimLeft(text, "0123456789"))]
}

// compareNumbers compares digits as text, since there may be too many for an int.
func compareNumbers(a, b string) int {
	a, b = strings.TrimLeft(a, "0"), strings.TrimLeft(b, "0")
	return cmp.Or(cmp.Compare(len(a), len(b)), strings.Compare(a, b))
}
