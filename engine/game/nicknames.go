package game

import (
	"parlour/engine/locale"
	"parlour/engine/pixels"
	"parlour/engine/records"
	"parlour/engine/ui"
)

// Nicknames are the drawings that a kiosk's visitors sign with, since nobody types on a public screen.
var Nicknames = records.Portraits

// Nickname is the name of one of the Nicknames.
func Nickname(language locale.Language, drawing string) string {
	return locale.Capital(language.Translate("picture." + drawing))
}

// NicknamePicker is a block with a picture for each nickname, as the nodes nickname-fox and so on.
func NicknamePicker(s *ui.Screen, chosen string, choose func(name string)) ui.Block {
	return func(width, room float64) (float64, func(ui.Rect)) {
		columns, gap := 6, s.Spacing(6, 10)
		if width < 400 {
			columns = 4
		}
		rows := ui.Lines(len(Nicknames), columns)
		side := min(ui.Share(width, columns, gap), ui.Share(room, rows, gap))
		return ui.Span(side, rows, gap), func(area ui.Rect) {
			for i, box := range area.Centre(ui.Span(side, columns, gap), area.H).Grid(rows, columns, gap) {
				name, finish := Nickname(s.Language, Nicknames[i]), ui.OnPaper
				if name == chosen {
					finish = ui.Chosen
				}
				touch := s.Add(ui.Node{
					ID: "nickname-" + Nicknames[i], Label: name, Value: ui.OnOff(name == chosen), Box: box, Radius: 12,
					Press: func() { choose(name) },
				})
				s.Picture(s.Tile(box, 12, finish, touch).Inset(side/14), 8, pixels.Drawing(Nicknames[i]))
				if name == chosen {
					s.TickBadge(box)
				}
			}
		}
	}
}
