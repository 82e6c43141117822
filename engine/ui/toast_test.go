package ui

import (
	"strconv"
	"strings"
	"testing"
)

// fullPhoneScreen has a bar with a button at each end, and rows all the way down.
func fullPhoneScreen() *Screen {
	s := phoneScreen(1)
	menu := Button{ID: "menu", Label: "Menu", Icon: IconLeft}
	undo := Button{ID: "undo", Label: "Undo", Icon: IconTurn, IconOnly: true}
	area := s.Bar("Classes", []Button{menu}, []Button{undo})
	for i, box := range area.Inset(6).Grid(12, 1, 6) {
		s.Button(box, Button{ID: "row-" + strconv.Itoa(i), Label: "Anna", Press: func() {}})
	}
	return s
}

func TestAToastOnAFullScreenCoversOnlyTheTitle(t *testing.T) {
	for _, text := range []string{"The link is copied.", "Results. New: 1. Updated: 0. Already here: 0."} {
		s := fullPhoneScreen()
		before := len(s.Shapes)
		s.Toast(text)
		for _, shape := range s.Shapes[before:] {
			for _, node := range s.Nodes {
				if node.ID != "title" && node.Box.Overlap(shape.Box) > 0 {
					t.Errorf("%q covers %s", text, node.ID)
				}
			}
		}
		isWhole := s.Shapes[len(s.Shapes)-1].Text != "" && len(s.Overflowing) == 0
		if !isWhole {
			t.Errorf("%q is not shown whole", text)
		}
	}
}

func TestAToastThatIsTooLongForTheBarIsShownWhole(t *testing.T) {
	s := fullPhoneScreen()
	s.Toast(strings.Repeat("This device has no voice for the language. ", 4))
	if len(s.Overflowing) > 0 || s.Shapes[len(s.Shapes)-1].Box.Y < s.BarHeight() {
		t.Errorf("the toast is at %v, and %q is cut", s.Shapes[len(s.Shapes)-1].Box, s.Overflowing)
	}
}
