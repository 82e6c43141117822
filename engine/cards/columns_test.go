package cards_test

import (
	"slices"
	"testing"

	"parlour/engine/cards"
)

func TestAColumnKeepsItsIDWhereverItIsMoved(t *testing.T) {
	set := cards.Set{Cards: []cards.Card{{Texts: []string{"cat", "katt", "Katze"}}}}.WithColumns(3)
	swedish, german := set.ColumnID(1), set.ColumnID(2)
	textIn := func(set cards.Set, column cards.ColumnID) string {
		set, side := set.WithColumn(column)
		return set.Cards[0].Text(side)
	}

	swapped := set.WithColumnsSwapped(swedish, german)
	if swapped.Cards[0].Text(1) != "Katze" || textIn(swapped, swedish) != "katt" {
		t.Errorf("swapped: %+v", swapped)
	}
	if back := swapped.WithColumnsSwapped(swedish, german); !slices.Equal(back.Columns, set.Columns) {
		t.Errorf("swapped back, the columns store IDs that go without saying: %+v", back.Columns)
	}
	refilled := set.WithoutColumn(swedish).WithColumns(3)
	if added := refilled.ColumnID(2); added == swedish || added == german || textIn(refilled, german) != "Katze" {
		t.Errorf("a new column has the ID %d in %+v", added, refilled)
	}
}
