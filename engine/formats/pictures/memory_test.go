package pictures

import (
	"bytes"
	"encoding/binary"
	"testing"

	"parlour/engine/formats/pictures/picturetest"
)

// enlarged is a JPEG whose header claims 12000 × 10000 pixels.
func enlarged(jpeg []byte) []byte {
	return bytes.Replace(jpeg, []byte("\x08\x00\x40\x00\x60"), []byte("\x08\x27\x10\x2e\xe0"), 1)
}

// packedTIFF is the start of a compressed grey TIFF of 8000 × 6000 pixels.
func packedTIFF(rowsPerStrip uint32) []byte {
	data := []byte("II*\x00\x08\x00\x00\x00\x06\x00")
	for _, entry := range [][2]uint32{{256, 8000}, {257, 6000}, {258, 8}, {259, 8}, {262, 1}, {278, rowsPerStrip}} {
		for _, number := range []uint32{entry[0] | 4<<16, 1, entry[1]} {
			data = binary.LittleEndian.AppendUint32(data, number)
		}
	}
	return append(data, 0, 0, 0, 0)
}

func TestWhatTakesTooMuchMemoryIsRefusedFromItsHeader(t *testing.T) {
	all := everyFormat(t)
	for kind, c := range map[string]struct {
		data []byte
		fits bool
	}{
		"PNG":                {picturetest.Claiming(12000, 10000), true},
		"PNG of 16 bits":     {picturetest.ClaimingKind(12000, 10000, 16, 0), false},
		"interlaced PNG":     {picturetest.ClaimingKind(12000, 10000, 8, 1), false},
		"progressive JPEG":   {enlarged(all["progressive.jpg"]), true},
		"CMYK JPEG":          {enlarged(all["cmyk.jpg"]), false},
		"GIF":                {[]byte("GIF89a\xe0\x2e\x10\x27\x00\x00\x00"), false},
		"WebP":               {[]byte("RIFF\x16\x00\x00\x00WEBPVP8X\x0a\x00\x00\x00\x10\x00\x00\x00\xdf\x2e\x00\x0f\x27\x00"), false},
		"TIFF in strips":     {packedTIFF(16), true},
		"TIFF all in a lump": {packedTIFF(6000), false},
	} {
		_, err := Read(files{kind: c.data}.fs(), kind)
		if c.fits && err != nil || !c.fits && keyOf(err) != "content.picture-memory" {
			t.Errorf("%s: error = %v", kind, err)
		}
	}
}

func TestALargeJPEGThatHasNoEighthIsNotDecodedInFull(t *testing.T) {
	if _, err := readOne(t, enlarged(everyFormat(t)["rgb.jpg"])).Decode(); keyOf(err) != "content.picture-memory" {
		t.Errorf("error = %v", err)
	}
}
