package practice

import (
	"slices"
	"strconv"

	"parlour/engine/cards"
	"parlour/engine/game"
	"parlour/engine/records"
	"parlour/engine/ui"
	"parlour/scenes/practice/rules"
)

var iconSend = ui.Stroke(9, ui.Line(90, 10, 62, 90, 44, 56, 10, 38, 90, 10, 44, 56))

func (p *scene) Describe(s *ui.Screen) {
	var own []ui.Button
	if p.canSend() {
		own = append(own, ui.Button{ID: "send", Label: s.Translate("practice.send"), Icon: iconSend, Press: p.send})
	}
	area := p.GameBar(s, s.Translate("practice.title"), p.newRound, nil, own...)
	if p.lesson == nil {
		return
	}
	area, gap := area.Pad(s.Spacing(10, 32), s.Spacing(6, 22)).Centre(1100, 900), s.Spacing(8, 22)
	a := p.asking
	needsKeys := a != nil && len(a.choices) == 0 && !a.isCorrected() && (s.NeedsKeys(&a.field) || p.Kiosk.On())
	if needsKeys && s.Short() {
		p.describeBesideKeys(s, area)
		return
	}
	p.describeHeader(s, &area, gap)
	if a == nil {
		return
	}
	var answers ui.Rect
	switch {
	case needsKeys:
		height, add := s.FieldKeys("answer", &a.field)(area.W, area.H*0.6)
		defer add(area.CutBottom(height, gap/2))
		answers = area.CutBottom(s.ButtonHeight(), gap)
	case s.Short():
		answers = area.CutRight(area.W*0.55, gap)
	case s.Narrow() && len(a.choices) == 0 && !a.isCorrected(): // A phone's own keyboard covers the lower half.
		area.H = min(area.H, 250)
		answers = area.CutBottom(56, gap)
	case s.Narrow() || a.Card.Asked == cards.PictureSide:
		answers = area.CutBottom(area.H*0.54, gap+2)
	default:
		answers = area.CutBottom(max(170, area.H*0.37), gap+4)
	}
	p.describePrompt(s, area)
	p.describeAnswers(s, answers)
}

// describeBesideKeys is for a window so low that the keys leave room for only two rows.
func (p *scene) describeBesideKeys(s *ui.Screen, area ui.Rect) {
	const gap = 6
	top := area.CutTop(112, gap)
	right := top.CutRight(top.W/2, gap)
	p.describeMarks(s, right.CutTop(ui.Finger, gap))
	p.describePrompt(s, top)
	p.describeAnswers(s, right)
	_, add := s.FieldKeys("answer", &p.asking.field)(area.W, area.H)
	add(area)
}

// describeHeader cuts the player and the marks off the top of an area.
func (p *scene) describeHeader(s *ui.Screen, area *ui.Rect, gap float64) {
	row := area.CutTop(s.Spacing(38, 60), gap)
	who := row
	if s.Narrow() {
		row = area.CutTop(24, gap)
	} else {
		who = row.CutLeft(min(220, row.W*0.3), gap/2)
	}
	title := p.lesson.Title.In(s.Language)
	s.Add(ui.Node{ID: "player", Label: p.player.Name + ", " + title, Value: p.player.Name, Box: who})
	game.Avatar(s, who.CutLeft(who.H, s.Spacing(8, 12)), p.PictureOf(p.player.Name, 0))
	s.DrawStart(who.CutTop(who.H*0.58, 0), p.player.Name, ui.Type{Size: s.Spacing(18, 28), Bold: true})
	s.DrawStart(who, title, ui.Type{Size: s.Spacing(13, 16), Color: ui.SoftInk})
	p.describeMarks(s, row)
}

func (p *scene) describeMarks(s *ui.Screen, row ui.Rect) {
	round, style := &p.Round, ui.Type{Size: s.Spacing(17, 24), Bold: true, Align: ui.Right}
	s.Add(ui.Node{ID: "known", Label: s.Translate("practice.count-known", round.Known, round.Size()), Value: strconv.Itoa(round.Known), Box: row})
	widest := style.Width(s.Translate("practice.count", round.Size(), round.Size()))
	s.DrawText(row.CutRight(widest+4, s.Spacing(8, 20)), s.Translate("practice.count", round.Known, round.Size()), style)

	climbed := round.Known
	for _, turn := range slices.Concat(round.Seen, round.Unseen) {
		climbed += int(turn.Step)
	}
	count, gap := min(round.Size(), rules.RoundSize), s.Spacing(2, 5)
	marks := row.CutRight(min(row.W, ui.Span(44, count, gap)), 0)
	for i, mark := range marks.Centre(marks.W, s.Spacing(18, 26)).Grid(1, max(1, count), gap) {
		steps := 0
		if i < round.Known {
			steps = 2
		} else if i < climbed {
			steps = 1
		}
		paintMark(s, mark, steps)
	}
}

