package library

import (
	"slices"

	"parlour/engine/cards"
	"parlour/engine/history"
	"parlour/engine/locale"
	"parlour/engine/ui"
)

// setStep is an edit of a set, as a step of the history.
type setStep struct {
	history.Step
	change cards.Step // the edit, or else the latest Undo or Redo of it
}

// record adds an edit to the history. Show brings it into view after an Undo or a Redo.
func (l *scene) record(
	subject history.Subject,
	id string,
	name locale.Message,
	change cards.Step,
	show func(),
) *setStep {
	step := &setStep{change: change}
	// Redo takes back what Undo did, so it spares another window's changes in the same way.
	reverse := func() bool {
		set := l.library.Set(id)
		if l.item(id).Version == 0 || cards.StepFrom(set, step.change.Undo(set)).IsEmpty() {
			return false
		}
		step.change = l.library.Edit(id, step.change.Undo)
		show()
		return true
	}
	step.Step = history.Step{Name: name, Undo: reverse, Redo: reverse}
	l.shell.History.Add(subject, &step.Step)
	return step
}

// spot is where in the editor an edit can be seen.
type spot struct {
	cell          // its Index is -1 if no row has changed
	isOnCard bool // on the card's own sheet
}

func columnSpot(column cards.ColumnID) spot {
	return spot{cell: cell{Place: cards.Place{Index: -1}, column: column}}
}

// change edits the set, as one step of its history.
func (e *editor) change(name locale.Message, where spot, edit func(cards.Set) cards.Set) {
	e.record(name, where, e.scene.library.Edit(e.id, edit))
}

func (e *editor) record(name locale.Message, where spot, change cards.Step) *setStep {
	e.endTyping()
	if change.IsEmpty() {
		return nil
	}
	// By the time of an Undo, the set may have been closed and opened in a new editor.
	return e.scene.record(history.Subject(e.id), e.id, name, change, func() { e.scene.showEdit(where) })
}

func (e *editor) endTyping() { e.typedIn, e.typing, e.warning = nil, nil, nil }

// historyButtons returns Undo and Redo in the order of a sheet's bar, which is filled from its end.
func (e *editor) historyButtons(s *ui.Screen) []ui.Button {
	buttons := e.shell.History.Offer(s, history.Subject(e.id))
	slices.Reverse(buttons)
	return buttons
}

// show turns to the sheet, the row and the column where an edit can be seen.
func (e *editor) show(where spot) {
	e.endTyping()
	row := where.Index
	if row >= 0 && e.set().Find(where.Place) >= 0 {
		row = e.set().Find(where.Place)
	} else {
		where.isOnCard = false
	}
	switch {
	case where.isOnCard && e.sheet == nil:
		e.openCard(e.place(row))
	case where.isOnCard:
		e.sheet.at = e.place(row)
	case e.sheet != nil:
		e.sheet.leave()
	}
	if !where.isOnCard {
		where.Index = row
		e.wanted = &where.cell
	}
}

// scrollToWanted turns to the cell that show asked for, now that it is known how many rows and columns fit.
func (e *editor) scrollToWanted(s *ui.Screen, inView int, width float64) {
	if e.wanted == nil {
		return
	}
	set, row := e.set(), min(e.wanted.Index, len(e.set().Cards))
	side, _ := set.SideOf(e.wanted.column)
	e.wanted = nil
	e.turnToColumn(side, width)
	if row >= 0 && (row < e.first || row >= e.first+inView) {
		e.first = max(0, row-inView/2)
	}
	// The view follows the focus, so that has to come along.
	if row >= 0 && rowOf(s.Focused) >= 0 {
		e.moveFocus(s, textID(row, side))
		e.focus = focus{}
	}
}
