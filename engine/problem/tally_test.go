package problem

import (
	"fmt"
	"io/fs"
	"slices"
	"testing"

	"parlour/engine/locale"
)

func linesOf(problems []Problem) (lines []string) {
	for _, p := range Summarize(problems) {
		lines = append(lines, p.Error())
	}
	return lines
}

func missing(count int) (problems []Problem) {
	for i := range count {
		problems = append(problems, Problem{File: fmt.Sprint(i), Cause: fs.ErrNotExist})
	}
	return problems
}

func TestFewAreNamedSinglyAndManyAreCounted(t *testing.T) {
	if got := linesOf(missing(maxListed)); len(got) != maxListed {
		t.Errorf("few became %q", got)
	}
	got := linesOf(append(missing(3*MaxKept), Problem{File: "other", Cause: fs.ErrPermission}))
	want := []string{
		"0: there is no such file or folder (the first of 3000 such files; then 1, 2, 3 …)",
		"other: permission is denied",
	}
	if !slices.Equal(got, want) {
		t.Errorf("many became %q, want %q", got, want)
	}
}

func TestSummariesAddUp(t *testing.T) {
	rows := func(file string, count int) (problems []Problem) {
		for i := range count {
			problems = append(problems, Problem{File: file, Line: i + 1, Cause: locale.NewMessage("words.missing")})
		}
		return Summarize(problems)
	}
	got := linesOf(slices.Concat(rows("a", 2), rows("b", 5000), rows("c", 20)))
	want := "a, line 1: the word is missing (the first of 5022 such rows; then line 2, line 1 of b, line 2 of b …)"
	if len(got) != 1 || got[0] != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestComplaintsAboutOneFileStayApart(t *testing.T) {
	var problems []Problem
	for i := range 2 * maxListed {
		problems = append(problems, New("settings.json", "words.no-column", i))
	}
	if got := linesOf(problems); len(got) != len(problems) {
		t.Errorf("got %q", got)
	}
}

func TestWhatHasNoNameIsNotCalledDot(t *testing.T) {
	if got, want := New(".", "cause.missing").Error(), "There is no such file or folder"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
