package library

import (
	"slices"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/session"
	"parlour/engine/ui"
)

// This file tells why a game cannot play a set, and what it would need.

// SayIfUnsuited says what the named game needs, if it cannot play a set.
func (l *Library) SayIfUnsuited(name string, summary cards.Summary) {
	if g := l.games.Named(name); g != nil && g.Suits(summary) == game.Unplayable {
		l.shell.Notices.Toast(g.Needs().In(l.shell.Prefs.Language()))
	}
}

// whyNotButtons has the button "why-not" if any game cannot play a set. The tile of such a game cannot be pressed,
// and in a small window has no room for the reason.
func (l *scene) whyNotButtons(s *ui.Screen, summary cards.Summary) []ui.Button {
	unsuited := slices.DeleteFunc(slices.Clone(l.games), func(g *session.Game) bool {
		return g.Suits(summary) != game.Unplayable
	})
	if len(unsuited) == 0 {
		return nil
	}
	press := func() { l.showNeeds(unsuited) }
	return []ui.Button{{ID: "why-not", Label: s.Translate("set.why-not"), Style: ui.OnPaper, Press: press}}
}

func (l *scene) showNeeds(games session.Games) {
	stage := l.shell.Stage
	pager := &ui.Pager{}
	stage.Open(func(s *ui.Screen) {
		var lines []string
		for _, g := range games {
			lines = append(lines, g.Needs().In(s.Language))
		}
		s.ShowDialog(ui.Dialog{
			ID:      "why-not",
			Title:   s.Translate("set.why-not"),
			Width:   640,
			Back:    stage.Close,
			Body:    []ui.Block{s.LongText(pager, "message", strings.Join(lines, "\n"), s.Prose())},
			Buttons: []ui.Button{{ID: "ok", Label: s.Translate("button.ok"), Press: stage.Close}},
		})
	})
}

// paintNeeds writes on a game's tile what the game needs, and reports whether there was room for that.
func paintNeeds(s *ui.Screen, box ui.Rect, g *session.Game) bool {
	const leastWidth = 120
	needs := g.Needs().In(s.Language)
	style := ui.TextStyle{Size: 15, Color: ui.SoftInk, Align: ui.Centre, Direction: ui.ByInterface}
	box = box.Pad(6, 0)
	if box.W < leastWidth || style.Height(needs, box.W) > box.H {
		return false
	}
	s.DrawText(box, needs, style)
	return true
}
