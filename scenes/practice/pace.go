package practice

import (
	"slices"
	"strconv"

	"parlour/engine/tick"
	"parlour/engine/ui"
	"parlour/scenes/practice/rules"
)

const (
	// shortestRun is how many right answers in a row it takes to show them.
	shortestRun = 2
	// growTicks is how long the bar takes to grow.
	growTicks = 15
)

// pace is how the round's answers have gone.
type pace struct {
	Right   int `json:"right,omitempty"`
	Run     int `json:"run,omitempty"` // right answers since the last miss
	BestRun int `json:"bestRun,omitempty"`

	// The bar grows from shareBefore, starting at lastRight.
	shareBefore float64
	lastRight   tick.Moment
}

// countAnswer is called before the round moves on from an answer.
func (r *round) countAnswer(isRight bool) {
	p := &r.Pace
	if !isRight {
		p.Run = 0
		return
	}
	p.shareBefore = r.share()
	p.lastRight = r.table.Now()
	p.Right = r.rightAnswers() + 1
	p.Run++
	p.BestRun = max(p.BestRun, p.Run)
}

// rightAnswers allows for a round that was saved without their count.
func (r *round) rightAnswers() int { return max(r.Pace.Right, r.Cards.Known) }

// share is the part of the round's right answers that has been given. It starts at 0 even if cards start half way.
func (r *round) share() float64 {
	left := 0
	for _, turn := range slices.Concat(r.Cards.Seen, r.Cards.Unseen) {
		left++
		if turn.Step == rules.First {
			left++
		}
	}
	right := float64(r.rightAnswers())
	return right / max(1, right+float64(left))
}

// describeBar adds the bar, which grows at each right answer, and at its end a star with the cards that are known.
func (r *round) describeBar(s *ui.Screen, row ui.Rect) {
	r.describeKnown(s, row.CutRight(s.Spacing(50, 72), s.Spacing(8, 14)))
	share := r.share()
	percent := int(100 * share)
	s.Add(ui.Node{
		ID:    "progress-bar",
		Label: s.Translate("practice.progress", percent),
		Value: strconv.Itoa(percent),
		Box:   row,
	})
	track := row.Centre(row.W, s.Spacing(16, 24))
	radius := track.H / 2
	s.Fill(track, radius, ui.Recess.Mix(ui.Edge, 0.4))
	share = tick.Mix(r.Pace.shareBefore, share, tick.EaseOut(s.ProgressSince(r.Pace.lastRight, growTicks)))
	if share > 0 {
		s.Fill(track.CutLeft(tick.Mix(track.H, track.W, share), 0), radius, ui.Green)
	}
}

func (r *round) describeKnown(s *ui.Screen, box ui.Rect) {
	known := r.Cards.Known
	s.Add(ui.Node{
		ID:    "known",
		Label: s.Translate("practice.count-known", known, r.Cards.Size()),
		Value: strconv.Itoa(known),
		Box:   box,
	})
	star := box.CutLeft(s.Spacing(22, 32), 4).Square()
	if known == 0 {
		s.Draw(star, ui.IconStar, ui.Edge)
		return
	}
	s.Draw(star, ui.IconStar, ui.Orange)
	s.DrawText(box, strconv.Itoa(known), ui.TextStyle{Size: s.Spacing(17, 24), Bold: true})
}

// cutRun adds the run of right answers at the end of a row. Its room is kept while there is none, so nothing jumps.
func (r *round) cutRun(s *ui.Screen, row *ui.Rect) {
	if r.table.Gentle() {
		return
	}
	style := ui.TextStyle{Size: s.Spacing(15, 20), Bold: true, Align: ui.Centre}
	width := style.Width(s.Translate("practice.run", max(r.Pace.Run, 20))) + s.Spacing(20, 32)
	box := row.CutRight(width, s.Spacing(4, 10)).Centre(width, s.Spacing(30, 42))
	if r.Pace.Run < shortestRun {
		return
	}
	text := s.Translate("practice.run", r.Pace.Run)
	s.Add(ui.Node{ID: "run", Label: text, Value: strconv.Itoa(r.Pace.Run), Box: box})
	size := tick.Mix(1.15, 1, tick.EaseOut(s.ProgressSince(r.Pace.lastRight, growTicks)))
	s.Move(ui.Scale(box.Middle(), size, size), func() {
		s.Fill(box, box.H/2, ui.Yellow)
		s.DrawText(box, text, style)
	})
}
