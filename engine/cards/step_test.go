package cards_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"parlour/engine/cards"
)

func typed(set cards.Set, row int, column cards.ColumnID, text string) cards.Set {
	set, side := set.WithColumn(column)
	place := cards.Place{Index: row, ID: set.Cards[row].ID}
	return set.WithCardChanged(place, func(c cards.Card) cards.Card { return c.WithText(side, text) })
}

func anyEdit(t *rapid.T, set cards.Set, text string) cards.Set {
	row := rapid.IntRange(0, len(set.Cards)-1).Draw(t, "row")
	column := rapid.SampledFrom(set.ColumnIDs())
	return rapid.SampledFrom([]cards.Set{
		set.Without(cards.Place{Index: row, ID: set.Cards[row].ID}),
		set.WithColumnsSwapped(column.Draw(t, "one"), column.Draw(t, "other")),
		set.WithoutColumn(column.Draw(t, "removed")),
		set.WithColumns(len(set.Columns) + 1),
		set.WithPastedRows(
			cards.Place{Index: len(set.Cards), ID: 1},
			0,
			[][]string{{text}},
			[]cards.ID{cards.IDOf(text)},
		),
		typed(set, row, column.Draw(t, "typed in"), text),
	}).Draw(t, "edit")
}

func TestUndoKeepsWhatWasTypedSinceAndRedoRestoresTheStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		before := listOf([]string{"cat", "katt"}, []string{"dog", "hund"}, []string{"owl"}, []string{"hen", "höna"})
		after := anyEdit(t, before, "ours")
		moved := anyEdit(t, after, "theirs")
		row := rapid.IntRange(0, len(moved.Cards)-1).Draw(t, "their row")
		column := rapid.SampledFrom(moved.ColumnIDs()).Draw(t, "their column")
		step := cards.StepFrom(before, after)

		undone := step.Undo(typed(moved, row, column, "kept"))
		side, found := undone.SideOf(column)
		if !found || undone.At(cards.Place{ID: moved.Cards[row].ID}).Text(side) != "kept" {
			t.Fatalf("their text is gone from %v", undone)
		}
		if redone := cards.StepFrom(after, before).Undo(step.Undo(after)); fmt.Sprint(redone) != fmt.Sprint(after) {
			t.Fatalf("redone as %v, want %v", redone, after)
		}
	})
}

func TestRowsArePastedIntoTheColumnsThatWereShown(t *testing.T) {
	shown := listOf([]string{"cat", "katt"})
	got := shown.WithColumnsSwapped(1, 2).EditedAsShown(shown.ColumnIDs(), func(set cards.Set) cards.Set {
		return set.WithPastedRows(cards.Place{Index: 1}, 0, [][]string{{"dog", "hund"}}, []cards.ID{1})
	})
	if written(got) != "[katt cat][hund dog]" {
		t.Error(written(got))
	}
}
