package cards

import "slices"

// Step is the difference that one edit made.
type Step struct {
	first         int        // the cards before it are the same
	Before, After Set        // only the cards that differ
	copies        map[ID]int // how many cards of the whole set had each of the IDs in Before
}

// StepFrom is the step from one set to another.
func StepFrom(before, after Set) Step {
	first := 0
	for first < min(len(before.Cards), len(after.Cards)) && before.Cards[first].equals(after.Cards[first]) {
		first++
	}
	old, now := before.Cards[first:], after.Cards[first:]
	for len(old) > 0 && len(now) > 0 && old[len(old)-1].equals(now[len(now)-1]) {
		old, now = old[:len(old)-1], now[:len(now)-1]
	}
	copies := countCopies(old, before.Cards)
	before.Cards, after.Cards = slices.Clone(old), slices.Clone(now)
	return Step{first, before, after, copies}
}

// countCopies counts the cards in all that have the ID of one of some. Equal cards share an ID.
func countCopies(some, all []Card) map[ID]int {
	copies := map[ID]int{}
	for _, card := range some {
		copies[card.ID] = 0
	}
	for _, card := range all {
		if count, isWanted := copies[card.ID]; isWanted {
			copies[card.ID] = count + 1
		}
	}
	return copies
}

func (c Card) equals(other Card) bool {
	return c.ID == other.ID && slices.Equal(c.Texts, other.Texts) && slices.Equal(c.Facts, other.Facts) &&
		samePicture(c.Picture, other.Picture) && sameFile(c.Recording, other.Recording)
}

// samePicture compares by value, since a set that is read again has new pointers.
func samePicture(a, b *Picture) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Drawing == b.Drawing && a.Label == b.Label && (a.Drawing != "" || sameFile(&a.File, &b.File))
}

func sameFile(a, b *File) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Path == b.Path && a.Key == b.Key
}

// IsEmpty reports whether the edit changed nothing.
func (step Step) IsEmpty() bool {
	return len(step.Before.Cards)+len(step.After.Cards) == 0 && step.Before.Name == step.After.Name &&
		slices.Equal(step.Before.Columns, step.After.Columns)
}

// Joined returns one step for this and the next, if the next goes on from just where this one ended,
// and does not end where this one began.
func (step Step) Joined(next Step) (joined Step, ok bool) {
	if step.first != next.first || !StepFrom(step.After, next.Before).IsEmpty() {
		return step, false
	}
	step.After = next.After
	return step, !StepFrom(step.Before, step.After).IsEmpty()
}

// Undo takes the step back. It finds cards and columns by ID, and leaves whatever has been changed since.
func (step Step) Undo(s Set) Set {
	s.Name = reverted(s.Name, step.Before.Name, step.After.Name)
	s.Deck = reverted(s.Deck, step.Before.Deck, step.After.Deck)
	s.RetiredColumn = reverted(s.RetiredColumn, step.Before.RetiredColumn, step.After.RetiredColumn)
	if slices.Equal(step.Before.Columns, step.After.Columns) {
		s.Cards = step.undoCards(s)
		return s
	}
	s = step.restoreColumns(s)
	s.Cards = step.undoCards(s)
	order := step.formerOrder(s)
	if len(order) == 0 {
		s.Columns = nil
		return s
	}
	return s.Arranged(order)
}

// reverted returns the value from before a step, unless it has been changed since the step.
func reverted[T comparable](now, before, after T) T {
	if now == after {
		return before
	}
	return now
}

// restoreColumns appends the columns that the step removed, and gives the others their former headings.
func (step Step) restoreColumns(s Set) Set {
	s.Columns = slices.Clone(s.Columns)
	for index, before := range step.Before.Columns {
		id := step.Before.ColumnID(Side(index))
		var after Column
		if side, wasKept := step.After.SideOf(id); wasKept {
			after = step.After.Columns[side]
		} else {
			s, _ = s.WithColumn(id)
		}
		if side, found := s.SideOf(id); found {
			column := &s.Columns[side]
			column.Title = reverted(column.Title, before.Title, after.Title)
			column.Language = reverted(column.Language, before.Language, after.Language)
		}
	}
	recorded := reverted(s.recordedColumn(), step.Before.recordedColumn(), step.After.recordedColumn())
	for index := range s.Columns {
		s.Columns[index].Recorded = s.ColumnID(Side(index)) == recorded
	}
	return s
}

