package pictures

import (
	"errors"
	"image"
	"image/color"
	"io/fs"
	"slices"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"parlour/engine/formats/pictures/picturetest"
	"parlour/engine/locale"
	"parlour/engine/problem"
)

type files map[string][]byte

func (f files) fs() fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, data := range f {
		fsys[name] = &fstest.MapFile{Data: data}
	}
	return fsys
}

// named is a folder of different pictures.
func named(names ...string) files {
	folder := files{}
	for i, name := range names {
		folder[name] = picturetest.Plain(i)
	}
	return folder
}

func readDeck(t testing.TB, fsys fs.FS) Deck {
	t.Helper()
	deck, err := ReadDeck(t.Context(), fsys, ".", nil)
	if err != nil {
		t.Fatal(err)
	}
	return deck
}

func readOne(t testing.TB, data []byte) Picture {
	t.Helper()
	picture, err := Read(files{"picture": data}.fs(), "picture")
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func keyOf(err error) string {
	var message locale.Message
	errors.As(err, &message)
	return message.Key
}

// wantProblems takes each as "file key".
func wantProblems(t *testing.T, problems []problem.Problem, want ...string) {
	t.Helper()
	var got []string
	for _, p := range problems {
		got = append(got, p.File+" "+keyOf(p))
	}
	if !slices.Equal(got, want) {
		t.Errorf("problems = %q, want %q", got, want)
	}
}

// wantQuarters checks that card is picturetest.Quarters, the right way up.
func wantQuarters(t *testing.T, card image.Image, width, height int) {
	t.Helper()
	if got := card.Bounds(); got != image.Rect(0, 0, width, height) {
		t.Fatalf("bounds = %v, want %d × %d", got, width, height)
	}
	near := func(a, b byte) bool { return max(a, b)-min(a, b) <= 10 }
	for i, want := range picturetest.Corners {
		got := color.NRGBAModel.Convert(card.At(width/4+i%2*width/2, height/4+i/2*height/2)).(color.NRGBA)
		if !near(got.R, want.R) || !near(got.G, want.G) || !near(got.B, want.B) || got.A != want.A {
			t.Errorf("quarter %d is %v, want %v", i, got, want)
		}
	}
}

// countingFS counts the bytes that are read from its files.
type countingFS struct {
	fstest.MapFS
	bytes atomic.Int64
}

func (m *countingFS) Open(name string) (fs.File, error) {
	file, err := m.MapFS.Open(name)
	if seekable, ok := file.(seekableFile); ok {
		return countingFile{seekable, &m.bytes}, nil
	}
	return file, err
}

type seekableFile interface {
	fs.File
	ReadAt(p []byte, offset int64) (int, error)
}

type countingFile struct {
	seekableFile
	bytes *atomic.Int64
}

func (f countingFile) ReadAt(p []byte, offset int64) (int, error) {
	n, err := f.seekableFile.ReadAt(p, offset)
	f.bytes.Add(int64(n))
	return n, err
}

// streams has files that can only be read from start to end, as in a zip.
type streams struct{ fstest.MapFS }

func (s streams) Open(name string) (fs.File, error) {
	file, err := s.MapFS.Open(name)
	return struct{ fs.File }{file}, err
}
