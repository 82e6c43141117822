package library

import (
	"slices"
	"strconv"
	"strings"

	"parlour/engine/records/classes"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

func (d *assigning) describe(s *ui.Screen) {
	if d.homework.Class != "" && !d.scene.Classes.HasHomework(d.homework.ID) { // Another window has deleted it.
		d.chooseNoClass()
	}
	d.updateCode()
	area := s.ShowSheet(ui.Sheet{
		ID:    "homework",
		Title: truncate(s.Translate("handout.title", d.homework.Title), longestName),
		Back:  ui.Button{ID: "close", Label: s.Translate("button.close"), Press: d.close},
		End:   d.barButtons(s),
	}).Inset(s.Spacing(8, 32))

	all := d.scene.Classes.All()
	width, body := 620.0, d.firstClass(s)
	s.Focus = "new-class"
	if len(all) > 0 {
		body = d.withNotes(s, d.controls(s, all))
		s.Focus = "class-1"
	}
	if d.fragment != "" {
		s.Focus = "copy-link"
	}
	if d.fragment != "" && d.isOnlyFile() {
		s.Focus = "save-file"
	}
	if d.code != nil {
		width = 1180
		body = s.BesideQR(d.shell.Stage, d.code, d.url, body)
	}
	area = area.Centre(width, area.H)
	height, add := body(area.W, area.H)
	add(area.Centre(area.W, height))
}

// updateCode follows the choices and the site's address.
func (d *assigning) updateCode() {
	url, _ := d.shell.LinkOrText(d.fragment)
	if d.fragment == "" || d.isOnlyFile() {
		d.url, d.code = "", nil
	} else if url != d.url {
		d.url, d.code = url, ui.NewQR(url)
	}
}

func (d *assigning) barButtons(s *ui.Screen) (buttons []ui.Button) {
	if d.isNew() {
		buttons = append(buttons, ui.Button{
			ID:       "take-back",
			Label:    s.Translate("handout.take-back"),
			Icon:     ui.IconUndo,
			IconOnly: isLow(s),
			Press:    d.takeBack,
		})
	}
	if !d.shell.Window.Device().Browser {
		buttons = append(buttons, ui.Button{
			ID:       "site",
			Label:    s.Translate("share.set-site"),
			Icon:     ui.IconGlobe,
			IconOnly: s.Area.W < 1100,
			Press:    d.shell.AskSite,
		})
	}
	return buttons
}

func (d *assigning) newClassButton(s *ui.Screen) ui.Button {
	return ui.Button{
		ID:    "new-class",
		Label: s.Translate("classes.new"),
		Icon:  ui.IconPlus,
		Press: func() { d.scene.AskNewClass(d.chooseClass) },
	}
}

func (d *assigning) firstClass(s *ui.Screen) ui.Block {
	button := d.newClassButton(s)
	button.Style = ui.Primary
	return ui.Stack(s.Spacing(12, 24),
		s.Paragraph("message", s.Translate("handout.no-class"), s.Prose()),
		s.ButtonCells(140, button))
}

func (d *assigning) controls(s *ui.Screen, all []classes.Class) ui.Block {
	url := d.url
	copyButton := ui.Button{
		ID:       "copy-link",
		Label:    s.Translate("library.copy-link"),
		Style:    ui.Primary,
		Disabled: url == "",
	}
	send := ui.Button{ID: "send-link", Label: s.Translate("share.send"), Disabled: url == ""}
	sendButtons := slices.Concat(
		[]ui.Button{d.shell.CopyButton(copyButton, "library.copied", func() (string, error) { return url, nil })},
		d.shell.SendButton(send, d.homework.Title, url),
		[]ui.Button{d.fileButton(s)},
	)
	namesLabel := s.Translate("handout.names")
	if d.isOnlyFile() {
		sendButtons, namesLabel = d.onlyFileButtons(s), s.Translate("publish.homework-names")
	}
	names := func(box ui.Rect) {
		s.Switch(box, "names", namesLabel, !d.homework.HidesNames, d.flipNames)
	}
	return ui.Stack(s.Spacing(6, 14),
		ui.Fixed(s.ButtonHeight(), func(box ui.Rect) { d.describeClasses(s, box, all) }),
		s.ButtonCells(120, d.wayButtons(s)...),
		s.Cells(0, names),
		s.ButtonCells(90, sendButtons...))
}

// describeClasses adds a row of classes. Those that do not fit are behind its last button.
func (d *assigning) describeClasses(s *ui.Screen, row ui.Rect, all []classes.Class) {
	const leastWidth, longestLabel = 48, 24
	gap := s.Spacing(4, 10)
	last := d.newClassButton(s)
	lastBox := row.CutRight(row.H, gap)
	shown := min(len(all), ui.CountThatFits(row.W, leastWidth, gap))
	if shown < len(all) {
		last = ui.Button{
			ID:    "classes",
			Label: s.Translate("handout.class"),
			Icon:  ui.IconDots,
			Press: func() { d.pickClass(all) },
		}
	}
	chosen := slices.IndexFunc(all, func(class classes.Class) bool { return class.ID == d.homework.Class })
	for i, box := range row.Grid(1, shown, gap) {
		if i == shown-1 {
			i = max(i, chosen)
		}
		node := ui.Node{
			ID:    "class-" + strconv.Itoa(i+1),
			Label: truncate(all[i].Name, longestLabel),
			Box:   box,
			Press: func() { d.chooseClass(all[i].ID) },
		}
		face := widget.ChoiceTile(s, node, i == chosen)
		s.DrawTruncated(face.Pad(4, 1), node.Label, ui.TextStyle{Size: s.Spacing(17, 22), Bold: true, Align: ui.Centre})
		widget.MarkChosen(s, box, i == chosen)
	}
	last.IconOnly = true
	s.Button(lastBox, last)
}

func (d *assigning) pickClass(all []classes.Class) {
	const newClass = "new-class"
	var options []ui.Option
	for _, class := range all {
		options = append(options, ui.Option{ID: class.ID, Label: class.Name})
	}
	options = append(options, ui.Option{ID: newClass, Label: d.shell.Prefs.Translate("classes.new")})
	title := d.shell.Prefs.Translate("handout.class")
	ui.Pick(d.shell.Stage, "classes", title, options, d.homework.Class, func(picked string) {
		if picked == newClass {
			d.scene.AskNewClass(d.chooseClass)
		} else {
			d.chooseClass(picked)
		}
	})
}

// withNotes puts what the teacher must know above the controls, in the room that they leave.
func (d *assigning) withNotes(s *ui.Screen, controls ui.Block) ui.Block {
	style := ui.TextStyle{Size: s.Spacing(14, 19), Align: ui.Centre, Direction: ui.ByInterface}
	notes := s.Paragraph("message", strings.Join(d.notes(s), "\n"), style)
	return func(width, room float64) (float64, func(ui.Rect)) {
		gap := s.Spacing(6, 20)
		controlsHeight, addControls := controls(width, room)
		notesHeight, addNotes := notes(width, room-controlsHeight-gap)
		return notesHeight + gap + controlsHeight, func(box ui.Rect) {
			addNotes(box.CutTop(notesHeight, gap))
			addControls(box)
		}
	}
}

func (d *assigning) notes(s *ui.Screen) (notes []string) {
	if d.err != nil {
		return []string{s.Language.Explain(d.err)}
	}
	if !d.material.isWhole {
		notes = append(notes, s.Translate("publish.homework-needs-file"))
	}
	if count, total := d.material.count(d.homework.Mode, d.direction()), len(d.material.all.Cards); count < total {
		notes = append(notes, s.Translate("handout.some-words", count, total))
	}
	_, hasSite := d.shell.Link("")
	switch {
	case d.fragment == "":
		return append(notes, s.Translate("handout.choose-class"))
	case d.isOnlyFile():
		return append(notes, s.Translate("publish.homework-has-files"))
	case d.code == nil:
		notes = append(notes, s.Translate("handout.no-code"))
	case !hasSite && (len(notes) == 0 || !s.Short()):
		notes = append(notes, s.Translate("handout.needs-site"))
	}
	if d.homework.HidesNames {
		return append(notes, s.Translate("handout.no-names"))
	}
	return append(notes, s.Translate("handout.shows-names"))
}
