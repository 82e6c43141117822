package session

import (
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/records/players"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// Nobody types on a public screen, so a kiosk's visitors go by the name of an animal.

func nickname(language locale.Language, drawing string) string {
	return locale.Capital(language.Translate("picture." + drawing))
}

// drawingOfNickname returns the animal that a name stands for, or "".
func drawingOfNickname(language locale.Language, name string) string {
	for _, drawing := range players.Portraits {
		if nickname(language, drawing) == name {
			return drawing
		}
	}
	return ""
}

// visitorsName is the nickname that the visitor has used. A game that asks for a name offers one at random.
func (sc *scene) visitorsName() string {
	if sc.shell.Kiosk.Nickname != "" || !sc.game.Seating.AsksName {
		return sc.shell.Kiosk.Nickname
	}
	drawing := players.Portraits[sc.game.random.IntN(len(players.Portraits))]
	return nickname(sc.shell.Prefs.Language(), drawing)
}

// signsAfterPlay reports whether a visitor picks a nickname at the end, since the game has not asked for one.
func (sc *scene) signsAfterPlay() bool {
	return sc.shell.Kiosk.On() && sc.game.services.PlayerName == "" && !sc.game.Seating.AsksName
}

// sign puts a nickname on the score that has been recorded.
func (m *match) sign(name string) {
	m.table.seats[0].Name = name
	m.scene.shell.Kiosk.Nickname = name
	m.scene.records.Scores.Rename(m.id(), name)
}

// countGames tells the kiosk of each game that has been played to its end.
func (m *match) countGames(result game.Result) {
	finished := result.Finished
	if result.Over {
		finished = max(1, finished)
	}
	for ; m.counted < finished; m.counted++ {
		m.scene.shell.Kiosk.CountGame()
	}
}

// nicknamePicker is a block with a picture for each nickname, as the nodes nickname-fox and so on.
func nicknamePicker(s *ui.Screen, chosen string, choose func(name string)) ui.Block {
	return func(width, room float64) (float64, func(ui.Rect)) {
		columns, gap := 6, s.Spacing(6, 10)
		if width < 400 {
			columns = 4
		}
		rows := ui.LineCount(len(players.Portraits), columns)
		side := min(ui.PartLength(width, columns, gap), ui.PartLength(room, rows, gap))
		return ui.TotalLength(side, rows, gap), func(area ui.Rect) {
			boxes := area.Centre(ui.TotalLength(side, columns, gap), area.H).Grid(rows, columns, gap)
			for i, drawing := range players.Portraits {
				name := nickname(s.Language, drawing)
				node := ui.Node{ID: "nickname-" + drawing, Label: name, Box: boxes[i], Press: func() { choose(name) }}
				widget.DrawingTile(s, node, drawing, name == chosen)
			}
		}
	}
}
