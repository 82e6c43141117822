package library

import (
	"context"
	"image"
	"math"
	"path"
	"strconv"
	"strings"

	"parlour/engine/cards"
	"parlour/engine/filetree"
	"parlour/engine/formats/pictures"
	"parlour/engine/scale"
	"parlour/engine/shell"
	"parlour/engine/ui"
)

// editPhoto gives the card a changed copy of its photo. The old file is kept, so that the change can be undone.
func (c *cardSheet) editPhoto(change func(image.Image) image.Image) {
	place, card := c.at, c.card()
	var changed *cards.Picture
	c.scene.runJob("work.saving", func(context.Context, func(float64)) error {
		header, err := pictures.Read(card.Picture.FS, card.Picture.Path)
		if err != nil {
			return err
		}
		photo, err := header.DecodeSharp()
		if err != nil {
			return err
		}
		file, err := pictures.CardOf(change(photo))
		if err != nil {
			return err
		}
		name := strings.TrimSuffix(card.Picture.Name, path.Ext(card.Picture.Name)) + "." + file.Extension
		changed, err = c.scene.library.AddPicture(c.editor.id, filetree.OneFile(name, file.Data), name, nil)
		return err
	}, func() {
		changed.Label = card.Picture.Label
		c.setPicture(place, changed)
	})
}

func (c *cardSheet) turn() {
	c.editPhoto(func(photo image.Image) image.Image { return scale.Turned(photo) })
}

// cropper is the sheet where a square is chosen from a photo.
type cropper struct {
	sheet  *cardSheet
	shell  *shell.Shell
	centre ui.Point // as fractions of the photo's width and height
	zoom   int      // at 0 the square holds the whole photo, and at 1 it just fills it
}

const maxZoom = 8

func (c *cardSheet) openCrop() {
	crop := &cropper{sheet: c, shell: c.shell, centre: ui.Point{X: 0.5, Y: 0.5}, zoom: 1}
	c.shell.Stage.Open(crop.describe)
}

// frame returns the chosen square, given the rectangle that the photo occupies.
func (c *cropper) frame(photo ui.Rect) ui.Rect {
	if c.zoom == 0 {
		side := max(photo.W, photo.H)
		return ui.Rect{X: photo.Middle().X - side/2, Y: photo.Middle().Y - side/2, W: side, H: side}
	}
	side := min(photo.W, photo.H) * math.Pow(0.84, float64(c.zoom-1))
	return ui.Rect{
		X: photo.X + max(0, min(c.centre.X*photo.W-side/2, photo.W-side)),
		Y: photo.Y + max(0, min(c.centre.Y*photo.H-side/2, photo.H-side)), W: side, H: side,
	}
}

func (c *cropper) apply() {
	c.shell.Stage.Close()
	c.sheet.editPhoto(func(photo image.Image) image.Image {
		b := photo.Bounds()
		frame := c.frame(ui.Rect{X: float64(b.Min.X), Y: float64(b.Min.Y), W: float64(b.Dx()), H: float64(b.Dy())})
		corner, side := image.Pt(int(frame.X), int(frame.Y)), max(1, int(frame.W))
		return scale.Cropped(photo, image.Rectangle{corner, corner.Add(image.Pt(side, side))}, ui.Cream.NRGBA())
	})
}

func (c *cropper) describe(s *ui.Screen) {
	area := s.ShowSheet(ui.Sheet{
		ID:    "crop",
		Title: s.Translate("card.crop"),
		Back:  ui.Button{ID: "cancel", Label: s.Translate("button.cancel"), Press: c.shell.Stage.Close},
	})
	gap := s.Spacing(8, 12)
	area = area.Inset(s.Spacing(8, 24)).Centre(1180, area.H)
	var controls ui.Rect
	if needed := ui.TotalLength(s.ButtonHeight(), 3, gap); area.W > area.H {
		controls = area.CutRight(280, 2*gap).Centre(280, needed)
	} else {
		controls = area.CutBottom(needed, 2*gap).Centre(420, needed)
	}
	pixels := c.sheet.scene.Pictures.Sharp(c.sheet.card().Picture)
	if c.zoom == 0 {
		area = area.Square()
		if pixels != nil {
			ground, _ := scale.Background(pixels, ui.Cream.NRGBA())
			s.Fill(area, 0, ui.ColorOf(ground))
		}
	}
	photo := s.WholePicture(area, 0, pixels)
	frame := c.frame(photo)
	moveTo := func(p ui.Point) { c.centre = ui.Point{X: (p.X - photo.X) / photo.W, Y: (p.Y - photo.Y) / photo.H} }
	s.Unmirrored(area, func() {
		s.Add(ui.Node{ID: "crop-photo", Label: s.Translate("crop.drag"), Box: area, Drag: moveTo})
		if c.zoom > 0 {
			shadeAround(s, photo, frame)
		}
		s.Outline(frame, 0, 3, ui.Yellow)
	})

	rows := controls.Grid(3, 1, gap)
	shown := s.Translate("crop.whole")
	if c.zoom > 0 {
		shown = s.Translate("unit.percent", int(100*min(photo.W, photo.H)/frame.W+0.5))
	}
	s.Stepper(rows[0], ui.Stepper{
		ID:    "zoom",
		Label: s.Translate("crop.zoom"),
		Value: strconv.Itoa(c.zoom),
		Shown: shown,
		AtMin: c.zoom == 0,
		AtMax: c.zoom == maxZoom,
		Step:  func(by int) { c.zoom += by },
	})
	nudge := func(id, label string, icon *ui.Drawing, x, y float64) ui.Button {
		return ui.Button{
			ID:       id,
			Label:    s.Translate(label),
			Icon:     icon,
			IconOnly: true,
			Press:    func() { moveTo(frame.Shift(x*frame.W/8, y*frame.H/8).Middle()) },
		}
	}
	for i, button := range []ui.Button{
		nudge("crop-left", "crop.left", ui.IconLeft, -1, 0), nudge("crop-up", "crop.up", ui.IconUp, 0, -1),
		nudge("crop-down", "crop.down", ui.IconDown, 0, 1), nudge("crop-right", "crop.right", ui.IconRight, 1, 0),
	} {
		s.Unmirrored(rows[1], func() { s.Button(rows[1].Grid(1, 4, gap)[i], button) })
	}
	s.Button(rows[2], ui.Button{
		ID:    "ok",
		Label: s.Translate("card.crop"),
		Icon:  ui.IconTick,
		Style: ui.Primary,
		Press: c.apply,
	})
	s.Focus = "ok"
}

func shadeAround(s *ui.Screen, photo, frame ui.Rect) {
	s.Fill(photo.CutTop(frame.Y-photo.Y, 0), 0, ui.Overlay)
	s.Fill(photo.CutBottom(photo.Bottom()-frame.Bottom(), 0), 0, ui.Overlay)
	s.Fill(photo.CutLeft(frame.X-photo.X, 0), 0, ui.Overlay)
	s.Fill(photo.CutRight(photo.Right()-frame.Right(), 0), 0, ui.Overlay)
}
