package pixels

import (
	"image"
	"sync"
)

// generationSize is more emoji than a screen shows. Each takes 100 kB.
const generationSize = 150

// recentPictures keeps the pictures that were used last, so that paging through a thousand does not fill the memory.
type recentPictures struct {
	mu           sync.Mutex
	newer, older map[string]image.Image
}

// get returns a picture, and calls load if it is not kept. A nil from load is not kept.
func (r *recentPictures) get(name string, load func(name string) image.Image) image.Image {
	r.mu.Lock()
	defer r.mu.Unlock()
	if picture := r.newer[name]; picture != nil {
		return picture
	}
	picture := r.older[name]
	if picture == nil {
		picture = load(name)
	}
	if picture == nil {
		return nil
	}
	if r.newer == nil || len(r.newer) == generationSize {
		r.older = r.newer
		r.newer = map[string]image.Image{}
	}
	r.newer[name] = picture
	return picture
}
