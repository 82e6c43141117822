package formats

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"parlour/engine/formats/pictures"
	"parlour/engine/formats/recording"
	"parlour/engine/listing"
)

// kind is which reader a file is for.
type kind int

const (
	otherFile kind = iota
	pictureFile
	soundFile
	zipFile
	jsonFile
)

// kindOf tells a file's kind from its content. If the content is not recognised, the name decides which reader
// gets to explain what is wrong.
func kindOf(fsys fs.FS, name string) kind {
	head := headOf(fsys, name)
	extension := listing.Extension(name)
	switch {
	case len(head) == headSize && head[8:] == "WAVE":
		return soundFile
	case strings.HasPrefix(head, "PK\x03\x04"), strings.HasPrefix(head, "PK\x05\x06"):
		if extension != "zip" && isDocument(fsys, name) {
			return otherFile
		}
		return zipFile
	case pictures.HasKnownExtension(name), isPicture(fsys, name):
		return pictureFile
	case strings.EqualFold(path.Base(name), settingsFile):
		return jsonFile
	case extension == "zip":
		return zipFile
	case recording.HasKnownExtension(name), startsLikeSound(head):
		return soundFile
	}
	return otherFile
}

// AcceptSounds is what a file picker is asked for, to choose a recording.
const AcceptSounds = recording.Accept

// IsSound reports whether a file is a sound of any format, by its content or else by its name.
func IsSound(fsys fs.FS, name string) bool { return kindOf(fsys, name) == soundFile }

// startsLikeSound knows the recordings that phones and chat programs save with no ending, or with a wrong one.
func startsLikeSound(head string) bool {
	return strings.HasSuffix(head, "ftypM4A ") || strings.HasPrefix(head, "OggS\x00") ||
		strings.HasPrefix(head, "fLaC\x00")
}

const headSize = 12

func headOf(fsys fs.FS, name string) string {
	file, err := fsys.Open(name)
	if err != nil {
		return ""
	}
	defer file.Close()
	head := make([]byte, headSize)
	n, _ := io.ReadFull(file, head)
	return string(head[:n])
}

// isPicture is also true for a picture that cannot be used, such as a HEIC.
func isPicture(fsys fs.FS, name string) bool {
	_, err := pictures.Read(fsys, name)
	var fromSystem *fs.PathError
	return !errors.Is(err, pictures.ErrNotPicture) && !errors.As(err, &fromSystem)
}

// isDocument tells spreadsheets and the like, which are zips too, from a zip of files.
func isDocument(fsys fs.FS, name string) bool {
	documents := []string{
		"xlsx",
		"xlsm",
		"docx",
		"pptx",
		"ods",
		"odt",
		"odp",
		"numbers",
		"pages",
		"epub",
		"apkg",
		"colpkg",
		"h5p",
	}
	if slices.Contains(documents, listing.Extension(name)) {
		return true
	}
	archive, err := openZip(fsys, name)
	return err == nil && (archive.Has("[Content_Types].xml") || archive.Has("mimetype"))
}

// isH5P recognises an H5P package that was unpacked or renamed. Its files' names are not words.
func isH5P(entry listing.Entry) bool { return entry.Name == "h5p.json" }
