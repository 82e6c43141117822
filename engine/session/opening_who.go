package session

import (
	"slices"
	"strconv"
	"strings"

	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/records/players"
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
	}
	return []ui.Row{o.playersRow(s, width)}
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
		isSeated := slices.Contains(seats, saves.Seat{Player: player.ID})
		if i >= room && !isSeated {
			continue
		}
		node := ui.Node{ID: "who-" + strconv.Itoa(i+1), Label: player.Name, Press: func() { o.togglePlayer(player.ID) }}
		tiles = append(tiles, playerTile(s, node, player.Picture, isSeated))
	}
	if len(tiles) < len(players) {
		others := ui.Button{ID: "all-players", Label: s.Translate("opening.all-players"), Press: o.pickPlayer}
		tiles = append(tiles, s.Cell(others))
	}
	return tiles
}

// guestTiles shows the people who have a seat but are not known players. The name field shows one who plays alone.
func (o *opening) guestTiles(s *ui.Screen) []func(ui.Rect) {
	if o.hasNameField() {
		return nil
	}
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
	tiles := []func(ui.Rect){playerTile(s, node, computerPicture, first >= 0)}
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
	return playerTile(s, node, seat.Picture, true)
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

func playerTile(s *ui.Screen, node ui.Node, picture string, isSeated bool) func(ui.Rect) {
	return func(box ui.Rect) {
		node.Box = box
		face := widget.ChoiceTile(s, node, isSeated).Inset(min(9, box.H/10))
		name := ui.TextStyle{Size: s.Spacing(15, 20), Bold: true}
		if isUpright := face.W < 120 && face.H > 38; isUpright {
			name = ui.TextStyle{Size: 13, Bold: true, Align: ui.Centre}
			widget.Avatar(s, face.CutTop(face.H-16, 0), picture)
		} else {
			widget.Avatar(s, face.CutLeft(min(face.H, face.W/3), s.Spacing(4, 10)), picture)
		}
		s.DrawTruncated(face, node.Label, name)
		widget.MarkChosen(s, box, isSeated)
	}
}

// togglePlayer gives a player a seat, or takes it from them. Where one plays alone, they take that one's place.
func (o *opening) togglePlayer(id string) {
	seat := saves.Seat{Player: id}
	if !o.scene.game.Seating.Together || o.hasNameField() {
		o.setSeats([]saves.Seat{seat})
		o.scene.shell.Stage.Focus("start")
		return
	}
	o.toggleSeat(seat, func(other saves.Seat) bool { return other == seat })
}

func (o *opening) toggleComputer() {
	o.toggleSeat(saves.Seat{Computer: game.Strengths[0]}, isComputer)
}

// toggleSeat removes the seats that match, or adds the seat if none does.
func (o *opening) toggleSeat(seat saves.Seat, matches func(saves.Seat) bool) {
	seats := slices.Clone(o.seats())
	if !o.keepsEmptySeats {
		seats = slices.DeleteFunc(seats, isEmpty)
	}
	free := slices.IndexFunc(seats, isEmpty)
	switch {
	case slices.ContainsFunc(seats, matches):
		seats = slices.DeleteFunc(seats, matches)
	case free >= 0:
		seats[free] = seat
	case len(seats) < game.MaxSeats:
		seats = append(seats, seat)
	}
	seats = peopleFirst(seats)
	if len(seats) == 0 {
		seats = make([]saves.Seat, o.usualCount())
	}
	o.setSeats(seats)
	o.scene.shell.Voice.AnnounceText("unit.players", len(seats))
}

// peopleFirst also gives the computers someone to play against.
func peopleFirst(seats []saves.Seat) []saves.Seat {
	var people, computers []saves.Seat
	for _, seat := range seats {
		if isComputer(seat) {
			computers = append(computers, seat)
		} else {
			people = append(people, seat)
		}
	}
	if len(people) == 0 && len(computers) > 0 {
		people = make([]saves.Seat, 1)
	}
	seats = append(people, computers...)
	return seats[:min(len(seats), game.MaxSeats)]
}

// usualCount is how many play when nobody is chosen.
func (o *opening) usualCount() int {
	if key := o.scene.game.Seating.CountKey; key != nil {
		return key.WithoutSessionValue(o.scene.shell.Prefs)
	}
	return 1
}

func (o *opening) pickPlayer() {
	sc := o.scene
	var options []ui.Option
	for _, player := range sc.records.Players.All() {
		options = append(options, ui.Option{ID: player.ID, Label: player.Name})
	}
	slices.SortFunc(options, func(a, b ui.Option) int { return strings.Compare(a.Label, b.Label) })
	ui.Pick(sc.shell.Stage, "all-players", sc.shell.Prefs.Translate("opening.who"), options, "", func(id string) {
		sc.records.Players.Enter(sc.records.Players.WithID(id).Name) // So they get one of the tiles.
		o.togglePlayer(id)
	})
}

// askNewPlayer asks for a name, and then for a picture.
func (o *opening) askNewPlayer() {
	settings := o.scene.shell.Prefs
	ui.Ask(o.scene.shell.Stage, ui.Prompt{
		ID:    "new-player",
		Title: settings.Translate("opening.new-player"),
		Label: settings.Translate("library.name"),
		Field: nameField(""),
		Done:  o.addPlayer,
	})
}

func (o *opening) addPlayer(name string) error {
	everyone, shell := o.scene.records.Players, o.scene.shell
	if name == "" {
		return locale.NewMessage("library.needs-name")
	}
	if known := everyone.Named(name); known.ID != "" {
		return locale.NewMessage("opening.name-taken", known.Name)
	}
	player := everyone.Enter(name)
	o.togglePlayer(player.ID)

	offered := []string{shell.Prefs.Translate("picture." + player.Picture)}
	shell.Stage.Open(widget.DrawingPicker(shell.Stage, "player-picture", offered, func(drawing string) {
		everyone.Change(player.ID, func(changed players.Player) players.Player {
			changed.Picture = drawing
			return changed
		})
	}))
	return nil
}
