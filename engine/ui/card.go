package ui

import "image"

// CardRadius is the rounding of a card's corners.
func CardRadius(box Rect) float64 { return min(box.W, box.H) / 10 }

// CardBack paints a hidden card, with its number unless that is "".
func (s *Screen) CardBack(box Rect, touch Touch, number string) {
	radius := CardRadius(box)
	face := s.Tile(box, radius, TileStyle{BackFace, BackSide, White}, touch)
	if s.CardBackPicture != nil {
		s.Picture(face.Inset(box.W*0.045), radius*0.65, s.CardBackPicture)
		if number != "" {
			s.LetterTile(face.Inset(box.W*0.26), number, Plain)
		}
		return
	}
	s.Outline(face.Inset(box.W*0.06), radius*0.6, max(1, box.W/70), s.Theme.background(BackFace).Mix(white, 0.33))
	if number == "" {
		background := s.Theme.background(BackFace)
		s.Draw(face.Inset(box.W*0.28), IconSparkle, readable(background.Mix(white, 0.66), background, 2))
	}
	s.DrawText(face.Inset(box.W*0.08), number, TextStyle{
		Size:  float64(int(box.W * 0.44)),
		Bold:  true,
		Color: White,
		Align: Centre,
	})
}

// CardFront paints a card with a picture. A pale picture gets an outline, so that it is not mistaken for the white
// of a missing card.
func (s *Screen) CardFront(box Rect, picture image.Image) {
	radius := CardRadius(box)
	inner := s.Tile(box, radius, Plain, Resting).Inset(box.W * 0.045)
	s.Picture(inner, radius*0.65, picture)
	if picture != nil && isPale(picture) {
		s.Outline(inner, radius*0.65, max(2, box.W/24), Blue.Mix(White, 0.25))
	}
}

// isPale reports whether a picture's corners are all about white.
func isPale(picture image.Image) bool {
	if lazy, ok := picture.(*LazyPicture); ok {
		return lazy.isPale
	}
	b := picture.Bounds().Inset(1)
	for _, corner := range []image.Point{b.Min, b.Max, {b.Min.X, b.Max.Y}, {b.Max.X, b.Min.Y}} {
		if r, g, b, _ := picture.At(corner.X, corner.Y).RGBA(); min(r, g, b) < 0xEA00 {
			return false
		}
	}
	return true
}

// CardWords is where and how a card's text is set.
func CardWords(box Rect) (Rect, TextStyle) {
	return box.Inset(box.W * 0.07), TextStyle{Size: max(12, float64(int(box.W/5))), Bold: true, Align: Centre}
}

// CardText paints a card with words on a tint.
func (s *Screen) CardText(box Rect, text string, tint Color) {
	radius := CardRadius(box)
	s.Fill(s.Tile(box, radius, Plain, Resting).Inset(box.W*0.045), radius*0.65, tint)
	room, style := CardWords(box)
	s.DrawTruncated(room, text, style) // The scene shows such text in full beside the board.
}

// TickBadge marks a card's corner with a tick.
func (s *Screen) TickBadge(card Rect) {
	side := max(14, card.W*0.2)
	// The badge sticks out of the card, so that it does not cover the card's words.
	badge := Rect{card.Right() - side*0.8, card.Y - side*0.2, side, side}
	s.Fill(badge, side/2, Green)
	s.Draw(badge.Inset(side/5), IconTick, White)
}

// Flip paints a card that is turning from one side to the other.
func (s *Screen) Flip(box Rect, progress float64, from, to func()) {
	side, width := to, 2*progress-1
	if width < 0 {
		side, width = from, -width
	}
	s.Move(Scale(box.Middle(), width*(2-width), 1), side)
}

// LetterTile paints a letter on a paper tile.
func (s *Screen) LetterTile(box Rect, letter string, style TileStyle) {
	face := s.Tile(box, box.W/6, style, Resting)
	s.DrawText(face, letter, TextStyle{Size: float64(int(box.W * 0.72)), Bold: true, Color: style.Text, Align: Centre})
}

// BlankTile paints the place of a letter that is not found yet.
func (s *Screen) BlankTile(box Rect) {
	s.Fill(box, box.W/6, Recess)
	thickness := max(2, box.W/15)
	underline := Rect{box.X + box.W*0.2, box.Y + box.H*0.78, box.W * 0.6, thickness}
	s.Fill(underline, thickness/2, readable(SoftInk, s.Theme.background(Recess), 3))
}
