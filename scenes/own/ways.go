package own

import (
	"parlour/engine/ui"
)

// Ways is the ways to bring the game to its players. Each opens a dialog over the screen.
type Ways struct {
	StartKiosk func()
	SaveFile   func()
	SaveSite   func()
	SaveCourse func()
}

// way is one of the buttons along the bottom. Its texts are own.ID and own.ID-note.
type way struct {
	id    string
	icon  *ui.Drawing
	press func()
}

// describeWays takes the buttons' room from the bottom of an area.
func (c *scene) describeWays(s *ui.Screen, area *ui.Rect) {
	ways := []way{
		{"start-kiosk", ui.IconExpand, c.ways.StartKiosk},
		{"save-file", ui.IconSave, c.ways.SaveFile},
		{"save-site", ui.IconGlobe, c.ways.SaveSite},
		{"save-course", ui.IconPerson, c.ways.SaveCourse},
	}
	for i, box := range area.CutBottom(s.Spacing(48, 76), 8).Grid(1, len(ways), 8) {
		s.Button(box, ui.Button{ID: ways[i].id, Label: s.Translate("own." + ways[i].id), Press: ways[i].press})
	}
}
