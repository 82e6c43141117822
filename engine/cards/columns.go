package cards

import "slices"

// ColumnID tells a column from the others in its set, and lasts when columns are moved.
// A column that has never been moved has its number, counted from 1.
type ColumnID int

// ColumnID returns the ID of the column on a side. That may be a column which the set does not have yet.
func (s Set) ColumnID(side Side) ColumnID {
	if int(side) >= len(s.Columns) {
		return s.WithColumns(int(side) + 1).ColumnID(side)
	}
	if id := s.Columns[side].ID; id != 0 {
		return id
	}
	return ColumnID(side + 1)
}

// SideOf finds the column with an ID.
func (s Set) SideOf(id ColumnID) (side Side, found bool) {
	for index := range s.Columns {
		if s.ColumnID(Side(index)) == id {
			return Side(index), true
		}
	}
	return 0, false
}

// WithColumn returns the side of the column with an ID. If the set lacks it, it is added last.
func (s Set) WithColumn(id ColumnID) (Set, Side) {
	if side, found := s.SideOf(id); found {
		return s, side
	}
	last := Side(len(s.Columns))
	s.Columns = append(slices.Clip(s.Columns), Column{ID: storedID(id, last)})
	return s, last
}

// WithLanguageIfUnknown gives a column a language, unless it has one or is gone.
func (s Set) WithLanguageIfUnknown(id ColumnID, code string) Set {
	side, found := s.SideOf(id)
	if found && s.Language(side) == "" {
		s.Columns = slices.Clone(s.Columns)
		s.Columns[side].Language = code
	}
	return s
}

// WithColumnKept is WithColumn, but a column that is added has the title and the language that it has in shown.
func (s Set) WithColumnKept(shown Set, id ColumnID) (Set, Side) {
	kept, side := s.WithColumn(id)
	if was, found := shown.SideOf(id); found && len(kept.Columns) > len(s.Columns) {
		kept.Columns[side].Title = shown.Columns[was].Title
		kept.Columns[side].Language = shown.Columns[was].Language
	}
	return kept, side
}

// WithColumns is the set with at least so many columns.
func (s Set) WithColumns(count int) Set {
	for len(s.Columns) < count {
		highest := s.RetiredColumn
		for index := range s.Columns {
			highest = max(highest, s.ColumnID(Side(index)))
		}
		s, _ = s.WithColumn(highest + 1)
	}
	return s
}

// storedID returns 0 if the ID equals the column's number, so that most files need not store any ID.
func storedID(id ColumnID, side Side) ColumnID {
	if id == ColumnID(side+1) {
		return 0
	}
	return id
}

// Arranged is the set with only some columns, in a new order.
func (s Set) Arranged(order []Side) Set {
	s = s.WithColumns(int(slices.Max(order)) + 1)
	recorded := s.RecordedSide()
	hasRecordings := slices.ContainsFunc(s.Cards, func(card Card) bool { return card.Recording != nil })

	arranged := s
	arranged.Columns = nil
	arranged.Cards = slices.Clone(s.Cards)
	for index, side := range order {
		column := s.Columns[side]
		column.ID = storedID(s.ColumnID(side), Side(index))
		column.Recorded = hasRecordings && side == recorded && index > 0
		arranged.Columns = append(arranged.Columns, column)
	}
	for i := range arranged.Cards {
		card := &arranged.Cards[i]
		card.Texts = inOrder(card.Texts, order)
		card.Facts = inOrder(card.Facts, order)
		if !slices.Contains(order, recorded) {
			card.Recording = nil
		}
	}
	return arranged
}

func inOrder(texts []string, order []Side) []string {
	var ordered []string
	for _, side := range order {
		ordered = append(ordered, at(texts, side))
	}
	return trimmed(ordered)
}

func (s Set) sides() []Side {
	sides := make([]Side, len(s.Columns))
	for index := range sides {
		sides[index] = Side(index)
	}
	return sides
}

// WithColumnsSwapped lets two columns change places. It does nothing if either is gone.
func (s Set) WithColumnsSwapped(one, other ColumnID) Set {
	first, hasFirst := s.SideOf(one)
	second, hasSecond := s.SideOf(other)
	if !hasFirst || !hasSecond {
		return s
	}
	order := s.sides()
	order[first], order[second] = second, first
	return s.Arranged(order)
}

// WithoutColumn removes a column, unless it is the only one.
func (s Set) WithoutColumn(id ColumnID) Set {
	side, found := s.SideOf(id)
	if !found || len(s.Columns) == 1 {
		return s
	}
	s.RetiredColumn = max(s.RetiredColumn, id)
	return s.Arranged(slices.Delete(s.sides(), int(side), int(side)+1))
}

// EditedAsShown applies an edit that counts columns by position, as they stand in shown. Another program may have
// moved them since, and they stay as it left them.
func (s Set) EditedAsShown(shown []ColumnID, edit func(Set) Set) Set {
	for _, id := range shown {
		s, _ = s.WithColumn(id)
	}
	stored := s.ColumnIDs()
	if slices.Equal(stored[:len(shown)], shown) {
		return edit(s)
	}
	edited := edit(s.withFirst(shown))
	return edited.withFirst(stored)
}

// withFirst is the set with some columns first, and the others after them.
func (s Set) withFirst(ids []ColumnID) Set {
	others := slices.DeleteFunc(s.ColumnIDs(), func(id ColumnID) bool { return slices.Contains(ids, id) })
	return s.Arranged(s.sidesOf(slices.Concat(ids, others)))
}

// ColumnIDs returns the IDs of the set's columns, in order.
func (s Set) ColumnIDs() []ColumnID {
	ids := make([]ColumnID, len(s.Columns))
	for index := range ids {
		ids[index] = s.ColumnID(Side(index))
	}
	return ids
}

// sidesOf returns the sides of those columns that the set has.
func (s Set) sidesOf(ids []ColumnID) (sides []Side) {
	for _, id := range ids {
		if side, found := s.SideOf(id); found {
			sides = append(sides, side)
		}
	}
	return sides
}

func (s Set) recordedColumn() ColumnID { return s.ColumnID(s.RecordedSide()) }

func (s Set) usesColumn(id ColumnID) bool {
	side, _ := s.SideOf(id)
	return slices.ContainsFunc(s.Cards, func(card Card) bool { return card.Has(side) || card.OwnFact(side) != "" })
}

// cardsIn returns the set's cards with their texts in the order of another set's columns.
func (s Set) cardsIn(other Set) []Card {
	own, wanted := s.ColumnIDs(), other.ColumnIDs()
	if slices.Equal(own, wanted) {
		return s.Cards
	}
	var order []Side
	for _, id := range wanted {
		order = append(order, Side(slices.Index(own, id))) // The side -1 has no text.
	}
	moved := slices.Clone(s.Cards)
	for i, card := range moved {
		moved[i].Texts = inOrder(card.Texts, order)
		moved[i].Facts = inOrder(card.Facts, order)
	}
	return moved
}
