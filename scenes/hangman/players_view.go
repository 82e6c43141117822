package hangman

import (
	"math"
	"slices"
	"strconv"

	"parlour/engine/game"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// longestCountedList is the longest list whose length is shown, since nobody aims to solve all of a longer one.
const longestCountedList = 100

func (r *run) describePlayers(s *ui.Screen, parts layout) {
	if r.Party != nil {
		r.describeParty(s, parts.party)
		return
	}
	isStacked := parts.points.X == parts.player.X
	r.describePlayer(s, parts.player, isStacked)
	if !r.table.Gentle() {
		r.describePoints(s, parts.points, isStacked)
	}
}

// whereInList names the list, and says how far the run has come in it.
func (r *run) whereInList(s *ui.Screen) string {
	title := r.list.set.TitleAmongLists()
	number := len(r.Words.Games)
	all := len(r.list.cards)
	if all <= longestCountedList && number <= all {
		return s.Translate("hangman.where-of", title, number, all)
	}
	return s.Translate("hangman.where", title, number)
}

func (r *run) describePlayer(s *ui.Screen, box ui.Rect, isStacked bool) {
	player, where := r.table.Seats()[0], r.whereInList(s)
	s.Add(ui.Node{ID: "player", Label: player.Name + ", " + where, Value: player.Name, Box: box})
	name := ui.TextStyle{Size: s.Spacing(18, 30), Bold: true}
	if isStacked {
		name = ui.TextStyle{Size: s.Spacing(22, 34), Bold: true, Align: ui.Centre}
		widget.Avatar(s, box.CutTop(box.H*0.42, 0), player.Picture)
	} else {
		widget.Avatar(s, box.CutLeft(box.H, s.Spacing(6, 14)), player.Picture)
	}
	s.DrawTruncated(box.CutTop(box.H*0.56, 0), player.Name, name)
	s.DrawTruncated(box, where, ui.TextStyle{
		Size:      s.Spacing(13, 18),
		Color:     ui.SoftInk,
		Align:     name.Align,
		Direction: ui.ByInterface,
	})
}

func (r *run) describePoints(s *ui.Screen, box ui.Rect, isStacked bool) {
	points := r.Words.Points()
	s.Add(ui.Node{ID: "points", Label: s.Translate("unit.points", points), Value: strconv.Itoa(points), Box: box})
	large := ui.TextStyle{Size: s.Spacing(26, 44), Bold: true, Align: ui.Right}
	if isStacked {
		large = ui.TextStyle{Size: s.Spacing(34, 48), Bold: true, Align: ui.Centre}
	}
	small := ui.TextStyle{Size: s.Spacing(14, 18), Color: ui.SoftInk, Align: large.Align}
	unit := s.Translate("hangman.points-unit", points)
	if s.Short() {
		s.DrawText(box.CutRight(small.Width(unit), 5).Shift(0, 4), unit, small)
	} else {
		s.DrawText(box.CutBottom(box.H*0.32, 0), unit, small)
	}
	s.DrawText(box, strconv.Itoa(points), large)
}

// describeParty adds a plate for each player.
func (r *run) describeParty(s *ui.Screen, box ui.Rect) {
	seats, gap := r.table.Seats(), s.Spacing(3, 8)
	rows := min(ui.LineCount(len(seats), ui.CountThatFits(box.W, 150, gap)), ui.CountThatFits(box.H, 30, gap))
	plates := box.Centre(box.W, ui.TotalLength(66, rows, gap)).Grid(rows, ui.LineCount(len(seats), rows), gap)
	for index, seat := range seats {
		r.describePlate(s, plates[index], index, seat)
	}
}

// describePlate marks whose turn it is, and at the end who has won.
func (r *run) describePlate(s *ui.Screen, box ui.Rect, index int, seat game.Seat) {
	number, points := strconv.Itoa(index+1), strconv.Itoa(r.Party.Points[index])
	hasTurn := index == r.Party.Turn && !r.Words.Ended
	hasWon := r.Words.Ended && slices.Contains(r.Party.Winners(), index)

	nodeBox := box
	if hasTurn {
		turnBox := nodeBox.CutLeft(min(box.H, 40), 0)
		s.Add(ui.Node{ID: "turn", Label: s.Translate("seats.turn", seat.Name), Value: number, Box: turnBox})
	}
	label := s.Language.Labelled(seat.Name, s.Translate("unit.points", r.Party.Points[index]))
	if r.table.Gentle() {
		label, points = seat.Name, ""
	}
	s.Add(ui.Node{ID: "player-" + number, Label: label, Value: points, Box: nodeBox})

	var face ui.Rect
	if hasTurn || hasWon {
		face = s.Tile(box, 12, ui.Chosen, ui.Resting)
		s.Outline(face, 12, 2.5, ui.Ink)
	} else {
		face = s.Tile(box, 12, ui.Plain, ui.Resting)
	}
	face = face.Inset(min(6, box.H/8))
	widget.Avatar(s, face.CutLeft(min(face.H, face.W/2.4), 5), seat.Picture)
	style := ui.TextStyle{Size: math.Floor(min(28, face.H*0.8)), Bold: true, Align: ui.Right}
	s.DrawText(face.CutRight(style.Width(points)+1, 3), points, style)
	if face.W > 36 {
		s.DrawTruncated(face, seat.Name, ui.TextStyle{Size: s.Spacing(14, 18), Bold: true})
	}
}
