package words

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"strings"

	"parlour/engine/problem"
)

// readFirstSheet reads the first sheet of an .xlsx that has cells and is not hidden.
func (o *office) readFirstSheet(t *table) error {
	index := "xl/workbook.xml"
	if links, err := o.linksOf(""); err == nil {
		index = cmp.Or(links["officeDocument"], index)
	}
	links, err := o.linksOf(index)
	if err != nil {
		return err
	}
	var sheets []sheet
	var dates dateStyles
	err = o.walk(index, func(open elementPath) error {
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
	shared, err := o.sharedStrings(cmp.Or(links["sharedStrings"], "xl/sharedstrings.xml"))
	if err != nil {
		return err
	}
	dates.readStyles(o, links["styles"])
	isDone := false
	for _, each := range sheets {
		if !isDone {
			reader := &sheetReader{office: o, table: t, shared: shared, dates: dates}
			if err := o.walk(each.part, reader.visit); err != nil {
				return err
			}
			isDone = len(t.sample) > 0
		} else if o.hasCells(each.part) {
			t.problems.Add(problem.Minor(t.file, "words.other-sheet", excerpt(each.name)))
		}
		delete(o.parts, strings.ToLower(each.part)) // Any number of sheets may name the same part.
	}
	return nil
}

type sheet struct{ name, part string }

func (o *office) hasCells(part string) bool {
	found := errors.New("a cell has a value")
	err := o.walk(part, func(open elementPath) error {
		if open.endsWith("c", "v") || open.endsWith("c", "is") {
			return found
		}
		return nil
	})
	return errors.Is(err, found)
}

// linksOf gives the parts that a part links to, both by id and by kind.
func (o *office) linksOf(part string) (map[string]string, error) {
	folder, name := path.Split(part)
	links := map[string]string{}
	err := o.walk(folder+"_rels/"+name+".rels", func(open elementPath) error {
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
	return links, err
}

// sharedStrings is the texts that cells refer to by number.
func (o *office) sharedStrings(part string) (texts []string, err error) {
	var text []byte
	err = o.walk(part, func(open elementPath) error {
		if isCellText(open) {
			text = append(text, open.up(0).text...)
		} else if open.endsWith("si") {
			texts = append(texts, unescape(string(text)))
			text = text[:0]
		}
		return nil
	})
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil // The cells hold their own texts.
	}
	return texts, err
}
