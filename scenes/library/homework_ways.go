package library

import (
	"fmt"
	"slices"

	"parlour/engine/formats/share"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// This file chooses the mode and the direction of homework.

type modeTile struct {
	mode, title string
	obstacle    string // the key of the text that says why it cannot work with some sets
	icon        *ui.Drawing
	color       ui.Color
}

var modeTiles = []modeTile{
	{share.Learn, "modes.learn", "handout.no-words", ui.IconBulb, ui.Blue},
	{share.Spell, "modes.spell", "modes.nothing-to-spell", ui.IconPencil, ui.Green},
	{share.Listen, "modes.listen", "handout.few-pictures", ui.IconSpeaker, ui.Red},
}

func (d *assigning) wayButtons(s *ui.Screen) []ui.Button {
	mode := d.homework.Mode
	tile := modeTiles[slices.IndexFunc(modeTiles, func(tile modeTile) bool { return tile.mode == mode })]
	buttons := []ui.Button{{
		ID:      "mode",
		Caption: s.Translate("handout.mode"),
		Label:   s.Translate(tile.title),
		Value:   mode,
		Press:   func() { d.shell.Stage.Open(d.describeModes) },
	}}
	offered := d.material.directions[mode]
	if len(offered) == 1 {
		return buttons
	}
	caption := s.Translate("modes.direction")
	if mode != share.Learn {
		caption = s.Translate("sides.word")
	}
	current := d.directionOption(s, d.direction())
	pick := func() {
		var options []ui.Option
		byID := map[string]direction{}
		for _, way := range offered {
			option := d.directionOption(s, way)
			options = append(options, option)
			byID[option.ID] = way
		}
		ui.Pick(
			d.shell.Stage,
			"direction",
			caption,
			options,
			current.ID,
			func(id string) { d.chooseWay(mode, byID[id]) },
		)
	}
	return append(
		buttons,
		ui.Button{ID: "direction", Caption: caption, Label: current.Label, Value: current.ID, Press: pick},
	)
}

// directionOption names a direction. Its ID has the numbers of the shown and the asked column, with 0 for pictures.
func (d *assigning) directionOption(s *ui.Screen, way direction) ui.Option {
	const longestSide = 14
	label := truncate(d.material.all.SideName(way.asked, s.Language), longestSide)
	if d.homework.Mode == share.Learn {
		shown := truncate(d.material.all.SideName(way.shown, s.Language), longestSide)
		label = s.Translate("modes.sides", shown, label)
	}
	return ui.Option{ID: fmt.Sprintf("%d-%d", way.shown+1, way.asked+1), Label: label}
}

// describeModes adds the dialog "mode". It says why a mode that cannot work is pale.
func (d *assigning) describeModes(s *ui.Screen) {
	stage := d.shell.Stage
	body := []ui.Block{s.OnTable(ui.Fixed(s.Spacing(72, 140), d.modesRow(s).Add))}
	for _, tile := range modeTiles {
		if len(d.material.directions[tile.mode]) == 0 {
			if tile.mode == share.Listen && d.isOnlyFile() {
				tile.obstacle = "publish.homework-few-pictures"
			}
			body = append(body, s.Paragraph("why-not-"+tile.mode, s.Translate(tile.obstacle), s.Prose()))
		}
	}
	s.ShowDialog(ui.Dialog{
		ID:    "mode",
		Title: s.Translate("handout.mode"),
		Width: 620,
		Focus: ui.PickID(d.homework.Mode),
		Back:  stage.Close,
		Body:  body,
		Buttons: []ui.Button{
			{ID: "cancel", Label: s.Translate("button.cancel"), Style: ui.OnPaper, Press: stage.Close},
		},
	})
}

func (d *assigning) modesRow(s *ui.Screen) ui.Row {
	var modes []widget.Mode
	for _, tile := range modeTiles {
		mode := widget.Mode{
			ID:    ui.PickID(tile.mode),
			Title: s.Translate(tile.title),
			Icon:  tile.icon,
			Color: tile.color,
		}
		mode.IsChosen = tile.mode == d.homework.Mode
		mode.IsPale = len(d.material.directions[tile.mode]) == 0
		if !mode.IsPale {
			mode.Press = func() {
				d.shell.Stage.Close()
				d.chooseWay(tile.mode, d.direction())
			}
		}
		modes = append(modes, mode)
	}
	return widget.ModesRow(s, modes)
}
