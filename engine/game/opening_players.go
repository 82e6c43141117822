package game

import (
	"slices"
	"strconv"
	"strings"

	"parlour/engine/locale"
	"parlour/engine/records"
	"parlour/engine/ui"
)

// Lineup is who is chosen to play.
type Lineup struct {
	Names []string
	Pick  func(name string)
	// Computer adds a computer, or takes it away. It is nil for a game that has none.
	Computer    func()
	HasComputer bool
}

// PlayersRow offers the latest players as the nodes who-1 and so on, and new-player. A kiosk has none.
func (sv Services) PlayersRow(s *ui.Screen, lineup Lineup) Row {
	if sv.Kiosk.On() {
		return Row{}
	}
	return Row{Heading: s.Translate("opening.who"), Least: ui.Finger, Most: s.Spacing(76, 80), Add: func(box ui.Rect) {
		gap, players := s.Spacing(5, 12), sv.Players.ByPlay()
		slots := ui.Fit(box.W, s.Spacing(84, 172), gap)
		room := slots - 1
		if lineup.Computer != nil {
			room--
		}
		var tiles []func(ui.Rect)
		for i, player := range players {
			if i == room-1 && len(players) > room {
				tiles = append(tiles, s.Cell(ui.Button{ID: "all-players", Label: s.Translate("opening.all-players"), Press: func() { sv.pickPlayer(lineup) }}))
				break
			}
			chosen := slices.ContainsFunc(lineup.Names, func(name string) bool { return strings.EqualFold(name, player.Name) })
			tiles = append(tiles, func(box ui.Rect) {
				playerTile(s, ui.Node{ID: "who-" + strconv.Itoa(i+1), Label: player.Name, Box: box, Press: func() { lineup.Pick(player.Name) }}, player.Picture, chosen)
			})
		}
		if lineup.Computer != nil {
			tiles = append(tiles, func(box ui.Rect) {
				playerTile(s, ui.Node{ID: "who-computer", Label: s.Translate("opening.computer"), Box: box, Press: lineup.Computer}, ComputerPicture, lineup.HasComputer)
			})
		}
		columns := max(len(tiles)+1, min(slots, int(s.Spacing(2, 4))))
		boxes := box.Grid(1, columns, gap)
		for i, add := range tiles {
			add(boxes[i])
		}
		last := boxes[len(tiles)]
		s.Slot(last, ui.Button{ID: "new-player", Label: s.Translate("opening.new-player"), Icon: ui.IconPlus, IconOnly: last.W < 130, Press: func() { sv.askPlayer(lineup) }})
	}}
}

func playerTile(s *ui.Screen, node ui.Node, picture string, chosen bool) {
	face := ChoiceTile(s, node, chosen).Inset(min(9, node.Box.H/10))
	name := ui.Type{Size: s.Spacing(15, 20), Bold: true}
	if face.W < 120 && face.H > 48 {
		name.Size, name.Align = 13, ui.Centre
		Avatar(s, face.CutTop(face.H-16, 0), picture)
	} else {
		Avatar(s, face.CutLeft(min(face.H, face.W/3), s.Spacing(4, 10)), picture)
	}
	s.DrawStart(face, node.Label, name)
	MarkChosen(s, node.Box, chosen)
}

func (sv Services) pickPlayer(lineup Lineup) {
	var options []ui.Option
	for _, player := range slices.SortedFunc(slices.Values(sv.Players.All()), func(a, b records.Player) int { return strings.Compare(a.Name, b.Name) }) {
		options = append(options, ui.Option{ID: player.Name, Label: player.Name})
	}
	ui.Pick(sv.Stage, "all-players", sv.Prefs.Translate("opening.who"), options, "", func(name string) { lineup.Pick(sv.Players.Enter(name).Name) })
}

// askPlayer asks for a name, and then for a picture.
func (sv Services) askPlayer(lineup Lineup) {
	ui.Ask(sv.Stage, ui.Prompt{
		ID: "new-player", Title: sv.Prefs.Translate("opening.new-player"), Label: sv.Prefs.Translate("library.name"),
		Field: ui.Field{Limit: ui.LongestName, Capitals: true},
		Done: func(name string) error {
			if name == "" {
				return locale.NewMessage("library.needs-name")
			}
			if known := sv.Players.Named(name); known.ID != "" {
				return locale.NewMessage("opening.name-taken", known.Name)
			}
			player := sv.Players.Enter(name)
			lineup.Pick(name)
			sv.Stage.Open(DrawingPicker(sv.Stage, "player-picture", []string{sv.Prefs.Translate("picture." + player.Picture)}, func(drawing string) {
				sv.Players.Change(player.ID, func(p records.Player) records.Player {
					p.Picture = drawing
					return p
				})
			}))
			return nil
		},
	})
}
