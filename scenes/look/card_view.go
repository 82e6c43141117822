package look

import (
	"math"
	"strings"

	"parlour/engine/emoji"
	"parlour/engine/game"
	"parlour/engine/tick"
	"parlour/engine/ui"
)

const (
	slideTicks = 16
	turnTicks  = 14
	cardRadius = 20
	// An emoji has few pixels, and looks blurred if it is larger than this.
	largestEmoji = 380
)

func (v *viewing) describeCard(s *ui.Screen, box ui.Rect, view game.View) {
	shown := v.face()
	var more ui.Rect
	if !v.layOut(s, box, shown).showsAll() {
		more = box.CutBottom(ui.MinTouchSize, 2)
	}
	var press game.Move = turnOver{}
	if !v.canTurn() {
		press = leaf{step: 1}
	}
	s.Add(ui.Node{
		ID:         "card",
		Label:      shown.inWords(s.Language),
		Value:      shown.text,
		Language:   shown.language(),
		Box:        box,
		Radius:     cardRadius,
		Swipes:     true,
		KeepsFocus: true,
		Press:      func() { view.Send(press) },
	})
	v.paintInMotion(s, box)
	if more.H > 0 {
		whole := game.Text{ID: "whole-text", Title: s.Translate("look.title"), Text: shown.inWords(s.Language)}
		read := func() { view.Show(whole) }
		s.CentredQuietButton(more, ui.QuietButton{ID: "read-all", Label: s.Translate("look.read-all"), Press: read})
	}
	// Asking for the neighbours' pictures has them ready. The rest of the set is never decoded.
	v.table.Pictures().Sharp(v.card().Picture)
	v.table.Pictures().Sharp(v.album.card(v.Pile.Beside(1)).Picture)
	v.table.Pictures().Get(v.album.card(v.Pile.Beside(-1)).Picture)
}

// language is that of the side's text, if it has any.
func (f face) language() string {
	if f.text == "" {
		return ""
	}
	return f.sound.Language
}

// paintInMotion paints the card as it slides in, follows a finger, or turns over.
func (v *viewing) paintInMotion(s *ui.Screen, box ui.Rect) {
	x := s.Pull("card")
	if progress := s.ProgressSince(v.slide.began, slideTicks); progress < 1 {
		distance := s.Area.W * float64(v.slide.step)
		leavingX := tick.Mix(v.slide.pulled, -distance, tick.EaseOut(progress))
		s.Move(ui.Motion{X: leavingX}, func() { v.paintFace(s, box, v.slide.leaving) })
		x += leavingX + distance
	}
	from := func() { v.paintFace(s, box, v.side(!v.Turned)) }
	to := func() {
		v.paintFace(s, box, v.face())
		v.paintPlace(s, box)
	}
	s.Move(ui.Motion{X: x}, func() { s.Flip(box, s.ProgressSince(v.turnedAt, turnTicks), from, to) })
}

// paintPlace puts the card's number in its lower margin. Gentle play counts nothing.
func (v *viewing) paintPlace(s *ui.Screen, card ui.Rect) {
	if v.table.Gentle() {
		return
	}
	style := ui.TextStyle{Size: s.Spacing(12, 15), Color: ui.SoftInk, Align: ui.Centre, Direction: ui.ByInterface}
	margin := card.Shift(0, -s.Spacing(10, 12))
	s.DrawText(margin.CutBottom(s.Spacing(16, 20), 0), s.Translate("look.place", v.Pile.Place(), v.Pile.Count()), style)
}

func (v *viewing) paintFace(s *ui.Screen, box ui.Rect, f face) {
	tile := s.Tile(box, cardRadius, ui.Plain, ui.Resting)
	if f.asks && f.text != "" {
		s.Fill(tile.Inset(s.Spacing(5, 6)), cardRadius-5, ui.HintTint)
	}
	layout := v.layOut(s, box, f)
	if v.showsPicture(f) {
		if emoji.Exists(f.picture.Drawing) {
			layout.picture = layout.picture.Centre(largestEmoji, largestEmoji)
		}
		s.WholePicture(layout.picture, 14, v.table.Pictures().Sharp(f.picture))
	} else if layout.picture.H > 0 {
		disc := layout.picture.Centre(260, 260).Square()
		s.Fill(disc, disc.W/2, ui.Yellow)
		s.Draw(disc.Inset(disc.W/4), ui.IconSpeaker, ui.Ink)
	}
	s.DrawTruncated(layout.name.box, layout.name.text, layout.name.style)
	s.DrawTruncated(layout.fact.box, layout.fact.text, layout.fact.style)
}

