//go:build !js

package stickers

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"parlour/engine/records/players"
	"parlour/engine/storage"
)

var (
	ada    = players.Player{ID: "ada", Name: "Ada", Aliases: []string{"ada-2"}}
	groups = [][]string{{"bee", "cat", "fox", "owl"}, {"fox", "🦄", "🐙", "🐉"}}
	noon   = time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC)
)

// window opens the stickers, and returns them with what waits until they are written.
func window(t *testing.T, files storage.Files) (stickers *Stickers, wait func()) {
	t.Helper()
	queue := storage.NewQueue(func(...error) {})
	stickers = New(files, queue)
	if err := stickers.Load(); err != nil {
		t.Fatal(err)
	}
	return stickers, func() { queue.Wait(time.Minute) }
}

func pictures(s *Stickers) (names []string) {
	for _, sticker := range s.Album(ada) {
		names = append(names, sticker.Picture)
	}
	return names
}

func TestThreeAreEarnedInADayThatBeginsAtFour(t *testing.T) {
	s, _ := window(t, new(storage.Volatile))
	for i, step := range []struct {
		after time.Duration
		want  int
	}{{0, 1}, {time.Hour, 2}, {2 * time.Hour, 3}, {3 * time.Hour, 3}, {16*time.Hour - time.Second, 3}, {16 * time.Hour, 4}} {
		s.Award(ada, fmt.Sprint(i), noon.Add(step.after), groups)
		if got := pictures(s); len(got) != step.want {
			t.Errorf("at %v the album is %q, want %d", noon.Add(step.after), got, step.want)
		}
	}
}

func TestNoneIsEarnedTwiceAndTheGroupsGoInOrder(t *testing.T) {
	s, _ := window(t, new(storage.Volatile))
	for day := range 10 {
		s.Award(ada, fmt.Sprint(day), noon.AddDate(0, 0, day), groups)
	}
	got := pictures(s)
	if len(s.document.Value()) != 7 || !slices.Equal(slices.Sorted(slices.Values(got[3:])), groups[0]) {
		t.Errorf("the album is %q, from %v", got, s.document.Value())
	}
}

func TestTwoWindowsShareTheGamesAndTheDay(t *testing.T) {
	files := new(storage.Volatile)
	first, waitForFirst := window(t, files)
	second, waitForSecond := window(t, files)
	first.Award(ada, "a", noon, groups)
	first.Award(players.Player{ID: "ada-2", Name: "Ada"}, "b", noon, groups[1:])
	waitForFirst()
	for _, game := range []string{"a", "c", "d"} {
		second.Award(ada, game, noon, groups)
	}
	waitForSecond()
	if got := pictures(second); len(got) != 3 || second.EarnedIn(ada, "c") == "" || second.EarnedIn(ada, "d") != "" {
		t.Errorf("the stickers are %v", second.document.Value())
	}
}

func TestVersion1IsMergedOnceAndComesBackAfterForget(t *testing.T) {
	s, wait := window(t, new(storage.Volatile))
	s.Award(ada, "a", noon, [][]string{{"fox"}})
	for _, want := range []int{2, 0} {
		changed, problems := s.Merge(storage.Dir("testdata/stickers1"))
		if changed != want || len(problems) > 0 {
			t.Errorf("%d were new, want %d; %v", changed, want, problems)
		}
	}
	undo := s.Forget(ada.ID)
	wait()
	if left := s.document.Stored(); len(left) != 1 || left[0].Player != "bo" {
		t.Errorf("%v are left", left)
	}
	undo()
	if got := pictures(s); !slices.Equal(got, []string{"🦄", "fox"}) {
		t.Errorf("the album is %q", got)
	}
}
