package pictures

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"parlour/engine/formats/pictures/picturetest"
)

func filesOf(deck Deck) (names []string) {
	for _, picture := range deck.Pictures {
		names = append(names, picture.File)
	}
	return names
}

func TestWhatIsPassedOverAndWhatIsReported(t *testing.T) {
	folder := named("1.png", "1.jpeg", "Fox.JPG", ".hidden.png", "._Fox.JPG", "below/owl.png")
	for name, text := range map[string]string{
		"Thumbs.db": "\xff\xd8\xff", "notes.txt": "BM is for bitmap", "source.psd": "8BPS", "page.html": "<html><svg>",
		"a.heic": "x", "b.jpg": "\x00\x00\x00\x18ftypheic", "c.svg": "<svg/>", "d": "<?xml?><svg/>",
		"e.png": "", "f.gif": "<html>Not found", "g.avif": "x", "h.NEF": "II*\x00",
	} {
		folder[name] = []byte(text)
	}
	deck := readDeck(t, folder.fs())
	if got, want := filesOf(deck), []string{"1.jpeg", "1.png", "Fox.JPG"}; !slices.Equal(got, want) {
		t.Errorf("files = %q, want %q", got, want)
	}
	wantProblems(
		t,
		deck.Problems,
		"a.heic content.picture-heic",
		"b.jpg content.picture-heic",
		"c.svg content.picture-svg",
		"d content.picture-svg",
		"e.png content.picture-empty",
		"f.gif content.picture-unreadable",
		"g.avif content.picture-format",
		"h.NEF content.picture-format",
	)
}

func TestIdenticalFilesCountOnce(t *testing.T) {
	original := append(picturetest.Plain(1), make([]byte, 400_000)...)
	folder := files{"a.png": original, "copy.jpg": original, "z.png": original}
	for _, at := range []int{1000, 50_000, 150_000, len(original) / 2, 300_000, len(original) - 1} {
		changed := bytes.Clone(original)
		changed[at]++
		folder[fmt.Sprint("differs at ", at)] = changed
	}
	deck := readDeck(t, folder.fs())
	if len(deck.Pictures) != 7 || deck.Pictures[0].File != "a.png" {
		t.Errorf("files = %q", filesOf(deck))
	}
	wantProblems(t, deck.Problems, "copy.jpg content.picture-copy", "z.png content.picture-copy")
}

func TestReadingADeckReadsLittle(t *testing.T) {
	photo := picturetest.WithSegment(picturetest.JPEG(picturetest.Quarters(64, 64)), 0xe2, make([]byte, 60_000))
	folder := files{}
	for i := range 20 { // They have the same size and the same start.
		folder[fmt.Sprint(i, ".jpg")] = slices.Concat(photo, make([]byte, 1<<20), []byte{byte(i)})
	}
	fsys := &countingFS{MapFS: folder.fs()}
	if deck := readDeck(t, fsys); len(deck.Pictures) != 20 || fsys.bytes.Load() > 20*4*headSize {
		t.Errorf("%d pictures took %d bytes", len(deck.Pictures), fsys.bytes.Load())
	}
}

func TestLimitsAreRefusedFromTheHeader(t *testing.T) {
	fsys := &countingFS{MapFS: files{
		"bytes.png":  append(picturetest.Plain(1), make([]byte, MaxBytes)...),
		"fits.png":   picturetest.Claiming(12000, 10000),
		"pixels.png": picturetest.Claiming(12001, 10000),
	}.fs()}
	deck := readDeck(t, fsys)
	wantProblems(t, deck.Problems, "bytes.png content.picture-bytes", "pixels.png content.picture-pixels")
	if fsys.bytes.Load() > 3*headSize {
		t.Errorf("%d bytes were read", fsys.bytes.Load())
	}
}

func TestTooManyPicturesAreRefusedUnread(t *testing.T) {
	folder, data := files{}, picturetest.Plain(1)
	for i := range MaxPictures + 1 {
		folder[fmt.Sprint(i, ".png")] = data
	}
	fsys := &countingFS{MapFS: folder.fs()}
	_, err := ReadDeck(t.Context(), fsys, ".", nil)
	if keyOf(err) != "content.deck-too-large" || fsys.bytes.Load() > 0 {
		t.Errorf("error = %v, after %d bytes", err, fsys.bytes.Load())
	}
}

func TestReadingADeckCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := ReadDeck(ctx, named("a.png", "b.png").fs(), ".", func(float64) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("error = %v", err)
	}
}

func TestNamesComeFromFileNames(t *testing.T) {
	for file, want := range map[string]string{
		"red_fox.JPG": "red fox", "T-shirt.png": "T-shirt", "a.jpg!Large.jpg": "a", "St. Bernard.png": "St. Bernard",
		"bla\u030aba\u0308r.png": "blåbär", "fox (2).png": "fox", "fox - Copy.png": "fox", "red%20fox.png": "red fox",
		"01 fox.png": "fox", "2. owl.png": "owl", "12 hens.png": "12 hens", "кошка.png": "кошка", "R2D2.png": "R2D2",
		"Apollo 11.png": "Apollo 11", "Oslo 2024.png": "Oslo 2024", "photo.png": "photo",
		"kuva.png": "kuva", "ekran.png": "ekran", "Fuchs - Kopie.png": "Fuchs", "sin 30.png": "sin 30",
	} {
		if got := readDeck(t, named(file).fs()).Pictures[0]; got.Name != want || !got.IsWord() {
			t.Errorf("%s is %q, a word: %v; want the word %q", file, got.Name, got.IsWord(), want)
		}
	}
}

func TestCameraNamesAreNoWordsAndNoProblem(t *testing.T) {
	deck := readDeck(t, named(
		"IMG_0001.JPG",
		"IMG_E2041.jpg",
		"DSC01234.JPG",
		"_DSC0012.jpg",
		"DSCN0001.jpg",
		"P1010001.JPG",
		"100_1234.jpg",
		"PXL_20240501_101112345.jpg",
		"IMG-20240501-WA0001.jpg",
		"20240501_101112.jpg",
		"GOPR0042.JPG",
		"SAM_1984.JPG",
		"Screenshot 2024-05-01 at 10.11.12.png",
		"Skjermbilde 2024-05-01 kl. 10.11.12.png",
		"image.png",
		"images (3).jpg",
		"WhatsApp Image 2024-05-01 at 10.11.12.jpeg",
		"3F2504E0-4F89-11D3-9A0C-0305E82C3301.jpeg",
		"7.png",
		"Bildschirmfoto 2024-05-01 um 10.11.12.png",
		"Skærmbillede (2).png",
		"Billede1.png",
		"Kuva1.png",
		"Na\u0308ytto\u0308kuva 2024-5-1 kello 10.11.12.png",
		"Zrzut ekranu (3).png",
		"Obraz2.png",
		"Captura de pantalla 2024-05-01 a las 10.11.12.png",
		"Imagen1.png",
		"Capture d’écran (4).png",
		"Sans titre.png",
		"Ekran Resmi 2024-05-01 10.11.12.png",
		"Resim1.png",
		"Знімок екрана (12).png",
		"Рисунок1.png",
		"\u200f\u200fلقطة الشاشة (3).png",
		"صورة١.png",
	).fs())
	for _, picture := range deck.Pictures {
		if picture.IsWord() || picture.Name == "" {
			t.Errorf("%s is the word %q", picture.File, picture.Name)
		}
	}
	wantProblems(t, deck.Problems)
}
