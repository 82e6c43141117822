package listing

import "testing"

func TestNamesAreInNaturalOrder(t *testing.T) {
	names := []string{
		"", "2", "10", "animals", "Birds", "Week", "Week 1", "week 1b", "Week 02", "Week 2", "Week 2.9", "Week 2.10",
		"WEEK 10", "Week 99999999999999999999999", "Weekend",
	}
	for i, a := range names {
		for _, b := range names[i+1:] {
			if CompareNames(a, b) >= 0 || CompareNames(b, a) <= 0 {
				t.Errorf("%q does not come before %q", a, b)
			}
		}
	}
}
