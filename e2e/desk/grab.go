package desk

import (
	"image"
	"slices"

	"github.com/jezek/xgb/xfixes"
	"github.com/jezek/xgb/xproto"
)

// Grab is a picture of the whole desk, without the pointer.
func (d *Desk) Grab() (*image.RGBA, error) { return d.grab(image.Rectangle{Max: d.Size}) }

// Grab is a picture of the desk where the window lies.
func (a *App) Grab() (*image.RGBA, error) {
	bounds, err := a.Bounds()
	if err != nil {
		return nil, err
	}
	return a.desk.grab(bounds.Intersect(image.Rectangle{Max: a.desk.Size}))
}

func (d *Desk) grab(area image.Rectangle) (*image.RGBA, error) {
	reply, err := xproto.GetImage(d.x, xproto.ImageFormatZPixmap, xproto.Drawable(d.root),
		int16(area.Min.X), int16(area.Min.Y), uint16(area.Dx()), uint16(area.Dy()), ^uint32(0)).Reply()
	if err != nil {
		return nil, err
	}
	picture := image.NewRGBA(image.Rectangle{Max: area.Size()})
	copy(picture.Pix, reply.Data)
	for pixel := range slices.Chunk(picture.Pix, 4) {
		pixel[0], pixel[2], pixel[3] = pixel[2], pixel[0], 0xFF // The server's order is blue, green, red.
	}
	return picture, nil
}

// PointerVisible reports whether the pointer has any pixel to show.
func (d *Desk) PointerVisible() (bool, error) {
	// xfixes.Init would write to maps that every desk's connection reads, with no lock.
	const name = "XFIXES"
	extension, err := xproto.QueryExtension(d.x, uint16(len(name)), name).Reply()
	if err != nil {
		return false, err
	}
	d.x.ExtLock.Lock()
	d.x.Extensions[name] = extension.MajorOpcode
	d.x.ExtLock.Unlock()
	if _, err := xfixes.QueryVersion(d.x, 4, 0).Reply(); err != nil {
		return false, err
	}
	pointer, err := xfixes.GetCursorImage(d.x).Reply()
	if err != nil {
		return false, err
	}
	return slices.ContainsFunc(pointer.CursorImage, func(argb uint32) bool { return argb>>24 != 0 }), nil
}
