package pixels

import (
	"image"
	"sync"
)

// generationBytes is room for the 18 drawings of a 6×6 board and a few more, or for 60 emoji.
const generationBytes = 6 << 20

// recentPictures keeps the pictures that were used last, so that paging through a thousand does not fill the memory.
// It is safe for concurrent use.
type recentPictures struct {
	mu           sync.Mutex
	newer, older map[string]image.Image
	newerBytes   int
}

// get returns a picture, and calls load if it is not kept. A nil from load is not kept.
func (r *recentPictures) get(name string, load func(name string) image.Image) image.Image {
	picture := r.find(name)
	if picture == nil {
		picture = load(name)
	}
	if picture != nil {
		r.keep(name, picture)
	}
	return picture
}

func (r *recentPictures) find(name string) image.Image {
	r.mu.Lock()
	defer r.mu.Unlock()
	if picture := r.newer[name]; picture != nil {
		return picture
	}
	return r.older[name]
}

func (r *recentPictures) keep(name string, picture image.Image) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.newer[name] != nil {
		return
	}
	if r.newer == nil || r.newerBytes+bytesIn(picture) > generationBytes {
		r.older = r.newer
		r.newer = map[string]image.Image{}
		r.newerBytes = 0
	}
	r.newer[name] = picture
	r.newerBytes += bytesIn(picture)
}

func bytesIn(picture image.Image) int {
	if paletted, ok := picture.(*image.Paletted); ok {
		return len(paletted.Pix)
	}
	return 4 * picture.Bounds().Dx() * picture.Bounds().Dy()
}
