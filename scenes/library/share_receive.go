package library

import (
	"cmp"
	"context"
	"io"
	"io/fs"
	"slices"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/catalog"
	"parlour/engine/formats/share"
	"parlour/engine/game"
	"parlour/engine/input"
	"parlour/engine/jobs"
	"parlour/engine/records/library"
	"parlour/engine/session"
	"parlour/engine/ui"
)

// Receive stores the set in a link's fragment, and starts a game with it. The game is the one that wanted names,
// or the link's own if wanted is empty. A link to homework is handed on.
func (l *Library) Receive(fragment, wanted string) {
	if strings.HasPrefix(fragment, share.HomeworkPrefix) {
		l.ReceiveHomework(fragment)
		return
	}
	language := l.shell.Prefs.Language()
	l.shell.Jobs.Start(jobs.Job{Title: "work.reading", Run: func(ctx context.Context, _ func(float64)) func() {
		var receipt library.Receipt
		link, err := share.Decode(fragment)
		if err == nil {
			receipt, err = l.library.Receive(ctx, link, func(name string) string {
				return language.Translate("share.aside-name", name)
			})
		}
		return func() {
			l.shell.Notices.Report(err)
			if err == nil {
				l.playReceived(cmp.Or(wanted, link.Game), receipt)
			}
		}
	}})
}

func (l *Library) playReceived(wanted string, receipt library.Receipt) {
	item, title := receipt.Item, catalog.TitleOf(receipt.Item)
	enter := func() {
		switch g := l.GameFor(wanted, item.Summary); {
		case wanted == ui.MenuScene:
			l.shell.GoToMenu()
		case g.Suits(item.Summary) == game.Unplayable:
			l.shell.Go(ui.LibraryScene)
		default:
			play(g, item)
		}
		l.SayIfUnsuited(wanted, item.Summary)
	}
	switch {
	case receipt.SetAside.ID != "":
		l.shell.Stage.Open(func(s *ui.Screen) {
			s.ShowDialog(ui.Dialog{
				ID:    "updated",
				Title: s.Translate("share.updated-title"),
				Back:  enter,
				Body: []ui.Block{
					s.Paragraph("message", s.Translate("share.set-aside", title, receipt.SetAside.Name), s.Prose()),
				},
				Buttons: []ui.Button{{ID: "ok", Label: s.Translate("button.ok"), Press: enter}},
			})
		})
		return
	case receipt.IsUpdated:
		l.shell.Notices.Toast(l.shell.Prefs.Translate("share.updated", title))
	case receipt.IsNew:
		l.shell.Notices.Toast(l.shell.Prefs.Translate("share.kept", title))
	}
	enter()
}

// GameFor returns the named game if it exists and can play a set. Otherwise it returns the game that suits the set
// best.
func (l *Library) GameFor(name string, summary cards.Summary) *session.Game {
	i := slices.IndexFunc(l.games, func(g *session.Game) bool {
		return g.Name == name && g.Suits(summary) != game.Unplayable
	})
	if i >= 0 {
		return l.games[i]
	}
	return l.bestGame(summary)
}

// PastedLinks is the ui.Service that receives a link that is pasted into the library, even into a field.
func (l *Library) PastedLinks() ui.Service { return pastedLinks{library: l} }

type pastedLinks struct {
	ui.NoopService
	library *Library
}

func (p pastedLinks) HandleEvent(e input.Event, s *ui.Screen) bool {
	if e.Kind != input.Paste || s.Scene != ui.LibraryScene || s.Dialog != "" {
		return false
	}
	fragment := share.Find(e.Text)
	if fragment != "" {
		p.library.Receive(fragment, "")
	}
	return fragment != ""
}

// FindLink blocks, and returns what receives the link to a set or to homework in some files, or nil if there is none.
func (l *Library) FindLink(files fs.FS) (receive func()) {
	if link := linkIn(files); link != "" {
		return func() { l.Receive(link, "") }
	}
	return nil
}

// linkIn returns the fragment of a shared link if files is one small file that holds one, and otherwise "". It may
// block.
func linkIn(files fs.FS) string {
	entries, _ := fs.ReadDir(files, ".") // What cannot be read is reported when it is inspected.
	if len(entries) != 1 || entries[0].IsDir() {
		return ""
	}
	const maxBytes = 2 * share.MaxLength
	if info, err := entries[0].Info(); err != nil || info.Size() > maxBytes || !info.Mode().IsRegular() {
		return ""
	}
	file, err := files.Open(entries[0].Name())
	if err != nil {
		return ""
	}
	defer file.Close()
	text, _ := io.ReadAll(io.LimitReader(file, maxBytes))
	return cmp.Or(share.Find(string(text)), share.FindHomework(string(text)))
}
