package words

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"strings"

	"parlour/engine/locale"
)

const maxZipEntries = 10_000

func isOffice(name string, data []byte) bool {
	// A file with a password is stored in the format of old Office files, not as a zip.
	return startsWith(data, zipMagic) || hasOfficeName(name) && startsWith(data, oldOfficeMagic)
}

func hasOfficeName(name string) bool { return isOneOf(extension(name), ".xlsx .docx .ods .odt") }

// office is an opened workbook or document: a zip of XML parts.
type office struct {
	format      officeFormat
	mainPart    string               // of a .docx or an .xlsx
	parts       map[string]*zip.File // by their names in lower case
	progress    *progressMeter
	done, total int // unpacked bytes
	cellBytes   int
}

type officeFormat int

const (
	excelWorkbook officeFormat = iota
	openWorkbook
	wordDocument
	openDocument
)

func readOffice(data []byte, t *table, p *progressMeter) error {
	o, err := openOffice(t.file, data, p)
	if err != nil {
		return err
	}
	switch o.format {
	case wordDocument:
		err = readDocument(o.wordBlocks(), t, p)
	case openDocument:
		err = readDocument(o.openTextBlocks, t, p)
	default:
		err = o.readOneSheet(t)
	}
	return explainOffice(t.file, err)
}

// explainOffice turns an error from the zip or the XML into one that a person can act on.
func explainOffice(name string, err error) error {
	switch {
	case err == nil, errors.As(err, new(locale.Message)):
		return err
	case hasOfficeName(name):
		return locale.NewMessage("words.damaged-workbook")
	}
	return locale.NewMessage("words.not-text")
}

func openOffice(name string, data []byte, p *progressMeter) (*office, error) {
	// Unsafe paths are harmless, since nothing is unpacked to the disk.
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, locale.NewMessage("words.damaged-workbook")
	}
	if len(archive.File) > maxZipEntries {
		return nil, locale.NewMessage("words.too-many-parts", maxZipEntries)
	}
	o := &office{parts: map[string]*zip.File{}, progress: p}
	for _, part := range archive.File {
		// archive/zip fails as soon as a part grows beyond its stated size.
		if part.UncompressedSize64 > uint64(MaxBytes-o.total) {
			return nil, locale.NewMessage("words.too-big-unpacked", MaxBytes>>20)
		}
		o.total += int(part.UncompressedSize64)
		o.parts[strings.ToLower(strings.ReplaceAll(part.Name, `\`, "/"))] = part
	}
	o.identify(name)
	return o, nil
}

// identify finds the format and the main part, which Word on the web calls document2.xml.
func (o *office) identify(name string) {
	links, _ := o.linksOf("") // Without them, the main part has its usual name.
	named := strings.ToLower(links["officeDocument"])
	switch kind := o.mediaType(); {
	case o.parts[named] != nil && (strings.HasPrefix(named, "word/") || strings.Contains(named, "document")):
		o.format, o.mainPart = wordDocument, named
	case o.parts[wordBody] != nil:
		o.format, o.mainPart = wordDocument, wordBody
	case strings.Contains(kind, "opendocument.text"), kind == "" && extension(name) == ".odt":
		o.format = openDocument
	case strings.Contains(kind, "opendocument.spreadsheet"), kind == "" && o.parts[openContent] != nil:
		o.format = openWorkbook
	default:
		o.format, o.mainPart = excelWorkbook, cmp.Or(named, "xl/workbook.xml")
	}
}

// mediaType is what an OpenDocument file says that it is, or "".
func (o *office) mediaType() string {
	source, err := o.open("mimetype")
	if err != nil {
		return ""
	}
	defer source.Close()
	kind, _ := io.ReadAll(io.LimitReader(source, 100))
	return string(kind)
}

func (o *office) open(name string) (io.ReadCloser, error) {
	if part := o.parts[strings.ToLower(name)]; part != nil {
		return part.Open()
	}
	return nil, fs.ErrNotExist
}

// walk visits a part's elements, and counts it into the progress of the whole file.
func (o *office) walk(name string, visit func(open elementPath) error) error {
	before := o.done
	return o.walkPart(name, func(open elementPath, done, _ int) error {
		o.done = before + done
		return cmp.Or(visit(open), o.progress.step(o.done, o.total))
	})
}

func (o *office) walkPart(name string, visit func(open elementPath, done, total int) error) error {
	source, err := o.open(name)
	if err != nil {
		return err
	}
	defer source.Close()
	total := int(o.parts[strings.ToLower(name)].UncompressedSize64)
	_, err = walk(source, func(open elementPath, done int) error {
		return cmp.Or(visit(open, done, total), o.progress.ctx.Err())
	})
	return err
}
