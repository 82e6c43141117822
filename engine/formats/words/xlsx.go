package words

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"strings"
)

// visitExcelSheets reads an .xlsx, which has a part for each sheet.
func (o *office) visitExcelSheets(v sheetVisitor) error {
	links, err := o.linksOf(o.mainPart)
	if err != nil {
		return err
	}
	var sheets []excelSheet
	var dates dateStyles
	err = o.walk(o.mainPart, func(open elementPath) error {
		if open.endsWith("sheets", "sheet") && cmp.Or(open.up(0).attribute("state"), "visible") == "visible" {
			sheet := newSheet(len(sheets)+1, open.up(0).attribute("name"))
			sheets = append(sheets, excelSheet{sheet, links[open.up(0).attribute("id")]})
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
	if v.firstRowOnly && len(sheets) == 1 { // It is not one of several, whatever it holds.
		return nil
	}
	shared, err := o.sharedStrings(cmp.Or(links["sharedStrings"], "xl/sharedstrings.xml"))
	if err != nil {
		return err
	}
	dates.readStyles(o, links["styles"])
	for _, each := range sheets {
		t := v.begin(each.sheet)
		if t == nil {
			continue
		}
		reader := &sheetReader{office: o, table: t, shared: shared, dates: dates}
		err := o.walk(each.part, func(open elementPath) error {
			if v.hasSeenEnough(t) {
				return errSeenEnough
			}
			return reader.visit(open)
		})
		if o.mustStop() {
			return err
		}
		delete(o.parts, strings.ToLower(each.part)) // Any number of sheets may name the same part.
		if err := v.end(each.sheet, t, err); err != nil {
			return err
		}
	}
	return nil
}

type excelSheet struct {
	sheet Sheet
	part  string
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
