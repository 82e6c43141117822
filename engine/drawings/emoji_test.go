package drawings

import (
	"bytes"
	"image/png"
	"testing"

	"parlour/assets"
	"parlour/engine/emoji"
)

// It fails when the font's module is upgraded and tools/emoji has not been run.
func TestEveryEmojiIsAWholeFileInTheFont(t *testing.T) {
	for _, name := range emoji.All() {
		file, err := assets.EmojiPicture(name)
		isWhole := bytes.HasPrefix(file, []byte("\x89PNG")) && bytes.HasSuffix(file, []byte("IEND\xAE\x42\x60\x82"))
		if err != nil || !isWhole || !Exists(name) {
			t.Fatalf("%s is not where places.tsv says: %v", name, err)
		}
	}
}

func TestAnEmojiLiesOnAGroundOfAnotherColour(t *testing.T) {
	yellow, blue, green := schemes[0].background, schemes[1].background, schemes[2].background
	for name, unwanted := range map[string]any{"🧈": yellow, "🧊": blue, "🥬": green, "☁": schemes[4].background} {
		file, _ := PNG(name)
		picture, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		ground := picture.At(0, 0)
		if _, _, _, alpha := ground.RGBA(); alpha != 0xFFFF || ground == unwanted || ground == picture.At(80, 80) {
			t.Errorf("%s lies on %v", name, ground)
		}
	}
}
