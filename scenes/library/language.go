package library

import (
	"strings"

	"parlour/engine/shell"
	"parlour/engine/ui"
)

// languageMenu is the drop-down above a column, which shows its language.
func (l *scene) languageMenu(
	s *ui.Screen,
	box ui.Rect,
	id, current string,
	texts func() []string,
	picked func(code string),
) {
	menu := ui.Button{
		ID:    id,
		Label: shell.WordLanguageName(s.Language, current),
		Value: current,
		Press: func() { l.shell.PickWordLanguage(current, texts(), picked) },
	}
	if current == "" {
		menu.Label = s.Translate("preview.which-language")
	}
	dropDown(s, box, menu)
}

// dropDown adds a button that has no background until it is pointed at, for a choice that seldom needs changing.
func dropDown(s *ui.Screen, box ui.Rect, b ui.Button) {
	const radius, arrow = 12, 14
	spoken := strings.TrimPrefix(b.Caption+": "+b.Label, ": ")
	touch := s.Add(ui.Node{ID: b.ID, Label: spoken, Value: b.Value, Box: box, Radius: radius, Press: b.Press})
	if touch != ui.Resting {
		s.Fill(box, radius, ui.Table.Mix(ui.Yellow, 0.3))
	}
	label := ui.TextStyle{Size: s.Spacing(16, 18)}
	box = box.Pad(s.Spacing(8, 14), 0)
	if b.Caption != "" {
		box = box.Centre(box.W, 42)
		label.Bold = true
		label.Size = s.Spacing(15, 17)
		s.DrawText(box.CutTop(18, 0), b.Caption, ui.TextStyle{Size: s.Spacing(13, 14), Color: ui.SoftInk})
	}
	s.DrawTruncated(box.CutLeft(min(box.W-arrow-6, label.Width(b.Label)+1), 6), b.Label, label)
	icon := ui.IconDown
	if b.Icon != nil {
		icon = b.Icon
	}
	s.Draw(box.CutLeft(arrow, 0), icon, ui.SoftInk)
}
