package practice

import (
	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/records/progress"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// describePrompt adds the card that asks: its picture, its text, Listen, and what to do.
func (r *round) describePrompt(s *ui.Screen, box ui.Rect, view game.View) {
	q := r.question
	face := s.Tile(box, 18, ui.Plain, ui.Resting).Inset(min(s.Spacing(8, 24), box.H/12))
	q.describeTask(s, face.CutBottom(18, 2))

	node := ui.Node{ID: "prompt", Label: r.promptLabel(s.Language), Value: r.promptText(), Radius: 12}
	text := node.Label
	size, color := s.Spacing(20, 32), ui.SoftInk
	if node.Value != "" {
		node.Language = r.lesson.set.Language(q.shown)
		size, color = s.Spacing(44, 72), ui.Ink
	}
	if node.Value != "" && q.mode == spelling {
		node.Language = r.lesson.set.Language(r.lesson.hint)
		size = s.Spacing(28, 44)
	}
	listen := view.ListenButton(s, r.utterance())
	listen.Style = ui.OnPaper
	if q.shown == progress.ByEar {
		listen.Style = ui.Primary
	}

	var listenBox ui.Rect
	listen.IconOnly = face.H < 110
	if listen.IconOnly {
		listenBox = face.CutRight(ui.MinTouchSize+4, 6).Centre(ui.MinTouchSize+4, ui.MinTouchSize+4)
	}
	if r.showsPicture() {
		side, gap := min(face.H, face.W*0.48), s.Spacing(10, 36)
		textWidth := ui.TextStyle{Size: size, Bold: true}.Width(text) + 8
		face = face.Centre(side+gap+max(side, textWidth), face.H)
		s.WholePicture(face.CutLeft(side, gap).Square(), 10, r.table.Pictures().Get(q.card.Picture))
	}
	if !listen.IconOnly {
		room, gap := face, s.Spacing(6, 12)
		room.CutBottom(s.ButtonHeight(), gap)
		textHeight := widget.LargestType(size, room, text).Height(text, room.W)
		face = face.Centre(face.W, textHeight+s.ButtonHeight()+gap+2)
		listenBox = face.CutBottom(s.ButtonHeight(), gap).Centre(160, s.ButtonHeight())
	}

	style := widget.LargestType(size, face, text)
	style.Color = color
	node.Box = face
	if !style.Fits(text, face) {
		whole := game.Text{ID: "whole-prompt", Title: r.lesson.set.Title.In(s.Language), Text: text}
		node.Press = func() { view.Show(whole) }
	}
	s.Add(node)
	s.DrawTruncated(face, text, style)
	s.Button(listenBox, listen)
}

func (q *question) describeTask(s *ui.Screen, box ui.Rect) {
	step := choosing
	switch {
	case q.mode == spelling:
		step = spelling
	case q.isTyped():
		step = typing
	}
	task := s.Translate(q.task())
	s.Add(ui.Node{ID: "step", Label: task, Value: step, Box: box})
	s.DrawText(box, task, ui.TextStyle{Size: s.Spacing(13, 15), Color: ui.SoftInk, Align: ui.Centre})
}

// showsPicture is false where the picture is the answer, and while a word is to be known by ear alone.
func (r *round) showsPicture() bool {
	q := r.question
	isByEarAlone := q.shown == progress.ByEar && q.mode == learning && !q.isAnswered
	if q.card.Picture == nil || q.asked == cards.PictureSide || isByEarAlone {
		return false
	}
	return r.table.Pictures().Failure(q.card.Picture) == nil
}
