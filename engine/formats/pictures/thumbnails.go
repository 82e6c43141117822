package pictures

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"parlour/engine/storage"
)

// thumbnailDir has a folder for each version of the format. A thumbnail is a
// card followed by its CRC-32C, and is named FINGERPRINT-WRITTEN-SIZE, so that
// one listing tells what there is, what is oldest and how much room it takes.
const thumbnailDir = "thumbnails/1"

// Thumbnails caches the cards of large pictures between runs. It is safe for concurrent use. When it is full,
// the oldest thumbnails are removed.
type Thumbnails struct {
	files    storage.Files
	capBytes int

	mu     sync.Mutex
	listed bool
	kept   []thumbnail // oldest first
}

type thumbnail struct {
	fingerprint string
	written     int64
	size        int
}

// NewThumbnails is a cache that takes at most capBytes in files.
func NewThumbnails(files storage.Files, capBytes int) *Thumbnails {
	return &Thumbnails{files: files, capBytes: capBytes}
}

// Get is like p.Decode, but caches the result. If the cache cannot be used, it decodes the picture again.
func (t *Thumbnails) Get(p Picture) (image.Image, error) {
	if max(p.Width, p.Height) <= CardSize {
		return p.Decode()
	}
	fingerprint := p.Fingerprint()
	if cached, ok := t.load(fingerprint); ok {
		return cached, nil
	}
	decoded, h, err := p.decode(CardSize)
	if err != nil {
		return nil, err
	}
	if card, err := encode(decoded, h.format); err == nil {
		t.save(fingerprint, binary.BigEndian.AppendUint32(card.Data, Checksum(card.Data)))
	}
	return decoded, nil
}

func (t *Thumbnails) load(fingerprint string) (image.Image, bool) {
	kept, ok := t.find(fingerprint)
	if !ok {
		return nil, false
	}
	data, err := t.files.Read(kept.path())
	end := len(data) - crc32.Size
	if err != nil || end < 0 || binary.BigEndian.Uint32(data[end:]) != Checksum(data[:end]) {
		return nil, false
	}
	card := inMemory(data[:end])
	h, err := readHeader(card, "")
	if err != nil {
		return nil, false
	}
	decoded, err := decodeCard(card, h, CardSize)
	return decoded, err == nil
}

func (t *Thumbnails) find(fingerprint string) (thumbnail, bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.listed {
		t.list()
	}
	for _, kept := range t.kept {
		if kept.fingerprint == fingerprint {
			return kept, true
		}
	}
	return thumbnail{}, false
}

func (t *Thumbnails) save(fingerprint string, data []byte) {
	if len(data) > t.capBytes {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.list() // Another program may have added some.
	total := len(data)
	for _, old := range t.kept {
		total += old.size
	}
	t.kept = slices.DeleteFunc(t.kept, func(old thumbnail) bool {
		mustGo := total > t.capBytes || old.fingerprint == fingerprint
		if !mustGo {
			return false
		}
		if err := t.files.Remove(old.path()); err != nil {
			return false
		}
		total -= old.size
		return true
	})
	fresh := thumbnail{fingerprint, time.Now().UnixMicro(), len(data)}
	if total > t.capBytes {
		return
	}
	if err := t.files.Write(fresh.path(), data); err == nil {
		t.kept = append(t.kept, fresh)
	}
}

func (t *Thumbnails) list() {
	t.listed, t.kept = true, nil
	names, _ := t.files.List(thumbnailDir)
	for _, name := range names {
		if parts := strings.Split(name, "-"); len(parts) == 3 {
			written, _ := strconv.ParseInt(parts[1], 10, 64)
			size, _ := strconv.Atoi(parts[2])
			t.kept = append(t.kept, thumbnail{parts[0], written, size})
		}
	}
	slices.SortFunc(t.kept, func(a, b thumbnail) int { return int(a.written - b.written) })
}

func (t thumbnail) path() string {
	return fmt.Sprintf("%s/%s-%d-%d", thumbnailDir, t.fingerprint, t.written, t.size)
}
