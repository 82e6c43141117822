package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// A generation of textures is retired when it passes either limit.
const (
	generationTextures = 400
	generationPixels   = 3 << 20
)

// recipe says how to make a texture. Equal recipes share one.
type recipe interface{ render() image.Image }

type texture struct {
	image  *ebiten.Image
	bounds image.Rectangle // about the recipe's own origin
}

// textures is a cache in two generations. What is used again moves to the
// young one, and the rest is freed with the old one, so it cannot grow over
// months of play.
type textures struct {
	young, old  map[recipe]texture
	youngPixels int
}

func (c *textures) get(r recipe) texture {
	if t, ok := c.young[r]; ok {
		return t
	}
	t, ok := c.old[r]
	if ok {
		delete(c.old, r)
	} else {
		pixels := r.render()
		t = texture{ebiten.NewImageFromImage(pixels), pixels.Bounds()}
	}
	if c.young == nil {
		c.young = map[recipe]texture{}
	}
	c.young[r] = t
	c.youngPixels += t.bounds.Dx() * t.bounds.Dy()
	return t
}

func (c *textures) trim() {
	if len(c.young) <= generationTextures && c.youngPixels <= generationPixels {
		return
	}
	for _, t := range c.old {
		t.image.Deallocate()
	}
	c.old, c.young, c.youngPixels = c.young, nil, 0
}

func (c *textures) count() int { return len(c.young) + len(c.old) }
