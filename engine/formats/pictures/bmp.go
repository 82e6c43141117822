package pictures

import (
	"bufio"
	"encoding/binary"
	"image"
	"image/color"
	"io"
	"math/bits"

	"golang.org/x/image/bmp"
)

// This file adds the kinds of BMP that GIMP, ImageMagick and screenshot tools
// save and that x/image lacks: run lengths, and channels given by masks.

// The ways that a BMP's pixels are stored.
const (
	bmpPlain = iota
	bmpRuns8
	bmpRuns4
	bmpMasks
)

// bmpHeader is the start of a BMP file, as it is stored.
type bmpHeader struct {
	_                       [10]byte
	PixelsAt, InfoSize      uint32
	Width, Height           int32 // the height is negative if the top row comes first
	_, BitsPerPixel         uint16
	Storage                 uint32
	_                       [20]byte
	Red, Green, Blue, Alpha uint32 // masks
}

func bmpFormat(head []byte) format {
	var h bmpHeader
	_, err := binary.Decode(head, binary.LittleEndian, &h)
	isRuns := h.Storage == bmpRuns8 && h.BitsPerPixel == 8 || h.Storage == bmpRuns4 && h.BitsPerPixel == 4
	isMasked := h.Storage == bmpMasks && h.BitsPerPixel == 32 ||
		h.BitsPerPixel == 16 && (h.Storage == bmpPlain || h.Storage == bmpMasks)
	switch {
	case err != nil, h.InfoSize < 40:
	case isRuns && h.Height > 0:
		return format{"bmp", h.config, h.decodeRuns, nil}
	case isMasked:
		return format{"bmp", h.config, h.decodeMasked, nil}
	}
	return format{"bmp", bmp.DecodeConfig, bmp.Decode, nil}
}

func (h bmpHeader) size() (width, height int) {
	return int(h.Width), max(int(h.Height), -int(h.Height))
}

func (h bmpHeader) config(io.Reader) (image.Config, error) {
	width, height := h.size()
	return image.Config{ColorModel: color.NRGBAModel, Width: width, Height: height}, nil
}

func (h bmpHeader) decodeMasked(r io.Reader) (image.Image, error) {
	masks := [4]uint32{h.Red, h.Green, h.Blue, h.Alpha}
	if h.Storage == bmpPlain {
		masks = [4]uint32{0x7c00, 0x03e0, 0x001f}
	} else if h.InfoSize < 56 {
		masks[3] = 0 // The header ends before the alpha mask.
	}
	if _, err := io.CopyN(io.Discard, r, int64(h.PixelsAt)); err != nil {
		return nil, err
	}
	width, height := h.size()
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	step := int(h.BitsPerPixel) / 8
	length := (width*step + 3) &^ 3
	stored := make([]byte, length+2) // The last pixel is read as four bytes too.
	for y := range height {
		if _, err := io.ReadFull(r, stored[:length]); err != nil {
			return nil, err
		}
		if h.Height > 0 {
			y = height - 1 - y
		}
		for x := range width {
			pixel := binary.LittleEndian.Uint32(stored[x*step:])
			for channel, mask := range masks {
				picture.Pix[picture.PixOffset(x, y)+channel] = unmask(pixel, mask)
			}
		}
	}
	return picture, nil
}

// unmask extracts one channel of a pixel and scales it to 0-255. A channel without a mask is 255, so that a
// picture without alpha is opaque.
func unmask(pixel, mask uint32) byte {
	if mask == 0 {
		return 0xff
	}
	shift := bits.TrailingZeros32(mask)
	return byte(uint64(pixel&mask>>shift) * 0xff / uint64(mask>>shift))
}

func (h bmpHeader) readPalette(r io.Reader) (color.Palette, error) {
	const fileHeaderSize, largest = 14, 1 << 16
	start := int64(h.InfoSize) + fileHeaderSize
	before, err := io.ReadAll(io.LimitReader(r, min(int64(h.PixelsAt), largest)))
	if err != nil || int64(len(before)) != int64(h.PixelsAt) || start > int64(len(before)) {
		return nil, unreadable(err)
	}
	entries := make([]byte, 256*4) // Colours that the file lacks are black.
	copy(entries, before[start:])
	palette := make(color.Palette, 256)
	for i := range palette {
		palette[i] = color.RGBA{entries[4*i+2], entries[4*i+1], entries[4*i], 0xff}
	}
	return palette, nil
}

func (h bmpHeader) decodeRuns(file io.Reader) (image.Image, error) {
	const endOfRow, endOfPicture, jump = 0, 1, 2
	r := bufio.NewReader(file)
	palette, err := h.readPalette(r)
	if err != nil {
		return nil, err
	}
	width, height := h.size()
	picture := image.NewPaletted(image.Rect(0, 0, width, height), palette)
	x, y := 0, height-1
	// put draws count pixels from data, which repeats if it is short.
	put := func(count int, data []byte) {
		for i := range min(count, width-x) {
			index := data[i*int(h.BitsPerPixel)/8%len(data)]
			if h.BitsPerPixel == 4 {
				index = index >> (4 - i%2*4) & 0xf
			}
			picture.SetColorIndex(x+i, y, index)
		}
		x = min(x+count, width)
	}
	var buffer [256]byte
	for y >= 0 && err == nil {
		_, err = io.ReadFull(r, buffer[:2])
		switch count, code := int(buffer[0]), int(buffer[1]); {
		case err != nil:
		case count > 0:
			put(count, buffer[1:2])
		case code == endOfRow:
			x, y = 0, y-1
		case code == endOfPicture:
			return picture, nil
		case code == jump:
			_, err = io.ReadFull(r, buffer[:2])
			x, y = min(x+int(buffer[0]), width), y-int(buffer[1])
		default: // The code is a count of literal pixels, padded to an even number of bytes.
			data := buffer[:(code*int(h.BitsPerPixel)+15)/16*2]
			_, err = io.ReadFull(r, data)
			put(code, data)
		}
	}
	return picture, err
}
