// Package notices is what is shown over any scene: problems, short messages and confetti.
package notices

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"parlour/engine/locale"
	"parlour/engine/problem"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

const maxProblems = 200

// Board is the ui.Service that shows them.
type Board struct {
	ui.NoopService
	messages io.Writer // standard error
	language func() locale.Language
	announce func(string)
	now      tick.Moment

	problems []error // shown together, until OK
	pager    ui.Pager
	dialog   *ui.Layer
	unread   bool // the attract scene is showing, so the problems wait for a visitor

	toast      string
	toastEnds  tick.Moment
	celebrated tick.Moment
}

// New is an empty board.
func New(messages io.Writer, language func() locale.Language, announce func(string)) *Board {
	return &Board{messages: messages, language: language, announce: announce}
}

// Report is Show, but tells of minor problems with files only on standard error.
func (b *Board) Report(problems ...error) {
	for _, each := range problems {
		if known, ok := errors.AsType[problem.Problem](each); ok && known.IsMinor {
			b.print(each)
		} else {
			b.Show(each)
		}
	}
}

func (b *Board) print(problem error) {
	fmt.Fprintln(b.messages, "parlour:", locale.Printable(b.language().Explain(problem)))
}

// Show shows problems in the dialog "error", and on standard error.
func (b *Board) Show(problems ...error) {
	for _, problem := range problems {
		isSame := func(old error) bool { return old.Error() == problem.Error() }
		if problem == nil || slices.ContainsFunc(b.problems, isSame) {
			continue
		}
		b.print(problem)
		if len(b.problems) < maxProblems {
			b.problems = append(b.problems, problem)
		}
	}
}

// Dismiss takes the problems away.
func (b *Board) Dismiss() { b.problems, b.dialog = nil, nil }

// Toast shows a sentence for a moment, and takes no input.
func (b *Board) Toast(sentence string) {
	const lettersPerSecond = 15
	seconds := max(2, float64(len(sentence))/lettersPerSecond)
	b.toast = sentence
	b.toastEnds = b.now + tick.Moment(tick.In(seconds))
	b.announce(sentence)
}

// Celebrate throws confetti.
func (b *Board) Celebrate() { b.celebrated = b.now }

// Tick implements ui.Service.
func (b *Board) Tick(now tick.Moment, s *ui.Screen) (status ui.Status) {
	b.now = now
	if b.toast != "" && now >= b.toastEnds {
		b.toast, status.Changed = "", true
	} else if b.toast != "" {
		status.Due = b.toastEnds
	}
	// A dialog would cover the cards of a reveal, so it waits for that to end.
	if len(b.problems) > 0 && b.dialog == nil {
		status.Due = now + 1
		if !s.Locked {
			b.dialog, b.pager = &ui.Layer{Describe: b.describeProblems}, ui.Pager{}
			b.announce(b.language().Explain(b.problems[0]))
		}
	}
	return status
}

// Dialog implements ui.Service.
func (b *Board) Dialog() *ui.Layer {
	if b.unread {
		return nil
	}
	return b.dialog
}

// BeforeSceneChange implements ui.Service.
func (b *Board) BeforeSceneChange(to string) {
	b.unread = to == ui.AttractScene
}

// Decorate paints what lies over everything and takes no input.
func (b *Board) Decorate(s *ui.Screen) {
	s.Confetti(b.celebrated, 48)
	if b.toast != "" {
		s.Toast(b.toast)
	}
}

func (b *Board) describeProblems(s *ui.Screen) {
	style := s.Prose()
	if len(b.problems) > 1 {
		style.Size, style.Align = s.Spacing(15, 17), ui.Left
	}
	var lines []string
	for _, problem := range b.problems {
		lines = append(lines, s.Language.Explain(problem))
	}
	body := s.LongText(&b.pager, "message", strings.Join(lines, "\n"), style)
	s.ShowDialog(ui.Dialog{
		ID: "error", Title: s.Translate("error.title"), Width: 640, Back: b.Dismiss, Body: []ui.Block{body},
		Buttons: []ui.Button{{ID: "ok", Label: s.Translate("button.ok"), Press: b.Dismiss}},
	})
}
