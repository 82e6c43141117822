package typeface

const (
	generationBytes = 2 << 20
	bytesPerEntry   = 128 // about what the map takes
)

// cache has two generations. An entry that is used again moves to the young generation, and the others are dropped
// with the old one, so the cache stays bounded. The zero value is ready to use.
type cache[K comparable, V any] struct {
	young, old map[K]entry[K, V]
	youngBytes int
}

type entry[K comparable, V any] struct {
	key   K // the copy that was put, which keeps nothing else in memory
	value V
	bytes int
}

func (c *cache[K, V]) get(key K) (V, bool) {
	e, found := c.young[key]
	if !found {
		e, found = c.old[key]
		if found {
			c.put(e.key, e.value, e.bytes)
		}
	}
	return e.value, found
}

func (c *cache[K, V]) put(key K, value V, bytes int) {
	if c.young == nil || c.youngBytes > generationBytes {
		c.old, c.young, c.youngBytes = c.young, map[K]entry[K, V]{}, 0
	}
	c.young[key] = entry[K, V]{key, value, bytes}
	c.youngBytes += bytes + bytesPerEntry
}
