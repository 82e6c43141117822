package classes

import "parlour/engine/ui"

// termView is the state of the table of the class that is shown.
type termView struct{}

// updateTerm works out the term of the class that is shown. There may be none.
func (c *Classes) updateTerm() {}

// describeTerm adds the table, and what lies under it, for a class that has homework.
func (c *Classes) describeTerm(*ui.Screen, ui.Rect) {}

// exportTerm saves the term as a spreadsheet.
func (c *Classes) exportTerm() {}
