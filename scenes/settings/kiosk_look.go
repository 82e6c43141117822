package settings

import (
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"parlour/engine/alphabet"
	"parlour/engine/game"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// swatches are the colours that can be picked without a keyboard. settings.json accepts any colour.
var swatches = strings.Fields(
	"#f4f1ea #dfe8dc #d9e4f0 #f0dcd2 #c9a227 #d9662b #a3262a #7a3b7e #1f4e8c #12706e #14402f #2b2b2e",
)

// folderPictures returns the names of the pictures in the same folder as settings.json. It may block.
func (c *scene) folderPictures() (names []string) {
	if c.shell.Owner.Folder.FS == nil {
		return nil
	}
	// If the folder cannot be read, there are no pictures to offer.
	entries, _ := fs.ReadDir(c.shell.Owner.Folder.FS, ".")
	extensions := []string{".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp"}
	for _, entry := range entries {
		if slices.Contains(extensions, strings.ToLower(path.Ext(entry.Name()))) {
			names = append(names, entry.Name())
		}
	}
	return names
}

func (c *scene) appearanceCells(s *ui.Screen, pictures []string) []func(ui.Rect) {
	options := []ui.Option{{Label: s.Translate("owner.standard")}}
	for _, name := range pictures {
		options = append(options, ui.Option{ID: name, Label: name})
	}
	return []func(ui.Rect){
		c.colourCell(s, "table-colour", s.Translate("owner.table"), prefs.TableColour),
		c.colourCell(s, "back-colour", s.Translate("owner.card-back"), prefs.CardBackColour),
		c.colourCell(s, "accent-colour", s.Translate("owner.accent"), prefs.AccentColour),
		c.dropDown(s, "logo", s.Translate("owner.logo"), prefs.Logo, prefs.Logo.Get(c.shell.Prefs), options),
		c.dropDown(
			s,
			"card-back",
			s.Translate("owner.back-picture"),
			prefs.CardBack,
			prefs.CardBack.Get(c.shell.Prefs),
			options,
		),
	}
}

func (c *scene) colourCell(s *ui.Screen, id, caption string, key prefs.Key[string]) func(ui.Rect) {
	label := key.Get(c.shell.Prefs)
	if label == "" {
		label = s.Translate("owner.standard")
	}
	return s.Cell(ui.Button{ID: id, Caption: caption, Label: label, Press: func() {
		c.shell.Stage.Open(func(s *ui.Screen) { c.describeSwatches(s, caption, key) })
	}})
}

func (c *scene) describeSwatches(s *ui.Screen, title string, key prefs.Key[string]) {
	var cells []func(ui.Rect)
	for i, swatch := range swatches {
		cells = append(cells, func(box ui.Rect) {
			colour, _ := ui.ParseColor(swatch)
			chosen := key.Get(c.shell.Prefs) == swatch
			node := ui.Node{
				ID:    "swatch-" + strconv.Itoa(i+1),
				Label: swatch,
				Box:   box,
				Press: func() { key.Keep(c.shell.Prefs, swatch) },
			}
			face := widget.ChoiceTile(s, node, chosen)
			s.Fill(face.Inset(3), 9, colour)
			widget.MarkChosen(s, box, chosen)
		})
	}
	s.ShowDialog(ui.Dialog{
		ID: "colour", Title: title, Back: c.shell.Stage.Close, Body: []ui.Block{s.Cells(64, cells...)},
		Buttons: []ui.Button{
			{ID: "ok", Label: s.Translate("button.ok"), Press: c.shell.Stage.Close},
			{ID: "standard", Label: s.Translate("owner.standard"), Press: func() { key.Keep(c.shell.Prefs, "") }},
		},
	})
}

// openLanguages opens the dialog for choosing the languages that visitors are offered. The last one cannot be
// switched off.
func (c *scene) openLanguages() {
	pager := &ui.Pager{}
	c.shell.Stage.Open(func(s *ui.Screen) {
		all, offered := locale.Codes(), prefs.KioskLanguages.Get(c.shell.Prefs)
		if len(offered) == 0 {
			offered = all
		}
		add := func(i int, box ui.Rect) {
			s.Switch(box, "offer-"+all[i], alphabet.For(all[i]).Name, slices.Contains(offered, all[i]), func() {
				// This toggles language i, and leaves the others as they are.
				next := slices.DeleteFunc(locale.Codes(), func(code string) bool {
					return slices.Contains(offered, code) == (code == all[i])
				})
				if len(next) > 0 {
					prefs.KioskLanguages.Keep(c.shell.Prefs, next)
				}
			})
		}
		s.ShowDialog(ui.Dialog{
			ID: "kiosk-languages", Title: s.Translate("owner.languages"), Width: 720, Back: c.shell.Stage.Close,
			Body: []ui.Block{s.Paged(pager, ui.Items{
				ID:     "page",
				Count:  len(all),
				Width:  200,
				Height: s.ButtonHeight(),
				Add:    add,
			})},
			Buttons: []ui.Button{{ID: "ok", Label: s.Translate("button.ok"), Press: c.shell.Stage.Close}},
		})
	})
}

func (c *scene) countCell(s *ui.Screen, count game.Count) func(ui.Rect) {
	value := count.Key.WithoutSessionValue(c.shell.Prefs)
	return func(box ui.Rect) {
		s.Stepper(box, ui.Stepper{
			ID:    count.ID,
			Label: s.Translate(count.Title),
			Value: strconv.Itoa(value),
			AtMin: value == 1,
			AtMax: value == count.Max,
			Step:  func(by int) { count.Key.Keep(c.shell.Prefs, value+by) },
		})
	}
}
