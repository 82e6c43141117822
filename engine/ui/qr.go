package ui

import (
	"image"
	"math"

	"rsc.io/qr"
)

// quietZone is the white border that a camera needs around a code, in modules.
const quietZone = 4

// QR is a QR code. Keep it between screens, since it takes a moment to make.
type QR struct {
	code    *qr.Code
	picture *image.Gray // at the size that was last asked for
}

// NewQR is the code for a text, or nil if the text is too long for one.
func NewQR(text string) *QR {
	// A code on a screen cannot get dirty, so the lowest error correction will do. It gives the largest modules.
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return nil
	}
	return &QR{code: code}
}

// QR paints a code in the middle of box, as large as a whole number of pixels per module allows. If the box is too
// small for one pixel per module, the code is shrunk to fit and cannot be scanned.
func (s *Screen) QR(box Rect, code *QR) {
	x, y, w, h := s.Pixels(box)
	modules := code.code.Size + 2*quietZone
	picture := code.at(max(1, min(w, h)/modules))
	side, scale := min(picture.Rect.Dx(), w, h), s.Viewport.Scale()
	units := func(pixels int) float64 { return float64(pixels) / scale }
	square := Rect{units(x + (w-side)/2), units(y + (h-side)/2), units(side), units(side)}
	s.Shapes = append(s.Shapes, Shape{Box: square, Picture: picture})
}

// at returns the picture of the code with the given number of pixels per module.
func (q *QR) at(pixels int) *image.Gray {
	side := pixels * (q.code.Size + 2*quietZone)
	if q.picture != nil && q.picture.Rect.Dx() == side {
		return q.picture
	}
	q.picture = image.NewGray(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			if !q.code.Black(x/pixels-quietZone, y/pixels-quietZone) {
				q.picture.Pix[y*side+x] = math.MaxUint8
			}
		}
	}
	return q.picture
}

// ShowQR adds the dialog "qr", in which a code fills the window. A press anywhere leaves it.
func (s *Screen) ShowQR(code *QR, leave func()) {
	s.Dialog, s.Back, s.Focus = "qr", leave, "close"
	s.Outside = func(Point) { leave() }
	s.Fill(s.Area, 0, White)
	area, side := s.Area, s.ButtonHeight()
	corner := Rect{area.W - side - 8, 8, side, side}
	if area.W > area.H {
		area = area.Pad(side+16, 0)
	} else {
		area = area.Pad(0, side+16)
	}
	s.QR(area, code)
	s.Button(corner, Button{
		ID:       "close",
		Label:    s.Translate("button.close"),
		Icon:     IconCross,
		IconOnly: true,
		Style:    OnPaper,
		Press:    leave,
	})
}

// BesideQR puts a link's code, which a press enlarges, beside a block, or above it on an upright phone.
func (s *Screen) BesideQR(stage Stage, code *QR, link string, block Block) Block {
	return func(width, room float64) (float64, func(Rect)) {
		gap := s.Spacing(10, 24)
		if s.Narrow() {
			height, add := block(width, room)
			side := min(width, room-height-gap)
			return side + gap + height, func(box Rect) {
				const labelWidth = 170
				s.qrButton(stage, code, link, box.CutTop(side, gap).Centre(max(side, labelWidth), side))
				add(box)
			}
		}
		const leastBlockWidth = 360
		side := min(room, width*s.Spacing(0.42, 0.48), max(width*0.4, width-gap-leastBlockWidth))
		height, add := block(width-side-gap, room)
		return max(side, height), func(box Rect) {
			s.qrButton(stage, code, link, box.CutLeft(side, gap).Square())
			add(box.Centre(box.W, height))
		}
	}
}

func (s *Screen) qrButton(stage Stage, code *QR, link string, box Rect) {
	label := s.Translate("share.enlarge")
	s.Add(Node{ID: "qr", Label: label, Value: link, Box: box, Radius: 14, Press: func() {
		stage.Open(func(s *Screen) { s.ShowQR(code, stage.Close) })
	}})
	s.Fill(box, 14, White)
	s.Outline(box, 14, 1, Edge)
	box = box.Inset(5)
	s.DrawText(box.CutBottom(s.Spacing(18, 26), 0), label, TextStyle{
		Size:      s.Spacing(13, 16),
		Color:     SoftInk,
		Align:     Centre,
		Direction: ByInterface,
	})
	s.QR(box, code)
}
