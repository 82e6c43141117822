package classes

import (
	"parlour/engine/formats/share"
	"parlour/engine/records/classes"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// openLink shows a homework's link again, with the pupils that its class has now.
func (c *Classes) openLink(homework classes.Homework) {
	fragment, err := share.EncodeHomework(homework.Link(c.term.value.Class))
	if err != nil {
		c.shell.Notices.Show(err)
		return
	}
	link, hasSite := c.shell.LinkOrText(fragment)
	code := ui.NewQR(link)
	c.shell.Stage.Open(func(s *ui.Screen) {
		notice := s.Translate("handout.shows-names")
		if homework.HidesNames {
			notice = s.Translate("handout.no-names")
		}
		if !hasSite {
			notice = s.Language.Sentences(notice, s.Translate("handout.needs-site"))
		} else if code == nil {
			notice = s.Language.Sentences(notice, s.Translate("handout.no-code"))
		}
		style := widget.SmallType(s)
		style.Align = ui.Centre
		body := ui.Stack(s.Spacing(8, 12),
			s.Paragraph("message", notice, style),
			s.ButtonCells(140, c.linkButtons(s, homework.Title, link)...))
		if code != nil {
			body = s.BesideQR(c.shell.Stage, code, link, body)
		}
		closeButton := c.sheetBack(s)
		closeButton.Style = ui.OnPaper
		s.ShowDialog(ui.Dialog{
			ID:      "homework-link",
			Title:   s.Translate("handout.button"),
			Width:   820,
			Body:    []ui.Block{body},
			Buttons: []ui.Button{closeButton},
			Focus:   "copy-link",
			Back:    c.shell.Stage.Close,
		})
	})
}

func (c *Classes) linkButtons(s *ui.Screen, title, link string) []ui.Button {
	copyButton := ui.Button{ID: "copy-link", Label: s.Translate("library.copy-link"), Style: ui.Primary}
	copyButton = c.shell.CopyButton(copyButton, "library.copied", func() (string, error) { return link, nil })
	send := c.shell.SendButton(ui.Button{ID: "send-link", Label: s.Translate("share.send")}, title, link)
	return append([]ui.Button{copyButton}, send...)
}