// paintMark shows how many steps a card has climbed.
func paintMark(s *ui.Screen, box ui.Rect, steps int) {
	s.Fill(box, min(box.W, box.H)*0.3, []ui.Color{ui.Hollow.Mix(ui.Edge, 0.4), ui.Yellow, ui.Green}[max(0, min(2, steps))])
	if steps >= 2 {
		side := min(box.W*0.7, box.H*0.5)
		s.Draw(box.Centre(side, side), ui.IconTick, ui.White)
	}
}

// largest is the largest type, up to a size, in which some texts fit a box.
func largest(size float64, box ui.Rect, texts ...string) ui.Type {
	style := ui.Type{Size: size, Bold: true, Align: ui.Centre}
	for style.Size > 16 && slices.ContainsFunc(texts, func(text string) bool {
		return !style.Fits(text, box) || style.Height(text, box.W) > box.H
	}) {
		style.Size -= 4
	}
	return style
}

func (p *scene) describePrompt(s *ui.Screen, box ui.Rect) {
	a := p.asking
	face := s.Tile(box, 18, ui.Plain, ui.Resting).Inset(min(s.Spacing(8, 24), box.H/12))
	step, task := choosing, s.Translate("practice.choose")
	if len(a.choices) == 0 {
		step, task = typing, s.Translate("practice.type")
	}
	s.Add(ui.Node{ID: "step", Label: task, Value: step, Box: face.CutBottom(18, 2)})
	s.DrawText(s.Node("step").Box, task, ui.Type{Size: s.Spacing(13, 15), Color: ui.SoftInk, Align: ui.Centre})

	text := p.promptText()
	node := ui.Node{ID: "prompt", Label: p.promptLabel(s.Language), Value: text, Radius: 12}
	if text != "" {
		node.Language = p.lesson.Language(a.Card.Shown)
	}
	size, color := s.Spacing(44, 72), ui.Ink
	if text == "" {
		text, size, color = node.Label, s.Spacing(20, 32), ui.SoftInk
	}
	listen := p.ListenButton(s, "listen", p.utterance())
	listen.Finish = ui.OnPaper
	if a.Card.Shown == records.ByEar {
		listen.Finish = ui.Primary
	}
	isLow := face.H < 110
	if isLow {
		listen.IconOnly = true
		defer s.Button(face.CutRight(ui.Finger+4, 6).Centre(ui.Finger+4, ui.Finger+4), listen)
	}
	// The picture would give away a picture that is asked for, and is no part of listening.
	if a.card.Picture != nil && a.Card.Asked != cards.PictureSide && (a.Card.Shown != records.ByEar || a.answered != 0) && p.Pictures.Failure(a.card.Picture) == nil {
		side, gap := min(face.H, face.W*0.48), s.Spacing(10, 36)
		face = face.Centre(side+gap+max(side, ui.Type{Size: size, Bold: true}.Width(text)+8), face.H)
		s.WholePicture(face.CutLeft(side, gap).Square(), 10, p.Pictures.Get(a.card.Picture))
	}
	if !isLow {
		room, gap := face, s.Spacing(6, 12)
		room.CutBottom(s.ButtonHeight(), gap)
		face = face.Centre(face.W, largest(size, room, text).Height(text, room.W)+s.ButtonHeight()+gap+2)
		defer s.Button(face.CutBottom(s.ButtonHeight(), gap).Centre(160, s.ButtonHeight()), listen)
	}
	style := largest(size, face, text)
	if style.Color, node.Box = color, face; !style.Fits(text, face) {
		node.Press = func() { ui.ShowText(p.Stage, "whole-prompt", p.lesson.Title.In(s.Language), text) }
	}
	s.Add(node)
	s.DrawStart(face, text, style)
}
