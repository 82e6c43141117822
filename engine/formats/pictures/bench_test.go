package pictures

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"parlour/engine/formats/pictures/picturetest"
	"parlour/engine/storage"
)

// photo has 12 megapixels, and enough grain to be as large a file as a camera's.
func photo() []byte {
	picture, random := picturetest.Quarters(4000, 3000), rand.New(rand.NewPCG(1, 2))
	for pixel := 0; pixel < len(picture.Pix); pixel += 4 {
		picture.Pix[pixel+1] -= byte(random.IntN(28))
	}
	return picturetest.WithEXIF(picturetest.JPEG(picture), 6)
}

func BenchmarkReadDeckBuiltIn(b *testing.B) {
	fsys := os.DirFS("../../../assets/CardImages")
	for b.Loop() {
		readDeck(b, fsys)
	}
}

// The files have the same size and the same start, which is the hard case for
// finding copies. They are sparse files, to save disk space.
func BenchmarkReadDeck500Photos(b *testing.B) {
	data, dir := photo(), b.TempDir()
	for i := range 500 {
		file, err := os.Create(filepath.Join(dir, fmt.Sprintf("IMG_%04d.jpg", i)))
		if err != nil {
			b.Fatal(err)
		}
		_, _ = file.Write(data[:2*headSize])
		_, _ = file.WriteAt(fmt.Appendf(nil, "%04d", i), int64(len(data)))
		file.Close()
	}
	for b.Loop() {
		if deck := readDeck(b, os.DirFS(dir)); len(deck.Pictures) != 500 {
			b.Fatal(deck.Problems)
		}
	}
}

func BenchmarkDecodePhoto(b *testing.B) {
	picture := readOne(b, photo())
	b.ReportAllocs()
	for b.Loop() {
		if _, err := picture.Decode(); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkCachedThumbnail(b *testing.B) {
	picture, cache := readOne(b, photo()), NewThumbnails(&storage.Volatile{}, 1<<20)
	_, _ = cache.Get(picture)
	for b.Loop() {
		if _, err := cache.Get(picture); err != nil {
			b.Fatal(err)
		}
	}
}
