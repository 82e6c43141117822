package publishing

import (
	"strconv"
	"strings"

	"parlour/engine/prefs"
	"parlour/engine/publish"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

var formTitles = map[publish.Form]string{
	publish.File:  "own.save-file",
	publish.Site:  "own.save-site",
	publish.Scorm: "own.save-course",
}

// formViews has each form's icon, and the keys of its texts.
var formViews = map[publish.Form]struct {
	icon                   *ui.Drawing
	title, about, nextStep string
}{
	publish.File:  {ui.IconSave, "publish.form-file", "publish.about-file", "publish.next-file"},
	publish.Site:  {ui.IconGlobe, "publish.form-site", "publish.about-site", "publish.next-site"},
	publish.Scorm: {ui.IconPerson, "publish.form-scorm", "publish.about-scorm", "publish.next-scorm"},
}

// describe adds the dialog "publish": the choices, and beneath them what goes in.
func (d *draft) describe(s *ui.Screen) {
	dialog := ui.Dialog{
		ID:    "publish",
		Title: s.Translate(formTitles[d.form]),
		Width: 680,
		Back:  d.close,
		Buttons: []ui.Button{
			{ID: "save", Label: s.Translate("publish.save"), Icon: ui.IconSave, Press: d.save},
			{ID: "cancel", Label: s.Translate("button.cancel"), Style: ui.OnPaper, Press: d.close},
		},
	}
	if d.isOwners {
		dialog.Width = 960
		dialog.Body = []ui.Block{above(s.OnTable(d.setTiles(s)), d.ownersContents(s), s.Spacing(10, 24))}
	} else {
		about := s.Paragraph("about", s.Translate(formViews[d.form].about), s.Prose())
		dialog.Body = []ui.Block{s.OnTable(d.formTiles(s)), about, d.contents(s)}
	}
	s.ShowDialog(dialog)
}

// above puts a block in the room that another leaves above itself.
func above(top, bottom ui.Block, gap float64) ui.Block {
	return func(width, room float64) (float64, func(ui.Rect)) {
		bottomHeight, addBottom := bottom(width, room/2)
		topHeight, addTop := top(width, room-bottomHeight-gap)
		return topHeight + gap + bottomHeight, func(box ui.Rect) {
			addTop(box.CutTop(topHeight, gap))
			addBottom(box)
		}
	}
}

func (d *draft) formTiles(s *ui.Screen) ui.Block {
	var modes []widget.Mode
	for _, form := range d.forms {
		modes = append(modes, widget.Mode{
			ID:       "as-" + string(form),
			Title:    s.Translate(formViews[form].title),
			Icon:     formViews[form].icon,
			Color:    ui.Blue,
			IsChosen: form == d.form,
			Press:    func() { d.form = form },
		})
	}
	return ui.Fixed(s.Spacing(72, 120), widget.ModesRow(s, modes).Add)
}

func (d *draft) setTiles(s *ui.Screen) ui.Block {
	return s.Paged(&d.pager, ui.Items{
		ID:     "sets",
		Count:  len(d.parts),
		Width:  s.Spacing(150, 200),
		Height: s.Spacing(52, 104),
		Add: func(index int, box ui.Rect) {
			shown := d.parts[index]
			tile := widget.SetTile{
				Entry:    shown.entry,
				Title:    shown.entry.Title.In(s.Language),
				Chosen:   shown.isChosen,
				Pictures: d.publisher.Pictures,
			}
			if size := shown.entry.Size; size > 0 {
				tile.Note = s.Translate(string(shown.entry.Kind()), size)
			}
			tile.Add(s, ui.Node{
				ID:    "set-" + strconv.Itoa(index+1),
				Label: tile.Title,
				Box:   box,
				Press: func() { d.toggle(shown) },
			})
		},
	})
}

// ownersContents adds the switch that makes a kiosk. A course has pupils, and no visitors.
func (d *draft) ownersContents(s *ui.Screen) ui.Block {
	contents := d.contents(s)
	if d.form == publish.Scorm {
		return contents
	}
	addSwitch := func(box ui.Rect) { s.Switch(box, "as-kiosk", s.Translate("publish.kiosk"), d.isKiosk, d.flipKiosk) }
	return func(width, room float64) (float64, func(ui.Rect)) {
		const leastWidthForBoth, gap = 560, 12
		if width < leastWidthForBoth {
			return ui.Stack(gap/2, s.Cells(0, addSwitch), contents)(width, room)
		}
		switchWidth := width * 0.3
		height, addContents := contents(width-switchWidth-gap, room)
		return max(height, s.ButtonHeight()), func(box ui.Rect) {
			addSwitch(box.CutRight(switchWidth, gap).Centre(switchWidth, s.ButtonHeight()))
			addContents(box.Centre(box.W, height))
		}
	}
}

// contents tells what goes in, and what never does.
func (d *draft) contents(s *ui.Screen) ui.Block {
	counts := ui.TextStyle{Size: s.Spacing(15, 20), Bold: true, Align: ui.Centre, Direction: ui.ByInterface}
	note := ui.TextStyle{Size: s.Spacing(13, 17), Color: ui.SoftInk, Align: ui.Centre, Direction: ui.ByInterface}
	return ui.Stack(s.Spacing(2, 6),
		s.Paragraph("contents", strings.Join(d.counts(s), " · "), counts),
		s.Paragraph("message", s.Translate(d.privacyNote()), note))
}

func (d *draft) counts(s *ui.Screen) []string {
	const megabyte = 1_000_000
	var all weight
	chosen := d.chosen()
	for _, each := range chosen {
		all = all.plus(each.weight)
	}
	counts := []string{s.Translate("gallery.sets", len(chosen))}
	if d.homework != nil {
		counts[0] = s.Translate("gallery.sets", len(d.homework.Sets))
	} else if len(chosen) == 0 {
		counts[0] = s.Translate("publish.built-in")
	}
	if all.photos > 0 {
		counts = append(counts, s.Translate("unit.photos", all.photos))
	}
	if all.recordings > 0 {
		counts = append(counts, s.Translate("recording.count", all.recordings))
	}
	size := d.edition.Estimate(d.form, all.bytes)
	return append(counts, s.Translate("publish.size", max(1, (size+megabyte/2)/megabyte)))
}

// privacyNote returns the key of a text.
func (d *draft) privacyNote() string {
	switch {
	case d.homework != nil && len(d.homework.Pupils) > 0:
		return "publish.with-names"
	case d.homework != nil:
		return "publish.without-names"
	case !d.isOwners:
		return "publish.only-set"
	case !d.isKiosk:
		return "publish.with-look"
	case prefs.Pin.Get(d.shell.Prefs) == "":
		return "publish.without-pin"
	}
	return "publish.with-pin"
}
