package own

import (
	"context"
	"io/fs"
	"slices"

	"parlour/engine/catalog"
	"parlour/engine/drawings"
	"parlour/engine/formats/pictures"
	"parlour/engine/jobs"
	"parlour/engine/listing"
	"parlour/engine/locale"
	"parlour/engine/prefs"
	"parlour/engine/ui"
	"parlour/engine/widget"
)

// place is somewhere that the owner can put a picture.
type place struct {
	id            string // of its tile and of its dialog
	title, choose string // the keys of texts
	key           prefs.Key[string]
}

var (
	logo     = place{id: "logo", title: "owner.logo", choose: "own.choose-or-drop", key: prefs.Logo}
	cardBack = place{id: "card-back", title: "owner.card-back", choose: "own.choose-picture", key: prefs.CardBack}
)

// describePicture adds the present picture, which leads to ours, and beside it the way to the owner's files.
func (c *scene) describePicture(s *ui.Screen, row ui.Rect, at place) {
	name := at.key.Get(c.shell.Prefs)
	node := ui.Node{
		ID:     at.id,
		Label:  s.Translate(at.title),
		Value:  name,
		Box:    row.CutLeft(max(84, row.H*1.5), s.Spacing(6, 12)),
		Radius: 12,
		Press:  func() { c.openPictures(at) },
	}
	face := s.Tile(node.Box, node.Radius, ui.Plain, s.Add(node)).Inset(s.Spacing(4, 8))
	s.Draw(face.CutRight(16, 4).Pad(1, 0), ui.IconDown, ui.SoftInk)
	switch {
	case at.id == cardBack.id:
		s.CardBack(face.Square(), ui.Resting, "")
	case s.Sign.Logo != nil:
		s.WholePicture(face, 6, s.Sign.Logo)
	default:
		s.Draw(face.Square().Inset(face.H/6), ui.IconPicture, ui.SoftInk)
	}
	if c.shell.Window.Device().PickFiles == nil {
		s.DrawText(row, s.Translate("own.drop-only"), ui.TextStyle{Size: s.Spacing(14, 17), Color: ui.SoftInk})
		return
	}
	s.Slot(row, c.chooseButton(s, "choose-"+at.id, at))
}

func (c *scene) chooseButton(s *ui.Screen, id string, at place) ui.Button {
	button := ui.Button{ID: id, Label: s.Translate(at.choose), Icon: ui.IconPlus}
	return c.shell.PickButton(button, "image/*", func(files fs.FS) { c.takePicture(at, files) })
}

func (c *scene) openPictures(at place) {
	folder := c.shell.Owner.Folder.FS
	c.shell.Jobs.Start(jobs.Job{Title: "work.reading", Run: func(context.Context, func(float64)) func() {
		inFolder := slices.DeleteFunc(
			filesIn(folder),
			func(name string) bool { return !pictures.HasKnownExtension(name) },
		)
		pager := &ui.Pager{}
		return func() {
			c.shell.Stage.Open(func(s *ui.Screen) { c.describePictures(s, at, pager, inFolder) })
		}
	}})
}

// describePictures is the dialog with the game folder's pictures and ours.
func (c *scene) describePictures(s *ui.Screen, at place, pager *ui.Pager, inFolder []string) {
	ours := catalog.DrawingNames()
	add := func(i int, box ui.Rect) {
		if i >= len(inFolder) {
			name := ours[i-len(inFolder)]
			widget.DrawingButton(s, box.Square(), name, func() { c.takeDrawing(at, name) })
			return
		}
		name := inFolder[i]
		node := ui.Node{
			ID:     ui.PickID(name),
			Label:  name,
			Box:    box.Square(),
			Radius: 10,
			Press:  func() { c.use(at, name) },
		}
		face := s.Tile(node.Box, node.Radius, ui.OnPaper, s.Add(node))
		s.Picture(face.Inset(4), 8, c.shell.OwnPicture(name))
	}
	side := s.Spacing(64, 92)
	items := ui.Items{ID: "page", Count: len(inFolder) + len(ours), Width: side, Height: side, Add: add}
	buttons := []ui.Button{
		{ID: "cancel", Label: s.Translate("button.cancel"), Style: ui.OnPaper, Press: c.shell.Stage.Close},
	}
	if at.key.Get(c.shell.Prefs) != "" {
		remove := ui.Button{ID: "remove", Label: s.Translate("card.remove-picture"), Press: func() { c.use(at, "") }}
		buttons = append(buttons, remove)
	}
	s.ShowDialog(ui.Dialog{
		ID:      at.id,
		Title:   s.Translate(at.title),
		Width:   780,
		Back:    c.shell.Stage.Close,
		Body:    []ui.Block{s.Paged(pager, items)},
		Buttons: buttons,
	})
}

// filesIn lists what lies at the top of some files, which may be nil. It may block.
func filesIn(files fs.FS) (names []string) {
	if files == nil {
		return nil
	}
	entries, _ := listing.Read(files, ".") // What cannot be listed has no picture to offer.
	for _, entry := range entries {
		names = append(names, entry.Path)
	}
	return names
}

// takeDrop makes one picture the logo. Anything else goes where it does from any other screen.
func (c *scene) takeDrop(files fs.FS) {
	c.shell.Jobs.Start(jobs.Job{Title: "work.reading", Run: func(context.Context, func(float64)) func() {
		names := filesIn(files)
		if len(names) == 1 && pictures.HasKnownExtension(names[0]) {
			return func() { c.takePicture(logo, files) }
		}
		return func() { c.takeFiles(files) }
	}})
}

func (c *scene) takePicture(at place, files fs.FS) {
	shrink := c.shell.Window.Device().Shrink
	c.store(at, func() (pictures.Card, error) {
		names := filesIn(files)
		if len(names) != 1 {
			return pictures.Card{}, locale.NewMessage("own.one-picture")
		}
		picture, err := pictures.Read(files, names[0])
		if err != nil {
			return pictures.Card{}, err
		}
		return picture.Card(shrink)
	})
}

func (c *scene) takeDrawing(at place, name string) {
	c.store(at, func() (pictures.Card, error) {
		file, err := drawings.PNG(name)
		return pictures.Card{Data: file, Extension: "png"}, err
	})
}

// store keeps the picture that read returns in the background, and puts it to use.
func (c *scene) store(at place, read func() (pictures.Card, error)) {
	c.shell.Jobs.Start(jobs.Job{Title: "work.reading", Run: func(context.Context, func(float64)) func() {
		card, err := read()
		if err != nil {
			return func() { c.shell.Notices.Show(err) }
		}
		return func() { c.use(at, c.shell.Owner.Logos.Add(card.Data, card.Extension)) }
	}})
}

func (c *scene) use(at place, name string) {
	c.touchedPictures = append(c.touchedPictures, at.key.Get(c.shell.Prefs), name)
	c.change(at.title, prefs.Values{at.key.Path: name})
	c.shell.Stage.CloseAll()
	c.tab = designTab
	c.shell.Stage.Focus(at.id)
}

// removeUnusedPictures keeps a picture that was only tried from staying on the device, and in its backups.
func (c *scene) removeUnusedPictures() {
	settings := c.shell.Prefs
	if !settings.CanKeep() { // The stored settings may still name a picture that has been replaced.
		return
	}
	for _, name := range c.touchedPictures {
		if name != logo.key.Get(settings) && name != cardBack.key.Get(settings) {
			c.shell.Owner.Logos.Remove(name)
		}
	}
}
