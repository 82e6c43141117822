package pictures

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"

	"parlour/engine/formats/pictures/picturetest"
)

// everyFormat is picturetest.Quarters(96, 64) in each kind of file.
func everyFormat(t testing.TB) files {
	t.Helper()
	picture := picturetest.Quarters(96, 64)
	var palette color.Palette
	for _, corner := range picturetest.Corners {
		palette = append(palette, corner)
	}
	paletted := image.NewPaletted(picture.Rect, palette)
	for i := range paletted.Pix {
		paletted.Set(i%96, i/96, picture.At(i%96, i/96))
	}
	var asGIF, asBMP, asTIFF bytes.Buffer
	err := errors.Join(gif.Encode(&asGIF, paletted, nil), bmp.Encode(&asBMP, paletted),
		tiff.Encode(&asTIFF, picture, &tiff.Options{Compression: tiff.Deflate}))
	if err != nil {
		t.Fatal(err)
	}
	all := files{
		"plain.jpg": picturetest.JPEG(picture), "plain.png": picturetest.PNG(picture),
		"plain.gif": asGIF.Bytes(), "plain.bmp": asBMP.Bytes(), "plain.tif": asTIFF.Bytes(),
	}
	stored, _ := filepath.Glob("testdata/*.*")
	for _, path := range slices.DeleteFunc(stored, func(path string) bool { return !HasKnownExtension(path) }) {
		all[filepath.Base(path)], err = os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
	}
	return all
}

func decodeOne(t *testing.T, data []byte) image.Image {
	t.Helper()
	card, err := readOne(t, data).Decode()
	if err != nil {
		t.Fatal(err)
	}
	return card
}

func TestFormatsAreKnownByContent(t *testing.T) {
	for kind, data := range everyFormat(t) {
		t.Run(kind, func(t *testing.T) {
			deck := readDeck(t, streams{files{"wrong.txt": data}.fs()})
			if len(deck.Pictures) != 1 || deck.Pictures[0].Width != 96 || deck.Pictures[0].Height != 64 {
				t.Fatalf("deck = %+v", deck)
			}
			card, err := deck.Pictures[0].Decode()
			if err != nil {
				t.Fatal(err)
			}
			wantQuarters(t, card, 96, 64)
		})
	}
}

func TestFileCutShortIsReported(t *testing.T) {
	all := everyFormat(t)
	delete(all, "animated.webp") // Its first frame may be whole.
	all["large.jpg"] = picturetest.JPEG(picturetest.Quarters(4096, 64))
	for kind, data := range all {
		picture, err := Read(files{kind: data[:len(data)*6/10]}.fs(), kind)
		if err == nil {
			_, err = picture.Decode()
		}
		if keyOf(err) != "content.picture-unreadable" {
			t.Errorf("%s: error = %v", kind, err)
		}
	}
}

func TestOnlyAWholeFileEndsWell(t *testing.T) {
	all := everyFormat(t)
	delete(all, "animated.webp") // More follows its stated end.
	preview := picturetest.JPEG(picturetest.Quarters(8, 8))
	all["with a preview.jpg"] = picturetest.WithSegment(all["plain.jpg"], 0xe2, preview)
	for kind, data := range all {
		if whole := readOne(t, data).LooksComplete(); whole == strings.HasSuffix(kind, ".tif") {
			t.Errorf("%s ends well: %v", kind, whole)
		}
		if cut, err := Read(files{kind: data[:len(data)-20]}.fs(), kind); err == nil && cut.LooksComplete() {
			t.Errorf("%s ends well when it is cut short", kind)
		}
	}
	if !readOne(t, append(all["plain.jpg"], "a film"...)).LooksComplete() {
		t.Error("a photo with a film after it is taken for cut short")
	}
}

func TestACardIsNotEncodedAgain(t *testing.T) {
	first, err := readOne(t, picturetest.JPEG(picturetest.Quarters(1000, 700))).Card(nil)
	if err != nil {
		t.Fatal(err)
	}
	if again, err := readOne(
		t,
		append(first.Data, picturetest.Secret...),
	).Card(nil); err != nil ||
		!bytes.Equal(again.Data, first.Data) {
		t.Errorf("%d bytes became %d: %v", len(first.Data), len(again.Data), err)
	}
	tables := bytes.Index(first.Data, []byte("\xff\xc0"))
	comment := slices.Concat(
		first.Data[:tables],
		[]byte{0xff, 0xfe, 0, byte(2 + len(picturetest.Secret))},
		[]byte(picturetest.Secret),
		first.Data[tables:],
	)
	if card, err := readOne(t, comment).Card(nil); err != nil || bytes.Contains(card.Data, []byte(picturetest.Secret)) {
		t.Errorf("the comment is still there, or %v", err)
	}
}

func TestJPEGWithoutEndMarker(t *testing.T) {
	data := picturetest.JPEG(picturetest.Quarters(4096, 256))
	wantQuarters(t, decodeOne(t, data[:len(data)-2]), 512, 32)
}

