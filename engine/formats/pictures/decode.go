package pictures

import (
	"bufio"
	"image"
	"image/draw"
	"io"

	"parlour/engine/formats/pictures/eighth"
	"parlour/engine/scale"
)

// Decode returns the picture upright and at most CardSize on its longer side.
// Proportions and transparency are kept. Its error is a problem.Problem.
func (p Picture) Decode() (image.Image, error) {
	card, _, err := p.decode(CardSize)
	return card, err
}

// DecodeBy is Decode that leaves most of the work on a large picture to shrink, unless that is nil.
func (p Picture) DecodeBy(shrink Shrinker) (image.Image, error) {
	if shrink == nil || p.source.isHEIC || max(p.Width, p.Height) <= CardSize {
		return p.Decode()
	}
	card, err := p.cardBy(shrink)
	if err != nil {
		return nil, err
	}
	small := inMemory(card.Data)
	h, err := readHeader(small, p.File)
	if err == nil {
		if decoded, err := decodeCard(small, h, CardSize); err == nil {
			return decoded, nil
		}
	}
	return p.Decode()
}

// DecodeSharp is Decode up to SharpSize. For a camera's photo it takes several times as long.
func (p Picture) DecodeSharp() (image.Image, error) {
	card, _, err := p.decode(SharpSize)
	return card, err
}

func (p Picture) decode(longest int) (image.Image, header, error) {
	file, err := open(p.source.fsys, p.source.path)
	if err != nil {
		return nil, header{}, p.problem(err)
	}
	defer file.Close()
	releaseFile := fileBudget.reserve(file.size)
	defer releaseFile()
	// The file may have been replaced since the deck was read.
	h, err := readHeader(file, p.File)
	if err != nil {
		return nil, h, p.problem(err)
	}
	isEighthBest := h.canDecodeEighth(longest) || h.canDecodeEighth(CardSize) && h.checkMemory() != nil
	if isEighthBest {
		if card, ok := decodeWithEighth(file, h, longest, eighth.Decode); ok {
			return card, h, nil
		}
	}
	if err := h.checkMemory(); err != nil {
		return nil, h, p.problem(err)
	}
	releasePixels := pixelBudget.reserve(h.memory)
	defer releasePixels()
	card, err := decodeCard(file, h, longest)
	if err == nil {
		return card, h, nil
	}
	if h.format.extension == heicExtension {
		return nil, h, p.problem(err)
	}
	if h.isOrdinaryJPEG && !isEighthBest {
		if card, ok := decodeWithEighth(file, h, longest, eighth.DecodeWhole); ok {
			return card, h, nil
		}
	}
	return nil, h, p.problem(unreadable(err))
}

// decodeWithEighth decodes a JPEG by package eighth.
func decodeWithEighth(
	f *file,
	h header,
	longest int,
	decode func([]byte, image.Point) (image.Image, error),
) (card image.Image, ok bool) {
	data := make([]byte, f.size)
	if _, err := io.ReadFull(f.fromStart(), data); err != nil {
		return nil, false
	}
	decoded, err := decode(data, image.Pt(h.width, h.height))
	if err != nil {
		return nil, false
	}
	return h.orientation.apply(shrink(decoded, longest)), true
}

func decodeCard(f *file, h header, longest int) (card image.Image, err error) {
	defer recoverAsUnreadable(&err)
	if h.format.extension == heicExtension {
		return decodeHEICCard(f, h, longest)
	}
	// The limits were checked against our header, so the decoder must read the same size.
	config, err := h.format.config(f.fromStart())
	if err != nil || config.Width != h.width || config.Height != h.height {
		return nil, unreadable(err)
	}
	var pixels io.Reader = f.fromStart()
	if h.format.extension != "tiff" { // The TIFF decoder seeks, and would copy all of a buffered reader.
		pixels = bufio.NewReaderSize(pixels, int(min(f.size, 64<<10)))
	}
	original, err := h.format.decode(pixels)
	if err != nil {
		return nil, err
	}
	original = onCanvas(original, image.Rect(0, 0, h.width, h.height))
	if max(h.width, h.height) <= longest && h.orientation < 2 {
		return original, nil
	}
	return h.orientation.apply(shrink(original, longest)), nil
}

// onCanvas puts a GIF's first frame in its place, since it may be a small part.
func onCanvas(frame image.Image, canvas image.Rectangle) image.Image {
	if frame.Bounds() == canvas {
		return frame
	}
	whole := image.NewRGBA(canvas)
	draw.Draw(whole, frame.Bounds(), frame, frame.Bounds().Min, draw.Src)
	return whole
}

// shrink makes a picture at most longest on its longer side.
func shrink(original image.Image, longest int) *image.RGBA {
	size := original.Bounds().Size()
	if longer := max(size.X, size.Y); longer > longest {
		fit := func(side int) int { return max((side*longest+longer/2)/longer, 1) }
		size = image.Pt(fit(size.X), fit(size.Y))
	}
	return scale.To(size, original, original.Bounds())
}
