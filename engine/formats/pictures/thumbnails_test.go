package pictures

import (
	"fmt"
	"io/fs"
	"testing"
	"time"

	"parlour/engine/formats/pictures/picturetest"
	"parlour/engine/storage"
)

func photos(count int) *countingFS {
	folder, photo := files{}, picturetest.JPEG(picturetest.Quarters(1024, 512))
	for i := range count {
		folder[fmt.Sprint(i, ".jpg")] = picturetest.WithSegment(photo, 0xfe, []byte{byte(i)})
	}
	return &countingFS{MapFS: folder.fs()}
}

// isCached gets a card, and reports whether the original was left unread.
func isCached(t *testing.T, cache *Thumbnails, fsys *countingFS, picture Picture) bool {
	t.Helper()
	before := fsys.bytes.Load()
	card, err := cache.Get(picture)
	if err != nil {
		t.Fatal(err)
	}
	wantQuarters(t, card, 512, 256)
	return fsys.bytes.Load() == before
}

func TestThumbnailLastsUntilTheFileChanges(t *testing.T) {
	fsys, stored := photos(1), &storage.Volatile{}
	start := func() bool { return isCached(t, NewThumbnails(stored, 1<<20), fsys, readDeck(t, fsys).Pictures[0]) }
	if start() || !start() {
		t.Error("the second start, and only that, must find the thumbnail")
	}
	fsys.MapFS["0.jpg"].ModTime = time.Unix(1, 0)
	if start() {
		t.Error("the thumbnail of a changed file was used")
	}
}

func TestDamagedThumbnailIsMadeAgain(t *testing.T) {
	fsys, stored := photos(1), &storage.Volatile{}
	cache, picture := NewThumbnails(stored, 1<<20), readDeck(t, fsys).Pictures[0]
	isCached(t, cache, fsys, picture)
	data, _ := stored.Read(cache.kept[0].path())
	data[len(data)/2]++
	_ = stored.Write(cache.kept[0].path(), data)
	if isCached(t, cache, fsys, picture) || !isCached(t, cache, fsys, picture) || len(cache.kept) != 1 {
		t.Error("the damaged thumbnail was not replaced")
	}
}

func TestOldestThumbnailsMakeRoom(t *testing.T) {
	const capBytes = 10_000
	fsys, stored := photos(10), &storage.Volatile{}
	cache, deck := NewThumbnails(stored, capBytes), readDeck(t, fsys).Pictures
	for _, picture := range deck {
		isCached(t, cache, fsys, picture)
	}
	names, _ := stored.List(thumbnailDir)
	total := 0
	for _, name := range names {
		data, _ := stored.Read(thumbnailDir + "/" + name)
		total += len(data)
	}
	if total > capBytes || !isCached(t, cache, fsys, deck[9]) || isCached(t, cache, fsys, deck[0]) {
		t.Errorf("%d thumbnails take %d bytes; want the newest, within %d", len(names), total, capBytes)
	}
}

type readOnly struct{ storage.Volatile }

func (*readOnly) Write(string, []byte) error { return fs.ErrPermission }

func TestCardsNeedNoCache(t *testing.T) {
	fsys := photos(1)
	isCached(t, NewThumbnails(&readOnly{}, 1<<20), fsys, readDeck(t, fsys).Pictures[0])
}
