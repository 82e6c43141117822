package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// A generation of textures is full when it passes either limit.
const (
	generationTextures = 400
	generationPixels   = 3 << 20
)

// textureSpec says how to make a texture. Equal specs share one.
type textureSpec interface{ render() image.Image }

type texture struct {
	image  *ebiten.Image
	bounds image.Rectangle // relative to where the texture is placed
}

// textures is a cache with two generations. An entry that is used again moves to the young generation, and the
// others are freed with the old one, so the cache stays bounded.
type textures struct {
	young, old  map[textureSpec]texture
	youngPixels int
}

func (c *textures) get(spec textureSpec) texture {
	if t, ok := c.young[spec]; ok {
		return t
	}
	t, ok := c.old[spec]
	if ok {
		delete(c.old, spec)
	} else {
		pixels := spec.render()
		t = texture{ebiten.NewImageFromImage(pixels), pixels.Bounds()}
	}
	if c.young == nil {
		c.young = map[textureSpec]texture{}
	}
	c.young[spec] = t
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
