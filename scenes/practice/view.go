package practice

import (
	"slices"
	"strconv"

	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/ui"
	"parlour/engine/widget"
	"parlour/scenes/practice/rules"
)

func (r *round) Describe(s *ui.Screen, area ui.Rect, view game.View) {
	area = area.Pad(s.Spacing(10, 32), s.Spacing(6, 22)).Centre(1100, 900)
	gap := s.Spacing(8, 22)
	q := r.question
	isTyping := q != nil && q.isTyped() && !q.wasWrong()
	needsKeys := isTyping && view.NeedsKeys(s, &q.field)
	if needsKeys && s.Short() {
		r.describeAboveKeys(s, area, view)
		return
	}
	r.describeHeader(s, &area, gap)
	if q == nil {
		return
	}

	var answers, keys ui.Rect
	var addKeys func(ui.Rect)
	switch {
	case needsKeys:
		var height float64
		const leastPrompt = 84 // with room for Listen
		room := min(area.H*0.6, area.H-leastPrompt-s.ButtonHeight()-1.5*gap)
		height, addKeys = s.FieldKeys("answer", &q.field)(area.W, room)
		keys = area.CutBottom(height, gap/2)
		answers = area.CutBottom(s.ButtonHeight(), gap)
	case s.Short():
		answers = area.CutRight(area.W*0.55, gap)
	case s.Narrow() && isTyping: // A phone's own keyboard covers the lower half.
		area.H = min(area.H, 250)
		answers = area.CutBottom(56, gap)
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
	r.describeMarks(s, right.CutTop(ui.MinTouchSize, gap))
	r.describePrompt(s, top, view)
	r.describeAnswers(s, right, view)
	_, addKeys := s.FieldKeys("answer", &r.question.field)(area.W, area.H)
	addKeys(area)
}

// describeHeader cuts the player and the marks off the top of an area.
func (r *round) describeHeader(s *ui.Screen, area *ui.Rect, gap float64) {
	marks := area.CutTop(s.Spacing(38, 60), gap)
	who := marks
	if s.Narrow() {
		marks = area.CutTop(24, gap)
	} else {
		who = marks.CutLeft(min(220, marks.W*0.3), gap/2)
	}
	player := r.table.Seats()[0]
	title := r.lesson.set.Title.In(s.Language)
	s.Add(ui.Node{ID: "player", Label: player.Name + ", " + title, Value: player.Name, Box: who})
	widget.Avatar(s, who.CutLeft(who.H, s.Spacing(8, 12)), player.Picture)
	s.DrawTruncated(who.CutTop(who.H*0.58, 0), player.Name, ui.TextStyle{Size: s.Spacing(18, 28), Bold: true})
	s.DrawTruncated(who, title, ui.TextStyle{Size: s.Spacing(13, 16), Color: ui.SoftInk})
	r.describeMarks(s, marks)
}

// describeMarks adds a mark for each card: first those that are known, and then those that are half way.
func (r *round) describeMarks(s *ui.Screen, row ui.Rect) {
	known, size := r.Cards.Known, r.Cards.Size()
	s.Add(ui.Node{
		ID:    "known",
		Label: s.Translate("practice.count-known", known, size),
		Value: strconv.Itoa(known),
		Box:   row,
	})
	style := ui.TextStyle{Size: s.Spacing(17, 24), Bold: true, Align: ui.Right}
	widest := style.Width(s.Translate("practice.count", size, size))
	s.DrawText(row.CutRight(widest+4, s.Spacing(8, 20)), s.Translate("practice.count", known, size), style)

	halfWay := 0
	for _, turn := range slices.Concat(r.Cards.Seen, r.Cards.Unseen) {
		if turn.Step == rules.Second {
			halfWay++
		}
	}
	count, gap := min(size, rules.RoundSize), s.Spacing(2, 5)
	marks := row.CutRight(min(row.W, ui.TotalLength(44, count, gap)), 0)
	for i, mark := range marks.Centre(marks.W, s.Spacing(18, 26)).Grid(1, max(1, count), gap) {
		switch {
		case i < known:
			paintMark(s, mark, 2)
		case i < known+halfWay:
			paintMark(s, mark, 1)
		default:
			paintMark(s, mark, 0)
		}
	}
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

// largestType is the largest type, up to a size, in which each of the texts fits a box.
func largestType(size float64, box ui.Rect, texts ...string) ui.TextStyle {
	style := ui.TextStyle{Size: size, Bold: true, Align: ui.Centre}
	isTooLarge := func(text string) bool { return !style.Fits(text, box) || style.Height(text, box.W) > box.H }
	for style.Size > 16 && slices.ContainsFunc(texts, isTooLarge) {
		style.Size -= 4
	}
	return style
}
