// Package picturetest makes picture files for tests.
package picturetest

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"slices"
	"sync"
)

// Secret is in the EXIF data that WithEXIF adds, as a location would be.
const Secret = "59.9139N 10.7522E"

// Corners are the colours of Quarters: top left, top right, bottom left, bottom right.
var Corners = [4]color.NRGBA{{220, 30, 30, 255}, {30, 200, 30, 255}, {30, 30, 220, 255}, {250, 250, 250, 255}}

// Quarters is a picture that shows which way up it is.
func Quarters(width, height int) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			picture.SetNRGBA(x, y, Corners[2*y/height*2+2*x/width])
		}
	}
	return picture
}

// Plain returns a small PNG file of one colour. Each number gives a different file.
func Plain(number int) []byte {
	picture := image.NewNRGBA(image.Rect(0, 0, 8, 6))
	colour := color.NRGBA{byte(number), byte(number >> 8), 99, 255}
	draw.Draw(picture, picture.Rect, image.NewUniform(colour), image.Point{}, draw.Src)
	return PNG(picture)
}

// pngEncoder keeps its buffers, since making them takes far longer than encoding a small picture.
var pngEncoder = png.Encoder{BufferPool: &pngBuffers{}}

type pngBuffers struct{ pool sync.Pool }

func (b *pngBuffers) Get() *png.EncoderBuffer {
	buffer, _ := b.pool.Get().(*png.EncoderBuffer) // The encoder makes one in place of nil.
	return buffer
}

func (b *pngBuffers) Put(buffer *png.EncoderBuffer) { b.pool.Put(buffer) }

// PNG is picture as a file.
func PNG(picture image.Image) []byte {
	var file bytes.Buffer
	_ = pngEncoder.Encode(&file, picture) // A buffer does not fail.
	return file.Bytes()
}

// JPEG is picture as a file.
func JPEG(picture image.Image) []byte {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, picture, &jpeg.Options{Quality: 90}) // A buffer does not fail.
	return file.Bytes()
}

// EXIF is data with an orientation, and with Secret.
func EXIF(order binary.AppendByteOrder, orientation int) []byte {
	data := []byte("MM\x00*")
	if order == binary.LittleEndian {
		data = []byte("II*\x00")
	}
	data = order.AppendUint16(order.AppendUint32(data, 8), 1)
	data = order.AppendUint32(order.AppendUint16(order.AppendUint16(data, 0x0112), 3), 1)
	data = order.AppendUint16(data, uint16(orientation))
	return append(data, "\x00\x00\x00\x00\x00\x00"+Secret...)
}

const pngHeaderEnd = 33

// WithClearGrey makes one shade transparent in a grey PNG file.
func WithClearGrey(file []byte) []byte {
	return slices.Concat(file[:pngHeaderEnd], chunk("tRNS", []byte{0, 99}), file[pngHeaderEnd:])
}

// WithEXIF adds EXIF data to a JPEG or PNG file.
func WithEXIF(file []byte, orientation int) []byte {
	if file[0] == 0xff {
		return WithSegment(file, 0xe1, append([]byte("Exif\x00\x00"), EXIF(binary.LittleEndian, orientation)...))
	}
	return slices.Concat(file[:pngHeaderEnd], chunk("eXIf", EXIF(binary.BigEndian, orientation)), file[pngHeaderEnd:])
}

// WithSegment puts a segment first in a JPEG file.
func WithSegment(file []byte, marker byte, body []byte) []byte {
	start := binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(len(body)+2))
	return slices.Concat(file[:2], start, body, file[2:])
}

// Claiming returns the start of a PNG file whose header states the given size. It has no pixels.
func Claiming(width, height uint32) []byte { return ClaimingKind(width, height, 8, 0) }

// ClaimingKind is Claiming with the bits of a sample, and 1 if the picture is interlaced.
func ClaimingKind(width, height uint32, bits, interlacing byte) []byte {
	size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, width), height)
	return append([]byte("\x89PNG\r\n\x1a\n"), chunk("IHDR", append(size, bits, 2, 0, 0, interlacing))...)
}

func chunk(name string, body []byte) []byte {
	data := slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(body))), []byte(name), body)
	return binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data[4:]))
}
