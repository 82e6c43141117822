package words

import (
	"bytes"
	"io"
	"io/fs"
	"path"
	"strings"

	"parlour/engine/locale"
)

// HasKnownExtension reports whether a file of this name is worth handing to Read. That
// includes documents that Read refuses, since it says how to save them.
func HasKnownExtension(name string) bool {
	switch extension(name) {
	case ".txt", ".text", ".csv", ".tsv", ".tab", ".kvtml", ".json", ".md", ".markdown":
		return true
	case ".xlsx", ".xlsm", ".ods", ".docx", ".odt":
		return true
	}
	return RefuseByName(name) != nil
}

// IsRarelyAList reports whether a file of this name more often holds data or prose than a list.
func IsRarelyAList(name string) bool {
	return isOneOf(extension(name), ".json .md .markdown .docx .odt")
}

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

// load reads a whole file, unless its name or size is enough to refuse it.
func load(fsys fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return nil, err
	}
	// The name comes first, because a Pages document can be a folder.
	if err := RefuseByName(name); err != nil {
		return nil, err
	}
	tooBig := locale.NewMessage("words.too-big", MaxBytes>>20)
	if info.IsDir() {
		return nil, locale.NewMessage("cause.is-folder")
	}
	if info.Size() > MaxBytes {
		return nil, tooBig
	}
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// The stated size may be untrue, as it is for a pipe.
	data := bytes.NewBuffer(make([]byte, 0, max(0, info.Size())+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(file, MaxBytes+1)); err != nil {
		return nil, err
	}
	if data.Len() > MaxBytes {
		return nil, tooBig
	}
	return data.Bytes(), nil
}

// RefuseByName says how to save a document that cannot be read. It is nil for any other file.
func RefuseByName(name string) error {
	switch extension(name) {
	case ".doc", ".rtf", ".pages":
		return locale.NewMessage("words.document")
	case ".xls", ".xlsb", ".numbers":
		return locale.NewMessage("words.spreadsheet")
	case ".pdf":
		return locale.NewMessage("words.pdf")
	case ".pptx", ".ppt", ".odp":
		return locale.NewMessage("words.slides")
	case ".apkg", ".colpkg":
		return locale.NewMessage("words.anki-package")
	case ".h5p":
		return locale.NewMessage("words.other-cards")
	}
	return nil
}

// The first bytes of two containers that office programs use.
const (
	zipMagic       = "PK\x03\x04"
	oldOfficeMagic = "\xd0\xcf\x11\xe0"
)

// refuseByContent recognises the documents that were only renamed.
func refuseByContent(data []byte) error {
	switch {
	case startsWith(data, "%PDF-"):
		return locale.NewMessage("words.pdf")
	case startsWith(data, `{\rtf`):
		return locale.NewMessage("words.document")
	case startsWith(data, oldOfficeMagic),
		startsWith(data, "\x89PNG"),
		startsWith(data, "\xff\xd8\xff"),
		startsWith(data, "\x1f\x8b"):
		return locale.NewMessage("words.not-text")
	}
	return nil
}

func startsWith(data []byte, magic string) bool { return bytes.HasPrefix(data, []byte(magic)) }

// startOf is enough of a text to tell what kind it is.
func startOf(text string) string { return text[:min(len(text), 4096)] }

// isBinary reports whether text has more control characters than a stray few.
func isBinary(text string) bool {
	text = startOf(text)
	controls := 0
	for _, b := range []byte(text) {
		if b < ' ' && !strings.ContainsRune("\t\n\x1b", rune(b)) {
			controls++
		}
	}
	return controls > 2 && controls*25 > len(text)
}

func isWebPage(text string) bool {
	start := strings.ToLower(strings.TrimSpace(startOf(text)))
	return strings.HasPrefix(start, "<?xml") || strings.HasPrefix(start, "<!doctype") ||
		strings.HasPrefix(start, "<html") && strings.Contains(start, "</")
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
