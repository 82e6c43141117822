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
func checkInvariants(t *testing.T, name string, data []byte, column int) {
	list, err := readWith(name, data, Options{WordColumn: column})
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
	if again, err := read("own.txt", Encode(list.Entries)); err != nil || !reflect.DeepEqual(again.Entries, list.Entries) {
		t.Fatalf("%q came back as %q, %v", list.Entries, again.Entries, err)
	}
	if versionOf(Decode(data)) > 1 { // It allows any text.
		return
	}
	for i := range list.Entries.Len() {
		for _, text := range list.Entries.Row(i) {
			if check(list.Entries.At(i).Word) != nil || strings.ContainsAny(text, "\t\r\n") || !utf8.ValidString(text) || !norm.NFC.IsNormalString(text) {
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
			f.Add([]byte(e.text), false, uint8(0))
		}
	}
	for _, data := range inEveryEncoding("Ord;Ledetråd\nbær;\"Små, søte\"") {
		f.Add(data, true, uint8(2))
	}
	f.Fuzz(func(t *testing.T, data []byte, csv bool, column uint8) {
		name := "list.txt"
		if csv {
			name = "list.csv"
		}
		checkInvariants(t, name, data, int(column%4))
		if !utf8.ValidString(Decode(data)) {
			t.Fatal("Decode gave invalid UTF-8")
		}
	})
}

func FuzzKVTML(f *testing.F) {
	f.Add([]byte(kvtml1))
	f.Add([]byte(kvtml2))
	f.Add([]byte("<kvtml><e><o>cat</o><t>meows</t></e>"))
	f.Fuzz(func(t *testing.T, data []byte) { checkInvariants(t, "list.kvtml", data, 0) })
}

// FuzzXLSX changes one part at a time, since a checksum stops nearly every
// change to the zip itself. The last choice of part is the whole file.
func FuzzXLSX(f *testing.F) {
	names := []string{"xl/worksheets/sheet3.xml", "xl/sharedStrings.xml", "xl/styles.xml", "xl/workbook.xml", "xl/_rels/workbook.xml.rels", "_rels/.rels"}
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
		checkInvariants(t, "list.xlsx", data, 0)
	})
}

func FuzzOwnFormat(f *testing.F) {
	f.Add([]byte("1\ncat\tmeows\n #tag\n# comment\n"))
	f.Add([]byte("1\r\n\r\nbl\xe5\t\t\"a\u030a\"\r\n\thint"))
	f.Add([]byte("2\n# language: pl, und\n# titles:\tA\t\"\\t\"\ncat\t\tx\n\"#\""))
	f.Fuzz(func(t *testing.T, rest []byte) {
		checkInvariants(t, "list.txt", append([]byte(ownHeading), rest...), 0)
	})
}
