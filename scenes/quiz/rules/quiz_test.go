package rules

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func numbered(count int) []int {
	cards := make([]int, count)
	for i := range cards {
		cards[i] = i
	}
	return cards
}

func TestThereAreAsManyRoundsAsTheSetAllowsAndAtMostTen(t *testing.T) {
	for _, example := range [][3]int{{7, 3, 6}, {2, 3, 0}, {1, 1, 1}, {11, 1, 10}, {59, 6, 54}, {1000, 6, 60}} {
		if got := Length(example[0], example[1]); got != example[2] {
			t.Errorf("%d cards give %d teams %d questions", example[0], example[1], got)
		}
	}
}

func TestEveryTeamGetsAsManyQuestionsAndAPointForEachRightAnswer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		teams := rapid.IntRange(1, 6).Draw(t, "teams")
		q := Quiz[int]{Teams: teams, Cards: numbered(Length(rapid.IntRange(teams, 80).Draw(t, "cards"), teams))}
		asked, points := make([]int, teams), make([]int, teams)
		var missed []int
		for !q.Over() {
			right := rapid.Bool().Draw(t, "right")
			asked[q.Turn()]++
			if right {
				points[q.Turn()]++
			} else {
				missed = append(missed, q.Cards[q.At])
			}
			if q.GoOn() || !q.Answer(right) || q.Answer(true) || !q.Valid() || !q.GoOn() {
				t.Fatalf("a question must take one answer, and only then be left: %+v", q)
			}
		}
		if slices.Min(asked) != slices.Max(asked) || !slices.Equal(q.Points(), points) {
			t.Fatalf("asked %v, with the points %v and not %v", asked, q.Points(), points)
		}
		if !slices.Equal(q.Missed(), missed) || points[q.Winners()[0]] != slices.Max(points) {
			t.Fatalf("missed are %v, and the winners %v", q.Missed(), q.Winners())
		}
	})
}

func TestAnEditedSetKeepsThePointsAndTheTurnsEven(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		teams := rapid.IntRange(1, 4).Draw(t, "teams")
		q := Quiz[int]{Teams: teams, Cards: numbered(3 * teams), At: rapid.IntRange(0, 3*teams-1).Draw(t, "at")}
		q.Right = slices.Repeat([]bool{true}, q.At+rapid.IntRange(0, 1).Draw(t, "answered"))
		points := q.Points()
		present := rapid.SliceOfDistinct(rapid.IntRange(0, 15), rapid.ID).Draw(t, "present")
		exists := func(card int) bool { return slices.Contains(present, card) }
		if !q.Revise(exists, present) {
			return
		}
		hasGoneCard := slices.ContainsFunc(q.Cards[q.At:], func(card int) bool { return !exists(card) })
		if hasGoneCard || !q.Over() && !q.Valid() || !slices.Equal(q.Points(), points) {
			t.Fatalf("it became %+v", q)
		}
	})
}