// asStored is how a camera stores an upright scene. The EXIF standard names each
// orientation by the sides of the scene that the file's first row and column show.
func asStored(scene *image.NRGBA, orientation int) image.Image {
	sides := [...]string{
		"top left", "top left", "top right", "bottom right", "bottom left",
		"left top", "right top", "right bottom", "left bottom", "top left",
	}[orientation]
	size := scene.Bounds().Size()
	sideways := strings.HasPrefix(sides, "left") || strings.HasPrefix(sides, "right")
	fromRight, fromBottom := strings.Contains(sides, "right"), strings.Contains(sides, "bottom")
	stored := image.NewNRGBA(scene.Bounds())
	if sideways {
		stored = image.NewNRGBA(image.Rect(0, 0, size.Y, size.X))
	}
	for row := range stored.Rect.Dy() {
		for column := range stored.Rect.Dx() {
			x, y := column, row
			if sideways {
				x, y = row, column
			}
			if fromRight {
				x = size.X - 1 - x
			}
			if fromBottom {
				y = size.Y - 1 - y
			}
			stored.SetNRGBA(column, row, scene.NRGBAAt(x, y))
		}
	}
	return stored
}

func TestOrientation(t *testing.T) {
	cases := []struct {
		encode        func(image.Image) []byte
		width, height int
	}{{picturetest.JPEG, 1024, 256}, {picturetest.PNG, 1024, 256}, {picturetest.JPEG, 4096, 256}}
	for orientation := range 10 { // Neither 0 nor 9 is one, so they turn nothing.
		for i, c := range cases {
			t.Run(fmt.Sprint(orientation, "-", i), func(t *testing.T) {
				data := picturetest.WithEXIF(
					c.encode(asStored(picturetest.Quarters(c.width, c.height), orientation)),
					orientation,
				)
				if p := readOne(t, data); p.Width != c.width || p.Height != c.height {
					t.Errorf("size = %d × %d", p.Width, p.Height)
				}
				wantQuarters(t, decodeOne(t, data), CardSize, CardSize*c.height/c.width)
			})
		}
	}
}

func TestProportionsAreKept(t *testing.T) {
	for original, want := range map[image.Point]image.Point{
		{1, 1}: {1, 1}, {512, 100}: {512, 100}, {600, 900}: {341, 512}, {5000, 2}: {512, 1}, {2, 5000}: {1, 512},
	} {
		picture := picturetest.Quarters(original.X, original.Y)
		for _, data := range [][]byte{picturetest.PNG(picture), picturetest.JPEG(picture)} {
			if got := decodeOne(t, data).Bounds().Size(); got != want {
				t.Errorf("%v became %v, want %v", original, got, want)
			}
		}
	}
}

func TestCardKeepsTransparencyAndDropsEXIF(t *testing.T) {
	picture := picturetest.Quarters(1200, 800)
	clear(picture.Pix[:len(picture.Pix)/4])
	for extension, data := range map[string][]byte{"png": picturetest.PNG(picture), "jpg": picturetest.JPEG(picture)} {
		card, err := readOne(t, picturetest.WithEXIF(data, 1)).Card(nil)
		if err != nil || card.Extension != extension || card.Width != 1024 || card.Height != 683 {
			t.Fatalf("card is %s, %d × %d, %v", card.Extension, card.Width, card.Height, err)
		}
		if bytes.Contains(card.Data, []byte(picturetest.Secret)) {
			t.Errorf("%s: the EXIF data is still there", extension)
		}
		if _, _, _, alpha := decodeOne(t, card.Data).At(9, 9).RGBA(); extension == "png" && alpha != 0 {
			t.Errorf("alpha = %d, want 0", alpha)
		}
	}
}

func TestShrinkerIsUsedOnlyWhenItWorks(t *testing.T) {
	picture := readOne(t, picturetest.JPEG(picturetest.Quarters(2048, 512)))
	for name, c := range map[string]struct {
		shrink Shrinker
		width  int
	}{
		"works":     {func([]byte) ([]byte, error) { return picturetest.Plain(1), nil }, 8},
		"fails":     {func([]byte) ([]byte, error) { return nil, errors.ErrUnsupported }, 1024},
		"too large": {func(original []byte) ([]byte, error) { return original, nil }, 1024},
	} {
		if card, err := picture.Card(c.shrink); err != nil || card.Width != c.width {
			t.Errorf("%s: width = %d, error = %v", name, card.Width, err)
		}
	}
}

func TestPictureThatChangesAfterListing(t *testing.T) {
	fsys := named("gone.png", "huge.png").fs()
	deck := readDeck(t, fsys)
	delete(fsys, "gone.png")
	fsys["huge.png"].Data = picturetest.Claiming(60000, 60000)
	failed, err := Each(t.Context(), deck.Pictures, Picture.Decode, func(Picture, image.Image) error { return nil })
	if err != nil {
		t.Fatal(err)
	}
	wantProblems(t, failed, "gone.png ", "huge.png content.picture-pixels")
}

func TestBMPWithFourBitRuns(t *testing.T) {
	header := "BM\x00\x00\x00\x00\x00\x00\x00\x00\x3e\x00\x00\x00\x28\x00\x00\x00\x04\x00\x00\x00\x03\x00\x00\x00" +
		"\x01\x00\x04\x00\x02\x00\x00\x00" + string(make([]byte, 20)) + "\x00\x00\x00\x00\xff\xff\xff\x00"
	// From the bottom: a run, three pixels as they are, and a jump before a run that is too long.
	card := decodeOne(
		t,
		[]byte(header+"\x04\x10\x00\x00"+"\x00\x03\x01\x10\x00\x00"+"\x00\x02\x02\x00\x09\x11\x00\x01"),
	)
	if got, want := card.(*image.Paletted).Pix, []byte{0, 0, 1, 1, 0, 1, 1, 0, 1, 0, 1, 0}; !bytes.Equal(got, want) {
		t.Errorf("pixels = %v, want %v", got, want)
	}
}
