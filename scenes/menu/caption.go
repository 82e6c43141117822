package menu

import (
	"math"

	"parlour/engine/session"
	"parlour/engine/ui"
)

const lineHeight = 1.3 // as a multiple of the type's size

// caption is the words on a tile: the game's title, and a line under it.
type caption struct {
	title, tagline           string
	titleStyle, taglineStyle ui.TextStyle
	align                    ui.Align
	taglineLines             int // known once the caption has its box
}

func captionOf(s *ui.Screen, g *session.Game, titleSize, taglineSize float64) caption {
	return caption{
		title:        g.Title().In(s.Language),
		tagline:      g.Tagline().In(s.Language),
		titleStyle:   ui.TextStyle{Size: titleSize, Bold: true},
		taglineStyle: ui.TextStyle{Size: taglineSize, Color: ui.SoftInk},
	}
}

func (c *caption) dropTagline() {
	c.tagline = ""
	c.taglineStyle.Size = 0
}

func (c *caption) titleWidth(s *ui.Screen) float64 {
	return c.titleStyle.Width(c.title) * textGrowth(s)
}

func (c *caption) width(s *ui.Screen) float64 {
	return max(c.titleWidth(s), c.taglineStyle.Width(c.tagline)*textGrowth(s))
}

func (c *caption) height(s *ui.Screen) float64 {
	return c.totalSize() * lineHeight * textGrowth(s)
}

// totalSize is the sum of the lines' sizes.
func (c *caption) totalSize() float64 {
	return c.titleStyle.Size + c.taglineStyle.Size*float64(max(1, c.taglineLines))
}

// paint centres the caption from top to bottom. A long tagline takes two lines. One that would be cut short even
// so, or crowd the title, is left out.
func (c *caption) paint(s *ui.Screen, box ui.Rect) {
	const smallestShare, mostLines = 0.85, 2
	c.taglineLines = int(math.Ceil(c.taglineStyle.Width(c.tagline) * smallestShare / box.W))
	if c.taglineLines > mostLines || c.height(s)*smallestShare > box.H {
		c.dropTagline()
	}
	c.titleStyle.Align = c.align
	c.taglineStyle.Align = c.align
	if c.tagline == "" {
		s.DrawText(box, c.title, c.titleStyle)
		return
	}
	box = box.Centre(box.W, c.height(s))
	titleShare := c.titleStyle.Size / c.totalSize()
	s.DrawText(box.CutTop(box.H*titleShare, 0), c.title, c.titleStyle)
	s.DrawTruncated(box, c.tagline, c.taglineStyle)
}
