package settings

import (
	"parlour/engine/prefs"
	"parlour/engine/ui"
)

func lockOptions(s *ui.Screen) []ui.Option {
	return []ui.Option{
		{ID: prefs.NoLock, Label: s.Translate("lock.off")},
		{ID: prefs.HoldLock, Label: s.Translate("lock.by-hold")},
		{ID: prefs.SumLock, Label: s.Translate("lock.by-sum")},
	}
}

func (c *scene) lockButton(s *ui.Screen) ui.Button {
	kind := c.shell.Prefs.Lock()
	return ui.Button{
		ID:      "parent-lock",
		Caption: s.Translate("lock.setting"),
		Label:   ui.LabelOf(lockOptions(s), kind),
		Value:   kind,
		Press:   func() { c.shell.Stage.Open(c.describeLockChoice) },
	}
}

func (c *scene) describeLockChoice(s *ui.Screen) {
	var buttons []ui.Button
	for _, option := range lockOptions(s) {
		button := ui.Button{ID: "lock-" + option.ID, Label: option.Label, Press: func() { c.shell.KeepLock(option.ID) }}
		buttons = append(buttons, button.Choice(option.ID == c.shell.Prefs.Lock()))
	}
	s.ShowDialog(ui.Dialog{
		ID:    "parent-lock",
		Title: s.Translate("lock.setting"),
		Width: 680,
		Back:  c.shell.Stage.Close,
		Body: []ui.Block{
			s.Paragraph("message", s.Translate("lock.about"), s.Prose()),
			s.ButtonCells(180, buttons...),
		},
		Buttons: []ui.Button{{ID: "ok", Label: s.Translate("button.done"), Press: c.shell.Stage.Close}},
	})
}
