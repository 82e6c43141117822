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
	if len(result.Words) == 0 || !p.Reviewer.IsMadeUpName(player.Name) {
		p.send(result, nil)
		return
	}
	p.askRealName(player, func(name string) {
		result.Name = name
		p.send(result, nil)
	})
}

// SendHomework is Send for a result of homework. It calls sent when the link has been passed on.
func (p *Players) SendHomework(result share.Result, sent func()) { p.send(result, sent) }

// askRealName asks what the teacher knows a player as. The player keeps the name, unless another has it.
func (p *Players) askRealName(player players.Player, then func(name string)) {
	ui.Ask(p.shell.Stage, ui.Prompt{
		ID:    "real-name",
		Title: p.shell.Prefs.Translate("pupil.who"),
		Label: p.shell.Prefs.Translate("opening.your-name"),
		Field: ui.Field{Limit: ui.LongestName, Capitals: true},
		Done: func(name string) error {
			if name == "" {
				return locale.NewMessage("pupil.name-needed")
			}
			if p.records.Players.Named(name).ID == "" {
				p.records.Players.Change(player.ID, func(renamed players.Player) players.Player {
					renamed.Name = name
					return renamed
				})
			}
			then(name)
			return nil
		},
	})
}

// send shows a result's link. Sent is nil unless it is homework.
func (p *Players) send(result share.Result, sent func()) {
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
		p.showLink(result, fragment, sent)
	}
}

func (p *Players) showLink(result share.Result, fragment string, sent func()) {
	link, hasSite := p.shell.LinkOrText(fragment)
	message := "results.send-link"
	if !hasSite {
		message = "results.send-text"
	}
	if result.IsTrial {
		message = "pupil.trial"
	}
	isHomework := sent != nil
	if !isHomework {
		sent = func() {}
	}
	copied := func() {
		p.shell.Notices.Toast(p.shell.Prefs.Translate("results.copied"))
		sent()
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
			[]ui.Button{p.shell.CopyButtonThen(copyButton, getLink, copied)},
			p.shell.SendButtonThen(sendButton, result.Name+": "+result.SetName, link, sent),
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
		if isHomework && code != nil { // Only the pupil can tell that the code has been held up to a camera.
			scanned := ui.Button{ID: "scanned", Label: s.Translate("pupil.scanned"), Style: ui.OnPaper}
			scanned.Press = func() {
				sent()
				stage.Close()
			}
			dialog.Buttons = append(dialog.Buttons, scanned)
		}
		if code != nil {
			dialog.Width = 820
			body = s.BesideQR(stage, code, link, body)
		}
		dialog.Body = []ui.Block{body}
		s.ShowDialog(dialog)
	})
}
