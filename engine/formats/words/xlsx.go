package words

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"path"
	"strings"

	"parlour/engine/formats/problem"
	"parlour/engine/locale"
)

const maxZipEntries = 10_000

func isWorkbook(name string, data []byte) bool {
	// A workbook with a password is stored in the format of old Office files, not as a zip.
	return startsWith(data, zipMagic) || extension(name) == ".xlsx" && startsWith(data, oldOfficeMagic)
}

// workbook is an opened .xlsx file: a zip of XML parts that link to each other.
type workbook struct {
	parts       map[string]*zip.File // by their names in lower case
	progress    *progressMeter
	done, total int // unpacked bytes
}

// readWorkbook reads the first sheet that is not hidden.
func readWorkbook(data []byte, t *table, p *progressMeter) error {
	book, err := openWorkbook(data, p)
	if err != nil {
		return err
	}
	t.spreadsheet, t.pasted = true, true
	if err = book.readFirstSheet(t); err == nil || errors.As(err, new(locale.Message)) {
		return err
	}
	return book.whyUnreadable(t.file)
}

func openWorkbook(data []byte, p *progressMeter) (*workbook, error) {
	// Unsafe paths are harmless, since nothing is unpacked to the disk.
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, locale.NewMessage("words.damaged-workbook")
	}
	if len(archive.File) > maxZipEntries {
		return nil, locale.NewMessage("words.too-many-parts", maxZipEntries)
	}
	book := &workbook{parts: map[string]*zip.File{}, progress: p}
	for _, part := range archive.File {
		// archive/zip fails as soon as a part grows beyond its stated size.
		if part.UncompressedSize64 > uint64(MaxBytes-book.total) {
			return nil, locale.NewMessage("words.too-big-unpacked", MaxBytes>>20)
		}
		book.total += int(part.UncompressedSize64)
		book.parts[strings.ToLower(strings.ReplaceAll(part.Name, `\`, "/"))] = part
	}
	return book, nil
}

// whyUnreadable tells a damaged workbook from another zip under a wrong name.
func (b *workbook) whyUnreadable(name string) error {
	switch {
	case b.parts["word/document.xml"] != nil:
		return locale.NewMessage("words.document")
	case extension(name) == ".xlsx":
		return locale.NewMessage("words.damaged-workbook")
	}
	return locale.NewMessage("words.not-text")
}

func (b *workbook) readFirstSheet(t *table) error {
	index := "xl/workbook.xml"
	if links, err := b.linksOf(""); err == nil {
		index = cmp.Or(links["officeDocument"], index)
	}
	links, err := b.linksOf(index)
	if err != nil {
		return err
	}
	var sheets []sheet
	var dates dateStyles
	err = b.walk(index, func(open elementPath) error {
		if open.endsWith("sheets", "sheet") && cmp.Or(open.up(0).attribute("state"), "visible") == "visible" {
			sheets = append(sheets, sheet{open.up(0).attribute("name"), links[open.up(0).attribute("id")]})
		}
		if open.endsWith("workbookPr") && isOneOf(open.up(0).attribute("date1904"), "1 true") {
			dates.from1904 = true
		}
		return nil
	})
	if err != nil {
		return err
	}
	if len(sheets) == 0 {
		return fs.ErrNotExist
	}
	shared, err := b.sharedStrings(cmp.Or(links["sharedStrings"], "xl/sharedstrings.xml"))
	if err != nil {
		return err
	}
	dates.readStyles(b, links["styles"])
	if err := b.walk(sheets[0].part, (&sheetReader{table: t, shared: shared, dates: dates}).visit); err != nil {
		return err
	}
	delete(b.parts, strings.ToLower(sheets[0].part))
	for _, other := range sheets[1:] {
		if b.hasCells(other.part) {
			t.problems.Add(problem.Minor(t.file, "words.other-sheet", excerpt(other.name)))
		}
		delete(b.parts, strings.ToLower(other.part)) // Any number of sheets may name the same part.
	}
	return nil
}

type sheet struct{ name, part string }

func (b *workbook) hasCells(part string) bool {
	found := errors.New("a cell has a value")
	return errors.Is(b.walk(part, func(open elementPath) error {
		if open.endsWith("c", "v") || open.endsWith("c", "is") {
			return found
		}
		return nil
	}), found)
}

// linksOf gives the parts that a part links to, both by id and by kind.
func (b *workbook) linksOf(part string) (map[string]string, error) {
	folder, name := path.Split(part)
	links := map[string]string{}
	return links, b.walk(folder+"_rels/"+name+".rels", func(open elementPath) error {
		if link := open.up(0); link.name == "Relationship" {
			target, absolute := strings.CutPrefix(link.attribute("Target"), "/")
			if !absolute {
				target = path.Join(folder, target)
			}
			links[link.attribute("Id")] = target
			links[path.Base(link.attribute("Type"))] = target
		}
		return nil
	})
}

// sharedStrings is the texts that cells refer to by number.
func (b *workbook) sharedStrings(part string) (texts []string, err error) {
	var text []byte
	err = b.walk(part, func(open elementPath) error {
		if isCellText(open) {
			text = append(text, open.up(0).text...)
		} else if open.endsWith("si") {
			texts, text = append(texts, unescape(string(text))), text[:0]
		}
		return nil
	})
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil // The cells hold their own texts.
	}
	return texts, err
}

func (b *workbook) walk(name string, visit func(open elementPath) error) error {
	part := b.parts[strings.ToLower(name)]
	if part == nil {
		return fs.ErrNotExist
	}
	source, err := part.Open()
	if err != nil {
		return err
	}
	defer source.Close()
	_, err = walk(source, func(open elementPath, done int) error {
		return cmp.Or(visit(open), b.progress.step(b.done+done, b.total))
	})
	b.done += int(part.UncompressedSize64)
	return err
}
