package library

import (
	"fmt"
	"strconv"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/ui"
)

func textID(row int, side cards.Side) string { return fmt.Sprintf("text-%d-%d", row+1, side+1) }

// rowOf is the row that a node of the editor lies in, or -1.
func rowOf(id string) int {
	parts := strings.Split(id+"--", "-")
	if number, err := strconv.Atoi(parts[1]); err == nil && (parts[0] == "text" || parts[0] == "picture") {
		return number - 1
	}
	return -1
}

// sideOf is the column that a node of the editor lies in.
func sideOf(id string) cards.Side {
	var row, column int
	if _, err := fmt.Sscanf(id, "text-%d-%d", &row, &column); err != nil {
		return cards.PictureSide
	}
	return cards.Side(column - 1)
}

// focus is the cell that had the focus when the table was last described. A node's ID tells only its position.
type focus struct {
	at        cell // its column is 0 for the row's picture
	id        string
	formerID  string // of its node, before another window moved the cell
	hasCard   bool   // false in the blank last row
	hasColumn bool   // false in a set with no columns
}

// trackFocus returns the row that has the focus, or -1. When another window moves rows or columns, the focus stays
// with its cell, so that no typing lands in a text that the user has not chosen.
func (e *editor) trackFocus(s *ui.Screen, width float64) int {
	if s.Focused == "" { // The table is only a backdrop.
		return -1
	}
	former := ""
	if s.Focused == e.focus.id {
		former = e.focus.formerID
		if moved := e.focusedNode(); moved != s.Focused {
			former = s.Focused
			e.moveFocus(s, moved)
			e.turnToColumn(sideOf(moved), width)
		}
	}
	s.FormerFocus = former
	row, set, previous := rowOf(s.Focused), e.set(), e.focus.at
	e.focus = focus{id: s.Focused, formerID: former}
	if row < 0 {
		return row
	}
	e.focus.at.Place = e.place(row)
	e.focus.hasCard = row < len(set.Cards)
	if side := sideOf(s.Focused); side != cards.PictureSide {
		e.focus.at.column = set.ColumnID(side)
		e.focus.hasColumn = int(side) < len(set.Columns)
	}
	if e.focus.at.ID == previous.ID && e.focus.at.column == previous.column && e.fields[previous] != nil {
		e.fields[e.focus.at] = e.fields[previous] // The caret comes along.
	}
	return row
}

// focusedNode returns the ID that the focused cell's node has now. If the cell is gone, it is that of a button.
func (e *editor) focusedNode() string {
	if rowOf(e.focus.id) < 0 {
		return e.focus.id
	}
	set := e.set()
	row := set.Find(e.focus.at.Place)
	side, hasColumn := set.SideOf(e.focus.at.column)
	if row < 0 && e.focus.hasCard || !hasColumn && e.focus.hasColumn {
		return "add-word"
	}
	if row < 0 {
		row = len(set.Cards)
	}
	if e.focus.at.column == 0 {
		return "picture-" + strconv.Itoa(row+1)
	}
	return textID(row, side)
}

func (e *editor) moveFocus(s *ui.Screen, id string) {
	e.shell.Stage.Focus(id)
	s.Focused = id
}

// columnsPerPage is how many columns fit beside the first.
func columnsPerPage(width float64) int { return max(1, ui.CountThatFits(width-110, 170, 0)-1) }

func (e *editor) turnToColumn(side cards.Side, width float64) {
	if side > cards.WordSide {
		e.columnPage = (int(side) - 1) / columnsPerPage(width)
	}
}
