package library

import (
	"math"
	"slices"

	"parlour/engine/game"
	"parlour/engine/session"
	"parlour/engine/ui"
)

// page is what can be done with a set, besides playing it.
type page struct {
	set      loadedSet
	changes  []ui.Button // under the cards
	handOuts []handOut
	quiet    []ui.Button // what few people need
}

// handOut is a way to get a set to others, or to hear back from them.
type handOut struct {
	button ui.Button
	note   string
}

// describePage shows a set's cards beside what can be done with them, or above that in an upright window.
func (l *scene) describePage(s *ui.Screen, p page) {
	area := s.ShowSheet(ui.Sheet{
		ID:    "item",
		Title: truncate(p.set.Name, longestName),
		Back:  ui.Button{ID: "close", Label: s.Translate("button.close"), Press: l.shell.Stage.Close},
	})
	area = area.Pad(s.Spacing(8, 32), s.Spacing(2, 10)).Centre(1240, area.H)
	area.CutTop(s.Spacing(6, 12), 0)
	quietChoices := slices.Concat(p.quiet, l.whyNotButtons(s, p.set.item.Summary))
	quiet := s.BlockRow(quietButtons(s, quietChoices), area.W)
	foot := area.CutBottom(quiet.MinHeight, s.Spacing(2, 8))

	if area.H > area.W || s.Narrow() {
		s.ShowRows(area, slices.Concat(l.contentRows(s, p, area), l.useRows(s, p, area.W, false)))
	} else {
		gap := s.Spacing(12, 28)
		left := area.CutLeft((area.W-gap)*s.Spacing(0.44, 0.5), gap)
		s.ShowRows(left, l.contentRows(s, p, left))
		s.ShowRows(area, l.useRows(s, p, area.W, !s.Short()))
	}
	quiet.Add(foot)

	s.Focus = p.changes[0].ID
	for _, g := range slices.Backward(l.games) {
		if g.Suits(p.set.item.Summary) != game.Unplayable {
			s.Focus = "play-" + g.Name
		}
	}
}

func quietButtons(s *ui.Screen, buttons []ui.Button) ui.Block {
	quiet := make([]ui.QuietButton, len(buttons))
	for i, b := range buttons {
		quiet[i] = ui.QuietButton{ID: b.ID, Label: b.Label, Disabled: b.Disabled, Press: b.Press, Gesture: b.Gesture}
	}
	return s.QuietButtons(quiet)
}

// contentRows has the cards, the line that describes them, and the buttons that change them.
func (l *scene) contentRows(s *ui.Screen, p page, area ui.Rect) []ui.Row {
	style := ui.TextStyle{Size: s.Spacing(15, 19), Color: ui.SoftInk, Direction: ui.ByInterface}
	height := s.Spacing(20, 26) * max(1, s.TextGrowth)
	about := ui.Row{MinHeight: height, MaxHeight: height, Add: func(box ui.Rect) {
		s.Label("message", box, contentsLabel(s.Language, p.set.item), style)
	}}
	return []ui.Row{l.cardsRow(s, p.set, area), about, s.BlockRow(s.ButtonCells(130, p.changes...), area.W)}
}

// useRows has the games and the ways to hand the set out. With hasNotes, each of those ways is explained.
func (l *scene) useRows(s *ui.Screen, p page, width float64, hasNotes bool) []ui.Row {
	handOuts := handOutRow(s, p.handOuts, width, hasNotes)
	handOuts.Heading = s.Translate("set.hand-out")
	return []ui.Row{l.gamesRow(s, p.set, width), handOuts}
}

func (l *scene) gamesRow(s *ui.Screen, set loadedSet, width float64) ui.Row {
	const gamesPerRow = 3
	gap := s.Spacing(6, 12)
	rows := ui.LineCount(len(l.games), gamesPerRow)
	return ui.Row{
		Heading:   s.Translate("set.play"),
		MinHeight: ui.TotalLength(s.Spacing(56, 84), rows, gap),
		MaxHeight: ui.TotalLength(ui.PartLength(width, gamesPerRow, gap)*s.Spacing(1.2, 1.35), rows, gap),
		Add: func(box ui.Rect) {
			cells := box.Grid(rows, gamesPerRow, gap)
			for i, button := range l.playButtons(s, set) {
				l.describeGameTile(s, cells[i], l.games[i], button)
			}
		},
	}
}

