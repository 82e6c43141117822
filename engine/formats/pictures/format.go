package pictures

import (
	"bytes"
	"errors"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"io/fs"
	"strings"

	"golang.org/x/image/tiff"

	"parlour/engine/listing"
	"parlour/engine/locale"
)

// format is a kind of picture file that can be read.
type format struct {
	extension   string
	config      func(io.Reader) (image.Config, error)
	decode      func(io.Reader) (image.Image, error)
	orientation func(io.ReaderAt) orientation // nil if the format has none
}

// formatOf recognises a format by its first bytes, since extensions are often wrong.
func formatOf(head []byte) (format, bool) {
	switch {
	case has(head, 0, "\xff\xd8\xff"):
		return format{"jpg", jpeg.DecodeConfig, decodeJPEG, nil}, true // readJPEGHeader finds the orientation.
	case has(head, 0, "\x89PNG\r\n\x1a\n"):
		return format{"png", png.DecodeConfig, png.Decode, pngOrientation}, true
	case has(head, 0, "GIF87a", "GIF89a"):
		return format{"gif", gif.DecodeConfig, gif.Decode, nil}, true
	case has(head, 0, "RIFF") && has(head, 8, "WEBP"):
		return webpFormat(head), true
	case has(head, 0, "BM") && has(head, 15, "\x00\x00\x00"):
		return bmpFormat(head), true
	case has(head, 0, "II*\x00", "MM\x00*"):
		return format{"tiff", tiff.DecodeConfig, tiff.Decode, exifOrientation}, true
	case isHEIC(head):
		return format{extension: heicExtension}, true // heic.go reads it.
	}
	return format{}, false
}

// has reports whether one of the signatures lies at offset.
func has(data []byte, offset int, signatures ...string) bool {
	for _, signature := range signatures {
		if end := offset + len(signature); end <= len(data) && string(data[offset:end]) == signature {
			return true
		}
	}
	return false
}

// HasKnownExtension reports whether a file's name claims that it is a picture.
func HasKnownExtension(name string) bool {
	switch listing.Extension(name) {
	case "jpg", "jpeg", "jpe", "jfif", "png", "gif", "webp", "bmp", "tif", "tiff",
		"heic", "heif", "avif", "jxl", "svg", "svgz":
		return true
	}
	return isRaw(name)
}

// isRaw recognises a camera's raw file by its name. Most raw files begin like a TIFF, and would be decoded as
// their small preview.
func isRaw(name string) bool {
	switch listing.Extension(name) {
	case "cr2", "cr3", "nef", "arw", "dng", "orf", "raf", "rw2":
		return true
	}
	return false
}

// explainRefusal says what to do with a file that is in none of the formats.
func explainRefusal(name string, head []byte) error {
	extension := listing.Extension(name)
	isISOMedia := has(head, 4, "ftyp")
	switch {
	case len(head) == 0 && HasKnownExtension(name):
		return locale.NewMessage("content.picture-empty")
	case extension == "avif", isISOMedia && has(head, 8, "avif", "avis"):
		return locale.NewMessage("content.picture-format", "AVIF")
	case extension == "heic", extension == "heif", isHEIC(head):
		return unreadableHEIC()
	case extension == "jxl":
		return locale.NewMessage("content.picture-format", "JPEG XL")
	case extension == "svg", extension == "svgz", isSVG(head):
		return locale.NewMessage("content.picture-svg")
	case isRaw(name):
		return locale.NewMessage("content.picture-format", strings.ToUpper(extension))
	case HasKnownExtension(name):
		return locale.NewMessage("content.picture-unreadable")
	}
	return ErrNotPicture
}

func isSVG(head []byte) bool {
	before, _, found := bytes.Cut(head, []byte("<svg"))
	before = bytes.ToLower(bytes.TrimLeft(before, "\ufeff \t\r\n"))
	return found && (len(before) == 0 || before[0] == '<') && !bytes.Contains(before, []byte("html"))
}

// unreadable keeps an error from the file system, and replaces a decoder's with a plain message.
func unreadable(err error) error {
	var fromSystem *fs.PathError
	if errors.As(err, &fromSystem) {
		return err
	}
	return locale.NewMessage("content.picture-unreadable")
}

// decodeJPEG supplies the end marker that some cameras and scanners leave out.
// A file that lacks pixels still fails.
func decodeJPEG(r io.Reader) (image.Image, error) {
	return jpeg.Decode(io.MultiReader(r, strings.NewReader(endOfJPEG)))
}
