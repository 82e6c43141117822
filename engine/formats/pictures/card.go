package pictures

import (
	"bytes"
	"context"
	"image"
	"image/jpeg"
	"image/png"
	"runtime"

	"parlour/engine/problem"
)

// Card is a picture of at most SharpSize, as a file that holds nothing but pixels.
type Card struct {
	Data          []byte
	Extension     string // without the dot
	Width, Height int
}

// Shrinker turns a picture file into an upright one of at most SharpSize. It lets a
// browser's own decoders, which are quicker there, take the place of Decode.
type Shrinker func(original []byte) ([]byte, error)

// Card makes p's card, with shrink unless that is nil. Its error is a
// problem.Problem.
func (p Picture) Card(shrink Shrinker) (Card, error) {
	if card, ok := p.unchangedCard(); ok {
		return card, nil
	}
	if shrink != nil && !p.source.isHEIC { // Decoding a HEIC asks the browser too, and then makes it upright.
		return p.cardBy(shrink)
	}
	decoded, h, err := p.decode(SharpSize)
	if err != nil {
		return Card{}, err
	}
	card, err := encode(decoded, h.format)
	if err != nil {
		return Card{}, p.problem(err)
	}
	return card, nil
}

// CardOf makes a card of a picture that has been edited: a JPEG, or a PNG if it is transparent.
func CardOf(img image.Image) (Card, error) {
	if img.Bounds().Empty() {
		return Card{}, unreadable(nil)
	}
	small := shrink(img, SharpSize)
	output := format{extension: "png"}
	if small.Opaque() {
		output.extension = "jpg"
	}
	return encode(small, output)
}

// unchangedCard returns the file itself if it is a JPEG that already qualifies as a card. Encoding it again
// would lose some sharpness on every export and import.
func (p Picture) unchangedCard() (Card, bool) {
	const largest = 2 << 20
	file, err := open(p.source.fsys, p.source.path)
	if err != nil {
		return Card{}, false
	}
	defer file.Close()
	if file.size > largest || !has(file.head, 0, "\xff\xd8\xff\xdb") { // Metadata would come first.
		return Card{}, false
	}
	data, _, _ := bytes.Cut(bytesAt(file, 0, int(file.size)), []byte(endOfJPEG))
	data = append(data, endOfJPEG...)
	h, err := readHeader(inMemory(data), p.File)
	if err != nil || max(h.width, h.height) > SharpSize || hasMetadata(data) {
		return Card{}, false
	}
	_, err = decodeCard(inMemory(data), h, SharpSize)
	return Card{data, "jpg", h.width, h.height}, err == nil
}

func hasMetadata(jpeg []byte) bool {
	const firstKind, lastKind = 0xe0, 0xfe
	for i, marker := range jpeg[1:] {
		if jpeg[i] == 0xff && firstKind <= marker && marker <= lastKind {
			return true
		}
	}
	return false
}

func (p Picture) cardBy(shrink Shrinker) (Card, error) {
	original, err := p.Original()
	if err != nil {
		return Card{}, err
	}
	data, err := shrink(original)
	if err != nil {
		return p.Card(nil) // Most browsers cannot read TIFF.
	}
	h, err := readHeader(inMemory(data), p.File)
	if err != nil || max(h.width, h.height) > SharpSize {
		return p.Card(nil)
	}
	width, height := h.upright()
	return Card{data, h.format.extension, width, height}, nil
}

func inMemory(data []byte) *file {
	return &file{rest: bytes.NewReader(data), head: data, size: int64(len(data))}
}

// encode uses PNG for drawings and for whatever is transparent, and JPEG for photos.
func encode(picture image.Image, original format) (Card, error) {
	const largestDrawing = 256 << 10
	size := picture.Bounds().Size()
	var data bytes.Buffer
	if original.extension != "jpg" {
		err := png.Encode(&data, picture)
		if err != nil || data.Len() <= largestDrawing || !isOpaque(picture) {
			return Card{data.Bytes(), "png", size.X, size.Y}, err
		}
		data.Reset()
	}
	err := jpeg.Encode(&data, picture, &jpeg.Options{Quality: 90})
	return Card{data.Bytes(), "jpg", size.X, size.Y}, err
}

func isOpaque(picture image.Image) bool {
	known, ok := picture.(interface{ Opaque() bool })
	return ok && known.Opaque()
}

// Each runs work on a few pictures at a time, and passes the results to use in order. If work fails, the
// picture is reported as a problem and skipped. If use fails, Each stops and returns that error.
func Each[T any](
	ctx context.Context,
	all []Picture,
	work func(Picture) (T, error),
	use func(Picture, T) error,
) (problems []problem.Problem, err error) {
	type result struct {
		value T
		err   error
	}
	try := func(p Picture) (r result) {
		r.value, r.err = work(p)
		return r
	}
	err = InOrder(ctx, all, try, func(p Picture, r result) error {
		if r.err == nil {
			return use(p, r.value)
		}
		problems = append(problems, p.problemsForFailure(r.err)...)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return problems, nil
}

// InOrder runs work on a few items at a time, and passes the results to use in order. It is meant for work
// that needs as much memory as a picture does.
func InOrder[In, Out any](ctx context.Context, all []In, work func(In) Out, use func(In, Out) error) error {
	// More at a time would be quicker still, but each holds a whole photo.
	atOnce := min(runtime.GOMAXPROCS(0), 4)
	var running []chan Out
	for i, item := range all {
		if err := ctx.Err(); err != nil {
			return err
		}
		for _, next := range all[i+len(running) : min(i+atOnce, len(all))] {
			done := make(chan Out, 1)
			running = append(running, done)
			go func() { done <- work(next) }()
		}
		first := <-running[0]
		running = running[1:]
		if err := use(item, first); err != nil {
			return err
		}
	}
	return ctx.Err()
}
