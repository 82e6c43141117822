package pictures

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/draw"
	"io"
	"slices"

	"golang.org/x/image/riff"
	"golang.org/x/image/webp"
)

func isAnimatedWebP(head []byte) bool {
	const flagsAt, isAnimated = 20, 1 << 1
	return has(head, 12, "VP8X") && len(head) > flagsAt && head[flagsAt]&isAnimated != 0
}

func webpFormat(head []byte) format {
	if isAnimatedWebP(head) {
		return format{"webp", webp.DecodeConfig, decodeFirstFrame, webpOrientation}
	}
	return format{"webp", webp.DecodeConfig, decodeWebP, webpOrientation}
}

// decodeFirstFrame makes a still picture of an animation, which x/image cannot read.
func decodeFirstFrame(r io.Reader) (image.Image, error) {
	const frameHeaderSize, hasAlpha = 16, 1 << 4
	canvas, frame, err := firstFrame(r)
	if err != nil || len(frame) < frameHeaderSize {
		return nil, unreadable(err)
	}
	corner := image.Pt(2*uint24(frame), 2*uint24(frame[3:]))
	place := image.Rect(0, 0, uint24(frame[6:])+1, uint24(frame[9:])+1).Add(corner)
	if !place.In(canvas) { // Only the canvas has been checked against the limits.
		return nil, unreadable(nil)
	}
	flags := make([]byte, 4)
	if has(frame, frameHeaderSize, "ALPH") {
		flags[0] = hasAlpha
	}
	body := slices.Concat([]byte("WEBPVP8X\x0a\x00\x00\x00"), flags, frame[6:12], frame[frameHeaderSize:])
	start := binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(body)))
	still, err := decodeWebP(bytes.NewReader(append(start, body...)))
	if err != nil || place == canvas {
		return still, err
	}
	whole := image.NewRGBA(canvas)
	draw.Draw(whole, place, still, image.Point{}, draw.Src)
	return whole, nil
}

func firstFrame(r io.Reader) (canvas image.Rectangle, frame []byte, err error) {
	_, chunks, err := riff.NewReader(r)
	for err == nil {
		var id riff.FourCC
		var chunk io.Reader
		id, _, chunk, err = chunks.Next()
		if err != nil {
			break
		}
		switch name := string(id[:]); {
		case name == "VP8X" && canvas.Empty():
			var header [10]byte
			_, err = io.ReadFull(chunk, header[:])
			canvas = image.Rect(0, 0, uint24(header[4:])+1, uint24(header[7:])+1)
		case name == "ANMF":
			frame, err = io.ReadAll(chunk)
			return canvas, frame, err
		}
	}
	return canvas, nil, err
}

func uint24(b []byte) int { return int(b[0]) | int(b[1])<<8 | int(b[2])<<16 }

// decodeWebP widens the video range of lossy WebP to the full range that
// image.YCbCr stands for. Left as it is, white would be grey.
func decodeWebP(r io.Reader) (image.Image, error) {
	decoded, err := webp.Decode(r)
	planes, _ := decoded.(*image.YCbCr)
	if withAlpha, ok := decoded.(*image.NYCbCrA); ok {
		planes = &withAlpha.YCbCr
	}
	if planes != nil {
		widen(planes.Y, 16, 235)
		widen(planes.Cb, 16, 240)
		widen(planes.Cr, 16, 240)
	}
	return decoded, err
}

func widen(samples []byte, low, high int) {
	var wide [256]byte
	for i := range wide {
		wide[i] = byte(((min(max(i, low), high)-low)*255 + (high-low)/2) / (high - low))
	}
	for i, sample := range samples {
		samples[i] = wide[sample]
	}
}
