package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
)

// Encoding 500 photos would take minutes. So a few bands are encoded, and each
// photo is a stack of those, joined by the restart markers that cameras use too.
const (
	photoCount              = 500
	photoWidth, photoHeight = 4032, 3024
	bandHeight, bandCount   = 144, 16
	blockSide               = 16 // with the colour at half resolution
)

// JPEG markers.
const (
	frameMarker    = "\xff\xc0"
	scanMarker     = "\xff\xda"
	intervalMarker = "\xff\xdd"
	endMarker      = "\xff\xd9"
)

// photoFolder is a game folder with the photos. It is made once.
func photoFolder() (string, error) {
	folder := filepath.Join(os.TempDir(), "parlour-measure-photos")
	cards := filepath.Join(folder, "CardImages")
	if found, _ := filepath.Glob(filepath.Join(cards, "*.jpg")); len(found) == photoCount {
		return folder, nil
	}
	if err := os.MkdirAll(cards, 0o755); err != nil {
		return "", err
	}
	random := rand.New(rand.NewPCG(1, 1))
	bands, err := encodeBands(random)
	if err != nil {
		return "", err
	}
	for i := range photoCount {
		// Renaming leaves no half-written photo to be counted next time.
		partial := filepath.Join(folder, "partial")
		if err := os.WriteFile(partial, stackBands(bands, random), 0o644); err != nil {
			return "", err
		}
		if err := os.Rename(partial, filepath.Join(cards, fmt.Sprintf("IMG_%04d.jpg", i+1))); err != nil {
			return "", err
		}
	}
	return folder, nil
}

// encodeBands gives JPEG files with enough grain to be as slow to decode as a photo.
func encodeBands(random *rand.Rand) (bands [][]byte, err error) {
	band := image.NewRGBA(image.Rect(0, 0, photoWidth, bandHeight))
	for range bandCount {
		red, green := random.IntN(200), random.IntN(200)
		for y := range bandHeight {
			for x := range photoWidth {
				grain := random.IntN(14)
				band.SetRGBA(x, y, color.RGBA{
					uint8(red + grain),
					uint8(green + grain),
					uint8(x*200/photoWidth + grain),
					255,
				})
			}
		}
		var file bytes.Buffer
		if err := jpeg.Encode(&file, band, &jpeg.Options{Quality: 88}); err != nil {
			return nil, err
		}
		bands = append(bands, file.Bytes())
	}
	return bands, nil
}

func stackBands(bands [][]byte, random *rand.Rand) []byte {
	// All bands have the same tables, so their headers are alike.
	first := bands[0]
	scan := bytes.Index(first, []byte(scanMarker))
	data := scan + len(scanMarker) + int(binary.BigEndian.Uint16(first[scan+len(scanMarker):]))
	interval := binary.BigEndian.AppendUint16(
		[]byte(intervalMarker+"\x00\x04"),
		photoWidth/blockSide*bandHeight/blockSide,
	)
	photo := slices.Concat(first[:scan], interval, first[scan:data])
	const heightInFrame = 5
	binary.BigEndian.PutUint16(photo[bytes.Index(photo, []byte(frameMarker))+heightInFrame:], photoHeight)

	for i := range photoHeight / bandHeight {
		if i > 0 {
			photo = append(photo, 0xff, 0xd0+byte(i-1)%8)
		}
		band := bands[random.IntN(len(bands))]
		photo = append(photo, band[data:len(band)-len(endMarker)]...)
	}
	return append(photo, endMarker...)
}
