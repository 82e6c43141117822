package cards_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"parlour/engine/cards"
)

func listOf(rows ...[]string) cards.Set {
	set := cards.Set{Columns: []cards.Column{{Language: "en"}, {Language: "sv"}}}
	for _, row := range rows {
		set.Cards = append(set.Cards, cards.Card{ID: cards.IDOf(row...), Texts: row})
	}
	return set
}

func written(set cards.Set) string {
	text := ""
	for _, card := range set.Cards {
		text += fmt.Sprint(card.Texts)
	}
	return text
}

func TestPastedRowsFillEmptyCellsAndReplaceNothing(t *testing.T) {
	set := listOf([]string{"cat"}, []string{"dog"}, []string{"owl", "uggla"})
	first, ids := cards.Place{ID: set.Cards[0].ID}, []cards.ID{1, 2, 3}
	for want, got := range map[string]cards.Set{
		"[cat katt][dog hund][ ko][owl uggla]": set.WithPastedRows(first, 1, [][]string{{"katt"}, {"hund"}, {"ko"}}, ids),
		"[cat][cow ko Kuh][dog][owl uggla]":    set.WithPastedRows(first, 0, [][]string{{"cow", "ko", "Kuh"}}, ids),
		"[cat][dog][owl uggla][cow][hen]":      set.WithPastedRows(cards.Place{Index: 3, ID: 9}, 0, [][]string{{"cow"}, {""}, {"hen"}}, ids),
	} {
		if written(got) != want {
			t.Errorf("got %s, want %s", written(got), want)
		}
	}
}

func TestARecordingStaysWithItsColumn(t *testing.T) {
	set := listOf([]string{"cat", "katt"})
	set.Cards[0].Recording = &cards.File{}
	swapped := set.Arranged([]cards.Side{1, 0})
	if swapped.RecordedSide() != 1 || swapped.Arranged([]cards.Side{
		1,
		0,
	}).RecordedSide() != 0 || swapped.Arranged([]cards.Side{0}).Cards[0].Recording != nil {
		t.Errorf("%+v", swapped)
	}
}

func TestEveryEditCanBeUndone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		set, fresh := listOf([]string{"cat", "katt"}, []string{"dog"}, []string{"cat", "katt"}), cards.ID(0)
		var steps []cards.Step
		var states []string
		for range rapid.IntRange(1, 12).Draw(t, "edits") {
			fresh += 2
			place := cards.Place{Index: rapid.IntRange(0, len(set.Cards)).Draw(t, "row"), ID: fresh + 100}
			if place.Index < len(set.Cards) {
				place.ID = set.Cards[place.Index].ID
			}
			side := cards.Side(rapid.IntRange(0, 2).Draw(t, "side"))
			text := rapid.StringMatching("[ab]?").Draw(t, "text")
			next := rapid.SampledFrom([]cards.Set{
				set.Without(place), set.Arranged([]cards.Side{1, 0}), set.Arranged([]cards.Side{side}),
				set.WithCardChanged(place, func(c cards.Card) cards.Card { return c.WithText(side, text) }),
				set.WithPastedRows(place, side, [][]string{{text}, {"x", text}}, []cards.ID{fresh, fresh + 1}),
			}).Draw(t, "edit")
			steps = append(steps, cards.StepFrom(set, next))
			states = append(states, fmt.Sprint(set))
			set = next
		}
		for i := len(steps) - 1; i >= 0; i-- {
			set = steps[i].Undo(set)
			if fmt.Sprint(set) != states[i] {
				t.Fatalf("step %d gives %v, want %s", i, set, states[i])
			}
		}
	})
}

func TestUndoBringsBackBothOfTwoEqualCards(t *testing.T) {
	set := listOf([]string{"cat"}, []string{"cat"})
	place := cards.Place{ID: set.Cards[0].ID}
	next := set.Without(place).WithCardChanged(place, func(c cards.Card) cards.Card { return c.WithText(0, "x") })
	moved := next
	moved.Cards = append(listOf([]string{"owl"}).Cards, next.Cards...)
	step := cards.StepFrom(set, next)
	if got := written(step.Undo(next)); got != "[cat][cat]" {
		t.Errorf("got %s", got)
	}
	if got := written(step.Undo(moved)); got != "[owl][cat][cat]" {
		t.Errorf("after another program added a card: got %s", got)
	}
}
