package classes

import "parlour/engine/ui"

// describePrivacy adds the dialog that says what the links hold, and where the classes are kept.
func (c *Classes) describePrivacy(s *ui.Screen) {
	style := s.Prose()
	style.Align = ui.Left
	s.ShowDialog(ui.Dialog{
		ID:    "privacy",
		Title: s.Translate("classes.link-holds"),
		Width: 640,
		Back:  c.shell.Stage.Close,
		Body: []ui.Block{
			s.Paragraph("homework-link", s.Translate("classes.holds-homework"), style),
			s.Paragraph("result-link", s.Translate("classes.holds-result"), style),
			s.Paragraph("message", s.Translate("classes.holds-where"), style),
		},
		Buttons: []ui.Button{{ID: "ok", Label: s.Translate("button.ok"), Press: c.shell.Stage.Close}},
	})
}