func (v *viewing) showsPicture(f face) bool {
	return f.picture != nil && v.table.Pictures().Failure(f.picture) == nil
}

// faceLayout is where the parts of a side lie.
type faceLayout struct {
	picture    ui.Rect
	name, fact placedText
}

type placedText struct {
	text  string
	box   ui.Rect
	style ui.TextStyle
}

func (p placedText) fits() bool { return p.text == "" || p.style.Fits(p.text, p.box) }

func (l faceLayout) showsAll() bool { return l.name.fits() && l.fact.fits() }

// layOut gives the picture all the room that the words leave. A recording with no picture gets a loudspeaker.
func (v *viewing) layOut(s *ui.Screen, card ui.Rect, f face) faceLayout {
	room := card.Inset(s.Spacing(12, 22))
	room.CutBottom(s.Spacing(16, 14), 0)
	name, fact := f.text, f.fact
	if f.picture != nil && !v.showsPicture(f) {
		name = f.title(s.Language)
		fact = strings.TrimSpace(fact + "\n" + s.Translate("look.no-picture"))
	}
	gap := s.Spacing(8, 16)
	hasPicture := v.showsPicture(f) || f.sound.Recording != nil && !f.asks
	switch {
	case !hasPicture:
		return layOutWords(s, room.Pad(room.W/30, room.H/10), name, fact, 170)
	case name == "" && fact == "":
		return faceLayout{picture: room}
	case fact != "" && room.W > 1.4*room.H:
		picture := room.CutLeft(min(room.W*0.6, room.H*4/3), 2*gap)
		layout := layOutWords(s, room, name, fact, s.Spacing(40, 72))
		layout.picture = picture
		return layout
	}
	most := room.H * 0.22
	if fact != "" {
		most = room.H * 0.45
	}
	layout := layOutWords(s, room.Centre(room.W, most), name, fact, s.Spacing(44, 68))
	layout.fact.box = room.CutBottom(layout.fact.box.H, 0)
	layout.name.box = room.CutBottom(layout.name.box.H, gap/2)
	layout.picture = room
	return layout
}

// layOutWords puts a name above a fact, in the middle of a box. The name is as large as it can be, up to a size.
func layOutWords(s *ui.Screen, box ui.Rect, name, fact string, largest float64) faceLayout {
	const smallestName = 20
	l := faceLayout{name: placedText{text: name}, fact: placedText{text: fact}}
	var nameHeight, factHeight float64
	if fact != "" {
		l.fact.style = ui.TextStyle{Size: s.Spacing(20, 30), Color: ui.SoftInk, Align: ui.Centre}
		grown := l.fact.style
		grown.Size = s.Grown(grown.Size)
		factHeight = min(box.H*0.65, grown.Height(fact, box.W)+s.Spacing(6, 14))
	}
	if name != "" {
		room := ui.Rect{W: box.W, H: box.H - factHeight}
		style := ui.TextStyle{Size: s.Grown(largest), Bold: true, Align: ui.Centre}
		for style.Size > smallestName && !fitsUnshrunk(style, name, room) {
			style.Size = math.Floor(style.Size * 0.88)
		}
		l.name.style = style
		nameHeight = min(room.H, style.Height(name, room.W)+2)
	}
	box = box.Centre(box.W, nameHeight+factHeight)
	l.name.box = box.CutTop(nameHeight, 0)
	l.fact.box = box
	return l
}

// fitsUnshrunk reports whether a text fits a box at its full size, with no word broken.
func fitsUnshrunk(style ui.TextStyle, text string, box ui.Rect) bool {
	for word := range strings.FieldsSeq(text) {
		if style.Width(word) > box.W {
			return false
		}
	}
	return style.Height(text, box.W) <= box.H
}
