package widget

import (
	"slices"
	"strings"

	"parlour/engine/catalog"
	"parlour/engine/locale"
	"parlour/engine/pixels"
	"parlour/engine/ui"
)

// DrawingPicker is a dialog that picks a built-in drawing, as the nodes pick-NAME.
// A drawing whose name is among the words comes first.
func DrawingPicker(stage ui.Stage, id string, words []string, picked func(name string)) func(*ui.Screen) {
	names := catalog.DrawingNames()
	if i := slices.IndexFunc(names, func(name string) bool { return isCalled(name, words) }); i >= 0 {
		names = slices.Concat(names[i:i+1], names[:i], names[i+1:])
	}
	pager := &ui.Pager{}
	return func(s *ui.Screen) {
		addDrawing := func(i int, box ui.Rect) {
			DrawingButton(s, box.Square(), names[i], func() {
				stage.Close()
				picked(names[i])
			})
		}
		side := s.Spacing(64, 92)
		items := ui.Items{ID: "drawing-page", Count: len(names), Width: side, Height: side, Add: addDrawing}
		cancel := ui.Button{ID: "cancel", Label: s.Translate("button.cancel"), Style: ui.OnPaper, Press: stage.Close}
		s.ShowDialog(ui.Dialog{
			ID:      id,
			Title:   s.Translate("choice.pick-drawing"),
			Width:   780,
			Focus:   "pick-" + names[0],
			Back:    stage.Close,
			Body:    []ui.Block{s.Paged(pager, items)},
			Buttons: []ui.Button{cancel},
		})
	}
}

// DrawingButton adds a built-in drawing as the node pick-NAME.
func DrawingButton(s *ui.Screen, box ui.Rect, name string, press func()) {
	touch := s.Add(ui.Node{
		ID:     "pick-" + name,
		Label:  s.Translate("picture." + name),
		Box:    box,
		Radius: 10,
		Press:  press,
	})
	s.Picture(box, 10, pixels.Drawing(name))
	if touch != ui.Resting {
		s.Outline(box, 10, 4, ui.Yellow)
	}
}

// isCalled reports whether any of the words is the drawing's name in some language.
func isCalled(drawing string, words []string) bool {
	for _, language := range locale.Languages {
		name := language.Picture(drawing)
		if slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, name) }) {
			return true
		}
	}
	return false
}
