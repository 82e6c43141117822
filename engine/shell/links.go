package shell

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/ui"
)

// Link is the address that opens Parlour with a fragment: this page's, or on the
// desktop that of the setting share.site, or else the release's own. Without those there is none.
func (sh *Shell) Link(fragment string) (url string, ok bool) {
	if page := sh.Window.Device().Address; page != "" {
		return page + "#" + fragment, true
	}
	site, _, _ := strings.Cut(cmp.Or(prefs.ShareSite.Get(sh.Prefs), sh.Home), "#")
	if site == "" {
		return "", false
	}
	if !strings.Contains(site, "://") {
		site = "https://" + site
	}
	return site + "#" + fragment, true
}

// LinkOrText is Link, but with no site it returns a text that can be pasted into Parlour.
func (sh *Shell) LinkOrText(fragment string) (link string, hasSite bool) {
	if url, ok := sh.Link(fragment); ok {
		return url, true
	}
	return "Parlour#" + fragment, false
}

// AskSite asks for the address that links are to lead to, and keeps it.
func (sh *Shell) AskSite() {
	ui.Ask(sh.Stage, ui.Prompt{
		ID: "site", Title: sh.Prefs.Translate("share.site"), Label: sh.Prefs.Translate("share.site-example"),
		Field: ui.Field{Text: prefs.ShareSite.Get(sh.Prefs), Limit: 200, IsSuggestion: true, Alphabet: "en"},
		Done: func(site string) error {
			if !prefs.IsSite(site) {
				return locale.NewMessage("share.not-a-site")
			}
			prefs.ShareSite.Keep(sh.Prefs, site)
			return nil
		},
	})
}

// SendButton is a button that hands a link to the system's share sheet, or none where there is no sheet.
func (sh *Shell) SendButton(b ui.Button, title, url string) []ui.Button {
	return sh.SendButtonThen(b, title, url, func() {})
}

// SendButtonThen is a SendButton that calls sent when the sheet has taken the link.
func (sh *Shell) SendButtonThen(b ui.Button, title, url string, sent func()) []ui.Button {
	send := sh.Window.Device().Send
	if send == nil {
		return nil
	}
	b.Gesture = ui.SendGesture(title, url)
	b.Press = func() {
		sh.Jobs.Background(func() func() {
			err := send(b.Gesture)
			return func() {
				if err == nil {
					sent()
				} else if !errors.Is(err, context.Canceled) {
					sh.Notices.Report(err)
				}
			}
		})
	}
	return []ui.Button{b}
}
