package session

import (
	"slices"
	"strconv"

	"parlour/engine/game"
	"parlour/engine/records/saves"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// whoRows asks who plays. A kiosk knows no players, and asks only for a nickname.
func (o *opening) whoRows(s *ui.Screen, width float64) []ui.Row {
	isKiosk, asksName := o.scene.shell.Kiosk.On(), o.scene.game.Seating.AsksName
	switch {
	case isKiosk && asksName:
		return o.nicknameRows(s)
	case isKiosk:
		return nil
	case asksName:
		return []ui.Row{o.playersRow(s, width), o.nameRow(s)}
	case o.scene.game.KeepsProgress && o.scene.nameOf(o.seats()[0]) == "":
		return []ui.Row{o.playersRow(s, width), playAsRow(s, o.scene.freeNickname())}
	}
	return []ui.Row{o.playersRow(s, width)}
}

// playAsRow tells someone who has no name which name their progress will be kept under.
func playAsRow(s *ui.Screen, name string) ui.Row {
	style := ui.TextStyle{Size: s.Spacing(15, 17), Color: ui.SoftInk, Direction: ui.ByInterface}
	return ui.Row{MinHeight: 22, MaxHeight: 40, Add: func(box ui.Rect) {
		s.Label("play-as", box, s.Translate("opening.play-as", name), style)
	}}
}

// seatChoices leads to the seats, in a game that has settings for them.
func (o *opening) seatChoices(s *ui.Screen) []ui.QuietButton {
	if o.scene.game.Seating.CountKey == nil {
		return nil
	}
	count := s.Translate("unit.players", len(o.scene.seats))
	return []ui.QuietButton{
		s.QuietChoice("seats", s.Translate("seats.title"), count, func() { o.scene.showSeats(nil) }),
	}
}

// playersRow has a lit tile for each seat that will play, and offers the latest players beside them.
func (o *opening) playersRow(s *ui.Screen, width float64) ui.Row {
	gap := s.Spacing(5, 14)
	slots := ui.CountThatFits(width, s.Spacing(84, 172), gap)
	others := slices.Concat(o.guestTiles(s), o.computerTiles(s))
	tiles := slices.Concat(o.playerTiles(s, max(2, slots-len(others)-1)), others)
	tiles = append(tiles, o.newPlayerTile(s))

	lines := 1
	if s.Narrow() && len(tiles) > slots+1 {
		lines = 2
	}
	leastColumns := min(slots, int(s.Spacing(2, 4)))
	columns := max(ui.LineCount(len(tiles), lines), leastColumns)
	return ui.Row{
		Heading:   s.Translate("opening.who"),
		MinHeight: ui.TotalLength(ui.MinTouchSize, lines, gap),
		MaxHeight: ui.TotalLength(s.Spacing(76, 80), lines, gap),
		Add: func(box ui.Rect) {
			boxes := box.Grid(lines, columns, gap)
			for i, addTile := range tiles {
				addTile(boxes[i])
			}
		},
	}
}

// playerTiles offers the latest players as the nodes who-1 and so on. If there is no room for all, the last tile
// leads to the others. A player who has a seat always has a tile.
func (o *opening) playerTiles(s *ui.Screen, room int) []func(ui.Rect) {
	seats, players := o.seats(), o.scene.records.Players.ByPlay()
	if len(players) > room {
		room--
	}
	var tiles []func(ui.Rect)
	for i, player := range players {
		seat := slices.IndexFunc(seats, func(seat saves.Seat) bool { return player.HasID(seat.Player) })
		if i >= room && seat < 0 {
			continue
		}
		node := ui.Node{ID: "who-" + strconv.Itoa(i+1), Label: player.Name, Press: func() { o.togglePlayer(player.ID) }}
		tiles = append(tiles, o.playerTile(s, node, player.Picture, seat))
	}
	if len(tiles) < len(players) {
		others := ui.Button{ID: "all-players", Label: s.Translate("opening.all-players"), Press: o.pickPlayer}
		tiles = append(tiles, s.Cell(others))
	}
	return tiles
}

// guestTiles shows the people who have a seat but are not known players.
func (o *opening) guestTiles(s *ui.Screen) []func(ui.Rect) {
	var tiles []func(ui.Rect)
	for i, seat := range o.scene.shownSeats(o.seats()) {
		if seat.Player == "" && seat.Strength == "" {
			tiles = append(tiles, o.seatTile(s, i, seat))
		}
	}
	return tiles
}

// computerTiles has the tile that switches the computers on and off, and one more for each further computer.
func (o *opening) computerTiles(s *ui.Screen) []func(ui.Rect) {
	if !o.scene.game.Seating.Computers {
		return nil
	}
	first := slices.IndexFunc(o.seats(), isComputer)
	node := ui.Node{ID: "who-computer", Label: s.Translate("opening.computer"), Press: o.toggleComputer}
	if first >= 0 {
		node.Label = o.scene.shownSeats(o.seats())[first].Name
	}
	tiles := []func(ui.Rect){o.playerTile(s, node, computerPicture, first)}
	for i, seat := range o.scene.shownSeats(o.seats()) {
		if seat.Strength != "" && i > first {
			tiles = append(tiles, o.seatTile(s, i, seat))
		}
	}
	return tiles
}

// seatTile shows a seat as the game will. Pressing it asks for a name.
func (o *opening) seatTile(s *ui.Screen, index int, seat game.Seat) func(ui.Rect) {
	dialog := &seatsDialog{scene: o.scene}
	node := ui.Node{ID: "who-seat-" + strconv.Itoa(index+1), Label: seat.Name, Press: func() { dialog.askName(index) }}
	if o.hasNameField() {
		node.Press = func() { o.scene.shell.Stage.Focus("name") }
	}
	return o.playerTile(s, node, seat.Picture, index)
}

func (o *opening) newPlayerTile(s *ui.Screen) func(ui.Rect) {
	return func(box ui.Rect) {
		s.Slot(box, ui.Button{
			ID:       "new-player",
			Label:    s.Translate("opening.new-player"),
			Icon:     ui.IconPlus,
			IconOnly: box.W < 130,
			Press:    o.askNewPlayer,
		})
	}
}

// playerTile is lit if it has a seat, and then tells the wins between those who are seated. No seat is -1.
func (o *opening) playerTile(s *ui.Screen, node ui.Node, picture string, seat int) func(ui.Rect) {
	name, wins := node.Label, ""
	if tally := o.scene.game.tally.wins(o.seats()); tally != nil && seat >= 0 {
		wins = s.Translate("opening.wins", tally[seat])
		node.Label = s.Language.Labelled(name, wins)
	}
	return func(box ui.Rect) {
		node.Box = box
		face := widget.ChoiceTile(s, node, seat >= 0).Inset(min(9, box.H/10))
		paintPlayer(s, face, picture, name, wins)
		widget.MarkChosen(s, box, seat >= 0)
	}
}

// paintPlayer puts the picture beside the name, or above it on a narrow tile. Wins may be "".
func paintPlayer(s *ui.Screen, face ui.Rect, picture, name, wins string) {
	nameStyle := ui.TextStyle{Size: s.Spacing(15, 20), Bold: true}
	winsStyle := ui.TextStyle{Size: s.Spacing(13, 17), Direction: ui.ByInterface}
	lines := 1.0
	if wins != "" {
		lines = 2
	}
	if isUpright := face.W < 120 && face.H > 22+16*lines; isUpright {
		nameStyle = ui.TextStyle{Size: 13, Bold: true, Align: ui.Centre}
		winsStyle = ui.TextStyle{Size: 13, Align: ui.Centre, Direction: ui.ByInterface}
		widget.Avatar(s, face.CutTop(face.H-16*lines, 0), picture)
	} else {
		widget.Avatar(s, face.CutLeft(min(face.H, face.W/3), s.Spacing(4, 10)), picture)
	}
	if wins != "" {
		face = face.Centre(face.W, min(face.H, 54*max(1, s.TextGrowth)))
		s.DrawTruncated(face.CutBottom(face.H*0.47, 0), wins, winsStyle)
	}
	s.DrawTruncated(face, name, nameStyle)
}
