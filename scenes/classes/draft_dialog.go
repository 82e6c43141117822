package classes

import (
	"io/fs"
	"strconv"
	"strings"

	"parlour/engine/formats/roster"
	"parlour/engine/ui"
)

const newClassDialog, addPupilsDialog = "class", "add-pupils"

func (c *Classes) askNewClass() { c.openDraft(&draft{name: nameField("", longestClassName)}) }

// AskNewClass opens the dialog for a new class in another scene, and calls made with the class's ID.
func (c *Classes) AskNewClass(made func(classID string)) {
	c.update()
	c.askNewClass()
	c.draft.made = made
}

func (c *Classes) openDraft(d *draft) {
	d.typed.Capitals = true
	d.isLeftOut = map[int]bool{}
	d.close = c.shell.Stage.Open(func(s *ui.Screen) { c.describeDraft(s, d) })
	c.draft = d
}

func nameField(text string, limit int) ui.Field {
	return ui.Field{Text: text, Limit: limit, Capitals: true, IsSuggestion: text != ""}
}

func (c *Classes) describeDraft(s *ui.Screen, d *draft) {
	dialog := ui.Dialog{
		ID:    newClassDialog,
		Title: s.Translate("classes.new"),
		Width: 820,
		Focus: "text",
		Back:  d.close,
		Body:  []ui.Block{c.draftFields(s, d), d.body(s)},
		Buttons: []ui.Button{
			{ID: "ok", Label: s.Translate("button.ok"), Press: func() { c.keepDraft(d) }},
			{ID: "cancel", Label: s.Translate("button.cancel"), Press: d.close},
		},
	}
	if d.classID != "" {
		dialog.ID, dialog.Title, dialog.Focus = addPupilsDialog, s.Translate("classes.add-pupils"), "pupils"
	}
	s.ShowDialog(dialog)
	s.Paste = d.addText
}

func (c *Classes) draftFields(s *ui.Screen, d *draft) ui.Block {
	addName := func(box ui.Rect) {
		addDraftField(s, box, ui.TextBox{
			ID:         "text",
			Label:      s.Translate("classes.name"),
			Field:      &d.name,
			Changed:    func(string) { d.note = nil },
			Done:       func() { c.shell.Stage.Focus("pupils") },
			PasteCells: d.addText,
		})
	}
	addPupils := func(box ui.Rect) { c.describePupilsField(s, box, d) }
	switch {
	case d.classID != "":
		return s.Cells(0, addPupils)
	case s.Short() || s.NeedsScreenKeys: // Side by side, each has the on-screen keys straight below it.
		return s.Cells(0, addName, addPupils)
	}
	return ui.Stack(s.Spacing(8, 12), s.Cells(0, addName), s.Cells(0, addPupils))
}

func (c *Classes) describePupilsField(s *ui.Screen, box ui.Rect, d *draft) {
	canPick := c.shell.Window.Device().PickFiles != nil && !s.NeedsScreenKeys
	var pickBox ui.Rect
	if canPick {
		pickBox = box.CutRight(box.H, 6)
	}
	addDraftField(s, box, ui.TextBox{
		ID:      "pupils",
		Label:   s.Translate("classes.pupils-names"),
		Field:   &d.typed,
		Changed: func(string) { d.note = nil },
		Done: func() {
			if d.typed.Value() == "" && len(d.names) > 0 {
				c.shell.Stage.Focus("ok")
			}
			d.addTyped()
		},
		PasteCells: func(text string) {
			d.addTyped()
			d.addText(text)
		},
	})
	if canPick {
		pick := ui.Button{ID: "choose-files", Label: s.Translate("library.choose"), Icon: ui.IconFolder, IconOnly: true}
		s.Button(pickBox, c.shell.PickButton(pick, "", func(files fs.FS) { c.addFiles(d, files) }))
	}
}

// addDraftField adds a field, with a button for the on-screen keys where the device may have no others.
func addDraftField(s *ui.Screen, box ui.Rect, field ui.TextBox) {
	field.Type = ui.TextStyle{Size: 20}
	if s.NeedsScreenKeys || s.HasSystemKeyboard {
		s.TextBox(box, field)
		return
	}
	keysBox := box.CutRight(box.H, 6)
	s.TextBox(box, field)
	s.KeysButton(keysBox, field.ID, field.Field)
}

// body is the names so far, or the on-screen keys in their place.
func (d *draft) body(s *ui.Screen) ui.Block {
	nameNeedsKeys := d.classID == "" && s.NeedsKeys(&d.name)
	if s.NeedsKeys(&d.typed) && (!nameNeedsKeys || strings.HasPrefix(s.Focused, "pupils")) {
		return s.FieldKeys("pupils", &d.typed)
	}
	if nameNeedsKeys {
		return s.FieldKeys("text", &d.name)
	}
	return d.namesBlock(s)
}

// namesBlock keeps its height whatever it holds, so that OK stays where it is.
func (d *draft) namesBlock(s *ui.Screen) ui.Block {
	whole := d.withTyped()
	names := whole.names
	addName := func(i int, box ui.Rect) { d.describeName(s, box, i, names[i]) }
	return func(_, room float64) (float64, func(ui.Rect)) {
		return min(room, 380), func(box ui.Rect) {
			if len(names) == 0 && d.note == nil {
				s.PaintSlot(box, ui.Resting)
				s.Label("message", box.Inset(16).Centre(460, box.H), s.Translate("classes.how-to-list"), s.Prose())
				return
			}
			style := ui.TextStyle{Size: s.Spacing(14, 17), Align: ui.Centre, Direction: ui.ByInterface}
			s.Label("message", box.CutTop(40, 4), d.status(s, whole.kept()), style)
			showTiles(s, box, &d.pager, ui.Items{
				ID:     "names",
				Count:  len(names),
				Width:  140,
				Height: ui.MinTouchSize,
				Add:    addName,
			})
		}
	}
}

func (d *draft) describeName(s *ui.Screen, box ui.Rect, index int, name string) {
	touch := s.Add(ui.Node{
		ID:     "name-" + strconv.Itoa(index+1),
		Label:  name,
		Value:  ui.OnOff(!d.isLeftOut[index]),
		Box:    box,
		Radius: 12,
		Press:  func() { d.flip(index) },
	})
	face, icon, color := box, ui.IconPlus, ui.SoftInk
	if d.isLeftOut[index] {
		s.PaintSlot(box, touch)
	} else {
		face, icon, color = s.Tile(box, 12, ui.OnPaper, touch), ui.IconCross, ui.Ink
	}
	face = face.Pad(10, 1)
	s.Draw(face.CutRight(12, 4), icon, ui.SoftInk)
	s.DrawTruncated(face, name, ui.TextStyle{Size: 16, Color: color})
}

func (d *draft) status(s *ui.Screen, names []string) string {
	status := s.Translate("results.pupils", len(names))
	namesake := roster.Namesake(d.known, names)
	switch {
	case d.note != nil:
		return status + " · " + s.Language.Explain(d.note)
	case namesake != "":
		return status + " · " + s.Translate("classes.same-name", namesake)
	}
	return status
}

// showTiles adds a page of tiles, which are not stretched if they are few.
func showTiles(s *ui.Screen, area ui.Rect, pager *ui.Pager, items ui.Items) {
	count, add := items.Count, items.Add
	items.Count = max(count, ui.CountThatFits(area.W, items.Width, s.Spacing(6, 10)))
	items.Add = func(i int, box ui.Rect) {
		if i < count {
			add(i, box)
		}
	}
	ui.Show(area, s.Paged(pager, items))
}
