package quiz

import (
	"math"
	"strconv"

	"parlour/engine/game"
	"parlour/engine/tick"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

func (m *match) Describe(s *ui.Screen, area ui.Rect, view game.View) {
	area = area.Pad(s.Spacing(8, 32), s.Spacing(6, 18))
	m.describeTeams(s, &area)
	switch {
	case m.question == nil:
	case m.Quiz.IsAnswered():
		m.describeAnswer(s, area, view)
	default:
		m.describeQuestion(s, area, view)
	}
}

// isLow reports whether the window has no height to spare.
func isLow(s *ui.Screen) bool { return s.Area.H < 690 }

// describeTeams cuts the teams' plates off the top of an area.
func (m *match) describeTeams(s *ui.Screen, area *ui.Rect) {
	gap, seats := s.Spacing(5, 14), m.table.Seats()
	leastWidth, height := 150.0, 66.0
	if s.Narrow() || isLow(s) {
		gap, leastWidth, height = 5, 100, s.Spacing(38, 46)
	}
	rows := ui.LineCount(len(seats), ui.CountThatFits(area.W, leastWidth, gap))
	columns := ui.LineCount(len(seats), rows)
	strip := area.CutTop(ui.TotalLength(height, rows, gap), s.Spacing(6, 14))
	strip = strip.Centre(ui.TotalLength(380, columns, gap), strip.H)
	for team, box := range strip.Grid(rows, columns, gap)[:len(seats)] {
		m.describePlate(s, box, team, seats[team])
	}
}

// describePlate marks whose turn it is, and at the end who has won.
func (m *match) describePlate(s *ui.Screen, box ui.Rect, team int, seat game.Seat) {
	node := ui.Node{ID: "player-" + strconv.Itoa(team+1), Label: m.standing(team), Box: box}
	if !m.table.Gentle() {
		node.Value = strconv.Itoa(m.Quiz.Points()[team])
	}
	s.Add(node)

	isMarked, mark := team == m.Quiz.Turn(), ui.IconPlay
	if m.Quiz.Over() {
		isMarked, mark = m.hasTrophy(team), ui.IconTrophy
	}
	finish := ui.Plain
	if isMarked {
		finish = ui.Chosen
	}
	face := s.Tile(box, s.Spacing(10, 16), finish, ui.Resting).Pad(box.H/7, box.H/11)
	widget.Avatar(s, face.CutLeft(min(face.H, face.W/4), s.Spacing(3, 8)), seat.Picture)

	style := ui.TextStyle{Size: math.Floor(face.H * 0.75), Bold: true, Align: ui.Centre}
	points := face.CutRight(style.Width(node.Value)+2, 3)
	size := 1.0
	if isMarked && m.Quiz.WasRight() { // The new point lands.
		size = tick.Mix(2, 1, tick.EaseOut(s.ProgressSince(m.answeredAt, ui.Slow)))
	}
	s.Move(ui.Scale(points.Middle(), size, size), func() { s.DrawText(points, node.Value, style) })
	if isMarked {
		side := s.Spacing(10, 16)
		s.Draw(face.CutLeft(side, side/3), mark, ui.Ink)
	}
	s.DrawTruncated(face, seat.Name, ui.TextStyle{Size: s.Spacing(15, 22), Bold: true})
}

// describeCard adds the paper that a question or its answer is on. Its top line tells whose turn it is, or how the
// answer went, and how far the quiz has come. It returns the room below that line.
func (m *match) describeCard(s *ui.Screen, box ui.Rect) ui.Rect {
	face := s.Tile(box, 18, ui.Plain, ui.Resting).Pad(s.Spacing(10, 24), s.Spacing(6, 12))
	line := face.CutTop(s.Spacing(24, 36), s.Spacing(2, 4))
	style := ui.TextStyle{Size: s.Spacing(14, 20), Color: ui.SoftInk, Align: ui.Right, Direction: ui.ByInterface}
	count := line.CutRight(min(line.W*0.48, s.Grown(style.Width(m.progress()))+2), 8)
	s.Add(ui.Node{ID: "question", Label: m.progress(), Value: strconv.Itoa(m.Quiz.At + 1), Box: count})
	s.DrawText(count, m.progress(), style)

	turn := ui.Node{ID: "turn", Label: m.whoseTurn(), Value: strconv.Itoa(m.Quiz.Turn() + 1), Box: line}
	style.Align = ui.Left
	if m.Quiz.IsAnswered() {
		turn.Label = m.remark()
		style.Size, style.Bold = s.Spacing(18, 28), true
		if finish, mark := m.verdictLook(m.Quiz.WasRight()); mark != nil {
			style.Color = finish.Face
			s.Draw(line.CutLeft(style.Size, 6), mark, style.Color)
		}
	}
	s.Add(turn)
	s.DrawTruncated(line, turn.Label, style)
	return face
}

// verdictLook is how a right or a wrong answer is marked. Gentle play does not mark a wrong one.
func (m *match) verdictLook(isRight bool) (finish ui.TileStyle, mark *ui.Drawing) {
	switch {
	case isRight:
		return ui.Good, ui.IconTick
	case m.table.Gentle():
		return ui.Plain, nil
	}
	return ui.Danger, ui.IconCross
}

// describeText adds a node with a text. If that has no room, a press shows all of it.
func (m *match) describeText(s *ui.Screen, node ui.Node, text string, style ui.TextStyle, view game.View) {
	if !style.Fits(text, node.Box) && node.Box.H >= ui.MinTouchSize {
		whole := game.Text{ID: "whole-" + node.ID, Title: m.stock.set.Title.In(s.Language), Text: text}
		node.Press = func() { view.Show(whole) }
		node.Radius = 12
	}
	s.Add(node)
	s.DrawTruncated(node.Box, text, style)
}

// cutListen takes the room for Listen out of a text's box, and returns what adds the button.
func cutListen(s *ui.Screen, box *ui.Rect, listen ui.Button) (add func()) {
	side, gap := s.ButtonHeight(), s.Spacing(6, 24)
	var place ui.Rect
	switch {
	case s.Narrow() && box.H > 3*side:
		place = box.CutBottom(side, gap)
	case s.Short() && box.W < s.Area.W/2:
		place = box.CutRight(side, gap)
	default: // The text stays in the middle.
		place = box.CutRight(side, gap)
		box.CutLeft(side, gap)
	}
	listen.IconOnly = true
	listen.Style = ui.OnPaper
	return func() { s.Button(place.Centre(side, side), listen) }
}

// appear lets what add paints grow into its place.
func appear(s *ui.Screen, box ui.Rect, since tick.Moment, add func()) {
	progress := tick.EaseOut(s.ProgressSince(since, ui.Slow))
	size := tick.Mix(0.88, 1, progress)
	s.Move(ui.Scale(box.Middle(), size, size).Then(ui.Motion{Fade: 1 - progress}), add)
}
