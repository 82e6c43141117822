package practice

import (
	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

func (r *round) Describe(s *ui.Screen, area ui.Rect, view game.View) {
	area = area.Pad(s.Spacing(10, 32), s.Spacing(6, 22)).Centre(1100, 900)
	gap := s.Spacing(8, 22)
	q := r.question
	isTyping := q != nil && q.isTyped() && !q.wasWrong()
	needsKeys := isTyping && view.NeedsKeys(s, &q.field)
	// Tiles take the place of the keys that appear unasked, as for a gamepad, but not of those that are asked for.
	showsTiles := isTyping && q.mode == spelling && (!needsKeys || view.NeedsKeys(s, &ui.Field{}))
	if needsKeys && s.Short() && !showsTiles {
		r.describeAboveKeys(s, area, view)
		return
	}
	r.describeHeader(s, &area, gap)
	switch {
	case q == nil:
		return
	case showsTiles:
		r.describeSpelling(s, area, view)
		return
	case q.mode == listening:
		r.describeListening(s, area, view)
		return
	}

	var answers, keys ui.Rect
	var addKeys func(ui.Rect)
	switch {
	case needsKeys:
		var height float64
		const leastPrompt = 84 // with room for Listen
		fieldHeight := s.ButtonHeight() + q.letterRowHeight(s)
		room := min(area.H*0.6, area.H-leastPrompt-fieldHeight-1.5*gap)
		height, addKeys = s.FieldKeys("answer", &q.field)(area.W, room)
		keys = area.CutBottom(height, gap/2)
		answers = area.CutBottom(fieldHeight, gap)
	case s.Short():
		answers = area.CutRight(area.W*0.55, gap)
	case s.Narrow() && isTyping: // A phone's own keyboard covers the lower half.
		area.H = min(area.H, 250)
		answers = area.CutBottom(56+q.letterRowHeight(s), gap)
	case s.Narrow() || q.asked == cards.PictureSide:
		answers = area.CutBottom(area.H*0.54, gap+2)
	default:
		answers = area.CutBottom(max(170, area.H*0.37), gap+4)
	}
	r.describePrompt(s, area, view)
	r.describeAnswers(s, answers, view)
	if needsKeys {
		addKeys(keys)
	}
}

// describeAboveKeys is for a window so low that the keys leave room for only two rows.
func (r *round) describeAboveKeys(s *ui.Screen, area ui.Rect, view game.View) {
	const gap = 6
	top := area.CutTop(112, gap)
	right := top.CutRight(top.W/2, gap)
	status := right.CutTop(ui.MinTouchSize, gap)
	r.cutRun(s, &status)
	r.describeBar(s, status)
	r.describePrompt(s, top, view)
	r.describeAnswers(s, right, view)
	_, addKeys := s.FieldKeys("answer", &r.question.field)(area.W, area.H)
	addKeys(area)
}

// describeHeader cuts the player, the run and the bar off the top of an area.
func (r *round) describeHeader(s *ui.Screen, area *ui.Rect, gap float64) {
	bar := area.CutTop(s.Spacing(38, 60), gap)
	r.cutRun(s, &bar)
	who := bar
	if s.Narrow() {
		bar = area.CutTop(24, gap)
	} else {
		who = bar.CutLeft(min(220, bar.W*0.36), gap/2)
	}
	player := r.table.Seats()[0]
	title := r.lesson.set.Title.In(s.Language)
	s.Add(ui.Node{ID: "player", Label: player.Name + ", " + title, Value: player.Name, Box: who})
	widget.Avatar(s, who.CutLeft(who.H, s.Spacing(8, 12)), player.Picture)
	s.DrawTruncated(who.CutTop(who.H*0.58, 0), player.Name, ui.TextStyle{Size: s.Spacing(18, 28), Bold: true})
	s.DrawTruncated(who, title, ui.TextStyle{Size: s.Spacing(13, 16), Color: ui.SoftInk})
	r.describeBar(s, bar)
}

// paintMark shows how many of its two steps a card has climbed.
func paintMark(s *ui.Screen, box ui.Rect, steps int) {
	radius := min(box.W, box.H) * 0.3
	switch {
	case steps <= 0:
		s.Fill(box, radius, ui.Recess.Mix(ui.Edge, 0.4))
	case steps == 1:
		s.Fill(box, radius, ui.Yellow)
	default:
		s.Fill(box, radius, ui.Green)
		side := min(box.W*0.7, box.H*0.5)
		s.Draw(box.Centre(side, side), ui.IconTick, ui.White)
	}
}
