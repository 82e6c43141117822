package game

import (
	"slices"
	"strings"

	"parlour/engine/catalog"
	"parlour/engine/locale"
	"parlour/engine/pixels"
	"parlour/engine/ui"
)

// DrawingPicker is a dialog that picks a built-in drawing, as the nodes pick-NAME.
// One that is called as any of some words comes first.
func DrawingPicker(stage ui.Stage, id string, words []string, picked func(name string)) func(*ui.Screen) {
	names, pager := catalog.DrawingNames(), &ui.Pager{}
	if i := slices.IndexFunc(names, func(name string) bool { return isCalled(name, words) }); i >= 0 {
		names = slices.Concat(names[i:i+1], names[:i], names[i+1:])
	}
	return func(s *ui.Screen) {
		side := s.Spacing(64, 92)
		add := func(i int, box ui.Rect) {
			box = box.Square()
			touch := s.Add(ui.Node{ID: "pick-" + names[i], Label: s.Translate("picture." + names[i]), Box: box, Radius: 10, Press: func() {
				stage.Close()
				picked(names[i])
			}})
			if s.Picture(box, 10, pixels.Drawing(names[i])); touch != ui.Resting {
				s.Outline(box, 10, 4, ui.Yellow)
			}
		}
		s.ShowDialog(ui.Dialog{
			ID: id, Title: s.Translate("choice.pick-drawing"), Width: 780, Focus: "pick-" + names[0], Back: stage.Close,
			Body:    []ui.Block{s.Paged(pager, ui.Items{ID: "drawing-page", Count: len(names), Width: side, Height: side, Add: add})},
			Buttons: []ui.Button{{ID: "cancel", Label: s.Translate("button.cancel"), Finish: ui.OnPaper, Press: stage.Close}},
		})
	}
}

func isCalled(drawing string, words []string) bool {
	return slices.ContainsFunc(locale.Languages, func(language locale.Language) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, language.Picture(drawing)) })
	})
}
