package engine

import (
	"fmt"
	"slices"
	"strings"

	"parlour/engine/locale"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

// notices is what the stage shows over any scene, and across a change of scene.
type notices struct {
	problems []error // shown together, until OK
	pager    ui.Pager
	dialog   *layer

	toast      string
	toastEnds  tick.Moment
	celebrated tick.Moment
}

const mostProblems = 200

// Report shows problems in the dialog "error", and on standard error.
func (st *Stage) Report(problems ...error) {
	n := &st.notices
	for _, problem := range problems {
		if problem == nil {
			continue
		}
		text := st.Language().Explain(problem)
		fmt.Fprintln(st.parts.Messages, "parlour:", locale.Printable(text))
		repeated := slices.ContainsFunc(n.problems, func(old error) bool { return old.Error() == problem.Error() })
		if !repeated && len(n.problems) < mostProblems {
			n.problems = append(n.problems, problem)
		}
	}
}

// Toast shows a sentence for a moment, and takes no input.
func (st *Stage) Toast(sentence string) {
	st.notices.toast, st.notices.toastEnds = sentence, st.now+tick.Moment(tick.In(2))
	st.Say(sentence)
	st.stale = true
}

// Celebrate throws confetti.
func (st *Stage) Celebrate() { st.notices.celebrated = st.now }

func (st *Stage) tickNotices() {
	n := &st.notices
	if n.toast != "" && st.now >= n.toastEnds {
		n.toast, st.stale = "", true
	}
	// A dialog would cover the cards of a reveal, so it waits for that to end.
	if len(n.problems) > 0 && n.dialog == nil && !st.screen.Locked {
		n.dialog, n.pager, st.stale = &layer{describe: st.describeProblems}, ui.Pager{}, true
		st.Say(st.Language().Explain(n.problems[0]))
	}
}

// notice is the stage's own top dialog, or nil.
func (st *Stage) notice() *layer {
	switch {
	case st.kiosk.stillThere != nil:
		return st.kiosk.stillThere
	case st.kiosk.gate != nil:
		return st.kiosk.gate
	case st.jobs.current != nil:
		return st.jobs.current.dialog
	case st.name == AttractScene: // It can wait for someone to read it.
		return nil
	}
	return st.notices.dialog
}

// describeProblems shows as many problems at a time as there is room for.
func (st *Stage) describeProblems(s *ui.Screen) {
	n := &st.notices
	dismiss := func() { n.problems, n.dialog = nil, nil }
	style := s.Prose()
	if len(n.problems) > 1 {
		style.Size, style.Align = s.Spacing(15, 17), ui.Left
	}
	body := func(width, room float64) (float64, func(ui.Rect)) {
		var pages []string
		for _, problem := range n.problems {
			text, last := s.Language.Explain(problem), len(pages)-1
			if last >= 0 && style.Height(pages[last]+"\n"+text, width) <= room-2*ui.Finger {
				pages[last] += "\n" + text
			} else {
				pages = append(pages, text)
			}
		}
		height := 0.0
		for _, page := range pages {
			height = max(height, style.Height(page, width))
		}
		if len(pages) == 1 {
			return s.Paragraph("message", pages[0], style)(width, room)
		}
		return s.Paged(&n.pager, ui.Items{
			ID: "message-page", Count: len(pages), Width: width, Height: max(height, room-2*ui.Finger),
			Add: func(i int, box ui.Rect) { s.Label("message", box, strings.TrimSpace(pages[i]), style) },
		})(width, room)
	}
	s.ShowDialog(ui.Dialog{
		ID: "error", Title: s.Say("error.title"), Width: 640, Back: dismiss, Body: []ui.Block{body},
		Buttons: []ui.Button{{ID: "ok", Label: s.Say("button.ok"), Press: dismiss}},
	})
}

// decorate paints what lies over everything and takes no input.
func (st *Stage) decorate(s *ui.Screen) {
	s.Confetti(st.notices.celebrated, 48)
	if st.notices.toast != "" {
		s.Toast(st.notices.toast)
	}
	if faded := s.Since(st.entered, ui.Quick); faded < 1 {
		s.Move(ui.Motion{Fade: tick.EaseOut(faded)}, func() { s.Fill(s.Area, 0, ui.Table) })
	}
}