func (l *scene) describeGameTile(s *ui.Screen, box ui.Rect, g *session.Game, b ui.Button) {
	const radius = 16
	node := ui.Node{ID: b.ID, Label: b.Label, Box: box, Radius: radius, Disabled: b.Disabled, Press: b.Press}
	if b.Disabled {
		node.Label = s.Language.Labelled(b.Label, g.Needs().In(s.Language))
	}
	face := s.Tile(box, radius, ui.Plain, s.Add(node)).Pad(5, s.Spacing(4, 10))
	title := ui.TextStyle{Size: min(s.Spacing(15, 20), math.Floor(box.W/7)), Bold: true, Align: ui.Centre}
	titleBox := face.CutBottom(min(face.H/2, title.Size*1.4*max(1, s.TextGrowth)), 2)
	if !b.Disabled {
		l.paintMiniature(s, face, g)
		s.DrawText(titleBox, b.Label, title)
		return
	}
	if !paintNeeds(s, face, g) {
		l.paintMiniature(s, face, g)
		s.Fill(face.Inset(-2), 0, ui.Paper.Mix(ui.Paper&^0xFF, 0.25))
	}
	title.Color = ui.Paper.Mix(ui.Ink, 0.45)
	s.DrawText(titleBox, b.Label, title)
}

// paintMiniature lays a game's miniature out at a size that suits it, and then shrinks it to a tile's face.
func (l *scene) paintMiniature(s *ui.Screen, face ui.Rect, g *session.Game) {
	const side, midGame = 200, 4
	scale := min(face.W, face.H) / side
	whole := ui.Rect{X: face.Middle().X - side/2, Y: face.Middle().Y - side/2, W: side, H: side}
	s.Move(ui.Scale(face.Middle(), scale, scale), func() {
		g.Illustrate(s, whole, game.Pose{Move: midGame, Prefs: l.shell.Prefs, Pixels: l.Pictures.Get})
	})
}

func handOutRow(s *ui.Screen, handOuts []handOut, width float64, hasNotes bool) ui.Row {
	if !hasNotes {
		return s.BlockRow(s.ButtonCells(150, buttonsOf(handOuts)...), width)
	}
	const gap = 10
	return ui.Row{
		MinHeight: ui.TotalLength(54, len(handOuts), gap),
		MaxHeight: ui.TotalLength(84, len(handOuts), gap),
		Add: func(box ui.Rect) {
			for i, cell := range box.Grid(len(handOuts), 1, gap) {
				describeHandOut(s, cell, handOuts[i])
			}
		},
	}
}

func buttonsOf(handOuts []handOut) []ui.Button {
	buttons := make([]ui.Button, len(handOuts))
	for i, each := range handOuts {
		buttons[i] = each.button
		if each.button.Value != "" { // A note that is news is shown even where the others have no room.
			buttons[i].Caption, buttons[i].Label = each.button.Label, each.note
		}
	}
	return buttons
}

func describeHandOut(s *ui.Screen, box ui.Rect, h handOut) {
	const radius = 16
	b := h.button
	touch := s.Add(
		ui.Node{
			ID:       b.ID,
			Label:    b.Label,
			Value:    b.Value,
			Box:      box,
			Radius:   radius,
			Disabled: b.Disabled,
			Press:    b.Press,
		},
	)
	face := s.Tile(box, radius, ui.Plain, touch).Pad(16, 2)
	title := ui.TextStyle{Size: 20, Bold: true, Direction: ui.ByInterface}
	note := ui.TextStyle{Size: 16, Color: ui.SoftInk, Direction: ui.ByInterface}
	badge := ui.Blue
	if b.Disabled {
		badge = ui.Paper.Mix(ui.Ink, 0.45)
		title.Color, note.Color = badge, badge
	}
	icon := face.CutLeft(min(48, face.H-6), 16).Square()
	s.Fill(icon, icon.W/2, ui.Cream)
	s.Draw(icon.Inset(icon.W/5), b.Icon, badge)
	face = face.Centre(face.W, 50*max(1, s.TextGrowth))
	s.DrawText(face.CutTop(face.H*0.55, 0), b.Label, title)
	s.DrawTruncated(face, h.note, note)
}
