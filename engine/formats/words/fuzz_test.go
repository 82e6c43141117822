package words

import (
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"parlour/engine/locale"
)

// checkInvariants reads any bytes, and checks what holds for every list.
func checkInvariants(t *testing.T, name string, data []byte, options Options) {
	list, err := readWith(name, data, options)
	for _, p := range list.Problems {
		checkMessage(t, p)
	}
	if err != nil {
		checkMessage(t, err)
		return
	}
	if list.Entries.Len() == 0 || list.WordColumn < 1 || max(list.WordColumn, list.HintColumn) > len(list.Columns) {
		t.Fatalf("success with %+v", list)
	}
	if again, err := read(
		"own.txt",
		Encode(list.Entries),
	); err != nil ||
		!reflect.DeepEqual(again.Entries, list.Entries) {
		t.Fatalf("%v came back as %v, %v", list.Entries, again.Entries, err)
	}
	if versionOf(Decode(data)) > 1 { // It allows any text.
		return
	}
	for i := range list.Entries.Len() {
		for _, text := range list.Entries.Row(i) {
			if check(list.Entries.At(i).Word) != nil || strings.ContainsAny(text, "\t\r\n") ||
				!utf8.ValidString(text) ||
				!norm.NFC.IsNormalString(text) {
				t.Fatalf("bad entry %q", list.Entries.Row(i))
			}
		}
	}
}

func checkMessage(t *testing.T, err error) {
	if key := messageKey(err); key == "" || strings.HasPrefix(locale.English.Translate(key), key) {
		t.Fatalf("%v has no text", err)
	}
}

func FuzzText(f *testing.F) {
	for _, examples := range textExamples {
		for _, e := range examples {
			f.Add([]byte(e.text), false, uint16(0))
		}
	}
	for _, data := range inEveryEncoding("Ord;Ledetråd\nbær;\"Små, søte\"") {
		f.Add(data, true, uint16(2))
	}
	f.Fuzz(func(t *testing.T, data []byte, csv bool, choices uint16) {
		name := "list.txt"
		if csv {
			name = "list.csv"
		}
		checkInvariants(t, name, data, Options{
			WordColumn: int(choices % 4), HintColumn: int(choices>>2%4) - 1, Header: Header(choices >> 4 % 3),
			Separator: []string{"", "", "", NoSeparator, ",", " ", dash, "//"}[choices>>8%8],
		})
		if !utf8.ValidString(Decode(data)) {
			t.Fatal("Decode gave invalid UTF-8")
		}
	})
}

func FuzzKVTML(f *testing.F) {
	f.Add([]byte(kvtml1))
	f.Add([]byte(kvtml2))
	f.Add([]byte("<kvtml><e><o>cat</o><t>meows</t></e>"))
	f.Fuzz(func(t *testing.T, data []byte) { checkInvariants(t, "list.kvtml", data, Options{}) })
}

// FuzzXLSX changes one part at a time, since a checksum stops nearly every
// change to the zip itself. The last choice of part is the whole file.
func FuzzXLSX(f *testing.F) {
	names := []string{
		"xl/worksheets/sheet3.xml",
		"xl/sharedStrings.xml",
		"xl/styles.xml",
		"xl/workbook.xml",
		"xl/_rels/workbook.xml.rels",
		"_rels/.rels",
	}
	for _, e := range sheetExamples {
		parts := workbookParts(e.rows, e.shared)
		for i, name := range names {
			f.Add(uint8(i), []byte(parts[name]))
		}
		f.Add(uint8(len(names)), zipOf(parts))
	}
	f.Fuzz(func(t *testing.T, choice uint8, data []byte) {
		if i := int(choice) % (len(names) + 1); i < len(names) {
			parts := workbookParts(sheetExamples[0].rows, sheetExamples[0].shared)
			parts[names[i]] = string(data)
			data = zipOf(parts)
		}
		checkInvariants(t, "list.xlsx", data, Options{})
	})
}

func FuzzCodePages(f *testing.F) {
	for page, lists := range listsByCodePage {
		f.Add(inCodePage(page, lists[0]))
	}
	f.Fuzz(func(t *testing.T, data []byte) { checkInvariants(t, "list.txt", data, Options{}) })
}

func FuzzJSON(f *testing.F) {
	for text := range jsonExamples {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) { checkInvariants(t, "list.json", data, Options{}) })
}

func FuzzMarkdown(f *testing.F) {
	for text := range markdownExamples {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) { checkInvariants(t, "list.md", data, Options{}) })
}

func FuzzDOCX(f *testing.F) {
	for body := range docxExamples {
		f.Add(body)
	}
	f.Fuzz(func(t *testing.T, body string) { checkInvariants(t, "list.docx", docxOf(body), Options{}) })
}

func FuzzOpenDocument(f *testing.F) {
	for body := range odsExamples {
		f.Add(body)
	}
	f.Add(odtExample)
	f.Fuzz(func(t *testing.T, body string) {
		checkInvariants(t, "list.ods", openDocumentOf("spreadsheet", body), Options{})
		checkInvariants(t, "list.odt", openDocumentOf("text", body), Options{})
	})
}

func FuzzOwnFormat(f *testing.F) {
	f.Add([]byte("1\ncat\tmeows\n #tag\n# comment\n"))
	f.Add([]byte("1\r\n\r\nbl\xe5\t\t\"a\u030a\"\r\n\thint"))
	f.Add([]byte("2\n# language: pl, und\n# titles:\tA\t\"\\t\"\ncat\t\tx\n\"#\""))
	f.Fuzz(func(t *testing.T, rest []byte) {
		checkInvariants(t, "list.txt", append([]byte(ownHeading), rest...), Options{})
	})
}