// formerOrder returns the order that a set's columns had before the step. A column that the step added is left
// out, unless something has been written in it since.
func (step Step) formerOrder(s Set) []Side {
	before, after := step.Before.ColumnIDs(), step.After.ColumnIDs()
	ids := slices.DeleteFunc(s.ColumnIDs(), func(id ColumnID) bool {
		return slices.Contains(after, id) && !slices.Contains(before, id) && !s.usesColumn(id)
	})
	kept := common(common(after, before), ids)
	if slices.Equal(common(ids, kept), kept) { // Nobody has moved them since.
		ids = reordered(ids, common(before, kept))
	}
	for index, id := range before {
		if at := slices.Index(ids, id); !slices.Contains(after, id) {
			ids = slices.Delete(ids, at, at+1)
			ids = slices.Insert(ids, min(index, len(ids)), id)
		}
	}
	return s.sidesOf(ids)
}

// common returns the IDs that others has too, in the order of ids.
func common(ids, others []ColumnID) []ColumnID {
	return slices.DeleteFunc(slices.Clone(ids), func(id ColumnID) bool { return !slices.Contains(others, id) })
}

// reordered puts some of the IDs in a new order, and leaves the rest where they are.
func reordered(ids, some []ColumnID) []ColumnID {
	ids = slices.Clone(ids)
	next := 0
	for i, id := range ids {
		if slices.Contains(some, id) {
			ids[i] = some[next]
			next++
		}
	}
	return ids
}

func (step Step) undoCards(s Set) []Card {
	before, after := step.Before.cardsIn(s), step.After.cardsIn(s)
	unpaired := indexesByID(before, 0)
	places := step.placesIn(s)
	cards := slices.Clone(s.Cards)
	isAdded := map[int]bool{} // by place in the set
	wasKept := map[int]bool{} // by place in before
	for i, card := range after {
		was, at := unpaired.take(card.ID), places[i]
		switch {
		case was < 0 && at >= 0:
			isAdded[at] = cards[at].equals(card)
		case at >= 0:
			cards[at] = cards[at].reverted(before[was], card)
			wasKept[was] = true
		case was >= 0:
			// An emptied card is dropped when its editor closes. Any other has been deleted on purpose.
			wasKept[was] = !card.IsEmpty()
		}
	}
	remaining := cards[:0]
	for at, card := range cards {
		if !isAdded[at] {
			remaining = append(remaining, card)
		}
	}

	var restored []Card
	copies := countCopies(before, remaining)
	for i, card := range before {
		if wasKept[i] || copies[card.ID] >= step.copies[card.ID] {
			continue
		}
		copies[card.ID]++
		above := max(0, min(step.first+i-len(restored), len(remaining)))
		restored = append(append(restored, remaining[:above]...), card)
		remaining = remaining[above:]
	}
	return append(restored, remaining...)
}

// placesIn returns where each card of After is in a set now, or -1.
func (step Step) placesIn(s Set) []int {
	start := min(step.first, len(s.Cards))
	end := min(step.first+len(step.After.Cards), len(s.Cards))
	candidates := indexesByID(s.Cards[start:end], start)
	if !slices.EqualFunc(s.Cards[start:end], step.After.Cards, func(a, b Card) bool { return a.ID == b.ID }) {
		candidates = indexesByID(s.Cards, 0)
	}
	var places []int
	for _, card := range step.After.Cards {
		places = append(places, candidates.take(card.ID))
	}
	return places
}

// indexes is where the cards with each ID are, in order.
type indexes map[ID][]int

func indexesByID(cards []Card, offset int) indexes {
	found := indexes{}
	for i, card := range cards {
		found[card.ID] = append(found[card.ID], offset+i)
	}
	return found
}

// take removes and returns the first index with an ID, or returns -1.
func (all indexes) take(id ID) int {
	found := all[id]
	if len(found) == 0 {
		return -1
	}
	all[id] = found[1:]
	return found[0]
}

// reverted is the card with each part as it was before a step, unless that part has been changed since.
func (c Card) reverted(before, after Card) Card {
	for side := range Side(max(len(before.Texts), len(after.Texts))) {
		c = c.WithText(side, reverted(c.Text(side), before.Text(side), after.Text(side)))
	}
	for side := range Side(max(len(before.Facts), len(after.Facts))) {
		c = c.WithFact(side, reverted(c.OwnFact(side), before.OwnFact(side), after.OwnFact(side)))
	}
	if samePicture(c.Picture, after.Picture) {
		c.Picture = before.Picture
	}
	if sameFile(c.Recording, after.Recording) {
		c.Recording = before.Recording
	}
	return c
}
