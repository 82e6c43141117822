package players

import (
	"slices"
	"time"

	"parlour/engine/formats/share"
	"parlour/engine/locale"
	"parlour/engine/records/players"
	"parlour/engine/records/results"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// Send opens the dialog that gives a link to a player's result in a set. The player's progress must already be
// loaded.
func (p *Players) Send(player players.Player, setIdentity string) {
	result := results.FromProgress(player, p.records.Progress.ForPlayer(player.ID).Value().Set(setIdentity))
	result.Made = time.Now().UnixMilli()
	fragment, err := share.EncodeResult(result)
	switch {
	case p.shell.Kiosk.On():
		p.shell.Notices.Toast(p.shell.Prefs.Translate("results.not-in-kiosk"))
	case len(result.Words) == 0:
		p.shell.Notices.Show(locale.NewMessage("results.nothing-to-send"))
	case err != nil:
		p.shell.Notices.Show(err)
	default:
		p.showLink(result, fragment)
	}
}

func (p *Players) showLink(result share.Result, fragment string) {
	link, hasSite := p.shell.Link(fragment)
	message := "results.send-link"
	if !hasSite {
		link, message = "Parlour#"+fragment, "results.send-text"
	}
	code, stage := ui.NewQR(link), p.shell.Stage
	stage.Open(func(s *ui.Screen) {
		copyButton := ui.Button{ID: "copy-link", Label: s.Translate("library.copy-link"), Style: ui.Primary}
		if !hasSite {
			copyButton.Label = s.Translate("results.copy-text")
		}
		note := widget.SmallType(s)
		note.Size, note.Align = s.Spacing(14, 18), ui.Centre
		getLink := func() (string, error) { return link, nil }
		sendButton := ui.Button{ID: "send-link", Label: s.Translate("share.send")}
		buttons := slices.Concat(
			[]ui.Button{p.shell.CopyButton(copyButton, "results.copied", getLink)},
			p.shell.SendButton(sendButton, result.Name+": "+result.SetName, link),
		)
		body := ui.Stack(s.Spacing(8, 14),
			ui.Fixed(s.Spacing(22, 30), func(box ui.Rect) {
				summary := s.Translate("results.summary", result.Name, result.Known(), result.Total())
				s.Add(ui.Node{ID: "summary", Label: summary, Value: link, Box: box})
				s.DrawTruncated(box, summary, ui.TextStyle{
					Size:      s.Spacing(17, 22),
					Bold:      true,
					Align:     ui.Centre,
					Direction: ui.ByInterface,
				})
			}),
			s.Paragraph("message", s.Translate(message), note),
			s.ButtonCells(130, buttons...))
		dialog := ui.Dialog{
			ID:      "send",
			Title:   s.Translate("results.send-title"),
			Back:    stage.Close,
			Focus:   "copy-link",
			Buttons: []ui.Button{closeButton(s, stage.Close)},
		}
		if code != nil {
			dialog.Width = 820
			body = s.BesideQR(stage, code, link, body)
		}
		dialog.Body = []ui.Block{body}
		s.ShowDialog(dialog)
	})
}
